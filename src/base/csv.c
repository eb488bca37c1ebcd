#include "csv.h"

#include "number.h"

#include <math.h>
#include <string.h>

static const char MARK[] = "\xef\xbb\xbf";

static void begin_cell(csv_writer *csv)
{
    if (csv->in_row) {
        text_add(&csv->out, csv->tabs ? "\t" : csv->dialect == CSV_SEMICOLONS ? ";" : ",");
    }
    csv->in_row = true;
}

void csv_expect(csv_writer *csv, const char *text)
{
    if (csv->marked || csv->tabs || text_length(text) == strlen(text)) {
        return;
    }
    csv->marked = true;
    const size_t length = csv->out.length;
    text_add(&csv->out, MARK);
    if (!csv->out.failed) {
        memmove(csv->out.text + strlen(MARK), csv->out.text, length);
        memcpy(csv->out.text, MARK, sizeof MARK - 1);
    }
}

void csv_text(csv_writer *csv, const char *text)
{
    csv_expect(csv, text);
    begin_cell(csv);
    /* Both separators are quoted in both dialects, since a spreadsheet may be set to split at either. */
    const char *quote = strpbrk(text, ",;\"\t\r\n") != NULL ? "\"" : "";
    const char first = text[strspn(text, " \n")];
    text_add(&csv->out, quote);
    if (first != '\0' && strchr("=+-@\t\r", first) != NULL) {
        text_add(&csv->out, "'");
    }
    for (const char *at = text; *at != '\0'; at++) {
        text_add_bytes(&csv->out, at, 1);
        if (*at == '"') {
            text_add(&csv->out, "\"");
        }
    }
    text_add(&csv->out, quote);
}

void csv_number(csv_writer *csv, double value)
{
    begin_cell(csv);
    if (isfinite(value)) {
        number_text number = number_write(value + 0.0); /* adding 0 turns -0 into 0 */
        char *point = strchr(number.text, '.');
        if (point != NULL && csv->dialect == CSV_SEMICOLONS) {
            *point = ',';
        }
        text_add(&csv->out, number.text);
    }
}

void csv_end_row(csv_writer *csv)
{
    text_add(&csv->out, "\n");
    csv->in_row = false;
}

bool csv_flush(csv_writer *csv, FILE *stream)
{
    if (csv->out.length > 0) {
        fwrite(csv->out.text, 1, csv->out.length, stream);
        csv->out.text[0] = '\0';
        csv->out.length = 0;
        csv->marked = true;
    }
    return !csv->out.failed;
}
