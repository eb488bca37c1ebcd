/* Which open files belong together. Two are joined if each has one body of a recording, as Tracker exports
 * them one at a time. A file is kept separate if its e is far from the others', as a golf ball's is from a
 * squash ball's. */
#include "sections.h"

static uint64_t bit(size_t file)
{
    return (uint64_t)1 << file;
}

static void find_matches(lab_state *lab)
{
    for (size_t i = 0; i < lab->file_count; i++) {
        lab_file *file = &lab->files[i];
        carom_lab_sheet_destroy(file->joined);
        file->joined = NULL;
        file->matches = 0;
        file->joined_to = LAB_NONE;
        for (size_t j = 0; j < i && file->sheet != NULL; j++) {
            if (lab->files[j].sheet != NULL && carom_lab_sheets_match(lab->files[j].sheet, file->sheet)) {
                file->matches |= bit(j);
                lab->files[j].matches |= bit(i);
            }
        }
    }
}

void lab_pair_files(lab_state *lab)
{
    find_matches(lab);
    uint64_t single = 0;
    for (size_t i = 0; i < lab->file_count; i++) {
        single |= lab->files[i].input.is_alone ? 0 : bit(i);
    }
    for (int said = 1; said >= 0; said--) {
        for (size_t i = 0; i < lab->file_count; i++) {
            for (size_t j = 0; j < i; j++) {
                lab_file *a = &lab->files[i];
                lab_file *b = &lab->files[j];
                const bool agreed = said ? a->input.joined_to == lab_input_id(&b->input) &&
                                               b->input.joined_to == lab_input_id(&a->input)
                                         : (a->matches & single) == bit(j) && (b->matches & single) == bit(i);
                if (agreed && (a->matches & single & bit(j)) != 0 && (single & bit(i)) != 0) {
                    a->joined_to = j;
                    b->joined_to = i;
                    single &= ~(bit(i) | bit(j));
                }
            }
        }
    }
    for (size_t i = 0; i < lab->file_count; i++) {
        lab->files[i].join_is_unclear = (single & bit(i)) != 0 && (lab->files[i].matches & single) != 0;
    }
}

/* ---- Files that are not averaged ---- */

static bool differ(const lab_state *lab, const lab_file *a, const lab_file *b)
{
    return a->experiments != 0 && a->experiments == b->experiments &&
           carom_lab_runs_differ(lab->tabs[LAB_FILES].lab, a->first_run, a->run_count, b->first_run,
                                 b->run_count);
}

bool lab_separate_files(lab_state *lab)
{
    const lab_file *chosen = lab_main_file(lab, lab->file < lab->file_count ? lab->file : 0);
    bool any = false;
    for (lab_file *file = lab->files; file < lab->files + lab->file_count; file++) {
        file->is_separate = differ(lab, file, chosen);
        for (const lab_file *other = lab->files; other < file && file != chosen; other++) {
            file->is_separate = file->is_separate || (!other->is_separate && differ(lab, file, other));
        }
        any = any || file->is_separate;
    }
    return any;
}
