/* Chooses the steps that suit an impact, and their order. */
#include "working.h"

#include "exam_laws.h"
#include "working_axes.h"
#include "working_impulse.h"
#include "working_totals.h"

#include <string.h>

static void state_sign_in_line(const impact_account *account, impact_working *working)
{
    if (account->in_line) {
        working_say(working, LINE_WORDS, "%s", account_sign_rule(account));
    }
}

/* Balls that join off centre keep their angular momentum about the centre of mass. */
static void joined_spin(const impact_account *account, impact_working *working)
{
    const account_body *bodies = account->bodies;
    const double reduced = carom_reduced_mass(bodies[0].mass, bodies[1].mass);
    const double apart = bodies[0].radius + bodies[1].radius;
    const double sideways =
        vec2_cross(account->normal, vec2_sub(bodies[1].velocity[BEFORE], bodies[0].velocity[BEFORE]));
    const double angular = reduced * apart * sideways + bodies[0].inertia * bodies[0].spin[BEFORE] +
                           bodies[1].inertia * bodies[1].spin[BEFORE];
    const double inertia = reduced * apart * apart + bodies[0].inertia + bodies[1].inertia;
    working_say(working, LINE_STEP, _("The pair turns"));
    if (account_agrees(angular / inertia, bodies[0].spin[AFTER])) {
        working_say(
            working, LINE_WORDS,
            _("It keeps its angular momentum L about the centre of mass. Anticlockwise is positive."));
        working_say(working, LINE_FORMULA, "ω = L / I = %s / %s = %s rad/s", ALONE(angular), TERM(inertia),
                    ALONE(bodies[0].spin[AFTER]));
    } else {
        working_say(working, LINE_FORMULA, "ω = %s rad/s", ALONE(bodies[0].spin[AFTER]));
    }
    working_say(working, LINE_WORDS, _("So each ball's own velocity differs from v."));
}

static void sticking(const impact_account *account, impact_working *working)
{
    const account_body *bodies = account->bodies;
    const carom_vec2 total = account_momentum(account, BEFORE);
    const carom_vec2 shared = vec2_scale(total, 1 / (bodies[0].mass + bodies[1].mass));
    const double size = vec2_length(vec2(account->impulse, account->sideways_impulse));
    const double rim_speed = bodies[0].spin[AFTER] * bodies[0].radius;
    working_say(working, LINE_STEP, _("Conservation of momentum"));
    state_sign_in_line(account, working);
    working_say(working, LINE_FORMULA, "p = m₁u₁ + m₂u₂ = (m₁ + m₂)v");
    working_sum_momentum(account, working, BEFORE);
    working_say(working, LINE_STEP, _("They move on together"));
    working_say(working, LINE_WORDS,
                _("Two free bodies keep that momentum, so their centre of mass keeps its velocity:"));
    working_say(working, LINE_FORMULA, "v = p / (m₁ + m₂)");
    working_say(working, LINE_NUMBERS, "= %s / (%s + %s) = %s m/s", vector_alone(account, total).text,
                ALONE(bodies[0].mass), ALONE(bodies[1].mass), vector_alone(account, shared).text);
    if (!account->in_line && vec2_length(shared) > 0) {
        working_say(working, LINE_NUMBERS, _("= %s m/s at %s°"), ALONE(vec2_length(shared)),
                    format_fixed(carom_degrees(shared), 1).text);
    }
    if (!account_is_alone(account)) {
        working_note_other_push(account, working);
        for (size_t i = 0; i < 2; i++) {
            working_say(working, LINE_FORMULA, "v%s = %s m/s", LOWERED[i],
                        vector_alone(account, body_velocity(&bodies[i], AFTER)).text);
        }
        working_momentum(account, working);
        return;
    }
    if (without_noise(rim_speed, account_closing(account, BEFORE)) != 0) {
        joined_spin(account, working);
    }
    working_say(working, LINE_STEP, _("Impulse"));
    working_say(working, LINE_FORMULA, "J = m₂ |v₂ − u₂|");
    working_say(working, LINE_NUMBERS, "= %s × %s = %s N·s", ALONE(bodies[1].mass),
                TERM(size / bodies[1].mass), ALONE(size));
}

/* All that can be measured, but for the last division. */
static void find_e(const impact_account *account, impact_working *working)
{
    working_say(working, LINE_STEP, _("Speed of parting"));
    working_relative_speed(account, working, AFTER);
    working_say(working, LINE_STEP, _("Over to you"));
    working_say(working, LINE_FORMULA, "e = v / u = ?");
}

static void name_bodies(const impact_account *account, impact_working *working)
{
    working->count = working->steps = 0;
    for (size_t i = 0; i < account_moving_count(account); i++) {
        const account_body *body = &account->bodies[i];
        if (strcmp(body->name, FORMATTED("%zu", i + 1)) == 0) {
            working_say(working, LINE_WORDS, _("Body %zu has m%s = %s kg."), i + 1, LOWERED[i],
                        ALONE(body->mass));
        } else {
            working_say(working, LINE_WORDS, _("Body %zu is %s, with m%s = %s kg."), i + 1, body->name,
                        LOWERED[i], ALONE(body->mass));
        }
    }
    if (account_has_bat(account)) {
        working_say(
            working, LINE_WORDS, _("Body 2 (%s) is a bat: it moves at %s m/s, and keeps that velocity."),
            account->bodies[1].name, vector_alone(account, body_velocity(&account->bodies[1], BEFORE)).text);
    }
}

/* The impact along its line of centres, as a problem of this kind with what came before it given. */
static void solve_along(const impact_account *account, problem_kind kind, impact_working *working)
{
    momentum_problem problem = problem_blank(kind, false);
    problem_values values = problem.given;
    for (size_t i = 0; i < account_moving_count(account); i++) {
        values.of[VALUE_M1 + i] = account->bodies[i].mass;
        values.of[problem_before(&problem, i)] = account_parts(account, i, BEFORE).x;
    }
    values.of[VALUE_E] = account->restitution;
    if (kind == PROBLEM_EXPLOSION) {
        double released = 0;
        for (size_t i = 0; i < 2; i++) {
            const double speeds[] = {account_parts(account, i, BEFORE).x, account_parts(account, i, AFTER).x};
            released += account->bodies[i].mass *
                        (speeds[AFTER] * speeds[AFTER] - speeds[BEFORE] * speeds[BEFORE]) / 2;
        }
        values.of[VALUE_ENERGY_LOST] = -released;
        if (account_closing(account, BEFORE) != 0) { /* They were not one body, so each has its own u. */
            problem.kind = PROBLEM_BOUNCE;
            problem.through = true;
            values.of[VALUE_U1] = account_parts(account, 0, BEFORE).x;
            values.of[VALUE_U2] = account_parts(account, 1, BEFORE).x;
        }
    }
    problem.given = values;
    for (size_t i = 0; i < account_moving_count(account); i++) {
        values.of[problem_after(i)] = account_parts(account, i, AFTER).x;
    }
    exam_in_line(&problem, &values,
                 !account->in_line      ? NOTATION_CAPITALS
                 : kind == PROBLEM_WALL ? NOTATION_NUMBERED
                                        : NOTATION_USUAL,
                 working);
}

void working_write(const impact_account *account, impact_working *working)
{
    const bool as_in_books = account_is_alone(account) && account->sideways_impulse == 0 &&
                             !account->hides_e && !account->settled && !account_has_bat(account) &&
                             account_agrees(account->impulse, free_impulse(account));
    name_bodies(account, working);
    if (account->stuck) {
        sticking(account, working);
        working_energy(account, working);
        return;
    }
    if (!account->in_line) {
        working_resolve(account, working);
    }
    if (as_in_books) {
        state_sign_in_line(account, working);
        solve_along(account, account_moving_count(account) == 2 ? PROBLEM_BOUNCE : PROBLEM_WALL, working);
    } else {
        working_say(working, LINE_STEP, _("Speed of approach"));
        state_sign_in_line(account, working);
        working_relative_speed(account, working, BEFORE);
        if (account->hides_e) {
            find_e(account, working);
            return;
        }
        working_by_impulse(account, working);
    }
    if (!account->in_line) {
        working_recombine(account, working);
    }
    working_momentum(account, working);
    working_energy(account, working);
    if (as_in_books) {
        working_say(working, LINE_STEP, _("A second way: the speed of approach"));
        working_relative_speed(account, working, BEFORE);
        working_by_impulse(account, working);
    }
}

void working_write_burst(const impact_account *account, impact_working *working)
{
    name_bodies(account, working);
    if (account->in_line) {
        state_sign_in_line(account, working);
    } else {
        working_resolve(account, working);
    }
    carom_vec2 gain = vec2_sub(account_momentum(account, AFTER), account_momentum(account, BEFORE));
    gain = vec2_scale(gain, 1 / (account->bodies[0].mass * body_top_speed(&account->bodies[0])));
    if (account_moving_count(account) == 2 && account_agrees(1, 1 + vec2_length(gain))) {
        solve_along(account, PROBLEM_EXPLOSION, working);
    } else {
        working_say(working, LINE_CAUTION, "%s",
                    _("Something else was touching, and took some of the momentum."));
    }
    if (!account->in_line) {
        working_recombine(account, working);
    }
    working_say(working, LINE_STEP, _("Momentum of the pair"));
    for (impact_side side = BEFORE; side <= AFTER && account_moving_count(account) == 2; side++) {
        working_sum_momentum(account, working, side);
    }
    working_say(working, LINE_STEP, _("Kinetic energy"));
    working_sum_energy(account, working, BEFORE);
    working_sum_energy(account, working, AFTER);
}
