/* The few calls on files that differ between systems: disk_posix.c and disk_windows.c have them.
 * Paths are UTF-8, and a call that fails leaves the cause in errno. */
#ifndef CAROM_DISK_H
#define CAROM_DISK_H

#include <carom/base.h>

#include <stdio.h>

typedef enum {
    DISK_FILE,
    DISK_FOLDER,
    DISK_DEVICE /* or a pipe */
} disk_kind;

typedef struct {
    disk_kind kind;
    uint64_t size;
    /* Together they tell one file from another. */
    uint64_t volume;
    uint64_t number;
} disk_entry;

/* The bytes up to and with the last separator. */
size_t disk_folder_length(const char *path);
bool disk_look(const char *path, disk_entry *entry);
bool disk_look_at_stream(FILE *stream, disk_entry *entry);
bool disk_may_write(const char *path);
/* Of something that exists. On POSIX, links are followed. The caller frees it. */
char *disk_full_path(const char *path);

/* As fopen and remove. */
FILE *disk_open(const char *path, const char *mode);
bool disk_remove(const char *path);
/* A new file to write, with the permissions of the file at `like` if that is not NULL. It fails with EEXIST
 * if the name is taken. */
FILE *disk_create(const char *path, const char *like);
/* A second stream onto standard output, which may be closed. */
FILE *disk_open_output(void);
/* Waits until what was flushed is on the disk. */
bool disk_sync(FILE *stream);
/* In one step, whether or not there is a file at `to`. */
bool disk_move(const char *from, const char *to);

unsigned long disk_process_id(void);

#endif
