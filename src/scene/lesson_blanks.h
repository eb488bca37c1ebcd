/* The blanks in a lesson's texts, such as {balls.0.mass}. Any other braces are plain text. */
#ifndef CAROM_LESSON_BLANKS_H
#define CAROM_LESSON_BLANKS_H

#include "number.h"
#include "scene_number.h"

typedef struct {
    const char *from; /* its opening brace */
    const char *to;   /* just after its closing one */
    key_text key;
} lesson_blank;

/* Stands for what `ask` asks. Not translated. */
#define BLANK_ANSWER "answer"

/* The first thing in the text that is shaped like a blank, whether or not its key names anything. */
bool lesson_next_blank(const char *text, lesson_blank *blank);

typedef struct {
    double value; /* NaN if the scene does not give it */
    quantity kind;
    bool hidden; /* the lesson hides it, or something that it is made of */
} blank_value;

/* The key is one of a number of the scene, or a ball's `speed`, or the `height` of its underside. */
bool lesson_blank_value(const carom_scene *scene, const char *key, blank_value *found, carom_error *error);

/* Refuses a blank that names nothing, but only where the lesson varies or asks something. */
bool lesson_check_blanks(const carom_scene *scene, carom_error *error);

#endif
