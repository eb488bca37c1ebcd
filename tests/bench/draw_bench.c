/* Draws 100,000 moving balls at 1280x720 without a GPU, in Carom's way and with SDL_RenderGeometry on SDL's
 * software renderer. Both start from the same positions and end with the pixels in an SDL surface. The two
 * take turns and the median frame counts, so that a busy machine slows them alike. */
#include "canvas.h"
#include "random.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    BALLS = 100000,
    FRAMES = 41,
    SPRITE = 16
};

#define RADIUS 1.0F /* px */

static const draw_colour colours[] = {0xFFE69F00, 0xFF56B4E9};

typedef struct {
    carom_vec2 places[BALLS];
    SDL_Vertex vertices[BALLS][4];
    int indices[BALLS][6];
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    SDL_Texture *sprite;
    draw_list list;
    draw_canvas canvas;
} bench;

static SDL_Texture *disc_sprite(SDL_Renderer *renderer)
{
    Uint32 pixels[SPRITE][SPRITE];
    for (int y = 0; y < SPRITE; y++) {
        for (int x = 0; x < SPRITE; x++) {
            const double inside = SPRITE / 2.0 - hypot(x + 0.5 - SPRITE / 2.0, y + 0.5 - SPRITE / 2.0);
            pixels[y][x] = colour_fade(0xFFFFFFFF, clamp(inside, 0, 1));
        }
    }
    SDL_Texture *sprite =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, SPRITE, SPRITE);
    SDL_UpdateTexture(sprite, NULL, pixels, sizeof *pixels);
    SDL_SetTextureBlendMode(sprite, SDL_BLENDMODE_BLEND);
    return sprite;
}

static bool draw_with_sdl(bench *run)
{
    static const int corners[] = {0, 1, 2, 2, 1, 3};
    for (int i = 0; i < BALLS; i++) {
        const draw_colour colour = colours[i % 2];
        for (int corner = 0; corner < 4; corner++) {
            const SDL_FPoint unit = {(float)(corner % 2), (float)(corner >= 2)};
            run->vertices[i][corner] =
                (SDL_Vertex){{(float)run->places[i].x + RADIUS * (2 * unit.x - 1),
                              (float)run->places[i].y + RADIUS * (2 * unit.y - 1)},
                             {colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF, 0xFF},
                             unit};
        }
        for (int corner = 0; corner < 6; corner++) {
            run->indices[i][corner] = 4 * i + corners[corner];
        }
    }
    return SDL_RenderClear(run->renderer) == 0 &&
           SDL_RenderGeometry(run->renderer, run->sprite, *run->vertices, 4 * BALLS, *run->indices,
                              6 * BALLS) == 0 &&
           SDL_RenderFlush(run->renderer) == 0;
}

static bool draw_with_carom(bench *run)
{
    draw_begin(&run->list, WIDTH, HEIGHT, 1);
    draw_box(&run->list, (draw_rect){0, 0, WIDTH, HEIGHT}, 0, 0xFF000000);
    for (int i = 0; i < BALLS; i++) {
        draw_crowd_dot(&run->list, run->places[i], RADIUS, colours[i % 2]);
    }
    return canvas_paint(&run->canvas, &run->list, NULL) &&
           SDL_ConvertPixels(WIDTH, HEIGHT, SDL_PIXELFORMAT_RGB888, run->canvas.pixels,
                             WIDTH * sizeof(draw_colour), run->surface->format->format, run->surface->pixels,
                             run->surface->pitch) == 0;
}

/* In ms. */
static double time_frame(bool (*draw)(bench *), bench *run)
{
    const Uint64 start = SDL_GetPerformanceCounter();
    if (!draw(run)) {
        fprintf(stderr, "drawing failed: %s\n", SDL_GetError());
        exit(EXIT_FAILURE);
    }
    return 1000.0 * (double)(SDL_GetPerformanceCounter() - start) / (double)SDL_GetPerformanceFrequency();
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times)
{
    qsort(times, FRAMES, sizeof *times, compare_times);
    return times[FRAMES / 2];
}

int main(int argc, char **argv)
{
    (void)argc;
    (void)argv;
    bench *run = calloc(1, sizeof *run);
    if (run == NULL) {
        return EXIT_FAILURE;
    }
    run->surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    run->renderer = SDL_CreateSoftwareRenderer(run->surface);
    run->sprite = disc_sprite(run->renderer);
    random_source random = {1};
    double theirs[FRAMES];
    double ours[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < BALLS; i++) {
            run->places[i] = vec2(random_between(&random, 0, WIDTH), random_between(&random, 0, HEIGHT));
        }
        theirs[frame] = time_frame(draw_with_sdl, run);
        ours[frame] = time_frame(draw_with_carom, run);
    }
    printf("Drawing %d balls of radius %g px at %dx%d, median of %d frames\n", BALLS, RADIUS, WIDTH, HEIGHT,
           FRAMES);
    printf("  SDL_RenderGeometry, software renderer  %6.2f ms\n", median(theirs));
    printf("  Carom                                  %6.2f ms\n", median(ours));
    printf("  Carom's share of the time              %6.2f\n", median(ours) / median(theirs));
    SDL_DestroyRenderer(run->renderer);
    SDL_FreeSurface(run->surface);
    canvas_free(&run->canvas);
    draw_list_free(&run->list);
    free(run);
    return EXIT_SUCCESS;
}
