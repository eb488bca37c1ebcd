/* Two bodies' tracks in a file each, as Tracker exports them one at a time. */
#include "../../analysis/runs.h"
#include "../roles/roles.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FITTED_ROWS = 20000 /* in two files that are tried together, as each pair of many may be */
};

/* False unless the sheet has the track of one body, and nothing else that gives e. */
static bool find_lone_body(const carom_lab_sheet *sheet, lab_body_columns *body)
{
    const uint64_t roles = lab_roles_in(sheet, 0, sheet->column_count);
    const bool velocities = (roles & ROLE_BITS(CAROM_LAB_X1, CAROM_LAB_Z1)) == 0;
    const carom_lab_role x = velocities ? CAROM_LAB_VX1 : CAROM_LAB_X1;
    *body = (lab_body_columns){NO_COLUMN, {NO_COLUMN, NO_COLUMN, NO_COLUMN}, velocities};
    bool once = true;
    for (size_t c = 0; c < sheet->column_count; c++) {
        const carom_lab_role role = sheet->columns[c].role;
        const bool is_axis = role >= x && role < x + 3;
        if (is_axis || (ROLE_BIT(role) & CLOCK_ROLES) != 0) {
            size_t *place = is_axis ? &body->axes[role - x] : &body->clock;
            once = once && *place == NO_COLUMN;
            *place = c;
        }
    }
    return once && sheet->parser == NULL && (roles & TRACK_ROLES) != 0 &&
           (roles & (BODY_2_ROLES | TRIAL_ROLES | HEIGHT_ROLES | FLIGHT_ROLES)) == 0;
}

static carom_lab_role clock_role(const carom_lab_sheet *sheet, const lab_body_columns *body)
{
    return body->clock != NO_COLUMN ? sheet->columns[body->clock].role : CAROM_LAB_UNUSED;
}

static bool find_bodies(const carom_lab_sheet *a, const carom_lab_sheet *b, lab_body_columns bodies[2])
{
    return find_lone_body(a, &bodies[0]) && find_lone_body(b, &bodies[1]) &&
           bodies[0].velocities == bodies[1].velocities &&
           clock_role(a, &bodies[0]) == clock_role(b, &bodies[1]);
}

static carom_lab_role as_body_2(carom_lab_role role)
{
    return role == CAROM_LAB_TIME                ? CAROM_LAB_TIME2
           : role == CAROM_LAB_M1                ? CAROM_LAB_M2
           : (ROLE_BIT(role) & TRACK_ROLES) != 0 ? role + 3
                                                 : role;
}

static bool copy_block(carom_lab_sheet *joined, const carom_lab_sheet *sheet, const lab_block *block,
                       bool second, carom_error *error)
{
    const size_t index = joined->block_count;
    bool done = lab_add_block(joined, error);
    for (size_t row = 0; row < block->rows && done; row++) {
        done = lab_add_block_row(joined, index, block->lines[row], error);
    }
    for (size_t c = block->first; c < block->end && done; c++) {
        lab_column *copy = lab_add_column(joined, index, error);
        done = copy != NULL;
        if (done) {
            double *values = memcpy(copy->values, sheet->columns[c].values, block->rows * sizeof *values);
            *copy = sheet->columns[c];
            copy->values = values;
            copy->labels = NULL;
            copy->label_count = 0;
            copy->block = index;
            copy->role = second ? as_body_2(copy->role) : copy->role;
            *copy->heading.run = '\0';
            joined->blocks[index].across = block->across;
        }
    }
    return done;
}

static const char *file_name(const char *path)
{
    while (strpbrk(path, "/\\") != NULL) {
        path = strpbrk(path, "/\\") + 1;
    }
    return path;
}

carom_lab_sheet *carom_lab_sheet_join(const carom_lab_sheet *a, const carom_lab_sheet *b, carom_error *error)
{
    lab_body_columns bodies[2];
    if (!find_bodies(a, b, bodies)) {
        fail_write(error,
                   _("%s and %s cannot be joined: each must have the track of one body, with the same kinds "
                     "of column"),
                   a->source.text, b->source.text);
        return NULL;
    }
    const int ordinal = b->columns[lab_first_axis(&bodies[1])].heading.ordinal;
    const bool swapped = ordinal > 0 && ordinal < a->columns[lab_first_axis(&bodies[0])].heading.ordinal;
    const carom_lab_sheet *parts[] = {swapped ? b : a, swapped ? a : b};
    carom_lab_sheet *joined = calloc(1, sizeof *joined);
    if (joined == NULL) {
        fail_write(error, NO_MEMORY);
        return NULL;
    }
    joined->source =
        text_shown(FORMATTED("%s + %s", file_name(parts[0]->source.text), file_name(parts[1]->source.text)));
    joined->has_header = joined->assigned = true;
    joined->from_cameras = a->from_cameras && b->from_cameras;
    joined->length_unit = a->length_unit;
    joined->rate = a->rate;
    lab_note(joined,
             _("The bodies in two files were seen to collide, so the files were taken as one recording. Body "
               "1 is that of %s."),
             parts[0]->source.text);
    for (size_t i = 0; i < 2; i++) {
        for (size_t block = 0; block < parts[i]->block_count; block++) {
            if (!copy_block(joined, parts[i], &parts[i]->blocks[block], i == 1, error)) {
                carom_lab_sheet_destroy(joined);
                return NULL;
            }
        }
        for (size_t note = 0; note < parts[i]->layout_notes; note++) {
            lab_note(joined, "%.60s: %.330s", file_name(parts[i]->source.text), parts[i]->notes[note].text);
        }
    }
    joined->layout_notes = joined->kept_notes = joined->note_count;
    return joined;
}

typedef enum {
    NO_IMPACT,
    CANNOT_TELL, /* as with no times, or too few samples */
    AN_IMPACT
} close_look;

static close_look fit_together(const carom_lab_sheet *a, const carom_lab_sheet *b)
{
    carom_lab_sheet *joined = carom_lab_sheet_join(a, b, NULL);
    carom_lab *lab = carom_lab_create();
    close_look found = CANNOT_TELL;
    if (joined != NULL && lab != NULL && carom_lab_add_sheet(lab, joined, NULL, NULL)) {
        found = (lab->runs[0].warnings & WARNING_BIT(WARN_FACING)) == 0 ? AN_IMPACT : NO_IMPACT;
    } else if (joined != NULL && lab != NULL && carom_lab_sheet_need(joined) == CAROM_LAB_NEEDS_WINDOWS) {
        found = NO_IMPACT;
    }
    carom_lab_destroy(lab);
    carom_lab_sheet_destroy(joined);
    return found;
}

bool carom_lab_sheets_match(const carom_lab_sheet *a, const carom_lab_sheet *b)
{
    lab_body_columns bodies[2];
    lab_path *paths = find_bodies(a, b, bodies) ? malloc(2 * sizeof *paths) : NULL;
    if (paths == NULL) {
        return false;
    }
    lab_sample_path(a, &bodies[0], &paths[0]);
    lab_sample_path(b, &bodies[1], &paths[1]);
    const bool collide = lab_paths_collide(&paths[0], &paths[1]);
    const bool brief = carom_lab_sheet_row_count(a) + carom_lab_sheet_row_count(b) < MOST_FITTED_ROWS;
    const bool level = paths[0].extents[0] > paths[0].extents[1] || paths[1].extents[0] > paths[1].extents[1];
    free(paths);
    /* A rough look can see an impact between two bouncing balls, and miss one in a short or noisy track of
     * carts. */
    if (collide) {
        return !brief || fit_together(a, b) != NO_IMPACT;
    }
    return brief && level &&
           !lab_headings_share_body(&a->columns[lab_first_axis(&bodies[0])].heading,
                                    &b->columns[lab_first_axis(&bodies[1])].heading) &&
           fit_together(a, b) == AN_IMPACT;
}
