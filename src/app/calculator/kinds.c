/* A tile for each kind of problem, with a small picture of it. */
#include "parts.h"

#include "buttons.h"
#include "flip.h"

/* Points. */
#define TILE 56.0
#define BALL 7.0

enum {
    ACROSS = 3
};

/* Places are in points from the picture's middle, with y down. An arrow of no length is none. */
static const struct {
    const char *id;
    const char *label;
    size_t ball_count;
    carom_vec2 balls[2];
    carom_vec2 arrows[2][2];
    carom_vec2 wall[2];
} KINDS[PROBLEM_KINDS] = {
    [PROBLEM_BOUNCE] = {"calculator.bounce",
                        N_("Bounce apart"),
                        2,
                        {{-26, 0}, {26, 0}},
                        {{{-17, 0}, {-3, 0}}, {{17, 0}, {3, 0}}}},
    [PROBLEM_STICK] = {"calculator.stick", N_("Stick together"), 2, {{-16, 0}, {-4, 0}}, {{{6, 0}, {24, 0}}}},
    [PROBLEM_EXPLOSION] = {"calculator.explode",
                           N_("Explode, recoil"),
                           2,
                           {{-9, 0}, {9, 0}},
                           {{{-18, 0}, {-33, 0}}, {{18, 0}, {33, 0}}}},
    [PROBLEM_WALL] =
        {"calculator.wall", N_("Hit a wall"), 1, {{-16, 0}}, {{{-6, 0}, {13, 0}}}, {{19, -11}, {19, 11}}},
    [PROBLEM_DROP] = {"calculator.drop",
                      N_("Drop, rebound"),
                      1,
                      {{0, -5}},
                      {{{-14, -11}, {-14, 7}}, {{14, 7}, {14, -7}}},
                      {{-20, 11}, {20, 11}}},
    [PROBLEM_PUSH] = {"calculator.push", N_("Force and time"), 1, {{13, 0}}, {{{-20, 0}, {4, 0}}}},
};

static void draw_picture(ui_context *ui, carom_vec2 middle, problem_kind kind)
{
    for (size_t i = 0; i < 2; i++) {
        if (i < KINDS[kind].ball_count) {
            draw_disc(ui->list, vec2_add(middle, KINDS[kind].balls[i]), BALL, ui->theme->kinds[i]);
        }
        draw_arrow(ui->list, vec2_add(middle, KINDS[kind].arrows[i][0]),
                   vec2_add(middle, KINDS[kind].arrows[i][1]), 1.8, ui->theme->text);
    }
    if (KINDS[kind].wall[0].x != 0) {
        draw_line(ui->list, vec2_add(middle, KINDS[kind].wall[0]), vec2_add(middle, KINDS[kind].wall[1]), 3,
                  ui->theme->solid);
    }
}

void kinds_run(calculator_state *self, draw_rect *room)
{
    ui_context *ui = &self->app->ui;
    draw_rect row = {0};
    for (problem_kind kind = 0; kind < PROBLEM_KINDS; kind++) {
        if (kind % ACROSS == 0) {
            row = rect_cut_top(room, TILE);
            rect_cut_top(room, UI_GAP);
        }
        draw_rect tile = rect_column(row, kind % ACROSS, ACROSS, UI_GAP);
        const char *label = _(KINDS[kind].label);
        if (ui_button(ui, tile,
                      (button_def){KINDS[kind].id, label, "", .role = UI_RADIO, .on = self->kind == kind})) {
            self->kind = kind;
        }
        paragraph_squeeze(ui->list, rect_inset(rect_cut_bottom(&tile, 24), 3, 0), label,
                          (text_style){13, ui->theme->text, ALIGN_CENTRE, self->kind == kind});
        const draw_flip flip = draw_flip_begin(ui->list, tile, false);
        draw_picture(ui, vec2_add(rect_centre(tile), vec2(0, 3)), kind);
        draw_flip_end(ui->list, flip);
    }
}
