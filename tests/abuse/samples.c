/* Numbers and files, sensible and absurd. */
#include "monkey.h"

#include "made.h"

#include <stdlib.h>

const char *samples_number(monkey_state *monkey)
{
    static const char *const usual[] = {"0",   "1",    "2",   "3",  "0.5", "0.25", "0.1", "0.05",
                                        "0.9", "-0.5", "1.5", "-1", "10",  "30",   "100", "0,8"};
    static const char *const absurd[] = {"1e-320", "1e-300", "1e-12",  "1e-9",  "1e-5",
                                         "0.0001", "0.001",  "1000",   "10000", "100000",
                                         "1e6",    "-1e6",   "1e9",    "1e12",  "1e15",
                                         "1e300",  "1e999",  "-1e308", "-0",    "4294967296",
                                         "1:1e12", "1:0",    "1/3",    "250 g", "NAN",
                                         "",       ".",      "1e",     "--1",   "0.99999999999999999"};
    return monkey_one_in(monkey, 3) ? ONE_OF(monkey, absurd) : ONE_OF(monkey, usual);
}

/* Puts another number in the place of one, or cuts the file short, or changes a byte. */
static void spoil(monkey_state *monkey, text_buffer *file)
{
    if (file->length == 0) {
        return;
    }
    size_t at = monkey_below(monkey, file->length);
    const size_t choice = monkey_below(monkey, 10);
    if (choice == 0) {
        file->text[file->length = at] = '\0';
    } else if (choice == 1) {
        file->text[at] = (char)monkey_below(monkey, 256);
    } else {
        at += strcspn(file->text + at, "0123456789");
        const size_t end = at + strspn(file->text + at, "0123456789.e-");
        text_buffer spoilt = {0};
        text_add_bytes(&spoilt, file->text, at);
        text_add(&spoilt, samples_number(monkey));
        text_add_bytes(&spoilt, file->text + end, file->length - end);
        free(file->text);
        *file = spoilt;
    }
}

static void spoil_at_times(monkey_state *monkey, text_buffer *file)
{
    while (monkey_one_in(monkey, 3)) {
        spoil(monkey, file);
    }
}

static void add_built_in(monkey_state *monkey, text_buffer *file)
{
    size_t count = 0;
    while (carom_scene_built_in(count) != NULL) {
        count++;
    }
    carom_scene *scene = carom_scene_open_built_in(carom_scene_built_in(monkey_below(monkey, count)), NULL);
    char *text = carom_scene_to_text(scene, NULL);
    text_add(file, text);
    free(text);
    carom_scene_destroy(scene);
}

static const char *const awkward_scenes[] = {
    SCENE("title"
          : "Nothing", "notes"
          : "There are no balls.\nAdd some."),
    SCENE("balls"
          : [ {"position" : [ 1, 1 ], "fixed" : true} ], "show"
          : [ "speeds_plot", "centre_of_mass_frame" ]),
    SCENE("box"
          : {"width" : 10000, "height" : 1}, "swarm"
          : {"count" : 20, "radius" : 0.001, "speed" : 1000}),
    SCENE("box"
          : {"width" : 0.0001, "height" : 0.001}, "swarm"
          : {"count" : 3, "speed" : 0.01}, "time"
          : -5),
    SCENE("box"
          : {"edges" : "open"}, "gravity" : 10000, "swarm"
          : {"count" : 9, "mass_ratio" : 1e12}),
    SCENE("box"
          : {"edges" : "wrap"}, "stick"
          : true, "swarm"
          : {"count" : 30, "speed" : 5}, "time" : 1e9),
    SCENE("gravity" : 9.81, "restitution"
          : [ [ 0.5, 0.9 ], [ 4, 0.1 ] ], "friction" : 1, "swarm"
          : {"count" : 40}),
    SCENE("notes"
          : "A slow clock", "steps_per_second" : 1, "track"
          : true, "swarm"
          : {"count" : 6, "speed" : 3}),
    SCENE("steps_per_second" : 100000, "swarm"
          : {"count" : 2}, "lesson"
          : {"question" : "?", "stop" : 0.01}),
    SCENE("lesson"
          : {
              "question" : "{balls.0.mass}?",
              "vary" : [ {"key" : "balls.0.mass", "from" : 1, "to" : 9} ],
              "hide" : ["balls.1.mass"],
              "ask" : {"measure" : "time", "until" : "rest"}
          },
            "balls"
          : [ {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ]}, {"position" : [ 2, 1 ]} ]),
    SCENE("lesson"
          : {"ask" : {"key" : "restitution", "tolerance" : 1}}, "balls"
          : [ {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ]}, {"position" : [ 2, 1 ]} ]),
    SCENE("lenient"
          : true, "balls"
          : [ {"position" : [ 1, 1 ]}, {"position" : [ 1, 1 ], "spin" : 1000} ]),
    SCENE("title"
          : "A set", "lessons"
          : [ "practice-3", "track", {"format" : 1} ]),
};

void samples_scene(monkey_state *monkey, text_buffer *file)
{
    const size_t choice = monkey_below(monkey, 4);
    if (monkey->plan.large_files && monkey_one_in(monkey, 50)) {
        made_add(file, "{\"format\": 1, \"gravity\": %d, \"swarm\": {\"count\": 30000}}", (int)choice);
    } else if (choice == 0 && monkey->saved.length > 0) {
        text_add(file, monkey->saved.text);
    } else if (choice <= 1) {
        text_add(file, ONE_OF(monkey, awkward_scenes));
    } else {
        add_built_in(monkey, file);
    }
    spoil_at_times(monkey, file);
}

void samples_data(monkey_state *monkey, text_buffer *file)
{
    static const char *const tables[] = {
        "m1,m2,u1,u2,v1,v2\n1,1,1,0,0.2,0.8\n,,1,0,0.15,0.85\n1,1,1,0,,0.9\n2,1,1,0,0.4,1.2\n",
        "u1x,u1y,u2x,u2y,v1x,v1y,v2x,v2y\n1,0,0,0,0.73,-0.36,0.27,0.36\n",
        "drop;rebound;mass (g)\n2;0,5;100\n1;0,26;100\n1;1,1;100\n",
        "a,b,c,d,e,f,g,h,i,j,k,l\n1,2,3,4,5,6,7,8,9,10,11,12\n2,2,3,4,5,6,7,8,9,10,11,12\n",
        "",
    };
    static const char *const forms[][2] = {{"t,x1,x2\n", "T,A,B\n"},
                                           {"", "T 1 2\n"},
                                           {"Time (s)\tx (m)\n", "T\tA\n"},
                                           {"t,p,q,r\n", "T,A,B,1\n"}};
    const size_t choice = monkey_below(monkey, 5);
    if (choice == 0) {
        text_add(file, ONE_OF(monkey, tables));
    } else if (choice == 1) {
        text_add(file, "t,y\n");
        for (int i = 0; i < 200; i++) {
            made_add(file, "%g,%g\n", i / 100.0, made_ball(0.8, i / 100.0));
        }
    } else {
        made_carts carts = {.rate = monkey->plan.large_files && monkey_one_in(monkey, 30) ? 10000 : 50};
        carts.e = random_between(&monkey->random, 0, 1.1);
        carts.noise = monkey_one_in(monkey, 5) ? 0.1 : 1e-3;
        carts.gaps = monkey_one_in(monkey, 5) ? 0.5 : 0;
        const char *const *form = ONE_OF(monkey, forms);
        text_add(file, made_file(carts, form[0], form[1]));
    }
    spoil_at_times(monkey, file);
}
