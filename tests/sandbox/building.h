/* For the tests of edits: a sandbox, and one undo step for each thing that is done to it. */
#ifndef CAROM_TESTS_BUILDING_H
#define CAROM_TESTS_BUILDING_H

#include "check.h"

#include "sandbox.h"
#include "text_properties.h"
#include "vec2.h"

#include <stdlib.h>

#define BALL(index) ((scene_thing){THING_BALL, index})

static inline void open_text(sandbox_state *sandbox, const char *text)
{
    carom_error error;
    *sandbox = (sandbox_state){0};
    carom_scene *scene = carom_scene_parse(text, strlen(text), "test", NULL, &error);
    assert_done(scene != NULL && sandbox_open(sandbox, scene, &error), error);
    carom_scene_destroy(scene);
}

/* As a paused window would, until nothing more moves. */
static inline void settle(sandbox_state *sandbox)
{
    while (sandbox_is_behind(sandbox)) {
        sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_CATCH_UP}, NULL);
    }
    while (sandbox->slides_due > 0) {
        assert_true(sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_SLIDE}, NULL));
    }
}

static inline bool try_command(sandbox_state *sandbox, sandbox_command command, carom_error *error)
{
    sandbox_end_gesture(sandbox);
    return sandbox_do(sandbox, command, error);
}

static inline void take_steps(sandbox_state *sandbox, int count)
{
    carom_error error;
    for (int i = 0; i < count; i++) {
        assert_done(sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_STEP}, &error), error);
    }
}

/* The caller frees it. */
static inline char *text_of(const carom_scene *scene)
{
    carom_error error;
    char *text = carom_scene_to_text(scene, &error);
    assert_done(text != NULL, error);
    return text;
}

/* Frees `wanted`. A saved scene keeps every bit. */
static inline void assert_scene_is(const carom_scene *scene, char *wanted)
{
    char *text = text_of(scene);
    assert_string_equal(text, wanted);
    free(text);
    free(wanted);
}

#endif
