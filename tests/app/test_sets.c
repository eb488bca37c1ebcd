#include "fake_host.h"
#include "looks.h"

#include "link.h"

#include <stdlib.h>

/* A cart of 1 to 5 kg at 2 m/s sticks to one of 1 kg. Class number 1 has 3.5 kg, and 2 has 1.9 kg. */
#define CARTS_FROM(lightest)                                                                                 \
    "{\"format\": 1, \"title\": \"Carts\", \"track\": true, \"restitution\": 0, \"lesson\": {\"question\": " \
    "\"A cart of {balls.0.mass}. How fast?\", \"vary\": [" lightest "], \"ask\": "                           \
    "{\"measure\": \"balls.1.velocity.x\", \"until\": \"collision\"}}, \"box\": {\"edges\": \"open\"}, "     \
    "\"balls\": [{\"position\": [1, 1], \"velocity\": [2, 0]}, {\"position\": [2, 1], \"mass\": 1}]}"
#define CARTS CARTS_FROM("{\"key\": \"balls.0.mass\", \"from\": 1, \"to\": 5, \"step\": 0.1}")
#define MAY_MISS CARTS_FROM("{\"key\": \"balls.0.velocity.x\", \"from\": -1, \"to\": 3, \"step\": 2}")
#define SET(title, lessons) "{\"format\": 1, \"title\": \"" title "\", \"lessons\": [" lessons "]}"
#define WEEK SET("Week 3", CARTS ", \"cradle\", {\"format\": 1, \"title\": \"Look\"}")

static void settle(fake_host *host)
{
    for (int i = 0; i < 1000 && (i < 2 || !app_is_still(host->rig->app)); i++) {
        rig_run(host->rig, 0.1);
    }
}

static void tap(fake_host *host, const char *id)
{
    rig_tap(host->rig, id);
    settle(host);
}

static void write_in(fake_host *host, const char *id, const char *text)
{
    tap(host, id);
    rig_type(host->rig, text);
    rig_key(host->rig, SDLK_RETURN, 0);
    settle(host);
}

static void go_to_sets(fake_host *host)
{
    tap(host, "header.menu");
    tap(host, "header.sets");
}

static const char *titles(const fake_host *host, char list[200])
{
    const lesson_set *set = &host->rig->app->sets.teacher.set;
    *list = '\0';
    for (size_t i = 0; i < set->count; i++) {
        text_list_add(list, 200, set->lessons[i].name != NULL ? set->lessons[i].name : set->lessons[i].title);
    }
    return list;
}

#define assert_lessons(host, wanted) assert_string_equal(titles(host, (char[200]){0}), wanted)
#define assert_shows(host, id, words) assert_contains(rig_widget((host)->rig, id).value, words)

static fake_host *teacher_with(const char *set, fake_store *store)
{
    fake_host *host = fake_open(NULL, store);
    go_to_sets(host);
    fake_drop(host, "week.carom", set);
    settle(host);
    return host;
}

static fake_host *pupil_with(const char *set, const char *number, fake_store *store)
{
    fake_host *host = fake_open(NULL, store);
    fake_drop(host, "week.carom", set);
    write_in(host, "pupil.number", number);
    return host;
}

static void answer(fake_host *host, const char *text)
{
    write_in(host, "lesson.typed", text);
}

TEST(a_teacher_adds_orders_and_removes_lessons_and_undoes_it)
{
    fake_host *host = fake_open(CARTS, NULL);
    go_to_sets(host);
    assert_true(rig_widget(host->rig, "sets.share").disabled);
    tap(host, "sets.add-present");
    tap(host, "sets.add-built-in");
    tap(host, "sets.add.practice-2");
    tap(host, "sets.add.equal-masses");
    tap(host, "sets.back");
    tap(host, "sets.down");
    tap(host, "sets.down");
    assert_lessons(host, "practice-2, equal-masses, Carts");
    tap(host, "sets.lesson.1");
    tap(host, "sets.remove");
    assert_lessons(host, "equal-masses, Carts");
    tap(host, "header.undo");
    rig_key(host->rig, SDLK_z, KMOD_CTRL);
    assert_lessons(host, "practice-2, Carts, equal-masses");
    tap(host, "header.redo");
    assert_lessons(host, "practice-2, equal-masses, Carts");
    fake_close(host);
}

TEST(a_teachers_sets_outlast_a_crash_and_a_new_one_loses_none)
{
    fake_store store = {0};
    fake_host *host = teacher_with(WEEK, &store);
    tap(host, "sets.kept");
    tap(host, "sets.new");
    write_in(host, "sets.title", "Week 4");
    tap(host, "sets.add-present");
    store.frozen = true;
    fake_close(host);
    store.frozen = false;

    host = fake_open(NULL, &store);
    go_to_sets(host);
    assert_shows(host, "sets.title", "Week 4");
    tap(host, "sets.add-present");
    tap(host, "sets.kept");
    assert_int_equal(host->rig->app->sets.teacher.kept_count, 2);
    tap(host, "sets.kept.2");
    assert_lessons(host, "Carts, cradle, Look");
    fake_close(host);
    fake_store_free(&store);
}

TEST(a_set_that_has_no_spare_copy_is_not_replaced)
{
    fake_store store = {.full = true};
    fake_host *host = teacher_with(WEEK, &store);
    assert_contains(host->rig->app->core.refusal.message, "No spare copy of your set");
    fake_drop(host, "other.carom", SET("Other", "\"track\""));
    assert_lessons(host, "Carts, cradle, Look");
    fake_close(host);
    fake_store_free(&store);
}

TEST(what_is_edited_goes_into_the_set_as_one_step)
{
    fake_host *host = teacher_with(WEEK, NULL);
    tap(host, "sets.edit");
    write_in(host, "author.title", "Trolleys");
    write_in(host, "author.title", "Wagons");
    tap(host, "header.set");
    assert_lessons(host, "Wagons, cradle, Look");
    tap(host, "header.undo");
    assert_lessons(host, "Carts, cradle, Look");
    fake_close(host);
}

TEST(the_key_is_shown_copied_and_saved)
{
    fake_host *host = teacher_with(WEEK, NULL);
    tap(host, "sets.key");
    assert_shows(host, "key.cell.1.1", "1.56 m/s"); /* 7 / 4.5 */
    assert_shows(host, "key.cell.2.1", "1.31 m/s"); /* 3.8 / 2.9 */
    write_in(host, "key.size", "2");
    tap(host, "key.copy");
    assert_contains(host->clipboard.text, "\n2\t1.9\t1.31\t");
    assert_null(strstr(host->clipboard.text, "\n3\t"));
    tap(host, "key.save");
    assert_string_equal(host->name.text, "Week 3 answer key.csv");
    assert_contains(fake_accept(host, "key.csv"), "\n2,1.9,1.31,");
    fake_close(host);
}

TEST(the_desktop_asks_once_for_the_pages_address)
{
    fake_store store = {0};
    fake_host *host = teacher_with(WEEK, &store);
    tap(host, "sets.share");
    assert_true(rig_widget(host->rig, "share.link").disabled);
    write_in(host, "share.address", "C:\\carom.html");
    assert_int_equal(rig_reads(host->rig, "Type a web address"), 1);
    rig_key(host->rig, SDLK_ESCAPE, 0);
    write_in(host, "share.address", " school.example/my class/carom.html#lesson=pi");
    assert_int_equal(rig_widget(host->rig, "share.code").role, UI_IMAGE);
    fake_close(host);

    host = teacher_with(WEEK, &store);
    tap(host, "sets.share");
    tap(host, "share.link");
    assert_contains(host->clipboard.text, "https://school.example/my%20class/carom.html#set=");
    const char *part = strchr(host->clipboard.text, '#') + 1;
    link_kind kind;
    text_buffer file = {0};
    assert_true(link_read(part, strlen(part), &kind, &file, NULL) && kind == LINK_SET);
    assert_contains(file.text, "\"title\":\"Week 3\"");
    free(file.text);
    fake_close(host);
    fake_store_free(&store);
}

TEST(a_link_that_is_too_long_for_a_code_says_so)
{
    text_buffer set = {0};
    text_add(&set, "{\"format\": 1, \"lessons\": [{\"format\": 1, \"notes\": \"");
    for (unsigned i = 0; i < 400; i++) {
        text_add(&set, FORMATTED("%x ", i * 2654435761U));
    }
    text_add(&set, "\"}]}");
    fake_host *host = teacher_with(set.text, NULL);
    host->rig->app->core.storage.host.address = "https://school.example/";
    tap(host, "sets.share");
    assert_contains(rig_widget(host->rig, "share.advice").label, "holds 1273");
    assert_false(rig_widget(host->rig, "share.link").disabled);
    assert_int_equal(looks_faults_at_sizes(host->rig, "too long for a code"), 0);
    fake_close(host);
    free(set.text);
}

TEST(a_variant_that_cannot_be_answered_is_reported_before_sharing)
{
    fake_host *host = teacher_with(SET("", "\"track\", " MAY_MISS), NULL);
    tap(host, "sets.share");
    assert_null(ui_find(&host->rig->app->core.ui, "share.file"));
    assert_true(rig_reads(host->rig, "2. Carts: ") > 0);
    assert_int_equal(looks_faults_at_sizes(host->rig, "faults"), 0);
    tap(host, "share.anyway");
    tap(host, "share.file");
    assert_contains(fake_accept(host, "set.carom"), "\"track\",\n");
    fake_close(host);
}

TEST(a_pupil_works_through_a_set_and_hands_in_a_summary)
{
    fake_host *host = pupil_with(WEEK, "2", NULL);
    tap(host, "pupil.go-on");
    assert_contains(rig_widget(host->rig, "lesson.question").label, "1.9");
    answer(host, "1.56 m/s");
    answer(host, "1.31 m/s");
    tap(host, "lesson.next");
    tap(host, "lesson.choice.2");
    tap(host, "lesson.reveal");
    tap(host, "lesson.reveal");
    tap(host, "header.set");
    tap(host, "pupil.copy");
    assert_contains(host->clipboard.text, "Week 3\nClass number 2\n2 of 3 done, 1 right\n");
    assert_contains(host->clipboard.text, "1. Carts\n   Right in 2 tries: 1.31 m/s\n");
    assert_contains(host->clipboard.text, "Revealed after 1 wrong try: choice 2\n");
    assert_contains(host->clipboard.text, "3. Look\n   Not begun\n");
    tap(host, "pupil.save");
    assert_string_equal(host->name.text, "Week 3 - 2.txt");
    fake_close(host);
}

TEST(progress_is_kept_for_each_set_and_class_number)
{
    fake_store store = {0};
    fake_host *host = pupil_with(WEEK, "1", &store);
    tap(host, "pupil.lesson.1");
    answer(host, "1.56 m/s");
    tap(host, "header.set");
    write_in(host, "pupil.number", "2");
    assert_shows(host, "pupil.lesson.1", "Not begun");
    tap(host, "pupil.lesson.1");
    answer(host, "5 m/s");
    tap(host, "lesson.reveal");
    fake_close(host);

    host = pupil_with(WEEK, "2", &store);
    tap(host, "pupil.lesson.1");
    tap(host, "lesson.reveal"); /* which now asks again */
    answer(host, "1.31 m/s");
    tap(host, "header.set");
    assert_shows(host, "pupil.lesson.1", "Revealed after 1 wrong try: 5 m/s");
    write_in(host, "pupil.number", "1");
    assert_shows(host, "pupil.lesson.1", "Right in 1 try: 1.56 m/s");
    fake_drop(host, "other.carom", SET("Week 4", CARTS));
    write_in(host, "pupil.number", "1");
    assert_shows(host, "pupil.lesson.1", "Not begun");
    fake_close(host);
    fake_store_free(&store);
}

TEST(every_view_is_in_order_at_several_sizes)
{
    fake_store store = {0};
    fake_host *host = fake_open(NULL, &store);
    host->rig->app->core.storage.host.address = "https://school.example/carom.html";
    const char *const way[] = {"header.lessons", "gallery.practice",  "header.sets", "sets.kept",
                               "sets.adopt",     "sets.share",        "sets.back",   "sets.key",
                               "sets.back",      "sets.add-built-in", "sets.back",   "sets.kept",
                               "sets.back",      "sets.try"};
    size_t faults = 0;
    for (size_t i = 0; i < sizeof way / sizeof *way; i++) {
        tap(host, way[i]);
        faults += strcmp(way[i], "sets.back") != 0 ? looks_faults_at_sizes(host->rig, way[i]) : 0;
    }
    write_in(host, "pupil.number", "200");
    faults += looks_faults_at_sizes(host->rig, "the pupil's list");
    tap(host, "pupil.go-on");
    faults += looks_faults_at_sizes(host->rig, "a problem of a set");
    assert_int_equal(faults, 0);
    fake_close(host);
    fake_store_free(&store);
}

#define KEY_NOTE "answer key or editor"

TEST(the_summary_says_if_the_key_could_be_seen_on_this_device)
{
    fake_store store = {0};
    fake_host *host = pupil_with(WEEK, "2", &store);
    assert_int_equal(rig_reads(host->rig, "teacher"), 0);
    tap(host, "pupil.copy");
    assert_null(strstr(host->clipboard.text, KEY_NOTE));
    go_to_sets(host);
    tap(host, "sets.kept");
    tap(host, "sets.adopt");
    write_in(host, "sets.title", "Another code");
    tap(host, "sets.key");
    fake_close(host);

    host = pupil_with(WEEK, "3", &store);
    tap(host, "pupil.copy");
    assert_contains(host->clipboard.text, KEY_NOTE);
    fake_drop(host, "other.carom", SET("Week 4", CARTS));
    write_in(host, "pupil.number", "3");
    tap(host, "pupil.copy");
    assert_null(strstr(host->clipboard.text, KEY_NOTE));
    fake_close(host);
    fake_store_free(&store);
}

TEST(the_key_fills_in_a_choice_for_each_pupil)
{
    fake_host *host = teacher_with(
        SET("", "{\"format\": 1, \"balls\": [{\"position\": [1, 1]}], \"lesson\": {\"question\": \"Which?\", "
                "\"choices\": [\"{balls.0.mass}\", \"None\"], \"correct\": 1, \"vary\": "
                "[{\"key\": \"balls.0.mass\", \"from\": 1, \"to\": 5, \"step\": 0.1}]}}"),
        NULL);
    tap(host, "sets.key");
    assert_shows(host, "key.cell.1.1", "1: 3.5 kg");
    tap(host, "key.copy");
    assert_contains(host->clipboard.text, "Choice 1: 1.9 kg");
    fake_close(host);
}

TEST(on_a_phone_a_set_closes_build_and_a_panel_leaves_the_choices_in_view)
{
    fake_host *host = fake_open(NULL, NULL);
    app_core *app = &host->rig->app->core;
    rig_resize(host->rig, 390, 844, 1);
    tap(host, "header.build");
    fake_drop(host, "week.carom", WEEK);
    write_in(host, "pupil.number", "1");
    tap(host, "pupil.lesson.2");
    assert_near(app->layout.tools.rect.width, 0, 0);
    tap(host, "header.measure");
    assert_true(app->layout.panel.height > 0);
    assert_true(rect_contains(app->layout.card, rig_target(host->rig, "lesson.reveal")));
    fake_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_teacher_adds_orders_and_removes_lessons_and_undoes_it),
        cmocka_unit_test(a_teachers_sets_outlast_a_crash_and_a_new_one_loses_none),
        cmocka_unit_test(a_set_that_has_no_spare_copy_is_not_replaced),
        cmocka_unit_test(what_is_edited_goes_into_the_set_as_one_step),
        cmocka_unit_test(the_key_is_shown_copied_and_saved),
        cmocka_unit_test(the_desktop_asks_once_for_the_pages_address),
        cmocka_unit_test(a_link_that_is_too_long_for_a_code_says_so),
        cmocka_unit_test(a_variant_that_cannot_be_answered_is_reported_before_sharing),
        cmocka_unit_test(a_pupil_works_through_a_set_and_hands_in_a_summary),
        cmocka_unit_test(progress_is_kept_for_each_set_and_class_number),
        cmocka_unit_test(every_view_is_in_order_at_several_sizes),
        cmocka_unit_test(the_summary_says_if_the_key_could_be_seen_on_this_device),
        cmocka_unit_test(the_key_fills_in_a_choice_for_each_pupil),
        cmocka_unit_test(on_a_phone_a_set_closes_build_and_a_panel_leaves_the_choices_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
