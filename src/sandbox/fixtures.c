#include "fixtures.h"

#include "fail.h"
#include "vec2.h"

static bool put_ball(carom_world *world, size_t index, carom_vec2 position, carom_error *error)
{
    carom_ball_def ball = carom_world_ball(world, index);
    ball.position = position;
    return carom_world_set_ball(world, index, &ball, error);
}

/* The slider adds and takes balls at the end, so the nth ball stays the nth, and so does the nth peg. */
size_t twin_ball(const carom_world *now, const carom_world *start, size_t ball)
{
    const bool fixed = carom_world_ball(now, ball).fixed;
    size_t earlier = 0;
    for (size_t i = 0; i < ball; i++) {
        earlier += carom_world_ball(now, i).fixed == fixed;
    }
    for (size_t i = 0; i < carom_world_ball_count(start); i++) {
        if (carom_world_ball(start, i).fixed == fixed && earlier-- == 0) {
            return i;
        }
    }
    return SIZE_MAX;
}

static bool move_peg(carom_world *world, carom_world *start, const sandbox_command *command,
                     carom_error *error)
{
    if (command->index >= carom_world_ball_count(world) || !carom_world_ball(world, command->index).fixed) {
        return fail(error, _("There is no such peg."));
    }
    const size_t twin = start != NULL ? twin_ball(world, start, command->index) : SIZE_MAX;
    return put_ball(world, command->index, command->vector, error) &&
           (twin == SIZE_MAX || put_ball(start, twin, command->vector, error));
}

static bool move_wall(carom_world *world, carom_world *start, const sandbox_command *command,
                      carom_error *error)
{
    if (command->index >= carom_world_wall_count(world)) {
        return fail(error, _("There is no such wall."));
    }
    carom_wall_def wall = carom_world_wall(world, command->index);
    wall.from = command->vector;
    wall.to = command->end;
    return carom_world_set_wall(world, command->index, &wall, error) &&
           (start == NULL || carom_world_set_wall(start, command->index, &wall, error));
}

static bool move_pivot(carom_world *world, carom_world *start, const sandbox_command *command,
                       carom_error *error)
{
    if (command->index >= carom_world_rod_count(world)) {
        return fail(error, _("There is no such rod."));
    }
    carom_rod_def rod = carom_world_rod(world, command->index);
    const carom_vec2 was = rod.pivot;
    rod.pivot = command->vector;
    if (!carom_world_set_rod(world, command->index, &rod, error)) {
        return false;
    }
    for (size_t i = 0; start != NULL && i < carom_world_rod_count(start); i++) {
        carom_rod_def twin = carom_world_rod(start, i);
        if (twin.ball == rod.ball && twin.pivot.x == was.x && twin.pivot.y == was.y) {
            /* The ball starts at the same angle. If the box has no room for that, the rod eases it in. */
            put_ball(start, twin.ball, vec2_add(rod.pivot, carom_world_rod_span(start, i)), NULL);
            twin.pivot = rod.pivot;
            return carom_world_set_rod(start, i, &twin, error);
        }
    }
    return true;
}

bool fixtures_move(carom_world *world, carom_world *start, const sandbox_command *command, carom_error *error)
{
    if (command->kind == COMMAND_MOVE_PEG) {
        return move_peg(world, start, command, error);
    }
    return command->kind == COMMAND_MOVE_WALL ? move_wall(world, start, command, error)
                                              : move_pivot(world, start, command, error);
}
