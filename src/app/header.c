/* The logo, the tabs, the scene's title and the actions. What has no room goes into a menu. */
#include "panel.h"

#include "buttons.h"
#include "files/files.h"
#include "paragraph.h"

#include <limits.h>
#include <string.h>

#define MENU "Menu"
#define TITLE "Lessons"

/* Points. */
#define LOGO 46.0
#define NAME 78.0
#define ROOM_FOR_THE_NAME 1100.0
#define ROOM_FOR_TABS 620.0
#define SHORTEST_TITLE 170.0
#define LONGEST_TITLE 420.0
#define SPACE 12.0

/* What the header shows at its present width. */
typedef struct {
    bool name;
    bool tabs;
    bool menu;
    bool shown[MOST_ACTIONS];
    bool folded[MOST_ACTIONS];
    double actions_width;
} header_plan;

void full_screen_toggle(app_state *app)
{
    app->wants_full_screen = !app->wants_full_screen;
}

void theme_toggle(app_state *app)
{
    app->ui.theme = app->ui.theme == &theme_dark ? &theme_light : &theme_dark;
}

void present_toggle(app_state *app)
{
    hand_drop_all(app);
    app->presenting = !app->presenting;
    app->page = PAGE_SLIDERS;
}

bool present_is_on(const app_state *app)
{
    return app->presenting;
}

static bool is_tab(screen_kind screen)
{
    return app_screens[screen].tab;
}

static bool is_offered(const app_state *app, const header_action *action)
{
    return action->name != NULL && (action->anywhere || app->screen == SCREEN_SANDBOX) &&
           (action->offered == NULL || action->offered(app));
}

static bool is_ready(const app_state *app, const header_action *action)
{
    return action->ready == NULL || action->ready(app);
}

static bool is_on(const app_state *app, const header_action *action)
{
    return action->on != NULL ? action->on(app) : action->page != PAGE_SLIDERS && app->page == action->page;
}

static void take_action(app_state *app, const header_action *action)
{
    if (action->act != NULL) {
        action->act(app);
    } else {
        panel_turn_to(app, action->page);
    }
}

static double label_width(const app_state *app, const char *label, double padding)
{
    return fmax(UI_TOUCH, draw_text_width(&app->list, label, (text_style){15, .bold = true}) + padding);
}

static double action_width(const app_state *app, const header_action *action)
{
    return action->icon != ICON_NONE ? UI_TOUCH : label_width(app, action->name, 22);
}

static double tab_width(const app_state *app, screen_kind screen)
{
    return label_width(app, app_screens[screen].name,
                       app->layout.header.width >= ROOM_FOR_THE_NAME ? 30 : 20);
}

/* The way out of Present stays in sight. */
static int rank_of(const app_state *app, size_t index)
{
    const header_action *action = &header_actions[index];
    return action->on == present_is_on && app->presenting ? INT_MAX : action->rank;
}

static header_plan plan_header(const app_state *app)
{
    double room = app->layout.header.width;
    header_plan plan = {.name = room >= ROOM_FOR_THE_NAME, .tabs = room >= ROOM_FOR_TABS};
    room -= LOGO + (plan.name ? NAME : 0) + SHORTEST_TITLE + 2 * SPACE;
    for (screen_kind screen = 0; screen < SCREENS; screen++) {
        room -= plan.tabs && is_tab(screen) ? tab_width(app, screen) + UI_GAP : 0;
    }
    for (size_t i = 0; i < MOST_ACTIONS; i++) {
        const header_action *action = &header_actions[i];
        plan.shown[i] = is_offered(app, action) && !(action->edits && app->presenting);
        plan.actions_width += plan.shown[i] ? action_width(app, action) + UI_GAP : 0;
    }
    plan.menu = !plan.tabs || plan.actions_width > room;
    plan.actions_width += plan.menu ? UI_TOUCH + UI_GAP : 0;
    while (plan.actions_width > room) {
        size_t least = MOST_ACTIONS;
        for (size_t i = 0; i < MOST_ACTIONS; i++) {
            if (plan.shown[i] && (least == MOST_ACTIONS || rank_of(app, i) <= rank_of(app, least))) {
                least = i;
            }
        }
        if (least == MOST_ACTIONS) {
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
    const ui_theme *theme = app->ui.theme;
    const double middle = rect_centre(*bar).y;
    draw_disc(&app->list, vec2(bar->x + 14, middle + 2), 10, theme->kinds[0]);
    draw_disc(&app->list, vec2(bar->x + 30, middle - 5), 7, theme->kinds[1]);
    rect_cut_left(bar, LOGO);
    if (named) {
        draw_text(&app->list, vec2(rect_cut_left(bar, NAME).x, middle - 1), "carom",
                  (text_style){21, theme->text, ALIGN_LEFT, true});
    }
}

static void run_tab(app_state *app, draw_rect rect, screen_kind screen)
{
    if (ui_button(&app->ui, rect,
                  (button_def){.name = app_screens[screen].name, .on = app->screen == screen})) {
        screen_turn_to(app, screen);
    }
}

static void run_action(app_state *app, draw_rect rect, const header_action *action, bool in_menu)
{
    const button_def button = {.name = action->name,
                               .icon = in_menu ? ICON_NONE : action->icon,
                               .on = is_on(app, action),
                               .idle = !is_ready(app, action)};
    if (ui_button(&app->ui, rect, button)) {
        if (in_menu) {
            panel_turn_to(app, PAGE_SLIDERS);
        }
        take_action(app, action);
    }
}

/* It opens the gallery of lessons. */
static void run_title(app_state *app, draw_rect room)
{
    const ui_theme *theme = app->ui.theme;
    file_name file;
    const char *title = files_scene_title(app, &file);
    const bool open = app->screen == SCREEN_GALLERY;
    title = *title != '\0' ? title : "Untitled scene";
    if (app->screen != SCREEN_SANDBOX && !open) {
        notice_offer(app, &room);
        if (app->layout.notice.width == 0 && (!is_tab(app->screen) || !plan_header(app).tabs)) {
            paragraph_squeeze(&app->list, room, app_screens[app->screen].name,
                              (text_style){17, theme->text, ALIGN_LEFT, true});
        }
        return;
    }
    room.width = fmin(room.width, LONGEST_TITLE);
    if (ui_button(&app->ui, room, (button_def){.name = TITLE, .label = "", .icon = ICON_DOWN, .on = open})) {
        screen_turn_to(app, open ? SCREEN_SANDBOX : SCREEN_GALLERY);
    }
    rect_cut_left(&room, SPACE);
    rect_cut_right(&room, 28);
    const text_style style = {15, theme->text, ALIGN_LEFT, true};
    const text_style small = {13, theme->text, ALIGN_LEFT, true};
    const bool fits = draw_text_width(&app->list, title, style) <= room.width;
    if (!fits && paragraph_lines(&app->list, room.width, title, small) > 1) {
        paragraph_draw(&app->list, rect_inset(room, 0, 3), title, small);
        return;
    }
    draw_text(&app->list, vec2(room.x, room.y + 12), TITLE,
              (text_style){11, open ? theme->text : theme->quiet_text, ALIGN_LEFT, false});
    paragraph_draw(&app->list, (draw_rect){room.x, room.y + 18, room.width, 22}, title, fits ? style : small);
}

static void follow_keys(app_state *app)
{
    const input_key key = ui_key(&app->ui);
    for (const header_action *action = header_actions; action < header_actions + MOST_ACTIONS; action++) {
        if (key != KEY_NONE && action->key == key && is_offered(app, action) && is_ready(app, action)) {
            take_action(app, action);
            return;
        }
    }
    if (strcmp(ui_text(&app->ui), "?") == 0) {
        panel_turn_to(app, PAGE_HELP);
    } else if (key == KEY_ESCAPE && app->presenting && app->screen == SCREEN_SANDBOX) {
        present_toggle(app);
    }
}

void header_run(app_state *app)
{
    const header_plan plan = plan_header(app);
    draw_rect bar = rect_inset(app->layout.header, 0, (app->layout.header.height - UI_TOUCH) / 2);
    draw_logo(app, &bar, plan.name);
    for (screen_kind screen = 0; plan.tabs && screen < SCREENS; screen++) {
        if (is_tab(screen)) {
            run_tab(app, rect_cut_left(&bar, tab_width(app, screen)), screen);
            rect_cut_left(&bar, UI_GAP);
        }
    }
    draw_rect actions = rect_cut_right(&bar, plan.actions_width);
    run_title(app, plan.tabs ? rect_inset(bar, SPACE - UI_GAP, 0) : bar);
    for (size_t i = 0; i < MOST_ACTIONS; i++) {
        if (plan.shown[i]) {
            rect_cut_left(&actions, UI_GAP);
            run_action(app, rect_cut_left(&actions, action_width(app, &header_actions[i])),
                       &header_actions[i], false);
        }
    }
    const button_def menu = {.name = MENU, .icon = ICON_MENU, .on = app->page == PAGE_MENU};
    if (plan.menu && ui_button(&app->ui, rect_cut_right(&actions, UI_TOUCH), menu)) {
        panel_turn_to(app, PAGE_MENU);
    }
    follow_keys(app);
}

void menu_page(app_state *app, panel_flow *flow)
{
    const header_plan plan = plan_header(app);
    panel_heading(app, flow, MENU);
    if (!plan.tabs) {
        size_t count = 0;
        for (screen_kind screen = 0; screen < SCREENS; screen++) {
            count += is_tab(screen);
        }
        const draw_rect row = flow_row(flow);
        size_t slot = 0;
        for (screen_kind screen = 0; screen < SCREENS; screen++) {
            if (is_tab(screen)) {
                run_tab(app, rect_column(row, slot++, count, UI_GAP), screen);
            }
        }
        flow_take(flow, UI_GAP);
    }
    const size_t columns = flow_rest(flow).width >= 330 ? 3 : 2;
    draw_rect row = {0};
    for (size_t i = 0, slot = 0; i < MOST_ACTIONS; i++) {
        if (plan.folded[i]) {
            row = slot % columns == 0 ? flow_row(flow) : row;
            run_action(app, rect_column(row, slot++ % columns, columns, UI_GAP), &header_actions[i], true);
        }
    }
}
