/* What the app asks of the system that it runs on: a desktop, a browser, or a test.
 *
 * No call waits for the user. Each of `open`, `save` and `list_folder` is answered exactly once, after it has
 * returned, by a call of app_hear between two frames, and the app asks nothing more until then. Files that
 * are dropped on the window are told of in the same way, at any time. Names and paths are UTF-8.
 *
 * Any function may be NULL where the system has no such thing. */
#ifndef CAROM_HOST_H
#define CAROM_HOST_H

#include "text.h"

#include <carom/base.h>

/* A host refuses more than these. */
enum {
    HOST_MOST_FILES = 64,
    HOST_MOST_BYTES = 512 << 20 /* of the files that arrive together */
};

#define HOST_SCENE_ENDINGS ".carom .json"
#define HOST_DATA_ENDINGS ".csv .tsv .txt .dat .xlsx .ods .zip"

typedef enum {
    HOST_SCENE, /* one file */
    HOST_DATA   /* any number of tables of measurements */
} host_kind;

typedef struct {
    const char *name; /* without its folder */
    const char *path; /* NULL where files have none */
    const void *bytes;
    size_t size;
} host_file;

typedef enum {
    HOST_OPENED,    /* `files` were chosen */
    HOST_DROPPED,   /* `files` came unasked. If they could not be read there are none, and `text` says why. */
    HOST_SAVED,     /* files[0] has the name and path that it got */
    HOST_TAKEN,     /* nothing was saved, as files[0] exists and the user has not agreed to replace it */
    HOST_LISTED,    /* files[0] is the folder, and `text` its contents: see `list_folder` */
    HOST_CANCELLED, /* by the user */
    HOST_FAILED,    /* `text` says why */
    HOST_NO_DIALOG, /* the system has none, so the app shows its own and asks again with a path */
    HOST_DOWNLOADING /* a browser was given files[0], and never says whether it wrote a file */
} host_outcome;

/* Valid only during app_hear. */
typedef struct {
    host_outcome outcome;
    const host_file *files;
    size_t count;
    const char *text;
} host_news;

/* What the user has asked of every program. Zeros where the system does not say. */
typedef struct {
    bool light;
    bool calm;   /* reduced motion */
    double zoom; /* the browser's, which is also a part of the screen's density */
} system_wishes;

/* Small named texts that outlast the window: preferences, and copies of unsaved work. A key is made of
 * a-z, 0-9 and "-". These calls answer at once, and all but `list` may come from a job's thread. */
typedef struct {
    /* The old text stays whole if this fails. */
    bool (*put)(void *context, const char *key, const char *text, size_t size, carom_error *error);
    bool (*get)(void *context, const char *key, text_buffer *text, carom_error *error);
    void (*remove)(void *context, const char *key);
    /* Adds each key and a line feed. It leaves out those that hold the `window` of another that is open. */
    void (*list)(void *context, text_buffer *keys);
    const char *window; /* up to 24 characters fit for a key, which no other window has had */
    void *context;
    size_t capacity; /* bytes that it holds in all, or 0 if there is no known limit */
} host_store;

typedef struct {
    /* Reads the file at `path`, or asks the user which if that is NULL. */
    void (*open)(void *context, host_kind kind, const char *path);
    /* Writes to file->path, or if that is NULL asks the user where, and suggests file->name. A file that is
     * at the path is replaced only if `replace` is set. The bytes stay valid until the answer. */
    void (*save)(void *context, const host_file *file, bool replace);
    /* Needed only by a host that may answer HOST_NO_DIALOG. NULL is the folder to start in. The answer has a
     * line for each name, in any order, and a folder's ends in "/". */
    void (*list_folder)(void *context, const char *path);
    bool (*copy_text)(void *context, const char *text);
    /* Adds the clipboard's text. */
    void (*paste_text)(void *context, text_buffer *text);
    /* For where the clipboard cannot be read at once. If the user allows it, lab_paste is called later. */
    void (*ask_for_cells)(void *context);
    /* Copies an address that opens this scene. */
    bool (*copy_link)(void *context, const char *scene, carom_error *error);
    /* Adds a copy of the program's own web page, which opens this set's file. */
    void (*write_page)(void *context, const char *set, text_buffer *page);
    void *context;

    const char *address;   /* of that page, without any "#"; or NULL */
    const char *languages; /* that the user prefers, such as "de-AT,en"; read only in app_use_host */
    bool cannot_quit;      /* as a page cannot */
    host_store store;
} app_host;

#endif
