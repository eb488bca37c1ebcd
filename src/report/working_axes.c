#include "working_axes.h"

#include "symbols.h"

#include <stdio.h>

const char *part_symbol(const impact_account *account, size_t body, impact_side side)
{
    static const char *const symbols[2][5] = {{"u₁", "u₂", "U₁", "U₂", "U"}, {"v₁", "v₂", "V₁", "V₂", "V"}};
    return symbols[side][account->in_line ? body : account_velocity_count(account) == 2 ? 2 + body : 4];
}

const char *across_symbol(const impact_account *account, size_t body)
{
    return account_velocity_count(account) == 1 ? "W" : body == 0 ? "W₁" : "W₂";
}

static phrase paired(carom_vec2 vector)
{
    return format_vector(format_written(vector.x), format_written(vector.y));
}

phrase vector_term(const impact_account *account, carom_vec2 vector)
{
    return account->in_line ? phrase_term(account_in_line_part(account, vector)) : paired(vector);
}

phrase vector_alone(const impact_account *account, carom_vec2 vector)
{
    phrase shown = paired(vector);
    if (account->in_line) {
        snprintf(shown.text, sizeof shown.text, "%s", ALONE(account_in_line_part(account, vector)));
    }
    return shown;
}

/* Whether the axis across the line is a quarter turn anticlockwise of the one along it, as y is of x. */
static bool is_right_handed(const impact_account *account)
{
    const impact_axes axes = account_axes(account);
    return axes.along_sign == axes.across_sign;
}

static void split_square(const impact_account *account, impact_working *working)
{
    if (account_is_with_wall(account)) {
        working_say(working, LINE_WORDS,
                    account->normal.y == 0 ? _("The normal is level, so U and V are the parts along x, "
                                               "before and after, and W is the part along y.")
                                           : _("The normal is upright, so U and V are the parts along y, "
                                               "before and after, and W is the part along x."));
    } else {
        working_say(working, LINE_WORDS,
                    account->normal.y == 0 ? _("The line of centres is level, so U and V are the parts along "
                                               "x, before and after, and W is the part along y.")
                                           : _("The line of centres is upright, so U and V are the parts "
                                               "along y, before and after, and W is the part along x."));
    }
    for (size_t i = 0; i < account_velocity_count(account); i++) {
        const carom_vec2 parts = account_parts(account, i, BEFORE);
        working_say(working, LINE_FORMULA, _("%s = %s m/s, and %s = %s m/s"),
                    SYMBOLS_SHOWN(part_symbol(account, i, BEFORE)), ALONE(parts.x), across_symbol(account, i),
                    ALONE(parts.y));
    }
}

void working_resolve(const impact_account *account, impact_working *working)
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
    working_say(working, LINE_WORDS,
                account_is_with_wall(account) ? _("The normal is at θ = %s°. U and V are the parts along it, "
                                                  "before and after, and W is the part across it.")
                                              : _("The line of centres is at θ = %s°. U and V are the parts "
                                                  "along it, before and after, and W is the part across it."),
                ALONE(carom_degrees(along)));
    working_say(working, LINE_FORMULA, "U = ux cos θ + uy sin θ");
    working_say(working, LINE_FORMULA, right_handed ? "W = uy cos θ − ux sin θ" : "W = ux sin θ − uy cos θ");
    for (size_t i = 0; i < account_velocity_count(account); i++) {
        const carom_vec2 velocity = body_velocity(&account->bodies[i], BEFORE);
        const carom_vec2 parts = account_parts(account, i, BEFORE);
        const carom_vec2 products[] = {{velocity.y, along.x}, {velocity.x, along.y}};
        const carom_vec2 added = products[!right_handed];
        const carom_vec2 taken = products[right_handed];
        working_say(working, LINE_NUMBERS, "%s = %s × %s + %s × %s = %s m/s", part_symbol(account, i, BEFORE),
                    ALONE(velocity.x), TERM(along.x), TERM(velocity.y), TERM(along.y), ALONE(parts.x));
        working_say(working, LINE_NUMBERS, "%s = %s × %s − %s × %s = %s m/s", across_symbol(account, i),
                    ALONE(added.x), TERM(added.y), TERM(taken.x), TERM(taken.y), ALONE(parts.y));
    }
}

void working_recombine(const impact_account *account, impact_working *working)
{
    working_say(working, LINE_STEP, _("Back to x and y"));
    if (!account_is_square(account)) {
        working_say(working, LINE_FORMULA,
                    is_right_handed(account) ? "(V cos θ − W sin θ, V sin θ + W cos θ)"
                                             : "(V cos θ + W sin θ, V sin θ − W cos θ)");
    }
    for (size_t i = 0; i < account_moving_count(account); i++) {
        const carom_vec2 velocity = body_velocity(&account->bodies[i], AFTER);
        if (vec2_length(velocity) == 0) {
            working_say(working, LINE_NUMBERS, _("%s: at rest"), account->bodies[i].name);
        } else {
            working_say(working, LINE_NUMBERS, _("%s: %s, or %s m/s at %s°"), account->bodies[i].name,
                        paired(velocity).text, ALONE(vec2_length(velocity)),
                        format_fixed(carom_degrees(velocity), 1).text);
        }
    }
}
