/* Works the files' runs out from their bytes and the user's choices, a slice at a time. */
#include "sections.h"

#include "fail.h"
#include "fingerprint.h"

enum {
    PACKING = 10 /* a workbook takes about as long to read as a text of this many times its size */
};

/* ---- Reading ---- */

/* Never 0. */
static uint64_t hash_reading(const lab_input *input)
{
    const lab_column_choices *columns = &input->columns;
    uint64_t hash = lab_hash_text(lab_hash_text(lab_input_id(input), input->name.text), columns->reading);
    for (const lab_column_choice *choice = columns->choices; choice < columns->choices + columns->count;
         choice++) {
        hash =
            lab_hash_text(fingerprint_add(fingerprint_add(hash, choice->column), choice->role), choice->unit);
    }
    hash = lab_hash_text(hash, language_now()->code); /* A sheet keeps its notes as words. */
    return fingerprint_add(hash, (uintptr_t)input->source) | 1;
}

uint64_t lab_hash_headings(const carom_lab_sheet *sheet)
{
    uint64_t hash = 0;
    for (size_t c = 0; c < carom_lab_sheet_column_count(sheet); c++) {
        hash = lab_hash_text(hash, carom_lab_sheet_column(sheet, c).heading);
    }
    return hash;
}

static void apply_choices(carom_lab_sheet *sheet, const lab_column_choices *columns)
{
    if (columns->headings != lab_hash_headings(sheet)) {
        return;
    }
    if (*columns->reading != '\0') {
        carom_error unused;
        carom_lab_sheet_assign(sheet, columns->reading, &unused);
    }
    for (const lab_column_choice *choice = columns->choices; choice < columns->choices + columns->count;
         choice++) {
        if (choice->column < carom_lab_sheet_column_count(sheet)) {
            carom_lab_sheet_set_role(sheet, choice->column, choice->role);
            if (*choice->unit != '\0') {
                carom_lab_sheet_set_unit(sheet, choice->column, choice->unit, NULL);
            }
        }
    }
}

static void start_sheet(lab_file *file, const carom_lab_workbook *book)
{
    const size_t count = carom_lab_workbook_sheet_count(book);
    size_t index = 0;
    while (index < count && strcmp(text_shown(carom_lab_workbook_entry_at(book, index).name).text,
                                   file->input.sheet.text) != 0) {
        index++;
    }
    file->sheet_index = index < count ? index : carom_lab_workbook_default_sheet(book);
    /* The screen lists the other sheets itself, so it wants no note of them. */
    file->sheet = carom_lab_workbook_start_sheet(book, file->sheet_index, true, &file->fault);
}

/* A slice of the way from a file's bytes to the start of its sheet. True after the last. */
static bool open_book(lab_recompute *job, lab_file *file)
{
    lab_source *source = file->input.source;
    if (source->book != NULL) {
        start_sheet(file, source->book);
        return true;
    }
    if (job->book == NULL) {
        job->book =
            carom_lab_workbook_start(source->bytes, source->size, file->input.name.text, &file->fault);
        return job->book == NULL;
    }
    if (carom_lab_workbook_progress(job->book) == 1) {
        start_sheet(file, job->book);
        if (carom_lab_workbook_sheet_count(job->book) > 1) {
            source->book = job->book;
            job->book = NULL;
        }
    } else if (carom_lab_workbook_read_on(job->book, LAB_SLICE_BYTES, &file->fault)) {
        return false;
    }
    carom_lab_workbook_destroy(job->book);
    job->book = NULL;
    return true;
}

/* True once the file has been read, or has failed to be. */
static bool read_slice(lab_recompute *job, lab_file *file)
{
    const uint64_t wanted = hash_reading(&file->input);
    if (file->read_as == wanted) {
        return true;
    }
    if (file->read_as != 0) {
        carom_lab_sheet_destroy(file->sheet);
        file->sheet = NULL;
        file->read_as = 0;
    }
    if (file->sheet == NULL) {
        if (!open_book(job, file) || file->sheet != NULL) {
            return false;
        }
    } else if (carom_lab_sheet_progress(file->sheet) == 1) {
        apply_choices(file->sheet, &file->input.columns);
    } else if (carom_lab_sheet_read_on(file->sheet, LAB_SLICE_BYTES, &file->fault)) {
        return false;
    } else {
        carom_lab_sheet_destroy(file->sheet);
        file->sheet = NULL;
    }
    file->read_as = wanted;
    return true;
}

/* ---- Fitting ---- */

static plot_range widened(plot_range range, double value)
{
    return (plot_range){fmin(range.low, value), fmax(range.high, value)};
}

static plot_range own_mass(const carom_lab_sheet *sheet, carom_lab_role role)
{
    plot_range range = {NAN, NAN};
    for (size_t c = 0; c < carom_lab_sheet_column_count(sheet); c++) {
        const carom_lab_column column = carom_lab_sheet_column(sheet, c);
        const size_t rows = column.role == role && column.used ? carom_lab_sheet_row_count(sheet) : 0;
        for (size_t row = 0; row < rows; row++) {
            const double mass = carom_lab_sheet_value(sheet, c, row);
            range = mass > 0 ? widened(range, mass) : range;
        }
    }
    return range;
}

static void apply_run_choices(carom_lab *lab, lab_file *file)
{
    const lab_run_choices *runs = &file->input.runs;
    for (const lab_moved_windows *moved = runs->moved; moved < runs->moved + runs->moved_count; moved++) {
        if (moved->run < file->run_count) {
            carom_lab_set_windows(lab, file->first_run + moved->run, moved->before, moved->after, NULL);
        }
    }
    file->answers_in_use = 0;
    for (size_t run = file->first_run; run < file->first_run + file->run_count; run++) {
        const carom_lab_run found = carom_lab_run_at(lab, run);
        for (size_t i = 0; i < runs->answer_count && found.missing_signs != 0; i++) {
            if (runs->answers[i].trial == lab_hash_trial(&found, runs->answers[i].add)) {
                carom_lab_settle_signs(lab, run, runs->answers[i].add);
                file->answers_in_use |= (uint64_t)1 << i;
            }
        }
        if (runs->add_other_signs) {
            carom_lab_settle_signs(lab, run, true);
        }
    }
}

static void fit_file(lab_state *lab, size_t index)
{
    lab_tab *tab = &lab->tabs[LAB_FILES];
    lab_file *file = &lab->files[index];
    file->first_run = lab_run_count(tab);
    file->run_count = 0;
    file->own_mass[0] = file->own_mass[1] = (plot_range){NAN, NAN};
    if (file->sheet == NULL || file->join_is_unclear || file->joined_to < index || file->is_separate) {
        return;
    }
    if (tab->lab == NULL) {
        fail_write(&file->fault, LAB_NO_MEMORY);
        return;
    }
    if (file->joined_to != LAB_NONE) {
        carom_lab_sheet_destroy(file->joined);
        file->joined = carom_lab_sheet_join(file->sheet, lab->files[file->joined_to].sheet, &file->fault);
        if (file->joined == NULL) {
            return;
        }
    }
    if (carom_lab_add_sheet(tab->lab, lab_sheet_in_use(file), &file->input.options, &file->fault)) {
        file->run_count = lab_run_count(tab) - file->first_run;
        file->own_mass[0] = own_mass(lab_sheet_in_use(file), CAROM_LAB_M1);
        file->own_mass[1] = own_mass(lab_sheet_in_use(file), CAROM_LAB_M2);
        apply_run_choices(tab->lab, file);
    }
}

static void count_runs_of(lab_file *file, const carom_lab *lab)
{
    file->uncounted = file->unsigned_runs = file->experiments = 0;
    file->restitution = (plot_range){NAN, NAN};
    for (size_t i = 0; i < file->run_count; i++) {
        const carom_lab_run run = carom_lab_run_at(lab, file->first_run + i);
        file->uncounted += lab_is_uncounted(&run);
        file->unsigned_runs += run.missing_signs != 0;
        if (run.counted) {
            file->experiments |= 1U << run.experiment;
            file->restitution = widened(file->restitution, run.restitution);
        }
    }
}

void lab_count_runs(lab_state *lab)
{
    for (lab_file *file = lab->files; file < lab->files + lab->file_count; file++) {
        if (!file->is_separate) {
            count_runs_of(file, lab->tabs[LAB_FILES].lab);
        }
    }
    lab_find_results(&lab->tabs[LAB_FILES]);
}

static void start_fitting(lab_recompute *job)
{
    lab_tab *tab = &job->lab->tabs[LAB_FILES];
    carom_lab_destroy(tab->lab);
    tab->lab = carom_lab_create();
    job->fitted = 0;
}

/* All the files are fitted, and if some must then be set apart, the rest are fitted again. */
bool lab_recompute_slice(lab_recompute *job)
{
    lab_state *lab = job->lab;
    if (job->read < lab->file_count) {
        lab->files[job->read].is_separate = false;
        job->read += read_slice(job, &lab->files[job->read]);
    } else if (!job->paired) {
        lab_pair_files(lab);
        start_fitting(job);
        job->paired = true;
    } else if (job->fitted < lab->file_count) {
        fit_file(lab, job->fitted++);
    } else {
        lab_count_runs(lab);
        if (job->compared || !lab_separate_files(lab)) {
            return true;
        }
        start_fitting(job);
        job->compared = true;
    }
    return false;
}

/* Fitting takes about a quarter as long as reading. */
double lab_recompute_cost(const lab_file *file)
{
    const lab_source *source = file->input.source;
    const double size = (double)source->size * (strncmp(source->bytes, "PK", 2) == 0 ? PACKING : 1);
    return file->read_as == hash_reading(&file->input) ? size / 4 : size;
}
