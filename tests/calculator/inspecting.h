/* Opens the inspector at a scene's first impact, and reads it. */
#ifndef CAROM_TESTS_INSPECTING_H
#define CAROM_TESTS_INSPECTING_H

#include "rig.h"

static inline void settle(test_rig *rig, const char *target)
{
    rig_tap(rig, target);
    rig_run(rig, 0.2);
}

static inline test_rig *at_first_impact(const char *scene)
{
    test_rig *rig = rig_open(scene);
    settle(rig, "time.next");
    assert_int_equal(rig->app->core.page, PAGE_INSPECTOR);
    return rig;
}

#define assert_reads(rig, words) check_reads(rig, words, __LINE__)

/* How many labels have these words, in view or scrolled out of it. */
static inline size_t outline_reads(const test_rig *rig, const char *words)
{
    size_t count = 0;
    ui_widget widget;
    draw_rect rect;
    for (size_t i = 0; outline_read(&rig->app->core.ui.outline, i, &widget, &rect); i++) {
        count += strstr(widget.label, words) != NULL;
    }
    return count;
}

static inline void check_reads(const test_rig *rig, const char *words, int line)
{
    if (rig_reads(rig, words) + outline_reads(rig, words) == 0) {
        print_error("no \"%s\" in the window\n", words);
        _fail(__FILE__, line);
    }
}

/* The working on a tall page. */
static inline test_rig *steps_of(const char *scene)
{
    test_rig *rig = at_first_impact(scene);
    rig_resize(rig, 1280, 1270, 1);
    settle(rig, "inspector.steps");
    return rig;
}

#endif
