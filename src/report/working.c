/* The symbols: u and v are velocities along the line of centres before and after, w is the velocity across
 * it, and a prime marks any other value after the impact. Their signs are those of account_axes. J is the
 * size of the impulse along the line, and K is the impulse across it on body 2. */
#include "working.h"

#include "exam_laws.h"

#include <stdio.h>
#include <string.h>

#define PAIR(vector) (paired(vector).text)

static phrase paired(carom_vec2 vector)
{
    return figures_vector(figures_written(vector.x), figures_written(vector.y));
}

/* One signed number if all is in a line. */
static phrase vector_phrase(const impact_account *account, carom_vec2 vector)
{
    return account->in_line ? phrase_term(account_in_line_part(account, vector)) : paired(vector);
}

static phrase result_phrase(const impact_account *account, carom_vec2 vector)
{
    phrase shown = paired(vector);
    if (account->in_line) {
        snprintf(shown.text, sizeof shown.text, "%s", ALONE(account_in_line_part(account, vector)));
    }
    return shown;
}

static size_t moving_count(const impact_account *account)
{
    return body_is_fixed(&account->bodies[1]) ? 1 : 2;
}

static double free_impulse(const impact_account *account)
{
    return (1 + account->restitution) * account_closing(account, BEFORE) *
           carom_reduced_mass(account->bodies[0].mass, account->bodies[1].mass);
}

static void note_other_push(const impact_account *account, impact_working *working)
{
    working_say(working, LINE_CAUTION, "%s %s",
                *account->other_push != '\0'
                    ? account->other_push
                    : _("But something else was touching, so that formula does not apply."),
                _("Solving for all of it together gives"));
}

/* The sign between two terms. */
static const char *operator_of(double sign)
{
    return sign > 0 ? "+" : "−";
}

/* Whether the axis across the line is a quarter turn anticlockwise of the one along it, as y is of x. */
static bool is_right_handed(const impact_account *account)
{
    const impact_axes axes = account_axes(account);
    return axes.along_sign == axes.across_sign;
}

static void state_sign_in_line(const impact_account *account, impact_working *working)
{
    if (account->in_line) {
        working_say(working, LINE_WORDS, "%s", account_sign_rule(account));
    }
}

static void split_square(const impact_account *account, impact_working *working)
{
    if (account_is_with_wall(account)) {
        working_say(working, LINE_WORDS,
                    account->normal.y == 0 ? _("The normal is level, so u₁ is vx and w₁ is vy.")
                                           : _("The normal is upright, so u₁ is vy and w₁ is vx."));
    } else {
        working_say(working, LINE_WORDS,
                    account->normal.y == 0 ? _("The line of centres is level, so u₁ is vx and w₁ is vy.")
                                           : _("The line of centres is upright, so u₁ is vy and w₁ is vx."));
    }
    for (size_t i = 0; i < moving_count(account); i++) {
        const carom_vec2 parts = account_parts(account, i, BEFORE);
        working_say(working, LINE_FORMULA, _("u%s = %s m/s, and w%s = %s m/s"), LOWERED[i], ALONE(parts.x),
                    LOWERED[i], ALONE(parts.y));
    }
}

static void split(const impact_account *account, impact_working *working)
{
    working_say(working, LINE_STEP, _("Split each velocity"));
    working_say(working, LINE_WORDS, "%s", account_sign_rule(account));
    if (account_is_square(account)) {
        split_square(account, working);
        return;
    }
    const carom_vec2 axis = account_axes(account).along;
    const carom_vec2 along = vec2(without_noise(axis.x, 1), without_noise(axis.y, 1));
    const bool right_handed = is_right_handed(account);
    working_say(
        working, LINE_WORDS,
        account_is_with_wall(account)
            ? _("The normal is at θ = %s°. u₁ is the part along it, and w₁ the part across it.")
            : _("The line of centres is at θ = %s°. u₁ is the part along it, and w₁ the part across it."),
        ALONE(carom_degrees(along)));
    working_say(working, LINE_FORMULA, "u₁ = vx cos θ + vy sin θ");
    working_say(working, LINE_FORMULA,
                moving_count(account) > 1 ? _("w₁ = %s, and the same for body 2") : "w₁ = %s",
                right_handed ? "vy cos θ − vx sin θ" : "vx sin θ − vy cos θ");
    for (size_t i = 0; i < moving_count(account); i++) {
        const carom_vec2 velocity = body_velocity(&account->bodies[i], BEFORE);
        const carom_vec2 parts = account_parts(account, i, BEFORE);
        const carom_vec2 products[] = {{velocity.y, along.x}, {velocity.x, along.y}};
        const carom_vec2 added = products[!right_handed];
        const carom_vec2 taken = products[right_handed];
        working_say(working, LINE_NUMBERS, "u%s = %s × %s + %s × %s = %s m/s", LOWERED[i], ALONE(velocity.x),
                    TERM(along.x), TERM(velocity.y), TERM(along.y), ALONE(parts.x));
        working_say(working, LINE_NUMBERS, "w%s = %s × %s − %s × %s = %s m/s", LOWERED[i], ALONE(added.x),
                    TERM(added.y), TERM(taken.x), TERM(taken.y), ALONE(parts.y));
    }
}

/* The speed of approach BEFORE, or of parting AFTER, as the greater velocity less the other. */
static void relative_speed(const impact_account *account, impact_working *working, impact_side side)
{
    const char *symbol = side == BEFORE ? "u" : "v";
    const double speed = (side == BEFORE ? 1 : -1) * account_closing(account, side);
    const size_t greater = (account_axes(account).along_sign > 0) == (side == BEFORE) ? 0 : 1;
    if (moving_count(account) == 1) {
        working_say(working, LINE_FORMULA, "%s = %s%s₁ = %s m/s", symbol, greater == 0 ? "" : "−", symbol,
                    ALONE(speed));
        return;
    }
    working_say(working, LINE_FORMULA, "%s = %s%s − %s%s", symbol, symbol, LOWERED[greater], symbol,
                LOWERED[1 - greater]);
    working_say(working, LINE_NUMBERS, "= %s − %s = %s m/s", ALONE(account_parts(account, greater, side).x),
                TERM(account_parts(account, 1 - greater, side).x), ALONE(speed));
}

static void impulse(const impact_account *account, impact_working *working)
{
    const account_body *bodies = account->bodies;
    const double e = account->restitution;
    const double closing = account_closing(account, BEFORE);
    const bool holds = account_agrees(account->impulse, free_impulse(account));
    working_say(working, LINE_STEP, _("Impulse"));
    if (account->settled) {
        working_say(working, LINE_CAUTION, SETTLED_REASON);
    }
    if (moving_count(account) == 1) {
        working_say(working, LINE_WORDS,
                    _("Body 2 (%s) gives no way, and a free ball leaves at e times u. So:"), bodies[1].name);
        working_say(working, LINE_FORMULA, "J = (1 + e) m₁ u");
        working_say(working, LINE_NUMBERS, "= (1 + %s) × %s × %s = %s N·s", ALONE(e), TERM(bodies[0].mass),
                    TERM(closing), ALONE(free_impulse(account)));
    } else {
        working_say(working, LINE_WORDS,
                    _("Two free bodies get equal and opposite impulses J, and part at e times u. So:"));
        working_say(working, LINE_FORMULA, "J = (1 + e) u / (1/m₁ + 1/m₂)");
        working_say(working, LINE_NUMBERS, "= (1 + %s) × %s / (1/%s + 1/%s) = %s N·s", ALONE(e),
                    TERM(closing), TERM(bodies[0].mass), TERM(bodies[1].mass), ALONE(free_impulse(account)));
    }
    if (!holds) {
        note_other_push(account, working);
        working_say(working, LINE_FORMULA, "J = %s N·s", ALONE(account->impulse));
    }
}

/* 1 / kg: how much a unit of sideways impulse changes the slip at this body's surface. */
static double sideways_yield(const account_body *body)
{
    return body_is_fixed(body) ? 0 : 1 / body->mass + body->radius * body->radius / body->inertia;
}

static void friction(const impact_account *account, impact_working *working)
{
    const account_body *bodies = account->bodies;
    const bool two = moving_count(account) == 2;
    const double sign = account_axes(account).across_sign;
    const double rims = bodies[0].radius * bodies[0].spin[BEFORE] + bodies[1].radius * bodies[1].spin[BEFORE];
    const double slip =
        account_parts(account, 0, BEFORE).y - account_parts(account, 1, BEFORE).y + sign * rims;
    const double yield = sideways_yield(&bodies[0]) + sideways_yield(&bodies[1]);
    const double given = sign * account->sideways_impulse;
    working_say(working, LINE_STEP, _("Friction"));
    if (!account_is_alone(account)) {
        working_say(working, LINE_WORDS,
                    _("Solved together with all that touches, its impulse on body 2 across the line is"));
        working_say(working, LINE_FORMULA, "K = %s N·s", ALONE(given));
        return;
    }
    working_say(
        working, LINE_WORDS,
        _("With ω positive anticlockwise, the surfaces slip at s. An impulse K on body 2, and −K on body 1, "
          "would stop that:"));
    if (two) {
        working_say(working, LINE_FORMULA, "s = w₁ − w₂ %s r₁ω₁ %s r₂ω₂ = %s m/s", operator_of(sign),
                    operator_of(sign), ALONE(slip));
    } else {
        working_say(working, LINE_FORMULA, "s = w₁ %s r₁ω₁ = %s m/s", operator_of(sign), ALONE(slip));
    }
    working_say(working, LINE_FORMULA, "K = s / (1/m₁ + r₁²/I₁%s)", two ? " + 1/m₂ + r₂²/I₂" : "");
    working_say(working, LINE_NUMBERS, "= %s / %s = %s N·s", ALONE(slip), TERM(yield), ALONE(slip / yield));
    if (!account_agrees(given, slip / yield)) {
        working_say(working, LINE_WORDS, _("Friction can give no more than μ J, so they slide throughout:"));
        working_say(working, LINE_FORMULA, "K = %sμ J = %s × %s = %s N·s", given < 0 ? "−" : "",
                    ALONE(given / account->impulse), TERM(account->impulse), ALONE(given));
    }
}

static void velocity_after(const impact_account *account, impact_working *working, size_t i)
{
    const account_body *body = &account->bodies[i];
    const char *low = LOWERED[i];
    const impact_axes axes = account_axes(account);
    const double share = i == 0 ? -1 : 1; /* of the impulse on body 2 */
    const char *sign = operator_of(share * axes.along_sign);
    const carom_vec2 before = account_parts(account, i, BEFORE);
    const carom_vec2 after = account_parts(account, i, AFTER);
    const carom_vec2 outside = account_outside_impulse(account, i);
    if (outside.x == 0) {
        working_say(working, LINE_FORMULA, "v%s = u%s %s J/m%s", low, low, sign, low);
        working_say(working, LINE_NUMBERS, "= %s %s %s/%s = %s m/s", ALONE(before.x), sign,
                    TERM(account->impulse), TERM(body->mass), ALONE(after.x));
    } else {
        working_say(working, LINE_FORMULA, "v%s = u%s + (R%s %s J)/m%s", low, low, low, sign, low);
        working_say(working, LINE_NUMBERS, "= %s + (%s %s %s)/%s = %s m/s", ALONE(before.x), ALONE(outside.x),
                    sign, TERM(account->impulse), TERM(body->mass), ALONE(after.x));
    }
    if (outside.y != 0) {
        working_say(working, LINE_FORMULA, _("w%s′ = %s m/s, after %s N·s across from outside"), low,
                    ALONE(after.y), ALONE(outside.y));
    } else if (account->sideways_impulse != 0) {
        working_say(working, LINE_FORMULA, "w%s′ = w%s %s K/m%s = %s m/s", low, low, operator_of(share), low,
                    ALONE(after.y));
    }
    if (account->sideways_impulse != 0 && body->spin[AFTER] != body->spin[BEFORE] &&
        account_is_alone(account)) {
        working_say(working, LINE_FORMULA, "ω%s′ = ω%s %s r%sK/I%s = %s rad/s", low, low,
                    operator_of(-axes.across_sign), low, low, ALONE(body->spin[AFTER]));
    }
}

static void velocities_after(const impact_account *account, impact_working *working)
{
    const bool alone = account_is_alone(account);
    working_say(working, LINE_STEP, _("Velocities after"));
    if (account_outside_impulse(account, 0).x != 0 || account_outside_impulse(account, 1).x != 0) {
        working_say(working, LINE_WORDS,
                    _("R is the impulse along the line that came from outside the pair."));
    }
    for (size_t i = 0; i < moving_count(account); i++) {
        velocity_after(account, working, i);
    }
    if (alone && !account->in_line && account->sideways_impulse == 0) {
        working_say(working, LINE_WORDS, _("No friction acts across the line, so w does not change."));
    }
}

static void recombine(const impact_account *account, impact_working *working)
{
    working_say(working, LINE_STEP, _("Back to x and y"));
    if (!account_is_square(account)) {
        working_say(working, LINE_FORMULA,
                    is_right_handed(account) ? "(v cos θ − w sin θ, v sin θ + w cos θ)"
                                             : "(v cos θ + w sin θ, v sin θ − w cos θ)");
    }
    for (size_t i = 0; i < moving_count(account); i++) {
        const carom_vec2 velocity = body_velocity(&account->bodies[i], AFTER);
        if (vec2_length(velocity) == 0) {
            working_say(working, LINE_NUMBERS, _("%s: at rest"), account->bodies[i].name);
        } else {
            working_say(working, LINE_NUMBERS, _("%s: %s, or %s m/s at %s°"), account->bodies[i].name,
                        PAIR(velocity), ALONE(vec2_length(velocity)),
                        figures_fixed(carom_degrees(velocity), 1).text);
        }
    }
}

static void sum_momentum(const impact_account *account, impact_working *working, impact_side side)
{
    const account_body *bodies = account->bodies;
    working_say(working, LINE_NUMBERS, "%s: %s × %s + %s × %s = %s kg·m/s",
                side == BEFORE ? _("before") : _("after"), ALONE(bodies[0].mass),
                vector_phrase(account, body_velocity(&bodies[0], side)).text, TERM(bodies[1].mass),
                vector_phrase(account, body_velocity(&bodies[1], side)).text,
                result_phrase(account, account_momentum(account, side)).text);
}

static void momentum(const impact_account *account, impact_working *working)
{
    const carom_vec2 before = account_momentum(account, BEFORE);
    const carom_vec2 after = account_momentum(account, AFTER);
    const carom_vec2 outside =
        vec2_add(account_outside_impulse(account, 0), account_outside_impulse(account, 1));
    if (moving_count(account) == 1) {
        working_say(working, LINE_STEP, _("Momentum"));
        working_say(working, LINE_NUMBERS, "%s → %s kg·m/s", result_phrase(account, before).text,
                    result_phrase(account, after).text);
        working_say(working, LINE_WORDS,
                    _("The ball's own is not kept: what holds the other still takes the difference."));
        return;
    }
    working_say(working, LINE_STEP,
                vec2_length(outside) == 0 ? _("Check: momentum is kept") : _("Momentum of the pair"));
    sum_momentum(account, working, BEFORE);
    sum_momentum(account, working, AFTER);
    if (vec2_length(outside) > 0) {
        working_say(working, LINE_WORDS, _("The difference is the impulse from outside the pair."));
    }
}

static void sum_energy(const impact_account *account, impact_working *working, impact_side side)
{
    char terms[2][240] = {"", ""};
    double turning = 0;
    for (size_t i = 0; i < moving_count(account); i++) {
        const account_body *body = &account->bodies[i];
        snprintf(terms[i], sizeof terms[i], "%s½ × %s × %s²", i > 0 ? " + " : "", TERM(body->mass),
                 TERM(vec2_length(body_velocity(body, side))));
        turning += body->inertia * body->spin[side] * body->spin[side] / 2;
    }
    turning = without_noise(turning, account_kinetic(account, BEFORE));
    char spin[120];
    snprintf(spin, sizeof spin, _("%s of spin"), ALONE(turning));
    working_say(working, LINE_NUMBERS, "%s: %s%s%s%s = %s J", side == BEFORE ? _("before") : _("after"),
                terms[0], terms[1], turning > 0 ? " + " : "", turning > 0 ? spin : "",
                ALONE(account_kinetic(account, side)));
}

static void energy(const impact_account *account, impact_working *working)
{
    const double before = account_kinetic(account, BEFORE);
    const double after = account_kinetic(account, AFTER);
    const double heat = account_is_alone(account) && account->restitution != 1
                            ? account->heat
                            : without_noise(account->heat, before);
    working_say(working, LINE_STEP, _("Kinetic energy"));
    sum_energy(account, working, BEFORE);
    sum_energy(account, working, AFTER);
    if (!account_agrees(before, after + heat)) {
        working_say(working, LINE_FORMULA, _("heat = %s J"), ALONE(heat));
        working_say(working, LINE_WORDS,
                    before > after + heat ? _("The other %s J went to what else was touching.")
                                          : _("The other %s J came from what else was touching."),
                    ALONE(fabs(before - after - heat)));
    } else if (heat == 0) {
        working_say(working, LINE_WORDS, _("None is lost: the impact is elastic."));
    } else {
        working_say(working, LINE_FORMULA,
                    heat > 0 ? _("lost = %s − %s = %s J, or %s%%") : _("gained = %s − %s = %s J, or %s%%"),
                    ALONE(heat > 0 ? before : after), TERM(heat > 0 ? after : before), ALONE(fabs(heat)),
                    ALONE(100 * fabs(heat) / before));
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
    sum_momentum(account, working, BEFORE);
    working_say(working, LINE_STEP, _("They move on together"));
    working_say(working, LINE_WORDS,
                _("Two free bodies keep that momentum, so their centre of mass keeps its velocity:"));
    working_say(working, LINE_FORMULA, "v = p / (m₁ + m₂)");
    working_say(working, LINE_NUMBERS, "= %s / (%s + %s) = %s m/s", result_phrase(account, total).text,
                ALONE(bodies[0].mass), ALONE(bodies[1].mass), result_phrase(account, shared).text);
    if (!account->in_line && vec2_length(shared) > 0) {
        working_say(working, LINE_NUMBERS, _("= %s m/s at %s°"), ALONE(vec2_length(shared)),
                    figures_fixed(carom_degrees(shared), 1).text);
    }
    if (!account_is_alone(account)) {
        note_other_push(account, working);
        for (size_t i = 0; i < 2; i++) {
            working_say(working, LINE_FORMULA, "v%s = %s m/s", LOWERED[i],
                        result_phrase(account, body_velocity(&bodies[i], AFTER)).text);
        }
        momentum(account, working);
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
    relative_speed(account, working, AFTER);
    working_say(working, LINE_STEP, _("Over to you"));
    working_say(working, LINE_FORMULA, "e = v / u = ?");
}

static void name_bodies(const impact_account *account, impact_working *working)
{
    working->count = working->steps = 0;
    for (size_t i = 0; i < moving_count(account); i++) {
        const account_body *body = &account->bodies[i];
        if (strcmp(body->name, FORMATTED("%zu", i + 1)) == 0) {
            working_say(working, LINE_WORDS, _("Body %zu has m%s = %s kg."), i + 1, LOWERED[i],
                        ALONE(body->mass));
        } else {
            working_say(working, LINE_WORDS, _("Body %zu is %s, with m%s = %s kg."), i + 1, body->name,
                        LOWERED[i], ALONE(body->mass));
        }
    }
}

/* The impact along its line of centres, as a problem of this kind with what came before it given. */
static void solve_along(const impact_account *account, problem_kind kind, impact_working *working)
{
    momentum_problem problem = problem_blank(kind, false);
    problem_values values = problem.given;
    for (size_t i = 0; i < moving_count(account); i++) {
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
    for (size_t i = 0; i < moving_count(account); i++) {
        values.of[problem_after(i)] = account_parts(account, i, AFTER).x;
    }
    exam_in_line(&problem, &values, kind == PROBLEM_WALL ? NOTATION_NUMBERED : NOTATION_USUAL, working);
}

static void by_impulse(const impact_account *account, impact_working *working)
{
    impulse(account, working);
    if (account->sideways_impulse != 0) {
        friction(account, working);
    }
    velocities_after(account, working);
}

void working_write(const impact_account *account, impact_working *working)
{
    const bool as_in_books = account_is_alone(account) && account->sideways_impulse == 0 &&
                             !account->hides_e && !account->settled &&
                             account_agrees(account->impulse, free_impulse(account));
    name_bodies(account, working);
    if (account->stuck) {
        sticking(account, working);
        energy(account, working);
        return;
    }
    if (!account->in_line) {
        split(account, working);
    }
    if (as_in_books) {
        state_sign_in_line(account, working);
        solve_along(account, moving_count(account) == 2 ? PROBLEM_BOUNCE : PROBLEM_WALL, working);
    } else {
        working_say(working, LINE_STEP, _("Speed of approach"));
        state_sign_in_line(account, working);
        relative_speed(account, working, BEFORE);
        if (account->hides_e) {
            find_e(account, working);
            return;
        }
        by_impulse(account, working);
    }
    if (!account->in_line) {
        recombine(account, working);
    }
    momentum(account, working);
    energy(account, working);
    if (as_in_books) {
        working_say(working, LINE_STEP, _("A second way: the speed of approach"));
        relative_speed(account, working, BEFORE);
        by_impulse(account, working);
    }
}

void working_write_burst(const impact_account *account, impact_working *working)
{
    name_bodies(account, working);
    if (account->in_line) {
        state_sign_in_line(account, working);
    } else {
        split(account, working);
    }
    carom_vec2 gain = vec2_sub(account_momentum(account, AFTER), account_momentum(account, BEFORE));
    gain = vec2_scale(gain, 1 / (account->bodies[0].mass * body_top_speed(&account->bodies[0])));
    if (moving_count(account) == 2 && account_agrees(1, 1 + vec2_length(gain))) {
        solve_along(account, PROBLEM_EXPLOSION, working);
    } else {
        working_say(working, LINE_CAUTION, "%s",
                    _("Something else was touching, and took some of the momentum."));
    }
    if (!account->in_line) {
        recombine(account, working);
    }
    working_say(working, LINE_STEP, _("Momentum of the pair"));
    for (impact_side side = BEFORE; side <= AFTER && moving_count(account) == 2; side++) {
        sum_momentum(account, working, side);
    }
    working_say(working, LINE_STEP, _("Kinetic energy"));
    sum_energy(account, working, BEFORE);
    sum_energy(account, working, AFTER);
}
