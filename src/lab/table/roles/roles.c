/* Which of a sheet's columns belong to one table. A table is the fewest that make a whole experiment. */
#include "roles.h"

enum {
    MOST_JOINED = 4, /* blocks, or pieces of one, that are tried as one table */
    MOST_CUTS = 64
};

/* Whether the roles are those of a whole experiment, and not perhaps one body's half of it. */
static bool is_whole(uint64_t roles)
{
    return lab_roles_suffice(roles) && ((roles & TRACK_ROLES) == 0 || (roles & BODY_2_ROLES) != 0) &&
           ((roles & TRIAL_ROLES) == 0 || (roles & (ROLE_BIT(CAROM_LAB_U2) | ROLE_BIT(CAROM_LAB_V2))) != 0);
}

static bool starts_again(const lab_heading *first, const lab_heading *heading)
{
    /* One table may have the times of both the impacts and the peaks. */
    return first->topic == heading->topic && !(first->topic == TOPIC_TIME && heading->of_bounces) &&
           first->phase == heading->phase && first->axis == heading->axis &&
           first->ordinal == heading->ordinal &&
           (first->ordinal > 0 || lab_headings_share_body(first, heading));
}

/* Another table may start after an empty column, or where the first heading comes again. The last cut is the
 * block's end. Tracks side by side need no cuts. */
static size_t find_cuts(const carom_lab_sheet *sheet, const lab_block *block, size_t *cuts)
{
    const lab_heading *first = NULL;
    size_t count = 0;
    bool typed = false;
    for (size_t c = block->first; c < block->end; c++) {
        const lab_heading *heading = &sheet->columns[c].heading;
        const bool after_gap = c > block->first && lab_column_is_blank(&sheet->columns[c - 1]) &&
                               !lab_column_is_blank(&sheet->columns[c]);
        if (first != NULL && count + 1 < MOST_CUTS && (after_gap || starts_again(first, heading))) {
            cuts[count++] = c;
            first = NULL;
        }
        first = first == NULL && lab_topic_is_measured(heading->topic) ? heading : first;
        typed =
            typed || heading->phase != PHASE_NONE || heading->of_bounces || heading->topic == TOPIC_HEIGHT;
    }
    count = typed ? count : 0;
    cuts[count] = block->end;
    return count + 1;
}

static bool whole_table_starts(carom_lab_sheet *sheet, const size_t *cuts, size_t count)
{
    for (size_t i = 1; i < count && i <= MOST_JOINED; i++) {
        if (is_whole(lab_assign_roles(sheet, cuts[0], cuts[i]))) {
            return true;
        }
    }
    return false;
}

static uint64_t assign_block(carom_lab_sheet *sheet, const lab_block *block)
{
    size_t cuts[MOST_CUTS];
    const size_t count = find_cuts(sheet, block, cuts);
    size_t first = block->first;
    for (size_t i = 0; i + 1 < count; i++) {
        if (is_whole(lab_assign_roles(sheet, first, cuts[i])) &&
            whole_table_starts(sheet, cuts + i, count - i)) {
            first = cuts[i];
        }
    }
    lab_assign_roles(sheet, first, block->end);
    return lab_roles_in(sheet, block->first, block->end);
}

static bool is_one_track(carom_lab_sheet *sheet, size_t b)
{
    const lab_table table = lab_table_of_block(sheet, b);
    const uint64_t roles = assign_block(sheet, &sheet->blocks[b]);
    return (roles & BODY_2_ROLES) == 0 &&
           ((roles & CLOCK_ROLES) != 0 || (roles == 0 && lab_count_topic(&table, TOPIC_CENTRE) > 0));
}

static bool rows_match(const lab_block *a, const lab_block *b)
{
    return a->rows == b->rows || a->rows == 1 || b->rows == 1;
}

/* Names a block, with those after it that complete it: the other bodies' tracks, the velocities after the
 * impact, or the trials that its masses are for. Returns the next block. */
static size_t assign_from(carom_lab_sheet *sheet, size_t b)
{
    const lab_block *blocks = sheet->blocks;
    size_t end = b;
    while (end < sheet->block_count && is_one_track(sheet, end)) {
        end++;
    }
    if (end > b) {
        lab_assign_roles(sheet, blocks[b].first, blocks[end - 1].end);
        return end;
    }
    const uint64_t alone = lab_roles_in(sheet, blocks[b].first, blocks[b].end);
    for (size_t last = b + 1; last < sheet->block_count && last < b + MOST_JOINED && !is_whole(alone) &&
                              rows_match(&blocks[last - 1], &blocks[last]);
         last++) {
        /* Only masses are lent to a table that is whole without them. */
        if (is_whole(assign_block(sheet, &blocks[last])) &&
            (lab_roles_in(sheet, blocks[b].first, blocks[last - 1].end) & ~MASS_ROLES) != 0) {
            break;
        }
        const uint64_t joined = lab_assign_roles(sheet, blocks[b].first, blocks[last].end);
        const bool ends_trials = alone != 0 && (joined & TRIAL_ROLES) != 0 && last + 1 == sheet->block_count;
        if (is_whole(joined) || (ends_trials && lab_roles_suffice(joined))) {
            return last + 1;
        }
    }
    assign_block(sheet, &blocks[b]);
    return b + 1;
}

void lab_recognise_roles(carom_lab_sheet *sheet)
{
    lab_refine_headings(sheet);
    for (size_t b = 0; b < sheet->block_count;) {
        b = assign_from(sheet, b);
    }
    /* One velocity before and one after may be those of carts that stick, or of a ball. */
    const uint64_t roles = lab_roles_in(sheet, 0, sheet->column_count);
    const bool open = !lab_roles_suffice(roles) ||
                      (roles & ~MASS_ROLES) == (ROLE_BIT(CAROM_LAB_U1) | ROLE_BIT(CAROM_LAB_V12));
    for (size_t b = 0; b < sheet->block_count && open; b++) {
        const lab_table table = lab_table_of_block(sheet, b);
        if (table.rows > 0) {
            lab_offer_guesses(&table);
        }
    }
}
