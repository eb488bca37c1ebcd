/* A set: a title and several lessons, as docs/set-format.md describes. */
#ifndef CAROM_SET_H
#define CAROM_SET_H

#include "text.h"

#include <carom/scene.h>

/* The one that is built in. */
#define SET_PRACTICE "practice"

enum {
    SET_MOST_LESSONS = 50,
    SET_MOST_BYTES = 1 << 20, /* of its lessons' texts together */
    SET_MOST_FILE_BYTES = 8 * SET_MOST_BYTES,
    SET_MOST_TITLE_BYTES = 200,
    SET_MOST_BALLS = 2000, /* in a lesson that is not built in */
    SET_MOST_CLASS_NUMBER = 200
};

typedef struct {
    const char *name; /* of a built-in lesson, or NULL */
    char *text;       /* or else its scene file, on one line */
    char title[SET_MOST_TITLE_BYTES + 1];
    char question[300]; /* or its start. It shows whether the title is that of a built-in lesson. */
} set_lesson;

/* Starts as zeros. Each lesson is known to open. */
typedef struct lesson_set {
    char title[SET_MOST_TITLE_BYTES + 1];
    size_t count;
    set_lesson lessons[SET_MOST_LESSONS];
} lesson_set;

/* Leaves it empty. */
void set_free(lesson_set *set);
/* `copy` must be empty, and stays so on failure. */
bool set_copy(lesson_set *copy, const lesson_set *set, carom_error *error);

/* Puts a lesson in place of the one at `index`, or at the end if that is the count. */
bool set_put_scene(lesson_set *set, size_t index, const char *scene_file, carom_error *error);
bool set_add_built_in(lesson_set *set, const char *name, carom_error *error);
void set_remove(lesson_set *set, size_t index);
void set_swap(lesson_set *set, size_t one, size_t other);

/* The names that a set may hold, from 0 until it returns NULL: the practice problems, then the built-in
 * scenes. */
const char *set_lesson_name(size_t index);
/* NULL on failure. */
carom_scene *set_open_lesson(const lesson_set *set, size_t index, carom_error *error);
/* The name of the built-in scene that is saved as this very text, or NULL. *variant is that whose values it
 * has there, or 0. */
const char *built_in_saved_as(const char *scene_file, uint32_t *variant);

/* ---- Its file ---- */

/* Whether these bytes are meant as a set, and not as a scene. */
bool set_is_in(const void *bytes, size_t size);
/* `set` must be empty, and stays so on failure. Messages call the bytes `source`. */
bool set_parse(lesson_set *set, const void *bytes, size_t size, const char *source, carom_error *error);
/* The text of the built-in set, or NULL if `name` is not its name. */
const char *set_built_in(const char *name);
/* Adds the bytes of the file that `name` leads to, or else of the built-in set. False if that is no set. The
 * caller frees them either way. */
bool set_find(const char *name, text_buffer *bytes);

typedef enum {
    SET_FOR_PEOPLE, /* a line for each lesson */
    SET_COMPACT
} set_layout;

void set_write(const lesson_set *set, set_layout layout, text_buffer *text);

typedef struct {
    char text[9];
} set_code;

/* Eight hex digits that differ if anything in the set does. A pupil's progress is stored under them. */
set_code set_code_of(const lesson_set *set);

#endif
