/* The browser's events, as the program's own. */
#include "page_state.h"

#include <string.h>

enum {
    MOST_PASTED_BYTES = 8192
};

static void point(web_page *page, input_kind kind, double finger, carom_vec2 at, double seconds)
{
    const pointer_id pointer = finger >= 0 ? (pointer_id){true, 0, (int64_t)finger} : (pointer_id){0};
    app_handle(page->app, (input_event){.kind = kind, .time = seconds, .pointer = pointer, .at = at});
}

void page_press(web_page *page, double finger, double x, double y, double seconds)
{
    point(page, INPUT_PRESS, finger, (carom_vec2){x, y}, seconds);
}

void page_move(web_page *page, double finger, double x, double y, double seconds)
{
    point(page, INPUT_MOVE, finger, (carom_vec2){x, y}, seconds);
}

void page_release(web_page *page, double finger, double x, double y, double seconds)
{
    point(page, INPUT_RELEASE, finger, (carom_vec2){x, y}, seconds);
}

void page_cancel(web_page *page)
{
    app_handle(page->app, (input_event){.kind = INPUT_CANCEL});
}

bool page_wheel(web_page *page, double lines, bool control, bool framed)
{
    const wheel_use use = control ? WHEEL_ZOOMS : framed ? WHEEL_SCROLLS : WHEEL_ANYTHING;
    app_handle(page->app, (input_event){.kind = INPUT_WHEEL, .lines = lines, .wheel = use});
    return app_get_status(page->app).used_wheel;
}

bool page_key(web_page *page, const char *name, const char *place, bool shift, bool command, bool alt,
              bool repeat)
{
    const SDL_Keysym pressed = {
        .scancode = SDL_GetScancodeFromName(place),
        .sym = SDL_GetKeyFromName(name),
        .mod = (Uint16)((shift ? KMOD_SHIFT : 0) | (command ? KMOD_CTRL : 0) | (alt ? KMOD_ALT : 0))};
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = pressed}};
    input_event input;
    if (!events_read(&page->events, &event, (screen_size){0}, &input) || input.key == KEY_QUIT ||
        input.key == KEY_PASTE) {
        return false;
    }
    if (input.key == KEY_TAB && app_tab_out(page->app, shift)) {
        return false;
    }
    /* A key that does not repeat is still kept from the browser. */
    event.key.repeat = repeat;
    if (events_convert(&event, (screen_size){0}, &input)) {
        app_handle(page->app, input);
    }
    return true;
}

void page_type(web_page *page, const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    for (const char *end = text + SDL_min(strlen(text), (size_t)MOST_PASTED_BYTES); text < end;) {
        const size_t size = SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        input_event input;
        if (size == 0 || !events_read(&page->events, &event, (screen_size){0}, &input)) {
            break;
        }
        app_handle(page->app, input);
        text += size;
    }
}

void page_compose(web_page *page, const char *text)
{
    app_handle(page->app, (input_event){INPUT_COMPOSITION, .composition = text});
}

bool page_paste(web_page *page, const char *text)
{
    return app_paste_cells(page->app, text);
}
