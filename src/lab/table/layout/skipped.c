/* Listing the lines that were left out. */
#include "layout.h"

enum {
    MOST_STRETCHES = 40
};

void lab_note_skipped(const lab_skipped_lines *skipped, carom_lab_sheet *sheet)
{
    const size_t first = skipped->first;
    const char *text = skipped->text.text;
    if (skipped->unlisted > 0) {
        lab_note(sheet, _("%zu more lines, down to line %zu, are not data and were left out."),
                 skipped->unlisted, skipped->last);
    } else if (skipped->kind == SKIP_ACROSS) {
        lab_note(sheet, _("Cell %zu across (\"%s\") and those below it are no trial, and were left out."),
                 first, text);
    } else if (skipped->kind == SKIP_SUMMARY) {
        lab_note(sheet, _("Line %zu (\"%s\") sums up the rows above it, and was left out."), first, text);
    } else if (first < skipped->last) {
        lab_note(sheet, _("Lines %zu (\"%s\") to %zu are not data, and were left out."), first, text,
                 skipped->last);
    } else if (first > 0) {
        lab_note(sheet, _("Line %zu (\"%s\") is not data, and was left out."), first, text);
    }
}

void lab_skip_line(lab_parser *self, lab_skip_reason kind, size_t line, lab_span text)
{
    lab_skipped_lines *skipped = &self->skipped;
    kind = self->ahead.transposed ? SKIP_ACROSS : kind;
    const bool goes_on = skipped->first > 0 && kind == SKIP_REMARK && skipped->kind == SKIP_REMARK &&
                         line == skipped->last + 1;
    if (!goes_on && skipped->stretches <= MOST_STRETCHES) {
        lab_note_skipped(skipped, self->sheet);
        *skipped = (lab_skipped_lines){kind, line, line, lab_shown(text), skipped->stretches + 1, 0};
    }
    skipped->last = line;
    skipped->unlisted += skipped->stretches > MOST_STRETCHES;
}
