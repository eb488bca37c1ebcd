/* A lab file, then perhaps lines that stand for flags: "--c" and a list of columns, "--u" and one of units,
 * or "--n" and numbers for the two masses, the rate and the two windows. One that loads is analysed. */
#include "fuzz.h"

#include <carom/lab.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLICE_BYTES = 61,
    SAMPLES = 36,
    RATE = 30
};

extern const unsigned char asset_lab_seeds_txt[];

static void read_numbers(char *text, carom_lab_options *options)
{
    double *const values[] = {&options->mass[0],     &options->mass[1],   &options->rate,
                              &options->before.from, &options->before.to, &options->after.from,
                              &options->after.to};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        *values[i] = strtod(text, &text);
    }
}

static carom_lab_options obey(carom_lab_sheet *sheet, char *flags, fuzz_outcome *outcome)
{
    carom_lab_options options = {0};
    for (char *flag = fuzz_next_flag(&flags); flag != NULL; flag = fuzz_next_flag(&flags)) {
        if (*flag == 'c') {
            fuzz_done(outcome, carom_lab_sheet_assign(sheet, flag + 1, &outcome->error));
        } else if (*flag == 'u') {
            fuzz_done(outcome, carom_lab_sheet_assign_units(sheet, flag + 1, &outcome->error));
        } else if (*flag == 'n') {
            read_numbers(flag + 1, &options);
        }
    }
    return options;
}

/* As the window reads it. */
static void compare_with_slices(const carom_lab_sheet *whole, const char *bytes, size_t size,
                                fuzz_outcome *outcome)
{
    carom_lab_sheet *sheet = carom_lab_sheet_start(bytes, size, "input", NULL);
    bool read = sheet != NULL;
    while (read && carom_lab_sheet_progress(sheet) < 1) {
        read = carom_lab_sheet_read_on(sheet, SLICE_BYTES, NULL);
    }
    bool same = read == (whole != NULL);
    if (same && read) {
        same = carom_lab_sheet_column_count(sheet) == carom_lab_sheet_column_count(whole);
        for (size_t i = 0; same && i < carom_lab_sheet_column_count(sheet); i++) {
            const carom_lab_column column = carom_lab_sheet_column(sheet, i);
            same = column.role == carom_lab_sheet_column(whole, i).role;
            fuzz_expect_printable(outcome, column.heading);
        }
    }
    fuzz_expect(outcome, same, "a file reads the same in slices");
    carom_lab_sheet_destroy(sheet);
}

static void look_at_run(carom_lab *lab, size_t run, fuzz_outcome *outcome)
{
    const carom_lab_run values = carom_lab_run_at(lab, run);
    fuzz_expect(outcome, !values.counted || isfinite(values.restitution), "a run that counts has an e");
    fuzz_expect(outcome, !(values.uncertainty < 0), "an uncertainty is not negative");
    fuzz_expect_printable(outcome, carom_lab_write(values.restitution, values.uncertainty).text);
    fuzz_expect_printable(outcome, carom_lab_run_name(lab, run).text);
    carom_lab_text warning;
    for (size_t i = 0; carom_lab_run_warning(lab, run, i, &warning); i++) {
        fuzz_expect_printable(outcome, warning.text);
    }
    const carom_lab_track track = carom_lab_run_track(lab, run);
    for (size_t body = 0; track.count > 0 && body < track.bodies; body++) {
        carom_lab_run_sample(lab, run, body, track.count - 1);
        carom_lab_run_fitted(lab, run, body, body > 0, track.time[0]);
    }
    if (track.count > 0 && run == 0) {
        const carom_lab_window longer = {track.after.from, track.time[track.count - 1]};
        fuzz_done(outcome, carom_lab_set_windows(lab, run, track.before, longer, &outcome->error));
    }
}

static void analyse(carom_lab_sheet *sheet, const carom_lab_options *options, fuzz_outcome *outcome)
{
    carom_lab *lab = carom_lab_create();
    outcome->accepted = fuzz_done(outcome, carom_lab_add_sheet(lab, sheet, options, &outcome->error));
    fuzz_expect(outcome, outcome->accepted == (carom_lab_run_count(lab) > 0),
                "only a sheet that is taken gives runs");
    for (size_t i = 0; carom_lab_sheet_note(sheet, i) != NULL; i++) {
        fuzz_expect_printable(outcome, carom_lab_sheet_note(sheet, i));
    }
    carom_lab_sheet_destroy(sheet); /* the lab must have kept nothing of it */
    for (size_t run = 0; run < carom_lab_run_count(lab); run++) {
        look_at_run(lab, run, outcome);
    }
    const carom_lab_result result = carom_lab_overall(lab);
    fuzz_expect(outcome, result.count == 0 || isfinite(result.restitution), "runs that count give an e");
    fuzz_expect_printable(outcome, carom_lab_write(result.restitution, result.uncertainty).text);
    carom_lab_destroy(lab);
}

static void try_lab(const char *bytes, size_t size, fuzz_outcome *outcome)
{
    text_buffer flags = {0};
    size = fuzz_take_flags(bytes, size, &flags);
    carom_lab_sheet *sheet = carom_lab_sheet_parse(bytes, size, "input", &outcome->error);
    fuzz_done(outcome, sheet != NULL);
    compare_with_slices(sheet, bytes, size, outcome);
    if (sheet != NULL) {
        const carom_lab_options options = obey(sheet, flags.text, outcome);
        analyse(sheet, &options, outcome);
    }
    free(flags.text);
}

/* What a capital stands for in a row. Two equal bodies meet at 0.6 s with e = 0.5, and a ball bounces. */
static double made_value(char letter, double time)
{
    const double since = fmax(0, time - 0.6);
    const double flight = time < 0.3 ? time + 0.3 : time < 0.78 ? time - 0.3 : time - 0.78;
    const double launch = time < 0.3 ? 2.943 : time < 0.78 ? 2.3544 : 1.88352;
    const double values[] = {time,
                             time - 0.75 * since,
                             0.7 + 0.75 * since,
                             since > 0 ? 0.25 : 1,
                             since > 0 ? 0.75 : 0,
                             0.3 * time,
                             fabs(flight * (launch - 4.905 * flight))};
    static const char letters[] = "TABUVYH";
    return values[strchr(letters, letter) - letters];
}

static void add_track(fuzz_seeds *seeds, const char *const layout[3], random_source *random)
{
    text_buffer *seed = fuzz_seed(seeds, layout[0]);
    for (int i = 0; i < SAMPLES; i++) {
        for (const char *at = layout[1]; *at != '\0'; at++) {
            char cell[32] = {*at};
            if (*at >= 'A' && *at <= 'Z') {
                const double noise = *at != 'T' ? random_between(random, -1e-3, 1e-3) : 0;
                snprintf(cell, sizeof cell, "%.3f", made_value(*at, (double)i / RATE) + noise);
            }
            text_add(seed, cell);
        }
    }
    text_add(seed, layout[2]);
}

static void add_sheets(fuzz_seeds *seeds)
{
    static const char *const layouts[][3] = {
        {"t,x1,x2\n", "T,A,B\n", "--n 1 1 0 0.1 0.5 0.7 1.1"},
        {"#multi:\n\tmass A\t\tmass B\t\t\nt\tx\ty\tx\ty\t\n", "T\tA\tY\tB\tY\t\n", "--n 0.5 0.5"},
        {"\"Time (s) Run #1\",\"Velocity 1 (m/s) Run #1\",\"Velocity 2 (m/s) Run #1\"\r\n", "T,U,V\r\n", ""},
        {"Cart 1: Time (s);Cart 1: Position (m);Cart 2: Time (s);Cart 2: Position (m)\n", "T;A;T;B\n", ""},
        {"NO_OF_FRAMES\t36\nFREQUENCY\t30\nMARKER_NAMES\tleft\tright\n", "A\t5\t4\tB\t5\t4\n", ""},
        {"Vernier Format 2\ncarts.cmbl 5/5/2019 9:37:43 .\nLatest\nTime\tHeight\nt\ty\ns\tm\n\n", "T\tH\n",
         ""},
        {"t,vx1,vy1,vx2,vy2\n", "T,U,0.3,V,0.3\n", "--n 2 2"},
        {"", "B 7 A\n", "--cx2,-,x1\n--ux1=cm,x2=cm\n--n 0 0 30"},
    };
    random_source random = {1};
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        add_track(seeds, layouts[i], &random);
    }
    fuzz_seed_parts(seeds, asset_lab_seeds_txt);
}

const fuzz_reader FUZZ_READER = {try_lab, add_sheets};
