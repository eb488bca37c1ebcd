/* Building a verdict, and writing it to the sheet. */
#include "roles.h"

#include <string.h>

void lab_verdict_note(lab_verdict *verdict, const char *note)
{
    for (size_t i = 0; i < verdict->note_count; i++) {
        if (strcmp(verdict->notes[i], note) == 0) {
            return;
        }
    }
    assert(verdict->note_count < MOST_VERDICT_NOTES);
    verdict->notes[verdict->note_count++] = note;
}

void lab_verdict_ask(lab_verdict *verdict, const char *why_unclear, const char *question)
{
    if (verdict->why_unclear == NULL) {
        verdict->why_unclear = why_unclear;
        verdict->question = question;
    }
}

void lab_verdict_suggest(lab_verdict *verdict, const lab_table *table, const char *label)
{
    if (verdict->likely_count < MOST_ANSWERS) {
        lab_interpretation *added = &verdict->likely[verdict->likely_count++];
        added->table = *table;
        text_copy(added->label.text, sizeof added->label.text, label);
    }
}

void lab_verdict_merge(lab_verdict *verdict, const lab_verdict *part)
{
    for (size_t c = part->table.first; c < part->table.end; c++) {
        if (part->table.roles[c] != CAROM_LAB_UNUSED) {
            verdict->table.roles[c] = part->table.roles[c];
        }
    }
    for (size_t i = 0; i < part->note_count; i++) {
        lab_verdict_note(verdict, part->notes[i]);
    }
    lab_verdict_ask(verdict, part->why_unclear, part->question);
    for (size_t i = 0; i < part->likely_count; i++) {
        lab_verdict_suggest(verdict, &part->likely[i].table, part->likely[i].label.text);
    }
}

void lab_verdict_write(const lab_verdict *verdict, carom_lab_sheet *sheet)
{
    for (size_t c = verdict->table.first; c < verdict->table.end; c++) {
        sheet->columns[c].role = verdict->table.roles[c];
    }
    for (size_t i = 0; i < verdict->note_count; i++) {
        lab_note(sheet, "%s", verdict->notes[i]);
    }
    lab_ask(sheet, verdict->why_unclear, verdict->question);
    for (size_t i = 0; i < verdict->likely_count; i++) {
        lab_add_answer(sheet, &verdict->likely[i].table, verdict->likely[i].label.text);
    }
}
