/* What the window is made of: screens, pages of the side panel, and actions in the header. Each is a row of a
 * table in frame.c. */
#ifndef CAROM_FRAME_H
#define CAROM_FRAME_H

#include "icons.h"
#include "input.h"

struct app_state;
struct panel_flow;

typedef enum {
    SCREEN_SANDBOX,
    SCREEN_CALCULATOR,
    SCREEN_LAB,
    SCREEN_GALLERY,
    SCREEN_BROWSER,
    SCREEN_WORDS,
    SCREENS
} screen_kind;

/* All but the sandbox fill layout.screen, and the world waits meanwhile. */
typedef struct {
    const char *name;
    void (*run)(struct app_state *app); /* in every pass */
    bool tab;                           /* Escape leaves a screen that has none */
} screen_def;

typedef enum {
    PAGE_SLIDERS, /* on other screens than the sandbox, no panel at all */
    PAGE_MORE,
    PAGE_SHOW,
    PAGE_NUMBER,
    PAGE_HELP,
    PAGE_NOTES,
    PAGE_MENU,
    PAGE_DIALS, /* these two stand in for what the layout has no room for */
    PAGE_TOTALS,
    PAGE_INSPECTOR,
    PAGE_IMPACTS,
    PAGE_THING,
    PAGE_SCENE,
    PAGE_TABLE,
    PAGE_OPEN,
    PAGE_SAVE,
    PAGE_EXPORT,
    PAGES
} panel_page;

typedef struct {
    void (*run)(struct app_state *app, struct panel_flow *flow);
    bool wide;       /* the panel takes more room from the box */
    bool one_column; /* even in an upright window */
} page_def;

/* Where the header is short of room, the actions of the lowest rank go into its menu first. */
typedef struct {
    const char *name;
    void (*act)(struct app_state *app); /* or NULL to open or close `page` */
    int rank;
    ui_icon icon; /* shown in place of the name, but for in the menu */
    input_key key;
    bool anywhere;   /* on every screen, and not the sandbox alone */
    bool edits;      /* left out of Present, though its key still works */
    panel_page page; /* it is lit while this is open; PAGE_SLIDERS for none */
    /* Each may be NULL. An action that is not offered is left out, and one that is not ready is greyed. */
    bool (*offered)(const struct app_state *app);
    bool (*ready)(const struct app_state *app);
    bool (*on)(const struct app_state *app);
} header_action;

enum {
    MOST_ACTIONS = 24
};

extern const screen_def app_screens[SCREENS];
extern const page_def panel_pages[PAGES];
extern const header_action header_actions[MOST_ACTIONS]; /* up to the first without a name */

/* Closes any page, and lets go of the balls. */
void screen_turn_to(struct app_state *app, screen_kind screen);
/* Lays the window out, and runs every part of it for the pass that has begun. */
void frame_run(struct app_state *app);

#endif
