/* The Results tab: recording, ranges, replays, and keeping the rows. */
#include "fake_host.h"
#include "looks.h"

#include "app.h"

#define EXACT 1e-8

static const char carts[] = SCENE("title"
                                  : "Carts", "track"
                                  : true, "restitution" : 0.5, "balls"
                                  : [
                                      {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ], "mass" : 1},
                                      {"position" : [ 2, 1 ], "mass" : 1, "name" : "=1+1"}
                                  ]);

static const results_table *table_of(const fake_host *host)
{
    return &host->rig->app->results.open->table;
}

static double last_value(const fake_host *host, size_t row)
{
    return table_of(host)->rows[row].values[table_of(host)->column_count - 1];
}

static void settle(fake_host *host)
{
    for (int frames = 0; frames < 3 || !results_are_still(&host->rig->app->results); frames++) {
        assert_true(frames < 100000);
        app_frame(host->rig->app, 0);
    }
    fake_settle(host);
}

static void tap(fake_host *host, const char *target)
{
    rig_tap(host->rig, target);
    settle(host);
}

static void open_lesson(fake_host *host, const char *name)
{
    carom_error error;
    carom_scene *scene = carom_scene_open_built_in(name, &error);
    assert_done(app_open_scene(host->rig->app, scene, &error), error);
    carom_scene_destroy(scene);
    measure_show(&host->rig->app->core, PAGE_RESULTS);
    settle(host);
}

static fake_host *open_tab(const char *scene, fake_store *store)
{
    fake_host *host = fake_open(scene, store);
    panel_go_home(&host->rig->app->core);
    tap(host, "measure.results");
    return host;
}

static void record_with_e(fake_host *host, double e)
{
    rig_set_e(host->rig, e);
    tap(host, "results.record");
}

static void run_range(fake_host *host)
{
    tap(host, "results.range");
    tap(host, "range.start");
}

static void expect_fit(fake_host *host, const char *equation)
{
    assert_string_equal(rig_widget(host->rig, "results.fit").value, equation);
}

TEST(record_before_the_collision_runs_to_it_and_shows_it)
{
    fake_host *host = open_tab(carts, NULL);
    tap(host, "results.record");
    assert_string_equal(rig_widget(host->rig, "results.row.1.2").value, "1.50");
    assert_near(last_value(host, 0), 1 - 0.25, EXACT);
    rig_run(host->rig, 2);
    assert_true(host->rig->app->core.playback.paused);
    assert_near(rig_ball(host->rig, 1).velocity.x, 1.5, EXACT);
    assert_near(rig_time(host->rig), table_of(host)->rows->end_time, 0.005);
    fake_close(host);
}

TEST(a_change_in_mid_run_is_recorded_afresh_and_says_so)
{
    fake_host *host = open_tab(carts, NULL);
    tap(host, "time.play");
    rig_run(host->rig, 1);
    record_with_e(host, 0.2);
    assert_near(table_of(host)->rows->values[0], 0.2, 0);
    assert_near(last_value(host, 0), 1 - 0.04, EXACT);
    assert_contains(host->rig->app->core.news.message, "afresh");
    rig_run(host->rig, 2);
    assert_near(rig_ball(host->rig, 1).velocity.x, 1.2, EXACT);
    fake_close(host);
}

TEST(whatever_else_differs_gets_a_column_for_the_earlier_rows_too)
{
    fake_host *host = open_tab(carts, NULL);
    tap(host, "results.record");
    assert_true(app_do(&host->rig->app->core, (sandbox_command){COMMAND_MASS_RATIO, .value = 3}));
    tap(host, "results.record");
    const results_table *table = table_of(host);
    assert_int_equal(table->column_count, 4);
    assert_string_equal(table->columns[table->plot.columns[0]].key.text, "balls.0.mass");
    assert_near(table->rows[0].values[1], 1, 0);
    assert_near(table->rows[1].values[1], 3, 0);
    assert_near(last_value(host, 1), 0.5 * 0.75 * 4 * 0.75, EXACT);
    fake_close(host);
}

TEST(an_end_that_nobody_chose_gives_way_if_no_run_reaches_it)
{
    fake_host *host =
        open_tab(SCENE("gravity" : 10, "balls"
                       : [ {"position" : [ 1, 1 ]}, {"position" : [ 2, 1 ]} ], "restitution" : 0),
                 NULL);
    tap(host, "results.range");
    rig_enter(host->rig, "range.to", "0.2");
    tap(host, "range.start");
    assert_int_equal(table_of(host)->end.kind, UNTIL_IMPACT);
    assert_near(last_value(host, 2) / last_value(host, 0), 1 - 0.04, EXACT);
    fake_close(host);
}

TEST(a_run_that_never_ends_is_refused)
{
    fake_host *host = open_tab(carts, NULL);
    tap(host, "results.columns");
    tap(host, "end.rest");
    tap(host, "panel.back");
    rig_set_e(host->rig, 1);
    tap(host, "results.record");
    assert_int_equal(table_of(host)->count, 0);
    assert_contains(host->rig->app->core.refusal.message, "never comes to rest");
    fake_close(host);
}

TEST(the_first_record_works_in_scenes_of_every_kind)
{
    static const char *const names[] = {"free-play",    "burst", "oblique-bounce", "five-materials",
                                        "skid-to-roll", "ramp",  "cradle"};
    fake_host *host = open_tab(carts, NULL);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        open_lesson(host, names[i]);
        tap(host, "results.record");
        assert_int_equal(table_of(host)->count, 1);
        for (size_t column = 0; column < table_of(host)->column_count; column++) {
            assert_true(isfinite(table_of(host)->rows->values[column]));
        }
    }
    fake_close(host);
}

TEST(each_investigation_finds_its_law)
{
    fake_host *host = fake_open(NULL, NULL);
    const results_table *table = NULL;
    open_lesson(host, "energy-against-e");
    run_range(host);
    expect_fit(host, "E = 1.00 − 1.00 e²");
    table = table_of(host);
    assert_int_equal(table->count, 11);
    for (size_t i = 0; i < table->count; i++) {
        assert_near(last_value(host, i), 1 - (double)(i * i) / 100, EXACT);
    }
    open_lesson(host, "bounce-against-drop");
    run_range(host);
    expect_fit(host, "H = 0.640 h");
    assert_near(table_of(host)->rows->values[0], 0.2, 0);
    assert_near(last_value(host, 0), 0.128, EXACT);
    open_lesson(host, "speed-against-mass");
    run_range(host);
    expect_fit(host, "v = 1 / (0.500 + 0.500 m)");
    tap(host, "results.up");
    tap(host, "axis.inverse");
    expect_fit(host, "1/v = 0.500 + 0.500 m");
    fake_close(host);
}

static void tap_row(fake_host *host, size_t row)
{
    const draw_rect list = ui_find(&host->rig->app->core.ui, "results.list")->rect;
    host->rig->time += 1;
    rig_tap_at(host->rig,
               vec2(list.x + 50, list.y + 28 * ((double)row + 0.5) - host->rig->app->results.list.offset));
}

TEST(a_tap_on_a_row_replays_it)
{
    fake_host *host = fake_open(NULL, NULL);
    open_lesson(host, "energy-against-e");
    run_range(host);
    const uint64_t opening = host->rig->app->core.sandbox.opening;
    tap_row(host, 2);
    rig_run(host->rig, 3);
    assert_near(rig_ball(host->rig, 1).velocity.x, 1.2, EXACT);
    assert_int_equal(host->rig->app->core.sandbox.opening, opening);

    /* No slider turns this back, so the row's own scene opens. */
    assert_true(app_do(&host->rig->app->core, (sandbox_command){COMMAND_STICK, .value = 1}));
    tap_row(host, 3);
    rig_run(host->rig, 3);
    assert_near(rig_ball(host->rig, 1).velocity.x, 1.3, EXACT);
    assert_int_equal(table_of(host)->count, 11);
    fake_close(host);
}

TEST(a_replay_goes_past_the_lessons_pause_but_not_past_the_users)
{
    fake_host *host = fake_open(NULL, NULL);
    open_lesson(host, "bounce-against-drop");
    rig_enter(host->rig, "slider.balls.0.position.y.field", "2");
    tap(host, "results.record");
    rig_run(host->rig, 3);
    assert_near(rig_ball(host->rig, 0).position.y - 0.1, 1.28, 0.005);
    tap_row(host, 0);
    rig_run(host->rig, 1.8);
    tap(host, "time.play");
    rig_run(host->rig, 1);
    assert_near(rig_time(host->rig), 0.9, 0.02);
    fake_close(host);
}

TEST(random_runs_fill_a_histogram_over_many_frames_and_can_be_cancelled)
{
    fake_host *host = open_tab(carts, NULL);
    tap(host, "results.record");
    tap(host, "results.range");
    tap(host, "range.random");
    tap(host, "range.start");
    const results_table *table = table_of(host);
    assert_int_equal(table->count, 501);
    for (size_t i = 1; i < table->count; i++) {
        const double e = table->rows[i].values[0];
        assert_between(e, 0.4, 0.6);
        assert_near(last_value(host, i), 1 - e * e, EXACT);
    }
    assert_contains(rig_widget(host->rig, "results.plot").value, "mean 0.7");

    tap(host, "results.range");
    rig_tap(host->rig, "range.start");
    rig_run(host->rig, 0.05);
    assert_string_equal(rig_widget(host->rig, "results.range").label, "Cancel");
    tap(host, "results.range");
    assert_between((double)table->count, 502, 1000);
    assert_true(isfinite(last_value(host, table->count - 1)));
    fake_close(host);
}

TEST(too_many_runs_are_refused_at_once)
{
    fake_host *host = open_tab(carts, NULL);
    tap(host, "results.range");
    rig_enter(host->rig, "range.step", "0.0001");
    tap(host, "range.start");
    assert_contains(host->rig->app->core.refusal.message, "10,001 runs");
    assert_int_equal(table_of(host)->count, 0);
    fake_close(host);
}

TEST(rows_outlast_a_restart_another_lesson_and_a_crash_and_so_do_deleted_ones)
{
    fake_store store = {0};
    fake_host *host = open_tab(carts, &store);
    record_with_e(host, 0.2);
    record_with_e(host, 0.4);
    record_with_e(host, 0.8);
    tap(host, "time.restart");
    open_lesson(host, "energy-against-e");
    assert_int_equal(table_of(host)->count, 0);
    tap(host, "header.undo");
    tap(host, "measure.results");
    assert_int_equal(table_of(host)->count, 3);
    tap_row(host, 1);
    tap(host, "results.more");
    tap(host, "results.delete");
    tap(host, "results.more");
    tap(host, "results.clear");
    assert_int_equal(table_of(host)->count, 0);
    rig_key(host->rig, SDLK_z, KMOD_CTRL);
    settle(host);
    assert_int_equal(table_of(host)->count, 2);
    store.frozen = true;
    fake_close(host);

    host = open_tab(carts, &store);
    assert_int_equal(table_of(host)->count, 2);
    tap(host, "results.more");
    tap(host, "results.restore");
    assert_near(last_value(host, 1), 1 - 0.16, EXACT);
    assert_near(last_value(host, 2), 1 - 0.64, EXACT);
    fake_close(host);
    host = open_tab(carts, &store);
    assert_int_equal(table_of(host)->count, 3);
    fake_close(host);
    fake_store_free(&store);
}

TEST(two_windows_on_one_scene_lose_none_of_each_others_rows)
{
    fake_store store = {0};
    fake_host *hosts[] = {open_tab(carts, &store), NULL};
    hosts[1] = open_tab(carts, &store);
    record_with_e(hosts[0], 0.2);
    record_with_e(hosts[1], 0.8);
    fake_close(hosts[0]);
    fake_close(hosts[1]);
    fake_host *host = open_tab(carts, &store);
    assert_int_equal(table_of(host)->count, 2);
    assert_near(last_value(host, 0) + last_value(host, 1), 0.96 + 0.36, EXACT);
    fake_close(host);
    fake_store_free(&store);
}

TEST(the_table_is_copied_as_cells_and_saved_with_its_plot)
{
    fake_host *host = open_tab(carts, NULL);
    record_with_e(host, 0.2);
    record_with_e(host, 1);
    tap(host, "results.copy");
    assert_contains(host->clipboard.text, "\tVelocity of =1+1 (m/s)\t");
    assert_contains(host->clipboard.text, "\n1\t0.2\t1.2\t0.96\n2\t1\t2\t0\n");
    tap(host, "results.more");
    tap(host, "results.save");
    assert_contains(fake_accept(host, "a.csv"), "\n1,0.2,1.2,0.96\n");
    tap(host, "results.svg");
    assert_contains(fake_accept(host, "a.svg"), "E = 1.20 − 1.20 e");
    fake_close(host);
}

TEST(a_hidden_value_stays_hidden_until_it_is_revealed)
{
    fake_host *host = open_tab(SCENE("lesson"
                                     : {
                                         "question" : "What is e?",
                                         "hide" : ["restitution"],
                                         "results" : {
                                             "inputs" : [ "restitution", "balls.1.mass" ],
                                             "measures" : ["balls.1.speed"],
                                             "until" : "collision"
                                         }
                                     },
                                       "track"
                                     : true, "restitution" : 0.37, "balls"
                                     :
                                     [
                                         {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ], "mass" : 1},
                                         {"position" : [ 2, 1 ], "mass" : 1}
                                     ]),
                               NULL);
    tap(host, "results.record");
    assert_string_equal(rig_widget(host->rig, "results.row.1.1").value, "?");
    assert_int_equal(rig_reads(host->rig, "Hidden until the answer"), 1);
    tap(host, "results.copy");
    assert_contains(host->clipboard.text, "\n1\t\t1\t");
    tap(host, "results.more");
    tap(host, "results.svg");
    assert_null(strstr(fake_accept(host, "a.svg"), "<circle"));
    tap(host, "panel.back");
    tap(host, "results.range");
    assert_contains(rig_widget(host->rig, "range.key").label, "Mass");
    tap(host, "panel.back");
    tap(host, "lesson.reveal");
    assert_string_equal(rig_widget(host->rig, "results.row.1.1").value, "0.370");
    tap(host, "results.more");
    tap(host, "results.svg");
    assert_contains(fake_accept(host, "a.svg"), "<circle");
    fake_close(host);
}

TEST(it_all_works_by_keyboard)
{
    fake_host *host = open_tab(carts, NULL);
    rig_tab_to(host->rig, "results.range");
    rig_key(host->rig, SDLK_RETURN, 0);
    rig_tab_to(host->rig, "range.start");
    rig_key(host->rig, SDLK_RETURN, 0);
    settle(host);
    rig_tab_to(host->rig, "results.list");
    rig_key(host->rig, SDLK_DELETE, 0);
    rig_key(host->rig, SDLK_DOWN, 0);
    rig_key(host->rig, SDLK_RETURN, 0);
    assert_int_equal(table_of(host)->count, 10);
    assert_near(rig_settings(host->rig)->restitution.points[0].e, 0.2, 0);
    fake_close(host);
}

TEST(every_view_is_in_order_at_every_size)
{
    fake_host *host = fake_open(NULL, NULL);
    open_lesson(host, "speed-against-mass");
    run_range(host);
    results_state *results = &host->rig->app->results;
    size_t faults = 0;
    for (results_view view = VIEW_RESULTS; view <= VIEW_PICK_VARIED; view++) {
        results->view = view;
        faults += looks_faults_at_sizes(host->rig, FORMATTED("view %d", (int)view));
    }
    results->view = VIEW_RESULTS;
    results->shows_plot = false;
    assert_int_equal(faults + looks_faults_at_sizes(host->rig, "the table"), 0);
    fake_close(host);
}

TEST(a_row_that_differs_where_no_column_shows_it_is_marked_and_stays_so)
{
    const sandbox_command changes[] = {
        {COMMAND_STICK, .value = 1},
        {COMMAND_BALL_COUNT, .value = 3},
        {COMMAND_EDIT, .edit = {EDIT_ADD_WALL, .vector = {3.5, 0}, .end = {3.5, 2}}}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        fake_store store = {0};
        fake_host *host = open_tab(carts, &store);
        record_with_e(host, 0.2);
        record_with_e(host, 0.4);
        assert_int_equal(rig_reads(host->rig, "unlike run 1"), 0);
        assert_true(app_do(&host->rig->app->core, changes[i]));
        tap(host, "results.record");
        fake_close(host);
        host = open_tab(carts, &store);
        assert_string_equal(rig_widget(host->rig, "results.row.2.0").value, "2");
        assert_string_equal(rig_widget(host->rig, "results.row.3.0").value, "*3");
        assert_int_equal(rig_reads(host->rig, "unlike run 1"), 1);
        fake_close(host);
        fake_store_free(&store);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(record_before_the_collision_runs_to_it_and_shows_it),
        cmocka_unit_test(a_change_in_mid_run_is_recorded_afresh_and_says_so),
        cmocka_unit_test(whatever_else_differs_gets_a_column_for_the_earlier_rows_too),
        cmocka_unit_test(an_end_that_nobody_chose_gives_way_if_no_run_reaches_it),
        cmocka_unit_test(a_run_that_never_ends_is_refused),
        cmocka_unit_test(the_first_record_works_in_scenes_of_every_kind),
        cmocka_unit_test(each_investigation_finds_its_law),
        cmocka_unit_test(a_tap_on_a_row_replays_it),
        cmocka_unit_test(a_replay_goes_past_the_lessons_pause_but_not_past_the_users),
        cmocka_unit_test(random_runs_fill_a_histogram_over_many_frames_and_can_be_cancelled),
        cmocka_unit_test(too_many_runs_are_refused_at_once),
        cmocka_unit_test(rows_outlast_a_restart_another_lesson_and_a_crash_and_so_do_deleted_ones),
        cmocka_unit_test(two_windows_on_one_scene_lose_none_of_each_others_rows),
        cmocka_unit_test(the_table_is_copied_as_cells_and_saved_with_its_plot),
        cmocka_unit_test(a_hidden_value_stays_hidden_until_it_is_revealed),
        cmocka_unit_test(it_all_works_by_keyboard),
        cmocka_unit_test(every_view_is_in_order_at_every_size),
        cmocka_unit_test(a_row_that_differs_where_no_column_shows_it_is_marked_and_stays_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
