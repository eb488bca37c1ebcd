/* What must hold after every frame, whatever was done. */
#include "monkey.h"

#include "history.h"
#include "storage.h"

#include <ctype.h>
#include <stdlib.h>

static bool world_is_sound(const carom_world *world, carom_error *fault)
{
    const carom_settings *box = carom_world_settings(world);
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        const carom_vec2 at = ball.position;
        if (!isfinite(at.x + at.y + ball.velocity.x + ball.velocity.y + ball.spin + ball.angle)) {
            return fail(fault, "a ball is not finite");
        }
        if (box->edges == CAROM_EDGES_WALLS && !ball.fixed &&
            (at.x < 0 || at.x > box->width || at.y < 0 || at.y > box->height)) {
            return fail(fault, "a ball is outside the box: %zu at %g, %g", i, at.x, at.y);
        }
    }
    return true;
}

/* The energy before tells a slip in the books from the rounding that a vast energy leaves when it goes. */
static bool ledger_closes(monkey_state *monkey, carom_error *fault)
{
    const carom_ledger ledger = carom_world_ledger(rig_world(monkey->rig));
    const double scale = 1 + ledger.energy.kinetic + fabs(ledger.energy.potential) +
                         fabs(ledger.energy.heat) + fabs(ledger.energy.work) + fabs(ledger.energy.initial);
    const double before = monkey->last_energy;
    monkey->last_energy = scale;
    return fabs(ledger.energy.error) <= 1e-6 * scale ||
           fail(fault, "the energy does not add up: %g + %g + %g J is not %g + %g J, just after %g J",
                ledger.energy.kinetic, ledger.energy.potential, ledger.energy.heat, ledger.energy.initial,
                ledger.energy.work, before);
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at != NULL; at = strstr(at + 1, word)) {
        if ((at == text || !isalpha((unsigned char)at[-1])) && !isalpha((unsigned char)at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

static bool shape_is_sound(const draw_list *list, const draw_shape *shape, carom_error *fault)
{
    double sum = shape->radius + shape->stroke;
    for (size_t i = 0; i < COUNT(shape->at); i++) {
        sum += shape->at[i].x + shape->at[i].y;
    }
    for (size_t at = 0; shape->kind == SHAPE_DOTS && at < shape->size; at += sizeof(draw_dot)) {
        draw_dot dot;
        memcpy(&dot, list->data + shape->first + at, sizeof dot);
        sum += dot.x + dot.y + dot.radius;
    }
    if (shape->kind == SHAPE_TEXT || shape->kind == SHAPE_BOLD_TEXT) {
        const char *text = (const char *)list->data + shape->first;
        if (has_word(text, "nan") || has_word(text, "inf") || strstr(text, "(null)") != NULL) {
            return fail(fault, "a text is no number: \"%s\"", text);
        }
    }
    return isfinite(sum) || fail(fault, "a shape is not finite: kind %d", (int)shape->kind);
}

static bool window_is_sound(const app_window *app, carom_error *fault)
{
    for (size_t i = 0; i < app->core.list.count; i++) {
        if (!shape_is_sound(&app->core.list, &app->core.list.shapes[i], fault)) {
            return false;
        }
    }
    for (size_t i = 0; i < app->core.ui.target_count; i++) {
        const draw_rect rect = app->core.ui.targets[i].rect;
        if (!isfinite(rect.x + rect.y + rect.width + rect.height)) {
            return fail(fault, "a target is not finite: \"%s\"", app->core.ui.targets[i].id);
        }
    }
    /* A sliver is scaled down until it has room for any number of rows, none of which can be read. */
    const bool sliver = app->core.list.whole.right * 4 < app->core.list.whole.bottom;
    return app->core.ui.target_count < UI_TARGETS || sliver || fail(fault, "there are too many targets");
}

/* Nothing is left waiting for what will never come. */
static bool nothing_is_stuck(const monkey_state *monkey, carom_error *fault)
{
    const app_window *app = monkey->app;
    const file_request *request = &app->core.storage.request;
    if (request->waiting != (monkey->host->asked != ASKED_NOTHING) ||
        (request->active && !request->waiting && !app->files.browser.open)) {
        return fail(fault, "a request for a file is stuck");
    }
    bool touched = history_is_rewound(&app->core.sandbox);
    for (size_t i = 0; i < UI_POINTERS; i++) {
        touched |= app->core.ui.pointers[i].down;
    }
    for (size_t i = 0; !touched && i < carom_world_ball_count(rig_world(monkey->rig)); i++) {
        if (carom_world_is_held(rig_world(monkey->rig), i)) {
            return fail(fault, "a ball is held by no finger");
        }
    }
    return true;
}

/* However large the scene, the timeline keeps one moment of it and undo keeps two. */
static bool history_is_bounded(const monkey_state *monkey, carom_error *fault)
{
    const size_t bytes = history_bytes(&monkey->app->core.sandbox);
    const size_t beyond = 2 * monkey->largest_moment > UNDO_MOST_BYTES ? 3 * monkey->largest_moment : 0;
    return bytes <= HISTORY_MOST_BYTES + beyond || fail(fault, "the history is too large: %zu bytes", bytes);
}

bool rules_hold(monkey_state *monkey, carom_error *fault)
{
    return world_is_sound(rig_world(monkey->rig), fault) && ledger_closes(monkey, fault) &&
           window_is_sound(monkey->app, fault) && nothing_is_stuck(monkey, fault) &&
           history_is_bounded(monkey, fault);
}

bool rules_scene_opens(const char *text, size_t size, carom_error *fault)
{
    carom_error error;
    carom_scene *scene = carom_scene_parse(text, size, "saved", NULL, &error);
    const bool opened = scene != NULL;
    carom_scene_destroy(scene);
    return opened || fail(fault, "a saved scene does not open: %s", error.message);
}

static bool part_saves(scene_snapshot *snapshot, scene_part part, carom_error *fault)
{
    carom_error error;
    text_buffer text;
    while (!snapshot_write(snapshot, part, &text, &error)) {
    }
    const bool sound = text.failed ? fail(fault, "the %s does not save: %s",
                                          part == SAVING_MOMENT ? "moment" : "set-up", error.message)
                                   : rules_scene_opens(text.text, text.length, fault);
    free(text.text);
    return sound;
}

bool rules_scene_saves(const app_window *app, carom_error *fault)
{
    scene_snapshot snapshot = {0};
    const bool sound = snapshot_take(&snapshot, &app->core, fault) &&
                       part_saves(&snapshot, SAVING_MOMENT, fault) &&
                       part_saves(&snapshot, SAVING_SET_UP, fault);
    sandbox_close(&snapshot.sandbox);
    return sound;
}
