/* From a file's bytes to its sheets, and the choice among them. This is the first of the lab's steps:
 *
 *   workbook/workbook.h  unpacks the file into the text of each sheet
 *   table/sheet.h        finds the columns in that text, and what each holds
 *   analysis/runs.h      finds e from their numbers */
#include "fail.h"
#include "file.h"
#include "file_kind.h"
#include "table/sheet.h"
#include "workbook/workbook.h"
#include "xml_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COUNTED_BYTES = 1000000 /* of a sheet, in looking for the one with the most numbers */
};

typedef enum {
    UNPACKING,
    TRYING_SHEETS,
    READ
} workbook_phase;

struct carom_lab_workbook {
    text_excerpt source;
    workbook_phase phase;
    workbook_contents cells;
    size_t numbers[CAROM_LAB_MAX_SHEETS]; /* in each sheet */
    size_t sheets_with_numbers;
    size_t default_sheet;

    /* While unpacking. */
    text_buffer bytes;
    zip_reader *zip;
    const workbook_format *format;
    void *format_state;

    /* While trying which sheet gives an e. */
    size_t tried_index;
    carom_lab_sheet *tried;
};

/* Of a path that is too long to show, the end says the most. */
static const char *path_end(const char *path)
{
    while (strlen(path) + sizeof "..." > sizeof(text_excerpt) && strpbrk(path, "/\\") != NULL) {
        path = strpbrk(path, "/\\") + 1;
    }
    return path;
}

/* ---- Sheets ---- */

size_t carom_lab_workbook_sheet_count(const carom_lab_workbook *workbook)
{
    return workbook->cells.sheet_count;
}

carom_lab_workbook_entry carom_lab_workbook_entry_at(const carom_lab_workbook *workbook, size_t index)
{
    assert(workbook->phase == READ && index < workbook->cells.sheet_count);
    const workbook_sheet *sheet = &workbook->cells.sheets[index];
    return (carom_lab_workbook_entry){sheet->name.text, workbook->numbers[index] > 0, sheet->hidden};
}

size_t carom_lab_workbook_default_sheet(const carom_lab_workbook *workbook)
{
    return workbook->default_sheet;
}

carom_lab_text carom_lab_workbook_other_sheets(const carom_lab_workbook *workbook, size_t index)
{
    carom_lab_text list = {""};
    size_t rest = 0;

    for (size_t i = 0; i < workbook->cells.sheet_count; i++) {
        const char *item = FORMATTED("\"%s\"", workbook->cells.sheets[i].name.text);
        if (i == index || workbook->numbers[i] == 0) {
            continue;
        }
        if (rest == 0 && strlen(list.text) + strlen(item) < 240) {
            text_list_add(list.text, sizeof list.text, item);
        } else {
            rest++;
        }
    }
    if (rest > 0) {
        text_list_add(list.text, sizeof list.text, FORMATTED("... (+%zu)", rest));
    }
    return list;
}

bool carom_lab_workbook_find_sheet(const carom_lab_workbook *workbook, const char *name, size_t *index,
                                   carom_error *error)
{
    const size_t count = workbook->cells.sheet_count;
    for (int exact = 1; exact >= 0; exact--) {
        for (size_t i = 0; i < count; i++) {
            const char *own = workbook->cells.sheets[i].name.text;
            if (exact ? strcmp(own, name) == 0 : text_same_but_for_case(own, name)) {
                *index = i;
                return true;
            }
        }
    }
    const unsigned long number = name[strspn(name, "0123456789")] == '\0' ? strtoul(name, NULL, 10) : 0;
    if (number >= 1 && number <= count) {
        *index = number - 1;
        return true;
    }
    if (workbook->format == NULL) {
        return fail(error, _("%s: it is a table of text, which has no sheets to choose from"),
                    workbook->source.text);
    }
    return fail(error, _("%s: it has no sheet \"%s\". These sheets have numbers: %s"), workbook->source.text,
                text_shown(name).text, carom_lab_workbook_other_sheets(workbook, SIZE_MAX).text);
}

/* Takes over the text. */
static carom_lab_sheet *begin_sheet(const carom_lab_workbook *workbook, size_t index, bool chosen,
                                    text_buffer text, carom_error *error)
{
    const workbook_sheet *own = &workbook->cells.sheets[index];
    const bool has_others = workbook->sheets_with_numbers > (workbook->numbers[index] > 0);
    char source[2 * sizeof(text_excerpt) + 8];
    /* path_end must not cut at a slash in the sheet's name. */
    const char *slash = strrchr(own->name.text, '/');
    snprintf(source, sizeof source, has_others ? "%s [%s]" : "%s", workbook->source.text,
             slash != NULL && strlen(workbook->source.text) + strlen(own->name.text) > 100 ? slash + 1
                                                                                           : own->name.text);
    carom_lab_sheet *sheet = lab_sheet_begin(text, path_end(source), error);
    if (sheet != NULL && has_others && !chosen) {
        lab_note(sheet, _("These sheets have numbers too, and were left out: %s."),
                 carom_lab_workbook_other_sheets(workbook, index).text);
    }
    if (sheet != NULL && own->hidden && !chosen) {
        lab_note(sheet, _("The sheet that was read is a hidden one."));
    }
    return sheet;
}

carom_lab_sheet *carom_lab_workbook_start_sheet(const carom_lab_workbook *workbook, size_t index, bool chosen,
                                                carom_error *error)
{
    if (index >= workbook->cells.sheet_count) {
        fail_write(error, _("%s: it has no sheet %zu"), workbook->source.text, index + 1);
        return NULL;
    }
    text_buffer copy = {0};
    text_add_bytes(&copy, workbook->cells.sheets[index].text.text, workbook->cells.sheets[index].text.length);
    if (copy.failed) {
        fail_write(error, "%s: %s", workbook->source.text, NO_MEMORY);
        return NULL;
    }
    return begin_sheet(workbook, index, chosen, copy, error);
}

static carom_lab_sheet *read_rows(carom_lab_sheet *sheet, carom_error *error)
{
    if (sheet != NULL && !carom_lab_sheet_read_on(sheet, SIZE_MAX, error)) {
        carom_lab_sheet_destroy(sheet);
        return NULL;
    }
    return sheet;
}

carom_lab_sheet *carom_lab_workbook_read_sheet(const carom_lab_workbook *workbook, size_t index, bool chosen,
                                               carom_error *error)
{
    return read_rows(carom_lab_workbook_start_sheet(workbook, index, chosen, error), error);
}

/* ---- Choosing the default sheet ---- */

/* The cells that begin as a number does, as far as they are counted. */
static size_t count_numbers(const text_buffer *text)
{
    size_t count = 0;
    bool at_start = true;
    for (size_t i = 0; i < text->length && (i < COUNTED_BYTES || count == 0); i++) {
        const char letter = text->text[i];
        count += at_start && letter >= '0' && letter <= '9';
        at_start =
            strchr("\t\r\n,;|", letter) != NULL || (at_start && strchr(" \"'+-.\u2212", letter) != NULL);
    }
    return count;
}

static bool is_candidate(const carom_lab_workbook *workbook, size_t index)
{
    return workbook->numbers[index] > 0 && !workbook->cells.sheets[index].hidden;
}

static void begin_choosing(carom_lab_workbook *workbook)
{
    size_t candidates = 0;
    for (size_t i = 0; i < workbook->cells.sheet_count; i++) {
        workbook->numbers[i] = count_numbers(&workbook->cells.sheets[i].text);
        workbook->sheets_with_numbers += workbook->numbers[i] > 0;
        candidates += is_candidate(workbook, i);
    }
    for (size_t i = 0; i < workbook->cells.sheet_count; i++) {
        const size_t best = workbook->default_sheet;
        if (is_candidate(workbook, i) != is_candidate(workbook, best)
                ? is_candidate(workbook, i)
                : workbook->numbers[i] > workbook->numbers[best]) {
            workbook->default_sheet = i;
        }
    }
    workbook->phase = candidates > 1 ? TRYING_SHEETS : READ;
}

static bool gives_e(carom_lab_sheet *sheet)
{
    carom_lab *lab = carom_lab_create();
    const bool added = lab != NULL && carom_lab_add_sheet(lab, sheet, NULL, NULL);
    carom_lab_destroy(lab);
    return added;
}

static void try_a_slice(carom_lab_workbook *workbook, size_t bytes)
{
    if (workbook->tried == NULL && is_candidate(workbook, workbook->tried_index)) {
        workbook->tried = carom_lab_workbook_start_sheet(workbook, workbook->tried_index, true, NULL);
    }
    if (workbook->tried != NULL && carom_lab_sheet_read_on(workbook->tried, bytes, NULL)) {
        if (carom_lab_sheet_progress(workbook->tried) < 1) {
            return;
        }
        if (gives_e(workbook->tried)) {
            workbook->default_sheet = workbook->tried_index;
            workbook->phase = READ;
        }
    }
    carom_lab_sheet_destroy(workbook->tried);
    workbook->tried = NULL;
    workbook->phase = ++workbook->tried_index < workbook->cells.sheet_count ? workbook->phase : READ;
}

/* ---- Reading ---- */

static void stop_unpacking(carom_lab_workbook *workbook)
{
    if (workbook->format != NULL && workbook->format_state != NULL) {
        workbook->format->free_state(workbook->format_state);
    }
    free(workbook->format_state);
    zip_reader_destroy(workbook->zip);
    free(workbook->bytes.text);
    workbook->format_state = NULL;
    workbook->zip = NULL;
    workbook->bytes = (text_buffer){0};
}

static void unpack_a_block(carom_lab_workbook *workbook)
{
    if (workbook->format != NULL &&
        !workbook->format->read_block(workbook->format_state, &workbook->cells, workbook->zip)) {
        stop_unpacking(workbook);
        if (workbook->cells.sheet_count == 0) {
            workbook_fail(&workbook->cells, _("it has no sheets"));
        }
        begin_choosing(workbook);
    }
}

bool carom_lab_workbook_read_on(carom_lab_workbook *workbook, size_t bytes, carom_error *error)
{
    if (workbook->phase == TRYING_SHEETS) {
        try_a_slice(workbook, bytes);
    }
    for (size_t blocks = 0;
         workbook->phase == UNPACKING && !workbook->cells.failed && blocks <= bytes / XML_BLOCK_BYTES;
         blocks++) {
        unpack_a_block(workbook);
    }
    return !workbook->cells.failed ||
           fail(error, "%s: %s", workbook->source.text, workbook->cells.error.message);
}

double carom_lab_workbook_progress(const carom_lab_workbook *workbook)
{
    return workbook->phase == UNPACKING ? 0.8 * zip_progress(workbook->zip)
           : workbook->phase == TRYING_SHEETS
               ? 0.8 + 0.2 * (double)workbook->tried_index / (double)workbook->cells.sheet_count
               : 1;
}

static bool start_reading(carom_lab_workbook *workbook, const void *bytes, size_t size, const char *name,
                          carom_error *error)
{
    const file_kind kind = file_kind_of_bytes(bytes, size, name);
    workbook->format = kind == FILE_XLSX  ? &XLSX_FORMAT
                       : kind == FILE_ODS ? &ODS_FORMAT
                       : kind == FILE_ZIP ? &ZIPPED_TABLES_FORMAT
                                          : NULL;
    if (kind != FILE_UNKNOWN && workbook->format == NULL) {
        return file_refuse_as_data(kind, error);
    }
    if (size > CAROM_LAB_MAX_BYTES) {
        return fail(error, _("it is larger than the %d MB that can be read"), CAROM_LAB_MAX_BYTES / 1000000);
    }
    if (workbook->format == NULL) {
        workbook_sheet *sheet = workbook_begin_sheet(&workbook->cells, "", false);
        if (sheet == NULL || !table_text_read(bytes, size, name, &sheet->text, error)) {
            return sheet == NULL && fail(error, NO_MEMORY);
        }
        begin_choosing(workbook);
        return true;
    }
    text_add_bytes(&workbook->bytes, bytes, size);
    workbook->format_state = calloc(1, workbook->format->state_size);
    if (workbook->bytes.failed || workbook->format_state == NULL) {
        return fail(error, NO_MEMORY);
    }
    workbook->zip = zip_reader_create(workbook->bytes.text, size, CAROM_LAB_MAX_UNPACKED, error);
    return workbook->zip != NULL;
}

carom_lab_workbook *carom_lab_workbook_start(const void *bytes, size_t size, const char *source,
                                             carom_error *error)
{
    source = path_end(source);
    carom_lab_workbook *workbook = calloc(1, sizeof *workbook);
    carom_error cause;
    if (workbook != NULL ? !start_reading(workbook, bytes, size, source, &cause) : !fail(&cause, NO_MEMORY)) {
        fail_write(error, "%s: %s", text_shown(source).text, cause.message);
        carom_lab_workbook_destroy(workbook);
        return NULL;
    }
    workbook->source = text_shown(source);
    return workbook;
}

static carom_lab_workbook *read_to_end(carom_lab_workbook *workbook, carom_error *error)
{
    while (workbook != NULL && workbook->phase != READ) {
        if (!carom_lab_workbook_read_on(workbook, SIZE_MAX, error)) {
            carom_lab_workbook_destroy(workbook);
            return NULL;
        }
    }
    return workbook;
}

carom_lab_workbook *carom_lab_workbook_parse(const void *bytes, size_t size, const char *source,
                                             carom_error *error)
{
    return read_to_end(carom_lab_workbook_start(bytes, size, source, error), error);
}

carom_lab_workbook *carom_lab_workbook_open(const char *path, carom_error *error)
{
    text_buffer content = {0};
    carom_lab_workbook *workbook = NULL;
    if (file_read(path, CAROM_LAB_MAX_BYTES, &content, error)) {
        workbook = carom_lab_workbook_start(content.text, content.length, path, error);
    } else if (file_kind_of_name(path) != FILE_UNKNOWN && file_exists(path)) {
        carom_error cause; /* A video is often too large to read, but that is not what is wrong with it. */
        file_refuse_as_data(file_kind_of_name(path), &cause);
        fail_write(error, "%s: %s", path, cause.message);
    }
    free(content.text);
    return read_to_end(workbook, error);
}

void carom_lab_workbook_destroy(carom_lab_workbook *workbook)
{
    if (workbook != NULL) {
        stop_unpacking(workbook);
        carom_lab_sheet_destroy(workbook->tried);
        workbook_free(&workbook->cells);
        free(workbook);
    }
}

/* ---- A file's default sheet in one call ---- */

/* Destroys the workbook, which may be NULL. */
static carom_lab_sheet *take_default_sheet(carom_lab_workbook *workbook, carom_error *error)
{
    carom_lab_sheet *sheet = NULL;
    if (workbook != NULL) {
        text_buffer *text = &workbook->cells.sheets[workbook->default_sheet].text;
        sheet = begin_sheet(workbook, workbook->default_sheet, false, *text, error);
        *text = (text_buffer){0};
    }
    carom_lab_workbook_destroy(workbook);
    return sheet;
}

carom_lab_sheet *carom_lab_sheet_start(const void *bytes, size_t size, const char *source, carom_error *error)
{
    return take_default_sheet(carom_lab_workbook_parse(bytes, size, source, error), error);
}

carom_lab_sheet *carom_lab_sheet_parse(const void *bytes, size_t size, const char *source, carom_error *error)
{
    return read_rows(carom_lab_sheet_start(bytes, size, source, error), error);
}

carom_lab_sheet *carom_lab_sheet_open(const char *path, carom_error *error)
{
    return read_rows(take_default_sheet(carom_lab_workbook_open(path, error), error), error);
}
