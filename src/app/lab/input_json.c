/* The keys and formats here are not translated. */
#include "input_json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

hash_text hash_write(uint64_t hash)
{
    hash_text written;
    snprintf(written.text, sizeof written.text, "%016" PRIx64, hash);
    return written;
}

/* ---- Writing ---- */

/* Takes over both. NULL if either is. */
static json_t *append(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

static json_t *columns_to_json(const lab_column_choices *columns)
{
    json_t *list = json_array();
    for (const lab_column_choice *choice = columns->choices; choice < columns->choices + columns->count;
         choice++) {
        list = append(
            list, json_pack("[iss]", (int)choice->column, carom_lab_role_name(choice->role), choice->unit));
    }
    return json_pack("{ss ss so}", "headings", hash_write(columns->headings).text, "reading",
                     columns->reading, "choices", list);
}

static json_t *runs_to_json(const lab_run_choices *runs)
{
    json_t *windows = json_array();
    json_t *signs = json_array();
    for (const lab_moved_windows *moved = runs->moved; moved < runs->moved + runs->moved_count; moved++) {
        windows = append(windows, json_pack("[iffff]", (int)moved->run, moved->before.from, moved->before.to,
                                            moved->after.from, moved->after.to));
    }
    for (const lab_sign_answer *answer = runs->answers; answer < runs->answers + runs->answer_count;
         answer++) {
        signs = append(signs, json_pack("[sb]", hash_write(answer->trial).text, answer->add));
    }
    return json_pack("{so so sb}", "windows", windows, "signs", signs, "add_other_signs",
                     runs->add_other_signs);
}

json_t *lab_input_to_json(const lab_input *input)
{
    const carom_lab_options *options = &input->options;
    return json_pack("{ss ss ss s[ff] sf s[ffff] so so ss sb si}", "name", input->name.text, "path",
                     hash_write(input->path).text, "sheet", input->sheet.text, "masses", options->mass[0],
                     options->mass[1], "rate", options->rate, "windows", options->before.from,
                     options->before.to, options->after.from, options->after.to, "columns",
                     columns_to_json(&input->columns), "runs", runs_to_json(&input->runs), "partner",
                     hash_write(input->joined_to).text, "alone", input->is_alone, "origin",
                     (int)input->origin);
}

/* ---- Reading ---- */

static const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

static uint64_t hash_in(const json_t *object, const char *key)
{
    return strtoull(text_in(object, key), NULL, 16);
}

static carom_lab_role role_named(const char *name)
{
    carom_lab_role role = CAROM_LAB_ROLE_COUNT - 1;
    while (role != CAROM_LAB_UNUSED && strcmp(name, carom_lab_role_name(role)) != 0) {
        role--;
    }
    return role;
}

static void columns_from_json(lab_column_choices *columns, const json_t *json)
{
    const json_t *list = json_object_get(json, "choices");
    columns->headings = hash_in(json, "headings");
    text_copy(columns->reading, sizeof columns->reading, text_in(json, "reading"));
    int column = 0;
    const char *role = NULL;
    const char *unit = NULL;
    while (columns->count < LAB_MOST_CHOICES &&
           json_unpack(json_array_get(list, columns->count), "[iss]", &column, &role, &unit) == 0) {
        lab_column_choice *choice = &columns->choices[columns->count++];
        *choice = (lab_column_choice){(size_t)column, role_named(role), ""};
        text_copy(choice->unit, sizeof choice->unit, unit);
    }
}

static void runs_from_json(lab_run_choices *runs, const json_t *json)
{
    const json_t *windows = json_object_get(json, "windows");
    const json_t *signs = json_object_get(json, "signs");
    int run = 0;
    int add = 0;
    const char *trial = NULL;
    carom_lab_window before;
    carom_lab_window after;
    while (runs->moved_count < LAB_MOST_MOVED &&
           json_unpack(json_array_get(windows, runs->moved_count), "[iFFFF]", &run, &before.from, &before.to,
                       &after.from, &after.to) == 0) {
        runs->moved[runs->moved_count++] = (lab_moved_windows){(size_t)run, before, after};
    }
    while (runs->answer_count < LAB_MOST_ANSWERS &&
           json_unpack(json_array_get(signs, runs->answer_count), "[sb]", &trial, &add) == 0) {
        runs->answers[runs->answer_count++] = (lab_sign_answer){strtoull(trial, NULL, 16), add != 0};
    }
    runs->add_other_signs = json_is_true(json_object_get(json, "add_other_signs"));
}

void lab_input_from_json(lab_input *input, json_t *json)
{
    *input = (lab_input){.name = text_shown(text_in(json, "name")),
                         .path = hash_in(json, "path"),
                         .sheet = text_shown(text_in(json, "sheet")),
                         .options.rate = json_number_value(json_object_get(json, "rate")),
                         .joined_to = hash_in(json, "partner"),
                         .origin = (lab_origin)json_integer_value(json_object_get(json, "origin")),
                         .is_alone = json_is_true(json_object_get(json, "alone"))};
    carom_lab_options *options = &input->options;
    json_unpack(json_object_get(json, "masses"), "[FF]", &options->mass[0], &options->mass[1]);
    json_unpack(json_object_get(json, "windows"), "[FFFF]", &options->before.from, &options->before.to,
                &options->after.from, &options->after.to);
    columns_from_json(&input->columns, json_object_get(json, "columns"));
    runs_from_json(&input->runs, json_object_get(json, "runs"));
}
