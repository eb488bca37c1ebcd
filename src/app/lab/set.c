#include "set.h"

#include "fingerprint.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

bool lab_value_is_mass(lab_mode mode, size_t place)
{
    return mode == LAB_TRIALS && place % (LAB_ROW_VALUES / 2) == 0;
}

size_t lab_row_count_typed(const lab_row *row, lab_mode mode)
{
    size_t count = 0;
    for (size_t i = 0; i < LAB_ROW_VALUES; i++) {
        count += !isnan(row->values[i]) && !lab_value_is_mass(mode, i) ? 1U : 0U;
    }
    return count;
}

lab_source *lab_source_create(const void *bytes, size_t size)
{
    lab_source *source = calloc(1, sizeof *source + size + 1);
    if (source != NULL) {
        memcpy(source->bytes, size > 0 ? bytes : "", size);
        source->users = 1;
        source->size = size;
        source->hash = fingerprint_bytes(size, source->bytes, size);
    }
    return source;
}

void lab_source_release(lab_source *source)
{
    assert(source == NULL || source->users > 0);
    if (source != NULL && --source->users == 0) {
        carom_lab_workbook_destroy(source->book);
        free(source);
    }
}

uint64_t lab_hash_trial(const carom_lab_run *run, bool add)
{
    const double velocities[] = {run->before[0], run->before[1], run->after[0], run->after[1]};
    return fingerprint_bytes(add ? run->missing_signs : 0, velocities, sizeof velocities);
}

uint64_t lab_hash_text(uint64_t hash, const char *text)
{
    return fingerprint_bytes(hash, text, strlen(text));
}

uint64_t lab_input_id(const lab_input *input)
{
    return lab_hash_text(input->source->hash, input->sheet.text);
}

bool lab_set_has_bytes(const lab_set *set, const lab_source *source)
{
    for (size_t i = 0; i < set->file_count; i++) {
        if (set->files[i].source->hash == source->hash) {
            return true;
        }
    }
    return false;
}

bool lab_set_add_file(lab_set *set, const lab_input *input)
{
    lab_input *files = realloc(set->files, (set->file_count + 1) * sizeof *files);
    if (files == NULL) {
        return false;
    }
    set->files = files;
    set->files[set->file_count++] = *input;
    input->source->users++;
    return true;
}

bool lab_set_copy(lab_set *copy, const lab_set *set)
{
    *copy = *set;
    copy->files = NULL;
    copy->file_count = 0;
    for (size_t i = 0; i < set->file_count; i++) {
        if (!lab_set_add_file(copy, &set->files[i])) {
            lab_set_free(copy);
            return false;
        }
    }
    return true;
}

void lab_set_free(lab_set *set)
{
    for (size_t i = 0; i < set->file_count; i++) {
        lab_source_release(set->files[i].source);
    }
    free(set->files);
    *set = (lab_set){.mode = set->mode};
}
