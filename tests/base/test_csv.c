#include "check.h"

#include "csv.h"

#include <stdlib.h>

static void assert_holds(csv_writer *csv, const char *text)
{
    assert_string_equal(csv->out.text, text);
    free(csv->out.text);
}

static void write_row(csv_writer *csv)
{
    csv_text(csv, "a.b");
    csv_number(csv, -1.5);
    csv_number(csv, -0.0);
    csv_number(csv, NAN);
    csv_number(csv, 2.5e-30);
    csv_text(csv, "x,y;\"z\"");
    csv_end_row(csv);
}

TEST(each_dialect_has_its_separator_and_its_decimal_mark)
{
    csv_writer csv = {.dialect = CSV_COMMAS};
    write_row(&csv);
    assert_holds(&csv, "a.b,-1.5,0,,2.5e-30,\"x,y;\"\"z\"\"\"\n");
    csv = (csv_writer){.dialect = CSV_SEMICOLONS};
    write_row(&csv);
    assert_holds(&csv, "a.b;-1,5;0;;2,5e-30;\"x,y;\"\"z\"\"\"\n");
}

TEST(text_never_starts_a_formula)
{
    const char *const cells[] = {"=1+1", "+1", "-1", "@A1", " =1", "\t1", "1-1", ""};
    csv_writer csv = {0};
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
        csv_text(&csv, cells[i]);
    }
    assert_holds(&csv, "'=1+1,'+1,'-1,'@A1,' =1,\"'\t1\",1-1,");
}

TEST(a_table_is_marked_as_utf8_once_and_only_if_it_needs_to_be)
{
    csv_writer csv = {0};
    csv_text(&csv, "plain");
    csv_end_row(&csv);
    assert_string_equal(csv.out.text, "plain\n");
    csv_text(&csv, "α");
    csv_text(&csv, "β");
    assert_holds(&csv, "\xef\xbb\xbfplain\nα,β");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_dialect_has_its_separator_and_its_decimal_mark),
        cmocka_unit_test(text_never_starts_a_formula),
        cmocka_unit_test(a_table_is_marked_as_utf8_once_and_only_if_it_needs_to_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
