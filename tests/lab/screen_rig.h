/* What the tests of the Lab screen share. */
#ifndef CAROM_TESTS_SCREEN_RIG_H
#define CAROM_TESTS_SCREEN_RIG_H

#include "fake_host.h"
#include "looks.h"
#include "made.h"

#include "lab/sections.h"

static inline const char *carts_file(double e)
{
    return made_file((made_carts){.e = e, .end_stop = 0.5, .noise = 1e-5}, "t,x1,x2\n", "T,A,B\n");
}

static inline const lab_tab *tab_of(const test_rig *rig)
{
    return &rig->app->lab.tabs[rig->app->lab.mode];
}

/* The headline's. */
static inline double e_of(const test_rig *rig)
{
    return lab_run_count(tab_of(rig)) > 0 ? lab_shown_result(tab_of(rig))->restitution : NAN;
}

static inline bool shows_e(const test_rig *rig, double e)
{
    return fabs(e_of(rig) - e) < 1e-3 &&
           rig_reads(rig, carom_lab_write(e_of(rig), lab_shown_result(tab_of(rig))->uncertainty).text) > 0;
}

/* A tap that is too late to be half of a double one. Tab brings the target into view if it is not. */
static inline void tap(fake_host *host, const char *target)
{
    host->rig->time += 1;
    app_frame(host->rig->app, 0);
    const ui_target *found = ui_find(&host->rig->app->core.ui, target);
    if (found == NULL || found->seen.height < found->rect.height) {
        rig_tab_to(host->rig, target);
    }
    rig_tap(host->rig, target);
    fake_settle(host);
}

static inline void enter(fake_host *host, const char *field, const char *text)
{
    host->rig->time += 1;
    rig_enter(host->rig, field, text);
    fake_settle(host);
}

static inline void press_ctrl(fake_host *host, SDL_Keycode key)
{
    rig_key(host->rig, key, KMOD_CTRL);
    fake_settle(host);
}

static inline bool offers(const fake_host *host, const char *target)
{
    return ui_find(&host->rig->app->core.ui, target) != NULL;
}

static inline size_t file_count(const fake_host *host)
{
    return host->rig->app->lab.file_count;
}

static inline fake_host *open_lab(fake_store *store, const char *mode)
{
    fake_host *host = fake_open(two_still_balls, store);
    tap(host, "header.lab");
    tap(host, mode);
    return host;
}

#endif
