#include "folders.h"

#include "disk.h"
#include "fail.h"
#include "wide.h"

#include <errno.h>
#include <shlobj.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static bool check_folder(const char *path, carom_error *error)
{
    disk_entry entry;
    const bool found = disk_look(path, &entry);
    return (found && entry.kind == DISK_FOLDER) ||
           fail(error, _("cannot open the folder %s: %s"), path, strerror(found ? ENOTDIR : errno));
}

bool folder_resolve(const char *path, text_buffer *whole, carom_error *error)
{
    if (!check_folder(path, error)) {
        return false;
    }
    char *found = disk_full_path(path);
    if (found == NULL) {
        return fail(error, _("there is not enough memory"));
    }
    for (char *at = strchr(found, '\\'); at != NULL; at = strchr(at, '\\')) {
        *at = '/';
    }
    text_add(whole, found);
    text_add(whole, found[disk_folder_length(found)] != '\0' ? "/" : "");
    free(found);
    return !whole->failed || fail(error, _("there is not enough memory"));
}

/* Not the current folder, which after a double click is wherever the program was put. */
void folder_first(text_buffer *whole)
{
    wchar_t wide[MAX_PATH];
    char *documents =
        SUCCEEDED(SHGetFolderPathW(NULL, CSIDL_PERSONAL, NULL, 0, wide)) ? wide_to_text(wide) : NULL;
    if ((documents == NULL || !folder_resolve(documents, whole, NULL)) && !folder_resolve(".", whole, NULL)) {
        text_add(whole, "C:/");
    }
    free(documents);
}

static size_t add_name(const WIN32_FIND_DATAW *found, text_buffer *names)
{
    char *name = wide_to_text(found->cFileName);
    const bool listed =
        name != NULL && strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && strchr(name, '\n') == NULL;
    if (listed) {
        text_add(names, name);
        text_add(names, (found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? "/\n" : "\n");
    }
    free(name);
    return listed;
}

bool folder_list(const char *path, text_buffer *names, carom_error *error)
{
    if (!check_folder(path, error)) {
        return false;
    }
    text_buffer pattern = {0};
    text_add(&pattern, path);
    text_add(&pattern, path[disk_folder_length(path)] != '\0' ? "/*" : "*");
    wchar_t *wide = pattern.failed ? NULL : wide_from_text(pattern.text);
    WIN32_FIND_DATAW found;
    HANDLE search = wide != NULL ? FindFirstFileW(wide, &found) : INVALID_HANDLE_VALUE;
    const bool readable = search != INVALID_HANDLE_VALUE || GetLastError() == ERROR_FILE_NOT_FOUND;
    free(wide);
    free(pattern.text);
    if (!readable) {
        return fail(error, _("cannot open the folder %s: %s"), path, strerror(EACCES));
    }
    text_add(names, "");
    if (search != INVALID_HANDLE_VALUE) {
        size_t count = add_name(&found, names);
        while (count < FOLDER_MOST_NAMES && FindNextFileW(search, &found)) {
            count += add_name(&found, names);
        }
        FindClose(search);
    }
    return !names->failed || fail(error, _("there is not enough memory"));
}

intptr_t folder_lock(const char *path)
{
    wchar_t *wide = wide_from_text(path);
    HANDLE lock =
        wide != NULL ? CreateFileW(wide, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL)
                     : INVALID_HANDLE_VALUE;
    free(wide);
    return lock != INVALID_HANDLE_VALUE ? (intptr_t)lock : FOLDER_NO_LOCK;
}

void folder_unlock(const char *path, intptr_t lock)
{
    (void)path;
    if (lock != FOLDER_NO_LOCK) {
        CloseHandle((HANDLE)lock); /* NOLINT(performance-no-int-to-ptr) */
    }
}
