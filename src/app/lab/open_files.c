/* The list of open files. */
#include "sections.h"

#include "fail.h"

#include <stdio.h>
#include <string.h>

size_t lab_file_of(const lab_state *lab, size_t run)
{
    size_t file = 0;
    while (file + 1 < lab->file_count && run >= lab->files[file].first_run + lab->files[file].run_count) {
        file++;
    }
    return file;
}

lab_file *lab_main_file(lab_state *lab, size_t file)
{
    return &lab->files[lab->files[file].joined_to < file ? lab->files[file].joined_to : file];
}

carom_lab_sheet *lab_sheet_in_use(const lab_file *file)
{
    return file->joined != NULL ? file->joined : file->sheet;
}

bool lab_add_file(lab_state *lab, const lab_input *input, carom_error *error)
{
    if (lab->file_count == LAB_MOST_FILES) {
        return fail(error, _("Not opened: the lab holds %d files at most. Remove some first."),
                    LAB_MOST_FILES);
    }
    input->source->users++;
    lab->files[lab->file_count++] =
        (lab_file){.input = *input, .sheet_index = LAB_NONE, .joined_to = LAB_NONE};
    lab->is_stale = true;
    return true;
}

void lab_remove_file(lab_state *lab, size_t file)
{
    assert(file < lab->file_count);
    carom_lab_sheet_destroy(lab->files[file].sheet);
    carom_lab_sheet_destroy(lab->files[file].joined);
    lab_source_release(lab->files[file].input.source);
    memmove(&lab->files[file], &lab->files[file + 1], (--lab->file_count - file) * sizeof *lab->files);
    lab->file -= lab->file > 0 && lab->file >= file;
    lab->is_stale = true;
}

/* A file that keeps its place keeps its sheet, which is read again only if it has to be. */
void lab_use_files(lab_state *lab, const lab_set *set)
{
    while (lab->file_count > set->file_count) {
        lab_remove_file(lab, lab->file_count - 1);
    }
    for (size_t i = 0; i < set->file_count; i++) {
        set->files[i].source->users++;
        if (i < lab->file_count) {
            lab_source_release(lab->files[i].input.source);
        } else {
            lab->files[i] = (lab_file){.joined_to = LAB_NONE};
        }
        lab->files[i].input = set->files[i];
    }
    lab->file_count = set->file_count;
    lab->is_stale = true;
}

const carom_lab_workbook *lab_workbook_of(const lab_file *file)
{
    const carom_lab_workbook *book = file->input.source->book;
    size_t useful = 0;
    for (size_t i = 0; book != NULL && i < carom_lab_workbook_sheet_count(book) && useful < 2; i++) {
        useful += carom_lab_workbook_entry_at(book, i).has_numbers;
    }
    return useful > 1 ? book : NULL;
}

carom_lab_text lab_file_title(const lab_file *file)
{
    const carom_lab_workbook *book = lab_workbook_of(file);
    carom_lab_text title;
    snprintf(title.text, sizeof title.text, book != NULL ? "%s [%s]" : "%s", file->input.name.text,
             text_shown(book != NULL ? carom_lab_workbook_entry_at(book, file->sheet_index).name : "").text);
    return title;
}

const char *lab_fault_of(const lab_file *file)
{
    const char *message = file->fault.message;
    const size_t named = strlen(file->input.name.text);
    const char *rest =
        strncmp(message, file->input.name.text, named) == 0 ? strstr(message + named, ": ") : NULL;
    if (rest == NULL) {
        return message;
    }
    /* As in "a.csv, line 3: ...", where the place is worth keeping. */
    return message[named] == ',' ? message + named + 2 : rest + 2;
}

void lab_choose_file(lab_state *lab, size_t file)
{
    const lab_file *main_file = lab_main_file(lab, file);
    lab->file = file;
    lab->is_stale = lab->is_stale || main_file->is_separate;
    lab->scrolls[1] = (ui_scroll){0};
    if (main_file->run_count > 0) {
        lab->tabs[LAB_FILES].chosen = main_file->first_run;
    }
}
