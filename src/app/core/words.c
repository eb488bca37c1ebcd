/* Typing a name or a lesson's words. It fills the window, since a keyboard needs the width. */
#include "words.h"

#include "blanks.h"
#include "buttons.h"
#include "exchange.h"
#include "fail.h"
#include "flow.h"
#include "shown.h"
#include "text.h"
#include "text_pad.h"
#include "text_properties.h"

#include <stdlib.h>
#include <string.h>

/* Points. */
#define WIDEST 760.0
#define PADDING 10.0
#define ONE_LINE 54.0
#define TALLEST_TEXT 240.0
#define SHORTEST_COLUMN 420.0 /* below it, the text goes beside the keys */
#define KEYS_BESIDE 480.0
#define TALLER_KEYS 1.35
#define VALUE_WIDTH 150.0

enum {
    MOST_OFFERED = 6 /* materials */
};

static const struct {
    const char *title;
    const char *hint;
    size_t most;
    bool many_lines;
} kinds[] = {
    [WORDS_NAME] = {N_("Name"), N_("Leave it empty for a letter."), CAROM_MAX_NAME_BYTES},
    [WORDS_MATERIAL] = {N_("Material"),
                        N_("Any name will do. Two materials can then have their own e and friction."),
                        CAROM_MAX_NAME_BYTES},
    [WORDS_TITLE] = {N_("Title"), N_("It is shown at the top of the window."), 400},
    [WORDS_NOTES] = {N_("Notes"), N_("They are shown under Notes."), TEXT_ENTRY_BYTES, true},
    [WORDS_QUESTION] = {N_("Question"), N_("With a question, the scene opens paused as a lesson."),
                        TEXT_ENTRY_BYTES, true},
    [WORDS_ANSWER] = {N_("Answer"), N_("It stays hidden until Reveal is pressed."), TEXT_ENTRY_BYTES, true},
    [WORDS_CHOICE] = {N_("Choice"), N_("Leave it empty to take the choice out."), CAROM_MAX_CHOICE_BYTES},
    [WORDS_TOPIC] = {N_("Topic"), N_("It is kept in the lesson’s file."), CAROM_MAX_NAME_BYTES},
    [WORDS_SLIDER] = {N_("Name of the slider"), N_("Leave it empty for the usual name."),
                      CAROM_MAX_NAME_BYTES},
};

/* NULL unless the field was chosen or typed on. */
static const char *run_field(app_core *app, draw_rect rect, const char *id, const char *label,
                             const char *text, const char *prompt)
{
    const char *typed = ui_has_focus(&app->ui, id) && app->ui.focus_shown ? ui_text(&app->ui) : "";
    typed += strspn(typed, " ");
    return ui_text_field(&app->ui, rect, id, label, text, prompt) || *typed != '\0' ? typed : NULL;
}

static void open_keyboard(app_core *app, const char *id, const char *typed, const char *owner)
{
    text_entry_type(&app->draft.entry, typed);
    app->draft.fault.message[0] = '\0';
    text_copy(app->draft.owner, sizeof app->draft.owner, owner);
    app->draft.picking = false;
    app->draft.screen = app->screen;
    app->draft.page = app->page;
    app->draft.page_scroll = app->page_scroll;
    text_copy(app->draft.field, sizeof app->draft.field, id);
    screen_turn_to(app, SCREEN_WORDS);
    app->ui.focus = TEXT_PAD_ENTRY;
}

void words_field(app_core *app, draw_rect rect, const char *id, const char *label, const char *prompt,
                 sandbox_edit edit, const char *owner)
{
    if (!thing_exists(app_world(app), edit.thing)) { /* It was erased earlier in this pass. */
        return;
    }
    carom_name room;
    const char *text = text_property_read(app->sandbox.scene, &edit, &room);
    const char *typed = run_field(app, rect, id, label, text, prompt);
    if (typed == NULL) {
        return;
    }
    if (!text_entry_start(&app->draft.entry, text, kinds[edit.words].most, kinds[edit.words].many_lines)) {
        fail_write(&app->refusal,
                   _("This text is over %u bytes, too long to change here. Edit it in the scene's file."),
                   (unsigned)kinds[edit.words].most);
        return;
    }
    open_keyboard(app, id, typed, owner);
    app->draft.entry.shifted = *app->draft.entry.text == '\0' && edit.words != WORDS_MATERIAL;
    app->draft.edit = edit;
    app->draft.request = (words_request){0};
    app->draft.open = true;
}

void words_ask(app_core *app, draw_rect rect, const char *id, const char *text, words_request request)
{
    const char *typed = run_field(app, rect, id, request.title, text, request.title);
    if (typed != NULL && text_entry_start(&app->draft.entry, text, request.most, false)) {
        open_keyboard(app, id, typed, NULL);
        app->draft.edit = (sandbox_edit){.words = WORDS_TITLE}; /* for a plain line, with nothing offered */
        app->draft.request = request;
    }
}

static bool accept(app_core *app, const char *text)
{
    const words_request *request = &app->draft.request;
    return request->accept != NULL
               ? request->accept(request->owner, text, &app->draft.fault)
               : sandbox_set_words(&app->sandbox, app->draft.edit, text, &app->draft.fault);
}

void words_keep_unfinished(app_core *app)
{
    if ((app->draft.open || app->draft.request.accept != NULL) && app->screen != SCREEN_WORDS) {
        app->draft.open = false;
        if (!accept(app, app->draft.entry.text)) {
            app->refusal = app->draft.fault;
        }
        app->draft.request = (words_request){0};
    }
}

static void leave(app_core *app)
{
    app->draft.open = false;
    app->draft.request = (words_request){0};
    ui_leave_field(&app->ui, app->draft.field);
    screen_turn_to(app, app->draft.screen);
    app->page = app->draft.page;
    app->page_scroll = app->draft.page_scroll;
    ui_set_focus(&app->ui, app->draft.field);
}

static size_t count_offered(const app_core *app)
{
    size_t count = 0;
    while (app->draft.edit.words == WORDS_MATERIAL && count < MOST_OFFERED &&
           *shown_material(app->sandbox.scene, (carom_material)count + 1) != '\0') {
        count++;
    }
    return count;
}

/* The materials that the scene has, for one tap. True if one was chosen. */
static bool run_materials(app_core *app, draw_rect *room)
{
    const carom_scene *scene = app->sandbox.scene;
    const size_t count = room->height >= 2 * UI_TOUCH + UI_GAP ? count_offered(app) : 0;
    const draw_rect row = rect_cut_bottom(room, count > 0 ? UI_TOUCH : 0);
    rect_cut_bottom(room, count > 0 ? UI_GAP : 0);
    for (size_t i = 0; i < count; i++) {
        const char *material = shown_material(scene, (carom_material)i + 1);
        if (ui_button(&app->ui, rect_column(row, i, count, UI_GAP),
                      (button_def){FORMATTED("words.material.%s", material), material})) {
            return text_entry_start(&app->draft.entry, material, CAROM_MAX_NAME_BYTES, false);
        }
    }
    return false;
}

static void draw_words(app_core *app, draw_rect *room)
{
    const ui_theme *theme = app->ui.theme;
    const sandbox_edit *edit = &app->draft.edit;
    const char *fault = app->draft.entry.full ? _("There is no room for more.") : app->draft.fault.message;
    const words_request *request = &app->draft.request;
    const char *kind = request->accept != NULL ? request->title : _(kinds[edit->words].title);
    const char *owner = app->draft.owner;
    draw_rect head = rect_cut_top(room, blanks_are_offered(app) ? UI_TOUCH : 36);
    const button_def values = {"words.insert",    _("Put in a value"),      .beside = ICON_DOWN,
                               .role = UI_TOGGLE, .on = app->draft.picking, .text_size = 14};
    if (blanks_are_offered(app) && ui_button(&app->ui, rect_cut_right(&head, VALUE_WIDTH), values)) {
        app->draft.picking = !app->draft.picking;
        ui_swallow(&app->ui);
    }
    ui_heading(&app->ui, head, *owner != '\0' ? FORMATTED(_("%s: %s"), owner, kind) : kind, 19);
    const text_style style = {14, *fault != '\0' ? theme->warning : theme->quiet_text, ALIGN_LEFT, false};
    const char *words = *fault != '\0'            ? fault
                        : request->accept != NULL ? request->hint
                                                  : _(kinds[edit->words].hint);
    ui_paragraph(&app->ui,
                 rect_cut_top(room, paragraph_height(&app->list, room->width, words, style) + 2 * UI_GAP),
                 words, style);
}

static void follow_paste(app_core *app, text_entry *entry)
{
    const app_host *host = &app->storage.host;
    if (ui_key(&app->ui) == KEY_PASTE && host->paste_text != NULL) {
        text_buffer pasted = {0};
        host->paste_text(host->context, &pasted);
        text_entry_type(entry, pasted.text != NULL ? pasted.text : "");
        free(pasted.text);
    }
}

/* The values take the place of the keys until one is chosen. */
static void run_picking(app_core *app, draw_rect text, draw_rect keys)
{
    ui_text_entry(&app->ui, text, &app->draft.entry);
    blanks_run_picker(app, keys);
    if (ui_key(&app->ui) == KEY_ESCAPE) {
        app->draft.picking = false;
        app->ui.focus = TEXT_PAD_ENTRY;
        ui_swallow(&app->ui);
    }
}

void words_screen(app_core *app)
{
    text_entry *entry = &app->draft.entry;
    const bool has_row = count_offered(app) > 0 || blanks_are_offered(app);
    const double text = entry->many_lines ? TALLEST_TEXT : ONE_LINE + (has_row ? PANEL_ROW : 0);
    const draw_rect screen = app->layout.screen;
    const bool beside = screen.height < SHORTEST_COLUMN && screen.width > 1.25 * KEYS_BESIDE;
    const draw_rect card = rect_inset(screen, beside ? 0 : fmax(0, screen.width - WIDEST) / 2, 0);
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
    draw_rect room = rect_inset(card, PADDING, PADDING);
    draw_rect keys = rect_cut_right(&room, beside ? KEYS_BESIDE : 0);
    rect_cut_right(&room, beside ? PADDING : 0);
    draw_words(app, &room);
    if (!beside) {
        const double least = text_pad_height(room.width);
        keys = rect_cut_bottom(&room, clamp(room.height - text - PADDING, least, TALLER_KEYS * least));
        rect_cut_bottom(&room, PADDING);
    }
    room.height = entry->many_lines ? room.height : fmin(room.height, text);
    const bool offered = run_materials(app, &room);
    follow_paste(app, entry);
    if (app->draft.picking) {
        run_picking(app, room, keys);
        return;
    }
    if (blanks_are_offered(app)) {
        blanks_run_row(app, &room);
    }
    /* Tab is Done. Where values are offered, Shift+Tab goes back to those instead. */
    const bool tab =
        ui_key(&app->ui) == KEY_TAB &&
        (!blanks_are_offered(app) || (!app->ui.event->shift && ui_has_focus(&app->ui, TEXT_PAD_ENTRY)));
    app->ui.focus = tab ? TEXT_PAD_ENTRY : app->ui.focus;
    const pad_result result = ui_text_pad(&app->ui, room, keys, entry, _("Done"));
    const bool save = ui_key(&app->ui) == KEY_SAVE;
    if (result == PAD_CANCEL || ((offered || save || tab || result == PAD_SET) && accept(app, entry->text))) {
        if (save && app->draft.open) {
            shell_save(app);
        }
        leave(app);
    }
}
