#include "rig.h"

#include "slider.h"

#include <stdlib.h>

enum {
    TOUCH_SCREEN = 7
};

const char two_still_balls[] = "{\"format\": 1, \"balls\": [{\"position\": [1, 1], \"radius\": 0.15}, "
                               "{\"position\": [3, 1], \"radius\": 0.15}]}";

static double read_clock(void *context)
{
    test_rig *rig = context;
    return rig->clock += rig->step_cost;
}

test_rig *rig_open(const char *scene)
{
    carom_error error;
    carom_scene *opened = scene != NULL ? carom_scene_parse(scene, strlen(scene), "test", NULL, &error)
                                        : carom_scene_open(CAROM_DEFAULT_SCENE, NULL, &error);
    assert_done(opened != NULL, error);
    test_rig *rig = calloc(1, sizeof *rig);
    if (rig == NULL) {
        abort();
    }
    rig->frame_time = 1.0 / 60;
    rig->app = app_create(opened, (wall_clock){read_clock, rig}, (app_executors){0}, &error);
    assert_done(rig->app != NULL, error);
    carom_scene_destroy(opened);
    rig_resize(rig, 1280, 720, 1);
    return rig;
}

void rig_close(test_rig *rig)
{
    app_destroy(rig->app);
    free(rig);
}

void rig_resize(test_rig *rig, int width, int height, double density)
{
    rig->size = (screen_size){width, height, density};
    app_resize(rig->app, width, height, density);
    app_frame(rig->app, 0);
}

void rig_run(test_rig *rig, double seconds)
{
    for (long frames = lround(seconds / rig->frame_time); frames > 0; frames--) {
        rig->time += rig->frame_time;
        app_frame(rig->app, rig->frame_time);
    }
}

void rig_send(test_rig *rig, SDL_Event event)
{
    input_event input;
    event.common.timestamp = (Uint32)lround(rig->time * 1000);
    if (events_convert(&event, rig->size, &input)) {
        app_handle(rig->app, input);
    }
}

static void send_pointer(test_rig *rig, int pointer, carom_vec2 at, Uint32 mouse_type, Uint32 finger_type)
{
    const Sint32 x = (Sint32)lround(at.x / rig->size.density);
    const Sint32 y = (Sint32)lround(at.y / rig->size.density);
    SDL_Event event = {.tfinger = {.type = finger_type,
                                   .touchId = TOUCH_SCREEN,
                                   .fingerId = pointer,
                                   .x = (float)(at.x / rig->size.width),
                                   .y = (float)(at.y / rig->size.height)}};
    if (pointer == MOUSE && mouse_type == SDL_MOUSEMOTION) {
        event = (SDL_Event){.motion = {.type = mouse_type, .x = x, .y = y}};
    } else if (pointer == MOUSE) {
        event = (SDL_Event){.button = {.type = mouse_type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    }
    rig_send(rig, event);
}

void rig_press(test_rig *rig, int pointer, carom_vec2 at)
{
    send_pointer(rig, pointer, at, SDL_MOUSEBUTTONDOWN, SDL_FINGERDOWN);
}

void rig_move(test_rig *rig, int pointer, carom_vec2 at)
{
    send_pointer(rig, pointer, at, SDL_MOUSEMOTION, SDL_FINGERMOTION);
}

void rig_release(test_rig *rig, int pointer, carom_vec2 at)
{
    send_pointer(rig, pointer, at, SDL_MOUSEBUTTONUP, SDL_FINGERUP);
}

void rig_grab(test_rig *rig, int pointer, carom_vec2 at)
{
    rig_press(rig, pointer, at);
    rig_move(rig, pointer, vec2(at.x + 2 * UI_SLOP * rig->app->core.list.scale, at.y));
    rig_move(rig, pointer, at);
}

void rig_glide(test_rig *rig, int pointer, carom_vec2 from, carom_vec2 to, double seconds)
{
    const long frames = lround(seconds / rig->frame_time);
    for (long frame = 1; frame <= frames; frame++) {
        rig_run(rig, rig->frame_time);
        rig_move(rig, pointer, vec2_add_scaled(from, vec2_sub(to, from), (double)frame / (double)frames));
    }
}

void rig_key(test_rig *rig, SDL_Keycode key, Uint16 modifiers)
{
    rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
    if (key == SDLK_SPACE) {
        rig_type(rig, " ");
    }
}

void rig_type(test_rig *rig, const char *text)
{
    while (*text != '\0') {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        size_t size = 0;
        do {
            event.text.text[size++] = *text++;
        } while ((*text & 0xC0) == 0x80);
        rig_send(rig, event);
    }
}

static draw_rect find_target(const test_rig *rig, const char *name)
{
    /* A real window draws between two taps. */
    app_frame(rig->app, 0);
    const ui_target *target = ui_find(&rig->app->core.ui, name);
    if (target == NULL) {
        print_error("there is no \"%s\" in the window\n", name);
        _fail(__FILE__, __LINE__);
        abort();
    }
    return target->rect;
}

ui_widget rig_widget(const test_rig *rig, const char *id)
{
    app_frame(rig->app, 0);
    ui_widget widget;
    draw_rect rect;
    for (size_t i = 0; outline_read(&rig->app->core.ui.outline, i, &widget, &rect); i++) {
        if (strcmp(widget.id, id) == 0) {
            return widget;
        }
    }
    print_error("there is no \"%s\" in the window\n", id);
    _fail(__FILE__, __LINE__);
    abort();
}

carom_vec2 rig_target(const test_rig *rig, const char *name)
{
    return vec2_scale(rect_centre(find_target(rig, name)), rig->app->core.list.scale);
}

carom_vec2 rig_slider(const test_rig *rig, const char *name, double place)
{
    return vec2_scale(slider_point(find_target(rig, name), place), rig->app->core.list.scale);
}

static void tap(test_rig *rig, const char *target)
{
    rig->time += 1;
    rig_tap_at(rig, rig_target(rig, target));
}

void rig_tap_at(test_rig *rig, carom_vec2 at)
{
    rig_press(rig, 0, at);
    rig_release(rig, 0, at);
    app_frame(rig->app, 0);
}

/* The control that brings a target into the window, or NULL. */
static const char *way_to(const char *target)
{
    static const char *const ways[][2] = {
        {"header.menu", NULL},          {"header.", "header.menu"}, {"tool.", "header.build"},
        {"measure.", "header.measure"}, {"show.", "measure.show"},  {"inspector.", "measure.collision"},
        {"time.step", "time.speed"},
    };
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        if (strncmp(target, ways[i][0], strlen(ways[i][0])) == 0) {
            return strstr(target, "-plot") != NULL ? "measure.plots" : ways[i][1];
        }
    }
    return NULL;
}

void rig_reach(test_rig *rig, const char *target)
{
    const char *way[4] = {target};
    size_t count = 1;
    app_frame(rig->app, 0);
    while (count < 4 && ui_find(&rig->app->core.ui, way[count - 1]) == NULL &&
           way_to(way[count - 1]) != NULL) {
        way[count] = way_to(way[count - 1]);
        count++;
    }
    while (--count > 0) {
        tap(rig, way[count]);
        if (strcmp(way[count], "header.build") == 0 && rig->app->core.page == PAGE_SCENE) {
            tap(rig, "panel.back");
        }
    }
}

void rig_tap(test_rig *rig, const char *target)
{
    rig_reach(rig, target);
    tap(rig, target);
}

void rig_set_e(test_rig *rig, double e)
{
    const carom_vec2 knob = rig_slider(rig, "slider.restitution", rig_settings(rig)->restitution.points[0].e);
    const carom_vec2 to = rig_slider(rig, "slider.restitution", e);
    rig_press(rig, 0, knob);
    rig_move(rig, 0, to);
    rig_release(rig, 0, to);
    app_frame(rig->app, 0);
}

void rig_plot(test_rig *rig, carom_instruments show)
{
    rig->app->core.view.show = show;
    measure_show(&rig->app->core, PAGE_PLOTS);
    app_frame(rig->app, 0);
}

void rig_tab_to(test_rig *rig, const char *target)
{
    for (int tabs = 0; tabs < UI_TARGETS && !ui_has_focus(&rig->app->core.ui, target); tabs++) {
        rig_key(rig, SDLK_TAB, 0);
        app_frame(rig->app, 0);
    }
    assert_true(ui_has_focus(&rig->app->core.ui, target));
}

void rig_enter(test_rig *rig, const char *field, const char *text)
{
    rig_tap(rig, field);
    rig_type(rig, text);
    rig_key(rig, SDLK_RETURN, 0);
    app_frame(rig->app, 0);
}

carom_vec2 rig_point(const test_rig *rig, double x, double y)
{
    const draw_rect box = rig->app->core.view.box;
    const carom_settings *settings = rig_settings(rig);
    return vec2_scale(
        vec2(box.x + box.width * x / settings->width, box.y + box.height * (1 - y / settings->height)),
        rig->app->core.list.scale);
}

const carom_world *rig_world(const test_rig *rig)
{
    return sandbox_world(&rig->app->core.sandbox);
}

const carom_settings *rig_settings(const test_rig *rig)
{
    return carom_world_settings(rig_world(rig));
}

double rig_time(const test_rig *rig)
{
    return playback_time(&rig->app->core.playback, &rig->app->core.sandbox);
}

size_t rig_ball_count(const test_rig *rig)
{
    return carom_world_ball_count(rig_world(rig));
}

carom_ball_def rig_ball(const test_rig *rig, size_t index)
{
    assert_true(index < carom_world_ball_count(rig_world(rig)));
    return carom_world_ball(rig_world(rig), index);
}

size_t rig_reads(const test_rig *rig, const char *words)
{
    const draw_list *list = &rig->app->core.list;
    size_t count = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        count += (shape->kind == SHAPE_TEXT || shape->kind == SHAPE_BOLD_TEXT) &&
                 strstr((const char *)list->data + shape->first, words) != NULL;
    }
    return count;
}

void assert_same_balls(const test_rig *a, const test_rig *b)
{
    assert_int_equal(carom_world_ball_count(rig_world(a)), carom_world_ball_count(rig_world(b)));
    for (size_t i = 0; i < carom_world_ball_count(rig_world(a)); i++) {
        const carom_ball_def ball = rig_ball(a, i);
        const carom_ball_def twin = rig_ball(b, i);
        assert_vec2(twin.position, ball.position.x, ball.position.y, 0);
        assert_vec2(twin.velocity, ball.velocity.x, ball.velocity.y, 0);
    }
}
