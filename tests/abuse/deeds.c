/* What a person does, aimed at what the last pass put in the window. */
#include "monkey.h"

#include <ctype.h>

static double between(monkey_state *monkey, double low, double high)
{
    return random_between(&monkey->random, low, high);
}

static known_target *known(monkey_state *monkey, const char *name)
{
    char kind[UI_ID] = "";
    size_t length = 0;
    uint32_t hash = 0;
    for (const char *at = name; *at != '\0'; at++) {
        if (!isdigit((unsigned char)*at) || strncmp(name, "key.", 4) == 0) {
            kind[length++] = *at;
            hash = hash * 31 + (unsigned char)*at;
        }
    }
    known_target *target = NULL;
    for (uint32_t i = 0; i < MONKEY_NAMES; i++) {
        target = &monkey->tally.targets[(hash + i) % MONKEY_NAMES];
        if (*target->name == '\0' || strcmp(target->name, kind) == 0) {
            break;
        }
    }
    memcpy(target->name, kind, sizeof kind);
    return target;
}

/* A target is the likelier the less it has been pressed, so that deep pages are explored once they are found.
 * The header is mostly left alone, as it leads away from them. */
static const ui_target *some_target(monkey_state *monkey)
{
    const app_window *app = monkey->app;
    const bool header = monkey_one_in(monkey, monkey->header_odds);
    const ui_target *chosen = NULL;
    double total = 0;
    for (const ui_target *target = app->core.ui.targets;
         target < app->core.ui.targets + app->core.ui.target_count; target++) {
        const double presses = known(monkey, target->id)->presses;
        if (target->seen.width > 0 && target->seen.height > 0 &&
            header == (rect_centre(target->rect).y < rect_bottom(app->core.layout.header))) {
            const double weight = 1 / (1 + presses);
            total += weight;
            chosen = between(monkey, 0, total) <= weight ? target : chosen;
        }
    }
    return chosen;
}

static carom_vec2 within(monkey_state *monkey, draw_rect rect)
{
    const double x = rect.x + between(monkey, 0, rect.width);
    return vec2_scale(vec2(x, rect.y + between(monkey, 0, rect.height)), monkey->app->core.list.scale);
}

static carom_vec2 on_target(monkey_state *monkey, const ui_target *target)
{
    if (target == NULL) {
        fail_write(&monkey->deed, "a touch anywhere");
        return within(monkey, monkey->app->core.layout.window);
    }
    fail_write(&monkey->deed, "a touch on \"%s\"", target->id);
    known(monkey, target->id)->presses++;
    return within(monkey, target->seen);
}

static carom_vec2 on_stage(monkey_state *monkey)
{
    const carom_world *world = rig_world(monkey->rig);
    const carom_settings *box = rig_settings(monkey->rig);
    const size_t choice = monkey_below(monkey, 8);
    carom_vec2 at;
    fail_write(&monkey->deed, "a touch in the box, with tool %d", (int)monkey->app->tools.tool);
    if (choice == 0 && carom_world_wall_count(world) > 0) {
        const carom_wall_def wall =
            carom_world_wall(world, monkey_below(monkey, carom_world_wall_count(world)));
        at = vec2_add_scaled(wall.from, vec2_sub(wall.to, wall.from), (double)monkey_below(monkey, 3) / 2);
    } else if (choice == 1 && carom_world_rod_count(world) > 0) {
        at = carom_world_rod(world, monkey_below(monkey, carom_world_rod_count(world))).pivot;
    } else if (choice < 6 && carom_world_ball_count(world) > 0) {
        at = carom_world_ball(world, monkey_below(monkey, carom_world_ball_count(world))).position;
    } else {
        return within(monkey, monkey->app->core.layout.viewport);
    }
    return rig_point(monkey->rig, clamp(at.x, 0, box->width), clamp(at.y, 0, box->height));
}

/* ---- Pointers ---- */

static void press_at(monkey_state *monkey, size_t pointer, carom_vec2 at)
{
    monkey->down[pointer] = true;
    rig_press(monkey->rig, (int)pointer - 1, monkey->places[pointer] = at);
}

static void move_to(monkey_state *monkey, size_t pointer, carom_vec2 at)
{
    rig_move(monkey->rig, (int)pointer - 1, monkey->places[pointer] = at);
}

static void lift(monkey_state *monkey, size_t pointer)
{
    monkey->down[pointer] = false;
    rig_release(monkey->rig, (int)pointer - 1, monkey->places[pointer]);
}

void deeds_lift_all(monkey_state *monkey)
{
    for (size_t pointer = 0; pointer < MONKEY_POINTERS; pointer++) {
        lift(monkey, pointer);
    }
}

/* Mostly one that is down, or one that is not, as asked. */
static size_t some_pointer(monkey_state *monkey, bool down)
{
    size_t pointer = 0;
    for (int tries = 0; tries < 6 && (tries == 0 || monkey->down[pointer] != down); tries++) {
        pointer = monkey_below(monkey, MONKEY_POINTERS);
    }
    return pointer;
}

static void tap_at(monkey_state *monkey, carom_vec2 at)
{
    const size_t pointer = some_pointer(monkey, false);
    press_at(monkey, pointer, at);
    lift(monkey, pointer);
}

static void tap(monkey_state *monkey)
{
    tap_at(monkey, on_target(monkey, some_target(monkey)));
}

static void tap_stage(monkey_state *monkey)
{
    tap_at(monkey, on_stage(monkey));
}

static void press(monkey_state *monkey)
{
    const carom_vec2 at = on_target(monkey, some_target(monkey));
    press_at(monkey, some_pointer(monkey, false), at);
}

static void press_stage(monkey_state *monkey)
{
    const carom_vec2 at = on_stage(monkey);
    press_at(monkey, some_pointer(monkey, false), at);
}

static void drag(monkey_state *monkey)
{
    const size_t pointer = some_pointer(monkey, true);
    const draw_rect window = monkey->app->core.layout.window;
    const carom_vec2 near_by =
        vec2_add(monkey->places[pointer], within(monkey, (draw_rect){-40, -40, 80, 80}));
    const size_t choice = monkey_below(monkey, 10);
    const carom_vec2 to = choice == 0   ? within(monkey, rect_inset(window, -window.width, -window.height))
                          : choice == 1 ? on_stage(monkey)
                                        : near_by;
    fail_write(&monkey->deed, "a drag");
    move_to(monkey, pointer, to);
}

static void release(monkey_state *monkey)
{
    fail_write(&monkey->deed, "a release");
    lift(monkey, some_pointer(monkey, true));
}

static void stroke(monkey_state *monkey)
{
    const size_t pointer = some_pointer(monkey, false);
    press_at(monkey, pointer, on_stage(monkey));
    move_to(monkey, pointer, on_stage(monkey));
    lift(monkey, pointer);
}

static void scrub(monkey_state *monkey)
{
    const carom_vec2 at = within(monkey, monkey->app->core.layout.timeline);
    fail_write(&monkey->deed, "a touch on the timeline");
    tap_at(monkey, at);
}

static void work_transport(monkey_state *monkey)
{
    fail_write(&monkey->deed, "a touch on the transport");
    tap_at(monkey, within(monkey, monkey->app->core.layout.transport));
}

static void turn_wheel(monkey_state *monkey)
{
    const app_window *app = monkey->app;
    fail_write(&monkey->deed, "the wheel");
    move_to(monkey, 0,
            within(monkey, monkey_one_in(monkey, 2) ? app->core.layout.panel : app->core.layout.screen));
    const float turn = (float)between(monkey, -10, 7) * (monkey_one_in(monkey, 20) ? 1e6F : 1);
    rig_send(monkey->rig, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = turn}});
}

static void lose_focus(monkey_state *monkey)
{
    fail_write(&monkey->deed, "losing the focus");
    rig_send(monkey->rig,
             (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

/* ---- Keys ---- */

static void send_key(monkey_state *monkey, SDL_Keycode key, Uint16 modifiers)
{
    fail_write(&monkey->deed, "%s%s on \"%s\"", modifiers & KMOD_CTRL ? "Ctrl+" : "", SDL_GetKeyName(key),
               monkey->app->core.ui.focus != NULL ? monkey->app->core.ui.focus : "");
    rig_key(monkey->rig, key, modifiers | (monkey_one_in(monkey, 4) ? KMOD_LSHIFT : 0));
}

static void press_key(monkey_state *monkey)
{
    static const SDL_Keycode keys[] = {SDLK_TAB,    SDLK_TAB,    SDLK_TAB,      SDLK_TAB,       SDLK_RETURN,
                                       SDLK_RETURN, SDLK_LEFT,   SDLK_RIGHT,    SDLK_UP,        SDLK_DOWN,
                                       SDLK_HOME,   SDLK_END,    SDLK_SPACE,    SDLK_BACKSPACE, SDLK_DELETE,
                                       SDLK_ESCAPE, SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_F11};
    send_key(monkey, ONE_OF(monkey, keys), 0);
}

static void press_shortcut(monkey_state *monkey)
{
    static const SDL_Keycode keys[] = {SDLK_s, SDLK_o, SDLK_c, SDLK_v, SDLK_v};
    send_key(monkey, ONE_OF(monkey, keys), KMOD_LCTRL);
}

static void undo_or_redo(monkey_state *monkey)
{
    send_key(monkey, monkey_one_in(monkey, 3) ? SDLK_y : SDLK_z, KMOD_LCTRL);
}

static void type_letter(monkey_state *monkey)
{
    /* Capitals, so that it never spells what a bad number prints as. */
    const char letter[] = {(char)('A' + monkey_below(monkey, 26)), '\0'};
    fail_write(&monkey->deed, "typing %s", letter);
    rig_type(monkey->rig, letter);
}

static void jump(monkey_state *monkey)
{
    fail_write(&monkey->deed, "a jump to an impact");
    rig_type(monkey->rig, monkey_one_in(monkey, 3) ? "P" : "N");
}

static void type_text(monkey_state *monkey)
{
    static const char *const texts[] = {"é",   "衝突",      "🎱",  "%s%d", "\"<&>\\",  "=1+1",
                                        "../", "e\xcc\x81", "\t", "0.5",  "\xd7\x90", "-",
                                        ",",   ":",         "?",  "/"};
    const char *text = ONE_OF(monkey, texts);
    const size_t times = monkey_one_in(monkey, 30) ? 40 : 1;
    fail_write(&monkey->deed, "typing %s%s", text, times > 1 ? " 40 times at once" : "");
    for (size_t i = 0; i < times; i++) {
        rig_type(monkey->rig, text);
    }
}

static void enter_number(monkey_state *monkey)
{
    const char *number = samples_number(monkey);
    fail_write(&monkey->deed, "entering %s for \"%s\"", number,
               monkey->app->core.page == PAGE_NUMBER ? monkey->app->core.typing.field : "");
    rig_type(monkey->rig, number);
    rig_key(monkey->rig, SDLK_RETURN, 0);
    if (monkey->app->core.page == PAGE_NUMBER && !monkey_one_in(monkey, 4)) {
        rig_key(monkey->rig, SDLK_ESCAPE, 0);
    }
}

/* ---- The rest ---- */

static void resize(monkey_state *monkey)
{
    static const screen_size sizes[] = {{1280, 720, 1}, {1280, 720, 1},  {1920, 1080, 1},  {800, 600, 1},
                                        {1024, 768, 1}, {3840, 2160, 2}, {1170, 2532, 3},  {844, 390, 1},
                                        {390, 844, 1},  {600, 800, 1},   {1366, 768, 1.25}};
    screen_size size = ONE_OF(monkey, sizes);
    if (monkey_one_in(monkey, 5)) {
        size.width = (int)pow(3000, between(monkey, monkey_one_in(monkey, 4) ? 0 : 0.7, 1));
        size.height = (int)pow(2000, between(monkey, monkey_one_in(monkey, 4) ? 0 : 0.7, 1));
        size.density = between(monkey, 0.5, 4);
    }
    fail_write(&monkey->deed, "a resize to %dx%d at %.2f", size.width, size.height, size.density);
    monkey->rig->size = size;
    app_resize(monkey->app, size.width, size.height, size.density);
}

static void choose_tool(monkey_state *monkey)
{
    fail_write(&monkey->deed, "a touch on the tools");
    tap_at(monkey, within(monkey, monkey->app->core.layout.tools.rect));
}

static const struct {
    void (*act)(monkey_state *monkey);
    uint32_t weight;
} deeds[] = {
    {tap, 200},      {tap_stage, 30}, {press, 15},         {press_stage, 40},    {drag, 150},
    {release, 40},   {stroke, 30},    {scrub, 15},         {work_transport, 15}, {turn_wheel, 20},
    {lose_focus, 2}, {press_key, 80}, {press_shortcut, 5}, {undo_or_redo, 20},   {type_letter, 15},
    {jump, 15},      {type_text, 6},  {enter_number, 6},   {resize, 4},          {choose_tool, 15},
    {post_drop, 4},
};

void deeds_choose_mood(monkey_state *monkey)
{
    static const uint32_t factors[] = {0, 0, 1, 1, 4};
    for (size_t i = 0; i < COUNT(deeds); i++) {
        monkey->weights[i] = deeds[i].weight * ONE_OF(monkey, factors);
    }
    monkey->weights[0] += 20;
    monkey->header_odds = monkey_one_in(monkey, 2) ? 5 : 40;
}

void deeds_do_one(monkey_state *monkey)
{
    monkey->tally.deeds++;
    if (monkey->host->asked != ASKED_NOTHING && monkey_one_in(monkey, 6)) {
        post_answer(monkey);
        return;
    }
    if (monkey->app->core.page == PAGE_NUMBER && monkey_one_in(monkey, 3)) {
        enter_number(monkey);
        return;
    }
    size_t chosen = 0;
    size_t total = 0;
    for (size_t i = 0; i < COUNT(deeds); i++) {
        total += monkey->weights[i];
        chosen = monkey_below(monkey, total) < monkey->weights[i] ? i : chosen;
    }
    deeds[chosen].act(monkey);
}
