/* What the desktop host needs of a file system beyond file.h. Each kind of system has a file that provides
 * it. Paths are UTF-8. */
#ifndef CAROM_FOLDERS_H
#define CAROM_FOLDERS_H

#include "text.h"

enum {
    FOLDER_MOST_NAMES = 20000
};

/* Adds the whole path of a folder, with no "." or ".." in it, and "/" between its parts and at its end. */
bool folder_resolve(const char *path, text_buffer *whole, carom_error *error);
/* The same for the folder in which dialogs start. */
void folder_first(text_buffer *whole);
/* Adds a line for each plain file and each folder, whose name gets a "/". Names with a line feed in them, "."
 * and "..", and any beyond the limit, are left out. */
bool folder_list(const char *path, text_buffer *names, carom_error *error);

/* A lock is a file that is held until it is released or its program ends, however that ends. */
#define FOLDER_NO_LOCK ((intptr_t)-1)

/* FOLDER_NO_LOCK if it is held already, or cannot be made. */
intptr_t folder_lock(const char *path);
/* Also removes the file. */
void folder_unlock(const char *path, intptr_t lock);

#endif
