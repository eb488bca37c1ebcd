/* The moment that is shown, which lies between two steps. */
#include "playback.h"

#include "angles.h"
#include "history.h"
#include "stepping.h"
#include "vec2.h"
#include "wrapping.h"

static bool is_at_instant(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->instant.poses != NULL && playback->acts == sandbox->acts;
}

const recorded_impact *playback_impact(const playback_state *playback, const sandbox_state *sandbox)
{
    const carom_impact *record = &playback->instant.impact.record;
    const size_t last = record->b.kind == CAROM_PART_BALL ? record->b.index : record->a;
    const bool shown = playback->instant.shown && last < carom_world_ball_count(sandbox_world(sandbox));
    return shown ? &playback->instant.impact : NULL;
}

carom_ledger playback_ledger(const playback_state *playback, const sandbox_state *sandbox)
{
    return is_at_instant(playback, sandbox) ? playback->instant.ledger
                                            : carom_world_ledger(sandbox_world(sandbox));
}

double playback_aim(const playback_state *playback, const sandbox_state *sandbox)
{
    if (playback->goal.kind == GOAL_SEARCH) {
        return playback->goal.from;
    }
    if (playback->goal.kind == GOAL_STEP) {
        const double steps = (double)playback->goal.step - (double)sandbox->steps;
        return carom_world_time(sandbox_world(sandbox)) + steps * step_seconds(sandbox);
    }
    return playback->instant.shown ? playback->instant.impact.record.time : playback_time(playback, sandbox);
}

double playback_time(const playback_state *playback, const sandbox_state *sandbox)
{
    if (is_at_instant(playback, sandbox)) {
        return playback->instant.impact.record.time;
    }
    return carom_world_time(sandbox_world(sandbox)) - (sandbox->steps > 0 ? fmax(playback->lead, 0) : 0);
}

/* Moves `ball` back along its path, to `fraction` of the way through the step in which it moved by `moved`.
 * A straight line would cut the corner of an impact, which slow motion shows. */
static void blend(carom_ball_def *ball, const ball_pose *before, carom_vec2 moved, double fraction,
                  const carom_settings *settings)
{
    const double step = 1 / settings->steps_per_second;
    const carom_vec2 change = vec2_sub(ball->velocity, before->velocity);
    const double jump = vec2_length(vec2(change.x, change.y + settings->gravity * step));
    const double size = vec2_dot(change, change);
    /* The fraction of the step at which one sudden change of velocity would have come. */
    const double corner =
        size > 0 ? vec2_dot(vec2_add_scaled(ball->velocity, moved, -1 / step), change) / size : 0;
    carom_vec2 left = vec2_scale(moved, 1 - fraction);
    if (corner > 0 && corner < 1 && jump > 1e-6) {
        const double bend = fraction < corner ? fraction * (1 - corner) : corner * (1 - fraction);
        left = vec2_add_scaled(left, change, bend * step);
        ball->velocity = fraction < corner ? before->velocity : ball->velocity;
    } else if (jump <= 1e-6) {
        left = vec2_add_scaled(left, change, fraction * (1 - fraction) * step / 2);
        ball->velocity = vec2_add_scaled(before->velocity, change, fraction);
    }
    ball->position = vec2_sub(ball->position, left);
    ball->angle -= (1 - fraction) * remainder(ball->angle - before->angle, FULL_TURN);
}

carom_vec2 playback_shift(const playback_state *playback, const sandbox_state *sandbox, carom_part part)
{
    const carom_world *world = sandbox_world(sandbox);
    const carom_impact *shown = is_at_instant(playback, sandbox) ? &playback->instant.impact.record : NULL;
    carom_vec2 velocity = carom_world_drag_velocity(world, part);
    if (shown != NULL && shown->b.kind == part.kind && shown->b.index == part.index) {
        velocity = shown->velocity_before[1];
    } else if (part.kind == CAROM_PART_WALL) {
        velocity = vec2_add(velocity, carom_world_wall(world, part.index).velocity);
    }
    return vec2_scale(velocity, playback_time(playback, sandbox) - carom_world_time(world));
}

carom_ball_def playback_ball(const playback_state *playback, const sandbox_state *sandbox, size_t index)
{
    const carom_world *world = sandbox_world(sandbox);
    carom_ball_def ball = carom_world_ball(world, index);
    if (is_at_instant(playback, sandbox)) {
        const ball_pose *pose = &playback->instant.poses[index];
        ball.position = pose->position;
        ball.velocity = pose->velocity;
        ball.angle = pose->angle;
        ball.spin = pose->spin;
        return ball;
    }
    if (ball.fixed) {
        ball.position =
            vec2_add(ball.position, playback_shift(playback, sandbox, (carom_part){CAROM_PART_BALL, index}));
        return ball;
    }
    if (playback->lead <= 0 || index >= playback->before_count ||
        playback->before_reshuffles != sandbox->reshuffles) {
        return ball;
    }
    const carom_settings *settings = carom_world_settings(world);
    const ball_pose *before = &playback->before[index];
    const carom_vec2 moved = span_in_box(settings, before->position, ball.position);
    blend(&ball, before, moved, 1 - playback->lead * settings->steps_per_second, settings);
    return ball;
}
