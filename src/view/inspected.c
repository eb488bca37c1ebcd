/* From the engine's record of an impact to a teacher's account of it. */
#include "inspected.h"

#include "formatted.h"
#include "samples.h"
#include "text.h"
#include "unknowns.h"

#include <stdio.h>

/* Records at one instant lie together, so this many on each side are searched for a simultaneous one. */
#define NEIGHBOURS 64
/* Below this share of the impact's own speed and impulse, a velocity is what the solver left over. */
#define LEFT_OVER 1e-7
/* Below this share of the impulse along the line, one across it is taken as none. */
#define LEAST_FRICTION 1e-6

const recorded_impact *inspected_impact(const viewport *view)
{
    const recorded_impact *shown = playback_impact(view->playback, view->sandbox);
    const size_t passed = impacts_count_to(view->sandbox, view->playback->passed);
    return shown != NULL ? shown : passed > 0 ? impacts_at(view->sandbox, passed - 1) : NULL;
}

/* What else could have pushed on a ball, as a sentence with a place for its name. NULL if nothing is known
 * to. */
static const char *other_push_on(const viewport *view, const recorded_impact *impact, size_t ball)
{
    const carom_world *world = view_world(view);
    const carom_impact *record = &impact->record;
    for (size_t i = 0; i < carom_world_join_count(world); i++) {
        const carom_join join = carom_world_join(world, i);
        if ((join.a == ball || join.b == ball) &&
            !(impact_involves(record, join.a) && impact_involves(record, join.b))) {
            return _("But %s is part of a cluster, so that formula does not apply.");
        }
    }
    for (size_t i = 0; i < carom_world_rod_count(world); i++) {
        if (carom_world_rod(world, i).ball == ball) {
            return _("But %s hangs on a rod, so that formula does not apply.");
        }
    }
    const size_t next = impacts_count_to(view->sandbox, impact->order);
    for (size_t i = next > NEIGHBOURS ? next - NEIGHBOURS : 0;
         i < next + NEIGHBOURS && i < impacts_count(view->sandbox); i++) {
        const recorded_impact *other = impacts_at(view->sandbox, i);
        if (other->order != impact->order && other->record.time == record->time &&
            impact_involves(&other->record, ball)) {
            return _("But %s has another impact at the same instant, so that formula does not apply.");
        }
    }
    return view_settings(view)->track ? _("But %s is held to the track, so that formula does not apply.")
                                      : NULL;
}

static draw_colour colour_of(const viewport *view, size_t index)
{
    const carom_world *world = view_world(view);
    if (index >= carom_world_ball_count(world)) {
        return view->theme->solid;
    }
    size_t kind = 0;
    for (size_t i = 0; i < index; i++) {
        kind ^= !carom_world_ball(world, i).fixed;
    }
    const carom_ball_def ball = carom_world_ball(world, index);
    return ball_colour(view, &ball, kind);
}

static carom_vec2 tidied(carom_vec2 vector, double least)
{
    return vec2(fabs(vector.x) < least ? 0 : vector.x, fabs(vector.y) < least ? 0 : vector.y);
}

/* m/s. It is from the ledger, since the balls' own velocities are estimates between two steps. */
static carom_vec2 centre_velocity(const viewport *view)
{
    return vec2_scale(playback_ledger(view->playback, view->sandbox).momentum.total,
                      1 / view->instruments->centre.mass);
}

static bool centre_moves_as_it_did(const viewport *view, const carom_impact *record)
{
    const size_t earlier = samples_count_before(view->sandbox, nextafter(record->time, INFINITY));
    if (earlier == 0) {
        return false;
    }
    const recorded_sample *sample = samples_at(view->sandbox, earlier - 1);
    const carom_vec2 change =
        vec2_add_scaled(centre_velocity(view), sample->ledger.momentum.total, -1 / sample->mass);
    return vec2_length(change) <=
           LEFT_OVER * vec2_length(vec2_sub(record->velocity_before[0], record->velocity_before[1]));
}

bool inspected_from_centre(const viewport *view, const recorded_impact *impact)
{
    if (!centre_frame_is_shown(view) || view->instruments->centre.dragging || impact->bodies[0].fixed ||
        impact->bodies[1].fixed) {
        return false;
    }
    const recorded_impact *shown = playback_impact(view->playback, view->sandbox);
    return (shown != NULL && shown->order == impact->order) || centre_moves_as_it_did(view, &impact->record);
}

impact_account inspected_account(const viewport *view, const recorded_impact *impact)
{
    const carom_impact *record = &impact->record;
    /* A peg goes second, and so does the right-hand one of two balls on a level line, as in a textbook.
     * Swapping turns the normal round, and leaves the two impulses as they are. */
    const carom_vec2 normal = tidied(record->normal, LEFT_OVER);
    const double closing = vec2_length(vec2_sub(record->velocity_before[0], record->velocity_before[1]));
    const carom_vec2 frame = inspected_from_centre(view, impact) ? centre_velocity(view) : vec2(0, 0);
    const bool level = normal.y == 0;
    const bool swapped =
        impact->bodies[0].fixed || (level && record->normal.x < 0 && !impact->bodies[1].fixed);
    impact_account account = {
        .normal = vec2_scale(normal, swapped ? -1 : 1),
        .impulse = record->impulse,
        .sideways_impulse =
            fabs(record->friction_impulse) < LEAST_FRICTION * record->impulse ? 0 : record->friction_impulse,
        .restitution = record->restitution,
        .heat = record->heat - record->released,
        .floor_gravity = record->b.kind == CAROM_PART_EDGE && normal.y < 0 ? fmax(0, impact->gravity) : 0,
        .burst = record->burst,
        .stuck = record->stuck,
        .settled = record->settled && !record->stuck,
        .hides_e = view_hides(view, VEIL_RESTITUTION) && !record->stuck && !record->settled && !record->burst,
    };
    account.in_line = account_is_square(&account) && account.sideways_impulse == 0;
    for (size_t side = 0; side < 2; side++) {
        const impact_body *from = &impact->bodies[side];
        const size_t ball = side == 0 ? record->a : record->b.index;
        const double least = from->fixed ? 0 : LEFT_OVER * fmin(closing, fabs(record->impulse) / from->mass);
        account_body *body = &account.bodies[side ^ swapped];
        *body = (account_body){.mass = from->fixed ? INFINITY : from->mass,
                               .radius = from->radius,
                               .inertia = from->inertia * from->mass * from->radius * from->radius,
                               .velocity = {tidied(vec2_sub(record->velocity_before[side], frame), least),
                                            tidied(vec2_sub(record->velocity_after[side], frame), least)},
                               .spin = {record->spin_before[side], record->spin_after[side]},
                               .colour = from->fixed ? view->theme->solid : colour_of(view, ball)};
        text_copy(body->name, sizeof body->name, from->name.text);
        account.in_line &=
            vec2_cross(normal, body->velocity[BEFORE]) == 0 && vec2_cross(normal, body->velocity[AFTER]) == 0;
    }
    for (size_t side = 0; side < 2 && *account.other_push == '\0'; side++) {
        const bool pushed = vec2_length(account_outside_impulse(&account, side ^ swapped)) > 0;
        const char *other_push =
            pushed ? other_push_on(view, impact, side == 0 ? record->a : record->b.index) : NULL;
        if (other_push != NULL) {
            text_format(account.other_push, sizeof account.other_push, other_push,
                        account.bodies[side ^ swapped].name);
        }
    }
    return account;
}
