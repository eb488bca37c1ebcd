/* What the window remembers about files. */
#ifndef CAROM_STORAGE_STATE_H
#define CAROM_STORAGE_STATE_H

#include "autosave.h"
#include "csv.h"
#include "exercise_state.h"
#include "language.h"
#include "offscreen.h"
#include "undo.h"

enum {
    FILE_NAME_BYTES = 255,
    MOST_DOCUMENTS = UNDO_MOST_STEPS + 1, /* every scene that undo can reach */
    /* Copies of each change_level are counted apart, so light changes never push out heavier ones. */
    MOST_COPIES_OF_SETTINGS = 10,
    MOST_COPIES_OF_VALUES = 20,
    MOST_COPIES_OF_PARTS = 60,
    MOST_COPIES = MOST_COPIES_OF_SETTINGS + MOST_COPIES_OF_VALUES + MOST_COPIES_OF_PARTS
};

typedef struct {
    char text[FILE_NAME_BYTES + 1];
} file_name;

/* Of a scene in the set that a pupil is working through. All zeros if it is in none. */
typedef struct {
    uint64_t sitting; /* tells one set and class number from another */
    size_t index;
    size_t count;
} set_place;

/* What is known of one of the scenes that were opened, any of which undo may bring back. */
typedef struct {
    uint64_t opening; /* the sandbox's number for it */
    file_name name;   /* of its file, or "" */
    text_buffer path; /* of its file, or empty */
    bool written;     /* by this window, so Save replaces it without asking */
    bool handed_out;  /* it came to a pupil, by a link or in a set */
    uint64_t changes; /* rises with the user's work on it */
    uint64_t saved_changes;
    uint64_t warned_changes; /* one more than `changes` was when a link was refused for faulty variants */
    store_key origin;        /* the copy that it was restored from, until it has its own; or "" */
    autosave_entry restored; /* the level and effort of that copy */
    carom_instruments show;
    exercise_state exercise;
    set_place place;
} scene_document;

typedef enum {
    SAVING_NO_SCENE,
    SAVING_SET_UP,
    SAVING_MOMENT
} scene_part;

typedef struct {
    scene_part part;
    bool to_own_file; /* if it has one by the time that its turn comes */
    bool has_run;
    bool lacks_later_changes; /* as it is rewound to before them */
    uint64_t opening;
    uint64_t changes;
} saved_scene;

/* An unsaved scene in the store. */
typedef struct {
    autosave_entry entry; /* whose level is a change_level */
    file_name name;
    uint64_t balls;
    uint64_t milliseconds; /* on the clock at the moment that was kept beside the set-up, or 0 for none */
    bool offered;
    offscreen_view *preview; /* for its picture, while it is listed; or NULL */
    bool preview_tried;
} kept_copy;

typedef struct {
    uint64_t edits;     /* the sandbox's, when it was last looked at */
    uint64_t draft;     /* a hash of the text that was being typed then, or 0 */
    bool due;           /* there is work that no copy has */
    bool due_for_edits; /* and it is more than the instruments */
    double quiet;       /* s since the last change */
    double late;        /* s since the first */
    autosave_status status;
    store_key latest; /* the copy that was last written or removed */

    kept_copy copies[MOST_COPIES + 1]; /* as they are listed; one more fits while they are being found */
    size_t count;
    bool offering;
    store_key doomed; /* the user is asked whether to discard it */
} autosave_state;

/* What the user is being asked, through the host or the built-in browser. */
typedef struct {
    bool active;
    bool waiting; /* for the host's answer */
    bool writing; /* which needs nothing more of the user */
    bool saving;
    host_kind wanted; /* if it is not saving */
    file_name name;
    text_buffer bytes;
    saved_scene scene;
} file_request;

typedef struct queued_request {
    file_request request;
    struct queued_request *next;
} queued_request;

typedef struct {
    app_host host;
    csv_dialect dialect;
    job_queue jobs; /* for files, the store and the Lab */
    file_request request;
    queued_request *queue; /* those that wait for it to end, in order */
    carom_error failure;   /* what the user was told of the last request that failed */
    scene_document documents[MOST_DOCUMENTS];
    size_t document_count;
    size_t scenes_to_save;   /* among the jobs */
    saved_scene latest_save; /* until it is over */
    autosave_state autosave;
    char preferences[128];           /* as they were last stored */
    const language *chosen_language; /* from the menu, now or in an earlier window; or NULL */
    const language *spoken;          /* that the window has caught up with */
} storage_state;

#endif
