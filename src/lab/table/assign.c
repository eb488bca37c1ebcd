/* The caller's changes to a sheet's roles and units. */
#include "sheet.h"

#include <stdlib.h>
#include <string.h>

void carom_lab_sheet_set_role(carom_lab_sheet *sheet, size_t column, carom_lab_role role)
{
    sheet->columns[column].role = role;
    sheet->assigned = true;
    sheet->kept_notes = sheet->layout_notes;
}

static bool find_unit(lab_span text, const unit_def **unit, carom_error *error)
{
    *unit = unit_in_file(text.start, text.size);
    return *unit != NULL ||
           fail(error, _("\"%s\" is not a unit of time, length, speed or mass, such as ms, cm, mm/s or g"),
                lab_shown(text).text);
}

static bool check_fit(const unit_def *unit, carom_lab_role role, carom_error *error)
{
    return unit->kind == lab_role_quantity(role) ||
           fail(error, _("%s is not a unit for the %s"), unit->symbol, carom_lab_role_meaning(role));
}

static void give_unit(lab_column *column, const unit_def *unit)
{
    column->unit = unit;
    column->unit_line = 0;
}

bool carom_lab_sheet_set_unit(carom_lab_sheet *sheet, size_t column, const char *unit, carom_error *error)
{
    const unit_def *found = NULL;
    if (!find_unit(lab_span_of(unit), &found, error) ||
        !check_fit(found, sheet->columns[column].role, error)) {
        return false;
    }
    give_unit(&sheet->columns[column], found);
    return true;
}

/* An item of a list such as "t=1,x1=2". Without "=", the key is empty. */
typedef struct {
    text_excerpt key;
    text_excerpt value;
} list_item;

static bool next_item(const char **list, list_item *item)
{
    if (*list == NULL) {
        return false;
    }
    const lab_span all = {*list, strcspn(*list, ",")};
    lab_span parts[2] = {{"", 0}, {"", 0}};
    const bool keyed = lab_split(all, '=', parts, 2) > 1;
    item->key = text_excerpt_of(parts[0].start, keyed ? parts[0].size : 0);
    item->value = lab_shown(parts[keyed]);
    *list = all.start[all.size] == ',' ? all.start + all.size + 1 : NULL;
    return true;
}

static bool find_role(const char *name, carom_lab_role *role, carom_error *error)
{
    static const char *const other_names[][2] = {{"", "-"},   {"_", "-"},  {"time", "t"}, {"x", "x1"},
                                                 {"y", "y1"}, {"z", "z1"}, {"v", "vx1"},  {"height", "y1"}};
    for (size_t i = 0; i < sizeof other_names / sizeof *other_names; i++) {
        name = strcmp(name, other_names[i][0]) == 0 ? other_names[i][1] : name;
    }
    char known[256] = "";
    for (*role = 0; *role < CAROM_LAB_ROLE_COUNT; ++*role) {
        if (strcmp(name, carom_lab_role_name(*role)) == 0) {
            return true;
        }
        text_list_add(known, sizeof known, carom_lab_role_name(*role));
    }
    return fail(error, _("\"%s\" is not a role for a column; the roles are %s"), name, known);
}

/* By its number, its heading, or a part that no other heading has. */
static bool find_named_column(const carom_lab_sheet *sheet, const char *name, size_t *column,
                              carom_error *error)
{
    if (name[strspn(name, "0123456789")] == '\0') {
        *column = (size_t)strtoul(name, NULL, 10) - 1;
        return *column < sheet->column_count ||
               fail(error, _("there is no column \"%s\"; they are numbered 1 to %zu"), name,
                    sheet->column_count);
    }
    size_t found = 0;
    for (int whole = 1; whole >= 0 && found == 0; whole--) {
        for (size_t c = 0; c < sheet->column_count; c++) {
            const char *title = sheet->columns[c].title.text;
            if (whole ? strcmp(title, name) == 0 : strstr(title, name) != NULL) {
                *column = c;
                found++;
            }
        }
    }
    return found == 1 ||
           fail(error,
                found == 0 ? _("no column's heading has \"%s\" in it; give the column's number")
                           : _("more than one column's heading has \"%s\" in it; give the column's number"),
                name);
}

/* Beside a time column, "v1" can only mean the velocity at each time. */
static void suit_velocities(carom_lab_sheet *sheet)
{
    const uint64_t roles = lab_roles_in(sheet, 0, sheet->column_count);
    for (size_t c = 0; c < sheet->column_count && (roles & ROLE_BIT(CAROM_LAB_U1)) == 0; c++) {
        carom_lab_role *role = &sheet->columns[c].role;
        if ((roles & ROLE_BIT(CAROM_LAB_TIME)) != 0) {
            *role = *role == CAROM_LAB_V1 ? CAROM_LAB_VX1 : *role == CAROM_LAB_V2 ? CAROM_LAB_VX2 : *role;
        }
    }
}

static bool add_minus(const char *name, unsigned *minus, carom_error *error)
{
    for (unsigned i = 0; i < 4; i++) {
        if (strcmp(name, carom_lab_role_name(CAROM_LAB_U1 + i)) == 0) {
            *minus |= 1U << i;
            return true;
        }
    }
    return strcmp(name, "none") == 0 ||
           fail(error, _("minus can be u1, u2, v1, v2 or none, but not \"%s\""), name);
}

bool carom_lab_sheet_assign(carom_lab_sheet *sheet, const char *list, carom_error *error)
{
    carom_lab_role roles[CAROM_LAB_MAX_COLUMNS] = {CAROM_LAB_UNUSED};
    unsigned minus = 0;
    bool directed = false;
    list_item item;
    for (size_t place = 0; next_item(&list, &item); place++) {
        if (strcmp(item.key.text, "minus") == 0) {
            directed = true;
            if (!add_minus(item.value.text, &minus, error)) {
                return false;
            }
            continue;
        }
        const bool keyed = *item.key.text != '\0';
        carom_lab_role role = CAROM_LAB_UNUSED;
        size_t column = place;
        if (!find_role(keyed ? item.key.text : item.value.text, &role, error) ||
            (keyed && !find_named_column(sheet, item.value.text, &column, error))) {
            return false;
        }
        if (column >= sheet->column_count) {
            return fail(error, _("there are more roles than the file's %zu columns"), sheet->column_count);
        }
        if (roles[column] != CAROM_LAB_UNUSED) {
            return fail(error, _("column %zu is given two roles"), column + 1);
        }
        roles[column] = role;
    }
    for (size_t c = 0; c < sheet->column_count; c++) {
        carom_lab_sheet_set_role(sheet, c, roles[c]);
    }
    suit_velocities(sheet);
    sheet->directed = directed;
    sheet->minus = minus;
    return true;
}

bool carom_lab_sheet_assign_units(carom_lab_sheet *sheet, const char *list, carom_error *error)
{
    const unit_def *units[CAROM_LAB_MAX_COLUMNS] = {NULL};
    list_item item;
    while (next_item(&list, &item)) {
        const bool keyed = *item.key.text != '\0';
        carom_lab_role role = CAROM_LAB_UNUSED;
        const unit_def *unit = NULL;
        if (!find_unit(lab_span_of(item.value.text), &unit, error) ||
            (keyed && !(find_role(item.key.text, &role, error) && check_fit(unit, role, error)))) {
            return false;
        }
        bool fits = false;
        for (size_t c = 0; c < sheet->column_count; c++) {
            const carom_lab_role own = sheet->columns[c].role;
            if (keyed ? own == role : lab_role_quantity(own) == unit->kind) {
                units[c] = unit;
                fits = true;
            }
        }
        if (!fits) {
            return fail(error,
                        keyed ? _("no column is one that %s=%s fits") : _("no column is one that %s fits"),
                        keyed ? item.key.text : unit->symbol, unit->symbol);
        }
    }
    for (size_t c = 0; c < sheet->column_count; c++) {
        if (units[c] != NULL) {
            give_unit(&sheet->columns[c], units[c]);
        }
    }
    return true;
}
