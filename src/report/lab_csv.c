/* The table of a lab's runs. Programs read its headings, so they are not translated. */
#include "lab_charts.h"

#include <stdlib.h>

static const char *const HEADINGS[] = {"file",
                                       "run",
                                       "restitution",
                                       "uncertainty",
                                       "approach_speed (m/s)",
                                       "momentum_change",
                                       "energy_lost (J)",
                                       "share_of_energy_lost",
                                       "u1 (m/s)",
                                       "u2 (m/s)",
                                       "v1 (m/s)",
                                       "v2 (m/s)",
                                       "time (s)",
                                       "before_from (s)",
                                       "before_to (s)",
                                       "after_from (s)",
                                       "after_to (s)",
                                       "warnings",
                                       "experiment",
                                       "counted"};

enum {
    COLUMNS = sizeof HEADINGS / sizeof *HEADINGS
};

void lab_csv_heading(csv_writer *csv, const carom_lab *lab)
{
    const char *source = NULL;
    for (size_t run = 0; run < carom_lab_run_count(lab); run++) {
        if (carom_lab_run_source(lab, run) != source) {
            source = carom_lab_run_source(lab, run);
            csv_expect(csv, lab_run_label(lab, run).text);
        }
    }
    for (size_t i = 0; i < COLUMNS; i++) {
        csv_text(csv, HEADINGS[i]);
    }
    csv_end_row(csv);
}

void lab_csv_run(csv_writer *csv, const carom_lab *lab, size_t run)
{
    const carom_lab_run own = carom_lab_run_at(lab, run);
    const carom_lab_track track = carom_lab_run_track(lab, run);
    const double numbers[] = {own.restitution, own.uncertainty,  own.approach_speed, own.momentum_change,
                              own.energy_lost, own.share_lost,   own.before[0],      own.before[1],
                              own.after[0],    own.after[1],     own.time,           track.before.from,
                              track.before.to, track.after.from, track.after.to};
    csv_text(csv, carom_lab_run_source(lab, run));
    csv_text(csv, carom_lab_run_name(lab, run).text);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        csv_number(csv, numbers[i]);
    }
    text_buffer warnings = {0};
    carom_lab_text warning;
    for (size_t i = 0; carom_lab_run_warning(lab, run, i, &warning); i++) {
        text_add(&warnings, i > 0 ? " " : "");
        text_add(&warnings, warning.text);
    }
    csv->out.failed = csv->out.failed || warnings.failed;
    csv_text(csv, warnings.text != NULL ? warnings.text : "");
    free(warnings.text);
    csv_text(csv, carom_lab_experiment_name(own.experiment));
    csv_text(csv, own.counted ? "yes" : "no");
    csv_end_row(csv);
}

void lab_csv_overall(csv_writer *csv, const carom_lab *lab)
{
    carom_lab_result results[CAROM_LAB_EXPERIMENT_COUNT];
    const size_t count = lab_results(lab, results);
    for (const carom_lab_result *result = results; result < results + count; result++) {
        csv_text(csv, "");
        csv_text(csv, "mean");
        csv_number(csv, result->restitution);
        csv_number(csv, result->uncertainty);
        for (size_t i = 4; i < COLUMNS; i++) {
            csv_text(csv, i == COLUMNS - 2 ? carom_lab_experiment_name(result->experiment) : "");
        }
        csv_end_row(csv);
    }
}
