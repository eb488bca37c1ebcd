#include "help.h"

#include "buttons.h"
#include "shown.h"
#include "text.h"

#include <string.h>

/* Bytes. Setting more text than this in every frame would slow the window down. */
enum {
    NOTES_AT_ONCE = 2000,
    LONGEST_TITLE = 400
};

/* Points. */
#define KEY_ROW 28.0
#define KEY_WIDTH 92.0
#define GROUP_TITLE 32.0

/* A row without a use is the title of a group. */
typedef struct {
    const char *key;
    const char *use;
} help_row;

static const help_row sandbox_keys[] = {
    {N_("Time"), NULL},
    {N_("Space"), N_("Play or pause")},
    {"S", N_("Step")},
    {"N, P", N_("Next or previous impact")},
    {"R", N_("Restart")},
    {N_("In the box"), NULL},
    {N_("Enter"), N_("Choose, or use the tool")},
    {NC_("keys", "Arrows"), N_("Push a ball, or move")},
    {N_("Shift+arrows"), N_("Shift a ball")},
    {"M, A, W, X", N_("Move, Aim, Wall, Erase")},
    {"B", N_("Add ball, peg, rod, burst")},
    {"+, −, 0", N_("Zoom in, out, or fit")},
    {"F", N_("Follow the chosen ball")},
    {"G", N_("Snap to the grid")},
    {"V", N_("Type exact values")},
    {"D", N_("The scene in words")},
    {"C", N_("The scene's page")},
    {N_("Delete"), N_("Erase what is chosen")},
    {N_("Ctrl+Z, Y"), N_("Undo, redo")},
    {N_("Ctrl+O, S"), N_("Open, save")},
};

/* The last is left out where the program cannot quit. */
static const help_row common_keys[] = {
    {N_("Controls"), NULL},
    {N_("Tab"), N_("Go to the next control")},
    {N_("Enter"), N_("Use it")},
    {NC_("keys", "Arrows"), N_("Move it; Shift for ten steps")},
    {N_("0 to 9"), N_("Type its value")},
    {N_("PgUp, PgDn"), N_("Scroll")},
    {N_("Esc"), N_("Go back")},
    {"F11", N_("Full screen")},
    {"?", N_("This page")},
    {N_("Ctrl+Q"), N_("Quit")},
};

static const char *const introductions[SCREENS] = {
    [SCREEN_SANDBOX] =
        N_("Drag a ball to move it, and let go while moving to throw it. A wall that you drag is a bat. "
           "Tap any number to type it. "
           "Drag the timeline to rewind, and tap Next collision to see one explained. Build has the tools "
           "for a scene of your own, and Measure has the plots, totals and tables."),
    [SCREEN_CALCULATOR] = N_("Choose the kind of problem, and type what you know. Whatever you leave empty "
                             "is found. Velocities to the left or downward are negative."),
    [SCREEN_LAB] = N_("Type your measurements, or open a file from a tracker or a data logger, to find e."),
    [SCREEN_AUTHOR] =
        N_("Words is enough for a lesson to vote on. For homework, vary some Numbers, put them in "
           "the question, and choose what to Ask. The balls themselves are changed under Build."),
    [SCREEN_GALLERY] =
        N_("Tap a lesson to open it. It waits while the class predicts, and Reveal gives the answer."),
};

static void list_keys(app_core *app, panel_flow *flow, const help_row *rows, size_t count)
{
    const ui_theme *theme = app->ui.theme;
    for (const help_row *entry = rows; entry < rows + count; entry++) {
        if (entry->use == NULL) {
            ui_heading(&app->ui, flow_take(flow, GROUP_TITLE), _(entry->key), 14);
            continue;
        }
        draw_rect row = flow_take(flow, KEY_ROW);
        const draw_rect key = rect_inset(rect_cut_left(&row, KEY_WIDTH), 0, 2);
        draw_box(&app->list, key, 6, theme->button);
        ui_line(&app->ui, rect_inset(key, 3, 0), _(entry->key),
                (text_style){12, theme->text, ALIGN_CENTRE, true});
        rect_cut_left(&row, 8);
        ui_note(&app->ui, row, _(entry->use), 13);
    }
}

void help_page(app_core *app, panel_flow *flow)
{
    const bool sandbox = app->screen == SCREEN_SANDBOX;
    panel_heading(app, flow, _("Help"));
    if (introductions[app->screen] != NULL) {
        flow_text(app, flow, _(introductions[app->screen]), style_plain(&app->ui, 14));
        flow_take(flow, UI_GAP);
    }
    list_keys(app, flow, sandbox_keys, sandbox ? sizeof sandbox_keys / sizeof *sandbox_keys : 0);
    flow_turn(flow);
    list_keys(app, flow, common_keys,
              sizeof common_keys / sizeof *common_keys - app->storage.host.cannot_quit);
    flow_take(flow, UI_GAP);
    app->ui.no_shortcuts ^= ui_checkbox(&app->ui, flow_row(flow), "help.shortcuts", _("Single-key shortcuts"),
                                        _("Letters and signs act as keys"), !app->ui.no_shortcuts);
}

void notes_page(app_core *app, panel_flow *flow)
{
    const char *notes = shown_notes(app->sandbox.scene);
    char part[NOTES_AT_ONCE];
    size_t *read = &app->page_scroll.cursor; /* bytes; it starts at 0 whenever a page opens */
    *read = *read < strlen(notes) ? *read : 0;
    panel_heading(app, flow, _("Notes"));
    flow_take(flow, 2 * UI_GAP);
    if (*read == 0) {
        text_copy(part, LONGEST_TITLE, shown_title(app->sandbox.scene));
        flow_text(app, flow, part, style_bold(&app->ui, 17));
        flow_take(flow, 2 * UI_GAP);
    }
    text_copy(part, sizeof part, notes + *read);
    const bool more = notes[*read + strlen(part)] != '\0';
    char *last_space = strrchr(part, ' ');
    if (more && last_space != NULL) {
        last_space[1] = '\0';
    }
    flow_text(app, flow, part, style_plain(&app->ui, 16));
    flow_take(flow, 2 * UI_GAP);
    const button_def onward = {"notes.onward", more ? _("Read on") : _("From the top"),
                               .beside = ICON_ONWARD};
    if ((more || *read > 0) && ui_button(&app->ui, flow_row(flow), onward)) {
        *read = more ? *read + strlen(part) : 0;
        app->page_scroll.offset = 0;
    }
}
