/* What the files of the Lab screen ask of each other. A change goes one way, from the user's input to the
 * results:
 *
 *   input     receive.c and replacing.c open files. typed.c, columns.c, sheets.c, file_details.c, questions.c
 * and windows.c change the user's rows and choices, and each then calls lab_commit. history   history.c
 * copies those as a set (set.h), for undo. autosave.c stores it, and backups.c offers it to a later window.
 *   results   tab.c computes the runs of typed rows. recompute.c does so for files, in jobs.c's slices: it
 * reads each, has grouping.c join or separate them, and fits them. screen    screen.c lays out file_list.c
 * and the inputs beside headline.c and results.c, or beside preview.c or guide.c where there is no result. */
#ifndef CAROM_LAB_SECTIONS_H
#define CAROM_LAB_SECTIONS_H

#include "buttons.h"
#include "flow.h"
#include "formatted_number.h"
#include "lab_charts.h"
#include "lab_screen.h"

#define LAB_GAP 8.0            /* points */
#define LAB_CAPTION 20.0       /* points: the height of the words above a field */
#define LAB_WIDE 760.0         /* points: the least width at which results stand side by side */
#define LAB_SLICE_BYTES 400000 /* a few milliseconds of reading */
#define LAB_UNDO "lab.undo"
#define LAB_BUSY _("The data is still being worked through. Try again in a moment.")
#define LAB_NO_MEMORY _("There is not enough memory.")

/* ---- widgets.c ---- */

void lab_title(app_core *app, panel_flow *flow, const char *title);
void lab_paragraph(app_core *app, panel_flow *flow, const char *text, draw_colour colour);
/* Whether a row is in view or next to it. Others need no targets, which are limited in number. */
bool lab_is_near(const app_core *app, draw_rect row);
/* A field for a number that is NaN until typed. */
void lab_number_field(app_core *app, draw_rect rect, const char *id, double value, number_request request);
/* After a tap that puts something else under the finger. It closes the pad, whose field may be gone. */
void lab_end_tap(app_core *app);
/* A button whose label and detail are at the left, each cut short if it must be. */
bool lab_entry(app_core *app, draw_rect rect, button_def button, bool warns);
/* A button with as many lines as its label needs. */
bool lab_answer(app_core *app, panel_flow *flow, const char *id, const char *label);

/* ---- open_files.c ---- */

/* The file that a run of the files' tab came from. */
size_t lab_file_of(const lab_state *lab, size_t run);
/* The file that has this one's runs, masses and windows: itself, or the one that it is joined to. */
lab_file *lab_main_file(lab_state *lab, size_t file);
/* The sheet that a main file's runs come from, or NULL. */
carom_lab_sheet *lab_sheet_in_use(const lab_file *file);
/* Its workbook, if that has several sheets of numbers; or else NULL. */
const carom_lab_workbook *lab_workbook_of(const lab_file *file);
/* Its name, and its sheet's if there is a choice. */
carom_lab_text lab_file_title(const lab_file *file);
/* Why it gives no runs, without its name in front. */
const char *lab_fault_of(const lab_file *file);
void lab_choose_file(lab_state *lab, size_t file);
/* The list becomes one more user of the source. False if it is full. */
bool lab_add_file(lab_state *lab, const lab_input *input, carom_error *error);
void lab_remove_file(lab_state *lab, size_t file);
/* Makes the open files those of the set. */
void lab_use_files(lab_state *lab, const lab_set *set);

/* ---- replacing.c ---- */

/* Opens the set's files, and chooses the last. Each takes the place of its old copy, and the result is then
 * the line that says so. `repeats` counts those that were open already, unchanged. A full list is told of in
 * *error. */
lab_removal lab_open_files(lab_state *lab, const lab_set *set, size_t *repeats, carom_error *error);
/* Adds the files of an earlier window, but for old copies of those that are open, of which *removal then
 * tells. False, with no change, if they do not fit. */
bool lab_restore_files(lab_state *lab, const lab_set *set, lab_removal *removal, carom_error *error);
/* Opens the old copies that the line tells of again, beside the new. */
void lab_keep_both(lab_state *lab, const lab_set *old, carom_error *error);

/* ---- tab.c: working out the results ---- */

lab_tab *lab_shown_tab(lab_state *self);
size_t lab_run_count(const lab_tab *tab);
size_t lab_body_count(carom_lab_kind kind);
/* Whether it should have an e, and is not counted. */
bool lab_is_uncounted(const carom_lab_run *run);
/* After a change to its runs. */
void lab_find_results(lab_tab *tab);
/* That of the chosen run's experiment. The tab must have runs. */
const carom_lab_result *lab_shown_result(const lab_tab *tab);
void lab_choose_run(lab_state *self, size_t run);
void lab_compute_typed(lab_state *self, lab_mode mode);

/* ---- grouping.c ---- */

/* Two files are joined if the user has said so, or else if neither matches any other. */
void lab_pair_files(lab_state *lab);

/* Sets `is_separate`, and never for the chosen file. Returns whether it did for any. */
bool lab_separate_files(lab_state *lab);

/* ---- recompute.c: working out the files' results ---- */

/* Start from {.lab = lab}. */
typedef struct {
    lab_state *lab;
    size_t read;              /* files */
    carom_lab_workbook *book; /* of the next, while that is being unpacked */
    bool paired;
    size_t fitted; /* files */
    bool compared;
} lab_recompute;

/* Does a slice, and says whether that was the last. */
bool lab_recompute_slice(lab_recompute *job);
/* What working a file out costs, in bytes of text to read. */
double lab_recompute_cost(const lab_file *file);
/* Finds the results again, after a change to the files' runs. */
void lab_count_runs(lab_state *lab);
uint64_t lab_hash_headings(const carom_lab_sheet *sheet);

/* ---- jobs.c ---- */

/* Zeroed memory for a job. NULL, and the user has been told, if there is none. */
void *lab_new_job(app_core *app, size_t size);
/* Counts it in `busy`, which its finish must undo. A quick one is done at once if no other is under way. */
void lab_start_job(lab_state *self, async_job *base, size_t bytes);
/* Works the files out again if they are stale. Their sheets and runs may be gone afterwards. */
void lab_catch_up(lab_state *self);
void lab_save_csv(lab_state *self);

/* ---- autosave.c ---- */

/* Stores the mode's present set. Once it is safe, the backup `leaving` is removed, unless that is NULL. */
void lab_autosave(lab_state *self, lab_mode mode, const lab_backup *leaving);
/* Stores a set as an earlier window's again; or removes that, if `set` is NULL. */
void lab_keep_backup(lab_state *self, const lab_backup *backup, const lab_set *set);
/* The sets of earlier windows, the latest first. Returns their number. */
size_t lab_find_backups(app_core *app, lab_mode mode, lab_backup backups[LAB_MOST_BACKUPS + 1]);

/* ---- history.c ---- */

/* Follows every change to a mode's rows or files: it is worked out, stored, and can be undone. */
void lab_commit(lab_state *self, lab_mode mode);
/* The same for a change to one run's windows, which are fitted already. */
void lab_commit_windows(lab_state *self, size_t run);
/* The same for a change that restored or discarded a backup. It takes over the set. */
void lab_commit_backup(lab_state *self, const lab_backup *backup, lab_set *set, bool restored);
/* The same for the removal of what stood at this place in the list that is shown. `text` is a literal. */
void lab_commit_removal(lab_state *self, size_t place, const char *text);
/* The line about the last removal, if it was from this place. */
void lab_removal_run(lab_state *self, panel_flow *flow, bool among_backups, size_t place);
void lab_show_mode(lab_state *lab, lab_mode mode);
void lab_free_history(lab_history *history);

/* ---- receive.c ---- */

void lab_ask_to_paste(lab_state *self);
void lab_open_example(lab_state *self);

/* ---- The parts of the screen ---- */

void lab_file_list(lab_state *self, panel_flow *flow);
void lab_sheets_run(lab_state *self, panel_flow *flow);
/* Fields for the chosen file's rate and for the times to fit, if it needs them or has been given them. */
void lab_missing_numbers(lab_state *self, panel_flow *flow);
/* The chosen file's masses, notes and columns. */
void lab_file_details(lab_state *self, panel_flow *flow);
void lab_columns_run(lab_state *self, panel_flow *flow, const lab_file *file);
void lab_assignment(lab_state *self, panel_flow *flow);
/* Says what all the chosen file's columns hold. */
void lab_choose_reading(lab_state *self, const char *list);
/* Why the chosen file gives no runs, and the question that would settle it. False if it gives some. */
bool lab_file_question(lab_state *self, panel_flow *flow);
/* A choice of the other files that could have the chosen one's other body. */
void lab_join_question(lab_state *self, panel_flow *flow);
/* Asks about the signs of a run of the tab that is shown, if some are probably missing. */
void lab_sign_question(lab_state *self, panel_flow *flow, size_t run);
void lab_typed_run(lab_state *self, panel_flow *flow);
void lab_backups_run(lab_state *self, panel_flow *flow);
void lab_results_run(lab_state *self, panel_flow *flow);
/* The result of the chosen run's experiment, and what can be done with it. */
void lab_headline(lab_state *self, panel_flow *flow);
void lab_use_trend(lab_state *self);
void lab_track_run(lab_state *self, panel_flow *flow, double height);
/* Commits the windows that were moved, once no handle is held. */
void lab_end_drag(lab_state *self);
void lab_guide(lab_state *self, panel_flow *flow);
/* Shows what the chosen file holds, which gives no runs. It tries to end above `bottom`. */
void lab_preview(lab_state *self, panel_flow *flow, double bottom);

#endif
