/* Booking energy and momentum. */
#ifndef CAROM_LEDGER_H
#define CAROM_LEDGER_H

#include "world_state.h"

void tally_add(tally *total, const tally *more);
void ledger_open(carom_world *world);
/* Books a ball's energy and momentum as the hand's: -1 before an edit and 1 after it. */
void ledger_book_ball(carom_world *world, size_t ball, double sign);
/* The same for every ball's potential energy, around a change of gravity. */
void ledger_book_heights(carom_world *world, double sign);
/* And for one ball's at this height, in m, around a move in which no time passes. */
void ledger_book_height(carom_world *world, size_t ball, double height, double sign);
/* Before a stage: books as work what edits and easing have done to the springs since the last. */
void ledger_book_springs(carom_world *world);
/* After it: the balls have paid for what the springs now hold. */
void ledger_note_springs(carom_world *world);
/* The pressure is found afresh from here on. */
void ledger_edges_moved(carom_world *world);
/* An outward impulse on the edges, in N s, and the time that it stands for. */
void ledger_book_edges(carom_world *world, double impulse, double seconds);
void ledger_book_stage(carom_world *world, tally books);

#endif
