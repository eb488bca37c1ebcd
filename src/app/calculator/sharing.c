/* Saving the calculator's pictures, and copying its numbers. */
#include "sheet.h"

#include "diagrams.h"
#include "exchange.h"
#include "fail.h"
#include "results.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void calculator_save(app_core *app, const calculator_answer *answer, calculator_picture picture, bool as_svg)
{
    draw_list list = {.face = app->list.face};
    const draw_rect rect = diagram_begin(&list, as_svg);
    (picture == PICTURE_BODIES ? bodies_picture : momentum_picture)(&list, app->ui.theme, rect,
                                                                    &answer->account);
    char name[32];
    snprintf(name, sizeof name, "%s.%s", picture == PICTURE_BODIES ? "collision" : "momentum",
             as_svg ? "svg" : "png");
    files_offer_picture(app, name, &list);
    draw_list_free(&list);
}

/* Tabs between the cells, which is what a spreadsheet takes from the clipboard. */
static void add_row(text_buffer *out, const result_row *row, csv_dialect dialect)
{
    text_add(out, results_label(row).text);
    for (size_t side = 0; side < 2; side++) {
        char digits[32] = "";
        if (!isnan(row->values[side])) {
            snprintf(digits, sizeof digits, "%.10g", row->values[side] + 0.0);
        }
        char *point = strchr(digits, '.');
        if (point != NULL && dialect == CSV_SEMICOLONS) {
            *point = ',';
        }
        text_add(out, "\t");
        text_add(out, digits);
    }
    text_add(out, "\n");
}

void calculator_copy(app_core *app, const calculator_answer *answer)
{
    const impact_account *account = &answer->account;
    const csv_dialect dialect = app->storage.dialect;
    const result_row given[] = {
        {"1", .label_with_body = _("Body %s mass"), .unit = "kg", .values = {account->bodies[0].mass, NAN}},
        {"2", .label_with_body = _("Body %s mass"), .unit = "kg", .values = {account->bodies[1].mass, NAN}},
        {.label = _("Restitution e"), .unit = "", .values = {account->restitution, NAN}},
        {.label = _("Line of centres"), .unit = "°", .values = {carom_degrees(account->normal), NAN}},
    };
    result_table table;
    results_in_axes(account, &table);
    text_buffer out = {0};
    text_add(&out,
             account->stuck ? _("Sticking together\tbefore\tafter\n") : _("Collision\tbefore\tafter\n"));
    for (size_t i = 0; i < (account->stuck ? 2U : account->in_line ? 3U : 4U); i++) {
        add_row(&out, &given[i], dialect);
    }
    for (size_t i = 0; i < table.count; i++) {
        add_row(&out, &table.rows[i], dialect);
    }
    if (out.failed) {
        fail_write(&app->refusal, _("Not copied: there is not enough memory."));
    } else {
        files_copy_text(app, out.text);
    }
    free(out.text);
}
