#include "marking.h"

#include "fail.h"
#include "unit.h"

#include <math.h>
#include <string.h>

#define ROUNDING 1e-9  /* of the answer, so that a value on the very edge is right */
#define CLOSE 3.0      /* tolerances */
#define ZERO_SHARE 0.1 /* of the scale, which stands in for an answer of 0 */

enum {
    MOST_POWERS = 12
};

bool mark_is_attempt(mark_kind kind)
{
    return kind >= MARK_RIGHT;
}

/* Where the unit starts, after a number or a fraction. NULL if there is no number. */
static const char *unit_in(const char *typed, number_token *token)
{
    if (!number_scan(typed, strlen(typed), token)) {
        return NULL;
    }
    const char *bar = strchr(typed, '/');
    number_token below;
    if (token->rest[strspn(token->rest, " ")] == '/' && bar != NULL &&
        number_scan(bar + 1, strlen(bar + 1), &below)) {
        number_scan(bar + 1, strlen(bar + 1), token);
    }
    return token->rest + strspn(token->rest, " ");
}

static bool is_a_unit(const char *text)
{
    bool found = false;
    for (int kind = QUANTITY_MASS; kind <= QUANTITY_RATE; kind++) {
        found |= unit_find(text, (quantity)kind, &(unit_scale){0});
    }
    return found;
}

answer_mark mark_read(const char *typed, const asked_value *asked)
{
    answer_mark mark = {MARK_UNREADABLE, NAN};
    number_token token;
    const char *unit = unit_in(typed, &token);
    const bool needs_unit = *number_unit(asked->kind) != '\0';
    double value = NAN;
    carom_error cause;
    if (number_read_typed(typed, asked->kind, &value, &cause)) {
        if (needs_unit && unit != NULL && *unit == '\0' && value != 0) {
            mark.kind = MARK_NO_UNIT;
            fail_write(&mark.hint, _("Give the unit too."));
        } else {
            mark = (answer_mark){MARK_WRONG, value};
            fail_write(&mark.hint, _("Not yet. Check your working and try again."));
        }
    } else if (unit != NULL && *unit != '\0' && is_a_unit(unit) &&
               !unit_find(unit, asked->kind, &(unit_scale){0})) {
        mark.kind = MARK_WRONG_UNIT;
        if (needs_unit) {
            fail_write(&mark.hint, _("%s measures something else. Use a unit such as %s."),
                       text_shown(unit).text, asked->unit);
        } else {
            fail_write(&mark.hint, _("This answer is a number with no unit."));
        }
    } else {
        fail_write(&mark.hint, _("That cannot be read: %s."), cause.message);
    }
    return mark;
}

static bool is_within(double value, const asked_value *answer, double tolerances)
{
    const double size = answer->value != 0 ? fabs(answer->value) : ZERO_SHARE * answer->scale;
    return fabs(value - answer->value) <= (tolerances * answer->tolerance + ROUNDING) * size;
}

static bool is_out_by_a_power(double value, const asked_value *answer)
{
    bool found = false;
    double power = 1;
    for (int i = 0; i < MOST_POWERS; i++) {
        power *= 10;
        found |= is_within(value * power, answer, 1) || is_within(value / power, answer, 1);
    }
    return found;
}

static mark_kind kind_of(const char *typed, double value, const asked_value *answer)
{
    number_token token;
    if (is_within(value, answer, 1)) {
        return MARK_RIGHT;
    }
    if (answer->value == 0) {
        return MARK_WRONG;
    }
    if (is_within(-value, answer, 1)) {
        return MARK_SIGN;
    }
    if (is_out_by_a_power(value, answer)) {
        return MARK_POWER;
    }
    if (strchr(typed, '/') != typed + strspn(typed, "0123456789") &&
        number_scan(typed, strlen(typed), &token) && is_within(number_quick_value(&token.value), answer, 1)) {
        return MARK_OTHER_UNIT;
    }
    return is_within(value, answer, CLOSE) ? MARK_CLOSE : MARK_WRONG;
}

answer_mark mark_answer(const char *typed, const asked_value *answer)
{
    answer_mark mark = mark_read(typed, answer);
    if (!mark_is_attempt(mark.kind)) {
        return mark;
    }
    mark.kind = kind_of(typed, mark.value, answer);
    const char *const hints[] = {
        [MARK_RIGHT] = _("That is right."),
        [MARK_SIGN] = _("The size is right, but not the sign. Up and right are positive."),
        [MARK_POWER] =
            _("The digits are right, but not the power of ten. Check the decimal point and the units."),
        [MARK_OTHER_UNIT] = _("The number is right, but not in that unit."),
        [MARK_CLOSE] = _("Close. Keep more figures as you work, and give three in the answer."),
    };
    if (mark.kind != MARK_WRONG) {
        fail_write(&mark.hint, "%s", hints[mark.kind]);
    }
    return mark;
}
