#include "sheet.h"

#include "exam_working.h"
#include "text.h"

#include <string.h>

#define SPEED(velocity) ((velocity) + PART_SPEED)
#define DIRECTION(velocity) ((velocity) + PART_DIRECTION)

enum {
    MOST_GIVEN = 8
};

/* Each starts with a mass, so a later entry for that is the end. */
static const struct {
    size_t id;
    double value;
} EXAMPLES[PROBLEM_KINDS][2][MOST_GIVEN] = {
    [PROBLEM_BOUNCE] = {{{VALUE_M1, 2}, {VALUE_M2, 1}, {VALUE_U1, 3}, {VALUE_U2, -1}, {VALUE_E, 0.6}},
                        {{VALUE_M1, 2},
                         {VALUE_M2, 1},
                         {SPEED(VALUE_U1), 3},
                         {DIRECTION(VALUE_U1), 0},
                         {SPEED(VALUE_U2), 0},
                         {VALUE_ANGLE, 40},
                         {VALUE_E, 0.6}}},
    [PROBLEM_STICK] = {{{VALUE_M1, 3}, {VALUE_M2, 1}, {VALUE_U1, 2}, {VALUE_U2, 0}},
                       {{VALUE_M1, 1500},
                        {VALUE_M2, 2500},
                        {SPEED(VALUE_U1), 25},
                        {DIRECTION(VALUE_U1), 0},
                        {SPEED(VALUE_U2), 20},
                        {DIRECTION(VALUE_U2), 90}}},
    [PROBLEM_EXPLOSION] = {{{VALUE_M1, 60}, {VALUE_M2, 40}, {VALUE_U1, 0}, {VALUE_V2, 3}},
                           {{VALUE_M1, 2},
                            {VALUE_M2, 3},
                            {SPEED(VALUE_U1), 4},
                            {DIRECTION(VALUE_U1), 0},
                            {SPEED(VALUE_V1), 9},
                            {DIRECTION(VALUE_V1), 90}}},
    [PROBLEM_WALL] = {{{VALUE_M1, 0.05}, {VALUE_U1, 20}, {VALUE_V1, -12}, {VALUE_TIME, 0.005}},
                      {{VALUE_M1, 0.2},
                       {SPEED(VALUE_U1), 10},
                       {DIRECTION(VALUE_U1), -45},
                       {VALUE_ANGLE, -90},
                       {VALUE_E, 0.5}}},
    [PROBLEM_DROP] = {{{VALUE_M1, 0.06}, {VALUE_DROP, 2}, {VALUE_RISE, 1.28}}},
    [PROBLEM_PUSH] = {{{VALUE_M1, 0.45}, {VALUE_U1, 0}, {VALUE_FORCE, 900}, {VALUE_TIME, 0.01}},
                      {{VALUE_M1, 0.16},
                       {SPEED(VALUE_U1), 30},
                       {DIRECTION(VALUE_U1), 180},
                       {SPEED(VALUE_V1), 40},
                       {DIRECTION(VALUE_V1), 60},
                       {VALUE_TIME, 0.002}}},
};

void sheets_start(calculator_state *self)
{
    for (problem_kind kind = 0; kind < PROBLEM_KINDS; kind++) {
        for (size_t in_plane = 0; in_plane < 2; in_plane++) {
            problem_sheet *sheet = &self->sheets[kind][in_plane];
            *sheet = (problem_sheet){.problem = problem_blank(kind, in_plane == 1),
                                     .shows_more = kind == PROBLEM_PUSH || kind == PROBLEM_WALL};
            for (size_t i = 0; i < MOST_GIVEN && (i == 0 || EXAMPLES[kind][in_plane][i].id != VALUE_M1);
                 i++) {
                sheet_give(sheet, EXAMPLES[kind][in_plane][i].id, EXAMPLES[kind][in_plane][i].value);
            }
        }
    }
}

problem_sheet *sheet_of(calculator_state *self)
{
    return &self->sheets[self->kind][self->in_plane[self->kind]];
}

static bool are_same(const momentum_problem *a, const momentum_problem *b)
{
    bool same = a->kind == b->kind && a->in_plane == b->in_plane && a->three_pieces == b->three_pieces &&
                a->through == b->through && a->shape == b->shape;
    for (size_t id = 0; id < VALUES; id++) {
        same &= a->given.of[id] == b->given.of[id] || (isnan(a->given.of[id]) && isnan(b->given.of[id]));
    }
    return same;
}

void sheet_choose_answer(calculator_state *self, size_t which)
{
    self->which = which < self->answer.count ? which : 0;
    if (self->answer.verdict == VERDICT_SOLVED || self->answer.in_part) {
        typed_units typed;
        for (size_t id = 0; id < VALUES; id++) {
            const char *unit = sheet_of(self)->units[id];
            text_copy(typed.of[id], sizeof typed.of[id], unit != NULL ? unit : "");
        }
        exam_working_as_typed(&self->solved, &self->answer, self->which, &typed, &self->working);
    }
}

const problem_answer *sheet_answer(calculator_state *self)
{
    const momentum_problem *problem = &sheet_of(self)->problem;
    if (!are_same(problem, &self->solved) || self->spoken != language_now()) {
        self->spoken = language_now();
        self->solved = *problem;
        problem_solve(problem, &self->answer);
        sheet_choose_answer(self, self->which);
    }
    return &self->answer;
}

const problem_values *sheet_values(calculator_state *self)
{
    const problem_answer *answer = sheet_answer(self);
    return &answer->values[self->which];
}

bool sheet_is_solved(calculator_state *self)
{
    return sheet_answer(self)->verdict == VERDICT_SOLVED;
}

void sheet_give(problem_sheet *sheet, size_t id, double value)
{
    sheet->problem.given.of[id] = value;
    sheet->units[id] = NULL;
    sheet->can_undo &= isnan(value);
}

void sheet_clear_or_undo(problem_sheet *sheet)
{
    const problem_values present = sheet->problem.given;
    sheet->problem.given = sheet->can_undo ? sheet->cleared : problem_keeping(&sheet->problem, 0).given;
    sheet->cleared = present;
    sheet->can_undo = !sheet->can_undo;
    memset(sheet->units, 0, sizeof sheet->units);
}

void sheet_set_components(problem_sheet *sheet, bool in_components)
{
    sheet->in_components = in_components;
    for (size_t id = 0; id < VALUES; id++) {
        const carom_vec2 velocity = id == value_velocity(id)
                                        ? values_velocity(&sheet->problem, &sheet->problem.given, id)
                                        : vec2(NAN, NAN);
        const double speed = hypot(velocity.x, velocity.y);
        if (!isnan(speed)) {
            sheet_give(sheet, id + PART_X, in_components ? velocity.x : NAN);
            sheet_give(sheet, id + PART_Y, in_components ? velocity.y : NAN);
            sheet_give(sheet, SPEED(id), in_components ? NAN : speed);
            sheet_give(sheet, DIRECTION(id), in_components || speed == 0 ? NAN : carom_degrees(velocity));
        }
    }
}

value_set sheet_shown(const problem_sheet *sheet)
{
    const momentum_problem *problem = &sheet->problem;
    const bool sticks = problem->kind == PROBLEM_STICK;
    value_set hidden = sticks ? VELOCITY_BITS(VALUE_V2) | VALUE_BIT(VALUE_ANGLE) : 0;
    if (!sheet->shows_more) {
        hidden |= VALUE_BIT(VALUE_TOTAL_MASS) | VALUE_BIT(VALUE_PARTING) | VALUE_BIT(VALUE_SHARE_LOST) |
                  VALUE_BIT(VALUE_GRAVITY) | VALUE_BIT(VALUE_IMPULSE) | CONTACT_BITS |
                  (sticks ? VALUE_BIT(VALUE_RISE) : 0);
    }
    const bool polar = problem->in_plane && !sheet->in_components;
    for (size_t id = 0; id < VALUES; id++) {
        const value_id velocity = value_velocity(id);
        hidden |= velocity != VALUES && (id >= SPEED(velocity)) != polar ? VALUE_BIT(id) : 0;
    }
    return (problem_uses(problem) & ~hidden) | problem_given(problem);
}
