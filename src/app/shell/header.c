/* The logo, the tabs, the scene's title and the actions. What has no room goes into a menu. */
#include "shell.h"

#include "buttons.h"

#include <limits.h>
#include <string.h>

/* Points. */
#define LOGO 46.0
#define NAME 78.0
#define ROOM_FOR_THE_NAME 1100.0
#define ROOM_FOR_TABS 620.0
#define SHORTEST_TITLE 170.0
#define LONGEST_TITLE 420.0
#define SPACE 12.0

/* Where the header is short of room, the actions of the lowest rank go into its menu first. */
typedef struct {
    const char *id;
    const char *label;
    void (*act)(app_state *app); /* or NULL to open or close `page` */
    int rank;
    ui_icon icon; /* shown in place of the label, but for in the menu */
    input_key key;
    bool anywhere;   /* on every screen, and not the sandbox alone */
    bool edits;      /* left out of Present, though its key still works */
    panel_page page; /* it is lit while this is open; PAGE_SLIDERS for none */
    /* Each may be NULL. An action that is not offered is left out, and one that is not ready is greyed. */
    bool (*offered)(const app_core *core);
    bool (*ready)(const app_state *app);
    bool (*on)(const app_core *core);
} header_action;

const ui_widget screen_tabs[SCREENS] = {
    [SCREEN_SANDBOX] = {"header.sandbox", N_("Sandbox")},
    [SCREEN_CALCULATOR] = {"header.calculator", N_("Calculator")},
    [SCREEN_LAB] = {"header.lab", N_("Lab")},
    [SCREEN_GALLERY] = {"header.lessons", N_("Lessons")},
    [SCREEN_BROWSER] = {"header.files", N_("Files")},
    [SCREEN_WORDS] = {"header.typing", N_("Typing")},
};

static void full_screen_toggle(app_state *app)
{
    app->wants_full_screen = !app->wants_full_screen;
}

void theme_toggle(app_state *app)
{
    app->core.ui.theme = app->core.ui.theme == &theme_dark ? &theme_light : &theme_dark;
}

void present_toggle(app_state *app)
{
    hand_drop_all(&app->tools);
    app->core.presenting = !app->core.presenting;
    app->core.page = PAGE_SLIDERS;
}

static bool present_is_on(const app_core *core)
{
    return core->presenting;
}

static bool sliders_are_away(const app_core *core)
{
    return core->layout.sliders_away;
}

static bool totals_are_away(const app_core *core)
{
    return core->layout.totals_away;
}

static void undo(app_state *app)
{
    if (lab_is_shown(&app->core)) {
        lab_undo(&app->lab);
    } else {
        app_undo(app, false);
    }
}

static bool can_undo(const app_state *app)
{
    return lab_is_shown(&app->core) ? lab_can_undo(&app->lab) : sandbox_can_undo(&app->core.sandbox);
}

static void redo(app_state *app)
{
    if (lab_is_shown(&app->core)) {
        lab_redo(&app->lab);
    } else {
        app_undo(app, true);
    }
}

static bool can_redo(const app_state *app)
{
    return lab_is_shown(&app->core) ? lab_can_redo(&app->lab) : sandbox_can_redo(&app->core.sandbox);
}

static void open_file(app_state *app)
{
    open_action(&app->core);
}

static void save_scene(app_state *app)
{
    save_action(&app->core);
}

static const header_action header_actions[] = {
    {"header.undo", N_("Undo"), undo, .rank = 9, ICON_UNDO, KEY_UNDO, .edits = true, .ready = can_undo},
    {"header.redo", N_("Redo"), redo, .rank = 5, ICON_REDO, KEY_REDO, .edits = true, .ready = can_redo},
    {"header.undo", N_("Undo"), undo, .rank = 9, ICON_UNDO, KEY_UNDO, .anywhere = true,
     .offered = lab_is_shown, .ready = can_undo},
    {"header.redo", N_("Redo"), redo, .rank = 5, ICON_REDO, KEY_REDO, .anywhere = true,
     .offered = lab_is_shown, .ready = can_redo},
    {"header.sliders", N_("Sliders"), .rank = 10, .page = PAGE_SLIDERS_ALONE, .offered = sliders_are_away},
    {"header.totals", N_("Totals"), .rank = 8, .page = PAGE_TOTALS, .offered = totals_are_away},
    {"header.open", N_("Open"), open_file, .rank = 8, .key = KEY_OPEN, .anywhere = true, .edits = true,
     .page = PAGE_OPEN, .offered = open_is_offered},
    {"header.save", N_("Save"), save_scene, .rank = 8, .key = KEY_SAVE, .edits = true, .page = PAGE_SAVE},
    {"header.export", N_("Export"), .rank = 4, .edits = true, .page = PAGE_EXPORT},
    {"header.notes", N_("Notes"), .rank = 6, .page = PAGE_NOTES, .offered = card_leaves_notes},
    {"header.present", N_("Present"), present_toggle, .rank = 6, .on = present_is_on},
    {"header.help", N_("Help"), .rank = 7, .anywhere = true, .page = PAGE_HELP},
    {"header.theme", N_("Light or dark"), theme_toggle, .rank = 1, ICON_THEME, .anywhere = true},
    {"header.full-screen", N_("Full screen"), full_screen_toggle, .rank = 2, ICON_FULL_SCREEN,
     KEY_FULL_SCREEN, .anywhere = true},
};

enum {
    ACTIONS = sizeof header_actions / sizeof *header_actions
};

/* What the header shows at its present width. */
typedef struct {
    bool name;
    bool tabs;
    bool menu;
    bool shown[ACTIONS];
    bool folded[ACTIONS];
    double actions_width;
} header_plan;

static bool is_offered(const app_state *app, const header_action *action)
{
    return (action->anywhere || app->core.screen == SCREEN_SANDBOX) &&
           (action->offered == NULL || action->offered(&app->core));
}

static bool is_ready(const app_state *app, const header_action *action)
{
    return action->ready == NULL || action->ready(app);
}

static bool is_on(const app_state *app, const header_action *action)
{
    return action->on != NULL ? action->on(&app->core)
                              : action->page != PAGE_SLIDERS && app->core.page == action->page;
}

static void take_action(app_state *app, const header_action *action)
{
    if (action->act != NULL) {
        action->act(app);
    } else {
        panel_turn_to(&app->core, action->page);
    }
}

static double label_width(const app_state *app, const char *label, double padding)
{
    return fmax(UI_TOUCH, draw_text_width(&app->core.list, label, (text_style){15, .bold = true}) + padding);
}

static double action_width(const app_state *app, const header_action *action)
{
    return action->icon != ICON_NONE ? UI_TOUCH : label_width(app, _(action->label), 22);
}

static double tab_width(const app_state *app, screen_kind screen)
{
    return label_width(app, _(screen_tabs[screen].label),
                       app->core.layout.header.width >= ROOM_FOR_THE_NAME ? 30 : 20);
}

/* The way out of Present stays in sight. */
static int rank_of(const app_state *app, size_t index)
{
    const header_action *action = &header_actions[index];
    return action->on == present_is_on && app->core.presenting ? INT_MAX : action->rank;
}

static header_plan plan_header(const app_state *app)
{
    double room = app->core.layout.header.width;
    header_plan plan = {.name = room >= ROOM_FOR_THE_NAME, .tabs = room >= ROOM_FOR_TABS};
    room -= LOGO + (plan.name ? NAME : 0) + SHORTEST_TITLE + 2 * SPACE;
    for (screen_kind screen = 0; screen < SCREENS; screen++) {
        room -= plan.tabs && screen_has_tab(screen) ? tab_width(app, screen) + UI_GAP : 0;
    }
    for (size_t i = 0; i < ACTIONS; i++) {
        const header_action *action = &header_actions[i];
        plan.shown[i] = is_offered(app, action) && !(action->edits && app->core.presenting);
        plan.actions_width += plan.shown[i] ? action_width(app, action) + UI_GAP : 0;
    }
    plan.menu = !plan.tabs || plan.actions_width > room;
    plan.actions_width += plan.menu ? UI_TOUCH + UI_GAP : 0;
    while (plan.actions_width > room) {
        size_t least = ACTIONS;
        for (size_t i = 0; i < ACTIONS; i++) {
            if (plan.shown[i] && (least == ACTIONS || rank_of(app, i) <= rank_of(app, least))) {
                least = i;
            }
        }
        if (least == ACTIONS) {
            break;
        }
        plan.shown[least] = false;
        plan.folded[least] = true;
        plan.actions_width -= action_width(app, &header_actions[least]) + UI_GAP;
    }
    return plan;
}

static void draw_logo(app_state *app, draw_rect *bar, bool named)
{
    const ui_theme *theme = app->core.ui.theme;
    const double middle = rect_centre(*bar).y;
    draw_disc(&app->core.list, vec2(bar->x + 14, middle + 2), 10, theme->kinds[0]);
    draw_disc(&app->core.list, vec2(bar->x + 30, middle - 5), 7, theme->kinds[1]);
    rect_cut_left(bar, LOGO);
    if (named) {
        draw_text(&app->core.list, vec2(rect_cut_left(bar, NAME).x, middle - 1), "carom",
                  (text_style){21, theme->text, ALIGN_LEFT, true});
    }
}

static void run_tab(app_state *app, draw_rect rect, screen_kind screen)
{
    if (ui_button(&app->core.ui, rect,
                  (button_def){screen_tabs[screen].id, _(screen_tabs[screen].label), .role = UI_TAB,
                               .on = app->core.screen == screen})) {
        screen_turn_to(&app->core, screen);
    }
}

static void run_action(app_state *app, draw_rect rect, const header_action *action, bool in_menu)
{
    const button_def button = {action->id,
                               _(action->label),
                               .role =
                                   action->on != NULL || action->page != PAGE_SLIDERS ? UI_TOGGLE : UI_BUTTON,
                               .icon = in_menu ? ICON_NONE : action->icon,
                               .on = is_on(app, action),
                               .disabled = !is_ready(app, action)};
    if (ui_button(&app->core.ui, rect, button)) {
        if (in_menu) {
            panel_turn_to(&app->core, PAGE_SLIDERS);
        }
        take_action(app, action);
    }
}

/* It opens the gallery of lessons. */
static void run_title(app_state *app, draw_rect room)
{
    const ui_theme *theme = app->core.ui.theme;
    file_name file;
    const char *title = files_scene_title(&app->core, &file);
    const bool open = app->core.screen == SCREEN_GALLERY;
    title = *title != '\0' ? title : _("Untitled scene");
    if (app->core.screen != SCREEN_SANDBOX && !open) {
        notice_offer(&app->core, &room);
        if (app->core.layout.notice.width == 0 &&
            (!screen_has_tab(app->core.screen) || !plan_header(app).tabs)) {
            ui_heading(&app->core.ui, room, _(screen_tabs[app->core.screen].label), 17);
        }
        return;
    }
    room.width = fmin(room.width, LONGEST_TITLE);
    if (ui_button(&app->core.ui, room,
                  (button_def){"header.lessons", _("Lessons"), "", .beside = ICON_DOWN, .role = UI_TOGGLE,
                               .on = open})) {
        screen_turn_to(&app->core, open ? SCREEN_SANDBOX : SCREEN_GALLERY);
    }
    rect_cut_left(&room, SPACE);
    rect_cut_right(&room, 28);
    const text_style style = {15, theme->text, ALIGN_LEFT, true};
    const text_style small = {13, theme->text, ALIGN_LEFT, true};
    ui_describe(&app->core.ui, (ui_widget){"header.title", title, UI_HEADING}, room);
    const bool fits = draw_text_width(&app->core.list, title, style) <= room.width;
    if (!fits && paragraph_lines(&app->core.list, room.width, title, small) > 1) {
        paragraph_draw(&app->core.list, rect_inset(room, 0, 3), title, small);
        return;
    }
    draw_text(&app->core.list, vec2(room.x, room.y + 12), _("Lessons"),
              (text_style){11, open ? theme->text : theme->quiet_text, ALIGN_LEFT, false});
    paragraph_draw(&app->core.list, (draw_rect){room.x, room.y + 18, room.width, 22}, title,
                   fits ? style : small);
}

static void follow_keys(app_state *app)
{
    const input_key key = ui_key(&app->core.ui);
    for (const header_action *action = header_actions; action < header_actions + ACTIONS; action++) {
        if (key != KEY_NONE && action->key == key && is_offered(app, action) && is_ready(app, action)) {
            take_action(app, action);
            return;
        }
    }
    if (strcmp(ui_text(&app->core.ui), "?") == 0) {
        panel_turn_to(&app->core, PAGE_HELP);
    } else if (key == KEY_ESCAPE && app->core.presenting && app->core.screen == SCREEN_SANDBOX) {
        present_toggle(app);
    }
}

void header_run(app_state *app)
{
    const header_plan plan = plan_header(app);
    draw_rect bar = rect_inset(app->core.layout.header, 0, (app->core.layout.header.height - UI_TOUCH) / 2);
    draw_logo(app, &bar, plan.name);
    for (screen_kind screen = 0; plan.tabs && screen < SCREENS; screen++) {
        if (screen_has_tab(screen)) {
            run_tab(app, rect_cut_left(&bar, tab_width(app, screen)), screen);
            rect_cut_left(&bar, UI_GAP);
        }
    }
    draw_rect actions = rect_cut_right(&bar, plan.actions_width);
    run_title(app, plan.tabs ? rect_inset(bar, SPACE - UI_GAP, 0) : bar);
    for (size_t i = 0; i < ACTIONS; i++) {
        if (plan.shown[i]) {
            rect_cut_left(&actions, UI_GAP);
            run_action(app, rect_cut_left(&actions, action_width(app, &header_actions[i])),
                       &header_actions[i], false);
        }
    }
    const button_def menu = {"header.menu", _("Menu"), .role = UI_TOGGLE, .icon = ICON_MENU,
                             .on = app->core.page == PAGE_MENU};
    if (plan.menu && ui_button(&app->core.ui, rect_cut_right(&actions, UI_TOUCH), menu)) {
        panel_turn_to(&app->core, PAGE_MENU);
    }
    follow_keys(app);
}

void menu_page(app_state *app, panel_flow *flow)
{
    const header_plan plan = plan_header(app);
    panel_heading(&app->core, flow, _("Menu"));
    if (!plan.tabs) {
        size_t count = 0;
        for (screen_kind screen = 0; screen < SCREENS; screen++) {
            count += screen_has_tab(screen);
        }
        const draw_rect row = flow_row(flow);
        size_t slot = 0;
        for (screen_kind screen = 0; screen < SCREENS; screen++) {
            if (screen_has_tab(screen)) {
                run_tab(app, rect_column(row, slot++, count, UI_GAP), screen);
            }
        }
        flow_take(flow, UI_GAP);
    }
    const size_t columns = flow_rest(flow).width >= 330 ? 3 : 2;
    draw_rect row = {0};
    for (size_t i = 0, slot = 0; i < ACTIONS; i++) {
        if (plan.folded[i]) {
            row = slot % columns == 0 ? flow_row(flow) : row;
            run_action(app, rect_column(row, slot++ % columns, columns, UI_GAP), &header_actions[i], true);
        }
    }
}
