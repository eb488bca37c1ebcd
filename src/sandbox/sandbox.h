/* A scene that people act on. Anyone may read the fields; only the calls below change them. */
#ifndef CAROM_SANDBOX_H
#define CAROM_SANDBOX_H

#include "command.h"
#include "population.h"
#include "world_job.h"

#include <carom/scene.h>

enum {
    SANDBOX_FIRED_BURSTS = 8,
    SANDBOX_SKIDS = 40,
    SANDBOX_HARD_IMPACTS = 8
};

typedef struct {
    double time;   /* s */
    bool flashes;  /* false in a slot that is not used, and for a burst that gives nothing */
    carom_vec2 at; /* m */
    double radius; /* m, of the two balls together */
} fired_burst;

/* Where the first balls had their last impacts, from which their skids are measured. Starts as zeros. */
typedef struct {
    bool lost; /* to an edit in mid-run */
    bool struck[SANDBOX_SKIDS];
    carom_vec2 places[SANDBOX_SKIDS]; /* m */
} skid_starts;

typedef struct {
    double time;         /* s */
    double hardness;     /* 1 for the gentlest that counts as hard; 0 in a slot that is not used */
    carom_vec2 at;       /* m */
    carom_vec2 velocity; /* m/s, of the place midway between the two as they part */
    carom_vec2 normal;
    double radius; /* m, of the smaller ball */
} hard_impact;

/* What people have done to a scene, in rising order of the work that it would take to do again. */
typedef enum {
    CHANGED_SETTINGS, /* no more than sliders and switches */
    CHANGED_VALUES,   /* things were moved, aimed or given numbers */
    CHANGED_PARTS,    /* things were added or erased, or words were typed */
    CHANGE_LEVELS
} change_level;

typedef struct async_step async_step;
typedef struct sandbox_history sandbox_history;

typedef struct {
    /* Rewinding and undo bring these back. But for the two scenes, they are plain values. */
    carom_scene *scene;
    ball_population population;
    carom_settings own; /* as the scene came */
    uint64_t opening;   /* tells apart the scenes that were opened */
    change_level level; /* the highest since it was opened */
    uint64_t effort;    /* counts the edits since then, but for drags */

    /* A restart goes back to these, and sets the controls that were changed since. */
    const carom_scene *start; /* shared with the clones */
    ball_population start_population;
    bool changed[COMMAND_CONTROLS];
    double values[COMMAND_CONTROLS];

    uint64_t steps;      /* since the start */
    uint64_t sequence;   /* in the history: counts steps and commands alike */
    uint64_t removals;   /* counts the balls that were erased, which moves the later ones down */
    bool arranged;       /* balls were placed by hand before the first step, which makes that the start */
    bool piston_dragged; /* since the start */
    int slides_due;      /* how many more COMMAND_SLIDEs may still move something */
    fired_burst fired[SANDBOX_FIRED_BURSTS]; /* the latest first */
    skid_starts skids;
    hard_impact hard_impacts[SANDBOX_HARD_IMPACTS]; /* the latest first */

    /* These carry on through rewinding and undo. */
    uint64_t reshuffles; /* counts the times that balls jumped, or their indices took a new meaning */
    uint64_t acts;       /* counts all that people do but play and rewind */
    uint64_t edits;      /* the same without restarts */
    const carom_threads *threads; /* or NULL */
    async_step *pending;          /* the job that is under way, or NULL */
    sandbox_history *history;     /* NULL in a clone */
} sandbox_state;

/* Works on a copy of the scene. */
bool sandbox_open(sandbox_state *sandbox, const carom_scene *scene, carom_error *error);
/* The present moment alone. It takes commands, and has no history, no undo and no threads. */
bool sandbox_clone(sandbox_state *clone, const sandbox_state *sandbox, carom_error *error);
void sandbox_close(sandbox_state *sandbox);

/* Goes over to a copy of another scene. This is one undo step, so no work is lost. */
bool sandbox_replace(sandbox_state *sandbox, const carom_scene *scene, carom_error *error);

/* Every later step has these threads, whichever copy of the world takes it. They must outlast the sandbox. */
void sandbox_use_threads(sandbox_state *sandbox, const carom_threads *threads);

/* Valid until the next command. */
static inline const carom_world *sandbox_world(const sandbox_state *sandbox)
{
    return carom_scene_const_world(sandbox->scene);
}

/* One that has arrived counts too, and so does an edge that has been dragged. */
bool sandbox_has_piston(const sandbox_state *sandbox);
/* The width in m that a view must make room for, so that its scale stays the same while a piston moves. */
double sandbox_widest(const sandbox_state *sandbox);

/* A command that is refused changes nothing. In the past, COMMAND_STEP follows the history, and any other
 * starts a new future. */
bool sandbox_do(sandbox_state *sandbox, sandbox_command command, carom_error *error);

/* Makes an EDIT_WORDS with a text of any length. It does nothing if the thing is gone or has that text
 * already. */
bool sandbox_set_words(sandbox_state *sandbox, sandbox_edit edit, const char *text, carom_error *error);
/* Whether sandbox_set_words has anything to do. */
bool sandbox_words_differ(const sandbox_state *sandbox, const sandbox_edit *edit, const char *text);

/* A timeline may end in mid-drag. Once it has been replayed to there, this lets go of the balls. */
void sandbox_drop_past_hands(sandbox_state *sandbox);

/* Whether COMMAND_CATCH_UP has work to do. */
bool sandbox_is_behind(const sandbox_state *sandbox);

/* The commands between two of these calls are one undo step. */
void sandbox_end_gesture(sandbox_state *sandbox);
bool sandbox_can_undo(const sandbox_state *sandbox);
bool sandbox_can_redo(const sandbox_state *sandbox);
/* The `opening` of the scene that redo, or else undo, would lead to. */
uint64_t sandbox_opening_across(const sandbox_state *sandbox, bool redo);
/* Whether that scene is open, or undo or redo can bring it back. */
bool sandbox_can_reach(const sandbox_state *sandbox, uint64_t opening);
/* Go to the moment before the last gesture, with the history as it was then, and come back from there. */
bool sandbox_undo(sandbox_state *sandbox, carom_error *error);
bool sandbox_redo(sandbox_state *sandbox, carom_error *error);

/* A step, a slide or `seconds` of a preview in three parts: the first call, the job in sandbox->pending, and
 * the second call. Meanwhile the sandbox shows a copy, and takes commands as usual. The hand's count as
 * coming after the job, and any other makes it void. In the past, a slide must be the command that is due. */
bool sandbox_begin_async(sandbox_state *sandbox, work_kind kind, double seconds, carom_error *error);
bool sandbox_end_async(sandbox_state *sandbox, carom_error *error);
/* A clone that nobody reads meanwhile needs no copy. Counts a step, and returns the world that must take it.
 */
carom_world *sandbox_step_clone(sandbox_state *clone, carom_error *error);

#endif
