#include "settings.h"

#include "fail.h"
#include "population.h"
#include "vec2.h"

#include <stdlib.h>

enum {
    TRACK_HEIGHTS_TRIED = 200
};

/* Where a ball beyond an edge would be if it had come back in on the other side. */
static double fold(double place, double length, double radius)
{
    if (place >= 0 && place <= length) {
        return place;
    }
    const double margin = fmin(radius, length / 2);
    return fmax(margin, fmin(place - length * floor(place / length), length - margin));
}

static bool bring_back(carom_world *world, carom_error *error)
{
    const carom_settings *box = carom_world_settings(world);
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        carom_ball_def ball = carom_world_ball(world, i);
        const carom_vec2 was = ball.position;
        ball.position = vec2(fold(was.x, box->width, ball.radius), fold(was.y, box->height, ball.radius));
        if ((ball.position.x != was.x || ball.position.y != was.y) &&
            !carom_world_set_ball(world, i, &ball, error)) {
            return false;
        }
    }
    return true;
}

typedef struct {
    size_t index;
    carom_ball_def ball;
} rider;

static int compare_left_to_right(const void *first, const void *second)
{
    const rider *a = first;
    const rider *b = second;
    if (a->ball.position.x != b->ball.position.x) {
        return a->ball.position.x < b->ball.position.x ? -1 : 1;
    }
    return a->index < b->index ? -1 : 1;
}

static bool is_clear_of_pegs(const carom_world *world, double height, double radius)
{
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def peg = carom_world_ball(world, i);
        if (peg.fixed && fabs(peg.position.y - height) < peg.radius + radius) {
            return false;
        }
    }
    return true;
}

/* The line nearest the middle on which balls of this radius miss every peg, or else the middle. */
static double clear_height(const carom_world *world, double box_height, double radius)
{
    for (int i = 0; i < TRACK_HEIGHTS_TRIED; i++) {
        const double height =
            box_height / 2 + (i % 2 == 0 ? i : -i) * (box_height / 2 - radius) / TRACK_HEIGHTS_TRIED;
        if (is_clear_of_pegs(world, height, radius)) {
            return height;
        }
    }
    return box_height / 2;
}

/* Balls that are level already stay where they are. Others are spread along a clear line, in order. */
static bool line_up(carom_world *world, carom_settings *settings, carom_error *error)
{
    rider riders[POPULATION_MOST_ON_TRACK];
    size_t count = 0;
    bool level = true;
    double largest = 0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        if (ball.fixed) {
            continue;
        }
        if (count == POPULATION_MOST_ON_TRACK) {
            return fail(error, _("The track holds %d carts at most."), POPULATION_MOST_ON_TRACK);
        }
        riders[count++] = (rider){i, ball};
        largest = fmax(largest, ball.radius);
        level &= ball.position.y == riders[0].ball.position.y && ball.position.y > 0 &&
                 ball.position.y < settings->height;
    }
    settings->track_height =
        level && count > 0 ? riders[0].ball.position.y : clear_height(world, settings->height, largest);
    qsort(riders, count, sizeof *riders, compare_left_to_right);
    for (size_t i = 0; i < count; i++) {
        carom_ball_def *ball = &riders[i].ball;
        if (!level) {
            ball->position =
                vec2(settings->width * ((double)i + 0.5) / (double)count, settings->track_height);
        }
        ball->velocity.y = 0;
        if (!carom_world_set_ball(world, riders[i].index, ball, error)) {
            return false;
        }
    }
    return true;
}

static void part_clusters(carom_world *world)
{
    for (size_t join = carom_world_join_count(world); join-- > 0;) {
        carom_world_remove_join(world, join);
    }
}

bool settings_apply(carom_world *world, const carom_settings *own, const sandbox_command *command,
                    carom_error *error)
{
    carom_settings settings = *carom_world_settings(world);
    const double value = command->value;
    bool ready = true;
    switch (command->kind) {
    case COMMAND_RESTITUTION:
        settings.restitution =
            value == CAROM_NOT_GIVEN ? own->restitution : carom_restitution_constant(value);
        break;
    case COMMAND_WALL_RESTITUTION:
        settings.wall_restitution =
            value == CAROM_NOT_GIVEN ? (carom_restitution){0} : carom_restitution_constant(value);
        break;
    case COMMAND_FRICTION:
        settings.friction = value;
        if (own->static_friction > own->friction) { /* It stays as far above as the scene had it. */
            const double grip = value > 0 ? own->static_friction - own->friction : 0;
            settings.static_friction = fmin(value + grip, CAROM_MAX_FRICTION);
        } else {
            settings.static_friction = CAROM_NOT_GIVEN;
        }
        break;
    case COMMAND_SURFACE_FRICTION:
        settings.surface_friction = value;
        break;
    case COMMAND_GRAVITY:
        settings.gravity = value;
        break;
    case COMMAND_EDGES:
        settings.edges = (carom_edges)value;
        if (settings.edges != CAROM_EDGES_WALLS) {
            settings.piston.to = settings.piston.speed = settings.thermostat = 0;
        }
        ready = settings.edges == CAROM_EDGES_OPEN || bring_back(world, error);
        break;
    case COMMAND_STICK:
        if (settings.stick && value == 0) {
            part_clusters(world);
        }
        settings.stick = value != 0;
        break;
    case COMMAND_TRACK:
        ready = value == 0 || settings.track || line_up(world, &settings, error);
        settings.track = value != 0;
        break;
    default:
        break;
    }
    return ready && carom_world_set_settings(world, &settings, error);
}
