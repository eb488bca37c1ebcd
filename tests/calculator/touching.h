/* Working the calculator with one finger. */
#ifndef CAROM_TESTS_TOUCHING_H
#define CAROM_TESTS_TOUCHING_H

#include "rig.h"

#include <stdio.h>

#define CALCULATOR(name) FORMATTED("calculator.%s", name)

static inline test_rig *open_calculator(void)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tap(rig, "header.calculator");
    return rig;
}

/* Drags the column by its labels until the target is in view, and taps it. */
static inline void touch(test_rig *rig, const char *name)
{
    const ui_context *ui = &rig->app->core.ui;
    for (int drags = 0;; drags++) {
        const ui_target *target = ui_find(ui, CALCULATOR(name));
        if (target == NULL || drags > 40) {
            print_error("%s cannot be reached\n", name);
            _fail(__FILE__, __LINE__);
            return;
        }
        if (target->seen.height >= target->rect.height - 0.5) {
            break;
        }
        const draw_rect column = ui_find(ui, "calculator.all")->rect;
        const double scale = rig->app->core.list.scale;
        const carom_vec2 from = vec2_scale(vec2(column.x + 2, rect_centre(column).y), scale);
        const double way = clamp(rect_centre(column).y - rect_centre(target->rect).y, -150, 150);
        const carom_vec2 to = vec2_add(from, vec2(0, way * scale));
        rig_press(rig, 0, from);
        rig_move(rig, 0, to);
        rig->time += 1; /* a finger that rests does not flick */
        rig_release(rig, 0, to);
        app_frame(rig->app, 0);
    }
    rig->time += 1; /* or it would be the rest of a double tap */
    rig_tap(rig, CALCULATOR(name));
    rig->time += 1;
}

/* On the pad's keys. A unit may follow a space, and "?" makes it an unknown. */
static inline void touch_in(test_rig *rig, const char *field, const char *text)
{
    touch(rig, field);
    if (*text == '?') {
        rig_tap(rig, "pad.empty");
        return;
    }
    for (; *text != '\0' && *text != ' '; text++) {
        rig_tap(rig, *text == '-' ? "key.±" : *text == 'e' ? "pad.power" : FORMATTED("key.%c", *text));
    }
    if (*text == ' ') {
        rig_tap(rig, FORMATTED("pad.unit.%s", text + 1));
    }
    rig_tap(rig, "pad.set");
}

/* The number that a field shows. NaN if it shows none. */
static inline double shown_in(const test_rig *rig, const char *field)
{
    static const char *const plain[][2] = {{"−", "-"}, {",", ""},  {"×10", "e"}, {"⁻", "-"}, {"⁰", "0"},
                                           {"¹", "1"}, {"²", "2"}, {"³", "3"},   {"⁴", "4"}, {"⁵", "5"},
                                           {"⁶", "6"}, {"⁷", "7"}, {"⁸", "8"},   {"⁹", "9"}};
    char digits[64] = "";
    size_t used = 0;
    for (const char *at = rig_widget(rig, CALCULATOR(field)).value;
         *at != '\0' && used + 1 < sizeof digits;) {
        size_t i = 0;
        while (i < sizeof plain / sizeof *plain && strncmp(at, plain[i][0], strlen(plain[i][0])) != 0) {
            i++;
        }
        const bool known = i < sizeof plain / sizeof *plain;
        digits[used] = *(known ? plain[i][1] : at);
        used += digits[used] != '\0';
        at += known ? strlen(plain[i][0]) : 1;
    }
    char *end = NULL;
    const double value = strtod(digits, &end);
    return end > digits ? value : NAN;
}

#endif
