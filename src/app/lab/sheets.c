/* The choice among a workbook's sheets. */
#include "sections.h"

/* The open file that is this sheet of the chosen one's workbook, or LAB_NONE. */
static size_t find_sheet(const lab_state *lab, size_t sheet)
{
    for (size_t i = 0; i < lab->file_count; i++) {
        if (lab->files[i].input.source == lab->files[lab->file].input.source &&
            lab->files[i].sheet_index == sheet) {
            return i;
        }
    }
    return LAB_NONE;
}

/* The masses and the rate go with it, but what was said of one sheet's runs is not true of another's. */
static lab_input with_sheet(const lab_input *input, const char *sheet)
{
    return (lab_input){input->source,
                       input->name,
                       input->path,
                       text_shown(sheet),
                       {{input->options.mass[0], input->options.mass[1]}, .rate = input->options.rate},
                       .columns = input->columns,
                       .origin = input->origin};
}

static bool is_to_add(const lab_state *lab, const carom_lab_workbook *book, size_t sheet)
{
    const carom_lab_workbook_entry entry = carom_lab_workbook_entry_at(book, sheet);
    return entry.has_numbers && !entry.hidden && find_sheet(lab, sheet) == LAB_NONE;
}

static void add_sheets(lab_state *self, const carom_lab_workbook *book)
{
    bool has_room = true;
    for (size_t i = 0; i < carom_lab_workbook_sheet_count(book) && has_room; i++) {
        if (is_to_add(self, book, i)) {
            const lab_input input =
                with_sheet(&self->files[self->file].input, carom_lab_workbook_entry_at(book, i).name);
            has_room = lab_add_file(self, &input, &self->app->refusal);
        }
    }
    lab_commit(self, LAB_FILES);
}

static void choose_sheet(lab_state *self, size_t sheet, const char *name)
{
    const size_t open = find_sheet(self, sheet);
    if (open != LAB_NONE) {
        lab_choose_file(self, open);
    } else {
        self->files[self->file].input = with_sheet(&self->files[self->file].input, name);
        lab_commit(self, LAB_FILES);
    }
}

void lab_sheets_run(lab_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const carom_lab_workbook *book = lab_workbook_of(&self->files[self->file]);
    if (book == NULL) {
        return;
    }
    lab_title(app, flow, _("Which sheet?"));
    draw_rect row = {0};
    bool can_add = false;
    for (size_t i = 0, slot = 0; i < carom_lab_workbook_sheet_count(book); i++) {
        const carom_lab_workbook_entry entry = carom_lab_workbook_entry_at(book, i);
        if (!entry.has_numbers) {
            continue;
        }
        can_add = can_add || is_to_add(self, book, i);
        row = slot % 2 == 0 ? flow_row(flow) : row;
        const text_excerpt name = text_shown(entry.name);
        const char *state = find_sheet(self, i) != LAB_NONE ? _("in the list")
                            : entry.hidden                  ? _("hidden")
                                                            : _("not used");
        const button_def button = {FORMATTED("lab.sheet.%zu", i + 1), name.text, .detail = state,
                                   .on = i == self->files[self->file].sheet_index};
        const draw_rect rect = rect_column(row, slot++ % 2, 2, UI_GAP);
        if (lab_is_near(app, row) && lab_entry(app, rect, button, false)) {
            choose_sheet(self, i, entry.name);
        }
    }
    if (can_add &&
        ui_button(&app->ui, flow_row(flow), (button_def){"lab.all-sheets", _("Use all the sheets")})) {
        add_sheets(self, book);
        lab_end_tap(app);
    }
}
