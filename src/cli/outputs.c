#include "outputs.h"

#include "fail.h"
#include "interrupt.h"
#include "png_file.h"
#include "svg.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *path_of(const arguments *given, uint64_t set, option_id id)
{
    return (set & OPTION_BIT(id)) != 0 ? given->text[id] : NULL;
}

static bool check_output(const arguments *given, uint64_t set, option_id id, carom_error *error)
{
    const char *path = given->text[id];
    const char *name = OPTIONS[id].name;
    if (id != OPTION_SAVE && given->scene != NULL && file_exists(given->scene) &&
        file_is_same(path, given->scene)) {
        return fail(error, _("%s %s would replace the scene itself"), name, path);
    }
    for (size_t i = 0; i < given->file_count; i++) {
        if (file_is_same(path, given->files[i])) {
            return fail(error, _("%s %s would replace the data"), name, path);
        }
    }
    for (option_id other = 0; other < id; other++) {
        if (path_of(given, set, other) != NULL && file_is_same(path, given->text[other])) {
            return fail(error, _("%s and %s both name %s"), OPTIONS[other].name, name, path);
        }
    }
    return true;
}

bool outputs_check(const arguments *given, uint64_t set, carom_error *error)
{
    bool done = true;
    for (option_id id = 0; id < OPTION_COUNT && done; id++) {
        done = path_of(given, set, id) == NULL || check_output(given, set, id, error);
    }
    return done;
}

bool outputs_check_printed(FILE *out, carom_error *error)
{
    return (fflush(out) == 0 && !ferror(out)) ||
           fail(error, _("cannot write the result: %s"), strerror(errno));
}

bool outputs_write(const arguments *given, uint64_t set, outputs_job job, FILE *out, carom_error *error)
{
    safe_file files[OPTION_COUNT] = {{0}};
    bool done = true;
    for (option_id id = 0; id < OPTION_COUNT && done; id++) {
        done = path_of(given, set, id) == NULL || safe_file_open(&files[id], given->text[id], error);
        if (files[id].draft != NULL) {
            interrupt_hold();
        }
    }
    interrupt_watch watch;
    interrupt_watch_start(&watch, files, OPTION_COUNT);
    done = done && job.fill(files, job.context, error);
    for (option_id id = 0; id < OPTION_COUNT && done; id++) {
        done = safe_file_finish(&files[id], error);
    }
    if (done && job.print != NULL) {
        job.print(out, job.context);
        done = outputs_check_printed(out, error);
    }
    interrupt_watch_stop(&watch);
    done = done && safe_files_commit(files, OPTION_COUNT, error);
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        safe_file_close(&files[id]);
    }
    interrupt_release();
    return done;
}

bool output_put(const safe_file *file, const void *bytes, size_t size, carom_error *error)
{
    fwrite(bytes, 1, size, file->stream);
    return safe_file_check(file, error);
}

bool output_flush(const safe_file *file, csv_writer *csv, carom_error *error)
{
    return csv_flush(csv, file->stream)
               ? safe_file_check(file, error)
               : fail(error, _("cannot write %s: there is not enough memory"), file->path);
}

bool output_picture(const safe_file *file, const char *title,
                    void (*draw)(draw_list *list, bool png, const void *context), const void *context,
                    carom_error *error)
{
    const bool png = name_has_ending(file->path, ".png");
    typeface *face = typeface_create(error);
    if (face == NULL) {
        return false;
    }
    draw_list list = {.face = face};
    text_buffer bytes = {0};
    draw(&list, png, context);
    const bool done = (png ? png_file_write(&list, &bytes, error) : svg_write(&list, title, &bytes, error)) &&
                      output_put(file, bytes.text, bytes.length, error);
    free(bytes.text);
    draw_list_free(&list);
    typeface_destroy(face);
    return done;
}

csv_dialect outputs_dialect(const arguments *given)
{
    return given->text[OPTION_SEMICOLONS] != NULL ? CSV_SEMICOLONS : CSV_COMMAS;
}
