/* The lasting contacts that a world keeps between steps, and the roles that follow from them. */
#ifndef CAROM_STORED_CONTACTS_H
#define CAROM_STORED_CONTACTS_H

#include "world_state.h"

/* After `removed` balls, walls or rods from `first` on have gone. */
void world_renumber_contacts(carom_world *world, part first, size_t removed);
/* For list_sort: by pair, and a crowd's first. */
int contact_compare(const void *first, const void *second);
/* The index of the first that does not come before the pair. */
size_t first_contact_from(const contact_list *contacts, part_pair pair);
/* Two lists in order become one. There must be room. */
void contacts_merge(contact_list *into, const contact_list *more);
/* Room for this many in both lists, so that waking needs no memory. */
bool world_reserve_contacts(carom_world *world, size_t count);
void world_wake(carom_world *world);
/* Gives the balls the roles that their contacts call for. The sleepers' may be known to stand. */
void world_assign_roles(carom_world *world, bool sleepers_too);

/* Puts them in order, drops any that an edit has made void, and gives the balls their roles. */
void world_sort_contacts(carom_world *world);
/* In N, through those of the contacts that are a crowd's. */
double crowd_force_on_edges(const contact_list *contacts);

#endif
