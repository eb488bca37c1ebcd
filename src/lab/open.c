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
} book_phase;

struct carom_lab_workbook {
    text_excerpt source;
    book_phase phase;
    workbook cells;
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

size_t carom_lab_workbook_sheet_count(const carom_lab_workbook *book)
{
    return book->cells.sheet_count;
}

carom_lab_workbook_entry carom_lab_workbook_entry_at(const carom_lab_workbook *book, size_t index)
{
    assert(book->phase == READ && index < book->cells.sheet_count);
    const workbook_sheet *sheet = &book->cells.sheets[index];
    return (carom_lab_workbook_entry){sheet->name.text, book->numbers[index] > 0, sheet->hidden};
}

size_t carom_lab_workbook_default_sheet(const carom_lab_workbook *book)
{
    return book->default_sheet;
}

carom_lab_text carom_lab_workbook_other_sheets(const carom_lab_workbook *book, size_t index)
{
    carom_lab_text list = {""};
    size_t rest = 0;

    for (size_t i = 0; i < book->cells.sheet_count; i++) {
        const char *item = FORMATTED("\"%s\"", book->cells.sheets[i].name.text);
        if (i == index || book->numbers[i] == 0) {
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

bool carom_lab_workbook_find_sheet(const carom_lab_workbook *book, const char *name, size_t *index,
                                   carom_error *error)
{
    const size_t count = book->cells.sheet_count;
    for (int exact = 1; exact >= 0; exact--) {
        for (size_t i = 0; i < count; i++) {
            const char *own = book->cells.sheets[i].name.text;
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
    if (book->format == NULL) {
        return fail(error, _("%s: it is a table of text, which has no sheets to choose from"),
                    book->source.text);
    }
    return fail(error, _("%s: it has no sheet \"%s\". These sheets have numbers: %s"), book->source.text,
                text_shown(name).text, carom_lab_workbook_other_sheets(book, SIZE_MAX).text);
}

/* Takes over the text. */
static carom_lab_sheet *begin_sheet(const carom_lab_workbook *book, size_t index, bool chosen,
                                    text_buffer text, carom_error *error)
{
    const workbook_sheet *own = &book->cells.sheets[index];
    const bool has_others = book->sheets_with_numbers > (book->numbers[index] > 0);
    char source[2 * sizeof(text_excerpt) + 8];
    /* path_end must not cut at a slash in the sheet's name. */
    const char *slash = strrchr(own->name.text, '/');
    snprintf(source, sizeof source, has_others ? "%s [%s]" : "%s", book->source.text,
             slash != NULL && strlen(book->source.text) + strlen(own->name.text) > 100 ? slash + 1
                                                                                       : own->name.text);
    carom_lab_sheet *sheet = lab_sheet_begin(text, path_end(source), error);
    if (sheet != NULL && has_others && !chosen) {
        lab_note(sheet, _("These sheets have numbers too, and were left out: %s."),
                 carom_lab_workbook_other_sheets(book, index).text);
    }
    if (sheet != NULL && own->hidden && !chosen) {
        lab_note(sheet, _("The sheet that was read is a hidden one."));
    }
    return sheet;
}

carom_lab_sheet *carom_lab_workbook_start_sheet(const carom_lab_workbook *book, size_t index, bool chosen,
                                                carom_error *error)
{
    if (index >= book->cells.sheet_count) {
        fail_write(error, _("%s: it has no sheet %zu"), book->source.text, index + 1);
        return NULL;
    }
    text_buffer copy = {0};
    text_add_bytes(&copy, book->cells.sheets[index].text.text, book->cells.sheets[index].text.length);
    if (copy.failed) {
        fail_write(error, "%s: %s", book->source.text, NO_MEMORY);
        return NULL;
    }
    return begin_sheet(book, index, chosen, copy, error);
}

static carom_lab_sheet *read_rows(carom_lab_sheet *sheet, carom_error *error)
{
    if (sheet != NULL && !carom_lab_sheet_read_on(sheet, SIZE_MAX, error)) {
        carom_lab_sheet_destroy(sheet);
        return NULL;
    }
    return sheet;
}

carom_lab_sheet *carom_lab_workbook_read_sheet(const carom_lab_workbook *book, size_t index, bool chosen,
                                               carom_error *error)
{
    return read_rows(carom_lab_workbook_start_sheet(book, index, chosen, error), error);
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

static bool is_candidate(const carom_lab_workbook *book, size_t index)
{
    return book->numbers[index] > 0 && !book->cells.sheets[index].hidden;
}

static void begin_choosing(carom_lab_workbook *book)
{
    size_t candidates = 0;
    for (size_t i = 0; i < book->cells.sheet_count; i++) {
        book->numbers[i] = count_numbers(&book->cells.sheets[i].text);
        book->sheets_with_numbers += book->numbers[i] > 0;
        candidates += is_candidate(book, i);
    }
    for (size_t i = 0; i < book->cells.sheet_count; i++) {
        const size_t best = book->default_sheet;
        if (is_candidate(book, i) != is_candidate(book, best) ? is_candidate(book, i)
                                                              : book->numbers[i] > book->numbers[best]) {
            book->default_sheet = i;
        }
    }
    book->phase = candidates > 1 ? TRYING_SHEETS : READ;
}

static bool gives_e(carom_lab_sheet *sheet)
{
    carom_lab *lab = carom_lab_create();
    const bool added = lab != NULL && carom_lab_add_sheet(lab, sheet, NULL, NULL);
    carom_lab_destroy(lab);
    return added;
}

static void try_a_slice(carom_lab_workbook *book, size_t bytes)
{
    if (book->tried == NULL && is_candidate(book, book->tried_index)) {
        book->tried = carom_lab_workbook_start_sheet(book, book->tried_index, true, NULL);
    }
    if (book->tried != NULL && carom_lab_sheet_read_on(book->tried, bytes, NULL)) {
        if (carom_lab_sheet_progress(book->tried) < 1) {
            return;
        }
        if (gives_e(book->tried)) {
            book->default_sheet = book->tried_index;
            book->phase = READ;
        }
    }
    carom_lab_sheet_destroy(book->tried);
    book->tried = NULL;
    book->phase = ++book->tried_index < book->cells.sheet_count ? book->phase : READ;
}

/* ---- Reading ---- */

static void stop_unpacking(carom_lab_workbook *book)
{
    if (book->format != NULL && book->format_state != NULL) {
        book->format->free_state(book->format_state);
    }
    free(book->format_state);
    zip_reader_destroy(book->zip);
    free(book->bytes.text);
    book->format_state = NULL;
    book->zip = NULL;
    book->bytes = (text_buffer){0};
}

static void unpack_a_block(carom_lab_workbook *book)
{
    if (book->format != NULL && !book->format->read_block(book->format_state, &book->cells, book->zip)) {
        stop_unpacking(book);
        if (book->cells.sheet_count == 0) {
            workbook_fail(&book->cells, _("it has no sheets"));
        }
        begin_choosing(book);
    }
}

bool carom_lab_workbook_read_on(carom_lab_workbook *book, size_t bytes, carom_error *error)
{
    if (book->phase == TRYING_SHEETS) {
        try_a_slice(book, bytes);
    }
    for (size_t blocks = 0;
         book->phase == UNPACKING && !book->cells.failed && blocks <= bytes / XML_BLOCK_BYTES; blocks++) {
        unpack_a_block(book);
    }
    return !book->cells.failed || fail(error, "%s: %s", book->source.text, book->cells.error.message);
}

double carom_lab_workbook_progress(const carom_lab_workbook *book)
{
    return book->phase == UNPACKING ? 0.8 * zip_progress(book->zip)
           : book->phase == TRYING_SHEETS
               ? 0.8 + 0.2 * (double)book->tried_index / (double)book->cells.sheet_count
               : 1;
}

static bool start_reading(carom_lab_workbook *book, const void *bytes, size_t size, const char *name,
                          carom_error *error)
{
    const file_kind kind = file_kind_of_bytes(bytes, size, name);
    book->format = kind == FILE_XLSX  ? &XLSX_FORMAT
                   : kind == FILE_ODS ? &ODS_FORMAT
                   : kind == FILE_ZIP ? &ZIPPED_TABLES_FORMAT
                                      : NULL;
    if (kind != FILE_UNKNOWN && book->format == NULL) {
        return file_refuse_as_data(kind, error);
    }
    if (size > CAROM_LAB_MAX_BYTES) {
        return fail(error, _("it is larger than the %d MB that can be read"), CAROM_LAB_MAX_BYTES / 1000000);
    }
    if (book->format == NULL) {
        workbook_sheet *sheet = workbook_begin_sheet(&book->cells, "", false);
        if (sheet == NULL || !table_text_read(bytes, size, name, &sheet->text, error)) {
            return sheet == NULL && fail(error, NO_MEMORY);
        }
        begin_choosing(book);
        return true;
    }
    text_add_bytes(&book->bytes, bytes, size);
    book->format_state = calloc(1, book->format->state_size);
    if (book->bytes.failed || book->format_state == NULL) {
        return fail(error, NO_MEMORY);
    }
    book->zip = zip_reader_create(book->bytes.text, size, CAROM_LAB_MAX_UNPACKED, error);
    return book->zip != NULL;
}

carom_lab_workbook *carom_lab_workbook_start(const void *bytes, size_t size, const char *source,
                                             carom_error *error)
{
    source = path_end(source);
    carom_lab_workbook *book = calloc(1, sizeof *book);
    carom_error cause;
    if (book != NULL ? !start_reading(book, bytes, size, source, &cause) : !fail(&cause, NO_MEMORY)) {
        fail_write(error, "%s: %s", text_shown(source).text, cause.message);
        carom_lab_workbook_destroy(book);
        return NULL;
    }
    book->source = text_shown(source);
    return book;
}

static carom_lab_workbook *read_to_end(carom_lab_workbook *book, carom_error *error)
{
    while (book != NULL && book->phase != READ) {
        if (!carom_lab_workbook_read_on(book, SIZE_MAX, error)) {
            carom_lab_workbook_destroy(book);
            return NULL;
        }
    }
    return book;
}

carom_lab_workbook *carom_lab_workbook_parse(const void *bytes, size_t size, const char *source,
                                             carom_error *error)
{
    return read_to_end(carom_lab_workbook_start(bytes, size, source, error), error);
}

carom_lab_workbook *carom_lab_workbook_open(const char *path, carom_error *error)
{
    text_buffer content = {0};
    carom_lab_workbook *book = NULL;
    if (file_read(path, CAROM_LAB_MAX_BYTES, &content, error)) {
        book = carom_lab_workbook_start(content.text, content.length, path, error);
    } else if (file_kind_of_name(path) != FILE_UNKNOWN && file_exists(path)) {
        carom_error cause; /* A video is often too large to read, but that is not what is wrong with it. */
        file_refuse_as_data(file_kind_of_name(path), &cause);
        fail_write(error, "%s: %s", path, cause.message);
    }
    free(content.text);
    return read_to_end(book, error);
}

void carom_lab_workbook_destroy(carom_lab_workbook *book)
{
    if (book != NULL) {
        stop_unpacking(book);
        carom_lab_sheet_destroy(book->tried);
        workbook_free(&book->cells);
        free(book);
    }
}

/* ---- A file's default sheet in one call ---- */

/* Destroys the workbook, which may be NULL. */
static carom_lab_sheet *take_default_sheet(carom_lab_workbook *book, carom_error *error)
{
    carom_lab_sheet *sheet = NULL;
    if (book != NULL) {
        text_buffer *text = &book->cells.sheets[book->default_sheet].text;
        sheet = begin_sheet(book, book->default_sheet, false, *text, error);
        *text = (text_buffer){0};
    }
    carom_lab_workbook_destroy(book);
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
