/* The title, the question, its choices and its answer. */
#include "parts.h"
#include "words.h"

/* Points that a field grows by. */
#define SECOND_LINE 20.0
#define FOURTH_LINE 60.0

static void run_text(app_core *app, draw_rect cell, const char *id, const char *label, const char *prompt,
                     thing_words words)
{
    words_field(app, form_caption(app, cell, label), id, label, prompt,
                (sandbox_edit){EDIT_WORDS, .words = words}, NULL);
}

static void run_choices(author_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const carom_lesson lesson = carom_scene_lesson(app->sandbox.scene);
    form_caption(app, flow_take(flow, FORM_ROW - UI_TOUCH + UI_GAP), _("Choices to vote on"));
    for (size_t i = 0; i <= lesson.choice_count && i < CAROM_MAX_CHOICES; i++) {
        draw_rect row = flow_row(flow);
        const draw_rect tick = i < lesson.choice_count ? rect_cut_right(&row, 100) : (draw_rect){0};
        rect_cut_right(&row, tick.width > 0 ? UI_GAP : 0);
        words_field(app, row, FORMATTED("author.choice.%zu", i + 1), FORMATTED(_("Choice %zu"), i + 1),
                    _("Add a choice"), (sandbox_edit){EDIT_WORDS, .other = i, .words = WORDS_CHOICE}, NULL);
        const bool right = lesson.correct == i + 1;
        const button_def mark = {FORMATTED("author.correct.%zu", i + 1),
                                 FORMATTED(_("Choice %zu is right"), i + 1),
                                 _("Correct"),
                                 .beside = right ? ICON_TICK : ICON_NONE,
                                 .role = UI_TOGGLE,
                                 .on = right};
        if (tick.width > 0 && ui_button(&app->ui, tick, mark)) {
            form_do(self, (sandbox_edit){EDIT_RIGHT_CHOICE, .other = right ? SIZE_MAX : i});
        }
    }
}

void words_tab(author_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    run_text(app, flow_take(flow, FORM_ROW), "author.title", _("Title"), _("Name this lesson"), WORDS_TITLE);
    run_text(app, flow_take(flow, FORM_ROW + FOURTH_LINE), "author.question", _("Question"),
             _("What should the class predict or work out?"), WORDS_QUESTION);
    run_choices(self, flow);
    run_text(app, flow_take(flow, FORM_ROW + SECOND_LINE), "author.answer", _("Answer"), _("Shown on Reveal"),
             WORDS_ANSWER);
    run_text(app, flow_take(flow, FORM_ROW + SECOND_LINE), "author.notes", _("Notes"),
             _("A task that goes further"), WORDS_NOTES);
    run_text(app, flow_take(flow, FORM_ROW), "author.topic", _("Topic"), C_("topic", "none"), WORDS_TOPIC);
    flow_take(flow, UI_GAP);
}
