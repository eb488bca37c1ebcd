#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777
};

size_t disk_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash - path) + 1 : 0;
}

static bool describe(const struct stat *status, disk_entry *entry)
{
    entry->kind = S_ISREG(status->st_mode) ? DISK_FILE : S_ISDIR(status->st_mode) ? DISK_FOLDER : DISK_DEVICE;
    entry->size = (uint64_t)status->st_size;
    entry->volume = (uint64_t)status->st_dev;
    entry->number = (uint64_t)status->st_ino;
    return true;
}

bool disk_look(const char *path, disk_entry *entry)
{
    struct stat status;
    return stat(path, &status) == 0 && describe(&status, entry);
}

bool disk_look_at_stream(FILE *stream, disk_entry *entry)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && describe(&status, entry);
}

bool disk_may_write(const char *path)
{
    return access(path, W_OK) == 0;
}

char *disk_full_path(const char *path)
{
    return realpath(path, NULL);
}

FILE *disk_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

bool disk_remove(const char *path)
{
    return remove(path) == 0;
}

/* Takes over the descriptor, which may be -1. */
static FILE *stream_on(int descriptor)
{
    FILE *stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (stream == NULL && descriptor >= 0) {
        close(descriptor);
    }
    return stream;
}

FILE *disk_create(const char *path, const char *like)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    if (descriptor < 0) {
        return NULL;
    }
    struct stat old;
    if (like != NULL && stat(like, &old) == 0) {
        (void)fchmod(descriptor, old.st_mode & PERMISSION_BITS); /* a memory stick may have no permissions */
    }
    FILE *stream = stream_on(descriptor);
    if (stream == NULL) {
        remove(path);
    }
    return stream;
}

FILE *disk_open_output(void)
{
    return stream_on(dup(STDOUT_FILENO));
}

bool disk_sync(FILE *stream)
{
    return fsync(fileno(stream)) == 0 || errno == EINVAL;
}

bool disk_move(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

unsigned long disk_process_id(void)
{
    return (unsigned long)getpid();
}
