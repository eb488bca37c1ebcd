/* Inside a scene. Copies share its texts, so a change replaces them and never alters them in place. */
#ifndef CAROM_SCENE_STATE_H
#define CAROM_SCENE_STATE_H

#include "lesson_controls.h"
#include "lesson_problem.h"
#include "lesson_results.h"

#include <jansson.h>
#include <stdatomic.h>

/* What the name of a new peg starts with. It is not translated until it is shown. */
static const char PEG_NAME[] = "Peg ";

/* Different texts, numbered from 1. */
typedef struct {
    json_t *texts;   /* an array */
    json_t *numbers; /* an object, from each text to its number */
} string_table;

struct carom_scene {
    carom_world *world;
    json_t *title; /* these three are strings, or NULL */
    json_t *notes;
    json_t *warning;
    lesson_controls controls;
    lesson_problem problem;
    lesson_results results;
    json_t *lesson_texts; /* an array that owns the texts of `lesson`, or NULL */
    carom_lesson lesson;
    carom_view view;
    int show;           /* carom_instruments, or SHOW_NOT_GIVEN */
    string_table names; /* see ball_name_number */
    string_table materials;
    atomic_int other_holders; /* see shared.h */
};

/* The number of a ball's name among the scene's `names`, or 0 if it has that of its place. */
static inline uint32_t ball_name_number(carom_ball_def ball)
{
    return ball.tag % (1U << CAROM_TAG_NAME_BITS);
}

/* A scene without a world. NULL on failure. */
carom_scene *scene_create(carom_error *error);

/* A text that someone typed, checked and copied. NULL on failure, where `what` names it. */
json_t *text_checked_copy(const char *text, size_t most_bytes, const char *key, carom_error *error);

/* Adds the text if it is new. NULL and "" have the number 0. */
bool string_table_number(string_table *list, const char *text, uint32_t *number, carom_error *error);
/* NULL if no text has that number. */
const char *string_table_text(const string_table *list, uint32_t number);
void string_table_release(string_table list);

#endif
