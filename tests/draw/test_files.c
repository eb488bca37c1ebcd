#include "pictures.h"

#include "canvas.h"
#include "gif.h"
#include "png_file.h"
#include "random.h"
#include "svg.h"

#include <stdlib.h>

enum {
    WIDTH = 120,
    HEIGHT = 80
};

static draw_list begin_list(void)
{
    draw_list list = {.face = typeface_create(NULL)};
    draw_begin(&list, WIDTH, HEIGHT, 2);
    draw_box(&list, (draw_rect){0, 0, WIDTH / 2.0, HEIGHT / 2.0}, 0, 0xFF102030);
    return list;
}

static void end_list(draw_list *list, text_buffer *bytes)
{
    typeface_destroy(list->face);
    draw_list_free(list);
    free(bytes->text);
}

TEST(a_png_has_every_pixel_of_the_canvas)
{
    draw_list list = begin_list();
    draw_disc(&list, vec2(20, 20), 9, 0xFFE69F00);
    draw_text(&list, vec2(30, 10), "Ωk", (text_style){12, 0xFFFFFFFF, ALIGN_LEFT, true});
    text_buffer bytes = {0};
    draw_canvas canvas = {0};
    assert_true(png_file_write(&list, &bytes, NULL) && canvas_paint(&canvas, &list, NULL));
    decoded_picture picture = picture_decode(bytes.text, bytes.length);
    assert_true(picture.width == WIDTH && picture.height == HEIGHT);
    assert_int_equal(decoded_pixel(&picture, 0, 40, 40), 0xFFE69F00);
    for (int i = 0; canvas.pixels != NULL && i < WIDTH * HEIGHT; i++) {
        assert_int_equal(decoded_pixel(&picture, 0, i % WIDTH, i / WIDTH), canvas.pixels[i]);
    }
    decoded_free(&picture);
    canvas_free(&canvas);
    end_list(&list, &bytes);
}

TEST(an_svg_has_each_shape_in_pixels_and_clips_only_what_was_cut)
{
    draw_list list = begin_list();
    draw_disc(&list, vec2(10.125, 20), 4, 0xFFE69F00);
    draw_ring(&list, vec2(10, 20), 4, 1, 0x80FFFFFF);
    draw_line(&list, vec2(-0.25, 1), vec2(5, 6.005), 1.5, 0xFF000000);
    draw_clip(&list, (draw_rect){30, 0, 30, 40});
    draw_disc(&list, vec2(45, 20), 4, 0xFF00FF00);
    draw_disc(&list, vec2(30, 20), 4, 0xFF0000FF);
    text_buffer bytes = {0};
    assert_true(svg_write(&list, "", &bytes, NULL));
    assert_contains(bytes.text, "<circle cx=\"20.25\" cy=\"40\" r=\"8\" fill=\"#e69f00\"/>");
    assert_contains(bytes.text,
                    "r=\"7\" fill=\"none\" stroke-width=\"2\" stroke=\"#ffffff\" opacity=\"0.5\"/>");
    assert_contains(bytes.text, "points=\"-0.5,2 10,12.01\" stroke-width=\"3\"");
    assert_contains(bytes.text, "fill=\"#00ff00\"/>\n<clipPath id=\"c5\"><rect x=\"60\" y=\"31\"");
    assert_contains(bytes.text, "fill=\"#0000ff\"/>\n</g>\n</svg>");
    end_list(&list, &bytes);
}

TEST(text_in_an_svg_is_never_markup_and_always_sound_xml)
{
    draw_list list = begin_list();
    draw_text(&list, vec2(1, 10), "<b>&é𝛑\x01\xff\xef\xbf\xbf",
              (text_style){6, 0xFFFFFFFF, ALIGN_LEFT, false});
    text_buffer bytes = {0};
    assert_true(svg_write(&list, "</title>\xed\xa0", &bytes, NULL));
    assert_contains(bytes.text, ">&lt;b&gt;&amp;é𝛑 \uFFFD\uFFFD\uFFFD\uFFFD</text>");
    assert_contains(bytes.text, "<title>&lt;/title&gt;\uFFFD\uFFFD</title>");
    end_list(&list, &bytes);
}

TEST(a_unit_follows_its_heading_in_whatever_font_shows_an_svg)
{
    draw_list list = begin_list();
    const text_style plain = {6, 0xFFFFFFFF, ALIGN_LEFT, false};
    const double width = draw_text(&list, vec2(1, 10), "Time", (text_style){6, 0xFFFFFFFF, ALIGN_LEFT, true});
    draw_text(&list, vec2(3 + width, 10), "(s)", plain);
    draw_text(&list, vec2(45, 10), "key", plain);
    text_buffer bytes = {0};
    assert_true(svg_write(&list, "", &bytes, NULL));
    assert_contains(bytes.text, ">Time<tspan dx=");
    assert_contains(bytes.text, ">(s)</tspan></text>");
    assert_contains(bytes.text, ">key</text>");
    end_list(&list, &bytes);
}

static int channel_error(uint32_t a, uint32_t b)
{
    int worst = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const int error = abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
        worst = error > worst ? error : worst;
    }
    return worst;
}

/* A flat picture, the same again, one with far more colours than a GIF has, and the flat one with a speck. */
TEST(a_gif_keeps_flat_colours_exactly_and_comes_near_the_rest)
{
    static draw_colour frames[4][WIDTH * HEIGHT];
    random_source random = {1};
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
        frames[0][i] = frames[1][i] = frames[3][i] = i % WIDTH < 60 ? 0xFF0B0E13 : 0xFF0C0E13;
        frames[2][i] = 0xFF000000 | random_below(&random, 1 << 24);
    }
    frames[3][WIDTH + 7] = 0xFFFF0000;
    text_buffer bytes = {0};
    gif_writer *gif = gif_begin(WIDTH, HEIGHT, &bytes, NULL);
    for (int frame = 0; frame < 4; frame++) {
        const size_t before = bytes.length;
        assert_true(gif_add(gif, frames[frame], 2 + frame, NULL));
        assert_true(frame != 1 || bytes.length - before < 40);
    }
    gif_end(gif);
    decoded_picture picture = picture_decode(bytes.text, bytes.length);
    assert_int_equal(picture.frames, 4);
    for (int frame = 0; frame < 4; frame++) {
        assert_int_equal(picture.delays[frame], 20 + 10 * frame);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            /* 255 colours spread through the cube lie about 40 levels apart. */
            assert_in_range(
                channel_error(decoded_pixel(&picture, frame, i % WIDTH, i / WIDTH), frames[frame][i]), 0,
                frame == 2 ? 64 : 0);
        }
    }
    decoded_free(&picture);
    free(bytes.text);
}

TEST(text_in_an_svg_is_anchored_where_it_was_aligned)
{
    static const char *const anchors[] = {[ALIGN_LEFT] = "\" font-size",
                                          [ALIGN_CENTRE] = "\" text-anchor=\"middle\"",
                                          [ALIGN_RIGHT] = "\" text-anchor=\"end\""};
    for (text_align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        draw_list list = begin_list();
        draw_text(&list, vec2(30, 10), "2.00 m", (text_style){6, 0xFFFFFFFF, align, false});
        text_buffer bytes = {0};
        assert_true(svg_write(&list, "", &bytes, NULL));
        const char *text = strstr(bytes.text, "<text x=\"");
        assert_non_null(text);
        assert_near(strtod(text + strlen("<text x=\""), NULL), 60, 0.5);
        assert_contains(text, anchors[align]);
        assert_int_equal(strstr(text, "text-anchor") == NULL, align == ALIGN_LEFT);
        end_list(&list, &bytes);
    }
}

/* From flat to pure noise, which cannot be compressed. */
TEST(a_large_png_is_written_in_shares_that_join_up)
{
    random_source random = {1};
    draw_canvas canvas = {.width = 1000, .height = 2000};
    canvas.pixels = calloc(2000000, sizeof *canvas.pixels);
    for (uint32_t i = 0; canvas.pixels != NULL && i < 2000000; i++) {
        const bool noise = i > 1800000 || random_below(&random, 1800000) < i / 8;
        canvas.pixels[i] = 0xFF000000 | (noise ? (draw_colour)random_bits(&random) : i / 77);
    }
    png_file_writer writer = {0};
    text_buffer bytes = {0};
    int shares = 1;
    while (!png_file_write_slice(&writer, &canvas, &bytes)) {
        shares++;
    }
    assert_in_range(shares, 25, 35);
    assert_memory_equal(bytes.text + bytes.length - 8, "IEND\xAE\x42\x60\x82", 8);
    decoded_picture picture = picture_decode(bytes.text, bytes.length);
    for (int i = 0; canvas.pixels != NULL && i < 2000000; i++) {
        assert_int_equal(decoded_pixel(&picture, 0, i % 1000, i / 1000), canvas.pixels[i]);
    }
    decoded_free(&picture);
    canvas_free(&canvas);
    free(bytes.text);
}

TEST(a_png_that_the_library_gives_up_on_is_a_failure_and_no_crash)
{
    draw_colour pixel = 0;
    const draw_canvas no_rows = {.pixels = &pixel, .width = 1};
    png_file_writer writer = {0};
    text_buffer bytes = {0};
    assert_true(png_file_write_slice(&writer, &no_rows, &bytes));
    assert_true(bytes.failed);
    assert_null(writer.png);
    free(bytes.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_has_every_pixel_of_the_canvas),
        cmocka_unit_test(an_svg_has_each_shape_in_pixels_and_clips_only_what_was_cut),
        cmocka_unit_test(a_unit_follows_its_heading_in_whatever_font_shows_an_svg),
        cmocka_unit_test(text_in_an_svg_is_never_markup_and_always_sound_xml),
        cmocka_unit_test(a_gif_keeps_flat_colours_exactly_and_comes_near_the_rest),
        cmocka_unit_test(text_in_an_svg_is_anchored_where_it_was_aligned),
        cmocka_unit_test(a_large_png_is_written_in_shares_that_join_up),
        cmocka_unit_test(a_png_that_the_library_gives_up_on_is_a_failure_and_no_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
