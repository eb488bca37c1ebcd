#include "working_impulse.h"

#include "working_axes.h"

double free_impulse(const impact_account *account)
{
    return (1 + account->restitution) * account_closing(account, BEFORE) *
           carom_reduced_mass(account->bodies[0].mass, account->bodies[1].mass);
}

void working_note_other_push(const impact_account *account, impact_working *working)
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

void working_relative_speed(const impact_account *account, impact_working *working, impact_side side)
{
    const char *symbol = side == BEFORE ? "u" : "v";
    const double speed = (side == BEFORE ? 1 : -1) * account_closing(account, side);
    const size_t greater = (account_axes(account).along_sign > 0) == (side == BEFORE) ? 0 : 1;
    if (account_velocity_count(account) == 1) {
        working_say(working, LINE_FORMULA, "%s = %s%s = %s m/s", symbol, greater == 0 ? "" : "−",
                    part_symbol(account, 0, side), ALONE(speed));
        return;
    }
    working_say(working, LINE_FORMULA, "%s = %s − %s", symbol, part_symbol(account, greater, side),
                part_symbol(account, 1 - greater, side));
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
    if (account_moving_count(account) == 1) {
        working_say(working, LINE_WORDS,
                    account_has_bat(account)
                        ? _("Body 2 (%s) gives no way, and the two part at e times u. So:")
                        : _("Body 2 (%s) gives no way, and a free ball leaves at e times u. So:"),
                    bodies[1].name);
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
        working_note_other_push(account, working);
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
    const bool two = account_moving_count(account) == 2;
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
        working_say(working, LINE_FORMULA, "s = W₁ − W₂  %s r₁ω₁ %s r₂ω₂ = %s m/s", operator_of(sign),
                    operator_of(sign), ALONE(slip));
    } else if (account_has_bat(account)) {
        working_say(working, LINE_FORMULA, "s = W₁ − W₂  %s r₁ω₁ = %s m/s", operator_of(sign), ALONE(slip));
    } else {
        working_say(working, LINE_FORMULA, "s = W %s r₁ω₁ = %s m/s", operator_of(sign), ALONE(slip));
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
    const char *u = part_symbol(account, i, BEFORE);
    const char *v = part_symbol(account, i, AFTER);
    const char *w = across_symbol(account, i);
    const impact_axes axes = account_axes(account);
    const double share = i == 0 ? -1 : 1; /* of the impulse on body 2 */
    const char *sign = operator_of(share * axes.along_sign);
    const carom_vec2 before = account_parts(account, i, BEFORE);
    const carom_vec2 after = account_parts(account, i, AFTER);
    const carom_vec2 outside = account_outside_impulse(account, i);
    if (outside.x == 0) {
        working_say(working, LINE_FORMULA, "%s = %s %s J/m%s", v, u, sign, low);
        working_say(working, LINE_NUMBERS, "= %s %s %s/%s = %s m/s", ALONE(before.x), sign,
                    TERM(account->impulse), TERM(body->mass), ALONE(after.x));
    } else {
        working_say(working, LINE_FORMULA, "%s = %s + (R%s %s J)/m%s", v, u, low, sign, low);
        working_say(working, LINE_NUMBERS, "= %s + (%s %s %s)/%s = %s m/s", ALONE(before.x), ALONE(outside.x),
                    sign, TERM(account->impulse), TERM(body->mass), ALONE(after.x));
    }
    if (outside.y != 0) {
        working_say(working, LINE_FORMULA, _("%s′ = %s m/s, after %s N·s across from outside"), w,
                    ALONE(after.y), ALONE(outside.y));
    } else if (account->sideways_impulse != 0) {
        working_say(working, LINE_FORMULA, "%s′ = %s %s K/m%s = %s m/s", w, w, operator_of(share), low,
                    ALONE(after.y));
    }
    if (account->sideways_impulse != 0 && body->spin[AFTER] != body->spin[BEFORE] &&
        account_is_alone(account)) {
        working_say(working, LINE_FORMULA, "ω%s′ = ω%s %s r%sK/I%s = %s rad/s", low, low,
                    operator_of(-axes.across_sign), low, low, ALONE(body->spin[AFTER]));
    }
}

static void bat_in_one_step(const impact_account *account, impact_working *working)
{
    const double e = account->restitution;
    working_say(working, LINE_WORDS, _("Or in one step, for any bat:"));
    working_say(working, LINE_FORMULA, "%s = (1 + e) %s − e %s", part_symbol(account, 0, AFTER),
                part_symbol(account, 1, BEFORE), part_symbol(account, 0, BEFORE));
    working_say(working, LINE_NUMBERS, "= (1 + %s) × %s − %s × %s = %s m/s", ALONE(e),
                TERM(account_parts(account, 1, BEFORE).x), ALONE(e),
                TERM(account_parts(account, 0, BEFORE).x), ALONE(account_parts(account, 0, AFTER).x));
}

static void velocities_after(const impact_account *account, impact_working *working)
{
    const bool alone = account_is_alone(account);
    working_say(working, LINE_STEP, _("Velocities after"));
    if (account_outside_impulse(account, 0).x != 0 || account_outside_impulse(account, 1).x != 0) {
        working_say(working, LINE_WORDS,
                    _("R is the impulse along the line that came from outside the pair."));
    }
    for (size_t i = 0; i < account_moving_count(account); i++) {
        velocity_after(account, working, i);
    }
    if (alone && account_has_bat(account) && account_agrees(account->impulse, free_impulse(account))) {
        bat_in_one_step(account, working);
    }
    if (alone && !account->in_line && account->sideways_impulse == 0) {
        working_say(working, LINE_WORDS, _("No friction acts across the line, so W does not change."));
    }
}

void working_by_impulse(const impact_account *account, impact_working *working)
{
    impulse(account, working);
    if (account->sideways_impulse != 0) {
        friction(account, working);
    }
    velocities_after(account, working);
}
