#include "worked.h"

#include "diagrams.h"
#include "exam_working.h"
#include "exercise.h"
#include "lessons.h"
#include "panel.h"

#include <string.h>

#define AGREEMENT 1e-6 /* of the answer's size, between the run and the formulas */

typedef struct {
    momentum_problem problem;
    problem_answer answer;
} worked_problem;

/* Two balls, on which nothing acts but each other. */
static bool is_plain(const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    bool plain = carom_world_ball_count(world) == 2 && carom_world_pair_count(world) == 0 &&
                 box->restitution.count == 1 && box->surface_friction == 0 &&
                 (box->track || (box->gravity == 0 && box->friction == 0));
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        plain &= thing_count(world, kind) == 0;
    }
    return plain && !carom_world_ball(world, 0).fixed && !carom_world_ball(world, 1).fixed;
}

/* From the first to the second as they touch. NaN if they never do. */
static carom_vec2 line_of_centres(const carom_ball_def balls[2])
{
    const carom_vec2 apart = vec2_sub(balls[1].position, balls[0].position);
    const carom_vec2 closing = vec2_sub(balls[0].velocity, balls[1].velocity);
    const double reach = balls[0].radius + balls[1].radius;
    const double along = vec2_dot(apart, closing);
    const double squared = vec2_dot(closing, closing);
    const double root = sqrt(along * along - squared * (vec2_dot(apart, apart) - reach * reach));
    return along > 0 ? vec2_add_scaled(apart, closing, (root - along) / squared) : vec2(NAN, NAN);
}

/* With all that is known before the impact. In a line, body 1 is on the left, and `first` is its ball. */
static bool state_problem(const carom_world *world, momentum_problem *problem, size_t *first)
{
    carom_ball_def balls[] = {carom_world_ball(world, 0), carom_world_ball(world, 1)};
    const carom_vec2 line = line_of_centres(balls);
    const bool in_plane = line.y != 0 || balls[0].velocity.y != 0 || balls[1].velocity.y != 0;
    const carom_settings *box = carom_world_settings(world);
    *first = !in_plane && line.x < 0;
    *problem = problem_blank(box->stick ? PROBLEM_STICK : PROBLEM_BOUNCE, in_plane);
    double *given = problem->given.of;
    for (size_t body = 0; body < 2; body++) {
        const carom_ball_def *ball = &balls[body ^ *first];
        given[VALUE_M1 + body] = ball->mass;
        given[problem_before(problem, body) + PART_X] = ball->velocity.x;
        given[problem_before(problem, body) + PART_Y] = in_plane ? ball->velocity.y : NAN;
    }
    given[VALUE_E] = box->stick ? NAN : box->restitution.points[0].e;
    given[VALUE_ANGLE] = in_plane && !box->stick ? carom_degrees(line) : NAN;
    return !isnan(line.x);
}

/* Which of the problem's values is asked for, or VALUES. The keys are not translated. */
static size_t value_asked(const momentum_problem *problem, const lesson_ask *ask, size_t first)
{
    scene_measure measure;
    const bool after = measure_find(ask->measure.text, &measure, NULL);
    const key_text key = after ? measure_path(measure) : ask->key;
    for (size_t body = 0; body < 2; body++) {
        const size_t velocity =
            after ? problem_after(problem->kind == PROBLEM_STICK ? 0 : body) : problem_before(problem, body);
        const struct {
            const char *name;
            size_t value;
        } names[] = {{"mass", VALUE_M1 + body},
                     {"velocity.x", velocity + PART_X},
                     {"velocity.y", velocity + PART_Y},
                     {"speed", velocity + (problem->in_plane ? PART_SPEED : PART_X)}};
        for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
            if (strcmp(key.text, FORMATTED("balls.%zu.%s", body ^ first, names[i].name)) == 0) {
                return names[i].value;
            }
        }
    }
    return strcmp(key.text, "restitution") == 0   ? VALUE_E
           : strcmp(key.text, "energy.heat") == 0 ? VALUE_ENERGY_LOST
                                                  : VALUES;
}

static bool solve(worked_problem *worked)
{
    problem_solve(&worked->problem, &worked->answer);
    return worked->answer.verdict == VERDICT_SOLVED && worked->answer.count == 1;
}

/* A hidden value is found from the velocities after the impact, as a pupil would measure them. */
static bool work_out(const carom_scene *scene, const asked_value *answer, worked_problem *worked)
{
    const lesson_ask *ask = &lesson_problem_of(scene)->ask;
    const carom_world *world = carom_scene_const_world(scene);
    momentum_problem *problem = &worked->problem;
    size_t first = 0;
    if (!is_plain(world) || !state_problem(world, problem, &first)) {
        return false;
    }
    const size_t asked = value_asked(problem, ask, first);
    if (asked == VALUES || !solve(worked)) {
        return false;
    }
    if (*ask->key.text != '\0') {
        const problem_values whole = worked->answer.values[0];
        for (size_t body = 0; body < (problem->kind == PROBLEM_STICK ? 1 : 2); body++) {
            for (size_t part = PART_X; part <= (problem->in_plane ? PART_Y : PART_X); part++) {
                problem->given.of[problem_after(body) + part] = whole.of[problem_after(body) + part];
            }
        }
        problem->given.of[asked] = problem->given.of[VALUE_E] = NAN;
        if (!solve(worked)) {
            return false;
        }
    }
    return fabs(fabs(worked->answer.values[0].of[asked]) - fabs(answer->value)) <=
           AGREEMENT * fmax(fabs(answer->value), answer->scale);
}

bool worked_exists(const carom_scene *scene, const asked_value *answer)
{
    worked_problem worked;
    return work_out(scene, answer, &worked);
}

void working_page(lessons_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const carom_scene *scene = exercise_scene(app);
    panel_heading(app, flow, _("Working"));
    worked_problem worked;
    if (app->lesson_face == FACE_QUESTION || self->answering.search != SEARCH_FOUND ||
        !work_out(scene, &self->answering.answer, &worked)) {
        flow_note(app, flow, _("The working comes with the answer."), 15);
        return;
    }
    const impact_sketch sketch = sketch_of_problem(&worked.problem, &worked.answer.values[0], app->ui.theme);
    const draw_rect picture = flow_take(flow, sketch_height(&sketch, flow_rest(flow).width));
    ui_describe(&app->ui, (ui_widget){"working.sketch", _("The bodies before and after"), UI_IMAGE}, picture);
    sketch_diagram(&app->list, app->ui.theme, picture, &sketch);
    flow_take(flow, 2 * UI_GAP);
    flow_turn(flow);
    impact_working working;
    exam_working_write(&worked.problem, &worked.answer, 0, &working);
    flow_take(flow, working_draw(&app->ui, flow_rest(flow), &working) + 2 * UI_GAP);
}
