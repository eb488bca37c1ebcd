#include "check.h"

#include "angles.h"
#include "canvas.h"
#include "random.h"

#define BLACK 0xFF000000
#define WHITE 0xFFFFFFFF

enum {
    WIDTH = 203,
    HEIGHT = 150
};

typedef struct {
    double area; /* px^2 */
    carom_vec2 centre;
} ink_blot;

static draw_list black_picture(double scale)
{
    draw_list list = {0};
    draw_begin(&list, WIDTH, HEIGHT, scale);
    draw_box(&list, (draw_rect){0, 0, WIDTH, HEIGHT}, 0, BLACK);
    return list;
}

/* Paints the list, frees it, and weighs the white in it. */
static ink_blot weigh(draw_list *list)
{
    draw_canvas canvas = {0};
    carom_error error;
    assert_done(canvas_paint(&canvas, list, &error), error);
    ink_blot blot = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double ink = (canvas.pixels[y * WIDTH + x] & 0xFF) / 255.0;
            blot.area += ink;
            blot.centre = vec2_add_scaled(blot.centre, vec2(x + 0.5, y + 0.5), ink);
        }
    }
    blot.centre = vec2_scale(blot.centre, 1 / fmax(blot.area, 1e-9));
    canvas_free(&canvas);
    draw_list_free(list);
    return blot;
}

TEST(discs_and_dots_cover_their_area_wherever_they_fall_between_pixels)
{
    random_source random = {1};
    for (int trial = 0; trial < 60; trial++) {
        const carom_vec2 centre = vec2(random_between(&random, 60, 140), random_between(&random, 60, 90));
        const double radius = random_between(&random, 2, trial < 30 ? 5 : 40);
        draw_list list = black_picture(1);
        (trial % 2 == 0 ? draw_disc : draw_crowd_dot)(&list, centre, radius, WHITE);
        const ink_blot blot = weigh(&list);
        assert_near(sqrt(blot.area / PI), radius, 0.05);
        assert_vec2(blot.centre, centre.x, centre.y, 0.05);
    }
}

TEST(a_dot_smaller_than_a_pixel_is_never_lost)
{
    for (int i = 0; i < 10; i++) {
        draw_list list = black_picture(1);
        draw_crowd_dot(&list, vec2(50 + i / 10.0, 50.5), 0.5, WHITE);
        assert_between(weigh(&list).area, 0.6 * PI / 4, 1.4 * PI / 4);
    }
}

TEST(rings_frames_lines_and_triangles_cover_their_area)
{
    draw_list list = black_picture(1);
    draw_ring(&list, vec2(100.3, 70.6), 40, 3, WHITE);
    assert_near(weigh(&list).area, PI * (40 * 40 - 37 * 37), 4);

    list = black_picture(1);
    draw_frame(&list, (draw_rect){10, 10, 100, 60}, 12, 2, WHITE);
    assert_near(weigh(&list).area, 100 * 60 - 96 * 56 - (4 - PI) * (12 * 12 - 10 * 10), 3);

    list = black_picture(1);
    draw_frame(&list, (draw_rect){10, 10, 100, 60}, 0, 3, WHITE);
    assert_near(weigh(&list).area, 100 * 60 - 94 * 54, 0.01);

    list = black_picture(1);
    draw_line(&list, vec2(20, 20), vec2(140, 110), 4, WHITE);
    assert_near(weigh(&list).area, 150 * 4 + PI * 4, 4);

    list = black_picture(1);
    draw_triangle(&list, vec2(20, 20), vec2(50, 110), vec2(140, 20), WHITE);
    assert_near(weigh(&list).area, 120 * 90 / 2.0, 4);
}

TEST(a_rule_one_point_thick_is_never_lost_in_a_small_picture)
{
    for (int tenth = 0; tenth < 40; tenth++) {
        const double at = 40 + tenth / 10.0;
        draw_list list = black_picture(0.25);
        draw_box(&list, (draw_rect){80, at, 100, 1}, 0, WHITE);
        draw_box(&list, (draw_rect){at, 80, 1, 100}, 0, WHITE);
        draw_box(&list, (draw_rect){200, 200, 0, 100}, 0, WHITE);
        assert_near(weigh(&list).area, 50, 0);
    }
}

TEST(double_density_doubles_every_length)
{
    draw_list list = black_picture(2);
    draw_disc(&list, vec2(40, 30), 10, WHITE);
    const ink_blot blot = weigh(&list);
    assert_near(sqrt(blot.area / PI), 20, 0.05);
    assert_vec2(blot.centre, 80, 60, 0.05);
}

TEST(a_clip_cuts_discs_and_dots_in_half)
{
    for (int dots = 0; dots < 2; dots++) {
        draw_list list = black_picture(1);
        draw_clip(&list, (draw_rect){0, 0, 101, HEIGHT});
        (dots ? draw_crowd_dot : draw_disc)(&list, vec2(101, 70), 10, WHITE);
        assert_near(weigh(&list).area, PI * 50, 1);
    }
}

TEST(shapes_far_outside_the_picture_leave_only_what_reaches_in)
{
    draw_list list = black_picture(1);
    draw_disc(&list, vec2(1e30, -1e30), 5, WHITE);
    draw_crowd_dot(&list, vec2(-1e30, 5), 2, WHITE);
    draw_crowd_dot(&list, vec2(NAN, 5), 2, WHITE);
    draw_arrow(&list, vec2(1e12, 0), vec2(2e12, 1e12), 2, WHITE);
    draw_line(&list, vec2(-1e9, 50), vec2(1e9, 50), 2, WHITE);
    assert_near(weigh(&list).area, 2 * WIDTH, 0.5);
}

static void scatter(draw_list *list, uint64_t frame)
{
    draw_begin(list, WIDTH, HEIGHT, 1);
    draw_box(list, (draw_rect){0, 0, WIDTH, HEIGHT}, 0, BLACK);
    for (uint64_t i = 0; i < 30; i++) {
        random_source random = {i * 1000 + (frame + i) / 15}; /* Two shapes change each frame. */
        const carom_vec2 at =
            vec2(random_between(&random, -5, WIDTH + 5), random_between(&random, -5, HEIGHT + 5));
        const draw_colour colour = (draw_colour)random_bits(&random);
        const double size = random_between(&random, 1, 20);
        if (i % 4 == 0) {
            draw_ring(list, at, size, 3, colour);
        } else if (i % 4 == 1) {
            draw_arrow(list, at, vec2(at.x + size, at.y - 9), 2, colour);
        } else if (i % 4 == 2) {
            draw_text(list, at, frame % 7 < 3 ? "1.25 J" : "1.26 J",
                      (text_style){13, colour, ALIGN_CENTRE, false});
        } else {
            draw_clip(list, (draw_rect){at.x - 9, at.y - 9, 18, 18});
            draw_crowd_dot(list, at, size, colour | BLACK);
            draw_unclip(list);
        }
    }
}

TEST(repainting_what_changed_gives_the_same_pixels_as_painting_afresh)
{
    carom_error error;
    draw_list list = {.face = typeface_create(&error)};
    draw_canvas kept = {0};
    for (uint64_t frame = 0; frame < 60; frame++) {
        draw_canvas fresh = {0};
        scatter(&list, frame);
        assert_done(canvas_paint(&kept, &list, &error) && canvas_paint(&fresh, &list, &error), error);
        assert_memory_equal(kept.pixels, fresh.pixels, sizeof *kept.pixels * WIDTH * HEIGHT);
        canvas_free(&fresh);
    }
    assert_done(canvas_paint(&kept, &list, &error), error);
    assert_int_equal(kept.change_count, 0);
    canvas_free(&kept);
    typeface_destroy(list.face);
    draw_list_free(&list);
}

static draw_colour shown[HEIGHT][WIDTH];

static void show(const void *pixels, int left, int top, int width, int height)
{
    const uint8_t *next = pixels;
    for (int i = 0; i < width * height; i++, next += 4) {
        shown[top + i / width][left + i % width] =
            (draw_colour)next[3] << 24 | next[0] << 16 | next[1] << 8 | next[2];
    }
}

TEST(an_output_that_keeps_the_picture_gets_the_same_pixels_even_after_it_is_wiped)
{
    carom_error error;
    draw_list list = {.face = typeface_create(&error)};
    draw_canvas kept = {0};
    for (uint64_t frame = 0; frame < 60; frame++) {
        if (frame % 20 == 0) {
            memset(shown, 0, sizeof shown);
            canvas_forget(&kept);
        }
        draw_canvas fresh = {0};
        scatter(&list, frame);
        draw_solid(&list, vec2(3.1 * (double)frame, 70), vec2(30, 12), vec2(0.6, 0.8), 9,
                   (solid_paint){0xFF2080C0, WHITE, BLACK});
        draw_disc(&list, vec2(97.3, 2.3 * (double)frame), 6.4, 0xC0F08010);
        assert_done(canvas_show(&kept, &list, show, &error) && canvas_paint(&fresh, &list, &error), error);
        assert_memory_equal(shown, fresh.pixels, sizeof shown);
        canvas_free(&fresh);
    }
    canvas_free(&kept);
    typeface_destroy(list.face);
    draw_list_free(&list);
}

TEST(a_canvas_that_shrinks_and_grows_again_needs_no_fresh_memory_and_shows_nothing_old)
{
    static const int sides[] = {300, 40, 299};
    draw_list list = {0};
    draw_canvas canvas = {0};
    for (uint32_t i = 0; i < 3; i++) {
        draw_begin(&list, sides[i], sides[i], 1);
        draw_box(&list, (draw_rect){0, 0, sides[i], sides[i]}, 0, 0xFF102030 + i);
        assert_true(canvas_paint(&canvas, &list, NULL));
        assert_in_range(canvas.room, 300 * 300, 301 * 300);
        for (int at = 0; canvas.pixels != NULL && at < sides[i] * sides[i]; at++) {
            assert_int_equal(canvas.pixels[at], 0xFF102030 + i);
        }
    }
    canvas_free(&canvas);
    draw_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(discs_and_dots_cover_their_area_wherever_they_fall_between_pixels),
        cmocka_unit_test(a_dot_smaller_than_a_pixel_is_never_lost),
        cmocka_unit_test(rings_frames_lines_and_triangles_cover_their_area),
        cmocka_unit_test(a_rule_one_point_thick_is_never_lost_in_a_small_picture),
        cmocka_unit_test(double_density_doubles_every_length),
        cmocka_unit_test(a_clip_cuts_discs_and_dots_in_half),
        cmocka_unit_test(shapes_far_outside_the_picture_leave_only_what_reaches_in),
        cmocka_unit_test(repainting_what_changed_gives_the_same_pixels_as_painting_afresh),
        cmocka_unit_test(an_output_that_keeps_the_picture_gets_the_same_pixels_even_after_it_is_wiped),
        cmocka_unit_test(a_canvas_that_shrinks_and_grows_again_needs_no_fresh_memory_and_shows_nothing_old),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
