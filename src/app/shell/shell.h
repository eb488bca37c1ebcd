/* The window's whole state, and what the shell's files ask of each other. */
#ifndef CAROM_SHELL_H
#define CAROM_SHELL_H

#include "app.h"
#include "author/author.h"
#include "calculator/calculator.h"
#include "files/files.h"
#include "inspector/inspector.h"
#include "lab/lab_screen.h"
#include "lessons/lessons.h"
#include "narration/narration.h"
#include "plot_digest.h"
#include "plots/plots.h"
#include "results/results_tab.h"
#include "sets/sets.h"
#include "sliders/sliders.h"
#include "time/transport.h"
#include "tools/tools.h"

typedef struct app_state {
    app_core core;

    /* Each feature sees the core and its own state, and no other's. */
    sliders_state sliders;
    transport_state transport;
    tools_state tools;
    inspector_state inspector;
    plots_state plots;
    results_state results;
    lessons_state lessons;
    author_state author;
    files_state files;
    calculator_state calculator;
    lab_state lab;
    sets_state sets;
    narration_state narration;

    bool was_given_scene; /* as a file or a link */
    double density;       /* the screen's own scaling */
    ui_scroll pad_scroll;
    plot_digest digest;

    /* For the platform to carry out. */
    bool wants_to_quit;
    bool wants_full_screen;
} app_state;

/* Sets the window up for another scene, whether it was opened or came back by undo. */
void app_meet_scene(app_state *app);
/* Undoes or redoes a change to the sandbox. */
void app_undo(app_state *app, bool redo);
/* Goes back from the copy that a teacher has tried as a pupil to the scene that was being written. */
void app_stop_trying(app_state *app);

/* Lays the window out, and runs every part of it for the pass that has begun. */
void frame_run(app_state *app);
extern const ui_widget screen_tabs[SCREENS];
void theme_toggle(app_state *app);
void present_toggle(app_state *app);
void header_run(app_state *app);
void menu_page(app_state *app, panel_flow *flow);
void status_draw(app_state *app, const carom_ledger *ledger);

#endif
