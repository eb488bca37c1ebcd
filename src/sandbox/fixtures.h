/* Moving what does not move by itself: pegs, walls and the pivots of rods. */
#ifndef CAROM_FIXTURES_H
#define CAROM_FIXTURES_H

#include "command.h"

#include <carom/world.h>

/* Moves it in `world`, and its twin in `start` (unless NULL), so that it is still there after a restart. */
bool fixtures_move(carom_world *world, carom_world *start, const sandbox_command *command,
                   carom_error *error);

/* The ball of the start that stands for one of the present, or SIZE_MAX if there is none. */
size_t twin_ball(const carom_world *now, const carom_world *start, size_t ball);

#endif
