/* The list of runs, and the public calls that add to it and look at it. */
#include "runs.h"

#include "formatted.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPEED_OF_LIGHT 3e8 /* m/s */

carom_lab *carom_lab_create(void)
{
    return calloc(1, sizeof(carom_lab));
}

void carom_lab_destroy(carom_lab *lab)
{
    if (lab != NULL) {
        lab_drop_groups(lab, 0);
        free(lab->runs);
        free(lab->groups);
        free(lab);
    }
}

void lab_drop_groups(carom_lab *lab, size_t first)
{
    while (lab->run_count > 0 && lab->runs[lab->run_count - 1].group >= first) {
        lab_update_total(lab, &lab->runs[--lab->run_count], false);
        lab->series[lab->runs[lab->run_count].series].runs.end = lab->run_count;
        free(lab->runs[lab->run_count].fitted);
    }
    while (lab->series_count > 0 && lab->series[lab->series_count - 1].group >= first) {
        lab->series_count--;
    }
    while (lab->group_count > first) {
        free(lab->groups[--lab->group_count].track);
    }
}

bool lab_add_group(carom_lab *lab, const char *source, const char *name, const char *series,
                   carom_error *error)
{
    if (lab->group_count == lab->group_room) {
        const size_t room = 2 * lab->group_room + 4;
        lab_group *groups = realloc(lab->groups, room * sizeof *groups);
        if (groups == NULL) {
            return fail(error, _("there is not enough memory"));
        }
        lab->groups = groups;
        lab->group_room = room;
    }
    lab_group *group = &lab->groups[lab->group_count++];
    *group = (lab_group){.source = text_shown(source)};
    snprintf(group->name, sizeof group->name, "%s", name);
    snprintf(group->series, sizeof group->series, "%s", series);
    return true;
}

bool lab_add_run(carom_lab *lab, lab_run run, carom_error *error)
{
    if (lab->run_count == lab->run_room && lab->run_count < CAROM_LAB_MAX_RUNS) {
        const size_t wanted = lab->run_room + lab->run_room / 2 + 16;
        const size_t room = wanted < CAROM_LAB_MAX_RUNS ? wanted : CAROM_LAB_MAX_RUNS;
        lab_run *runs = realloc(lab->runs, room * sizeof *runs);
        lab->runs = runs != NULL ? runs : lab->runs;
        lab->run_room = runs != NULL ? room : lab->run_room;
    }
    if (lab->run_count == lab->run_room) {
        free(run.fitted);
        return lab->run_count == CAROM_LAB_MAX_RUNS
                   ? fail(error, _("there are more than the %d runs that a lab can hold"), CAROM_LAB_MAX_RUNS)
                   : fail(error, _("there is not enough memory"));
    }
    assert(lab->group_count > 0);
    run.group = lab->group_count - 1;
    lab->runs[lab->run_count++] = run;
    lab_update_total(lab, &run, true);
    lab_join_series(lab);
    return true;
}

/* ---- Typed numbers ---- */

static bool add_typed(carom_lab *lab, lab_run run, carom_error *error)
{
    const size_t groups = lab->group_count;
    if (lab_add_group(lab, "", "", "", error) && lab_add_run(lab, run, error)) {
        lab_flag_outliers(lab, lab->run_count - 1, lab->run_count);
        return true;
    }
    lab_drop_groups(lab, groups);
    return false;
}

bool lab_check_mass(double mass, carom_error *error)
{
    return (mass >= 0 && isfinite(mass)) || fail(error, _("a mass must be more than 0"));
}

bool carom_lab_add_trial(carom_lab *lab, const carom_lab_trial *trial, carom_error *error)
{
    lab_collision collision = {.normal = {1, 0}};
    for (size_t i = 0; i < 2; i++) {
        if (!lab_check_mass(trial->mass[i], error)) {
            return false;
        }
        if (!isfinite(trial->before[i] + trial->after[i])) {
            return fail(error, _("a trial needs all four velocities"));
        }
        if (fmax(fabs(trial->before[i]), fabs(trial->after[i])) > SPEED_OF_LIGHT) {
            return fail(error, _("nothing moves faster than light, at 3e8 m/s"));
        }
        collision.mass[i] = trial->mass[i];
        collision.before[i].x = trial->before[i];
        collision.after[i].x = trial->after[i];
    }
    const lab_run run = lab_trial_run(&collision);
    if (isnan(run.shown.restitution) && run.shown.experiment != CAROM_LAB_EXPLOSION) {
        return fail(error, trial->before[0] != 0
                               ? _("u1 and u2 are the same, so the bodies do not approach; if they met head "
                                   "on, one of them needs a minus sign")
                               : _("u1 and u2 are the same, so the bodies do not approach"));
    }
    return add_typed(lab, run, error);
}

bool carom_lab_add_heights(carom_lab *lab, double drop, double rebound, double mass, carom_error *error)
{
    if (!(drop > 0 && rebound >= 0 && isfinite(drop + rebound / drop))) {
        return fail(error, _("the drop must be more than 0, and the rebound at least 0"));
    }
    return lab_check_mass(mass, error) && add_typed(lab, lab_heights_run(drop, rebound, mass), error);
}

void carom_lab_settle_signs(carom_lab *lab, size_t run, bool add)
{
    if (lab->runs[run].shown.missing_signs != 0) {
        const lab_run settled = lab_settled_trial(&lab->runs[run], add);
        lab_replace_result(lab, &lab->runs[run], &settled);
        lab_flag_outliers(lab, run, run + 1);
    }
}

void carom_lab_set_run_number(carom_lab *lab, size_t run, size_t number)
{
    lab->runs[run].number = (uint32_t)number;
}

/* ---- Looking at the runs ---- */

size_t carom_lab_run_count(const carom_lab *lab)
{
    return lab->run_count;
}

carom_lab_run carom_lab_run_at(const carom_lab *lab, size_t run)
{
    assert(run < lab->run_count);
    carom_lab_run shown = lab->runs[run].shown;
    shown.experiment = lab_experiment_of(lab, &lab->runs[run]);
    return shown;
}

carom_lab_text carom_lab_run_name(const carom_lab *lab, size_t run)
{
    const lab_run *own = &lab->runs[run];
    carom_lab_text name;

    if (own->number > 0 && own->fitted == NULL && *carom_lab_run_source(lab, run) == '\0') {
        text_format(name.text, sizeof name.text,
                    own->shown.kind == CAROM_LAB_HEIGHTS ? _("drop %u") : _("trial %u"),
                    (unsigned)own->number);
        return name;
    }
    snprintf(name.text, sizeof name.text, "%s", text_shown(lab->groups[own->group].name).text);
    if (own->line > 0) {
        text_list_add(name.text, sizeof name.text, FORMATTED(_("line %u"), (unsigned)own->line));
    }
    if (own->number > 0) {
        text_list_add(name.text, sizeof name.text,
                      FORMATTED(own->shown.kind == CAROM_LAB_HEIGHTS ? _("rebound %u") : _("bounce %u"),
                                (unsigned)own->number));
    }
    if (*name.text == '\0' && own->fitted != NULL) {
        text_format(name.text, sizeof name.text, _("impact at %.2f s"), own->shown.time);
    } else if (*name.text == '\0') {
        text_format(name.text, sizeof name.text, _("trial %zu"), run + 1);
    }
    return name;
}

const char *carom_lab_run_source(const carom_lab *lab, size_t run)
{
    return lab->groups[lab->runs[run].group].source.text;
}

carom_lab_track carom_lab_run_track(const carom_lab *lab, size_t run)
{
    const lab_fitted *fitted = lab->runs[run].fitted;
    if (fitted == NULL) {
        return (carom_lab_track){.before = {NAN, NAN}, .after = {NAN, NAN}};
    }
    const lab_track *track = fitted->impact.track;
    const lab_range before = fitted->impact.sides[BEFORE].range;
    const lab_range after = fitted->impact.sides[AFTER].range;
    return (carom_lab_track){track->count,
                             track->bodies,
                             track->velocities,
                             track->time,
                             {track->time[before.first], track->time[before.end - 1]},
                             {track->time[after.first], track->time[after.end - 1]}};
}

size_t carom_lab_sample_at(const carom_lab_track *track, double time)
{
    return lab_time_index(track->time, track->count, time);
}

static double along_normal(const lab_fitted *fitted, size_t body, double x, double y)
{
    const double along = fitted->normal.x * x + fitted->normal.y * y;
    return body == 1 && fitted->facing ? -along : along;
}

double carom_lab_run_sample(const carom_lab *lab, size_t run, size_t body, size_t sample)
{
    const lab_fitted *fitted = lab->runs[run].fitted;
    const lab_track *track = fitted->impact.track;
    const size_t x = body * track->axes;
    return along_normal(fitted, body, track->values[x][sample],
                        track->axes > 1 ? track->values[x + 1][sample] : 0);
}

double carom_lab_run_fitted(const carom_lab *lab, size_t run, size_t body, bool after, double time)
{
    const lab_fitted *fitted = lab->runs[run].fitted;
    const lab_side *side = &fitted->impact.sides[after];
    const size_t axes = fitted->impact.track->axes;
    const size_t x = body * axes;
    return along_normal(fitted, body, lab_fit_at(&side->fits[x], side->fits[x].terms, time, false),
                        axes > 1 ? lab_fit_at(&side->fits[x + 1], side->fits[x + 1].terms, time, false) : 0);
}

bool carom_lab_set_windows(carom_lab *lab, size_t run, carom_lab_window before, carom_lab_window after,
                           carom_error *error)
{
    lab_run *own = &lab->runs[run];
    lab_fitted fitted;
    lab_run again;
    if (own->fitted == NULL) {
        return fail(error, _("only a run from a track has windows"));
    }
    if (!lab_measure_in(own->fitted->impact.track, (carom_lab_window[]){before, after}, &fitted, &again,
                        error)) {
        return false;
    }
    *own->fitted = fitted;
    lab_replace_result(lab, own, &again);
    return true;
}
