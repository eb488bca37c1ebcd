/* The editor's frame: its tabs, the preview beside them, and who may see it. */
#include "parts.h"

#include "preview.h"
#include "storage.h"

/* Points. */
#define WIDEST 1200.0
#define ROOM_FOR_PREVIEW 860.0
#define ROOM_FOR_ONE_ROW 720.0
#define PREVIEW_SHARE 0.44
#define BACK_WIDTH 96.0
#define TRY_WIDTH 160.0
#define PADDING 14.0
#define SPACE 8.0

static const struct {
    const char *id;
    const char *label;
    void (*run)(author_state *self, panel_flow *flow);
} TABS[AUTHOR_TABS] = {
    [AUTHOR_WORDS] = {"author.tab.words", N_("Words"), words_tab},
    [AUTHOR_NUMBERS] = {"author.tab.numbers", N_("Numbers"), numbers_tab},
    [AUTHOR_ASK] = {"author.tab.ask", N_("Ask"), ask_tab},
    [AUTHOR_PLAYBACK] = {"author.tab.playback", N_("Playback"), playback_tab},
    [AUTHOR_PREVIEW] = {"author.tab.preview", N_("Preview"), preview_run},
};

static void run_back(app_core *app, draw_rect *row)
{
    if (ui_button(&app->ui, rect_cut_left(row, BACK_WIDTH),
                  (button_def){"author.back", _("Back to the scene"), _("Scene"), .beside = ICON_BACK})) {
        typing_end(app);
        screen_turn_to(app, SCREEN_SANDBOX);
    }
}

static draw_rect draw_card(app_core *app, draw_rect card)
{
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
    return rect_inset(card, PADDING, SPACE);
}

/* Whether the editor would give away what the one who opened the scene is yet to work out. */
static bool would_spoil(const author_state *self)
{
    const app_core *app = self->app;
    const carom_scene *scene = app->sandbox.scene;
    return !app->authoring && !(self->has_written && self->written == app->sandbox.opening) &&
           app->lesson_face == FACE_QUESTION &&
           (lesson_asks(scene) || lesson_problem_of(scene)->hide_count > 0);
}

/* Returns whether it was opened. */
static bool run_gate(author_state *self, draw_rect room)
{
    app_core *app = self->app;
    draw_rect top = rect_cut_top(&room, UI_TOUCH);
    run_back(app, &top);
    rect_cut_top(&room, SPACE);
    room.width = fmin(room.width, ROOM_FOR_ONE_ROW);
    panel_flow flow =
        flow_begin(app, "author.gate", _("Write a lesson"), draw_card(app, room), 1, &self->scroll);
    const bool shut = document_now(app)->handed_out;
    form_section(app, &flow, shut ? _("This problem is yours to solve") : _("The editor shows the answer"),
                 NULL);
    flow_text(app, &flow,
              shut
                  ? _("The editor would show its answer. It opens once you have answered and pressed Reveal.")
                  : _("It also shows every hidden value. If you mean to solve this problem, go back."),
              style_plain(&app->ui, 15));
    flow_take(&flow, PADDING);
    const bool opened =
        !shut && ui_button(&app->ui, flow_row(&flow),
                           (button_def){"author.open", _("Change this problem"), .primary = true});
    flow_end(app, &flow);
    return opened;
}

static void admit(author_state *self)
{
    app_core *app = self->app;
    if (!self->has_written || self->written != app->sandbox.opening) {
        self->tab = AUTHOR_WORDS;
        self->scroll = self->preview_scroll = (ui_scroll){0};
        self->variant = 1;
    }
    self->has_written = app->authoring = true;
    self->written = app->sandbox.opening;
    playback_pause(&app->playback, true);
}

static void run_tabs(author_state *self, draw_rect row, size_t count)
{
    app_core *app = self->app;
    const char *labels[AUTHOR_TABS];
    for (size_t i = 0; i < count; i++) {
        labels[i] = _(TABS[i].label);
    }
    for (size_t i = 0; i < count; i++) {
        const bool warns = i == AUTHOR_PREVIEW && preview_has_faults(self);
        const button_def tab = {TABS[i].id,     labels[i],      .detail = warns ? _("faults") : NULL,
                                .role = UI_TAB, .warns = warns, .on = self->tab == i,
                                .text_size = 14};
        if (ui_button(&app->ui, ui_row_cell(&app->ui, row, labels, count, 14, i), tab)) {
            self->tab = (author_tab)i;
            self->pick = PICK_NOTHING;
            self->scroll = (ui_scroll){0};
        }
    }
}

static void run_top(author_state *self, draw_rect *room, size_t tabs)
{
    app_core *app = self->app;
    draw_rect row = rect_cut_top(room, UI_TOUCH);
    const bool one_row = row.width >= ROOM_FOR_ONE_ROW;
    run_back(app, &row);
    const draw_rect trial = rect_cut_right(&row, TRY_WIDTH);
    rect_cut_top(room, one_row ? 0 : UI_GAP);
    run_tabs(self, one_row ? rect_inset(row, 2 * SPACE, 0) : rect_cut_top(room, UI_TOUCH), tabs);
    rect_cut_top(room, SPACE);
    if (ui_button(&app->ui, trial, (button_def){"author.try", _("Try it as a pupil"), .primary = true})) {
        try_as_pupil(self);
    }
}

/* The pad's field is known by its place in a list, which anything else that is done may change. */
static void forget_stale_pad(author_state *self)
{
    app_core *app = self->app;
    if (app->page == PAGE_NUMBER && app->typing.request.owner == self &&
        app->sandbox.acts != self->pad_acts) {
        app->typing.entry.changed = false;
        app->typing.leaving = true;
    }
    self->pad_acts = app->sandbox.acts;
}

void author_screen(author_state *self)
{
    app_core *app = self->app;
    draw_rect room = rect_inset(app->layout.screen, fmax(0, app->layout.screen.width - WIDEST) / 2, 0);
    if (app->trying) { /* The shell is about to bring the teacher's own scene back. */
        return;
    }
    if (would_spoil(self)) {
        if (run_gate(self, room)) {
            admit(self);
        }
        return;
    }
    admit(self);
    forget_stale_pad(self);
    const bool beside = room.width >= ROOM_FOR_PREVIEW;
    self->tab = beside && self->tab == AUTHOR_PREVIEW ? AUTHOR_WORDS : self->tab;
    run_top(self, &room, AUTHOR_TABS - beside);
    const draw_rect side = rect_cut_right(&room, beside ? PREVIEW_SHARE * room.width : 0);
    rect_cut_right(&room, beside ? SPACE : 0);
    if (self->pick != PICK_NOTHING) {
        pick_run(self, draw_card(app, room));
    } else {
        panel_flow flow =
            flow_begin(app, "author.form", _(TABS[self->tab].label), draw_card(app, room), 1, &self->scroll);
        TABS[self->tab].run(self, &flow);
        flow_end(app, &flow);
    }
    if (beside) {
        panel_flow flow =
            flow_begin(app, "author.preview", _("Preview"), draw_card(app, side), 1, &self->preview_scroll);
        preview_run(self, &flow);
        flow_end(app, &flow);
    }
}
