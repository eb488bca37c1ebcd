/* The desktop's loop on SDL's dummy display, fed through SDL's own queue. */
#include "check.h"

#include "shell.h"
#include "window_frame.h"

typedef enum {
    MOUSE,
    FINGER,
    SECOND_FINGER
} test_pointer;

typedef enum {
    DOWN,
    MOVE,
    UP
} test_phase;

static void run_frame(window_state *window)
{
    carom_error error;
    assert_done(window_frame(window, &error), error);
}

static int open_window(void **state)
{
    static const char text[] = "{\"format\": 1}";
    carom_error error;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    carom_scene *scene = carom_scene_parse(text, sizeof text - 1, "test", NULL, &error);
    window_state *window = *state = calloc(1, sizeof *window);
    assert_done(window_start(window, scene, (app_executors){0}, &error), error);
    carom_scene_destroy(scene);
    run_frame(window);
    return 0;
}

static int close_window(void **state)
{
    window_stop(*state);
    free(*state);
    return 0;
}

/* SDL_PushEvent would stamp it with the real time. */
static void post(SDL_Event event, Uint32 milliseconds)
{
    event.common.timestamp = milliseconds;
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
}

/* The text goes round the queue, since sdl2-compat crashes on a text event that it did not make. */
static void press_key(window_state *window, SDL_Keysym key, const char *text)
{
    post((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}}, 0);
    run_frame(window);
    SDL_Event typed = {.text = {.type = SDL_TEXTINPUT}};
    if (SDL_strlcpy(typed.text.text, text, sizeof typed.text.text) > 0) {
        input_event input;
        assert_true(events_read(&window->events, &typed, screen_measure(&window->screen), &input));
        app_handle(window->app, input);
        run_frame(window);
    }
}

/* `across` and `down` are shares of the box. */
static void point(const window_state *window, test_pointer pointer, test_phase phase, double across,
                  double down, Uint32 milliseconds)
{
    const draw_rect box = window->app->core.layout.box;
    const screen_size size = screen_measure(&window->screen);
    const carom_vec2 at =
        vec2_scale(vec2(box.x + across * box.width, box.y + down * box.height), window->app->core.list.scale);
    static const Uint32 finger_types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    SDL_Event event = {.tfinger = {.type = finger_types[phase],
                                   .touchId = 7,
                                   .fingerId = pointer,
                                   .x = (float)(at.x / size.width),
                                   .y = (float)(at.y / size.height)}};
    if (pointer == MOUSE && phase == MOVE) {
        event = (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (Sint32)at.x, .y = (Sint32)at.y}};
    } else if (pointer == MOUSE) {
        event = (SDL_Event){.button = {.type = phase == DOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                       .button = SDL_BUTTON_LEFT,
                                       .x = (Sint32)at.x,
                                       .y = (Sint32)at.y}};
    }
    post(event, milliseconds);
}

static void choose_walls(window_state *window)
{
    press_key(window, (SDL_Keysym){SDL_SCANCODE_W, SDLK_w, 0, 0}, "w");
}

static size_t count_walls(window_state *window)
{
    run_frame(window);
    return carom_world_wall_count(sandbox_world(&window->app->core.sandbox));
}

/* Both go from left to right together, each at its own height. */
static void stroke_twice(const window_state *window, test_pointer first, double first_down,
                         test_pointer second, double second_down, Uint32 milliseconds)
{
    for (test_phase phase = DOWN; phase <= UP; phase++) {
        const double across = phase == DOWN ? 0.2 : 0.6;
        point(window, first, phase, across, first_down, milliseconds + 200 * phase);
        point(window, second, phase, across, second_down, milliseconds + 200 * phase);
    }
}

TEST(a_pen_that_comes_as_the_mouse_and_a_finger_draws_one_wall)
{
    window_state *window = *state;
    choose_walls(window);
    for (Uint32 stroke = 0; stroke < 2 * UI_POINTERS; stroke++) {
        const double down = 0.1 + 0.02 * stroke;
        stroke_twice(window, stroke % 2 ? MOUSE : FINGER, down, stroke % 2 ? FINGER : MOUSE, down,
                     450 * stroke);
    }
    assert_int_equal(count_walls(window), 2 * UI_POINTERS);
}

TEST(so_it_does_if_the_mouse_is_pressed_late_at_either_place)
{
    window_state *window = *state;
    choose_walls(window);
    for (Uint32 stroke = 0; stroke < 2; stroke++) {
        const double down = 0.3 + 0.3 * stroke;
        const Uint32 start = 1000 * stroke;
        point(window, FINGER, DOWN, 0.2, down, start);
        point(window, FINGER, MOVE, 0.3, down, start + 300);
        point(window, MOUSE, DOWN, stroke == 0 ? 0.2 : 0.3, down, start + 300);
        for (test_phase phase = MOVE; phase <= UP; phase++) {
            point(window, FINGER, phase, 0.6, down, start + 500);
            point(window, MOUSE, phase, 0.6, down, start + 500);
        }
    }
    assert_int_equal(count_walls(window), 2);
}

static void tap(const window_state *window, test_pointer pointer, const char *name, Uint32 milliseconds)
{
    const draw_rect box = window->app->core.layout.box;
    const carom_vec2 at = rect_centre(ui_find(&window->app->core.ui, name)->rect);
    point(window, pointer, DOWN, (at.x - box.x) / box.width, (at.y - box.y) / box.height, milliseconds);
    point(window, pointer, UP, (at.x - box.x) / box.width, (at.y - box.y) / box.height, milliseconds + 10);
}

TEST(a_tap_that_is_reported_twice_counts_once_and_two_taps_count_twice)
{
    window_state *window = *state;
    tap(window, FINGER, "time.play", 0);
    tap(window, MOUSE, "time.play", 20);
    run_frame(window);
    assert_true(window->app->core.playback.paused);
    tap(window, FINGER, "time.play", 1000);
    tap(window, MOUSE, "time.play", 1500);
    run_frame(window);
    assert_true(window->app->core.playback.paused);
}

TEST(the_mouse_and_a_finger_apart_or_two_fingers_together_draw_a_wall_each)
{
    window_state *window = *state;
    choose_walls(window);
    stroke_twice(window, MOUSE, 0.2, FINGER, 0.3, 0);
    assert_int_equal(count_walls(window), 2);
    stroke_twice(window, FINGER, 0.6, SECOND_FINGER, 0.61, 1000);
    assert_int_equal(count_walls(window), 4);
}

TEST(the_screen_is_kept_awake_only_while_the_balls_play)
{
    window_state *window = *state;
    const SDL_Keysym space = {SDL_SCANCODE_SPACE, SDLK_SPACE, 0, 0};
    assert_false(SDL_IsScreenSaverEnabled());
    press_key(window, space, " ");
    assert_true(SDL_IsScreenSaverEnabled());
    press_key(window, space, " ");
    assert_false(SDL_IsScreenSaverEnabled());
    tap(window, MOUSE, "header.calculator", 0);
    run_frame(window);
    assert_true(SDL_IsScreenSaverEnabled());
}

TEST(sdl2_compat_cannot_hide_the_scale_of_a_wayland_display)
{
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "1"); /* as it does after the program's own hints */
    assert_false(SDL_GetHintBoolean("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", SDL_TRUE));
}

TEST(a_letter_key_works_by_its_letter_in_a_latin_layout_and_by_its_place_in_another)
{
    static const struct {
        SDL_Keysym key;
        const char *text;
        tool_kind tool;
    } presses[] = {
        {{SDL_SCANCODE_W, 0x446, 0, 0}, "ц", TOOL_WALL},            /* Russian */
        {{SDL_SCANCODE_X, 0x3C7, KMOD_LSHIFT, 0}, "Χ", TOOL_ERASE}, /* Greek */
        {{SDL_SCANCODE_A, SDLK_a, 0, 0}, "ф", TOOL_AIM},      /* Windows and SDL 3 name the key in Latin */
        {{SDL_SCANCODE_COMMA, SDLK_w, 0, 0}, "w", TOOL_WALL}, /* Dvorak */
        {{SDL_SCANCODE_B, SDLK_x, 0, 0}, "x", TOOL_ERASE},
        {{SDL_SCANCODE_W, SDLK_COMMA, 0, 0}, ",", TOOL_ERASE},
        {{SDL_SCANCODE_B, 0xE7, 0, 0}, "ç", TOOL_ERASE},           /* Turkish F */
        {{SDL_SCANCODE_M, SDLK_m, KMOD_RALT, 0}, "μ", TOOL_ERASE}, /* a symbol, with AltGr */
    };
    window_state *window = *state;
    for (size_t i = 0; i < SDL_arraysize(presses); i++) {
        press_key(window, presses[i].key, presses[i].text);
        assert_int_equal(window->app->tools.tool, presses[i].tool);
    }
}

TEST(a_letter_of_another_alphabet_is_no_shortcut_while_a_number_is_typed)
{
    window_state *window = *state;
    press_key(window, (SDL_Keysym){SDL_SCANCODE_SPACE, SDLK_SPACE, 0, 0}, " ");
    tap(window, MOUSE, "slider.gravity.field", 0);
    run_frame(window);
    const uint64_t steps = window->app->core.sandbox.steps;
    press_key(window, (SDL_Keysym){SDL_SCANCODE_S, 0x3C3, 0, 0}, "σ");
    assert_int_equal(window->app->core.sandbox.steps, steps);
    press_key(window, (SDL_Keysym){SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, 0, 0}, "");
    press_key(window, (SDL_Keysym){SDL_SCANCODE_S, 0x3C3, 0, 0}, "σ");
    assert_true(window->app->core.sandbox.steps > steps);
}

static void compose(window_state *window, const char *text)
{
    const SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}};
    assert_true(input_method_hear(&window->input_method, window->app, &event));
    run_frame(window);
}

/* In letters of the program's own font, as ThreadSanitizer cannot see the locks of Pango's threads. */
TEST(an_input_method_keeps_its_keys_and_a_tap_accepts_what_it_has_composed)
{
    window_state *window = *state;
    const app_core *core = &window->app->core;
    assert_true(SDL_RectEmpty(&window->input_method.caret));
    choose_walls(window);
    const char *const way[] = {"tool.scene", "scene.title"};
    for (Uint32 i = 0; i < SDL_arraysize(way); i++) {
        tap(window, MOUSE, way[i], 1000 * i);
        run_frame(window);
    }
    press_key(window, (SDL_Keysym){SDL_SCANCODE_A, SDLK_a, 0, 0}, "a");
    const SDL_Rect caret = window->input_method.caret;
    assert_true(rect_contains(ui_find(&core->ui, "pad.text")->rect, vec2(caret.x, caret.y)));

    compose(window, "два шара сталкиваются лоб в лоб");
    assert_true(window->input_method.caret.x > caret.x + 50);
    press_key(window, (SDL_Keysym){SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE, 0, 0}, "");
    assert_string_equal(core->draft.entry.text, "a");
    tap(window, MOUSE, "pad.space", 3000);
    run_frame(window);
    assert_string_equal(core->draft.entry.text, "aдва шара сталкиваются лоб в лоб ");
    assert_string_equal(core->ui.composition, "");
}

#define IN_WINDOW(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_WINDOW(a_pen_that_comes_as_the_mouse_and_a_finger_draws_one_wall),
        IN_WINDOW(so_it_does_if_the_mouse_is_pressed_late_at_either_place),
        IN_WINDOW(a_tap_that_is_reported_twice_counts_once_and_two_taps_count_twice),
        IN_WINDOW(the_mouse_and_a_finger_apart_or_two_fingers_together_draw_a_wall_each),
        IN_WINDOW(the_screen_is_kept_awake_only_while_the_balls_play),
        IN_WINDOW(sdl2_compat_cannot_hide_the_scale_of_a_wayland_display),
        IN_WINDOW(a_letter_key_works_by_its_letter_in_a_latin_layout_and_by_its_place_in_another),
        IN_WINDOW(a_letter_of_another_alphabet_is_no_shortcut_while_a_number_is_typed),
        IN_WINDOW(an_input_method_keeps_its_keys_and_a_tap_accepts_what_it_has_composed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
