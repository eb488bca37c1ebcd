/* The part of the spatial hash that holds walls, and balls too large or fast for one cell. Each is listed
 * in every block of cells that it covers. */
#ifndef CAROM_LARGE_PROXIES_H
#define CAROM_LARGE_PROXIES_H

#include "arena.h"
#include "cells.h"
#include "part.h"

typedef struct {
    bounds box; /* with the table's padding */
    part who;
} large_proxy;

/* One large proxy in one block. */
typedef struct {
    uint32_t proxy;
    uint32_t next; /* 0 ends the list */
} proxy_node;

typedef struct {
    cell_layout blocks;
    float padding;         /* m around each large proxy, so that a small ball need look in one block only */
    index_list first_node; /* by block */
    LIST(proxy_node) nodes;
    uint32_t spare_node;
    LIST(large_proxy) proxies;
} proxy_table;

/* Blocks are this many cells wide and one high. */
#define BLOCK_COLUMNS 2

ALWAYS_INLINE const uint32_t *first_node_near(const proxy_table *table, uint32_t home)
{
    return &table->first_node
                .items[(home >> 16) * (uint32_t)table->blocks.columns + (home & 0xFFFFU) / BLOCK_COLUMNS];
}

/* False if no large proxy can touch a ball that is near this home. */
ALWAYS_INLINE bool proxies_may_touch(const proxy_table *table, uint32_t home)
{
    return table->proxies.count > 0 && *first_node_near(table, home) != 0;
}

void proxies_reset(proxy_table *table, arena *memory, const cell_layout *cells, float padding);
uint32_t proxies_add(proxy_table *table, arena *memory, part who, bounds box);
void proxies_move(proxy_table *table, arena *memory, uint32_t index, bounds box);
void proxies_query(const proxy_table *table, arena *memory, bounds box, part_list *found);

#endif
