/* Files that may hold several sheets: .xlsx and .ods workbooks, and zips of tables. A file of text is a
 * workbook of one sheet, so a caller can read every file this way. docs/lab-files.md says how cells are read.
 */
#ifndef CAROM_LAB_WORKBOOK_H
#define CAROM_LAB_WORKBOOK_H

#include <carom/lab.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_LAB_MAX_UNPACKED 1000000000 /* bytes */
#define CAROM_LAB_MAX_SHEETS 1000

typedef struct carom_lab_workbook carom_lab_workbook;

/* Messages call it `source`. The workbook keeps a copy of what it needs. NULL on failure. */
carom_lab_workbook *carom_lab_workbook_parse(const void *bytes, size_t size, const char *source,
                                             carom_error *error);
carom_lab_workbook *carom_lab_workbook_open(const char *path, carom_error *error);
void carom_lab_workbook_destroy(carom_lab_workbook *workbook);

/* carom_lab_workbook_parse in slices, for a caller that must not stall: start, then read on until the
 * progress is 1. A workbook that fails on the way can only be destroyed. */
carom_lab_workbook *carom_lab_workbook_start(const void *bytes, size_t size, const char *source,
                                             carom_error *error);
bool carom_lab_workbook_read_on(carom_lab_workbook *workbook, size_t bytes, carom_error *error);
double carom_lab_workbook_progress(const carom_lab_workbook *workbook);

/* The calls below need a workbook that has been read to its end. */

typedef struct {
    const char *name; /* "" in a file of text. Valid until the workbook is destroyed. */
    bool has_numbers;
    bool hidden; /* in the workbook; or it is phyphox's record of the phone, not of the experiment */
} carom_lab_workbook_entry;

/* At least 1. */
size_t carom_lab_workbook_sheet_count(const carom_lab_workbook *workbook);
carom_lab_workbook_entry carom_lab_workbook_entry_at(const carom_lab_workbook *workbook, size_t index);
/* The sheet to read unless the user chooses: the first that gives an e, or else the one with the most
 * numbers. A hidden sheet is chosen only if no other has numbers. */
size_t carom_lab_workbook_default_sheet(const carom_lab_workbook *workbook);
/* The quoted names of the sheets with numbers, but for this one, or "". A long list ends in a count of the
 * rest. */
carom_lab_text carom_lab_workbook_other_sheets(const carom_lab_workbook *workbook, size_t index);
/* Finds a sheet by its name, or else by its number from 1. The message lists those that there are. */
bool carom_lab_workbook_find_sheet(const carom_lab_workbook *workbook, const char *name, size_t *index,
                                   carom_error *error);

/* A sheet that does not depend on the workbook. If other sheets have numbers, its source names it, as in
 * "carts.xlsx [Run 2]". The default sheet has a note that lists them, unless `chosen` says that the user
 * picked it. NULL on failure. */
carom_lab_sheet *carom_lab_workbook_read_sheet(const carom_lab_workbook *workbook, size_t index, bool chosen,
                                               carom_error *error);
/* The same in slices: go on with carom_lab_sheet_read_on. */
carom_lab_sheet *carom_lab_workbook_start_sheet(const carom_lab_workbook *workbook, size_t index, bool chosen,
                                                carom_error *error);

#ifdef __cplusplus
}
#endif

#endif
