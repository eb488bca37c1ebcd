/* What release 0.1.0 stored opens whole. Its code wrote the samples in tests/scene, which must never change.
 */
#include "fake_host.h"

#include "link.h"

#include <jansson.h>
#include <stdlib.h>

extern const unsigned char asset_link_1_txt[];
extern const unsigned char asset_preferences_1_txt[];
extern const unsigned char asset_recovery_1_moment_txt[];
extern const unsigned char asset_recovery_1_note_txt[];
extern const unsigned char asset_recovery_1_set_up_txt[];

#define COPY "work-6b35d8d3000000c8603f03dc-0"

/* Writing the scene again gives every key and value of the sample. */
static void assert_whole(const carom_scene *scene, const unsigned char *sample)
{
    char *text = carom_scene_to_text(scene, NULL);
    json_t *got = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
    json_t *wanted = json_loads((const char *)sample, JSON_DECODE_INT_AS_REAL, NULL);
    assert_true(json_object_size(wanted) > 15);
    for (void *at = json_object_iter(wanted); at != NULL; at = json_object_iter_next(wanted, at)) {
        const char *key = json_object_iter_key(at);
        const bool same =
            strcmp(key, "format") == 0 || json_equal(json_object_get(got, key), json_object_iter_value(at));
        assert_string_equal(same ? "" : key, "");
    }
    json_decref(wanted);
    json_decref(got);
    free(text);
}

TEST(a_released_link_opens_whole)
{
    const char *link = (const char *)asset_link_1_txt;
    link_kind kind;
    text_buffer content = {0};
    carom_error error;
    assert_done(link_read(link, strcspn(link, "\r\n"), &kind, &content, &error), error);
    assert_int_equal(kind, LINK_SCENE);
    carom_scene *scene = carom_scene_parse(content.text, content.length, "the link", NULL, &error);
    assert_done(scene != NULL, error);
    assert_whole(scene, asset_recovery_1_set_up_txt);
    carom_scene_destroy(scene);
    free(content.text);
}

TEST(every_released_link_to_a_lesson_still_leads_to_one)
{
    static const char *const links[] = {"backspin",       "ballistic-pendulum",   "brownian-motion",
                                        "burst",          "centre-of-mass-frame", "clumping-gas",
                                        "cradle",         "equal-masses",         "five-materials",
                                        "free-play",      "galton-board",         "gas-speeds",
                                        "glancing",       "heavy-on-light",       "hidden-e",
                                        "junction",       "light-on-heavy",       "no-bounce",
                                        "oblique-bounce", "partly-elastic",       "pi",
                                        "ramp",           "skid-to-roll",         "snooker-break",
                                        "stacked-balls",  "sticking-carts",       "track",
                                        "two-gases"};
    for (size_t i = 0; i < sizeof links / sizeof *links; i++) {
        char link[64];
        snprintf(link, sizeof link, "lesson=%s", links[i]);
        link_kind kind;
        text_buffer name = {0};
        carom_error error;
        assert_done(link_read(link, strlen(link), &kind, &name, &error), error);
        assert_int_equal(kind, LINK_LESSON);
        free(name.text);
    }
}

static void tap_and_open(fake_host *host, const char *target)
{
    const uint64_t opening = host->rig->app->core.sandbox.opening;
    rig_tap(host->rig, target);
    job_queue_drain(&host->rig->app->core.storage.jobs);
    assert_int_not_equal(host->rig->app->core.sandbox.opening, opening);
}

TEST(a_released_recovery_copy_and_preferences_open_whole)
{
    fake_store store = {.keys = {{COPY "-set-up"}, {COPY "-moment"}, {COPY "-note"}, {"preferences"}}};
    text_add(&store.texts[0], (const char *)asset_recovery_1_set_up_txt);
    text_add(&store.texts[1], (const char *)asset_recovery_1_moment_txt);
    text_add(&store.texts[2], (const char *)asset_recovery_1_note_txt);
    text_add(&store.texts[3], (const char *)asset_preferences_1_txt);
    fake_host *host = fake_open(two_still_balls, &store);
    const app_window *app = host->rig->app;
    assert_ptr_equal(app->core.ui.theme, &theme_light);
    assert_int_equal(app->core.storage.dialect, CSV_SEMICOLONS);

    const kept_copy *copy = app->core.storage.autosave.copies;
    assert_string_equal(copy->name.text, "Stoß, 衝突");
    assert_true(copy->entry.date == 1798691027 && copy->balls == 5 && copy->milliseconds == 1750);
    assert_int_equal(copy->entry.level, CHANGED_PARTS); /* so that nothing lighter pushes it out */
    assert_non_null(copy->preview);
    tap_and_open(host, "copies.resume.1");
    assert_whole(app->core.sandbox.scene, asset_recovery_1_moment_txt);
    rig_tap(host->rig, "header.open");
    tap_and_open(host, "copies.restore.1");
    assert_whole(app->core.sandbox.scene, asset_recovery_1_set_up_txt);
    assert_int_equal(app->core.view.show, CAROM_SHOW_MOMENTUM | CAROM_SHOW_RULER);
    fake_close(host);
    fake_store_free(&store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_link_opens_whole),
        cmocka_unit_test(every_released_link_to_a_lesson_still_leads_to_one),
        cmocka_unit_test(a_released_recovery_copy_and_preferences_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
