#include "input_method.h"

#include "text.h"

static void compose(input_method *method, app_window *app, const char *text)
{
    if (SDL_strcmp(text, method->composition) != 0) {
        text_copy(method->composition, sizeof method->composition, text);
        app_handle(app, (input_event){INPUT_COMPOSITION, .composition = method->composition});
    }
}

/* Korean's last syllable, for one, is still being composed when Done is tapped. */
static void accept(input_method *method, app_window *app)
{
    input_event typed = {INPUT_TEXT};
    for (const char *rest = method->composition; *rest != '\0'; rest += SDL_strlen(typed.text)) {
        if (SDL_utf8strlcpy(typed.text, rest, sizeof typed.text) == 0) {
            break;
        }
        app_handle(app, typed);
    }
    compose(method, app, "");
    SDL_ClearComposition();
}

bool input_method_hear(input_method *method, app_window *app, const SDL_Event *event)
{
    const bool composing = *method->composition != '\0' && !SDL_RectEmpty(&method->caret);
    switch (event->type) {
    case SDL_TEXTEDITING:
        compose(method, app, event->edit.text);
        return true;
    case SDL_TEXTEDITING_EXT:
        compose(method, app, event->editExt.text);
        SDL_free(event->editExt.text);
        return true;
    case SDL_TEXTINPUT:
        compose(method, app, "");
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_FINGERDOWN:
        if (composing) {
            accept(method, app);
        }
        return false;
    case SDL_KEYDOWN: /* Some systems report the keys that choose a candidate. */
        return composing;
    default:
        return false;
    }
}

void input_method_follow(input_method *method, const app_window *app, double density)
{
    const pixel_box box = app_picture(app)->caret;
    const SDL_Rect caret = {(int)(box.left / density), (int)(box.top / density),
                            (int)ceil((box.right - box.left) / density),
                            (int)((box.bottom - box.top) / density)};
    if (!SDL_RectEquals(&caret, &method->caret)) {
        method->caret = caret;
        SDL_SetTextInputRect(&method->caret);
    }
}
