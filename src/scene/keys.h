/* Keys such as balls.0.velocity.x, and following them through the format's tables. */
#ifndef CAROM_KEYS_H
#define CAROM_KEYS_H

#include "fields.h"

enum {
    KEY_MOST_STEPS = 4, /* as in balls[0].velocity.x */
    KEY_MOST_BYTES = 100
};

/* A key split into its steps, and how far it has been followed. */
typedef struct {
    char text[KEY_MOST_BYTES + 1];
    const char *steps[KEY_MOST_STEPS];
    location locations[KEY_MOST_STEPS];
    size_t count;
    size_t taken;
    const field *fields; /* among which the latest key was found */
} key_path;

bool key_split(const char *key, size_t length, key_path *path, carom_error *error);
/* NULL before the first step. */
const location *key_reached(const key_path *path);
/* `key` is NULL for an item of a list. */
void key_take_step(key_path *path, const char *key, size_t index);
/* Takes a step to one of these fields. NULL if it names none. */
const field *key_take_field(key_path *path, const field *fields, carom_error *error);
/* Takes a step to an item of a list, which need not be there. */
bool key_take_index(key_path *path, size_t *index, carom_error *error);
/* 0 or 1, if the one step that is left names a component of this field. Otherwise -1. */
int key_component(const key_path *path, const field *format, carom_error *error);

#endif
