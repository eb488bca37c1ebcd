#include "screen.h"

#include "fail.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    TITLE_BAR = 32, /* on Windows */
    BORDER = 8,
    SMALLEST_SIDE = 400,
    USUAL_REFRESH = 60,
    GL_RENDERER_NAME = 0x1F01
};

#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif

static bool contains_any(const char *text, const char *const *words, size_t count)
{
    for (size_t i = 0; text != NULL && i < count; i++) {
        if (SDL_strstr(text, words[i]) != NULL) {
            return true;
        }
    }
    return false;
}

/* Wayland's library prints an error of its own if it is tried with nowhere to look for a socket. */
static bool may_have_wayland(void)
{
    const char *display = SDL_getenv("WAYLAND_DISPLAY");
    const char *folder = SDL_getenv("XDG_RUNTIME_DIR");
    return SDL_getenv("WAYLAND_SOCKET") != NULL || (display != NULL && *display == '/') ||
           (folder != NULL && *folder == '/');
}

/* SDL's drivers in its own order, less those whose window nobody could see or close. */
static void list_drivers(char *list, size_t room)
{
    static const char *const unseen[] = {"offscreen", "dummy", "evdev"};
    for (int i = 0; i < SDL_GetNumVideoDrivers(); i++) {
        const char *name = SDL_GetVideoDriver(i);
        if (!contains_any(name, unseen, SDL_arraysize(unseen)) &&
            (SDL_strcmp(name, "wayland") != 0 || may_have_wayland())) {
            SDL_strlcat(list, *list != '\0' ? "," : "", room);
            SDL_strlcat(list, name, room);
        }
    }
}

static bool start_video(carom_error *error)
{
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    /* sdl2-compat hides Wayland's scale from a program, by setting this hint as SDL starts. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (asked != NULL && *asked != '\0') {
        return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ||
               fail(error, _("there is no display to open a window on (%s)"), SDL_GetError());
    }
    char drivers[256] = "";
    list_drivers(drivers, sizeof drivers);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, drivers, SDL_HINT_OVERRIDE);
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ||
           fail(error, _("there is no display to open a window on; \"carom run\" works without one"));
}

static SDL_Window *create_window(const char *title)
{
    SDL_Rect room = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    /* X11 counts in pixels however small they are, so a dense screen gets a larger window. */
    const int times = SDL_max(1, SDL_min(room.w / USUAL_WIDTH, room.h / USUAL_HEIGHT));
    /* Other systems move a window until its frame is on the screen. */
    const bool by_hand = SDL_strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0;
    if (by_hand) {
        room =
            (SDL_Rect){room.x + BORDER, room.y + TITLE_BAR, room.w - 2 * BORDER, room.h - TITLE_BAR - BORDER};
    }
    const int width = SDL_min(USUAL_WIDTH * times, room.w);
    const int height = SDL_min(USUAL_HEIGHT * times, room.h);
    return SDL_CreateWindow(title, by_hand ? room.x + (room.w - width) / 2 : (int)SDL_WINDOWPOS_CENTERED,
                            by_hand ? room.y + (room.h - height) / 2 : (int)SDL_WINDOWPOS_CENTERED, width,
                            height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

/* OpenGL that runs on the CPU calls itself accelerated, and is many times slower than a plain copy. */
static bool is_emulated(void)
{
    /* The drivers' own names, not translated. */
    static const char *const emulators[] = {"llvmpipe", "softpipe", "SwiftShader", "Software Rasterizer"};
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) != NULL || SDL_GL_GetCurrentContext() == NULL) {
        return false;
    }
    const char *(GL_CALL * get_string)(unsigned) = NULL;
    *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    return get_string != NULL &&
           contains_any(get_string(GL_RENDERER_NAME), emulators, SDL_arraysize(emulators));
}

bool screen_open(app_screen *screen, const char *title, carom_error *error)
{
    if (!start_video(error)) {
        return false;
    }
    *screen = (app_screen){.window = create_window(title), .stale = true};
    if (screen->window != NULL) {
        screen->renderer =
            SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    if (screen->renderer != NULL && is_emulated() && SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_DestroyRenderer(screen->renderer);
        SDL_DestroyWindow(screen->window);
        *screen = (app_screen){.window = create_window(title), .stale = true};
    }
    if (screen->window == NULL ||
        (screen->renderer == NULL && SDL_GetWindowSurface(screen->window) == NULL)) {
        fail_write(error, _("cannot open a window: %s"), SDL_GetError());
        screen_close(screen);
        return false;
    }
    SDL_SetWindowMinimumSize(screen->window, SMALLEST_SIDE, SMALLEST_SIDE);
    SDL_ShowWindow(screen->window);
    return true;
}

void screen_close(app_screen *screen)
{
    if (screen->renderer != NULL) {
        SDL_DestroyRenderer(screen->renderer);
    }
    if (screen->window != NULL) {
        SDL_DestroyWindow(screen->window);
    }
    *screen = (app_screen){0};
    SDL_Quit();
}

screen_size screen_measure(const app_screen *screen)
{
    screen_size size = {0};
    SDL_GetWindowSize(screen->window, &size.width, &size.height);
    const int units = size.width;
    if (screen->renderer != NULL) {
        SDL_GetRendererOutputSize(screen->renderer, &size.width, &size.height);
    } else {
        const SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
        size.width = surface != NULL ? surface->w : size.width;
        size.height = surface != NULL ? surface->h : size.height;
    }
    size.density = units > 0 && size.width > 0 ? (double)size.width / units : 1;
    return size;
}

double screen_frame_time(const app_screen *screen)
{
    SDL_DisplayMode mode;
    const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(screen->window), &mode) == 0 &&
                       mode.refresh_rate > 0;
    return 1.0 / (known ? mode.refresh_rate : USUAL_REFRESH);
}

void screen_set_full(app_screen *screen, bool full)
{
    SDL_SetWindowFullscreen(screen->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void screen_keep_awake(const app_screen *screen, bool wanted)
{
    /* SDL calls the system only for a change. */
    if (wanted && (SDL_GetWindowFlags(screen->window) & SDL_WINDOW_MINIMIZED) == 0) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void screen_notice(app_screen *screen, const SDL_Event *event)
{
    const bool reset = event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET;
    if (reset) {
        screen->texture_width = 0;
    }
    screen->stale |= reset || event->type == SDL_WINDOWEVENT;
}

static SDL_Rect rect_of(pixel_box box)
{
    return (SDL_Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static const draw_colour *pixels_at(const draw_canvas *canvas, SDL_Rect rect)
{
    return canvas->pixels + (ptrdiff_t)rect.y * canvas->width + rect.x;
}

static bool show_by_gpu(app_screen *screen, const draw_canvas *canvas, const pixel_box *boxes, size_t count)
{
    if (screen->texture == NULL) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const SDL_Rect rect = rect_of(boxes[i]);
        SDL_UpdateTexture(screen->texture, &rect, pixels_at(canvas, rect),
                          canvas->width * (int)sizeof *canvas->pixels);
    }
    SDL_RenderClear(screen->renderer);
    SDL_RenderCopy(screen->renderer, screen->texture, NULL, NULL);
    SDL_RenderPresent(screen->renderer);
    return true;
}

static bool show_by_copy(app_screen *screen, const draw_canvas *canvas, const pixel_box *boxes, size_t count)
{
    SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
    if (surface == NULL || surface->w != canvas->width || surface->h != canvas->height) {
        return false;
    }
    SDL_Rect all = {0};
    for (size_t i = 0; i < count; i++) {
        const SDL_Rect rect = rect_of(boxes[i]);
        Uint8 *to = (Uint8 *)surface->pixels + (ptrdiff_t)rect.y * surface->pitch +
                    (ptrdiff_t)rect.x * surface->format->BytesPerPixel;
        SDL_ConvertPixels(rect.w, rect.h, SDL_PIXELFORMAT_RGB888, pixels_at(canvas, rect),
                          canvas->width * (int)sizeof *canvas->pixels, surface->format->format, to,
                          surface->pitch);
        SDL_UnionRect(&all, &rect, &all);
    }
    return count == 0 || SDL_UpdateWindowSurfaceRects(screen->window, &all, 1) == 0;
}

void screen_show(app_screen *screen, const draw_canvas *canvas)
{
    if (screen->renderer != NULL &&
        (screen->texture_width != canvas->width || screen->texture_height != canvas->height)) {
        if (screen->texture != NULL) {
            SDL_DestroyTexture(screen->texture);
        }
        screen->texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STREAMING, canvas->width, canvas->height);
        screen->texture_width = screen->texture != NULL ? canvas->width : 0;
        screen->texture_height = canvas->height;
        screen->stale = true;
    }
    const pixel_box whole = {0, 0, canvas->width, canvas->height};
    const pixel_box *boxes = screen->stale ? &whole : canvas->changes;
    const size_t count = screen->stale ? 1 : canvas->change_count;
    screen->stale = !(screen->renderer != NULL ? show_by_gpu : show_by_copy)(screen, canvas, boxes, count);
}
