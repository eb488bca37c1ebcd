/* The text that each kind of cell becomes. */
#include "check.h"
#include "made_book.h"
#include "workbook.h"

/* In `wanted`, a bar stands for a tab. */
static void check_sheet(const workbook_format *format, text_buffer bytes, const char *wanted)
{
    workbook_contents *book = calloc(1, sizeof *book);
    void *state = calloc(1, format->state_size);
    zip_reader *zip = zip_reader_create(bytes.text, bytes.length, SIZE_MAX, &book->error);
    assert_done(zip != NULL, book->error);
    while (format->read_block(state, book, zip) && !book->failed) {
    }
    assert_done(!book->failed, book->error);
    assert_int_equal(book->sheet_count, 1);
    char *text = book->sheets[0].text.text;
    for (char *tab = strchr(text, '\t'); tab != NULL; tab = strchr(tab, '\t')) {
        *tab = '|';
    }
    assert_string_equal(text, wanted);
    format->free_state(state);
    free(state);
    zip_reader_destroy(zip);
    workbook_free(book);
    free(book);
    free(bytes.text);
}

#define check_xlsx(wanted, ...) check_sheet(&XLSX_FORMAT, made_xlsx_bytes((made_xlsx){__VA_ARGS__}), wanted)
#define check_ods(wanted, rows) check_sheet(&ODS_FORMAT, made_ods_bytes(ODS_TABLE("Sheet", rows)), wanted)

TEST(strings_may_be_shared_inline_or_rich)
{
    check_xlsx(
        "v1 (m/s)|Höhe & <more>|落下|two  lines|in line|\"\"\"\"",
        .strings =
            "<si><t>Höhe &amp; &lt;more></t></si><si><t/></si>"
            "<si><r><t>v</t></r>\n <r><rPr><vertAlign val='subscript'/></rPr><t>1</t></r>"
            "<r><t xml:space='preserve'> (m/s)</t></r></si>"
            "<si><t>落下</t><rPh sb='0' eb='2'><t>ラッカ</t></rPh></si><si><t>two_x000D_\nlines</t></si>",
        .sheets[0].rows =
            "<row><c t='s'><v>2</v></c><c t='s'><v>0</v></c><c t='s'><v>3</v></c>"
            "<c t='s'><v>4</v></c><x:c t='inlineStr'><x:is><x:r><x:t>in</x:t></x:r>"
            "<x:r><x:t>\tline</x:t></x:r></x:is></x:c>" XLSX_TEXT("\"") "<c t='s'><v>1</v></c></row>");
    check_ods(
        "v1 (m/s)|two lines|64",
        ODS_ROW(ODS_TEXT("v<text:span>1</text:span><text:s/>(m/s)") ODS_TEXT(
            "two</text:p><text:p>lines") "<table:table-cell "
                                         "office:value-type='string'><office:annotation><text:p>12 "
                                         "tries</text:p>"
                                         "</office:annotation><draw:frame><table:table>" ODS_ROW(ODS_NUMBER(
                                             5)) "</table:table>"
                                                 "</draw:frame><text:p>64</text:p></table:table-cell>"));
}

TEST(a_formula_gives_its_stored_value_or_else_shows_itself)
{
    check_xlsx("0.8|0.7|#DIV/0!|high||=A1*2|TRUE",
               .sheets[0].rows =
                   "<row><c><f>SQRT(B1)</f><v>0.8</v></c><c><f t='shared' si='0'/><v>0.7</v></c>"
                   "<c t='e'><f>1/0</f><v>#DIV/0!</v></c><c t='str'><f>B1</f><v>high</v></c>"
                   "<c t='str'><f>\"\"</f><v></v></c><c><f>A1*2</f><v/></c><c t='b'><v>1</v></c></row>");
    check_ods(
        "0.8125|#DIV/0!",
        ODS_ROW("<table:table-cell table:formula='of:=13/16' office:value-type='float' office:value='0.8125'>"
                "<text:p>0,81</text:p></table:table-cell>"
                "<table:table-cell office:value-type='float' office:value='0' calcext:value-type='error'>"
                "<text:p>#DIV/0!</text:p></table:table-cell>"));
}

TEST(gaps_keep_every_cell_in_its_row_and_column)
{
    check_xlsx(
        "\n|1||2|3\n\n\n4\n||||||||||||||||||||||||||5",
        .sheets[0]
            .rows = "<row r='2'><c r='A2' s='1'/><c r='B2'><v>1</v></c><c r='D2'><v>2</v></c>" XLSX_NUMBER(
            3) "</row><row r='4'/><row>" XLSX_NUMBER(4) "</row>"
                                                        "<row r='6'><c r='AA6'><v>5</v></c></row>"
                                                        "<row r='1048576'><c r='XFD1048576' s='1'/></row>");
    check_ods("\n\n||7|7|8\n||7|7|8\n9",
              "<table:table-column/><table:table-row table:number-rows-repeated='2'><table:table-cell/>"
              "</table:table-row><table:table-header-rows><table:table-row table:number-rows-repeated='2'>"
              "<table:table-cell table:number-columns-repeated='2'/>"
              "<table:table-cell table:number-columns-repeated='2' office:value-type='float' "
              "office:value='7'/>" ODS_NUMBER(
                  8) "<table:table-cell table:number-columns-repeated='16379'/></table:table-row>"
                     "</table:table-header-rows>" ODS_ROW(ODS_NUMBER(
                         9)) "<table:table-row table:number-rows-repeated='1048571'>"
                             "<table:table-cell table:number-columns-repeated='16384'/></table:table-row>");
}

TEST(a_merged_number_holds_for_its_cells_and_a_merged_heading_stays_in_the_first)
{
    check_xlsx("Drop|Rebound\n100|64|63\n100|62|62\n\n50||32\n7",
               .sheets[0].rows = "<row>" XLSX_TEXT("Drop") XLSX_TEXT("Rebound")
                   XLSX_TEXT("covered") "</row>"
                                        "<row>" XLSX_NUMBER(100) XLSX_NUMBER(64) XLSX_NUMBER(
                                            63) "</row>"
                                                "<row><c/>" XLSX_NUMBER(
                                                    62) "</row><row/>"
                                                        "<row>" XLSX_NUMBER(50) "<c/>" XLSX_NUMBER(
                                                            32) "</row><row>" XLSX_NUMBER(7) "</row>",
               .sheets[0].after_rows = "<mergeCells><mergeCell ref='C5:D5'/><mergeCell ref='B3:C3'/>"
                                       "<mergeCell ref='A2:A4'/><mergeCell ref='B1:C1'/></mergeCells>");
    check_ods(
        "100|64\n100|62\n|60",
        ODS_ROW("<table:table-cell table:number-rows-spanned='2' office:value-type='float' "
                "office:value='100'/>" ODS_NUMBER(64))
            ODS_ROW("<table:covered-table-cell office:value-type='float' office:value='5'><text:p>5</text:p>"
                    "</table:covered-table-cell>" ODS_NUMBER(62))
                ODS_ROW("<table:table-cell/>" ODS_NUMBER(60)));
}

static const char STYLES[] =
    "<numFmts><numFmt numFmtId='164' formatCode='mm:ss.00'/><numFmt numFmtId='165' "
    "formatCode='[$-407]dd/mm/yy\\ hh:mm'/>"
    "<numFmt numFmtId='166' formatCode='0.0\\ &quot;m/s&quot;;[Red]-0.0'/><numFmt numFmtId='167' "
    "formatCode='[h]:mm'/>"
    "<numFmt numFmtId='168' formatCode='General&quot; days&quot;'/><numFmt numFmtId='169' formatCode='0\\ "
    "\\c\\m_)'/>"
    "</numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/>"
    "<xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='166'/><xf numFmtId='167'/><xf numFmtId='168'/>"
    "<xf numFmtId='169'/><xf numFmtId='47'/></cellXfs>";

TEST(times_and_dates_are_not_taken_for_numbers_of_days)
{
    /* Excel's day 36526 is 1 January 2000, and 1904's day 0 is 1 January. 2^-10 days are 84.375 s. */
    check_xlsx(
        "2000-02-29|2100-03-01|0:01:24.375|2000-01-01 12:01:24.375|36:00:00|-0:01:24.375|2024-03-01 10:15:30",
        .styles = STYLES,
        .sheets[0].rows = "<row><c s='1'><v>36585</v></c><c s='1'><v>73110</v></c>"
                          "<c s='2'><v>9.765625E-4</v></c><c s='3'><v>36526.5009765625</v></c>"
                          "<c s='5'><v>1.5</v></c><c s='8'><v>-9.765625E-4</v></c>"
                          "<c t='d'><v>2024-03-01T10:15:30</v></c></row>");
    check_xlsx("1904-01-02", .styles = STYLES, .settings = "<workbookPr date1904='1'/>",
               .sheets[0].rows = "<row><c s='1'><v>1</v></c></row>");
    check_ods(
        "25:02:03.125|2024-03-01 10:15:30.5",
        ODS_ROW("<table:table-cell office:value-type='time' office:time-value='PT25H02M03.125S'/>"
                "<table:table-cell office:value-type='date' office:date-value='2024-03-01T10:15:30.5'/>"));
}

TEST(a_unit_in_a_number_format_counts_and_other_words_do_not)
{
    check_xlsx("0.64 m/s|3|64 cm|2", .styles = STYLES,
               .sheets[0].rows = "<row><c s='4'><v>0.64</v></c><c s='6'><v>3</v></c><c s='7'><v>64</v></c>"
                                 "<c s='99'><v>2</v></c></row>");
    check_ods(
        "64.25 cm|0.64",
        ODS_ROW("<table:table-cell office:value-type='float' office:value='64.25'><text:p>64,3 cm</text:p>"
                "</table:table-cell><table:table-cell office:value-type='percentage' office:value='0.64'>"
                "<text:p>64 %</text:p></table:table-cell>"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_may_be_shared_inline_or_rich),
        cmocka_unit_test(a_formula_gives_its_stored_value_or_else_shows_itself),
        cmocka_unit_test(gaps_keep_every_cell_in_its_row_and_column),
        cmocka_unit_test(a_merged_number_holds_for_its_cells_and_a_merged_heading_stays_in_the_first),
        cmocka_unit_test(times_and_dates_are_not_taken_for_numbers_of_days),
        cmocka_unit_test(a_unit_in_a_number_format_counts_and_other_words_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
