/* A sheet's columns: their roles, units and numbers. */
#include "sheet.h"

#include "formatted.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    const char *meaning;
    quantity kind;
} ROLES[CAROM_LAB_ROLE_COUNT] = {
    [CAROM_LAB_UNUSED] = {"-", N_("not used"), QUANTITY_PLAIN},
    [CAROM_LAB_TIME] = {"t", N_("time"), QUANTITY_TIME},
    [CAROM_LAB_TIME2] = {"t2", N_("time of body 2"), QUANTITY_TIME},
    [CAROM_LAB_FRAME] = {"frame", N_("frame number"), QUANTITY_PLAIN},
    [CAROM_LAB_X1] = {"x1", N_("position of body 1"), QUANTITY_LENGTH},
    [CAROM_LAB_Y1] = {"y1", N_("y position of body 1"), QUANTITY_LENGTH},
    [CAROM_LAB_Z1] = {"z1", N_("z position of body 1"), QUANTITY_LENGTH},
    [CAROM_LAB_X2] = {"x2", N_("position of body 2"), QUANTITY_LENGTH},
    [CAROM_LAB_Y2] = {"y2", N_("y position of body 2"), QUANTITY_LENGTH},
    [CAROM_LAB_Z2] = {"z2", N_("z position of body 2"), QUANTITY_LENGTH},
    [CAROM_LAB_VX1] = {"vx1", N_("velocity of body 1"), QUANTITY_SPEED},
    [CAROM_LAB_VY1] = {"vy1", N_("y velocity of body 1"), QUANTITY_SPEED},
    [CAROM_LAB_VZ1] = {"vz1", N_("z velocity of body 1"), QUANTITY_SPEED},
    [CAROM_LAB_VX2] = {"vx2", N_("velocity of body 2"), QUANTITY_SPEED},
    [CAROM_LAB_VY2] = {"vy2", N_("y velocity of body 2"), QUANTITY_SPEED},
    [CAROM_LAB_VZ2] = {"vz2", N_("z velocity of body 2"), QUANTITY_SPEED},
    [CAROM_LAB_M1] = {"m1", N_("mass of body 1"), QUANTITY_MASS},
    [CAROM_LAB_M2] = {"m2", N_("mass of body 2"), QUANTITY_MASS},
    [CAROM_LAB_U1] = {"u1", N_("velocity 1 before"), QUANTITY_SPEED},
    [CAROM_LAB_U2] = {"u2", N_("velocity 2 before"), QUANTITY_SPEED},
    [CAROM_LAB_V1] = {"v1", N_("velocity 1 after"), QUANTITY_SPEED},
    [CAROM_LAB_V2] = {"v2", N_("velocity 2 after"), QUANTITY_SPEED},
    [CAROM_LAB_U1Y] = {"u1y", N_("y velocity 1 before"), QUANTITY_SPEED},
    [CAROM_LAB_U2Y] = {"u2y", N_("y velocity 2 before"), QUANTITY_SPEED},
    [CAROM_LAB_V1Y] = {"v1y", N_("y velocity 1 after"), QUANTITY_SPEED},
    [CAROM_LAB_V2Y] = {"v2y", N_("y velocity 2 after"), QUANTITY_SPEED},
    [CAROM_LAB_V12] = {"v12", N_("velocity of both after"), QUANTITY_SPEED},
    [CAROM_LAB_V12Y] = {"v12y", N_("y velocity of both after"), QUANTITY_SPEED},
    [CAROM_LAB_DROP] = {"drop", N_("drop height"), QUANTITY_LENGTH},
    [CAROM_LAB_REBOUND] = {"rebound", N_("rebound height"), QUANTITY_LENGTH},
    [CAROM_LAB_PEAK] = {"peak", N_("height of each flight"), QUANTITY_LENGTH},
    [CAROM_LAB_BOUNCE] = {"bounce", N_("time of each bounce"), QUANTITY_TIME},
    [CAROM_LAB_INTERVAL] = {"interval", N_("time between bounces"), QUANTITY_TIME},
};

const char *carom_lab_role_name(carom_lab_role role)
{
    return ROLES[role].name;
}

const char *carom_lab_role_meaning(carom_lab_role role)
{
    return _(ROLES[role].meaning);
}

const char *carom_lab_role_unit(carom_lab_role role, size_t index)
{
    const unit_def *unit = unit_for_files(ROLES[role].kind, index);
    return unit != NULL ? unit->symbol : NULL;
}

quantity lab_role_quantity(carom_lab_role role)
{
    return ROLES[role].kind;
}

uint64_t lab_roles_in(const carom_lab_sheet *sheet, size_t first, size_t end)
{
    uint64_t roles = 0;
    for (size_t c = first; c < end; c++) {
        roles |= ROLE_BIT(sheet->columns[c].role);
    }
    return roles & ~ROLE_BIT(CAROM_LAB_UNUSED);
}

uint64_t lab_roles_of(const lab_table *table)
{
    uint64_t roles = 0;
    for (size_t c = table->first; c < table->end; c++) {
        roles |= ROLE_BIT(table->roles[c]);
    }
    return roles & ~ROLE_BIT(CAROM_LAB_UNUSED);
}

bool lab_has_role(const lab_table *table, carom_lab_role role)
{
    return (lab_roles_of(table) & ROLE_BIT(role)) != 0;
}

static bool has_both(uint64_t roles, carom_lab_role one, carom_lab_role other)
{
    return (roles & ROLE_BIT(one)) != 0 && (roles & ROLE_BIT(other)) != 0;
}

bool lab_roles_suffice(uint64_t roles)
{
    return (roles & (TRACK_ROLES | FLIGHT_ROLES | ROLE_BIT(CAROM_LAB_PEAK))) != 0 ||
           has_both(roles, CAROM_LAB_DROP, CAROM_LAB_REBOUND) ||
           has_both(roles, CAROM_LAB_U1, CAROM_LAB_V12) ||
           (has_both(roles, CAROM_LAB_U1, CAROM_LAB_V1) && has_both(roles, CAROM_LAB_U1, CAROM_LAB_V2));
}

size_t lab_find_column(const lab_table *table, carom_lab_role role, size_t nth)
{
    for (size_t c = table->first; c < table->end; c++) {
        if (table->roles[c] == role && nth-- == 0) {
            return c;
        }
    }
    return NO_COLUMN;
}

lab_column_list lab_columns_in_role(const lab_table *table, carom_lab_role role)
{
    const lab_column *columns = table->sheet->columns;
    lab_column_list in_file = {0};
    lab_column_list sorted = {0};
    bool repeats = false;
    for (size_t c = table->first; c < table->end; c++) {
        const int ordinal = columns[c].heading.ordinal;
        if (table->roles[c] == role) {
            size_t place = sorted.count++;
            for (; place > 0 && columns[sorted.items[place - 1]].heading.ordinal > ordinal; place--) {
                sorted.items[place] = sorted.items[place - 1];
            }
            repeats = repeats || (place > 0 && ordinal > 0 &&
                                  columns[sorted.items[place - 1]].heading.ordinal == ordinal);
            sorted.items[place] = in_file.items[in_file.count++] = (uint16_t)c;
        }
    }
    return repeats ? in_file : sorted;
}

lab_table lab_with_roles(const lab_table *table, const lab_column_list *list, const carom_lab_role *roles)
{
    lab_table copy = *table;
    for (size_t i = 0; i < list->count; i++) {
        copy.roles[list->items[i]] = (uint8_t)roles[i];
    }
    return copy;
}

/* ---- Units ---- */

static bool has_unit_of(const lab_column *column, quantity kind)
{
    return column->unit != NULL && column->unit->kind == kind;
}

static bool has_other_unit(const lab_column *column)
{
    return column->unit == NULL && *column->heading.other_unit != '\0';
}

/* A column without a unit is likeliest to share that of the nearest of its like, and first of one in its own
 * block. Until the roles are given, any column that might get one counts. */
static const unit_def *shared_unit(const carom_lab_sheet *sheet, size_t column, quantity kind)
{
    const lab_column *own = &sheet->columns[column];
    const unit_def *unit = NULL;
    size_t nearest = SIZE_MAX;
    for (size_t c = 0; c < sheet->column_count && nearest > 0; c++) {
        const lab_column *like = &sheet->columns[c];
        const bool lends = own->role != CAROM_LAB_UNUSED ? ROLES[like->role].kind == kind
                                                         : c == column || like->heading.topic != TOPIC_OTHER;
        const size_t distance =
            (c > column ? c - column : column - c) + (like->block != own->block ? CAROM_LAB_MAX_COLUMNS : 0);
        if (lends && has_unit_of(like, kind) && distance < nearest) {
            unit = like->unit;
            nearest = distance;
        }
    }
    return unit;
}

static const unit_def *unit_as(const carom_lab_sheet *sheet, size_t column, quantity kind)
{
    const lab_column *own = &sheet->columns[column];
    if (has_unit_of(own, kind) || has_other_unit(own)) {
        return own->unit;
    }
    const unit_def *shared = shared_unit(sheet, column, kind);
    return shared != NULL                                          ? shared
           : sheet->length_unit != NULL && kind == QUANTITY_LENGTH ? sheet->length_unit
                                                                   : unit_for_files(kind, 0);
}

const unit_def *lab_column_unit(const carom_lab_sheet *sheet, size_t column)
{
    return unit_as(sheet, column, ROLES[sheet->columns[column].role].kind);
}

bool lab_lacks_scale(const carom_lab_sheet *sheet, size_t column)
{
    const unit_def *unit = lab_column_unit(sheet, column);
    return unit != NULL ? strncmp(unit->symbol, "px", 2) == 0
                        : lab_role_quantity(sheet->columns[column].role) != QUANTITY_PLAIN;
}

/* ---- Numbers ---- */

carom_lab_text lab_column_name(const carom_lab_sheet *sheet, size_t column)
{
    carom_lab_text name;
    const char *title = sheet->columns[column].title.text;
    text_format(name.text, sizeof name.text, *title != '\0' ? _("column %zu, \"%s\"") : _("column %zu"),
                column + 1, title);
    return name;
}

lab_numbers lab_numbers_of(const carom_lab_sheet *sheet, size_t column, quantity kind)
{
    if (column == NO_COLUMN) {
        return (lab_numbers){NULL, 0, 1, NO_COLUMN};
    }
    const unit_def *unit = unit_as(sheet, column, kind);
    return (lab_numbers){sheet->columns[column].values, lab_block_of(sheet, column)->rows, unit_size(unit),
                         column};
}

bool lab_check_column(const carom_lab_sheet *sheet, size_t column, carom_error *error)
{
    const lab_column *own = &sheet->columns[column];
    const unit_def *unit = lab_column_unit(sheet, column);
    const unit_def *shared = has_other_unit(own) ? shared_unit(sheet, column, ROLES[own->role].kind) : NULL;
    if (shared != NULL) {
        return fail(error,
                    _("%s: \"%s\" is not a unit that is known, so it cannot be compared with %s; say which "
                      "unit the column is in"),
                    lab_column_name(sheet, column).text, own->heading.other_unit, shared->symbol);
    }
    if (own->unit_line != 0 && own->unit != unit) {
        return fail(error, _("%s, %s: %s is not a unit for the %s"),
                    lab_line_name(sheet, column, own->unit_line).text, lab_column_name(sheet, column).text,
                    own->unit->symbol, carom_lab_role_meaning(own->role));
    }
    if (own->unit_line != 0 && own->bare_line != 0 && unit_size(own->unit) != 1) {
        return fail(error, _("%s is in %s on %s, but has no unit on %s; put the unit in the heading"),
                    lab_column_name(sheet, column).text, own->unit->symbol,
                    lab_line_name(sheet, column, own->unit_line).text,
                    lab_line_name(sheet, column, own->bare_line).text);
    }
    return own->bad_line == 0 ||
           fail(error,
                lab_read_cell(lab_span_of(own->bad_text.text), 0).may_be_grouped
                    ? _("%s, %s: \"%s\" can be read in two ways, since the file has both decimal points and "
                        "decimal commas")
                    : _("%s, %s: \"%s\" is not a number that fits here; mend it, or empty the cell"),
                lab_line_name(sheet, column, own->bad_line).text, lab_column_name(sheet, column).text,
                own->bad_text.text);
}

lab_numbers lab_numbers_in_role(const lab_table *table, carom_lab_role role)
{
    return lab_numbers_of(table->sheet, lab_find_column(table, role, 0), ROLES[role].kind);
}

double lab_number_at(lab_numbers reader, size_t row)
{
    return row < reader.count ? reader.values[row] * reader.scale : NAN;
}

size_t carom_lab_sheet_column_count(const carom_lab_sheet *sheet)
{
    return sheet->column_count;
}

carom_lab_column carom_lab_sheet_column(const carom_lab_sheet *sheet, size_t column)
{
    const lab_column *own = &sheet->columns[column];
    const quantity kind = ROLES[own->role].kind;
    const unit_def *unit = lab_column_unit(sheet, column);
    return (carom_lab_column){.heading = own->title.text,
                              .role = own->role,
                              .unit = unit != NULL             ? unit->symbol
                                      : kind != QUANTITY_PLAIN ? own->heading.other_unit
                                                               : "",
                              .unit_is_assumed = unit != NULL && !has_unit_of(own, kind),
                              .used = own->used,
                              .first = own->first};
}

double carom_lab_sheet_value(const carom_lab_sheet *sheet, size_t column, size_t row)
{
    return lab_number_at(lab_numbers_of(sheet, column, ROLES[sheet->columns[column].role].kind), row);
}
