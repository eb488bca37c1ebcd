#include "disk.h"

#include "wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* So that a draft can be removed while it is open, as when Ctrl+C ends the program. */
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* A virus scanner holds a new file for a moment. */
enum {
    MOVE_TRIES = 10,
    MOVE_PAUSE_MS = 20
};

/* Puts the cause of a failure in errno. */
static bool noted(bool done)
{
    static const struct {
        DWORD code;
        int cause;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},    {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},       {ERROR_NOT_READY, ENODEV},
        {ERROR_FILE_EXISTS, EEXIST},       {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_ACCESS_DENIED, EACCES},     {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_WRITE_PROTECT, EROFS},      {ERROR_DISK_FULL, ENOSPC},
        {ERROR_INVALID_NAME, EINVAL},      {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    };
    if (!done) {
        const DWORD code = GetLastError();
        errno = EIO;
        for (size_t i = 0; i < sizeof causes / sizeof *causes; i++) {
            errno = causes[i].code == code ? causes[i].cause : errno;
        }
    }
    return done;
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

static HANDLE open_handle(const char *path, DWORD access, DWORD creation)
{
    wchar_t *wide = wide_from_text(path);
    const DWORD folders_too = access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0;
    HANDLE handle = wide != NULL ? CreateFileW(wide, access, SHARE_ALL, NULL, creation, folders_too, NULL)
                                 : INVALID_HANDLE_VALUE;
    noted(handle != INVALID_HANDLE_VALUE);
    free(wide);
    return handle;
}

size_t disk_folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && strchr("/\\", path[length - 1]) == NULL && !(length == 2 && path[1] == ':')) {
        length--;
    }
    return length;
}

static bool describe(HANDLE handle, disk_entry *entry)
{
    *entry = (disk_entry){.kind = DISK_DEVICE, .number = (uintptr_t)handle};
    if (GetFileType(handle) != FILE_TYPE_DISK) {
        return true;
    }
    BY_HANDLE_FILE_INFORMATION facts;
    if (!noted(GetFileInformationByHandle(handle, &facts))) {
        return false;
    }
    entry->kind = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? DISK_FOLDER : DISK_FILE;
    entry->size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
    entry->volume = facts.dwVolumeSerialNumber;
    entry->number = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
    return true;
}

bool disk_look(const char *path, disk_entry *entry)
{
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    const bool done = describe(handle, entry);
    CloseHandle(handle);
    return done;
}

bool disk_look_at_stream(FILE *stream, disk_entry *entry)
{
    return _fileno(stream) >= 0 && describe(handle_of(stream), entry);
}

bool disk_may_write(const char *path)
{
    HANDLE handle = open_handle(path, GENERIC_WRITE, OPEN_EXISTING);
    return handle != INVALID_HANDLE_VALUE && CloseHandle(handle);
}

char *disk_full_path(const char *path)
{
    wchar_t *wide = wide_from_text(path);
    wchar_t *full = wide != NULL ? _wfullpath(NULL, wide, 0) : NULL;
    char *text = full != NULL ? wide_to_text(full) : NULL;
    free(full);
    free(wide);
    return text;
}

FILE *disk_open(const char *path, const char *mode)
{
    wchar_t *wide = wide_from_text(path);
    wchar_t *wide_mode = wide_from_text(mode);
    FILE *stream = wide != NULL && wide_mode != NULL ? _wfopen(wide, wide_mode) : NULL;
    if (stream == NULL && errno == EACCES) {
        const DWORD attributes = GetFileAttributesW(wide);
        const bool is_folder =
            attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        errno = is_folder ? EISDIR : EACCES;
    }
    free(wide_mode);
    free(wide);
    return stream;
}

bool disk_remove(const char *path)
{
    wchar_t *wide = wide_from_text(path);
    const bool done = wide != NULL && (_wremove(wide) == 0 || _wrmdir(wide) == 0);
    free(wide);
    return done;
}

/* Takes over the descriptor, which may be -1. */
static FILE *stream_on(int descriptor)
{
    FILE *stream = descriptor >= 0 ? _fdopen(descriptor, "wb") : NULL;
    if (stream == NULL && descriptor >= 0) {
        _close(descriptor);
    }
    return stream;
}

FILE *disk_create(const char *path, const char *like)
{
    (void)like; /* permissions come from the folder */
    HANDLE handle = open_handle(path, GENERIC_WRITE, CREATE_NEW);
    if (handle == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_WRONLY | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
    }
    FILE *stream = stream_on(descriptor);
    if (stream == NULL) {
        disk_remove(path);
        errno = EMFILE;
    }
    return stream;
}

FILE *disk_open_output(void)
{
    return stream_on(_dup(_fileno(stdout)));
}

bool disk_sync(FILE *stream)
{
    return noted(FlushFileBuffers(handle_of(stream)));
}

bool disk_move(const char *from, const char *to)
{
    wchar_t *wide_from = wide_from_text(from);
    wchar_t *wide_to = wide_from_text(to);
    bool done = false;
    for (DWORD tries = 0; wide_from != NULL && wide_to != NULL && !done && tries < MOVE_TRIES; tries++) {
        Sleep(tries > 0 ? MOVE_PAUSE_MS : 0);
        done = noted(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    }
    free(wide_from);
    free(wide_to);
    return done;
}

unsigned long disk_process_id(void)
{
    return GetCurrentProcessId();
}
