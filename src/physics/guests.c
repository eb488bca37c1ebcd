/* The part of the spatial hash that holds what is too large or fast for one cell. */
#include "grid.h"

#include <string.h>

void guests_open(guest_book *book, pool *memory, const cell_layout *cells, float padding)
{
    book->padding = padding;
    book->blocks =
        (cell_layout){cells->origin, cells->per_cell / (quad){BLOCK_COLUMNS, 1.0F, BLOCK_COLUMNS, 1.0F},
                      cells->columns / BLOCK_COLUMNS + 1, cells->rows};
    book->guests.count = 0;
    book->spare_visit = 0;
    pool_resize(memory, &book->visits, 1);
}

static size_t block_at(const cell_layout *blocks, int32_t column, int32_t row)
{
    return (size_t)cell_in_table(row, blocks->rows) * (size_t)blocks->columns +
           (size_t)cell_in_table(column, blocks->columns);
}

static void check_in(guest_book *book, pool *memory, uint32_t index)
{
    const cell_range range = cells_under(&book->blocks, book->guests.items[index].box);
    for (int32_t row = range[BOTTOM]; row <= range[TOP]; row++) {
        for (int32_t column = range[LEFT]; column <= range[RIGHT]; column++) {
            uint32_t entry = book->spare_visit;
            if (entry != 0) {
                book->spare_visit = book->visits.items[entry].next;
            } else {
                entry = (uint32_t)book->visits.count;
                pool_resize(memory, &book->visits, entry + 1);
            }
            uint32_t *first = &book->first_visit.items[block_at(&book->blocks, column, row)];
            book->visits.items[entry] = (visit){index, *first};
            *first = entry;
        }
    }
}

static void check_out(guest_book *book, uint32_t index)
{
    const cell_range range = cells_under(&book->blocks, book->guests.items[index].box);
    for (int32_t row = range[BOTTOM]; row <= range[TOP]; row++) {
        for (int32_t column = range[LEFT]; column <= range[RIGHT]; column++) {
            uint32_t *link = &book->first_visit.items[block_at(&book->blocks, column, row)];
            while (book->visits.items[*link].guest != index) {
                link = &book->visits.items[*link].next;
            }
            const uint32_t entry = *link;
            *link = book->visits.items[entry].next;
            book->visits.items[entry].next = book->spare_visit;
            book->spare_visit = entry;
        }
    }
}

uint32_t guests_add(guest_book *book, pool *memory, part who, bounds box)
{
    const uint32_t index = (uint32_t)book->guests.count;
    if (index == 0) {
        const size_t blocks = (size_t)book->blocks.columns * (size_t)book->blocks.rows;
        pool_resize(memory, &book->first_visit, blocks);
        memset(book->first_visit.items, 0, blocks * sizeof(uint32_t));
    }
    *pool_push(memory, &book->guests) = (guest){box + OUTWARD * book->padding, who};
    check_in(book, memory, index);
    return index;
}

void guests_move(guest_book *book, pool *memory, uint32_t index, bounds box)
{
    check_out(book, index);
    book->guests.items[index].box = box + OUTWARD * book->padding;
    check_in(book, memory, index);
}

/* A guest that shares several blocks with the box answers only in the one where their overlap begins. */
static bool answers_in(const cell_layout *blocks, size_t block, bounds own, bounds box)
{
    const bounds start = {fmaxf(own[LEFT], box[LEFT]), fmaxf(own[BOTTOM], box[BOTTOM])};
    const cell_range cell = cells_of_corners(blocks, start);
    return block == block_at(blocks, cell[LEFT], cell[BOTTOM]);
}

/* `box` is narrowed by the padding, which can turn it inside out. `covered` is what to look under. */
static void find_in_block(const guest_book *book, pool *memory, size_t block, bounds box,
                          const bounds *covered, part_list *found)
{
    const bounds opposite = {box[RIGHT], box[TOP], box[LEFT], box[BOTTOM]};
    for (uint32_t entry = book->first_visit.items[block]; entry != 0;
         entry = book->visits.items[entry].next) {
        const guest *other = &book->guests.items[book->visits.items[entry].guest];
        if (all_four(~(other->box * OUTWARD < opposite * OUTWARD)) &&
            (!covered || answers_in(&book->blocks, block, other->box, *covered))) {
            *pool_push(memory, found) = other->who;
        }
    }
}

void guests_find(const guest_book *book, pool *memory, bounds box, part_list *found)
{
    const bounds narrowed = box - OUTWARD * book->padding;
    const bounds middle = 0.5F * (box + (quad){box[RIGHT], box[TOP], box[LEFT], box[BOTTOM]});
    const cell_range wide = narrowed * OUTWARD > middle * OUTWARD;
    const bounds covered = (quad)(((cell_range)narrowed & wide) | ((cell_range)middle & ~wide));
    cell_range range;
    if (cells_in_table(&book->blocks, covered, &range) && range[LEFT] == range[RIGHT] &&
        range[BOTTOM] == range[TOP]) {
        find_in_block(book, memory, block_at(&book->blocks, range[LEFT], range[BOTTOM]), narrowed, NULL,
                      found);
        return;
    }
    range = cells_under(&book->blocks, covered);
    for (int32_t row = range[BOTTOM]; row <= range[TOP]; row++) {
        for (int32_t column = range[LEFT]; column <= range[RIGHT]; column++) {
            find_in_block(book, memory, block_at(&book->blocks, column, row), narrowed, &covered, found);
        }
    }
}
