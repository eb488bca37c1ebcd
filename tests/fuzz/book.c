/* A workbook or a zip. A checksum stops nearly all damage to a real one, so an input that starts with "@" is
 * packed first: each line such as "@xl/workbook.xml" begins an entry. Every sheet is then read. */
#include "fuzz.h"
#include "made_zip.h"

#include <carom/lab_workbook.h>

#include <stdlib.h>
#include <string.h>

extern const unsigned char asset_book_seeds_txt[];

static text_buffer pack(const char *bytes, size_t size, bool stored)
{
    text_buffer copy = {0};
    text_add_bytes(&copy, bytes, size);
    made_zip zip = {.stored = stored};
    for (char *name = copy.text + 1, *next = NULL; name != NULL; name = next) {
        next = strstr(name, "\n@");
        if (next != NULL) {
            *next = '\0';
            next += 2;
        }
        char *contents = name + strcspn(name, "\n");
        if (*contents != '\0') {
            *contents++ = '\0';
        }
        made_zip_add_text(&zip, name, contents);
    }
    free(copy.text);
    return made_zip_finish(&zip);
}

static void compare_with_slices(const carom_lab_workbook *whole, const text_buffer *file,
                                fuzz_outcome *outcome)
{
    carom_lab_workbook *book = carom_lab_workbook_start(file->text, file->length, "input", NULL);
    bool read = book != NULL;
    while (read && carom_lab_workbook_progress(book) < 1) {
        read = carom_lab_workbook_read_on(book, 1000, NULL);
    }
    fuzz_expect(
        outcome,
        read == (whole != NULL) &&
            (!read || (carom_lab_workbook_sheet_count(book) == carom_lab_workbook_sheet_count(whole) &&
                       carom_lab_workbook_default_sheet(book) == carom_lab_workbook_default_sheet(whole))),
        "a book reads the same in slices");
    carom_lab_workbook_destroy(book);
}

static void try_book(const char *bytes, size_t size, fuzz_outcome *outcome)
{
    text_buffer file = {0};
    if (size > 0 && *bytes == '@') {
        file = pack(bytes, size, true);
    } else {
        text_add_bytes(&file, bytes, size);
    }
    carom_lab_workbook *book = carom_lab_workbook_parse(file.text, file.length, "input", &outcome->error);
    outcome->accepted = fuzz_done(outcome, book != NULL);
    compare_with_slices(book, &file, outcome);
    free(file.text);
    for (size_t i = 0; book != NULL && i < carom_lab_workbook_sheet_count(book); i++) {
        fuzz_expect_printable(outcome, carom_lab_workbook_entry_at(book, i).name);
        carom_lab_sheet *sheet = carom_lab_workbook_read_sheet(book, i, false, &outcome->error);
        for (size_t n = 0; fuzz_done(outcome, sheet != NULL) && carom_lab_sheet_note(sheet, n) != NULL; n++) {
            fuzz_expect_printable(outcome, carom_lab_sheet_note(sheet, n));
        }
        carom_lab_sheet_destroy(sheet);
    }
    carom_lab_workbook_destroy(book);
}

static void add_books(fuzz_seeds *seeds)
{
    fuzz_seed_parts(seeds, asset_book_seeds_txt);
    const text_buffer packed = pack(seeds->items[0].text, seeds->items[0].length, false);
    text_add_bytes(fuzz_seed(seeds, ""), packed.text, packed.length);
    free(packed.text);
}

const fuzz_reader FUZZ_READER = {try_book, add_books};
