/* Scenes written in a test's own source. */
#ifndef CAROM_TESTS_SCENES_H
#define CAROM_TESTS_SCENES_H

#include "check.h"

#include <carom/scene.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char text[1024];
} scene_text;

static inline scene_text scene_text_of(const char *keys)
{
    scene_text scene;
    snprintf(scene.text, sizeof scene.text, "{'format': 1, %s}", keys);
    for (char *quote = strchr(scene.text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return scene;
}

/* SCENE("'gravity': 2") is the text of a scene with that key. Single quotes spare the backslashes. */
#define SCENE(keys) scene_text_of(keys).text

static inline carom_scene *scene_with(const char *text, const carom_overrides *overrides)
{
    carom_error error;
    carom_scene *scene = carom_scene_parse(text, strlen(text), "test.carom", overrides, &error);
    assert_done(scene != NULL, error);
    return scene;
}

static inline carom_scene *scene_of(const char *text)
{
    return scene_with(text, NULL);
}

/* The message with which the scene is refused. */
static inline carom_error refusal_with(const char *text, const carom_overrides *overrides)
{
    carom_error error = {"the scene was accepted"};
    assert_null(carom_scene_parse(text, strlen(text), "test.carom", overrides, NULL));
    assert_null(carom_scene_parse(text, strlen(text), "test.carom", overrides, &error));
    assert_contains(error.message, "test.carom: ");
    return error;
}

#define assert_refused(text, words) assert_contains(refusal_with(text, NULL).message, words)

static inline carom_ball_def ball_of(const carom_scene *scene, size_t index)
{
    return carom_world_ball(carom_scene_const_world(scene), index);
}

static inline void take_steps(carom_scene *scene, int steps)
{
    carom_error error;
    for (int i = 0; i < steps; i++) {
        assert_done(carom_world_step(carom_scene_world(scene), &error), error);
    }
}

#endif
