/* The outline, for the page's HTML, and what assistive technology does to that. */
#include "page_state.h"

#include "browser.h"

/* Each is a row of KINDS in packaging/web/elements.js. */
static const char *kind_of(ui_role role)
{
    static const char *const kinds[] = {
        [UI_BUTTON] = "button", [UI_TOGGLE] = "toggle", [UI_CHECKBOX] = "checkbox", [UI_RADIO] = "radio",
        [UI_TAB] = "tab",       [UI_SLIDER] = "slider", [UI_FIELD] = "field",       [UI_HANDLE] = "handle",
        [UI_STAGE] = "stage",   [UI_REGION] = "scroll", [UI_HEADING] = "heading",   [UI_TEXT] = "text",
        [UI_ALERT] = "alert",   [UI_STATUS] = "status", [UI_FIGURE] = "figure",     [UI_ROW] = "row",
        [UI_CELL] = "cell",     [UI_CURSOR] = "cursor", [UI_IMAGE] = "image",       [UI_SCREEN] = "screen",
        [UI_PART] = "part",     [UI_DIALOG] = "dialog", [UI_BANNER] = "banner"};
    _Static_assert(sizeof kinds / sizeof *kinds == UI_ROLES, "every role has a kind");
    return kinds[role];
}

const char *page_mirror(const web_page *page)
{
    const ui_outline *outline = app_outline(page->app);
    const double scale = app_picture(page->app)->scale;
    ui_widget widget;
    draw_rect rect;
    for (size_t i = 0; outline_read(outline, i, &widget, &rect); i++) {
        const draw_rect seen = outline_seen(outline, i);
        const double sides[] = {scale * rect.x, scale * rect.y, scale * rect.width, scale * rect.height,
                                scale * seen.x, scale * seen.y, scale * seen.width, scale * seen.height};
        browser_mirror(kind_of(widget.role), widget.id, widget.label, widget.value, widget.on,
                       widget.disabled, widget.place, sides);
    }
    return app_focus(page->app);
}

void page_focus(web_page *page, const char *id)
{
    app_set_focus(page->app, id);
}

void page_choose(web_page *page, const char *id, double x, double y)
{
    app_set_focus(page->app, id);
    app_handle(page->app, (input_event){INPUT_KEY, .key = KEY_CHOOSE, .at = {x, y}});
}

bool page_press_button(web_page *page)
{
    const bool on_button = app_focus_is_on_button(page->app);
    if (on_button) {
        app_handle(page->app, (input_event){INPUT_KEY, .key = KEY_CHOOSE});
    }
    return on_button;
}

void page_slide(web_page *page, const char *id, double place)
{
    app_set_focus(page->app, id);
    app_handle(page->app, (input_event){INPUT_KEY, .key = KEY_SLIDE, .place = place});
}

void page_fill(web_page *page, const char *id, const char *text)
{
    if (app_empty_field(page->app, id)) {
        page_type(page, text);
    }
}
