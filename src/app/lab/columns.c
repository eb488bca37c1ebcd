/* The chosen file's columns, and the means to say what each holds and in which unit. */
#include "sections.h"

#include "fail.h"

#include <string.h>

static lab_file *chosen_file(lab_state *self)
{
    return &self->files[self->file];
}

static bool has_runs(lab_state *self)
{
    return lab_main_file(self, self->file)->run_count > 0;
}

/* ---- Choosing ---- */

/* Other columns give other runs, so what was said of the old ones goes. */
static void commit_columns(lab_state *self, const lab_column_choices *columns)
{
    chosen_file(self)->input.columns = *columns;
    lab_main_file(self, self->file)->input.runs = (lab_run_choices){0};
    lab_commit(self, LAB_FILES);
}

void lab_choose_reading(lab_state *self, const char *list)
{
    lab_column_choices columns = {.headings = lab_hash_headings(chosen_file(self)->sheet)};
    if (strlen(list) >= sizeof columns.reading) {
        fail_write(&self->app->refusal,
                   _("There are too many columns. Copy those that you need, and paste them here."));
        return;
    }
    text_copy(columns.reading, sizeof columns.reading, list);
    commit_columns(self, &columns);
}

/* With no `unit`, the column keeps the one that was chosen before, if that suits the role. */
static void choose(lab_state *self, carom_lab_role role, const char *unit)
{
    const lab_file *file = chosen_file(self);
    const uint64_t headings = lab_hash_headings(file->sheet);
    lab_column_choices columns = file->input.columns.headings == headings
                                     ? file->input.columns
                                     : (lab_column_choices){.headings = headings};
    size_t slot = 0;
    while (slot < columns.count && columns.choices[slot].column != self->column) {
        slot++;
    }
    if (slot == LAB_MOST_CHOICES) {
        fail_write(&self->app->refusal, _("At most %d columns of a file can be changed."), LAB_MOST_CHOICES);
        return;
    }
    columns.count += slot == columns.count;
    columns.choices[slot].column = self->column;
    columns.choices[slot].role = role;
    if (unit != NULL) {
        text_copy(columns.choices[slot].unit, sizeof columns.choices[slot].unit, unit);
    }
    commit_columns(self, &columns);
}

/* ---- The list ---- */

static void run_column(lab_state *self, panel_flow *flow, size_t index, carom_lab_column column)
{
    app_core *app = self->app;
    const draw_rect row = flow_row(flow);
    const char *title = *column.heading != '\0' ? column.heading
                        : isnan(column.first)
                            ? FORMATTED(_("Column %zu: empty, …"), index + 1)
                            : FORMATTED(_("Column %zu: %s, …"), index + 1, format_short(column.first).text);
    const char *meaning = carom_lab_role_meaning(column.role);
    const char *holds = *column.unit != '\0' ? FORMATTED(_("%s, in %s"), meaning, column.unit) : meaning;
    const char *detail = column.role != CAROM_LAB_UNUSED && !column.used && has_runs(self)
                             ? FORMATTED(_("%s (left out)"), holds)
                         : column.unit_is_assumed ? FORMATTED(_("%s (assumed)"), holds)
                                                  : holds;
    if (lab_is_near(app, row) &&
        lab_entry(app, row, (button_def){FORMATTED("lab.column.%zu", index + 1), title, .detail = detail},
                  column.used && column.unit_is_assumed)) {
        self->assigning = true;
        self->column = index;
        self->scrolls[0] = (ui_scroll){0};
        app->ui.focus = "lab.done";
        ui_swallow(&app->ui);
    }
}

void lab_columns_run(lab_state *self, panel_flow *flow, const lab_file *file)
{
    app_core *app = self->app;
    const size_t count = carom_lab_sheet_column_count(file->sheet);
    const bool all = self->all_columns || !has_runs(self);
    size_t unused = 0;
    lab_title(app, flow, all ? _("Columns: tap one to change it") : _("Columns used: tap to change"));
    for (size_t c = 0; c < count; c++) {
        carom_lab_column column = carom_lab_sheet_column(file->sheet, c);
        column.used = file->joined_to != LAB_NONE ? column.role != CAROM_LAB_UNUSED : column.used;
        unused += !column.used;
        if (all || column.used) {
            run_column(self, flow, c, column);
        }
    }
    if (unused > 0 && has_runs(self) &&
        ui_checkbox(&app->ui, flow_row(flow), "lab.all-columns", _("Show every column"), NULL, all)) {
        self->all_columns = !all;
    }
    const lab_column_choices *chosen = &file->input.columns;
    if ((*chosen->reading != '\0' || chosen->count > 0) &&
        chosen->headings == lab_hash_headings(file->sheet) &&
        ui_button(&app->ui, flow_row(flow),
                  (button_def){"lab.reset-columns",
                               *chosen->reading != '\0' ? _("Change my answer") : _("Reset the columns")})) {
        commit_columns(self, &(lab_column_choices){0});
        lab_end_tap(app);
    }
}

/* ---- One column ---- */

/* They take the same room whatever the role, so that the roles below stay under the finger. */
static void run_units(lab_state *self, panel_flow *flow, carom_lab_column column)
{
    app_core *app = self->app;
    lab_title(app, flow, _("Its unit"));
    const draw_rect first = flow_row(flow);
    const draw_rect second = flow_row(flow);
    if (carom_lab_role_unit(column.role, 0) == NULL) {
        ui_paragraph(&app->ui, first,
                     column.role == CAROM_LAB_UNUSED ? _("First choose what it holds, below.")
                                                     : _("A count has none."),
                     style_quiet(&app->ui, 14));
    }
    for (size_t i = 0; carom_lab_role_unit(column.role, i) != NULL; i++) {
        const char *unit = carom_lab_role_unit(column.role, i);
        if (ui_button(&app->ui, rect_column(i < 4 ? first : second, i % 4, 4, UI_GAP),
                      (button_def){FORMATTED("lab.unit.%s", unit), unit, .role = UI_RADIO,
                                   .on = strcmp(unit, column.unit) == 0, .text_size = 13})) {
            choose(self, column.role, unit);
        }
    }
}

static void run_roles(lab_state *self, panel_flow *flow, carom_lab_column column)
{
    static const struct {
        const char *title;
        carom_lab_role roles[CAROM_LAB_ROLE_COUNT / 2 + 2]; /* up to the next that is unused */
    } groups[] = {
        {N_("It holds, against time"),
         {CAROM_LAB_UNUSED, CAROM_LAB_TIME, CAROM_LAB_X1, CAROM_LAB_X2, CAROM_LAB_VX1, CAROM_LAB_VX2,
          CAROM_LAB_Y1, CAROM_LAB_Y2, CAROM_LAB_VY1, CAROM_LAB_VY2, CAROM_LAB_FRAME, CAROM_LAB_TIME2}},
        {N_("Or, with a trial in each row"),
         {CAROM_LAB_M1, CAROM_LAB_M2, CAROM_LAB_U1, CAROM_LAB_U2, CAROM_LAB_V1, CAROM_LAB_V2, CAROM_LAB_U1Y,
          CAROM_LAB_U2Y, CAROM_LAB_V1Y, CAROM_LAB_V2Y, CAROM_LAB_V12, CAROM_LAB_V12Y}},
        {N_("Or, for a dropped ball"),
         {CAROM_LAB_DROP, CAROM_LAB_REBOUND, CAROM_LAB_BOUNCE, CAROM_LAB_INTERVAL, CAROM_LAB_PEAK}},
    };
    for (size_t g = 0; g < sizeof groups / sizeof *groups; g++) {
        draw_rect row = {0};
        lab_title(self->app, flow, _(groups[g].title));
        for (size_t i = 0; i == 0 || groups[g].roles[i] != CAROM_LAB_UNUSED; i++) {
            const carom_lab_role role = groups[g].roles[i];
            row = i % 2 == 0 ? flow_row(flow) : row;
            const button_def button = {FORMATTED("lab.role.%s", carom_lab_role_name(role)),
                                       carom_lab_role_meaning(role), .role = UI_RADIO,
                                       .on = role == column.role, .text_size = 13};
            if (ui_button(&self->app->ui, rect_column(row, i % 2, 2, UI_GAP), button)) {
                choose(self, role, NULL);
            }
        }
    }
}

void lab_assignment(lab_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const lab_file *file = chosen_file(self);
    const carom_lab_column column = carom_lab_sheet_column(file->sheet, self->column);

    draw_rect top = flow_row(flow);
    if (ui_button(&app->ui, rect_cut_right(&top, 90), (button_def){"lab.done", _("Done"), .primary = true}) ||
        ui_key(&app->ui) == KEY_ESCAPE) {
        self->assigning = false;
        self->scrolls[0] = (ui_scroll){0};
        ui_set_focus(&app->ui, FORMATTED("lab.column.%zu", self->column + 1));
        ui_swallow(&app->ui);
    }
    ui_heading(&app->ui, top, FORMATTED(_("Column %zu"), self->column + 1), 19);
    const char *first = isnan(column.first)
                            ? _("It has no numbers.")
                            : FORMATTED(_("Its first number is %s."), format_short(column.first).text);
    const char *words = *column.heading != '\0' ? FORMATTED("%s. %s", column.heading, first) : first;
    lab_paragraph(app, flow, words, app->ui.theme->quiet_text);
    run_units(self, flow, column);
    run_roles(self, flow, column);
}
