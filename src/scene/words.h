/* Inside a scene. Copies share its words, so a change replaces them and never alters them in place. */
#ifndef CAROM_WORDS_H
#define CAROM_WORDS_H

#include <carom/scene.h>

#include <jansson.h>
#include <stdatomic.h>

/* Different texts, numbered from 1. */
typedef struct {
    json_t *texts;   /* an array */
    json_t *numbers; /* an object, from each text to its number */
} word_list;

struct carom_scene {
    carom_world *world;
    json_t *title; /* these three are strings, or NULL */
    json_t *notes;
    json_t *warning;
    json_t *lesson_texts; /* an array that owns the texts of `lesson`, or NULL */
    carom_lesson lesson;
    int show;        /* carom_instruments, or SHOW_NOT_GIVEN */
    word_list names; /* numbered by a ball's tag */
    word_list materials;
    atomic_int other_holders; /* see shared.h */
};

/* A scene without a world. NULL on failure. */
carom_scene *scene_create(carom_error *error);

/* A text that someone typed, checked and copied. NULL on failure, where `what` names it. */
json_t *words_keep(const char *text, size_t most_bytes, const char *what, carom_error *error);

/* Adds the text if it is new. NULL and "" have the number 0. */
bool word_list_number(word_list *list, const char *text, uint32_t *number, carom_error *error);
/* NULL if no text has that number. */
const char *word_list_text(const word_list *list, uint32_t number);
void word_list_drop(word_list list);

#endif
