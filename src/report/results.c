#include "results.h"

#include "problem_words.h"

#include <stdio.h>

/* Points. */
#define ROW_HEIGHT 21.0
#define GROUP_GAP 7.0

typedef struct {
    result_table *table;
    const account_body *body; /* or NULL */
    bool starts_group;
} table_writer;

static void start_group(table_writer *writer, const account_body *body)
{
    writer->body = body;
    writer->starts_group = true;
}

static result_row *add(table_writer *writer, const char *label, const char *unit, double before, double after)
{
    result_row *row = &writer->table->rows[writer->table->count++];
    *row = (result_row){.label = label, .unit = unit, .values = {before, after}};
    row->starts_group = writer->starts_group;
    writer->starts_group = false;
    if (writer->body != NULL) {
        snprintf(row->body, sizeof row->body, "%s", writer->body->name);
        row->colour = writer->body->colour;
    }
    return row;
}

static double direction(carom_vec2 vector)
{
    return vec2_length(vector) > 0 ? carom_degrees(vector) : NAN;
}

static void add_totals(table_writer *writer, const impact_account *account)
{
    const carom_vec2 before = account_momentum(account, BEFORE);
    const carom_vec2 after = account_momentum(account, AFTER);
    start_group(writer, NULL);
    if (account->in_line) {
        add(writer, _("Total momentum"), "kg·m/s", account_in_line_part(account, before),
            account_in_line_part(account, after));
    } else {
        add(writer, _("Total momentum x"), "kg·m/s", before.x, after.x);
        add(writer, _("Total momentum y"), "kg·m/s", before.y, after.y);
    }
    add(writer, _("Total kinetic energy"), "J", account_kinetic(account, BEFORE),
        account_kinetic(account, AFTER));
    start_group(writer, NULL);
}

static void add_body(table_writer *writer, const momentum_problem *problem, double mass, carom_vec2 before,
                     carom_vec2 after)
{
    if (problem->in_plane) {
        add(writer, _("velocity x"), "m/s", before.x, after.x)->label_with_body = _("Body %s velocity x");
        add(writer, _("velocity y"), "m/s", before.y, after.y)->label_with_body = _("Body %s velocity y");
    } else {
        add(writer, _("velocity"), "m/s", before.x, after.x)->label_with_body = _("Body %s velocity");
    }
    add(writer, _("speed"), "m/s", vec2_length(before), vec2_length(after))->label_with_body =
        _("Body %s speed");
    if (problem->in_plane) {
        add(writer, _("direction"), "°", direction(before), direction(after))->label_with_body =
            _("Body %s direction");
    } else if (!isnan(mass)) {
        add(writer, _("momentum"), "kg·m/s", mass * before.x, mass * after.x)->label_with_body =
            _("Body %s momentum");
    }
}

/* Unless it is unknown. */
static void add_single(table_writer *writer, const char *label, const char *unit, double value)
{
    if (isfinite(value)) {
        add(writer, label, unit, NAN, value);
    }
}

void results_of_problem(const momentum_problem *problem, const problem_values *values, const ui_theme *theme,
                        result_table *table)
{
    const body_motion motion = motion_of(problem, values);
    const carom_vec2 before = motion_momentum(&motion, motion.before);
    const carom_vec2 after = motion_momentum(&motion, motion.after);
    const double kinetic = motion_kinetic(&motion, motion.before);
    const double lost = values->of[VALUE_ENERGY_LOST];
    const double mass = motion.mass[0] + motion.mass[1] + motion.mass[2];
    table->count = 0;
    table_writer writer = {.table = table};
    for (size_t i = 0; i < problem_bodies(problem); i++) {
        const account_body body = {.name = {(char)('1' + i)}, .colour = body_colour(theme, i)};
        start_group(&writer, &body);
        add_body(&writer, problem, motion.mass[i], motion.before[i], motion.after[i]);
        start_group(&writer, NULL);
    }
    if (isnan(mass)) {
        return;
    }
    add(&writer, problem->in_plane ? _("Momentum x") : _("Momentum"), "kg·m/s", before.x, after.x);
    if (problem->in_plane) {
        add(&writer, _("Momentum y"), "kg·m/s", before.y, after.y);
    }
    add(&writer, _("Kinetic energy"), "J", kinetic, motion_kinetic(&motion, motion.after));
    start_group(&writer, NULL);
    add_single(&writer, lost < 0 ? _("Energy gained") : _("Energy lost"), "J", fabs(lost));
    add_single(&writer, lost < 0 ? _("Energy gained") : _("Energy lost"), "%", 100 * fabs(lost) / kinetic);
    add_single(&writer, _("Impulse"), "N·s", values->of[VALUE_IMPULSE]);
    if (problem_bodies(problem) > 1) {
        add_single(&writer, problem->in_plane ? _("Centre-of-mass velocity x") : _("Centre-of-mass velocity"),
                   "m/s", before.x / mass);
        add_single(&writer, _("Centre-of-mass velocity y"), "m/s", problem->in_plane ? before.y / mass : NAN);
    }
}

/* Of a free flight that meets or leaves the floor at this velocity. */
static double flight_height(const impact_account *account, impact_side side)
{
    const double rise = body_velocity(&account->bodies[0], side).y;
    return rise * rise / (2 * account->floor_gravity);
}

static void add_bat(table_writer *writer, const impact_account *account)
{
    const account_body *bat = &account->bodies[1];
    const bool in_axes = account_is_square(account) && !account->in_line;
    const carom_vec2 velocity = in_axes ? body_velocity(bat, BEFORE) : account_parts(account, 1, BEFORE);
    start_group(writer, bat);
    add(writer,
        account->in_line ? _("velocity")
        : in_axes        ? _("velocity x")
                         : _("along"),
        "m/s", velocity.x, velocity.x);
    if (!account->in_line) {
        add(writer, in_axes ? _("velocity y") : _("across"), "m/s", velocity.y, velocity.y);
    }
    add(writer, _("work done"), "J", NAN, account_bat_work(account));
}

void results_in_parts(const impact_account *account, result_table *table)
{
    table->count = 0;
    table_writer writer = {.table = table};
    for (size_t i = 0; i < 2 && !body_is_fixed(&account->bodies[i]); i++) {
        const account_body *body = &account->bodies[i];
        const bool in_axes = account_is_square(account) && !account->in_line;
        const carom_vec2 before = in_axes ? body_velocity(body, BEFORE) : account_parts(account, i, BEFORE);
        const carom_vec2 after = in_axes ? body_velocity(body, AFTER) : account_parts(account, i, AFTER);
        const double spin_noise = account_closing(account, BEFORE) / body->radius;
        const double spins[] = {without_noise(body->spin[BEFORE], spin_noise),
                                without_noise(body->spin[AFTER], spin_noise)};
        start_group(&writer, body);
        if (account->floor_gravity > 0 && *account->other_push == '\0') {
            add(&writer, _("drop v²/2g"), "m", flight_height(account, BEFORE), NAN);
            add(&writer, _("rebound height v²/2g"), "m", NAN, flight_height(account, AFTER));
        }
        if (account->in_line) {
            add(&writer, _("velocity"), "m/s", before.x, after.x);
            add(&writer, _("momentum"), "kg·m/s", body->mass * before.x, body->mass * after.x);
        } else {
            add(&writer, in_axes ? _("velocity x") : _("along"), "m/s", before.x, after.x);
            add(&writer, in_axes ? _("velocity y") : _("across"), "m/s", before.y, after.y);
            add(&writer, _("momentum |p|"), "kg·m/s", body->mass * vec2_length(before),
                body->mass * vec2_length(after));
        }
        add(&writer, _("kinetic energy"), "J", body_kinetic(body, BEFORE), body_kinetic(body, AFTER));
        if (spins[BEFORE] != 0 || spins[AFTER] != 0) {
            add(&writer, _("spin, anticlockwise"), "rad/s", spins[BEFORE], spins[AFTER]);
        }
    }
    if (account_has_bat(account)) {
        add_bat(&writer, account);
    }
    add_totals(&writer, account);
    add(&writer, _("Size of impulse"), "N·s", NAN, account->impulse);
    if (account->sideways_impulse != 0) {
        add(&writer, account->stuck ? _("Impulse across") : _("Impulse of friction"), "N·s", NAN,
            fabs(account->sideways_impulse));
    }
    add(&writer, account->burst ? _("Kinetic energy gained") : _("Heat"), "J", NAN,
        without_noise(account->burst ? -account->heat : account->heat,
                      account_kinetic(account, BEFORE) + fabs(account_bat_work(account))));
}

result_label results_label(const result_row *row)
{
    const char *words = *row->body == '\0'             ? row->label
                        : row->label_with_body != NULL ? FORMATTED(row->label_with_body, row->body)
                                                       : FORMATTED(_("%s: %s"), row->body, row->label);
    result_label label;
    text_copy(label.text, sizeof label.text,
              *row->unit != '\0' ? FORMATTED("%s (%s)", words, row->unit) : words);
    return label;
}

formatted_number results_figures(double value)
{
    if (isnan(value)) {
        return (formatted_number){""};
    }
    return value == 0 || format_has_power(value)
               ? format_written(value)
               : format_fixed(value, number_decimals(fabs(value) * 1.00005, 4));
}

static void draw_label(draw_list *list, const ui_theme *theme, draw_rect rect, const result_row *row)
{
    const text_style style = {13, theme->quiet_text, ALIGN_LEFT, false};
    const double middle = rect_centre(rect).y;
    if (*row->body != '\0') {
        const text_style bold = {13, theme->text, ALIGN_LEFT, true};
        const draw_rect name =
            rect_cut_left(&rect, fmin(draw_text_width(list, row->body, bold), rect.width / 3) + 18);
        if (row->starts_group) {
            draw_disc(list, vec2(name.x + 4, middle), 4, row->colour);
            paragraph_draw(list, (draw_rect){name.x + 12, middle - 9.1, name.width - 16, 19}, row->body,
                           bold);
        }
    }
    char text[64];
    snprintf(text, sizeof text, "%s (%s)", row->label, row->unit);
    paragraph_squeeze(list, rect, text, style);
}

double results_draw(ui_context *ui, draw_rect rect, const result_table *table)
{
    draw_list *list = ui->list;
    const ui_theme *theme = ui->theme;
    const char *const sides[] = {[BEFORE] = _("before"), [AFTER] = _("after")};
    const double top = rect.y;
    const double column = clamp(rect.width * 0.22, 54, 110);
    const text_style heading = {12, theme->quiet_text, ALIGN_RIGHT, false};
    draw_rect line = rect_cut_top(&rect, 16);
    paragraph_squeeze(list, rect_cut_right(&line, column), sides[AFTER], heading);
    paragraph_squeeze(list, rect_cut_right(&line, column), sides[BEFORE], heading);
    for (const result_row *row = table->rows; row < table->rows + table->count; row++) {
        if (row->starts_group) {
            const draw_rect gap = rect_cut_top(&rect, GROUP_GAP);
            draw_box(list, (draw_rect){gap.x, gap.y + 3, gap.width, 1}, 0, theme->rule);
        }
        line = rect_cut_top(&rect, ROW_HEIGHT);
        const char *id = FORMATTED("results.%d", (int)(row - table->rows) + 1);
        ui_describe(ui, (ui_widget){id, results_label(row).text, UI_ROW}, line);
        for (size_t side = 2; side-- > (isnan(row->values[BEFORE]) ? 1U : 0U);) {
            draw_rect cell = rect_cut_right(&line, column);
            rect_cut_left(&cell, 4);
            ui_show(ui, cell,
                    (ui_widget){FORMATTED("%s.%s", id, side == AFTER ? "after" : "before"), sides[side],
                                UI_CELL, results_figures(row->values[side]).text},
                    (text_style){14, theme->text, ALIGN_RIGHT, side == AFTER});
        }
        draw_label(list, theme, line, row);
    }
    return rect.y - top;
}
