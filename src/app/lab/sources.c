/* The open files: what each gave, the columns and units that were used, and the means to assign them. */
#include "desk.h"

#include "fail.h"
#include "files/files.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define CAPTION 20.0 /* points */

enum {
    MASS_1,
    MASS_2,
    RATE,
    WINDOW_TIMES /* and the three after it */
};

static lab_file *file_in_hand(app_state *app)
{
    return &app->lab.files[app->lab.file];
}

/* A row with a name and a quieter line below it, each cut short if it must be. */
static bool run_entry(app_state *app, draw_rect rect, const char *name, const char *title, const char *detail,
                      button_def look, bool warns)
{
    const ui_theme *theme = app->ui.theme;
    look.name = name;
    look.label = "";
    const bool chosen = ui_button(&app->ui, rect, look);
    draw_rect words = rect_inset(rect, 10, 3);
    paragraph_draw(&app->list, rect_cut_top(&words, 20), title,
                   (text_style){14, theme->text, ALIGN_LEFT, true});
    paragraph_draw(&app->list, words, detail,
                   (text_style){12.5,
                                look.on ? theme->text
                                : warns ? theme->warning
                                        : theme->quiet_text,
                                ALIGN_LEFT, false});
    return chosen;
}

/* ---- What the file does not say ---- */

static double *setting_of(app_state *app, size_t which)
{
    carom_lab_options *options = &file_in_hand(app)->options;
    double *const settings[] = {&app->lab.mass[0],     &app->lab.mass[1],   &options->rate,
                                &options->before.from, &options->before.to, &options->after.from,
                                &options->after.to};
    return settings[which];
}

static bool accept_setting(app_state *app, size_t which, double value, carom_error *fault)
{
    if (app->lab.busy > 0) {
        return fail(fault, "The data is still being worked through. Try again in a moment.");
    }
    if (which < WINDOW_TIMES && value <= 0) {
        return fail(fault, "It must be more than 0.");
    }
    *setting_of(app, which) = isnan(value) ? 0 : value;
    desk_rework(app);
    return true;
}

static void draw_caption(app_state *app, draw_rect rect, const char *text)
{
    paragraph_squeeze(&app->list, rect, text, (text_style){13, app->ui.theme->quiet_text, ALIGN_LEFT, false});
}

/* A typed mass wins over the file's own, which the pad leaves out so that it stays the file's. */
static void run_mass(app_state *app, draw_rect rect, size_t body)
{
    static const char *const names[] = {"Mass 1", "Mass 2"};
    static const char *const captions[] = {"mass 1, kg", "mass 2, kg"};
    const double typed = app->lab.mass[body];
    const plot_range own = file_in_hand(app)->own_mass[body];
    const number_request request = {
        .title = names[body],
        .hint = "For momentum and energy, in every file. Leave it empty to use the file's own.",
        .kind = QUANTITY_MASS,
        .may_be_empty = true,
        .value = typed > 0 ? typed : NAN,
        .which = MASS_1 + body,
        .accept = accept_setting};
    draw_caption(app, rect_cut_top(&rect, CAPTION), captions[body]);
    const draw_rect field = rect_cut_top(&rect, UI_TOUCH);
    if (typed > 0 || isnan(own.low)) {
        draw_caption(app, rect, typed > 0 ? "typed, for all files" : "not in the file");
        desk_number(app, field, names[body], request);
    } else {
        draw_caption(app, rect, "from the file");
        char shown[2 * sizeof(figures) + 8];
        snprintf(shown, sizeof shown, "%s%s%s", figures_short(own.low).text, own.high > own.low ? " to " : "",
                 own.high > own.low ? figures_short(own.high).text : "");
        number_field(app, field, names[body], shown, request);
    }
}

static void run_masses(app_state *app, panel_flow *flow, size_t count)
{
    const draw_rect room = flow_take(flow, CAPTION + UI_TOUCH + CAPTION);
    for (size_t body = 0; body < count && app->lab.busy == 0; body++) {
        run_mass(app, rect_column(room, body, 2, DESK_GAP), body);
    }
}

/* From RATE on. */
static void run_settings(app_state *app, panel_flow *flow, size_t first, size_t count)
{
    static const struct {
        const char *name;
        const char *caption;
    } fields[] = {[RATE] = {"Rate", "rows each second"},
                  {"Before, from", "before: from, s"},
                  {"Before, to", "to, s"},
                  {"After, from", "after: from, s"},
                  {"After, to", "to, s"}};
    const draw_rect captions = flow_take(flow, CAPTION);
    const draw_rect row = flow_row(flow);
    for (size_t i = first; i < first + count && app->lab.busy == 0; i++) {
        const double value = *setting_of(app, i);
        draw_caption(app, rect_column(captions, i - first, 2, DESK_GAP), fields[i].caption);
        desk_number(app, rect_column(row, i - first, 2, DESK_GAP), fields[i].name,
                    (number_request){.title = fields[i].name,
                                     .kind = i == RATE ? QUANTITY_RATE : QUANTITY_TIME,
                                     .negative = i >= WINDOW_TIMES,
                                     .value = value != 0 || i == WINDOW_TIMES ? value : NAN,
                                     .which = i,
                                     .accept = accept_setting});
    }
}

/* The message without the file's name, which stands above it, and as a sentence. */
static void draw_fault(app_state *app, panel_flow *flow, const lab_file *file)
{
    static const char *const advice[] = {
        [CAROM_LAB_NEEDS_OTHER_DATA] = "",
        [CAROM_LAB_NEEDS_COLUMNS] = " Tap a column below to say what it holds.",
        [CAROM_LAB_NEEDS_RATE] = " Type the rate, or tap the column that holds the time.",
        [CAROM_LAB_NEEDS_WINDOWS] = " Check the columns, or type the times to fit on each side of it."};
    const char *message = file->fault.message;
    const size_t named = strlen(file->name.text);
    message += strncmp(message, file->name.text, named) == 0 && message[named] == ':' ? named + 2 : 0;
    char text[sizeof file->fault.message + 80];
    snprintf(text, sizeof text, "%s%s%s", message,
             *message != '\0' && message[strlen(message) - 1] == '.' ? "" : ".",
             file->sheet != NULL ? advice[carom_lab_sheet_need(file->sheet)] : "");
    text[0] = (char)toupper((unsigned char)text[0]);
    desk_text(app, flow, text, app->ui.theme->warning);
}

/* ---- Columns ---- */

static void name_column(char *name, size_t column)
{
    snprintf(name, UI_NAME, "Column %zu", column + 1);
}

static void run_column(app_state *app, panel_flow *flow, size_t index, carom_lab_column column)
{
    const draw_rect row = flow_row(flow);
    char name[UI_NAME];
    char title[200];
    char detail[96];
    name_column(name, index);
    if (*column.heading != '\0') {
        snprintf(title, sizeof title, "%s", column.heading);
    } else {
        snprintf(title, sizeof title, "%s: %s, …", name,
                 isnan(column.first) ? "empty" : figures_short(column.first).text);
    }
    snprintf(detail, sizeof detail, "%s%s%s%s", carom_lab_role_meaning(column.role),
             *column.unit != '\0' ? ", in " : "", column.unit,
             column.role != CAROM_LAB_UNUSED && !column.used && file_in_hand(app)->run_count > 0
                 ? " (not needed)"
             : column.unit_is_assumed ? " (assumed)"
                                      : "");
    if (desk_is_near(app, row) &&
        run_entry(app, row, name, title, detail, (button_def){0}, column.used && column.unit_is_assumed)) {
        app->lab.assigning = true;
        app->lab.column = index;
        app->lab.scrolls[0] = (ui_scroll){0};
        app->ui.focus = "Done";
        ui_swallow(&app->ui);
    }
}

static void run_columns(app_state *app, panel_flow *flow, const lab_file *file)
{
    lab_state *lab = &app->lab;
    const size_t count = carom_lab_sheet_column_count(file->sheet);
    const bool all = lab->all_columns || file->run_count == 0;
    size_t unused = 0;
    desk_title(app, flow, all ? "Columns: tap one to change it" : "Columns used: tap to change");
    for (size_t c = 0; c < count; c++) {
        const carom_lab_column column = carom_lab_sheet_column(file->sheet, c);
        unused += !column.used;
        if (all || column.used) {
            run_column(app, flow, c, column);
        }
    }
    if (unused > 0 && file->run_count > 0 &&
        ui_toggle(&app->ui, flow_row(flow), "Show every column", NULL, all)) {
        lab->all_columns = !all;
    }
    flow_take(flow, UI_GAP);
    for (size_t i = 0; carom_lab_sheet_note(file->sheet, i) != NULL; i++) {
        desk_text(app, flow, carom_lab_sheet_note(file->sheet, i), app->ui.theme->quiet_text);
    }
}

/* They take the same room whatever the role, so that the roles below stay under the finger. */
static bool run_units(app_state *app, panel_flow *flow, carom_lab_sheet *sheet, carom_lab_column column)
{
    desk_title(app, flow, "Its unit");
    const draw_rect first = flow_row(flow);
    const draw_rect second = flow_row(flow);
    if (carom_lab_role_unit(column.role, 0) == NULL) {
        paragraph_draw(&app->list, first,
                       column.role == CAROM_LAB_UNUSED ? "First choose what it holds, below."
                                                       : "A count has none.",
                       (text_style){14, app->ui.theme->quiet_text, ALIGN_LEFT, false});
    }
    bool changed = false;
    for (size_t i = 0; carom_lab_role_unit(column.role, i) != NULL; i++) {
        const char *unit = carom_lab_role_unit(column.role, i);
        if (ui_button(&app->ui, rect_column(i < 4 ? first : second, i % 4, 4, UI_GAP),
                      (button_def){unit, .on = strcmp(unit, column.unit) == 0, .text_size = 13})) {
            changed = carom_lab_sheet_set_unit(sheet, app->lab.column, unit, &app->refusal);
        }
    }
    return changed;
}

static bool run_roles(app_state *app, panel_flow *flow, carom_lab_sheet *sheet, carom_lab_column column)
{
    static const struct {
        const char *title;
        carom_lab_role roles[CAROM_LAB_ROLE_COUNT / 2 + 2]; /* up to the next that is unused */
    } groups[] = {
        {"It holds, against time",
         {CAROM_LAB_UNUSED, CAROM_LAB_TIME, CAROM_LAB_X1, CAROM_LAB_X2, CAROM_LAB_VX1, CAROM_LAB_VX2,
          CAROM_LAB_Y1, CAROM_LAB_Y2, CAROM_LAB_VY1, CAROM_LAB_VY2, CAROM_LAB_FRAME, CAROM_LAB_TIME2}},
        {"Or, with a trial in each row",
         {CAROM_LAB_M1, CAROM_LAB_M2, CAROM_LAB_U1, CAROM_LAB_U2, CAROM_LAB_V1, CAROM_LAB_V2, CAROM_LAB_U1Y,
          CAROM_LAB_U2Y, CAROM_LAB_V1Y, CAROM_LAB_V2Y, CAROM_LAB_V12, CAROM_LAB_V12Y}},
        {"Or, for a dropped ball",
         {CAROM_LAB_DROP, CAROM_LAB_REBOUND, CAROM_LAB_BOUNCE, CAROM_LAB_INTERVAL, CAROM_LAB_PEAK}},
    };
    bool changed = false;
    for (size_t g = 0; g < sizeof groups / sizeof *groups; g++) {
        draw_rect row = {0};
        desk_title(app, flow, groups[g].title);
        for (size_t i = 0; i == 0 || groups[g].roles[i] != CAROM_LAB_UNUSED; i++) {
            const carom_lab_role role = groups[g].roles[i];
            row = i % 2 == 0 ? flow_row(flow) : row;
            if (ui_button(
                    &app->ui, rect_column(row, i % 2, 2, UI_GAP),
                    (button_def){carom_lab_role_meaning(role), .on = role == column.role, .text_size = 13})) {
                carom_lab_sheet_set_role(sheet, app->lab.column, role);
                changed = true;
            }
        }
    }
    return changed;
}

static void run_assignment(app_state *app, panel_flow *flow)
{
    lab_file *file = file_in_hand(app);
    const carom_lab_column column = carom_lab_sheet_column(file->sheet, app->lab.column);
    char name[UI_NAME];
    char words[240];
    name_column(name, app->lab.column);
    draw_rect top = flow_row(flow);
    if (ui_button(&app->ui, rect_cut_right(&top, 90), (button_def){"Done", .primary = true}) ||
        ui_key(&app->ui) == KEY_ESCAPE) {
        app->lab.assigning = false;
        app->lab.scrolls[0] = (ui_scroll){0};
        ui_set_focus(&app->ui, name);
        ui_swallow(&app->ui);
    }
    paragraph_squeeze(&app->list, top, name, (text_style){19, app->ui.theme->text, ALIGN_LEFT, true});
    snprintf(words, sizeof words, "%s%s%s%s.", column.heading, *column.heading != '\0' ? ". " : "",
             isnan(column.first) ? "It has no numbers" : "Its first number is ",
             isnan(column.first) ? "" : figures_short(column.first).text);
    desk_text(app, flow, words, app->ui.theme->quiet_text);
    const bool new_unit = run_units(app, flow, file->sheet, column);
    if (run_roles(app, flow, file->sheet, column) || new_unit) {
        file->moved_count = 0;
        desk_rework(app);
    }
}

/* ---- The list of files ---- */

static void run_file(app_state *app, panel_flow *flow, size_t index)
{
    lab_state *lab = &app->lab;
    const lab_file *file = &lab->files[index];
    draw_rect row = flow_row(flow);
    if (!desk_is_near(app, row)) {
        return;
    }
    const draw_rect erase = rect_cut_right(&row, UI_TOUCH);
    rect_cut_right(&row, UI_GAP);
    char name[UI_NAME];
    char detail[96] = "gives no e";
    if (file->run_count == 1) {
        const carom_lab_run run = carom_lab_run_at(desk_bench(app)->lab, file->first_run);
        snprintf(detail, sizeof detail, "e = %.60s", carom_lab_write(run.restitution, run.uncertainty).text);
    } else if (file->run_count > 1) {
        snprintf(detail, sizeof detail, "%zu runs", file->run_count);
    }
    snprintf(name, sizeof name, "File %zu", index + 1);
    if (run_entry(app, row, name, file->name.text, detail, (button_def){.on = index == lab->file},
                  file->run_count == 0)) {
        lab->file = index;
        desk_bench(app)->chosen = file->run_count > 0 ? file->first_run : desk_bench(app)->chosen;
    }
    snprintf(name, sizeof name, "Remove file %zu", index + 1);
    if (ui_button(&app->ui, erase, (button_def){name, .icon = ICON_ERASE})) {
        app->page = page_behind_pad(app);
        app->ui.focus = "Open files";
        desk_remove_file(app, index);
    }
}

/* Any step may start a job, which then owns the files. */
void desk_files(app_state *app, panel_flow *flow)
{
    const lab_state *lab = &app->lab;
    if (lab->assigning) {
        run_assignment(app, flow);
        return;
    }
    if (ui_button(&app->ui, flow_row(flow), (button_def){"Open files", .primary = lab->file_count == 0})) {
        files_ask(app, HOST_DATA);
    }
    for (size_t i = 0; lab->busy == 0 && i < lab->file_count; i++) {
        run_file(app, flow, i);
    }
    if (lab->busy > 0) {
        return;
    }
    if (lab->file_count == 0) {
        if (ui_button(&app->ui, flow_row(flow), (button_def){.name = "Try an example"})) {
            desk_open_example(app);
        }
        flow_take(flow, DESK_GAP);
        desk_text(app, flow, "No file? Type your readings under Trials or Heights.",
                  app->ui.theme->quiet_text);
        return;
    }
    const lab_file *file = file_in_hand(app);
    const carom_lab_need need = file->sheet != NULL && file->run_count == 0
                                    ? carom_lab_sheet_need(file->sheet)
                                    : CAROM_LAB_NEEDS_OTHER_DATA;
    flow_take(flow, UI_GAP);
    if (file->run_count == 0) {
        draw_fault(app, flow, file);
    } else {
        const carom_lab_kind kind = carom_lab_run_at(desk_bench(app)->lab, file->first_run).kind;
        const bool two = kind == CAROM_LAB_TRIAL || kind == CAROM_LAB_CARTS || kind == CAROM_LAB_PUCKS;
        run_masses(app, flow, two ? 2 : 1);
    }
    if (lab->busy == 0 && (need == CAROM_LAB_NEEDS_RATE || file->options.rate > 0)) {
        run_settings(app, flow, RATE, 1);
    }
    if (lab->busy == 0 &&
        (need == CAROM_LAB_NEEDS_WINDOWS || file->options.before.from != 0 || file->options.before.to != 0 ||
         file->options.after.from != 0 || file->options.after.to != 0)) {
        run_settings(app, flow, WINDOW_TIMES, 2);
        run_settings(app, flow, WINDOW_TIMES + 2, 2);
    }
    if (lab->busy == 0 && file->sheet != NULL) {
        run_columns(app, flow, file);
    }
}
