#include "narration.h"

#include <string.h>

/* Seconds of wall time. */
#define AFTER_AN_IMPACT 6.0 /* about what its three sentences take to say */
#define AFTER_A_SUM 10.0
#define AFTER_A_KEY 4.0
#define AFTER_THE_SCENE 30.0
#define KEPT 3.0    /* Words are then withdrawn, so that the same ones count as new the next time. */
#define REFRESH 1.0 /* of the page, while the scene plays */

static narration_text *begin_saying(narration_state *self, double silence)
{
    *self->said.text = '\0';
    self->since_said = 0;
    self->silence = silence;
    return &self->said;
}

/* The only collision among the impacts that are new, or else the only impact, or NULL. */
static const recorded_impact *impact_to_tell(const narration_state *self, uint64_t reached)
{
    const sandbox_state *sandbox = &self->app->sandbox;
    const size_t first = impacts_count_to(sandbox, self->heard);
    const size_t end = impacts_count_to(sandbox, reached);
    const recorded_impact *found = NULL;
    if (end - first != reached - self->heard) {
        return NULL; /* Some were only counted. */
    }
    for (size_t i = first; i < end; i++) {
        if (end - first == 1 || impact_is_collision(impacts_at(sandbox, i))) {
            if (found != NULL) {
                return NULL;
            }
            found = impacts_at(sandbox, i);
        }
    }
    return found;
}

static void tell_impacts(narration_state *self, uint64_t reached)
{
    const uint64_t count = reached - self->heard;
    const recorded_impact *impact = impact_to_tell(self, reached);
    narration_text *text = begin_saying(self, count > 1 ? AFTER_A_SUM : AFTER_AN_IMPACT);
    if (impact == NULL || count > 1) {
        narrate(text, ngettext("There was %s impact.", "There were %s impacts.", count),
                app_hides(self->app, VEIL_COUNT) ? "?" : format_fixed((double)count, 0).text);
    }
    if (impact != NULL) {
        narrate_impact(self->app, text, impact);
    }
    self->heard = reached;
}

/* Nothing is queued: what comes while the last words are being said is summed up afterwards. */
static void follow_impacts(narration_state *self, const carom_ledger *ledger)
{
    const app_core *app = self->app;
    const recorded_impact *shown = playback_impact(&app->playback, &app->sandbox);
    const uint64_t reached = shown != NULL ? shown->order : impacts_reached(*ledger);
    const bool playing = !app->playback.paused;
    if (app->playback.goal.kind != GOAL_NONE) {
        self->was_playing = false; /* What is wound past is not news. */
        return;
    }
    if (shown != NULL && app->playback.arrivals != self->arrivals) {
        self->arrivals = app->playback.arrivals;
        narrate_impact(app, begin_saying(self, AFTER_AN_IMPACT), shown);
        self->heard = reached;
    } else if (reached < self->heard) {
        self->heard = reached;
        self->silence = 0;
    } else if (reached > self->heard && (!playing || self->silence <= 0)) {
        if (playing || self->was_playing || reached == self->heard + 1) {
            tell_impacts(self, reached);
        }
        self->heard = reached;
    }
    self->was_playing = playing;
}

static void tell_choice(narration_state *self, const carom_vec2 *cursor)
{
    const scene_thing choice = self->app->view.overlays.choice;
    narration_text *text = begin_saying(self, AFTER_A_KEY);
    if (cursor != NULL) {
        narrate_place(self->app, text, _("The cursor"), *cursor);
    }
    if (choice.kind != THING_SCENE) {
        narrate_thing(self, text, choice);
    } else if (cursor == NULL) {
        narrate(text, _("Nothing is chosen."));
    }
}

static void follow_page(narration_state *self)
{
    const app_core *app = self->app;
    const bool opens = *self->description.text == '\0';
    self->description_age += app->ui.seconds;
    if (app->page != PAGE_DESCRIPTION) {
        *self->description.text = '\0';
    } else if (opens || app->playback.paused || self->description_age >= REFRESH) {
        *self->description.text = '\0';
        self->description_age = 0;
        narrate_scene(self, &self->description);
        if (opens) {
            *begin_saying(self, AFTER_THE_SCENE) = self->description;
        }
    }
}

void narration_hear(narration_state *self, const input_event *event)
{
    const input_key key = event->kind == INPUT_KEY ? event->key : KEY_NONE;
    const bool acts = (key >= KEY_LEFT && key <= KEY_DOWN) || key == KEY_ENTER || key == KEY_DELETE;
    self->key_acted |=
        acts && self->app->screen == SCREEN_SANDBOX && ui_has_focus(&self->app->ui, APP_VIEWPORT);
}

void narration_announce(narration_state *self, const carom_ledger *ledger, const carom_vec2 *cursor)
{
    app_core *app = self->app;
    if (self->opening != app->sandbox.opening || (self->revealed && !app_is_revealed(app))) {
        begin_saying(self, 0);
        *self->description.text = '\0';
        self->heard = impacts_reached(*ledger);
    }
    self->opening = app->sandbox.opening;
    self->revealed = app_is_revealed(app);
    self->since_said += app->ui.seconds;
    self->silence = app->playback.paused ? 0 : self->silence - app->ui.seconds;
    if (self->since_said > KEPT) {
        *self->said.text = '\0';
    }
    follow_impacts(self, ledger);
    if (self->key_acted) {
        tell_choice(self, cursor);
        self->key_acted = false;
    }
    follow_page(self);
    ui_describe(&app->ui, (ui_widget){"narration.news", self->said.text, UI_STATUS}, app->layout.viewport);
}

void narration_page(narration_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    narration_text lines = self->description;
    panel_heading(app, flow, _("The scene in words"));
    for (char *line = lines.text; *line != '\0';) {
        char *end = line + strcspn(line, "\n");
        const bool last = *end == '\0';
        *end = '\0';
        flow_take(flow, 2 * UI_GAP);
        flow_text(app, flow, line, style_plain(&app->ui, 15));
        line = last ? end : end + 1;
    }
    flow_take(flow, 2 * UI_GAP);
}
