#define COBJMACROS
#include "dialog.h"

#include "message.h"
#include "wide.h"

#include <SDL_syswm.h>
#include <shobjidl.h>
#include <stdlib.h>
#include <string.h>

enum {
    STOP_CHECK_MS = 50
};

static HWND handle_of(SDL_Window *window)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version)
    const bool known =
        window != NULL && SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_WINDOWS;
    return known ? info.info.win.window : NULL;
}

static wchar_t *wide_with(const char *text, wchar_t old, wchar_t replacement)
{
    wchar_t *wide = wide_from_text(text);
    for (wchar_t *at = wide; at != NULL && *at != L'\0'; at++) {
        *at = *at == old ? replacement : *at;
    }
    return wide;
}

static void start_in(IFileDialog *dialog, const char *folder)
{
    wchar_t *wide = wide_with(folder, L'/', L'\\');
    IShellItem *item = NULL;
    if (wide != NULL && SUCCEEDED(SHCreateItemFromParsingName(wide, NULL, &IID_IShellItem, (void **)&item))) {
        IFileDialog_SetFolder(dialog, item);
        IShellItem_Release(item);
    }
    free(wide);
}

static void suggest_name(IFileDialog *dialog, const char *name)
{
    wchar_t *wide = wide_from_text(name);
    const wchar_t *dot = wide != NULL ? wcsrchr(wide, L'.') : NULL;
    if (dot != NULL) {
        IFileDialog_SetDefaultExtension(dialog, dot + 1);
    }
    if (wide != NULL) {
        IFileDialog_SetFileName(dialog, wide);
    }
    free(wide);
}

static void prepare(IFileDialog *dialog, const dialog_request *request)
{
    FILEOPENDIALOGOPTIONS options = 0;
    IFileDialog_GetOptions(dialog, &options);
    options |= FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | (request->several ? FOS_ALLOWMULTISELECT : 0);
    IFileDialog_SetOptions(dialog,
                           options | (request->name != NULL ? FOS_OVERWRITEPROMPT : FOS_FILEMUSTEXIST));

    wchar_t *title = wide_from_text(request->title);
    wchar_t *filter = wide_from_text(request->filter_name);
    wchar_t *patterns = wide_with(request->patterns, L' ', L';');
    wchar_t *all = wide_from_text(_("All files"));
    if (title != NULL && filter != NULL && patterns != NULL && all != NULL) {
        const COMDLG_FILTERSPEC filters[] = {{filter, patterns}, {all, L"*.*"}};
        IFileDialog_SetTitle(dialog, title);
        IFileDialog_SetFileTypes(dialog, ARRAYSIZE(filters), filters);
    }
    free(all);
    free(title);
    free(filter);
    free(patterns);
    start_in(dialog, request->folder);
    if (request->name != NULL) {
        suggest_name(dialog, request->name);
    }
}

static BOOL CALLBACK close_window(HWND window, LPARAM unused)
{
    (void)unused;
    if (IsWindowVisible(window)) {
        PostMessageW(window, WM_COMMAND, IDCANCEL, 0);
        PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

/* The dialog's own loop calls it. The timer's id is the address of the request's `stop`. */
static void CALLBACK check_stop(HWND window, UINT message, UINT_PTR id, DWORD time)
{
    (void)window;
    (void)message;
    (void)time;
    if (*(atomic_bool *)id) { /* NOLINT(performance-no-int-to-ptr) */
        EnumThreadWindows(GetCurrentThreadId(), close_window, 0);
    }
}

static HRESULT show(IFileDialog *dialog, const dialog_request *request)
{
    HWND watcher = CreateWindowExW(0, L"STATIC", NULL, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    if (watcher == NULL) {
        return E_FAIL;
    }
    SetTimer(watcher, (UINT_PTR)request->stop, STOP_CHECK_MS, check_stop);
    const HRESULT result = IFileDialog_Show(dialog, handle_of(request->parent));
    DestroyWindow(watcher);
    return result;
}

/* Takes over the item. */
static void add_path(IShellItem *item, text_buffer *paths)
{
    wchar_t *wide = NULL;
    IShellItem_GetDisplayName(item, SIGDN_FILESYSPATH, &wide);
    char *path = wide != NULL ? wide_to_text(wide) : NULL;
    if (path != NULL) {
        text_add_bytes(paths, path, strlen(path) + 1);
    }
    free(path);
    CoTaskMemFree(wide);
    IShellItem_Release(item);
}

static void add_choices(IFileDialog *dialog, bool saving, text_buffer *paths)
{
    IShellItem *item = NULL;
    IShellItemArray *items = NULL;
    if (saving && SUCCEEDED(IFileDialog_GetResult(dialog, &item))) {
        add_path(item, paths);
    } else if (!saving && SUCCEEDED(IFileOpenDialog_GetResults((IFileOpenDialog *)dialog, &items))) {
        for (DWORD i = 0; SUCCEEDED(IShellItemArray_GetItemAt(items, i, &item)); i++) {
            add_path(item, paths);
        }
        IShellItemArray_Release(items);
    }
}

dialog_outcome dialog_run(const dialog_request *request, text_buffer *paths)
{
    if (FAILED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE))) {
        return DIALOG_MISSING;
    }
    const bool saving = request->name != NULL;
    IFileDialog *dialog = NULL;
    HRESULT result =
        CoCreateInstance(saving ? &CLSID_FileSaveDialog : &CLSID_FileOpenDialog, NULL, CLSCTX_INPROC_SERVER,
                         saving ? &IID_IFileSaveDialog : &IID_IFileOpenDialog, (void **)&dialog);
    if (SUCCEEDED(result)) {
        prepare(dialog, request);
        result = show(dialog, request);
        if (SUCCEEDED(result)) {
            add_choices(dialog, saving, paths);
        }
        IFileDialog_Release(dialog);
    }
    CoUninitialize();
    if (paths->length > 0) {
        return DIALOG_CHOSEN;
    }
    return result == HRESULT_FROM_WIN32(ERROR_CANCELLED) ? DIALOG_CANCELLED : DIALOG_MISSING;
}
