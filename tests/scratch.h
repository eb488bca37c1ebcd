/* For tests that use files: each runs in an empty folder of its own. They need `posix_args`. */
#ifndef CAROM_TESTS_SCRATCH_H
#define CAROM_TESTS_SCRATCH_H

#include "check.h"
#include "disk.h"
#include "file.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#if POSIX_HOST
#include <sys/resource.h>
#endif
#ifdef _WIN32
#include "wide.h"
#endif

#define scratch_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

/* The name must be ASCII. */
static inline bool scratch_make_folder(const char *name)
{
#ifdef _WIN32
    return mkdir(name) == 0;
#else
    return mkdir(name, 0777) == 0;
#endif
}

/* As tmpfile, which under Wine fails when two programs ask at once. */
static inline FILE *scratch_stream(void)
{
#ifdef _WIN32
    char name[512];
    int attempt = 0;
    do {
        snprintf(name, sizeof name, "%s\\carom-%lu-%d", getenv("TEMP"), disk_process_id(), attempt++);
    } while (access(name, F_OK) == 0);
    return fopen(name, "w+bD"); /* D deletes it on closing */
#else
    return tmpfile();
#endif
}

static inline int scratch_enter(void **state)
{
    char folder[64];
    for (int attempt = 0; attempt < 100; attempt++) {
        snprintf(folder, sizeof folder, "scratch-%lu-%d", disk_process_id(), attempt);
        if (scratch_make_folder(folder)) {
            *state = strdup(folder);
            return chdir(folder);
        }
    }
    return -1;
}

static inline bool scratch_meet(const char *name, bool removing)
{
    return strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && (!removing || disk_remove(name));
}

/* Counts the files in the folder, hidden ones too, and may remove them. */
static inline int scratch_visit(bool removing)
{
    int count = 0;
#ifdef _WIN32
    _WDIR *folder = _wopendir(L".");
    for (const struct _wdirent *entry = _wreaddir(folder); entry != NULL; entry = _wreaddir(folder)) {
        char *name = wide_to_text(entry->d_name);
        count += scratch_meet(name, removing);
        free(name);
    }
    _wclosedir(folder);
#else
    DIR *folder = opendir(".");
    if (folder == NULL) {
        return -1;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        count += scratch_meet(entry->d_name, removing);
    }
    closedir(folder);
#endif
    return count;
}

static inline int scratch_count(void)
{
    return scratch_visit(false);
}

static inline int scratch_leave(void **state)
{
    scratch_visit(true);
    const int status = chdir("..") == 0 ? rmdir(*state) : -1;
    free(*state);
    return status;
}

static inline void scratch_write(const char *path, const char *text)
{
    FILE *stream = disk_open(path, "wb");
    assert_true(stream != NULL && fputs(text, stream) >= 0 && fclose(stream) == 0);
}

typedef struct {
    char text[1 << 16];
} scratch_text;

/* Reads from the start, and closes the stream. */
static inline scratch_text scratch_drain(FILE *stream)
{
    scratch_text content = {""};
    assert_non_null(stream);
    if (stream != NULL) {
        rewind(stream);
        assert_true(fread(content.text, 1, sizeof content.text - 1, stream) < sizeof content.text - 1);
        fclose(stream);
    }
    return content;
}

static inline scratch_text scratch_read(const char *path)
{
    return scratch_drain(disk_open(path, "rb"));
}

#if POSIX_HOST
/* Makes writes fail beyond this size, as on a full disk. Returns the limit to put back. */
static inline rlim_t scratch_limit_size(rlim_t bytes)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    const rlim_t before = limit.rlim_cur;
    limit.rlim_cur = bytes;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    return before;
}
#endif

#endif
