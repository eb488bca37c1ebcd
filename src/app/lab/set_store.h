/* Sets in the host's store. Later releases must read what is written here.
 *
 * Typed rows are one text, under "trials-WINDOW" or "heights-WINDOW": a line with the date, a line of six
 * numbers for each row, with "nan" for what was not typed, and then "signs N" for each row N, from 0, whose
 * signs the user has confirmed.
 *
 * Files are a list in JSON under "files-WINDOW", and each one's bytes under "bytes-WINDOW-HASH", so that a
 * new choice does not write them again. The example is not stored. */
#ifndef CAROM_LAB_SET_STORE_H
#define CAROM_LAB_SET_STORE_H

#include "autosave.h"
#include "set.h"

/* What is known of a stored set without reading its files. */
typedef struct {
    autosave_entry entry;
    lab_mode mode;
    char window[25];    /* that stored it */
    size_t count;       /* of rows or files */
    size_t size;        /* bytes in the files */
    text_excerpt first; /* file's name */
} lab_backup;

/* Replaces the window's set, or removes it if this one is empty. Files are left out, and get their bit in
 * *left_out, if they would take it past `room` bytes or the store refuses them. False if anything is not
 * stored. */
bool set_store_put(const host_store *store, const lab_backup *where, const lab_set *set, size_t room,
                   uint64_t *left_out, carom_error *error);
/* A damaged set gives what can be read of it. False if that is nothing, or for want of memory. */
bool set_store_get(const host_store *store, const lab_backup *where, lab_set *set);
void set_store_remove(const host_store *store, const lab_backup *where);

/* Whether the backup's key is that of a set of this mode with something in it. */
bool set_store_describe(const host_store *store, lab_mode mode, lab_backup *backup);
/* Removes the key if it holds bytes whose list a crash kept from being written. `keys` are all that there
 * are. */
void set_store_tidy(const host_store *store, const char *key, const char *keys);

#endif
