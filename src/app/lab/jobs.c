/* Reading and fitting the files, and writing their results. A small job is done at once, and a large one as a
 * chore, so that no frame waits for it. */
#include "desk.h"

#include "fail.h"
#include "files/files.h"
#include "random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHARE_BYTES = 400000, /* a few milliseconds of reading */
    SHARE_RUNS = 200
};

static void start(app_state *app, app_chore *chore, bool quick)
{
    if (app->lab.busy++ > 0 || !quick) {
        chores_add(app, chore);
        return;
    }
    while (!chore->work(chore)) {
    }
    chore->finish(app, chore);
}

void *desk_new_job(app_state *app, size_t size)
{
    void *job = calloc(1, size);
    if (job == NULL) {
        fail_write(&app->refusal, "There is not enough memory.");
    }
    return job;
}

/* ---- Fitting ---- */

static plot_range own_mass(const carom_lab_sheet *sheet, carom_lab_role role)
{
    plot_range range = {NAN, NAN};
    for (size_t c = 0; c < carom_lab_sheet_column_count(sheet); c++) {
        const carom_lab_column column = carom_lab_sheet_column(sheet, c);
        const size_t rows = column.role == role && column.used ? carom_lab_sheet_row_count(sheet) : 0;
        for (size_t row = 0; row < rows; row++) {
            const double mass = carom_lab_sheet_value(sheet, c, row);
            range = mass > 0 ? (plot_range){fmin(range.low, mass), fmax(range.high, mass)} : range;
        }
    }
    return range;
}

static void add_file(lab_state *lab, lab_file *file)
{
    lab_bench *bench = &lab->benches[LAB_FILES];
    bench->lab = bench->lab != NULL ? bench->lab : carom_lab_create();
    file->first_run = desk_run_count(bench);
    file->run_count = 0;
    if (bench->lab == NULL) {
        fail_write(&file->fault, "There is not enough memory.");
        return;
    }
    memcpy(file->options.mass, lab->mass, sizeof lab->mass);
    if (file->sheet != NULL && carom_lab_add_sheet(bench->lab, file->sheet, &file->options, &file->fault)) {
        file->fault.message[0] = '\0';
        file->run_count = desk_run_count(bench) - file->first_run;
        file->own_mass[0] = own_mass(file->sheet, CAROM_LAB_M1);
        file->own_mass[1] = own_mass(file->sheet, CAROM_LAB_M2);
    }
    for (const moved_windows *moved = file->moved; moved < file->moved + file->moved_count; moved++) {
        if (moved->run < file->run_count) {
            carom_lab_set_windows(bench->lab, file->first_run + moved->run, moved->before, moved->after,
                                  NULL);
        }
    }
    bench->result = carom_lab_overall(bench->lab);
}

size_t desk_file_of(const lab_state *lab, size_t run)
{
    size_t file = 0;
    while (file + 1 < lab->file_count && run >= lab->files[file].first_run + lab->files[file].run_count) {
        file++;
    }
    return file;
}

/* The file in hand keeps the chosen run if that is one of its own. */
static void settle(app_state *app)
{
    lab_state *lab = &app->lab;
    lab_bench *bench = &lab->benches[LAB_FILES];
    lab->busy--;
    lab->file = lab->file < lab->file_count ? lab->file : 0;
    const lab_file *file = &lab->files[lab->file];
    if (lab->file_count > 0 && file->run_count > 0 && bench->chosen - file->first_run >= file->run_count) {
        bench->chosen = file->first_run;
    }
    bench->chosen = bench->chosen < desk_run_count(bench) ? bench->chosen : 0;
}

typedef struct {
    app_chore chore;
    lab_state *lab;
    size_t next;
} rework_job;

static bool rework_a_file(app_chore *chore)
{
    rework_job *job = (rework_job *)chore;
    lab_state *lab = job->lab;
    if (job->next == 0) {
        carom_lab_destroy(lab->benches[LAB_FILES].lab);
        lab->benches[LAB_FILES].lab = NULL;
    }
    if (job->next < lab->file_count) {
        add_file(lab, &lab->files[job->next]);
    }
    return ++job->next >= lab->file_count;
}

static void finish_rework(app_state *app, app_chore *chore)
{
    settle(app);
    free(chore);
}

void desk_rework(app_state *app)
{
    rework_job *job = desk_new_job(app, sizeof *job);
    size_t bytes = 0;
    for (size_t i = 0; i < app->lab.file_count; i++) {
        bytes += app->lab.files[i].size;
    }
    if (job != NULL) {
        *job = (rework_job){{rework_a_file, finish_rework, NULL}, &app->lab, 0};
        start(app, &job->chore, bytes < (size_t)4 * SHARE_BYTES);
    }
    ui_swallow(&app->ui);
}

void desk_remove_file(app_state *app, size_t file)
{
    lab_state *lab = &app->lab;
    carom_lab_sheet_destroy(lab->files[file].sheet);
    memmove(&lab->files[file], &lab->files[file + 1], (--lab->file_count - file) * sizeof *lab->files);
    lab->file -= lab->file > 0 && lab->file >= file;
    desk_rework(app);
}

/* ---- Reading ---- */

typedef struct {
    app_chore chore;
    lab_state *lab;
    text_buffer bytes;
    lab_file file;
    bool has_room;
} read_job;

static bool read_a_share(app_chore *chore)
{
    read_job *job = (read_job *)chore;
    lab_file *file = &job->file;
    if (job->bytes.text != NULL) {
        file->sheet =
            carom_lab_sheet_start(job->bytes.text, job->bytes.length, file->name.text, &file->fault);
        free(job->bytes.text);
        job->bytes.text = NULL;
        return false;
    }
    if (file->sheet != NULL && carom_lab_sheet_progress(file->sheet) < 1) {
        if (!carom_lab_sheet_read_on(file->sheet, SHARE_BYTES, &file->fault)) {
            carom_lab_sheet_destroy(file->sheet);
            file->sheet = NULL;
        }
        return false;
    }
    job->has_room = job->lab->file_count < LAB_MOST_FILES;
    if (job->has_room) {
        job->lab->files[job->lab->file_count] = *file;
        add_file(job->lab, &job->lab->files[job->lab->file_count++]);
    }
    return true;
}

static void finish_reading(app_state *app, app_chore *chore)
{
    read_job *job = (read_job *)chore;
    if (job->has_room) {
        app->lab.file = app->lab.file_count - 1;
    } else {
        carom_lab_sheet_destroy(job->file.sheet);
        fail_write(&app->refusal, "Not opened: the lab holds %d files at most. Remove some first.",
                   LAB_MOST_FILES);
    }
    settle(app);
    free(job);
}

void lab_receive(app_state *app, const host_file *files, size_t count)
{
    screen_turn_to(app, SCREEN_LAB);
    app->lab.mode = LAB_FILES;
    app->lab.assigning = app->lab.all_columns = false;
    app->lab.scrolls[0] = app->lab.scrolls[1] = (ui_scroll){0};
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++) {
        read_job *job = desk_new_job(app, sizeof *job);
        if (job == NULL) {
            return;
        }
        job->chore = (app_chore){read_a_share, finish_reading, NULL};
        job->lab = &app->lab;
        job->file.name = text_shown(files[i].name);
        job->file.size = files[i].size;
        text_add_bytes(&job->bytes, files[i].bytes, files[i].size);
        fail_write(&job->file.fault, "There is not enough memory to read it.");
        bytes += files[i].size;
        start(app, &job->chore, bytes < SHARE_BYTES);
    }
}

/* Made-up carts of 0.5 and 0.25 kg, with e = 0.8, a little friction, and a camera's noise. */
void desk_open_example(app_state *app)
{
    static const double before[] = {0.6, -0.2};
    static const double after[] = {0.12, 0.76};
    random_source random = {1};
    text_buffer text = {0};
    text_add(&text, "Time (s),Position 1 (m),Position 2 (m),Mass 1 (kg),Mass 2 (kg)\n");
    for (int frame = 0; frame <= 54; frame++) {
        const double since = frame / 30.0 - 0.91;
        double places[2];
        for (size_t i = 0; i < 2; i++) {
            const double velocity = since < 0 ? before[i] : after[i];
            places[i] = 0.7 + 0.15 * (double)i + (velocity - copysign(0.02, velocity) * since) * since +
                        0.0005 * random_bell(&random);
        }
        char line[80];
        snprintf(line, sizeof line, "%.4f,%.4f,%.4f,0.5,0.25\n", frame / 30.0, places[0], places[1]);
        text_add(&text, line);
    }
    lab_receive(app, &(host_file){"Made-up example.csv", NULL, text.text, text.length}, 1);
    free(text.text);
}

/* ---- Writing ---- */

typedef struct {
    app_chore chore;
    const carom_lab *lab;
    csv_writer csv;
    size_t next;
} csv_job;

static bool write_a_share(app_chore *chore)
{
    csv_job *job = (csv_job *)chore;
    const size_t runs = carom_lab_run_count(job->lab);
    if (job->next == 0) {
        lab_csv_heading(&job->csv, job->lab);
    }
    for (const size_t end = job->next + SHARE_RUNS; job->next < end && job->next < runs; job->next++) {
        lab_csv_run(&job->csv, job->lab, job->next);
    }
    if (job->next == runs) {
        lab_csv_overall(&job->csv, job->lab);
    }
    return job->next == runs;
}

static void finish_writing(app_state *app, app_chore *chore)
{
    app->lab.busy--;
    files_offer(app, "restitution.csv", &((csv_job *)chore)->csv.out);
    free(chore);
}

void desk_save_csv(app_state *app)
{
    csv_job *job = desk_new_job(app, sizeof *job);
    if (job != NULL) {
        *job = (csv_job){
            {write_a_share, finish_writing, NULL}, desk_bench(app)->lab, {.dialect = app->files.dialect}, 0};
        start(app, &job->chore, desk_run_count(desk_bench(app)) <= SHARE_RUNS);
    }
}

void lab_screen_close(app_state *app)
{
    for (size_t i = 0; i < app->lab.file_count; i++) {
        carom_lab_sheet_destroy(app->lab.files[i].sheet);
    }
    for (size_t i = 0; i < LAB_MODES; i++) {
        carom_lab_destroy(app->lab.benches[i].lab);
    }
}
