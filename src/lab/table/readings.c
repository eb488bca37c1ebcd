/* The likely readings of a sheet whose meaning is not clear. */
#include "sheet.h"

#include <stdlib.h>
#include <string.h>

void lab_ask(carom_lab_sheet *sheet, const char *doubt, const char *question)
{
    if (sheet->why_unclear == NULL && sheet->question == NULL) {
        sheet->why_unclear = doubt;
        sheet->question = question;
    }
}

/* As "t,x1,x2" where that names the first columns, and else as "t=2,x1=5,x2=8". It never holds a heading, so
 * no shell needs it quoted. */
static text_buffer list_roles(const lab_table *table, int minus)
{
    const lab_column *columns = table->sheet->columns;
    size_t end = table->end;
    while (end > table->first && columns[end - 1].role == CAROM_LAB_UNUSED) {
        end--;
    }
    bool in_order = table->first == 0;
    for (size_t c = table->first; c < end; c++) {
        in_order = in_order && columns[c].role != CAROM_LAB_UNUSED;
    }
    text_buffer list = {0};
    for (size_t c = table->first; c < end; c++) {

        if (columns[c].role != CAROM_LAB_UNUSED) {
            text_add(&list, list.length > 0 ? "," : "");
            text_add(&list, carom_lab_role_name(columns[c].role));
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

void lab_offer_signs(const lab_table *table, int minus, const char *label)
{
    carom_lab_sheet *sheet = table->sheet;
    lab_offer offer = {.columns = list_roles(table, minus), .directed = minus >= 0};
    bool wanted = offer.columns.length > 0 && !offer.columns.failed && sheet->offer_count < MOST_OFFERS;
    for (size_t i = 0; i < sheet->offer_count && wanted; i++) {
        wanted = strcmp(sheet->offers[i].columns.text, offer.columns.text) != 0;
    }
    if (!wanted) {
        free(offer.columns.text);
        return;
    }
    text_copy(offer.label.text, sizeof offer.label.text, label);
    sheet->offers[sheet->offer_count++] = offer;
}

void lab_offer_reading(const lab_table *table, const char *label)
{
    lab_offer_signs(table, -1, label);
}

void lab_reset_offers(carom_lab_sheet *sheet)
{
    size_t kept = 0;
    for (size_t i = 0; i < sheet->offer_count; i++) {
        sheet->offers[i].works = false;
        if (sheet->offers[i].directed) {
            free(sheet->offers[i].columns.text);
        } else {
            sheet->offers[kept++] = sheet->offers[i];
        }
    }
    sheet->offer_count = kept;
}

bool carom_lab_sheet_reading(const carom_lab_sheet *sheet, size_t index, carom_lab_reading *reading)
{
    for (const lab_offer *offer = sheet->offers; offer < sheet->offers + sheet->offer_count; offer++) {
        if (offer->works && index-- == 0) {
            *reading = (carom_lab_reading){offer->label.text, offer->columns.text};
            return true;
        }
    }
    return false;
}

const char *carom_lab_sheet_question(const carom_lab_sheet *sheet)
{
    for (const lab_offer *offer = sheet->offers; offer < sheet->offers + sheet->offer_count; offer++) {
        if (offer->works) {
            return offer->directed           ? _("Which way did the bodies go?")
                   : sheet->question != NULL ? sheet->question
                                             : _("What do the numbers mean?");
        }
    }
    return NULL;
}
