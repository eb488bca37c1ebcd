#include "working_totals.h"

#include "formatted.h"
#include "working_axes.h"

#include <stdio.h>

void working_sum_momentum(const impact_account *account, impact_working *working, impact_side side)
{
    const account_body *bodies = account->bodies;
    working_say(working, LINE_NUMBERS, "%s: %s × %s + %s × %s = %s kg·m/s",
                side == BEFORE ? _("before") : _("after"), ALONE(bodies[0].mass),
                vector_term(account, body_velocity(&bodies[0], side)).text, TERM(bodies[1].mass),
                vector_term(account, body_velocity(&bodies[1], side)).text,
                vector_alone(account, account_momentum(account, side)).text);
}

void working_momentum(const impact_account *account, impact_working *working)
{
    const carom_vec2 before = account_momentum(account, BEFORE);
    const carom_vec2 after = account_momentum(account, AFTER);
    const carom_vec2 outside =
        vec2_add(account_outside_impulse(account, 0), account_outside_impulse(account, 1));
    if (account_moving_count(account) == 1) {
        working_say(working, LINE_STEP, _("Momentum"));
        working_say(working, LINE_NUMBERS, "%s → %s kg·m/s", vector_alone(account, before).text,
                    vector_alone(account, after).text);
        working_say(working, LINE_WORDS,
                    account_has_bat(account)
                        ? _("Its own is not kept: what drives the bat gives the difference.")
                        : _("Its own is not kept: what holds the other still takes the difference."));
        return;
    }
    working_say(working, LINE_STEP,
                vec2_length(outside) == 0 ? _("Check: momentum is kept") : _("Momentum of the pair"));
    working_sum_momentum(account, working, BEFORE);
    working_sum_momentum(account, working, AFTER);
    if (vec2_length(outside) > 0) {
        working_say(working, LINE_WORDS, _("The difference is the impulse from outside the pair."));
    }
}

void working_sum_energy(const impact_account *account, impact_working *working, impact_side side)
{
    char terms[2][240] = {"", ""};
    double turning = 0;
    for (size_t i = 0; i < account_moving_count(account); i++) {
        const account_body *body = &account->bodies[i];
        snprintf(terms[i], sizeof terms[i], "%s½ × %s × %s²", i > 0 ? " + " : "", TERM(body->mass),
                 TERM(vec2_length(body_velocity(body, side))));
        turning += body->inertia * body->spin[side] * body->spin[side] / 2;
    }
    turning = without_noise(turning, account_kinetic(account, BEFORE));
    char spin[120];
    text_format(spin, sizeof spin, _("%s of spin"), ALONE(turning));
    working_say(working, LINE_NUMBERS, "%s: %s%s%s%s = %s J", side == BEFORE ? _("before") : _("after"),
                terms[0], terms[1], turning > 0 ? " + " : "", turning > 0 ? spin : "",
                ALONE(account_kinetic(account, side)));
}

void working_energy(const impact_account *account, impact_working *working)
{
    const double before = account_kinetic(account, BEFORE);
    const double after = account_kinetic(account, AFTER);
    const double work = account_bat_work(account);
    const double heat = account_is_alone(account) && account->restitution != 1
                            ? account->heat
                            : without_noise(account->heat, before + fabs(work));
    working_say(working, LINE_STEP, _("Kinetic energy"));
    working_sum_energy(account, working, BEFORE);
    working_sum_energy(account, working, AFTER);
    if (account_has_bat(account)) {
        working_say(working, LINE_WORDS,
                    _("The bat's work is the impulse that it gives, times its velocity:"));
        working_say(working, LINE_FORMULA, _("work = %s J"), ALONE(work));
    }
    if (!account_agrees(before + work, after + heat)) {
        working_say(working, LINE_FORMULA, _("heat = %s J"), ALONE(heat));
        working_say(working, LINE_WORDS,
                    before + work > after + heat ? _("The other %s J went to what else was touching.")
                                                 : _("The other %s J came from what else was touching."),
                    ALONE(fabs(before + work - after - heat)));
    } else if (account_has_bat(account)) {
        working_say(working, LINE_FORMULA, _("heat = %s + %s − %s = %s J"), ALONE(before), TERM(work),
                    TERM(after), ALONE(heat));
    } else if (heat == 0) {
        working_say(working, LINE_WORDS, _("None is lost: the impact is elastic."));
    } else {
        working_say(working, LINE_FORMULA,
                    heat > 0 ? _("lost = %s − %s = %s J, or %s%%") : _("gained = %s − %s = %s J, or %s%%"),
                    ALONE(heat > 0 ? before : after), TERM(heat > 0 ? after : before), ALONE(fabs(heat)),
                    ALONE(100 * fabs(heat) / before));
    }
}
