/* Balls' names, which they keep while others come and go, and materials by name. */
#include "fail.h"
#include "scene_state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NO_MEMORY _("there is not enough memory for the names")

/* Makes the list this scene's own, so that texts can be added to it. */
static bool unshare(string_table *list, carom_error *error)
{
    const string_table own = {json_copy(list->texts), json_copy(list->numbers)};
    const bool done = own.texts != NULL && own.numbers != NULL;
    string_table_release(done ? *list : own);
    *list = done ? own : *list;
    return done || fail(error, NO_MEMORY);
}

bool carom_scene_material(carom_scene *scene, const char *name, carom_material *material, carom_error *error)
{
    json_t *checked = text_checked_copy(name, CAROM_MAX_NAME_BYTES, "material", error);
    const bool fit = checked != NULL;
    json_decref(checked);
    return fit && unshare(&scene->materials, error) &&
           string_table_number(&scene->materials, name, material, error);
}

/* The name of a place, counted from 0: A to Z, then AA, AB and so on. */
static carom_name letters_of(size_t place)
{
    enum {
        LETTERS = 26
    };
    carom_name name = {{0}};
    size_t length = 0;
    for (size_t rest = place + 1; rest > 0; rest = (rest - 1) / LETTERS) {
        memmove(name.text + 1, name.text, length++);
        name.text[0] = (char)('A' + (rest - 1) % LETTERS);
    }
    return name;
}

carom_name carom_scene_ball_name(const carom_scene *scene, size_t ball)
{
    carom_name name = {{0}};
    const char *given =
        string_table_text(&scene->names, ball_name_number(carom_world_ball(scene->world, ball)));
    if (given != NULL) {
        snprintf(name.text, sizeof name.text, "%s", given);
        return name;
    }
    name = letters_of(ball);
    size_t length = strlen(name.text);
    while (length + 1 < sizeof name.text && json_object_get(scene->names.numbers, name.text) != NULL) {
        name.text[length++] = '\'';
    }
    return name;
}

static bool number_name(string_table *names, const char *name, carom_ball_def *ball, carom_error *error)
{
    const carom_look look = carom_ball_look(ball);
    const bool done = string_table_number(names, name, &ball->tag, error);
    carom_ball_set_look(ball, look);
    return done;
}

static bool is_tag_shared(const carom_world *world, size_t ball, uint32_t tag)
{
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        if (i != ball && ball_name_number(carom_world_ball(world, i)) == tag) {
            return true;
        }
    }
    return false;
}

bool carom_scene_set_ball_name(carom_scene *scene, size_t ball, const char *name, carom_error *error)
{
    if (ball >= carom_world_ball_count(scene->world)) {
        return fail(error, _("there is no ball %zu to name"), ball);
    }
    json_t *checked = text_checked_copy(name, CAROM_MAX_NAME_BYTES, "name", error);
    if (checked == NULL) {
        return false;
    }
    json_decref(checked);

    carom_ball_def def = carom_world_ball(scene->world, ball);
    string_table names = {json_copy(scene->names.texts), json_copy(scene->names.numbers)};
    const char *old = string_table_text(&scene->names, ball_name_number(def));
    if (old != NULL && !is_tag_shared(scene->world, ball, ball_name_number(def))) {
        json_object_del(names.numbers, old); /* so that a letter is free again for the ball in its place */
    }
    const bool done = ((names.texts != NULL && names.numbers != NULL) || fail(error, NO_MEMORY)) &&
                      number_name(&names, name, &def, error) &&
                      carom_world_set_ball(scene->world, ball, &def, error);
    string_table_release(done ? scene->names : names);
    if (done) {
        scene->names = names;
    }
    return done;
}

size_t carom_scene_find_ball(const carom_scene *scene, const char *name)
{
    for (size_t i = 0; i < carom_world_ball_count(scene->world); i++) {
        if (strcmp(carom_scene_ball_name(scene, i).text, name) == 0) {
            return i;
        }
    }
    return CAROM_NO_BALL;
}

static bool give_name(carom_scene *scene, size_t ball, const char *name, carom_error *error)
{
    carom_ball_def def = carom_world_ball(scene->world, ball);
    return number_name(&scene->names, name, &def, error) &&
           carom_world_set_ball(scene->world, ball, &def, error);
}

/* The list must be the scene's own. */
static bool free_unused_names(carom_scene *scene, carom_error *error)
{
    const size_t names = json_array_size(scene->names.texts);
    bool *used = calloc(names + 1, sizeof *used);
    if (used == NULL) {
        return fail(error, NO_MEMORY);
    }
    for (size_t i = 0; i < carom_world_ball_count(scene->world); i++) {
        const uint32_t tag = ball_name_number(carom_world_ball(scene->world, i));
        used[tag <= names ? tag : 0] = true;
    }
    for (uint32_t tag = 1; tag <= names; tag++) {
        const char *name = string_table_text(&scene->names, tag);
        if (!used[tag] && json_integer_value(json_object_get(scene->names.numbers, name)) == tag) {
            json_object_del(scene->names.numbers, name);
        }
    }
    free(used);
    return true;
}

static size_t kept_count(const carom_scene *scene)
{
    const size_t count = carom_world_ball_count(scene->world);
    return count < CAROM_MOST_KEPT_NAMES ? count : CAROM_MOST_KEPT_NAMES;
}

/* The next of A, B, ... or of Peg 1, Peg 2, ... that no ball before this one has. */
static carom_name free_name(const carom_scene *scene, size_t ball, bool peg, size_t *place)
{
    for (;; ++*place) {
        carom_name name = letters_of(*place);
        if (peg) {
            snprintf(name.text, sizeof name.text, "%s%zu", PEG_NAME, *place + 1);
        }
        const bool lettered =
            !peg && *place < ball && ball_name_number(carom_world_ball(scene->world, *place)) == 0;
        if (!lettered && json_object_get(scene->names.numbers, name.text) == NULL) {
            return name;
        }
    }
}

bool carom_scene_name_new_balls(carom_scene *scene, size_t first, carom_error *error)
{
    bool done = unshare(&scene->names, error) && free_unused_names(scene, error);
    size_t places[2] = {0};
    for (size_t i = first; done && i < kept_count(scene); i++) {
        const bool peg = carom_world_ball(scene->world, i).fixed;
        const carom_name name = free_name(scene, i, peg, &places[peg]);
        done = strcmp(name.text, carom_scene_ball_name(scene, i).text) == 0 ||
               give_name(scene, i, name.text, error);
    }
    return done;
}

static size_t index_without(size_t ball, size_t removed)
{
    return ball == removed ? CAROM_NO_BALL : ball - (ball != CAROM_NO_BALL && ball > removed);
}

bool carom_scene_remove_ball(carom_scene *scene, size_t ball, carom_error *error)
{
    if (ball >= carom_world_ball_count(scene->world)) {
        return fail(error, _("there is no ball %zu to remove"), ball);
    }
    /* Giving a ball the name that it has changes nothing that can be seen, so a failure needs no undoing. */
    bool done = unshare(&scene->names, error);
    for (size_t i = 0; done && i < kept_count(scene); i++) {
        const carom_name name = carom_scene_ball_name(scene, i);
        const bool would_change = i > ball || strchr(name.text, '\'') != NULL;
        if (would_change && ball_name_number(carom_world_ball(scene->world, i)) == 0) {
            done = give_name(scene, i, name.text, error);
        }
    }
    if (!done) {
        return false;
    }
    carom_world_remove_balls(scene->world, ball, 1);
    free_unused_names(scene, NULL);
    scene->lesson.follow = index_without(scene->lesson.follow, ball);
    scene->view.follow = index_without(scene->view.follow, ball);
    return true;
}
