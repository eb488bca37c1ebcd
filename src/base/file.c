#include "file.h"

#include "disk.h"
#include "fail.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAFT_NAME_BYTES = 48,
    MOST_DRAFT_NAMES = 1000
};

static bool cannot_read(const char *path, carom_error *error)
{
    return fail(error, _("cannot read %s: %s"), path, strerror(errno));
}

static bool cannot_write(const char *path, carom_error *error)
{
    return fail(error, _("cannot write %s: %s"), path, strerror(errno));
}

/* The folder of `path` with room for a name after it. The caller frees it. */
static char *folder_of(const char *path, size_t name_bytes)
{
    const size_t length = disk_folder_length(path);
    char *folder = calloc(length + name_bytes + 1, 1);
    return folder != NULL ? memcpy(folder, path, length) : NULL;
}

static bool are_one(const disk_entry *a, const disk_entry *b)
{
    return a->volume == b->volume && a->number == b->number;
}

bool file_exists(const char *path)
{
    disk_entry entry;
    return disk_look(path, &entry) && entry.kind != DISK_FOLDER;
}

static bool find_folder(const char *path, disk_entry *entry)
{
    char *folder = folder_of(path, 0);
    const bool found = folder != NULL && disk_look(*folder != '\0' ? folder : ".", entry);
    free(folder);
    return found;
}

bool file_is_same(const char *one, const char *other)
{
    disk_entry a;
    disk_entry b;
    const bool comparable =
        disk_look(one, &a) && disk_look(other, &b)
            ? a.kind == DISK_FILE
            : strcmp(one + disk_folder_length(one), other + disk_folder_length(other)) == 0 &&
                  find_folder(one, &a) && find_folder(other, &b);
    return comparable && are_one(&a, &b);
}

/* ---- Reading ---- */

static bool read_stream(FILE *stream, const char *path, size_t most_bytes, text_buffer *content,
                        carom_error *error)
{
    disk_entry entry;
    bool too_large =
        disk_look_at_stream(stream, &entry) && entry.kind == DISK_FILE && entry.size > most_bytes;
    while (!too_large && !feof(stream) && !content->failed) {
        char block[16384];
        const size_t size = fread(block, 1, sizeof block, stream);
        if (ferror(stream)) {
            return cannot_read(path, error);
        }
        text_add_bytes(content, block, size);
        too_large = content->length > most_bytes;
    }
    if (too_large) {
        return fail(error, _("cannot read %s: it is larger than the limit of %zu bytes"), path, most_bytes);
    }
    return !content->failed || fail(error, _("cannot read %s: there is not enough memory"), path);
}

bool file_read(const char *path, size_t most_bytes, text_buffer *content, carom_error *error)
{
    FILE *stream = disk_open(path, "rb");
    if (stream == NULL) {
        return cannot_read(path, error);
    }
    const bool done = read_stream(stream, path, most_bytes, content, error);
    fclose(stream);
    return done;
}

/* ---- Writing ---- */

/* The draft is in the target's folder, since only there is renaming a single step. */
static FILE *create_draft(const char *target, bool replacing, char **path)
{
    char *draft = folder_of(target, DRAFT_NAME_BYTES);
    if (draft == NULL) {
        return NULL;
    }
    char *name = draft + strlen(draft);
    for (int attempt = 0; attempt < MOST_DRAFT_NAMES; attempt++) {
        snprintf(name, DRAFT_NAME_BYTES, ".carom-%lu-%d.part", disk_process_id(), attempt);
        FILE *stream = disk_create(draft, replacing ? target : NULL);
        if (stream != NULL) {
            *path = draft;
            return stream;
        }
        if (errno != EEXIST) {
            break;
        }
    }
    free(draft);
    return NULL;
}

static char *copy_of(const char *text)
{
    char *copy = malloc(strlen(text) + 1);
    return copy != NULL ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

static FILE *open_stream(safe_file *file)
{
    disk_entry old;
    disk_entry output;
    const bool exists = disk_look(file->path, &old);
    if (exists && disk_look_at_stream(stdout, &output) && are_one(&old, &output)) {
        return disk_open_output(); /* replacing it would lose all else that is printed there */
    }
    if (exists && old.kind != DISK_FILE) {
        return disk_open(file->path, "wb");
    }
    if (exists ? !disk_may_write(file->path) : errno != ENOENT || *file->path == '\0') {
        return NULL;
    }
    file->target = exists ? disk_full_path(file->path) : copy_of(file->path);
    char *draft = NULL;
    FILE *stream = file->target != NULL ? create_draft(file->target, exists, &draft) : NULL;
    file->draft = draft;
    return stream;
}

bool safe_file_open(safe_file *file, const char *path, carom_error *error)
{
    *file = (safe_file){.path = path};
    file->stream = open_stream(file);
    if (file->stream == NULL) {
        cannot_write(path, error);
        safe_file_close(file);
        return false;
    }
    return true;
}

bool safe_file_check(const safe_file *file, carom_error *error)
{
    return file->stream == NULL || !ferror(file->stream) || cannot_write(file->path, error);
}

bool safe_file_finish(safe_file *file, carom_error *error)
{
    if (file->stream == NULL) {
        return true;
    }
    if (ferror(file->stream) || fflush(file->stream) != 0 ||
        (file->draft != NULL && !disk_sync(file->stream))) {
        return cannot_write(file->path, error);
    }
    FILE *stream = file->stream;
    file->stream = NULL;
    return fclose(stream) == 0 || cannot_write(file->path, error);
}

bool safe_file_commit(safe_file *file, carom_error *error)
{
    if (!safe_file_finish(file, error)) {
        return false;
    }
    if (file->draft != NULL && !disk_move(file->draft, file->target)) {
        return cannot_write(file->path, error);
    }
    free(file->draft);
    file->draft = NULL;
    return true;
}

/* Moves the old file, if there is one, to an unused name. */
static bool back_up(safe_file *file, carom_error *error)
{
    if (file->draft == NULL || !file_exists(file->target)) {
        return true;
    }
    FILE *placeholder = create_draft(file->target, false, &file->backup);
    if (placeholder == NULL) {
        return cannot_write(file->path, error);
    }
    if (fclose(placeholder) == 0 && disk_move(file->target, file->backup)) {
        return true;
    }
    cannot_write(file->path, error);
    disk_remove(file->backup);
    free(file->backup);
    file->backup = NULL;
    return false;
}

static void roll_back(const safe_file *file, carom_error *error)
{
    if (file->backup != NULL && !disk_move(file->backup, file->target)) {
        fail_write(error, _("cannot put the old %s back; it is now %s"), file->path, file->backup);
    } else if (file->backup == NULL && file->target != NULL && file->draft == NULL) {
        disk_remove(file->target);
    }
}

bool safe_files_commit(safe_file *files, size_t count, carom_error *error)
{
    while (count > 0 && files[count - 1].draft == NULL) {
        count--;
    }
    bool done = true;
    for (size_t i = 0; i < count && done; i++) {
        /* Nothing can fail after the last, so it needs no backup. */
        done = (i + 1 == count || back_up(&files[i], error)) && safe_file_commit(&files[i], error);
    }
    for (safe_file *file = files; file < files + count; file++) {
        if (!done) {
            roll_back(file, error);
        } else if (file->backup != NULL) {
            disk_remove(file->backup);
        }
        free(file->backup);
        file->backup = NULL;
    }
    return done;
}

void safe_file_close(safe_file *file)
{
    if (file->stream != NULL) {
        fclose(file->stream);
    }
    if (file->draft != NULL) {
        disk_remove(file->draft);
    }
    free(file->draft);
    free(file->target);
    *file = (safe_file){0};
}

bool file_write(const char *path, const void *bytes, size_t size, carom_error *error)
{
    safe_file file;
    if (!safe_file_open(&file, path, error)) {
        return false;
    }
    fwrite(bytes, 1, size, file.stream);
    const bool done = safe_file_commit(&file, error);
    safe_file_close(&file);
    return done;
}
