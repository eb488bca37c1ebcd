/* A mode's runs and their results. */
#include "sections.h"

#include "fail.h"

lab_tab *lab_shown_tab(lab_state *self)
{
    return &self->tabs[self->mode];
}

size_t lab_run_count(const lab_tab *tab)
{
    return tab->lab != NULL ? carom_lab_run_count(tab->lab) : 0;
}

size_t lab_body_count(carom_lab_kind kind)
{
    return kind == CAROM_LAB_TRIAL || kind == CAROM_LAB_CARTS || kind == CAROM_LAB_PUCKS ? 2 : 1;
}

bool lab_is_uncounted(const carom_lab_run *run)
{
    return !run->counted && run->experiment != CAROM_LAB_EXPLOSION;
}

void lab_find_results(lab_tab *tab)
{
    for (carom_lab_experiment each = 0; each < CAROM_LAB_EXPERIMENT_COUNT && tab->lab != NULL; each++) {
        tab->results[each] = carom_lab_result_of(tab->lab, each);
    }
}

/* A doubtful run does not hide the result of the others. */
const carom_lab_result *lab_shown_result(const lab_tab *tab)
{
    assert(tab->chosen < lab_run_count(tab));
    const carom_lab_experiment own = carom_lab_run_at(tab->lab, tab->chosen).experiment;
    if (own != CAROM_LAB_EXPLOSION && tab->results[own].count == 0) {
        for (carom_lab_experiment each = 0; each < CAROM_LAB_EXPERIMENT_COUNT; each++) {
            if (tab->results[each].count > 0 && !isnan(tab->results[each].restitution)) {
                return &tab->results[each];
            }
        }
    }
    return &tab->results[own];
}

void lab_choose_run(lab_state *self, size_t run)
{
    lab_shown_tab(self)->chosen = run;
    if (self->mode == LAB_FILES) {
        self->file = lab_file_of(self, run);
        self->assigning = false;
    }
}

static lab_row_result add_row(carom_lab *lab, lab_mode mode, const lab_row *row, size_t number)
{
    const double *values = row->values;
    const carom_lab_trial trial = {
        {fmax(0, values[0]), fmax(0, values[3])}, {values[1], values[4]}, {values[2], values[5]}};
    carom_error fault = {""};
    lab_row_result result = {.run = LAB_NONE};
    if (lab == NULL) {
        fail_write(&fault, _("There is not enough memory"));
    } else if (lab_row_count_typed(row, mode) == (mode == LAB_TRIALS ? 4U : 2U) &&
               (mode == LAB_TRIALS ? carom_lab_add_trial(lab, &trial, &fault)
                                   : carom_lab_add_heights(lab, values[0], values[1], 0, &fault))) {
        result.run = carom_lab_run_count(lab) - 1;
        carom_lab_set_run_number(lab, result.run, number);
        if (row->signs_are_right) {
            carom_lab_settle_signs(lab, result.run, false);
        }
    }
    text_copy(result.fault, sizeof result.fault, fault.message);
    return result;
}

void lab_compute_typed(lab_state *self, lab_mode mode)
{
    lab_tab *tab = &self->tabs[mode];
    carom_lab_destroy(tab->lab);
    tab->lab = carom_lab_create();
    for (size_t i = 0; i < tab->row_count; i++) {
        tab->row_results[i] = add_row(tab->lab, mode, &tab->rows[i], i + 1);
    }
    lab_find_results(tab);
    tab->chosen = tab->chosen < lab_run_count(tab) ? tab->chosen : 0;
}

void lab_follow_language(lab_state *self)
{
    if (self->spoken == language_now() || self->busy > 0) {
        return;
    }
    self->spoken = language_now();
    self->is_stale |= self->file_count > 0;
    for (lab_mode mode = 0; mode < LAB_MODES; mode++) {
        if (mode != LAB_FILES && self->tabs[mode].lab != NULL) {
            lab_compute_typed(self, mode);
        }
    }
}
