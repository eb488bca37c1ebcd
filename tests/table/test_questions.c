/* No meaning is guessed: what is unclear is asked, and what is not used is listed. */
#include "made.h"

#include <stdlib.h>

TEST(numbers_that_only_look_like_bounces_give_no_e)
{
    static const char *const sheets[] = {
        "Trial,Rebound (cm)\n1,66\n2,64\n3,63\n",
        "Drop (cm),Bounces\n100,12\n50,9\n25,7\n",
        "Drop height (cm),Number of bounces,Time to stop (s)\n100,12,4.2\n50,9,3.1\n25,7,2.2\n",
        "Drop height (m),Time 1 (s),Time 2 (s),Time 3 (s)\n1,0.45,0.46,0.44\n0.5,0.32,0.31,0.33\n",
        ("Drop height (m),Time to fall (s),,\n,Trial 1,Trial 2,Trial 3\n1,0.45,0.46,0.44\n0.5,0.32,"
         "0.31,0.33\n"),
        ("Temperature (°C),Trial 1 (cm),Trial 2 (cm),Trial 3 (cm)\n0,30,31,29\n20,50,51,49\n40,60,61,"
         "62\n"),
        "Temperature (°C),Bounce height (cm)\n80,60\n60,48\n40,38\n20,30\n",
        "Surface,Bounce height (cm)\nConcrete,64\nWood,52\nCarpet,41\nGrass,33\n",
        "Pressure (psi),Height (cm)\n9,120\n7,100\n5,82\n3,66\n",
        "Ramp height (cm),Distance rolled (cm)\n10,50\n20,100\n30,150\n",
        "h1 (cm),h2 (cm),h3 (cm)\n64,63,65\n51,52,50\n38,39,38\n",
        "Trial 1 (cm),Trial 2 (cm),Trial 3 (cm)\n64,63,65\n51,52,50\n41,40,41\n32,33,32\n",
        "Ball 1 (cm),Ball 2 (cm)\n81,64\n80,63\n82,65\n",
        ("Ball,Trial 1 (cm),Trial 2 (cm),Trial 3 (cm)\nGolf,81,80,82\nTennis,64,63,65\nSquash,50,51,"
         "50\n"),
        "Golf height (cm),Tennis height (cm)\n81,64\n80,63\n82,65\n",
        "Height (m),Time (s)\n2,0.64\n1.5,0.55\n1,0.45\n0.5,0.32\n",
        "Height (m),e\n2,0.78\n1,0.8\n0.5,0.82\n0.25,0.84\n",
        "Trial,Time (s)\n1,4.1\n2,5.0\n3,5.7\n4,6.3\n",
        "Time to stop (s)\n8.2\n8.5\n8.7\n8.8\n",
        "Drop (m),Time between bounces (s)\n1,0.72\n0.75,0.63\n0.5,0.51\n0.25,0.36\n",
        "Ball,Time between bounces (s)\nGolf,0.80\nTennis,0.66\nSquash,0.52\n",
        "Student,t1 (s),t2 (s),t3 (s)\nA,8.1,8.4,8.6\nB,8.3,8.2,8.5\n",
        "Temperature (°C),Time (s)\n10,2.0\n20,3.0\n30,3.8\n40,4.44\n",
        ("Run,m1 (kg),m2 (kg),Velocity in Gate 1 (m/s),Velocity in Gate 2 (m/s)\n1,0.5,0.5,0.6,0.5\n2,"
         "0.5,0.5,0.7,0.6\n"),
    };
    size_t faults = 0;
    for (size_t i = 0; i < sizeof sheets / sizeof *sheets; i++) {
        if (made_try(sheets[i], strlen(sheets[i]), NULL)->done) {
            print_error("this gave e:\n%s", sheets[i]);
            faults++;
        }
    }
    assert_int_equal(faults, 0);
}

TEST(repeated_trials_are_not_taken_for_one_ball_s_bounces)
{
    static const char *const headings[] = {"Time (s)",    "Height (cm)",     "Bounce height (cm)",
                                           "t_stop",      "Flight time (s)", "Time of bounce (s)",
                                           "Rebound (cm)"};
    random_source random = {8};
    int taken = 0;
    for (int round = 0; round < 2100; round++) {
        text_buffer text = {0};
        made_add(&text, "%s\n", headings[round % 7]);
        for (int row = 0; row < 3 + round % 6; row++) {
            made_add(&text, "%.2f\n", 4 * (1 + 0.05 * random_bell(&random)));
        }
        taken += made_try(text.text, text.length, NULL)->done;
        free(text.text);
    }
    assert_int_equal(taken, 0);
}

/* The e that the sheet gives in the reading which has these words in its label. */
static double answer(const char *text, const char *words)
{
    made_reading *reading = made_try(text, strlen(text), NULL);
    assert_false(reading->done);
    assert_non_null(carom_lab_sheet_question(reading->sheet));
    carom_lab_answer likely;
    size_t index = 0;
    do {
        assert_true(carom_lab_sheet_answer(reading->sheet, index++, &likely));
    } while (strstr(likely.label, words) == NULL);
    assert_done(carom_lab_sheet_assign(reading->sheet, likely.columns, &reading->error) &&
                    carom_lab_add_sheet(reading->lab, reading->sheet, NULL, &reading->error),
                reading->error);
    return carom_lab_overall(reading->lab).restitution;
}

TEST(each_likely_reading_can_be_chosen)
{
    static const char series[] = "Bounce,Trial 1,Trial 2\n0,100,50\n1,64,32\n2,40.96,20.48\n";
    assert_near(answer(series, "heights of one"), 0.8, 1e-12);
    assert_near(answer(series, "from each bounce to the next"), 0.64, 1e-12);
    static const char rebounds[] = "Drop,Rebound 1,Rebound 2\n100,64,51.84\n";
    assert_near(answer(rebounds, "Repeats"), (0.8 + 0.72) / 2, 1e-12);
    assert_near(answer(rebounds, "One bounce after"), (0.8 + 0.9) / 2, 1e-12);
    assert_near(answer("0.5,0.25,0.6,-0.3,0.09,0.72\n", "Both masses"), 0.7, 1e-12);
    assert_near(answer("Speed before (m/s),Speed after (m/s)\n4,3.2\n3,-2.4\n", "floor or a wall"), 0.8,
                1e-12);
    assert_near(answer("2\t2\ta\n3\t3\tb\n3.8\t3.8\tc\n4.44\t4.44\td\n", "hit the floor"), 0.8, 1e-12);
    assert_near(
        answer(made_file((made_carts){.e = 0.6}, "Zaman,Araba 1,Araba 2\n", "T,A,B\n"), "positions of two"),
        0.6, 1e-6);
}

TEST(half_of_a_collision_is_not_taken_for_a_wall)
{
    /* Cart 1 rebounds, so by itself it would give an e. */
    const made_carts carts = {.e = 0.9, .before = {0.8, -0.8}};
    assert_contains(made_refusal(made_file(carts, "t,x1,x2\n", "T,A,\n")), "no numbers in column 3");
    assert_contains(made_refusal(made_file(carts, ",mass A,,cm,\nt,x,y,x,y\n", "T,A,0,T,0\n")),
                    "nothing shows what it hit");
    assert_contains(made_refusal(made_file(carts, "t,x1,v2\n", "T,A,B\n")), "the velocity of another");
    assert_contains(made_refusal(made_file(carts, "t,Position\n", "T,A\nT,B\n")), "come more than once");
}

TEST(a_short_list_that_falls_steadily_is_asked_about)
{
    assert_near(answer("Rebound (cm)\n70\n63\n56.7\n", "heights of one"), sqrt(0.9), 1e-12);
    assert_near(answer("Height\n100\n64\n40.96\n26.2144\n", "heights of one"), 0.8, 1e-12);
    assert_near(answer("Flight time (s)\n0.8\n0.72\n0.648\n", "each bounce to the next"), 0.9, 1e-12);
    assert_near(answer("Time (s)\n8\n8.5\n8.9\n9.22\n", "hit the floor"), 0.8, 1e-12);
    assert_near(made_e("Height\n100\n64\n41\n26.2\n16.8\n10.7\n"), 0.8, 0.001);
}

TEST(a_cart_alone_hits_a_wall_only_if_the_user_says_so)
{
    /* Cart 1 goes from 0.8 to -0.16 m/s, by momentum and e. */
    const made_carts carts = {.e = 0.8, .before = {0.8, -0.8}};
    static const char *const headers[] = {"t,x\n", "Time (s),Position Y 1 (m)\n", "mass A\nt,y\n"};
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
        assert_near(answer(made_file(carts, headers[i], "T,A\n"), "floor or a wall"), 0.2, 1e-6);
    }
    text_buffer stacked = {0};
    text_add(&stacked, made_file(carts, "t,x\n", "T,A\n"));
    text_add(&stacked, made_file(carts, "\nt,x\n", "T,B\n"));
    assert_contains(made_refusal(stacked.text), "side by side");
    free(stacked.text);

    made_carts facing = carts;
    facing.facing = true;
    assert_near(answer(made_file(facing, "t,x,t,x\n", "T,A,T,B\n"), "hits"), 0.8, 1e-6);
    assert_contains(made_refusal(made_file(facing, "t,x\n", "T,B\n")), "nothing shows what it hit");
}

/* 0.5 kg and 0.25 kg meet head-on with e = 0.8, and both turn back. */
static char *speeds_file(const char *header)
{
    const made_carts carts = {.e = 0.8, .before = {0.5, -0.7}, .velocities = true};
    random_source random = {3};
    text_buffer text = {0};
    text_add(&text, header);
    for (int i = 0; i < 100; i++) {
        made_add(&text, "%g", i / 50.0);
        for (size_t body = 0; body < 2; body++) {
            made_add(&text, ",%.5f", fabs(made_cart(carts, body, i / 50.0) + 0.003 * random_bell(&random)));
        }
        text_add(&text, "\n");
    }
    return text.text;
}

TEST(a_track_of_speeds_gets_its_directions_from_the_masses_or_the_user)
{
    static const char *const headers[] = {"Time (s),Speed A (m/s),Speed B (m/s)\n",
                                          ",mass A,mass B\nt,v,v\n"};
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
        char *text = speeds_file(headers[i]);
        assert_near(answer(text, "head-on; body 1 turns back, and body 2 turns back"), 0.8, 0.01);
        const made_reading *reading = made_try(text, strlen(text), &(carom_lab_options){.mass = {0.5, 0.25}});
        assert_near(carom_lab_overall(reading->lab).restitution, 0.8, 0.01);
        free(text);
    }
}

TEST(trials_of_speeds_get_their_directions_from_the_masses_or_the_user)
{
    static const char speeds[] = "Speed A before,Speed B before,Speed A after,Speed B after\n0.5,0,0.1,0.3\n";
    assert_near(answer(speeds, "body 1 turns back"), 0.8, 1e-12);
    assert_near(answer(speeds, "body 1 goes on"), 0.4, 1e-12);
    /* Body 1 turns back in the first row, and goes on in the second. */
    assert_near(
        made_e(
            "m1,m2,Speed 1 before,Speed 1 after,Speed 2 after\n0.2,0.4,0.5,0.1,0.3\n0.4,0.2,0.5,0.2,0.6\n"),
        0.8, 1e-12);
    /* As they stand, these give 0.67, with both carts slowed. */
    assert_near(answer("u1,u2,v1,v2\n0.9,0.6,0.2,0.4\n", "turns back, and body 2 turns back"), 0.4, 1e-12);

    /* To say what the columns hold is not to say which way they go. */
    made_reading *reading = made_try(speeds, strlen(speeds), NULL);
    assert_true(carom_lab_sheet_assign(reading->sheet, "u1,u2,v1,v2", NULL));
    assert_false(carom_lab_add_sheet(reading->lab, reading->sheet, NULL, NULL));
    assert_contains(carom_lab_sheet_question(reading->sheet), "Which way");
    assert_false(carom_lab_sheet_assign(reading->sheet, "u1,u2,v1,v2,minus=x1", NULL));
}

TEST(a_refusal_names_what_is_missing)
{
    static const char repeats[] = "Temperature (°C),Trial 1 (cm),Trial 2 (cm)\n20,16,18\n30,21,23\n";
    assert_contains(made_refusal(repeats), "the drop height is missing");
    assert_null(carom_lab_sheet_question(made_try(repeats, strlen(repeats), NULL)->sheet));
    assert_contains(
        made_refusal("Trial,t1 before (s),t1 after (s),t2 after (s)\n1,0.2,0.5,0.167\n2,0.25,0.625,0.208\n"),
        "light gates");
    assert_contains(made_refusal("Trial,Gate A speed (m/s),Gate B speed (m/s)\n1,0.5,0.4\n2,0.6,0.48\n"),
                    "before or after");
}

TEST(a_table_of_uncertainties_is_no_trial)
{
    static const char *const sheets[] = {
        "Drop,Rebound\n100,64\n\nUncertainties\nDrop,Rebound\n1,1\n",
        "Drop,Rebound\n100,64\n\nUncertainty (±)\n1,1\n",
        "Errors\nDrop,Rebound\n1,1\n\nResults\nDrop,Rebound\n100,64\n",
        "Data,,,Uncertainty,\nDrop (cm),Rebound (cm),,Drop (cm),Rebound (cm)\n100,64,,1,1\n",
        "h1 (cm),h2 (cm)\n100,64\n\nΔh1 (cm),Δh2 (cm)\n2,1\n",
        "Drop (cm),Rebound (cm)\n100,64\n\n± Drop (cm),± Rebound (cm)\n2,1\n",
        "u1,u2,v1,v2\n1,0,0.1,0.9\n\nMessfehler\nu1,u2,v1,v2\n0.02,0.01,0.01,0.02\n",
        "Drop,Rebound\n100,64\n\nDrop,Rebound\n0.5,0.5\n",
        "u1,u2,v1,v2\n1,0,0.1,0.9\n\nu1,u2,v1,v2\n0.02,0.02,0.02,0.02\n",
        /* These titles stand over measurements. */
        "Error analysis\nDrop,Rebound\n100,64\n",
        "Cost,Number\n4,2\n\nHeights with uncertainties\nDrop,Rebound\n100,64\n",
    };
    for (size_t i = 0; i < sizeof sheets / sizeof *sheets; i++) {
        const made_reading *reading = made_read(sheets[i]);
        assert_int_equal(carom_lab_run_count(reading->lab), 1);
        assert_near(carom_lab_overall(reading->lab).restitution, 0.8, 1e-12);
    }
    assert_true(made_notes(made_read(sheets[0]), "left out: 3 \"Drop\", 4 \"Rebound\"."));
    assert_true(made_notes(made_read(sheets[1]), "Lines 4 (\"Uncertainty (±)\") to 5"));
}

/* A workbook's sheet reaches the reader as text with tabs. */
TEST(a_form_that_was_not_filled_in_asks_nothing)
{
    static const char *const sheets[] = {
        "Try 1\tTry 2\tTry 3\n",
        "Bounce 1\n",
        "Lab 4 group 2\nDrop (cm)\tRebound (cm)\n",
        "Drop (cm)\tRebound (cm)\n\t1\t2\t3\n",
        "Trial\tDrop\tRebound\n1\n2\n3\n",
    };
    for (size_t i = 0; i < sizeof sheets / sizeof *sheets; i++) {
        const made_reading *reading = made_try(sheets[i], strlen(sheets[i]), NULL);
        assert_contains(reading->error.message,
                        reading->sheet == NULL ? "no rows of numbers" : "no measurements");
        assert_true(reading->sheet == NULL ||
                    carom_lab_sheet_need(reading->sheet) == CAROM_LAB_NEEDS_OTHER_DATA);
    }
}

TEST(a_missing_unit_or_column_is_named)
{
    assert_contains(made_refusal("Drop (m),Rebound\n1,64\n"), "not in one unit");
    assert_contains(made_refusal("Drop (cm),Rebound\n100,0.64\n"), "not in one unit");
    assert_contains(made_refusal("Drop,Rebound\n100,\n50,\n25,\n"), "no numbers in column 2");
    assert_contains(made_refusal("Time (s)\tPosition 1 (m)\tPosition 2 (m)\n"), "no rows of numbers");
    assert_contains(made_refusal("Time (s),Position 1 (m),Position 2 (m)\n"), "no rows of numbers");
}

TEST(every_number_is_used_or_listed)
{
    const made_reading *reading =
        made_read("Room,21\n\nTrial,Drop (cm),Rebound (cm),Pressure\n1,100,64,8\n2,,,9\n3,100,62,8\n"
                  "Av.,100,63,8.3\n\nCost,Number\n4,2\n5,1\n");
    assert_int_equal(carom_lab_run_count(reading->lab), 2);
    assert_true(made_notes(reading, "Line 1 (\"Room\") is not data"));
    assert_true(made_notes(reading, "were left out: 5."));
    assert_true(made_notes(reading, "Line 7 (\"Av.\") sums up"));
    assert_true(made_notes(reading, "1 \"Trial\", 4 \"Pressure\", 5 \"Cost\", 6 \"Number\"."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_that_only_look_like_bounces_give_no_e),
        cmocka_unit_test(repeated_trials_are_not_taken_for_one_ball_s_bounces),
        cmocka_unit_test(each_likely_reading_can_be_chosen),
        cmocka_unit_test(half_of_a_collision_is_not_taken_for_a_wall),
        cmocka_unit_test(a_short_list_that_falls_steadily_is_asked_about),
        cmocka_unit_test(a_cart_alone_hits_a_wall_only_if_the_user_says_so),
        cmocka_unit_test(a_track_of_speeds_gets_its_directions_from_the_masses_or_the_user),
        cmocka_unit_test(trials_of_speeds_get_their_directions_from_the_masses_or_the_user),
        cmocka_unit_test(a_refusal_names_what_is_missing),
        cmocka_unit_test(a_table_of_uncertainties_is_no_trial),
        cmocka_unit_test(a_form_that_was_not_filled_in_asks_nothing),
        cmocka_unit_test(a_missing_unit_or_column_is_named),
        cmocka_unit_test(every_number_is_used_or_listed),
    };
    return cmocka_run_group_tests(tests, NULL, made_tidy);
}
