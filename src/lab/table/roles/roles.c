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

/* ---- Several tables in one block ---- */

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

static uint64_t roles_as_one_table(const carom_lab_sheet *sheet, size_t first, size_t end)
{
    const lab_verdict verdict = lab_judge_table(sheet, first, end);
    return lab_roles_of(&verdict.table);
}

static bool whole_table_starts(const carom_lab_sheet *sheet, const size_t *cuts, size_t count)
{
    for (size_t i = 1; i < count && i <= MOST_JOINED; i++) {
        if (is_whole(roles_as_one_table(sheet, cuts[0], cuts[i]))) {
            return true;
        }
    }
    return false;
}

/* A block is cut wherever there is a whole table on both sides. */
static lab_verdict judge_block(const carom_lab_sheet *sheet, size_t b)
{
    size_t cuts[MOST_CUTS];
    const size_t count = find_cuts(sheet, &sheet->blocks[b], cuts);
    lab_verdict verdict = {.table = lab_table_of_block(sheet, b)};
    size_t first = verdict.table.first;
    for (size_t i = 0; i < count; i++) {
        const lab_verdict part = lab_judge_table(sheet, first, cuts[i]);
        if (i + 1 == count ||
            (is_whole(lab_roles_of(&part.table)) && whole_table_starts(sheet, cuts + i, count - i))) {
            lab_verdict_merge(&verdict, &part);
            first = cuts[i];
        }
    }
    return verdict;
}

/* ---- Several blocks in one table ---- */

static uint64_t roles_of_block(const carom_lab_sheet *sheet, size_t b)
{
    const lab_verdict verdict = judge_block(sheet, b);
    return lab_roles_of(&verdict.table);
}

static bool is_one_track(const carom_lab_sheet *sheet, size_t b)
{
    const lab_table table = lab_table_of_block(sheet, b);
    const uint64_t roles = roles_of_block(sheet, b);
    return (roles & BODY_2_ROLES) == 0 &&
           ((roles & CLOCK_ROLES) != 0 || (roles == 0 && lab_count_topic(&table, TOPIC_CENTRE) > 0));
}

static bool rows_match(const lab_block *a, const lab_block *b)
{
    return a->rows == b->rows || a->rows == 1 || b->rows == 1;
}

/* How many blocks from `b` on make one table, or 0 if that block is judged alone. Tracks of one body each go
 * together. So does half a table with the blocks that complete it: the velocities after the impact, or the
 * trials that its masses are for. */
static size_t count_joined(const carom_lab_sheet *sheet, size_t b)
{
    const lab_block *blocks = sheet->blocks + b;
    const size_t left = sheet->block_count - b;
    size_t tracks = 0;
    while (tracks < left && is_one_track(sheet, b + tracks)) {
        tracks++;
    }
    if (tracks > 0) {
        return tracks;
    }
    const uint64_t alone = roles_of_block(sheet, b);
    uint64_t joined = alone;
    for (size_t i = 1;
         !is_whole(alone) && i < left && i < MOST_JOINED && rows_match(&blocks[i - 1], &blocks[i]); i++) {
        /* Only masses are lent to a table that is whole without them. */
        if ((joined & ~MASS_ROLES) != 0 && is_whole(roles_of_block(sheet, b + i))) {
            break;
        }
        joined = roles_as_one_table(sheet, blocks[0].first, blocks[i].end);
        const bool ends_trials = alone != 0 && (joined & TRIAL_ROLES) != 0 && i + 1 == left;
        if (is_whole(joined) || (ends_trials && lab_roles_suffice(joined))) {
            return i + 1;
        }
    }
    return 0;
}

/* ---- The whole sheet ---- */

/* One velocity before and one after may be those of carts that stick, or of a ball. */
static bool is_settled(uint64_t roles)
{
    return lab_roles_suffice(roles) &&
           (roles & ~MASS_ROLES) != (ROLE_BIT(CAROM_LAB_U1) | ROLE_BIT(CAROM_LAB_V12));
}

static lab_verdict guess_block(const lab_table *known, size_t b)
{
    lab_table masses = lab_table_of_block(known->sheet, b);
    for (size_t c = masses.first; c < masses.end; c++) {
        masses.roles[c] = (ROLE_BIT(known->roles[c]) & MASS_ROLES) != 0 ? known->roles[c] : CAROM_LAB_UNUSED;
    }
    return masses.rows > 0 ? lab_guess_layouts(&masses) : (lab_verdict){.table = masses};
}

static lab_verdict judge_sheet(const carom_lab_sheet *sheet)
{
    lab_verdict verdict = {.table = lab_table_of(sheet, 0, sheet->column_count)};
    for (size_t b = 0; b < sheet->block_count;) {
        const size_t joined = count_joined(sheet, b);
        const lab_verdict part =
            joined > 0 ? lab_judge_table(sheet, sheet->blocks[b].first, sheet->blocks[b + joined - 1].end)
                       : judge_block(sheet, b);
        lab_verdict_merge(&verdict, &part);
        b += joined > 0 ? joined : 1;
    }
    const bool settled = is_settled(lab_roles_of(&verdict.table));
    for (size_t b = 0; b < sheet->block_count && !settled; b++) {
        const lab_verdict guesses = guess_block(&verdict.table, b);
        lab_verdict_merge(&verdict, &guesses);
    }
    return verdict;
}

void lab_recognise_roles(carom_lab_sheet *sheet)
{
    lab_refine_headings(sheet);
    const lab_verdict verdict = judge_sheet(sheet);
    lab_verdict_write(&verdict, sheet);
}
