/* Where a table ends. This goes by the roles alone, since the user may have changed them. */
#include "import.h"

const uint64_t LAB_ROLES_OF_KIND[] = {TRACK_ROLES, TRIAL_ROLES, HEIGHT_ROLES, FLIGHT_ROLES};

static uint64_t experiment_of(uint64_t roles)
{
    uint64_t all = 0;
    for (size_t i = 0; i < LAB_KIND_COUNT; i++) {
        all |= (roles & LAB_ROLES_OF_KIND[i]) != 0 ? LAB_ROLES_OF_KIND[i] : 0;
    }
    return all;
}

/* The end of the columns from this one up to an empty one, or to the end of the block. */
static size_t end_of_piece(const carom_lab_sheet *sheet, size_t column)
{
    const size_t end = lab_block_of(sheet, column)->end;
    while (column < end && !lab_column_is_blank(&sheet->columns[column])) {
        column++;
    }
    return column;
}

/* Whether another table starts at this column, after those with these roles. */
static bool starts_table(const carom_lab_sheet *sheet, size_t c, uint64_t roles)
{
    const lab_block *block = lab_block_of(sheet, c);
    const bool new_block = c == block->first;
    const bool of_track = (roles & TRACK_ROLES) != 0;
    if (new_block || lab_column_is_blank(&sheet->columns[c - 1])) {
        const uint64_t next = lab_roles_in(sheet, c, new_block ? block->end : end_of_piece(sheet, c));
        const size_t rows = lab_block_of(sheet, c - 1)->rows;
        if (new_block && !of_track && (next & TRACK_ROLES) == 0 && rows != block->rows && rows != 1 &&
            block->rows != 1) {
            return true;
        }
        if (lab_roles_suffice(roles) && ((experiment_of(next) & ~experiment_of(roles)) != 0 ||
                                         (new_block && (next & roles & experiment_of(roles)) != 0))) {
            return true;
        }
    }
    const uint64_t once = MASS_ROLES | TRIAL_ROLES | ROLE_BIT(CAROM_LAB_DROP);
    return !of_track && (ROLE_BIT(sheet->columns[c].role) & roles & once) != 0 && lab_roles_suffice(roles) &&
           lab_roles_suffice(lab_roles_in(sheet, c, sheet->column_count));
}

lab_table lab_table_at(carom_lab_sheet *sheet, size_t first)
{
    uint64_t roles = 0;
    size_t end = first;
    for (; end < sheet->column_count && (end == first || !starts_table(sheet, end, roles)); end++) {
        roles |= lab_roles_in(sheet, end, end + 1);
    }
    return lab_table_of(sheet, first, end);
}
