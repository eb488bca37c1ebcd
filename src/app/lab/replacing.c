/* A file that is opened again takes the place of its old copy, or the two would be averaged. */
#include "sections.h"

#include "fingerprint.h"

#include <stdlib.h>
#include <string.h>

/* ---- Telling a copy ---- */

static int by_value(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Whether some cell of the line starts as a number does. A heading such as "m1" does not. */
static bool is_row(const char *line, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if ((i == 0 || strchr("\t;,", line[i - 1]) != NULL) && strchr("0123456789-.", line[i]) != NULL) {
            return true;
        }
    }
    return false;
}

/* The hashes of the rows, sorted. The caller frees them. There are none if memory runs out. */
static uint64_t *hash_rows(const lab_source *source, size_t *count)
{
    size_t lines = 1;
    for (const char *at = source->bytes; *at != '\0'; at++) {
        lines += *at == '\n' || *at == '\r';
    }
    uint64_t *hashes = malloc(lines * sizeof *hashes);
    *count = 0;
    if (hashes == NULL) {
        return NULL;
    }
    for (const char *at = source->bytes; *at != '\0'; at += strspn(at, "\r\n")) {
        const size_t length = strcspn(at, "\r\n");
        if (is_row(at, length)) {
            hashes[(*count)++] = fingerprint_bytes(length, at, length);
        }
        at += length;
    }
    qsort(hashes, *count, sizeof *hashes, by_value);
    return hashes;
}

/* Pasted cells have no name, so they are known by having at least half of the old rows. */
static bool has_most_rows_of(const lab_source *new, const lab_source *old)
{
    size_t counts[2];
    uint64_t *rows[] = {hash_rows(new, &counts[0]), hash_rows(old, &counts[1])};
    size_t shared = 0;
    for (size_t i = 0, j = 0; rows[0] != NULL && rows[1] != NULL && i < counts[0] && j < counts[1];) {
        const int order = by_value(&rows[0][i], &rows[1][j]);
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    free(rows[0]);
    free(rows[1]);
    return shared > 0 && 2 * shared >= counts[1];
}

/* The same bytes under another name would count twice in the mean, so they are the same file too. Files that
 * arrive together never replace each other, as the user has chosen them all. */
static bool is_old_copy(const lab_input *old, const lab_input *input, const lab_set *arriving)
{
    if (old->source->hash == input->source->hash) {
        return true;
    }
    if (old->origin != input->origin || lab_set_has_bytes(arriving, old->source)) {
        return false;
    }
    return input->origin == LAB_PASTED          ? has_most_rows_of(input->source, old->source)
           : old->path != 0 && input->path != 0 ? old->path == input->path
                                                : strcmp(old->name.text, input->name.text) == 0;
}

/* ---- Replacing it ---- */

/* Masses, columns and the answers about signs stay. The windows were those of the old recording. */
static void replace(lab_input *old, const lab_input *input)
{
    if (old->source->hash != input->source->hash) {
        old->runs.moved_count = 0;
        old->options.before = old->options.after = (carom_lab_window){0};
    }
    input->source->users++;
    lab_source_release(old->source);
    old->source = input->source;
    old->origin = input->origin;
    old->name = input->name;
    old->path = input->path;
}

static lab_removal replaced_at(size_t file)
{
    return (lab_removal){_("It replaced its older copy."), .was_replaced = true, .place = file + 1};
}

/* Made-up numbers must not join the mean of real ones. */
static void remove_example(lab_state *lab, const lab_set *arriving)
{
    for (size_t i = lab->file_count; i-- > 0;) {
        const lab_input *old = &lab->files[i].input;
        if (old->origin == LAB_EXAMPLE && arriving->file_count > 0 &&
            !lab_set_has_bytes(arriving, old->source)) {
            lab_remove_file(lab, i);
        }
    }
}

lab_removal lab_open_files(lab_state *lab, const lab_set *set, size_t *repeats, carom_error *error)
{
    lab_removal removal = {0};
    remove_example(lab, set);
    for (const lab_input *input = set->files; input < set->files + set->file_count; input++) {
        bool found = false;
        for (size_t i = 0; i < lab->file_count; i++) {
            lab_input *old = &lab->files[i].input;
            if (!is_old_copy(old, input, set)) {
                continue;
            }
            if (old->source->hash == input->source->hash) {
                ++*repeats;
            } else {
                removal = replaced_at(i);
            }
            if (input->origin != LAB_PASTED || old->source->hash != input->source->hash) {
                replace(old, input);
            }
            lab->file = i;
            found = true;
        }
        if (!found && lab_add_file(lab, input, error)) {
            lab->file = lab->file_count - 1;
        }
    }
    return removal;
}

/* An open file with the same bytes gives way to the stored one, which has the choices. */
bool lab_restore_files(lab_state *lab, const lab_set *set, lab_removal *removal, carom_error *error)
{
    const lab_set *present = &lab->history.present[LAB_FILES];
    remove_example(lab, set);
    for (size_t i = lab->file_count; i-- > 0;) {
        if (lab_set_has_bytes(set, lab->files[i].input.source)) {
            lab_remove_file(lab, i);
        }
    }
    const size_t count = lab->file_count;
    for (const lab_input *input = set->files; input < set->files + set->file_count; input++) {
        size_t newer = 0;
        while (newer < count && !is_old_copy(input, &lab->files[newer].input, present)) {
            newer++;
        }
        if (newer < count) {
            *removal = replaced_at(newer);
        } else if (!lab_add_file(lab, input, error)) {
            lab_use_files(lab, present);
            return false;
        }
    }
    return true;
}

void lab_keep_both(lab_state *lab, const lab_set *old, carom_error *error)
{
    const size_t count = lab->file_count;
    for (const lab_input *input = old->files; input < old->files + old->file_count; input++) {
        bool wanted = input->origin != LAB_EXAMPLE;
        for (size_t i = 0; i < count; i++) {
            wanted = wanted && lab->files[i].input.source->hash != input->source->hash;
        }
        if (wanted) {
            lab_add_file(lab, input, error);
        }
    }
}
