/* What the crowd's files do for each other, in the order of a stage. */
#ifndef CAROM_PHASES_H
#define CAROM_PHASES_H

#include "crowd_state.h"
#include "step_context.h"

/* pairs.c: fills in the members and pairs. */
void crowd_find_pairs(step_context *step);
/* members.c */
void crowd_cut_search(step_context *step, size_t count);
/* From the pairs that were found. */
void crowd_list_members(step_context *step);
/* springs.c */
void crowd_choose_stiffness(step_context *step);
void crowd_load_springs(step_context *step);
/* Fills in `ends`. */
void crowd_read_springs(step_context *step);
/* wall_seams.c: whether a spring to an edge or a wall is hidden under another of its ball's. */
bool crowd_spring_is_hidden(const step_context *step, size_t spring);
/* The stored contact with the wall that a ball has just left for this face, or NULL. */
const contact *crowd_contact_under(const carom_world *world, part_pair face);
/* substeps.c */
void crowd_take_substeps(step_context *step);
/* rigid_links.c: clusters and rods, after each substep and at the end. */
void crowd_hold_ties(step_context *step, float share);
void crowd_place_ties(step_context *step);
/* islands.c */
void crowd_find_islands(step_context *step);
/* damping.c: also marks the members that are calm or leaving. */
void crowd_damp(step_context *step);
/* rest.c */
void crowd_settle(step_context *step);
void crowd_mark_sleepers(step_context *step);
/* Fills in the chunks' `kept` and `dozing`. Returns the energy that is in those springs or that any spring's
 * damping took. */
double crowd_list_contacts(step_context *step);
/* drift.c */
void crowd_book(step_context *step, double accounted);
/* sleep.c: the force, in N, with which a stored contact pushes its first ball; 0 if they no longer touch. */
carom_vec2 crowd_force_on_first(const carom_world *world, const contact *stored);
/* boundary.c: the crowd's side of the step context's `handover`. */
path path_in_crowd(const step_context *step, uint32_t ball);
bool crowd_knock_out(step_context *step, uint32_t ball, double approach);
/* Balls that have chattered against each other through the stage join a crowd, if they are many. */
void crowd_take_in_chatter(step_context *step);

#endif
