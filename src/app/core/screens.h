/* The window's screens, and the pages of its side panel. shell/frame.c says which feature runs each. */
#ifndef CAROM_SCREENS_H
#define CAROM_SCREENS_H

#include <stdbool.h>

/* All but the sandbox fill layout.screen, and the world waits meanwhile. */
typedef enum {
    SCREEN_SANDBOX,
    SCREEN_CALCULATOR,
    SCREEN_LAB,
    SCREEN_GALLERY,
    SCREEN_BROWSER,
    SCREEN_WORDS,
    SCREEN_AUTHOR,
    SCREEN_SETS,     /* the teacher's */
    SCREEN_HOMEWORK, /* a set, as a pupil sees it */
    SCREEN_SHARE,    /* the scene's QR code */
    SCREENS
} screen_kind;

/* Escape leaves a screen that has no tab. */
static inline bool screen_has_tab(screen_kind screen)
{
    return screen == SCREEN_SANDBOX || screen == SCREEN_CALCULATOR || screen == SCREEN_LAB;
}

typedef enum {
    PAGE_NONE,
    PAGE_NUMBER,
    PAGE_HELP,
    PAGE_NOTES,
    PAGE_WORKING,
    PAGE_MENU,
    PAGE_LANGUAGE,
    PAGE_DISPLAY,
    PAGE_DESCRIPTION,
    PAGE_OPEN,
    PAGE_SAVE,
    PAGE_EXPORT,
    /* Build's. */
    PAGE_THING,
    PAGE_SCENE,
    PAGE_PHYSICS,
    /* Measure's, which come last. */
    PAGE_INSPECTOR,
    PAGE_IMPACTS,
    PAGE_PLOTS,
    PAGE_RESULTS,
    PAGE_TOTALS,
    PAGE_TABLE,
    PAGE_SHOW,
    PAGES
} panel_page;

static inline bool page_builds(panel_page page)
{
    return page >= PAGE_THING && page < PAGE_INSPECTOR;
}

static inline bool page_measures(panel_page page)
{
    return page >= PAGE_INSPECTOR;
}

#endif
