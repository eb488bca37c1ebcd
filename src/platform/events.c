#include "events.h"

static const struct {
    SDL_Keycode code;
    input_key key;
    bool repeats;
} keys[] = {
    {SDLK_LEFT, KEY_LEFT, true},
    {SDLK_RIGHT, KEY_RIGHT, true},
    {SDLK_UP, KEY_UP, true},
    {SDLK_DOWN, KEY_DOWN, true},
    {SDLK_HOME, KEY_HOME, false},
    {SDLK_END, KEY_END, false},
    {SDLK_TAB, KEY_TAB, true},
    {SDLK_BACKSPACE, KEY_BACKSPACE, true},
    {SDLK_RETURN, KEY_ENTER, false},
    {SDLK_KP_ENTER, KEY_ENTER, false},
    {SDLK_SPACE, KEY_SPACE, false},
    {SDLK_ESCAPE, KEY_ESCAPE, false},
    {SDLK_F11, KEY_FULL_SCREEN, false},
    {SDLK_DELETE, KEY_DELETE, false},
    {SDLK_PAGEUP, KEY_PAGE_UP, true},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN, true},
};

/* With Ctrl, or a Mac's Command key. */
static const struct {
    SDL_Keycode code;
    SDL_Scancode place; /* for a keyboard without Latin letters */
    input_key key;
} shortcuts[] = {
    {SDLK_z, SDL_SCANCODE_Z, KEY_UNDO},  {SDLK_y, SDL_SCANCODE_Y, KEY_REDO},
    {SDLK_s, SDL_SCANCODE_S, KEY_SAVE},  {SDLK_o, SDL_SCANCODE_O, KEY_OPEN},
    {SDLK_v, SDL_SCANCODE_V, KEY_PASTE}, {SDLK_q, SDL_SCANCODE_Q, KEY_QUIT},
};

static input_key shortcut_of(const SDL_KeyboardEvent *event, bool shift)
{
    const SDL_Keysym pressed = event->keysym;
    for (size_t i = 0; i < SDL_arraysize(shortcuts); i++) {
        const input_key key = shortcuts[i].key == KEY_UNDO && shift ? KEY_REDO : shortcuts[i].key;
        if (pressed.sym < 0x80 ? pressed.sym == shortcuts[i].code : pressed.scancode == shortcuts[i].place) {
            return event->repeat == 0 || key == KEY_UNDO || key == KEY_REDO ? key : KEY_NONE;
        }
    }
    return KEY_NONE;
}

static bool convert_key(const SDL_KeyboardEvent *event, input_event *input)
{
    input->kind = INPUT_KEY;
    input->shift = (event->keysym.mod & KMOD_SHIFT) != 0;
    /* On Windows AltGr arrives as Ctrl with Alt, and on a German keyboard AltGr+Q is "@". */
    const bool command =
        (event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (event->keysym.mod & KMOD_ALT) == 0;
    if (command) {
        input->key = shortcut_of(event, input->shift);
    }
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        if (keys[i].code == event->keysym.sym && (keys[i].repeats || event->repeat == 0)) {
            input->key = keys[i].key;
        }
    }
    return input->key != KEY_NONE;
}

static bool convert_mouse(input_kind kind, Uint32 which, carom_vec2 at, screen_size size, input_event *input)
{
    input->kind = kind;
    input->at = (carom_vec2){at.x * size.density, at.y * size.density};
    return which != SDL_TOUCH_MOUSEID; /* That one is a finger, which has its own events. */
}

/* A finger on a trackpad moves the mouse, and its own place is not one on the screen. */
static bool is_trackpad(SDL_TouchID device)
{
    for (int i = 0; i < SDL_GetNumTouchDevices(); i++) {
        if (SDL_GetTouchDevice(i) == device) {
            return SDL_GetTouchDeviceType(device) != SDL_TOUCH_DEVICE_DIRECT;
        }
    }
    return false;
}

static bool convert_finger(input_kind kind, const SDL_TouchFingerEvent *event, screen_size size,
                           input_event *input)
{
    input->kind = kind;
    input->pointer = (pointer_id){true, event->touchId, event->fingerId};
    input->at = (carom_vec2){(double)event->x * size.width, (double)event->y * size.height};
    return event->touchId != SDL_MOUSE_TOUCHID && !is_trackpad(event->touchId);
}

bool events_convert(const SDL_Event *event, screen_size size, input_event *input)
{
    *input = (input_event){.time = event->common.timestamp / 1000.0};
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return event->button.button == SDL_BUTTON_LEFT &&
               convert_mouse(event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE,
                             event->button.which, (carom_vec2){event->button.x, event->button.y}, size,
                             input);
    case SDL_MOUSEMOTION:
        return convert_mouse(INPUT_MOVE, event->motion.which, (carom_vec2){event->motion.x, event->motion.y},
                             size, input);
    case SDL_MOUSEWHEEL:
        input->kind = INPUT_WHEEL;
        input->lines = -(double)event->wheel.preciseY;
        return input->lines != 0;
    case SDL_FINGERDOWN:
        return convert_finger(INPUT_PRESS, &event->tfinger, size, input);
    case SDL_FINGERMOTION:
        return convert_finger(INPUT_MOVE, &event->tfinger, size, input);
    case SDL_FINGERUP:
        return convert_finger(INPUT_RELEASE, &event->tfinger, size, input);
    case SDL_KEYDOWN:
        return convert_key(&event->key, input);
    case SDL_TEXTINPUT:
        input->kind = INPUT_TEXT;
        SDL_utf8strlcpy(input->text, event->text.text, sizeof input->text);
        return true;
    case SDL_WINDOWEVENT:
        input->kind = INPUT_CANCEL;
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    case SDL_QUIT:
        input->kind = INPUT_KEY;
        input->key = KEY_QUIT;
        return true;
    default:
        return false;
    }
}
