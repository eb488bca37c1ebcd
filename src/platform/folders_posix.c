#include "folders.h"

#include "fail.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_open(const char *path, carom_error *error)
{
    return fail(error, _("cannot open the folder %s: %s"), path, strerror(errno));
}

bool folder_resolve(const char *path, text_buffer *whole, carom_error *error)
{
    char *found = realpath(path, NULL);
    if (found == NULL) {
        return cannot_open(path, error);
    }
    text_add(whole, found);
    text_add(whole, strcmp(found, "/") != 0 ? "/" : "");
    free(found);
    return !whole->failed || fail(error, _("there is not enough memory"));
}

void folder_first(text_buffer *whole)
{
    /* A program that was started from a menu may find itself in "/", where nobody keeps anything. */
    const char *home = getenv("HOME");
    const bool here = access(".", W_OK) == 0 && folder_resolve(".", whole, NULL) && whole->length > 1;
    if (!here) {
        whole->length = 0;
        if (home == NULL || !folder_resolve(home, whole, NULL)) {
            text_add(whole, "/");
        }
    }
}

bool folder_list(const char *path, text_buffer *names, carom_error *error)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return cannot_open(path, error);
    }
    text_add(names, "");
    size_t count = 0;
    for (const struct dirent *entry = readdir(folder); entry != NULL && count < FOLDER_MOST_NAMES;
         entry = readdir(folder)) {
        const char *name = entry->d_name;
        struct stat status;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && strchr(name, '\n') == NULL &&
            fstatat(dirfd(folder), name, &status, 0) == 0 &&
            (S_ISDIR(status.st_mode) || S_ISREG(status.st_mode))) {
            text_add(names, name);
            text_add(names, S_ISDIR(status.st_mode) ? "/\n" : "\n");
            count++;
        }
    }
    closedir(folder);
    return !names->failed || fail(error, _("there is not enough memory"));
}

intptr_t folder_lock(const char *path)
{
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    struct stat status;
    /* Whoever held it a moment ago may have removed it since it was opened. */
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0 && fstat(descriptor, &status) == 0 &&
        status.st_nlink > 0) {
        return descriptor;
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    return FOLDER_NO_LOCK;
}

void folder_unlock(const char *path, intptr_t lock)
{
    if (lock != FOLDER_NO_LOCK) {
        unlink(path);
        close((int)lock);
    }
}
