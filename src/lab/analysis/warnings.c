/* A run's warnings in words. */
#include "runs.h"

#include "formatted.h"

#include <math.h>
#include <stdio.h>

static void write_minus(const lab_run *run, carom_lab_text *warning)
{
    static const char *const names[] = {"u1", "u2", "v1", "v2"};
    char list[32] = "";
    for (unsigned i = 0; i < 4; i++) {
        if ((run->shown.missing_signs >> i & 1) != 0) {
            text_list_add(list, sizeof list, names[i]);
        }
    }
    const double e = lab_settled_trial(run, true).shown.restitution;
    text_format(
        warning->text, sizeof warning->text,
        isnan(e)
            ? _("A minus sign is probably missing from %s: a body that moves the other way has a negative "
                "velocity.")
            : _("A minus sign is probably missing from %s: a body that moves the other way has a negative "
                "velocity. With it, e would be %.40s. Until that is settled, this run is not counted."),
        list, carom_lab_write(e, NAN).text);
}

static const struct {
    const char *text;
    carom_lab_kind kind; /* of the runs that get `text_for_kind` in its place, if there is one */
    const char *text_for_kind;
} WARNINGS[WARNING_COUNT] = {
    [WARN_EXPLOSION] = {.text = N_("The bodies start together and spring apart. That is an explosion, which "
                                   "has no e. Their masses give its momentum and the energy released.")},
    [WARN_UNCERTAIN] =
        {.text =
             N_("The data cannot tell e closely enough, so this run is not counted. Move the windows to "
                "where the motion is steady, or record again with more samples on each side of the impact.")},
    [WARN_NO_APPROACH] =
        {.text = N_("The bodies have the same velocity before, so they do not approach and there is no e.")},
    [WARN_INCOMPLETE] = {.text = N_("A value is missing, so this row gives no e.")},
    [WARN_OUTLIER] = {.text = N_("This e is far from those of the other runs, so it is not counted. Check "
                                 "the numbers for a slip or a wrong unit, and correct or delete them. If "
                                 "this is another ball, surface or bumper, give it a table of its own.")},
    [WARN_BELOW_ZERO] =
        {.text = N_("e is below 0, as if the bodies passed through each other. Check the signs, and that "
                    "bodies 1 and 2 are not swapped."),
         .kind = CAROM_LAB_BALL,
         .text_for_kind =
             N_("e is below 0: the body slowed but did not turn round, so this is no bounce off a floor or a "
                "wall. If it hit another body, that one's column is missing or empty.")},
    [WARN_ABOVE_ONE] = {.text = N_("e is above 1, which needs stored energy, such as a spring or a push. "
                                   "Check the signs and units, and that before and after are not swapped."),
                        .kind = CAROM_LAB_HEIGHTS,
                        .text_for_kind = N_("e is above 1: the ball rose higher than it fell. Was it thrown, "
                                            "or are the heights swapped or in different units?")},
    [WARN_FACING] = {.text = N_("Both bodies seem to be pushed the same way, so their sensors must face each "
                                "other. Body 2's sign was reversed.")},
    [WARN_ORIGINS] =
        {.text =
             N_("The positions put the bodies farthest apart at this impact, so each was taken to count from "
                "its own origin. If they share one, this is two end stops or a catch, and e is wrong.")},
    [WARN_FRICTION] = {.text = N_("The impulse is not along the line of centres, so the rims gripped or a "
                                  "marker is off centre. e is measured along the line of centres.")},
    [WARN_ODD_BOUNCE] = {.text = N_("This is far from the other bounces and is left out. A bounce may have "
                                    "been missed, an echo counted, or the ball dropped again.")},
    [WARN_FEW_SAMPLES] =
        {.text = N_(
             "A window has fewer than 6 samples. Record faster, or for longer on each side of the impact.")},
    [WARN_WINDOW] =
        {.text = N_(
             "e depends on where the windows are: the motion is not steady near the impact, as when a glider "
             "scrapes. The uncertainty allows for that. Look at the fits, or try a gentler impact."),
         .kind = CAROM_LAB_BALL,
         .text_for_kind = N_("Other ways of finding e disagree: the flights are not quite parabolas. The "
                             "uncertainty allows for that. Look at the fits.")},
};

bool carom_lab_run_warning(const carom_lab *lab, size_t run, size_t index, carom_lab_text *warning)
{
    const lab_run *own = &lab->runs[run];
    for (lab_warning each = 0; each < WARNING_COUNT; each++) {
        if ((own->warnings & WARNING_BIT(each)) == 0 || index-- > 0) {
            continue;
        }
        if (each == WARN_MINUS) {
            write_minus(own, warning);
        } else if (each == WARN_MOMENTUM) {
            text_format(warning->text, sizeof warning->text,
                        _("Momentum changed by %.0f%%. Likely causes: friction, a track that is not level, a "
                          "wrong mass or unit, swapped masses, or a wrong sign."),
                        fmin(1e6, fabs(100 * own->shown.momentum_change)));
        } else {
            const bool special =
                WARNINGS[each].text_for_kind != NULL && WARNINGS[each].kind == own->shown.kind;
            text_copy(warning->text, sizeof warning->text,
                      _(special ? WARNINGS[each].text_for_kind : WARNINGS[each].text));
        }
        return true;
    }
    return false;
}
