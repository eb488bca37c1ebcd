/* The page that lists the languages, each in itself. */
#include "panel.h"

#include "buttons.h"
#include "storage.h"

void language_page(app_core *app, panel_flow *flow)
{
    panel_heading(app, flow, _("Language"));
    const size_t columns = flow_rest(flow).width >= 330 ? 3 : 2;
    draw_rect row = {0};
    for (size_t i = 0; LANGUAGES[i] != NULL; i++) {
        const language *each = LANGUAGES[i];
        row = i % columns == 0 ? flow_row(flow) : row;
        if (ui_button(&app->ui, rect_column(row, i % columns, columns, UI_GAP),
                      (button_def){FORMATTED("language.%s", each->code), each->name, .role = UI_RADIO,
                                   .on = each == language_now()})) {
            preferences_choose_language(app, each);
        }
    }
    flow_note(app, flow,
              _("Carom was written in English. A language model made the translations, and no native speaker "
                "has checked them."),
              13);
}
