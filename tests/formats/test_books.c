/* Workbooks and zips through the public calls: which sheet is read, slices, limits and damage. */
#include "check.h"
#include "made_book.h"
#include "random.h"

#include <carom/lab_workbook.h>

#define HEADINGS "<row>" XLSX_TEXT("Drop (cm)") XLSX_TEXT("Rebound (cm)") "</row>"
#define DROP(rebound) "<row>" XLSX_NUMBER(100) XLSX_NUMBER(rebound) "</row>"
#define NOTES                                                                                \
    "<row>" XLSX_TEXT("Group") XLSX_NUMBER(3) XLSX_NUMBER(4) "</row><row>" XLSX_TEXT("Room") \
        XLSX_NUMBER(12) "</row>"
#define ODS_DROP(rebound) \
    ODS_ROW(ODS_TEXT("Drop (cm)") ODS_TEXT("Rebound (cm)")) ODS_ROW(ODS_NUMBER(100) ODS_NUMBER(rebound))

/* These helpers free what they are given. */

static carom_lab_workbook *book_of(text_buffer bytes)
{
    carom_error error;
    carom_lab_workbook *book = carom_lab_workbook_parse(bytes.text, bytes.length, "book", &error);
    assert_done(book != NULL, error);
    free(bytes.text);
    return book;
}

static carom_error refusal_of(text_buffer bytes)
{
    carom_error error;
    assert_null(carom_lab_workbook_parse(bytes.text, bytes.length, "book", &error));
    free(bytes.text);
    return error;
}

/* `notes` may be NULL. */
static double e_of(carom_lab_sheet *sheet, carom_error *notes)
{
    carom_error error;
    assert_non_null(sheet);
    carom_lab *lab = carom_lab_create();
    assert_done(carom_lab_add_sheet(lab, sheet, NULL, &error), error);
    for (size_t i = 0; notes != NULL && carom_lab_sheet_note(sheet, i) != NULL; i++) {
        text_list_add(notes->message, sizeof notes->message, carom_lab_sheet_note(sheet, i));
    }
    const double e = carom_lab_run_at(lab, 0).restitution;
    carom_lab_destroy(lab);
    carom_lab_sheet_destroy(sheet);
    return e;
}

static double default_e(text_buffer bytes, carom_error *notes)
{
    carom_error error;
    carom_lab_sheet *sheet = carom_lab_sheet_parse(bytes.text, bytes.length, "book", &error);
    assert_done(sheet != NULL, error);
    free(bytes.text);
    return e_of(sheet, notes);
}

static text_buffer five_sheets(void)
{
    return made_xlsx_bytes((made_xlsx){.sheets = {{"name='Notes'", NOTES, NULL},
                                                  {"name='Old' state='hidden'", HEADINGS DROP(25), NULL},
                                                  {"name='Empty'", "", NULL},
                                                  {"name='Tennis'", HEADINGS DROP(49), NULL},
                                                  {"name='1'", HEADINGS DROP(81) DROP(81), NULL}}});
}

TEST(the_first_visible_sheet_that_gives_e_is_read_and_the_others_are_named)
{
    carom_error notes = {""};
    assert_near(default_e(five_sheets(), &notes), 0.7, 1e-12);
    assert_contains(notes.message, "left out: \"Notes\", \"Old\", \"1\".");

    notes = (carom_error){""};
    assert_near(default_e(made_ods_bytes("<table:table table:name='Old' table:style-name='unseen'>" ODS_DROP(
                              25) "</table:table>" ODS_TABLE("Golf", ODS_DROP(64))),
                          &notes),
                0.8, 1e-12);
    assert_contains(notes.message, "left out: \"Old\".");
}

TEST(a_hidden_sheet_is_read_if_no_other_has_numbers)
{
    carom_error notes = {""};
    const made_xlsx plan = {.settings = "<sheet name='Module1' state='veryHidden' r:id=''/>",
                            .sheets = {{"name='Cover'", "<row>" XLSX_TEXT("Group 3") "</row>", NULL},
                                       {"name='Data' state='veryHidden'", HEADINGS DROP(25), NULL}}};
    assert_near(default_e(made_xlsx_bytes(plan), &notes), 0.5, 1e-12);
    assert_contains(notes.message, "hidden");
}

TEST(a_sheet_is_chosen_by_its_name_or_else_its_number)
{
    carom_lab_workbook *book = book_of(five_sheets());
    assert_int_equal(carom_lab_workbook_sheet_count(book), 5);
    assert_true(carom_lab_workbook_entry_at(book, 1).hidden &&
                !carom_lab_workbook_entry_at(book, 2).has_numbers);
    const char *const names[] = {"old", "4", "1"};
    carom_error error;
    size_t index = 0;
    for (int i = 0; i < 3; i++) {
        carom_error notes = {""};
        assert_done(carom_lab_workbook_find_sheet(book, names[i], &index, &error), error);
        assert_near(e_of(carom_lab_workbook_read_sheet(book, index, true, NULL), &notes), 0.5 + 0.2 * i,
                    1e-12);
        assert_null(strstr(notes.message, "sheet"));
    }
    assert_false(carom_lab_workbook_find_sheet(book, "6", &index, &error));
    assert_contains(error.message, "\"Notes\", \"Old\", \"Tennis\", \"1\"");
    assert_null(carom_lab_workbook_read_sheet(book, 2, true, &error));
    assert_contains(error.message, "book [Empty]");
    carom_lab_workbook_destroy(book);
}

TEST(a_stored_number_is_never_read_as_thousands_beside_typed_decimal_commas)
{
    const made_xlsx plan = {.sheets[0].rows = HEADINGS "<row>" XLSX_NUMBER(1.125) XLSX_TEXT("0,72") "</row>"};
    assert_near(default_e(made_xlsx_bytes(plan), NULL), 0.8, 1e-12);
}

TEST(phyphoxs_zip_gives_its_measurements_and_not_its_record_of_the_phone)
{
    made_zip zip = {0};
    made_zip_add_text(&zip, "meta/time.csv",
                      "\"event\",\"experiment time\"\nSTART,0\nPAUSE,4\nSTART,6\nPAUSE,7\n");
    made_zip_add(&zip, "__MACOSX/._Raw Data.csv", "\0\5\26\7\0\2", 6);
    made_zip_add_text(&zip, "photo.jpg", "\xff\xd8\xff");
    made_zip_add_text(&zip, "Raw Data.csv", "\"Fallh\xf6he (m)\";\"Sprungh\xf6he (m)\"\n1,0E0;6,4E-1\n");
    carom_error notes = {""};
    assert_near(default_e(made_zip_finish(&zip), &notes), 0.8, 1e-12);
    assert_contains(notes.message, "\"meta/time.csv\"");

    made_zip_add_text(&zip, "photo.jpg", "\xff\xd8\xff");
    assert_contains(refusal_of(made_zip_finish(&zip)).message, "no table in it");
    made_zip_add_text(&zip, "a.csv", "drop,rebound\n1,0.64\n");
    made_zip_add_text(&zip, "b.xlsx", "PK");
    assert_contains(refusal_of(made_zip_finish(&zip)).message, "b.xlsx");
    zip.encrypted = true;
    made_zip_add_text(&zip, "a.csv", "drop,rebound\n1,0.64\n");
    assert_contains(refusal_of(made_zip_finish(&zip)).message, "password");
}

TEST(a_long_workbook_is_read_in_slices)
{
    enum {
        ROWS = 20000,
        SLICE = 50000
    };
    text_buffer rows = {0};
    text_add(&rows, HEADINGS);
    for (int i = 0; i < ROWS; i++) {
        text_add(&rows, DROP(64));
    }
    text_buffer bytes = made_xlsx_bytes(
        (made_xlsx){.sheets = {{"name='Notes'", NOTES, NULL}, {"name='Data'", rows.text, NULL}}});
    carom_error error;
    carom_lab_workbook *book = carom_lab_workbook_start(bytes.text, bytes.length, "book", &error);
    assert_done(book != NULL, error);
    free(bytes.text);
    size_t slices = 0;
    for (; carom_lab_workbook_progress(book) < 1; slices++) {
        const double before = carom_lab_workbook_progress(book);
        assert_done(carom_lab_workbook_read_on(book, SLICE, &error), error);
        assert_between(carom_lab_workbook_progress(book), before, 1);
    }
    assert_true(slices > rows.length / SLICE / 2);
    carom_lab_sheet *sheet =
        carom_lab_workbook_read_sheet(book, carom_lab_workbook_default_sheet(book), false, &error);
    carom_lab_workbook_destroy(book);
    assert_done(sheet != NULL, error);
    assert_int_equal(carom_lab_sheet_row_count(sheet), ROWS);
    carom_lab_sheet_destroy(sheet);
    free(rows.text);
}

static text_buffer ods_of(const char *first, const char *repeated, int count)
{
    text_buffer text = {0};
    text_add(&text, first);
    for (int i = 0; i < count; i++) {
        text_add(&text, repeated);
    }
    const text_buffer bytes = made_ods_bytes(text.text);
    free(text.text);
    return bytes;
}

TEST(a_small_file_that_would_grow_past_a_limit_is_refused)
{
    made_zip zip = {.stated_size = CAROM_LAB_MAX_UNPACKED + 1};
    made_zip_add_text(&zip, "a.csv", "drop,rebound\n1,0.64\n");
    assert_contains(refusal_of(made_zip_finish(&zip)).message, "unpacks to more than the 1000 MB");
    zip.stated_size = 15;
    made_zip_add_text(&zip, "a.csv", "drop,rebound\n1,0.64\n");
    assert_contains(refusal_of(made_zip_finish(&zip)).message, "damaged");

#define REPEATED(rows, columns)                                                                           \
    made_ods_bytes(ODS_TABLE("a",                                                                         \
                             "<table:table-row table:number-rows-repeated='" #rows "'><table:table-cell " \
                             "table:number-columns-repeated='" #columns                                   \
                             "' office:value-type='float' office:value='1'/></table:table-row>"))
    assert_contains(refusal_of(REPEATED(1000000, 1000)).message, "more than the 256 MB");
    assert_contains(refusal_of(REPEATED(99999999999999999999, 1)).message, "beyond");
    assert_contains(refusal_of(REPEATED(1, 4294967297)).message, "beyond");
    assert_contains(refusal_of(ods_of("", "<table:table/>", CAROM_LAB_MAX_SHEETS + 1)).message,
                    "1000 sheets");

    made_zip_add_text(&zip, "mimetype", "application/vnd.oasis.opendocument.spreadsheet");
    made_zip_add_text(&zip, "content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><table name='&b;'/>");
    assert_contains(refusal_of(made_zip_finish(&zip)).message, "damaged");
}

TEST(a_damaged_workbook_is_refused_or_gives_the_same_e)
{
    assert_contains(
        refusal_of(made_xlsx_bytes((made_xlsx){.sheets[0].rows = "<row><c t='s'><v>0</v></c></row>"}))
            .message,
        "damaged");
    assert_contains(
        refusal_of(made_xlsx_bytes((made_xlsx){
                       .sheets[0].rows = "<row><c r='B1'><v>1</v></c><c r='A1'><v>2</v></c></row>"}))
            .message,
        "out of order");
    text_buffer bytes = made_xlsx_bytes((made_xlsx){.sheets[0].rows = HEADINGS DROP(64)});
    random_source random = {1};
    size_t refusals = 0;
    for (size_t at = 0; at < bytes.length; at++) {
        const char own = bytes.text[at];
        bytes.text[at] = (char)(own ^ (int)random_between(&random, 1, 128));
        carom_lab_sheet *sheet = carom_lab_sheet_parse(bytes.text, bytes.length, "book", NULL);
        refusals += sheet == NULL;
        if (sheet != NULL) {
            assert_near(e_of(sheet, NULL), 0.8, 1e-12);
        }
        bytes.text[at] = own;
    }
    assert_true(refusals > bytes.length / 2);
    bytes.length -= 30;
    assert_contains(refusal_of(bytes).message, "cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_visible_sheet_that_gives_e_is_read_and_the_others_are_named),
        cmocka_unit_test(a_hidden_sheet_is_read_if_no_other_has_numbers),
        cmocka_unit_test(a_sheet_is_chosen_by_its_name_or_else_its_number),
        cmocka_unit_test(a_stored_number_is_never_read_as_thousands_beside_typed_decimal_commas),
        cmocka_unit_test(phyphoxs_zip_gives_its_measurements_and_not_its_record_of_the_phone),
        cmocka_unit_test(a_long_workbook_is_read_in_slices),
        cmocka_unit_test(a_small_file_that_would_grow_past_a_limit_is_refused),
        cmocka_unit_test(a_damaged_workbook_is_refused_or_gives_the_same_e),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
