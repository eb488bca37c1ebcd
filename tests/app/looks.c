#include "looks.h"

#include "buttons.h"
#include "canvas.h"
#include "contrast.h"

#define SMALLEST_TEXT 10.0 /* px, as the screen counts them */
#define PHONE 390          /* px wide */
#define ROUNDING 1e-6

bool looks_overlap(draw_rect a, draw_rect b)
{
    const draw_rect both = rect_overlap(a, b);
    return both.width > ROUNDING && both.height > ROUNDING;
}

bool looks_encloses(draw_rect outer, draw_rect inner)
{
    outer = rect_inset(outer, -ROUNDING, -ROUNDING);
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

static size_t fault(const test_rig *rig, const char *where, const char *thing, const char *what,
                    const char *other)
{
    print_error("%s, %s, %dx%d: \"%s\" %s %s\n", where, language_now()->code, rig->size.width,
                rig->size.height, thing, what, other);
    return 1;
}

static bool is_ruler(const ui_target *target)
{
    return strncmp(target->id, "ruler.", 6) == 0;
}

static bool is_grip(const ui_target *target)
{
    return !is_ruler(target) && target->role == UI_HANDLE;
}

static bool may_overlap(const ui_target *a, const ui_target *b)
{
    /* Grips in the calculator's picture go where the numbers put them, but one must not hide another. */
    if (is_grip(a) && is_grip(b)) {
        return !rect_contains(b->rect, rect_centre(a->rect));
    }
    /* The zoom buttons lie on the stage, and the ruler passes under them. */
    if (strncmp(b->id, "zoom.", 5) == 0) {
        return is_ruler(a) || ui_same_id(a->id, APP_VIEWPORT);
    }
    /* So does the piston's handle, and the ruler passes over that. */
    if (ui_same_id(b->id, "piston.handle") || ui_same_id(a->id, "piston.handle")) {
        return is_ruler(b) || ui_same_id(a->id, APP_VIEWPORT) || a->role == UI_REGION || b->role == UI_REGION;
    }
    /* The ruler's grips lie on the stage, and on each other when it is short. */
    return a->role == UI_REGION || b->role == UI_REGION ||
           (is_ruler(b) && (is_ruler(a) || ui_same_id(a->id, APP_VIEWPORT)));
}

/* Every target is in the outline with a label, and no id there is an English label. */
static size_t outline_faults(const test_rig *rig, const char *where)
{
    const ui_context *ui = &rig->app->core.ui;
    size_t faults = 0;
    size_t targets = 0;
    ui_widget widget;
    draw_rect rect;
    for (size_t i = 0; outline_read(&ui->outline, i, &widget, &rect); i++) {
        const bool is_target = widget.role <= UI_REGION && ui_find(ui, widget.id) != NULL;
        targets += is_target;
        if ((is_target && *widget.label == '\0') || (*widget.id >= 'A' && *widget.id <= 'Z')) {
            faults += fault(rig, where, widget.id, "lacks", "a label or a proper id");
        }
    }
    return faults +
           (targets != ui->target_count ? fault(rig, where, "the outline", "misses", "a target") : 0);
}

size_t looks_target_faults(const test_rig *rig, const char *where)
{
    const ui_context *ui = &rig->app->core.ui;
    const window_layout *layout = &rig->app->core.layout;
    size_t faults =
        ui->target_count < UI_TARGETS ? 0 : fault(rig, where, "the window", "has too many", "targets");
    faults += outline_faults(rig, where);
    for (const ui_target *a = ui->targets; a < ui->targets + ui->target_count; a++) {
        const double side =
            fmin(a->rect.width, a->rect.height) * rig->app->core.list.scale / rig->size.density;
        const draw_rect home = looks_overlap(a->seen, layout->panel) ? layout->panel : layout->window;
        if (side < UI_TOUCH - ROUNDING) {
            faults += fault(rig, where, a->id, "is too small", "to touch");
        }
        if (a->seen.height > 0 &&
            (!looks_encloses(home, a->seen) || a->seen.width < a->rect.width - ROUNDING)) {
            faults += fault(rig, where, a->id, "sticks out", "of its place");
        }
        for (const ui_target *b = ui->targets; b < a; b++) {
            if ((looks_overlap(a->seen, b->seen) && !may_overlap(a, b)) || ui_same_id(a->id, b->id)) {
                faults += fault(rig, where, a->id, "clashes with", b->id);
            }
        }
    }
    return faults;
}

static bool is_text(const draw_shape *shape)
{
    return shape->kind == SHAPE_TEXT || shape->kind == SHAPE_BOLD_TEXT;
}

static const char *text_of(const draw_list *list, const draw_shape *shape)
{
    return (const char *)list->data + shape->first;
}

draw_rect looks_ink(const draw_list *list, const draw_shape *shape)
{
    if (!is_text(shape)) {
        return (draw_rect){0};
    }
    const int width = typeface_measure(list->face, text_of(list, shape), (int)shape->radius,
                                       shape->kind == SHAPE_BOLD_TEXT);
    const double height = shape->radius * TYPEFACE_CAPITAL;
    return (draw_rect){shape->at[0].x, shape->at[0].y - height, width, height};
}

static draw_rect bounds_of(const draw_shape *shape)
{
    const pixel_box box = shape->bounds;
    return (draw_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

/* The nearest opaque box or disc below it. */
static const draw_shape *ground_of(const draw_list *list, const draw_shape *text, draw_rect ink)
{
    const draw_shape *ground = text;
    while (--ground > list->shapes) {
        if (ground->kind == SHAPE_BOX && ground->stroke == 0 && ground->colour >> 24 == 0xFF &&
            ground->at[1].y - ground->at[0].y >= text->radius * TYPEFACE_CAPITAL &&
            ground->at[1].x - ground->at[0].x >= text->radius / 2 &&
            rect_contains(bounds_of(ground), rect_centre(ink))) {
            break;
        }
    }
    return ground;
}

static size_t line_faults(const test_rig *rig, const char *where, const draw_shape *shape, draw_rect ink)
{
    const draw_list *list = &rig->app->core.list;
    const ui_theme *theme = rig->app->core.ui.theme;
    const char *text = text_of(list, shape);
    const draw_shape *ground = ground_of(list, shape, ink);
    const bool on_stage =
        rig->app->core.screen == SCREEN_SANDBOX &&
        rect_contains(rig->app->core.layout.viewport, vec2_scale(rect_centre(ink), 1 / list->scale));
    const bool greyed = shape->colour == colour_mix(ground->colour, theme->text, UI_DISABLED_SHARE) ||
                        shape->colour == colour_mix(ground->colour, theme->on_accent, UI_DISABLED_SHARE);
    /* An area that scrolls cuts a line at its top or bottom, but never at its sides. */
    const draw_rect room =
        rect_overlap(rect_inset(bounds_of(shape), -1, 0), rect_inset(bounds_of(ground), -1, 0));
    size_t faults = 0;
    if (shape->radius / rig->size.density < SMALLEST_TEXT) {
        faults += fault(rig, where, text, "is too small", "to read");
    }
    if (!on_stage && (ink.x < room.x || rect_right(ink) > rect_right(room) || ink.y < 0 ||
                      (shape->bounds.bottom == rig->size.height && rect_bottom(ink) > rig->size.height))) {
        faults += fault(rig, where, text, "is cut off", "or sticks out");
    }
    const bool on_slider =
        rig->app->core.screen == SCREEN_SANDBOX &&
        rect_contains(rig->app->core.layout.sliders.rect, vec2_scale(rect_centre(ink), 1 / list->scale));
    if (on_slider && strstr(text, "…") != NULL) {
        faults += fault(rig, where, text, "is cut short", "on a slider");
    }
    if (!on_stage && !greyed && contrast(shape->colour, ground->colour) < 4.5) {
        faults +=
            fault(rig, where, text, "is faint in the", theme == &theme_dark ? "dark theme" : "light theme");
    }
    return faults;
}

size_t looks_faults(const test_rig *rig, const char *where)
{
    enum {
        MOST_LINES = 1000
    };
    const draw_list *list = &rig->app->core.list;
    size_t faults = looks_target_faults(rig, where);
    draw_rect seen[MOST_LINES];
    const char *texts[MOST_LINES];
    size_t count = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        const draw_rect ink = looks_ink(list, shape);
        const draw_rect shown = rect_overlap(ink, bounds_of(shape));
        if (shown.width <= 0 || shown.height <= 0) {
            continue;
        }
        assert_true(count < MOST_LINES);
        faults += line_faults(rig, where, shape, (draw_rect){ink.x, shown.y, ink.width, shown.height});
        /* A ball may pass under the zoom buttons, which are opaque. */
        const bool on_zoom = rig->app->core.screen == SCREEN_SANDBOX &&
                             rect_contains(rig->app->core.view.overlays.controls,
                                           vec2_scale(rect_centre(shown), 1 / list->scale));
        for (size_t i = 0; i < count && !on_zoom; i++) {
            if (looks_overlap(rect_inset(shown, 0.5, 0), seen[i])) {
                faults += fault(rig, where, text_of(list, shape), "runs into", texts[i]);
            }
        }
        seen[count] = shown;
        texts[count++] = text_of(list, shape);
    }
    return faults;
}

draw_colour looks_colour_at(const test_rig *rig, double x, double y)
{
    carom_error error;
    draw_canvas canvas = {0};
    assert_done(canvas_paint(&canvas, &rig->app->core.list, &error), error);
    const carom_vec2 at = rig_point(rig, x, y);
    const draw_colour colour = canvas.pixels[(int)at.y * canvas.width + (int)at.x];
    canvas_free(&canvas);
    return colour;
}

static void speak(test_rig *rig, const language *spoken)
{
    if (spoken != language_now()) {
        language_use(spoken);
        app_frame(rig->app, 0);
        for (int frame = 0; frame < 1000 && rig->app->lab.busy > 0; frame++) {
            app_frame(rig->app, 0);
        }
    }
}

void looks_next_language(test_rig *rig)
{
    static size_t turn = 0;
    const language *asked = language_find(getenv("CAROM_TEST_LANGUAGE"));
    turn = LANGUAGES[turn + 1] != NULL ? turn + 1 : LANGUAGES[1] != NULL;
    /* Without the system's fonts, other scripts would be measured as boxes. */
    const bool is_latin = (unsigned char)*LANGUAGES[turn]->name < 0xC6;
    const bool can_show = is_latin || typeface_has_system_fonts(rig->app->core.list.face);
    speak(rig, asked != NULL ? asked : can_show ? LANGUAGES[turn] : &ENGLISH);
}

void looks_in_english(test_rig *rig)
{
    speak(rig, &ENGLISH);
}

size_t looks_faults_at_sizes(test_rig *rig, const char *where)
{
    static const int sizes[][2] = {{800, 600}, {600, 800}, {390, 844}, {844, 390}, {1024, 768}, {1280, 720}};
    size_t faults = 0;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        rig->app->core.ui.theme = i % 2 == 0 ? &theme_light : &theme_dark;
        rig_resize(rig, sizes[i][0], sizes[i][1], 1);
        app_frame(rig->app, 0); /* a list's scrolling settles in a frame */
        faults += looks_faults(rig, where);
        if (LANGUAGES[1] != NULL && (sizes[i][0] == PHONE || getenv("CAROM_TEST_LANGUAGE") != NULL)) {
            looks_next_language(rig);
            app_frame(rig->app, 0);
            faults += looks_faults(rig, where);
            looks_in_english(rig);
        }
    }
    return faults;
}
