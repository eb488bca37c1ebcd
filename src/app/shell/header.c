/* The logo, the tabs, the scene's title and the actions. What has no room goes into a menu. */
#include "shell.h"

#include "buttons.h"
#include "display.h"
#include "language.h"

#include <limits.h>
#include <string.h>

/* Points. */
#define LOGO 46.0
#define NAME 78.0
#define ROOM_FOR_THE_NAME 1000.0
#define ROOM_FOR_TABS 760.0
#define ROOM_FOR_THE_LOGO 480.0
#define SHORTEST_TITLE 120.0
#define USUAL_TITLE 170.0 /* which comes before Undo, unless one is building */
#define LONGEST_TITLE 560.0
#define SPACE 12.0

/* An action is in the menu, unless it has a rank and the header has room. Those of the lowest rank go first.
 */
typedef struct {
    const char *id;
    const char *label;
    void (*act)(app_state *app); /* or NULL to open or close `page` */
    int rank;
    ui_icon icon; /* shown in place of the label, but for in the menu */
    input_key key;
    bool anywhere;   /* on every screen, and not the sandbox alone */
    bool repeats;    /* so the menu stays open */
    panel_page page; /* it is lit while this is open */
    /* Each may be NULL. An action that is not offered is left out, one that is not prominent stays in the
     * menu, and one that is not ready is greyed. */
    bool (*offered)(const app_core *core);
    bool (*prominent)(const app_state *app);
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
    [SCREEN_SETS] = {"header.making-sets", N_("Sets")},
    [SCREEN_HOMEWORK] = {"header.homework", N_("Your set")},
    [SCREEN_SHARE] = {"header.sharing", N_("QR code")},
    [SCREEN_AUTHOR] = {"header.writing", N_("Write a lesson")},
};

static void full_screen_toggle(app_state *app)
{
    app->wants_full_screen = !app->wants_full_screen;
}

void theme_toggle(app_state *app)
{
    app->core.display.light = app->core.ui.theme == &theme_dark ? CHOICE_YES : CHOICE_NO;
    display_apply(&app->core);
}

void present_toggle(app_state *app)
{
    hand_drop_all(&app->tools);
    app->core.presenting = !app->core.presenting;
    app->core.authoring = false; /* The class is not to see what is hidden. */
    panel_go_home(&app->core);
}

static bool present_is_on(const app_core *core)
{
    return core->presenting;
}

static bool is_not_presenting(const app_core *core)
{
    return !core->presenting;
}

static void build(app_state *app)
{
    tools_toggle(&app->tools);
}

static bool build_is_on(const app_core *core)
{
    return core->building;
}

static void measure(app_state *app)
{
    measure_toggle(&app->core);
}

static bool measure_is_on(const app_core *core)
{
    return page_measures(page_behind_pad(core));
}

/* A lesson's card may have taken its place. */
static bool title_is_away(const app_core *core)
{
    return core->layout.header.x > core->layout.screen.x;
}

static void show_lessons(app_state *app)
{
    screen_turn_to(&app->core, SCREEN_GALLERY);
}

static void show_sets(app_state *app)
{
    teacher_turn_to(&app->sets, TEACHER_LIST);
}

static void go_back_to_set(app_state *app)
{
    if (teacher_is_editing(&app->sets)) {
        show_sets(app);
    } else {
        screen_turn_to(&app->core, SCREEN_HOMEWORK);
    }
}

static bool has_left_set(const app_core *core)
{
    return core->has_set && core->screen != SCREEN_HOMEWORK && core->screen != SCREEN_SETS;
}

static bool shows_lesson_of_set(const app_state *app)
{
    const scene_document *document = document_find(&app->core, app->core.sandbox.opening);
    return teacher_is_editing(&app->sets) || (document != NULL && document->place.count > 0);
}

static void undo(app_state *app)
{
    if (lab_is_shown(&app->core)) {
        lab_undo(&app->lab);
    } else if (app->core.screen == SCREEN_SETS) {
        teacher_undo(&app->sets, false);
    } else if (results_can_undo(&app->results)) {
        results_restore(&app->results);
    } else {
        app_undo(app, false);
    }
}

static bool can_undo(const app_state *app)
{
    if (app->core.screen == SCREEN_SETS) {
        return teacher_can_undo(&app->sets, false);
    }
    return lab_is_shown(&app->core) ? lab_can_undo(&app->lab)
                                    : results_can_undo(&app->results) || sandbox_can_undo(&app->core.sandbox);
}

static void redo(app_state *app)
{
    if (lab_is_shown(&app->core)) {
        lab_redo(&app->lab);
    } else if (app->core.screen == SCREEN_SETS) {
        teacher_undo(&app->sets, true);
    } else {
        app_undo(app, true);
    }
}

static bool can_redo(const app_state *app)
{
    if (app->core.screen == SCREEN_SETS) {
        return teacher_can_undo(&app->sets, true);
    }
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

static void write_lesson(app_state *app)
{
    screen_turn_to(&app->core, SCREEN_AUTHOR);
}

static bool is_trying(const app_core *core)
{
    return core->trying;
}

static bool may_write(const app_core *core)
{
    return !core->trying && !core->presenting;
}

static bool is_authoring(const app_state *app)
{
    return app->core.authoring;
}

static bool shows_scene(const app_core *core)
{
    return core->screen == SCREEN_SANDBOX || core->screen == SCREEN_AUTHOR;
}

static bool is_in_editor(const app_state *app)
{
    return app->core.screen == SCREEN_AUTHOR;
}

static bool has_undo(const app_core *core)
{
    return shows_scene(core) || lab_is_shown(core) || core->screen == SCREEN_SETS;
}

/* Undo and Redo come and go together, so that neither moves while it is being pressed. */
static bool undo_is_prominent(const app_state *app)
{
    return lab_is_shown(&app->core) || app->core.screen == SCREEN_SETS || is_in_editor(app) ||
           (!app->core.presenting && (app->core.building || can_undo(app) || can_redo(app)));
}

static bool is_in_lab(const app_state *app)
{
    return lab_is_shown(&app->core);
}

static const header_action header_actions[] = {
    {"header.lessons", N_("Lessons"), show_lessons, .offered = title_is_away},
    {"header.undo", N_("Undo"), undo, .rank = 3, ICON_UNDO, KEY_UNDO, .anywhere = true, .repeats = true,
     .offered = has_undo, .prominent = undo_is_prominent, .ready = can_undo},
    {"header.redo", N_("Redo"), redo, .rank = 1, ICON_REDO, KEY_REDO, .anywhere = true, .repeats = true,
     .offered = has_undo, .prominent = undo_is_prominent, .ready = can_redo},
    {"header.open", N_("Open"), open_file, .rank = 3, .key = KEY_OPEN, .anywhere = true, .page = PAGE_OPEN,
     .offered = open_is_offered, .prominent = is_in_lab},
    {"header.save", N_("Save"), save_scene, .rank = 2, .key = KEY_SAVE, .anywhere = true, .page = PAGE_SAVE,
     .offered = shows_scene, .prominent = is_in_editor},
    {"header.export", N_("Export"), .page = PAGE_EXPORT},
    {"header.notes", N_("Notes"), .rank = 2, .page = PAGE_NOTES, .offered = card_leaves_notes},
    {"header.write", N_("Write a lesson"), write_lesson, .rank = 3, .offered = may_write,
     .prominent = is_authoring},
    {"header.stop-trying", N_("Back to writing"), write_lesson, .rank = 7, .offered = is_trying},
    {"header.set", N_("Back to set"), go_back_to_set, .rank = 7, .anywhere = true, .offered = has_left_set,
     .prominent = shows_lesson_of_set},
    {"header.build", N_("Build"), build, .rank = 5, .offered = is_not_presenting, .on = build_is_on},
    {"header.measure", N_("Measure"), measure, .rank = 6, .on = measure_is_on},
    {"header.present", N_("Present"), present_toggle, .rank = 4, .on = present_is_on},
    {"header.help", N_("Help"), .anywhere = true, .page = PAGE_HELP},
    {"header.theme", N_("Light or dark"), theme_toggle, .anywhere = true, .repeats = true},
    {"header.display", N_("Text and motion"), .anywhere = true, .page = PAGE_DISPLAY},
    {"header.describe", N_("Describe"), .page = PAGE_DESCRIPTION},
    {"header.full-screen", N_("Full screen"), full_screen_toggle, .key = KEY_FULL_SCREEN, .anywhere = true},
    {"header.sets", N_("Sets"), show_sets, .anywhere = true},
};

enum {
    ACTIONS = sizeof header_actions / sizeof *header_actions
};

/* What the header shows at its present width. */
typedef struct {
    bool logo;
    bool name;
    bool tabs;
    bool title;
    bool shown[ACTIONS];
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
                              : action->page != PAGE_NONE && app->core.page == action->page;
}

static void take_action(app_state *app, const header_action *action)
{
    if (action->act != NULL) {
        action->act(app);
    } else {
        panel_turn_to(&app->core, action->page);
    }
}

/* It goes by the window's width, so that the buttons keep their places when a lesson's card joins the header.
 */
static double label_width(const app_state *app, const char *label)
{
    const double padding =
        app->core.layout.window.width >= ROOM_FOR_THE_NAME && !app->core.presenting ? 36 : 20;
    return fmax(UI_TOUCH, draw_text_width(&app->core.list, label, (text_style){15, .bold = true}) + padding);
}

static double action_width(const app_state *app, const header_action *action)
{
    return action->icon != ICON_NONE ? UI_TOUCH : label_width(app, _(action->label));
}

static double tab_width(const app_state *app, screen_kind screen)
{
    return label_width(app, _(screen_tabs[screen].label));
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
    const bool title = !title_is_away(&app->core);
    const bool showing = app->core.presenting && app->core.screen == SCREEN_SANDBOX;
    header_plan plan = {.logo = title && room >= ROOM_FOR_THE_LOGO,
                        .name = room >= ROOM_FOR_THE_NAME,
                        .tabs = room >= ROOM_FOR_TABS && !showing,
                        .title = title};
    room -= (plan.logo ? LOGO : 0) + (plan.name ? NAME : 0) + (title ? SHORTEST_TITLE : 0) + UI_TOUCH;
    for (screen_kind screen = 0; screen < SCREENS; screen++) {
        room -= plan.tabs && screen_has_tab(screen) ? tab_width(app, screen) + SPACE : 0;
    }
    for (;;) {
        size_t best = ACTIONS;
        for (size_t i = 0; i < ACTIONS; i++) {
            const header_action *action = &header_actions[i];
            const bool wanted = action->rank > 0 && is_offered(app, action) &&
                                (action->prominent == NULL || action->prominent(app));
            const bool yields = action->repeats && app->core.screen == SCREEN_SANDBOX && !app->core.building;
            const double kept = yields && title ? USUAL_TITLE - SHORTEST_TITLE : 0;
            const bool fits = plan.actions_width + action_width(app, action) + UI_GAP + kept <= room;
            if (wanted && fits && !plan.shown[i] &&
                (best == ACTIONS || rank_of(app, i) > rank_of(app, best))) {
                best = i;
            }
        }
        if (best == ACTIONS) {
            return plan;
        }
        plan.shown[best] = true;
        plan.actions_width += action_width(app, &header_actions[best]) + UI_GAP;
    }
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

/* The logo is a control only where it leads somewhere. */
static void run_logo(app_state *app, draw_rect rect)
{
    app_core *core = &app->core;
    if (core->screen == SCREEN_SANDBOX && core->page == PAGE_NONE && !core->building &&
        !carom_scene_is_lesson(core->sandbox.scene) && !sandbox_can_undo(&core->sandbox)) {
        return;
    }
    const ui_touch touch =
        ui_touch_at(&core->ui, (ui_widget){"header.home", _("First screen"), UI_BUTTON}, rect);
    ui_show_focus(&core->ui, touch, rect, UI_CORNER);
    if (touch.chosen) {
        course_go_to_first_screen(core);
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
    const set_place place = action->act == go_back_to_set ? document_now(&app->core)->place : (set_place){0};
    const button_def button = {
        action->id,
        _(action->label),
        .role = action->on != NULL || action->page != PAGE_NONE ? UI_TOGGLE : UI_BUTTON,
        .detail = place.count > 0 ? FORMATTED(_("%zu of %zu"), place.index + 1, place.count) : NULL,
        .icon = in_menu ? ICON_NONE : action->icon,
        .on = is_on(app, action),
        .disabled = !is_ready(app, action)};
    if (ui_button(&app->core.ui, rect, button)) {
        if (in_menu && !action->repeats) {
            panel_turn_to(&app->core, PAGE_NONE);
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
    ui_describe(&app->core.ui, (ui_widget){"header.title", title, UI_TEXT}, room);
    const text_style label = {13, open ? theme->text : theme->quiet_text, ALIGN_LEFT, false};
    const double width = draw_text_width(&app->core.list, title, style);
    const double label_room = draw_text_width(&app->core.list, _("Lessons"), label) + SPACE;
    if (label_room + width <= room.width) {
        paragraph_squeeze(&app->core.list, rect_cut_left(&room, label_room), _("Lessons"), label);
        paragraph_squeeze(&app->core.list, room, title, style);
        return;
    }
    const bool fits = width <= room.width;
    if (!fits && paragraph_lines(&app->core.list, room.width, title, small) > 1) {
        paragraph_draw(&app->core.list, rect_inset(room, 0, 3), title, small);
        return;
    }
    draw_text(&app->core.list, vec2(room.x, room.y + 12), _("Lessons"),
              (text_style){11, label.colour, ALIGN_LEFT, false});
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
    if (strcmp(ui_shortcut(&app->core.ui), "?") == 0) {
        panel_turn_to(&app->core, PAGE_HELP);
    } else if (key == KEY_ESCAPE && app->core.presenting && app->core.screen == SCREEN_SANDBOX) {
        present_toggle(app);
    }
}

void header_run(app_state *app)
{
    const header_plan plan = plan_header(app);
    ui_describe(&app->core.ui, (ui_widget){"header", "", UI_BANNER}, app->core.layout.header);
    draw_rect bar = rect_inset(app->core.layout.header, 0, (app->core.layout.header.height - UI_TOUCH) / 2);
    if (plan.logo) {
        run_logo(app, (draw_rect){bar.x, bar.y, plan.name ? LOGO + NAME - UI_GAP : UI_TOUCH, bar.height});
        draw_logo(app, &bar, plan.name);
    }
    for (screen_kind screen = 0; plan.tabs && screen < SCREENS; screen++) {
        if (screen_has_tab(screen)) {
            run_tab(app, rect_cut_left(&bar, tab_width(app, screen)), screen);
            rect_cut_left(&bar, UI_GAP);
        }
    }
    draw_rect actions = rect_cut_right(&bar, plan.actions_width + UI_TOUCH + UI_GAP);
    if (plan.title) {
        run_title(app, plan.tabs ? rect_inset(bar, SPACE - UI_GAP, 0) : bar);
    }
    for (size_t i = 0; i < ACTIONS; i++) {
        if (plan.shown[i]) {
            rect_cut_left(&actions, UI_GAP);
            run_action(app, rect_cut_left(&actions, action_width(app, &header_actions[i])),
                       &header_actions[i], false);
        }
    }
    const button_def menu = {"header.menu", _("Menu"), .role = UI_TOGGLE, .icon = ICON_MENU,
                             .on = app->core.page == PAGE_MENU};
    if (ui_button(&app->core.ui, rect_cut_right(&actions, UI_TOUCH), menu)) {
        panel_turn_to(&app->core, PAGE_MENU);
    }
    follow_keys(app);
}

void menu_page(app_state *app, panel_flow *flow)
{
    const header_plan plan = plan_header(app);
    draw_rect top = panel_fix_row(&app->core, flow);
    /* It comes first and is a picture, for someone who can read none of the rest. */
    if (LANGUAGES[1] != NULL) {
        if (ui_button(&app->core.ui, rect_cut_left(&top, UI_TOUCH),
                      (button_def){"header.language", _("Language"), .icon = ICON_GLOBE})) {
            panel_turn_to(&app->core, PAGE_LANGUAGE);
        }
        rect_cut_left(&top, SPACE);
    }
    panel_heading_in(&app->core, top, _("Menu"));
    panel_resume(&app->core, flow);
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
        if (is_offered(app, &header_actions[i]) && !plan.shown[i]) {
            row = slot % columns == 0 ? flow_row(flow) : row;
            run_action(app, rect_column(row, slot++ % columns, columns, UI_GAP), &header_actions[i], true);
        }
    }
}
