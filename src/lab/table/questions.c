/* What to ask about a sheet whose meaning is not clear, and the likely answers. */
#include "sheet.h"

#include <stdlib.h>
#include <string.h>

void lab_ask(carom_lab_sheet *sheet, const char *why_unclear, const char *question)
{
    if (sheet->why_unclear == NULL && sheet->question == NULL) {
        sheet->why_unclear = why_unclear;
        sheet->question = question;
    }
}

/* As "t,x1,x2" where that names the first columns, and else as "t=2,x1=5,x2=8". It never holds a heading, so
 * no shell needs it quoted. */
static text_buffer list_roles(const lab_table *table, int minus)
{
    size_t end = table->end;
    while (end > table->first && table->roles[end - 1] == CAROM_LAB_UNUSED) {
        end--;
    }
    bool in_order = table->first == 0;
    for (size_t c = table->first; c < end; c++) {
        in_order = in_order && table->roles[c] != CAROM_LAB_UNUSED;
    }
    text_buffer list = {0};
    for (size_t c = table->first; c < end; c++) {
        if (table->roles[c] != CAROM_LAB_UNUSED) {
            text_add(&list, list.length > 0 ? "," : "");
            text_add(&list, carom_lab_role_name(table->roles[c]));
            text_add(&list, in_order ? "" : FORMATTED("=%zu", c + 1));
        }
    }
    for (unsigned i = 0; i < 4; i++) {
        if (minus > 0 && (minus >> i & 1) != 0) {
            text_add(&list, ",minus=");
            text_add(&list, carom_lab_role_name(CAROM_LAB_U1 + i));
        }
    }
    text_add(&list, minus == 0 ? ",minus=none" : "");
    return list;
}

void lab_add_signed_answer(carom_lab_sheet *sheet, const lab_table *table, int minus, const char *label)
{
    lab_sheet_answer answer = {.columns = list_roles(table, minus), .directed = minus >= 0};
    bool wanted = answer.columns.length > 0 && !answer.columns.failed && sheet->answer_count < MOST_ANSWERS;
    for (size_t i = 0; i < sheet->answer_count && wanted; i++) {
        wanted = strcmp(sheet->answers[i].columns.text, answer.columns.text) != 0;
    }
    if (!wanted) {
        free(answer.columns.text);
        return;
    }
    text_copy(answer.label.text, sizeof answer.label.text, label);
    sheet->answers[sheet->answer_count++] = answer;
}

void lab_add_answer(carom_lab_sheet *sheet, const lab_table *table, const char *label)
{
    lab_add_signed_answer(sheet, table, -1, label);
}

void lab_reset_answers(carom_lab_sheet *sheet)
{
    size_t kept = 0;
    for (size_t i = 0; i < sheet->answer_count; i++) {
        sheet->answers[i].works = false;
        if (sheet->answers[i].directed) {
            free(sheet->answers[i].columns.text);
        } else {
            sheet->answers[kept++] = sheet->answers[i];
        }
    }
    sheet->answer_count = kept;
}

bool carom_lab_sheet_answer(const carom_lab_sheet *sheet, size_t index, carom_lab_answer *found)
{
    for (const lab_sheet_answer *answer = sheet->answers; answer < sheet->answers + sheet->answer_count;
         answer++) {
        if (answer->works && index-- == 0) {
            *found = (carom_lab_answer){answer->label.text, answer->columns.text};
            return true;
        }
    }
    return false;
}

const char *carom_lab_sheet_question(const carom_lab_sheet *sheet)
{
    for (const lab_sheet_answer *answer = sheet->answers; answer < sheet->answers + sheet->answer_count;
         answer++) {
        if (answer->works) {
            return answer->directed          ? _("Which way did the bodies go?")
                   : sheet->question != NULL ? sheet->question
                                             : _("What do the numbers mean?");
        }
    }
    return NULL;
}
