/* Seeded streams of edits, controls and steps. Give a first seed and a count to try more. */
#include "building.h"

#include "random.h"

#include <stdio.h>

enum {
    USUAL_SEEDS = 12,
    ACTS = 60
};

typedef struct {
    uint64_t first;
    uint64_t count;
} seed_range;

static carom_vec2 random_place(random_source *random)
{
    const double x = random_between(random, -0.2, 4.2);
    return vec2(x, random_below(random, 3) == 0 ? 1 : random_between(random, -0.1, 2.1));
}

/* Now and then one that is not there. */
static scene_thing random_thing(random_source *random, const carom_world *world, thing_kind kind)
{
    const uint32_t count = (uint32_t)thing_count(world, kind);
    return (scene_thing){kind,
                         count == 0 || random_below(random, 20) == 0 ? count : random_below(random, count)};
}

static sandbox_edit random_edit(random_source *random, const carom_world *world)
{
    static const char *const texts[] = {"", "B", "Größe \"1\"", "steel", "two\nlines", "=1+1"};
    static const edit_kind kinds[] = {EDIT_ADD_BALL,     EDIT_ADD_BALL,
                                      EDIT_ADD_PEG,      EDIT_ADD_WALL,
                                      EDIT_ADD_ROD,      EDIT_ADD_BURST,
                                      EDIT_ADD_ARC,      EDIT_ADD_PUSH,
                                      EDIT_ADD_SPRING,   EDIT_ERASE,
                                      EDIT_ERASE,        EDIT_PLACE,
                                      EDIT_AIM,          EDIT_NUMBER,
                                      EDIT_NUMBER,       EDIT_NUMBER,
                                      EDIT_NUMBER,       EDIT_WORDS,
                                      EDIT_WORDS,        EDIT_MORE_WORDS,
                                      EDIT_RIGHT_CHOICE, EDIT_PAIR_RESTITUTION,
                                      EDIT_PAIR_FRICTION};
    sandbox_edit edit = {.kind = kinds[random_below(random, sizeof kinds / sizeof *kinds)]};
    edit.property = (thing_property)random_below(random, PROPERTIES);
    edit.words = (thing_words)random_below(random, WORDS_CHOICE + 1);
    edit.other = random_below(random, 3);
    edit.materials[0] = 1;
    edit.materials[1] = random_below(random, 3);
    edit.value = random_between(random, -0.3, 2);
    edit.value *= edit.property == BALL_RADIUS ? 0.15 : properties[edit.property].of == THING_SCENE ? 4 : 1;
    edit.vector = random_place(random);
    edit.end = vec2_scale(random_place(random), edit.kind == EDIT_ADD_ARC ? 90 : 1);
    edit.bumper = edit.other == 1;
    snprintf(edit.text, sizeof edit.text, "%s", texts[random_below(random, sizeof texts / sizeof *texts)]);
    const thing_kind any = (thing_kind)random_below(random, THING_KINDS);
    if (edit.kind > EDIT_ADD_WALL && edit.kind != EDIT_ADD_ARC) {
        edit.thing = random_thing(random, world,
                                  edit.kind == EDIT_NUMBER  ? properties[edit.property].of
                                  : edit.kind == EDIT_ERASE ? any
                                                            : THING_BALL);
    }
    return edit;
}

static sandbox_command random_command(random_source *random, const carom_world *world)
{
    static const sandbox_command others[] = {
        {COMMAND_BALL_COUNT, .value = 3},
        {COMMAND_BALL_COUNT, .value = 8},
        {COMMAND_MASS_RATIO, .value = 5},
        {COMMAND_SAME_SIZE, .value = 1},
        {COMMAND_GRAVITY, .value = 9.81},
        {COMMAND_RESTITUTION, .value = 0.5},
        {COMMAND_STICK, .value = 1},
        {COMMAND_TRACK, .value = 1},
        {COMMAND_TRACK, .value = 0},
        {COMMAND_EDGES, .value = CAROM_EDGES_WRAP},
        {COMMAND_RESTART, .value = 0},
        {COMMAND_EDGES, .value = CAROM_EDGES_OPEN},
        {COMMAND_RESTART, .value = 0},
        {COMMAND_EDGES, .value = CAROM_EDGES_WALLS},
        {COMMAND_SURFACE_FRICTION, .value = 0.2},
    };
    return random_below(random, 5) == 0 ? others[random_below(random, sizeof others / sizeof *others)]
                                        : (sandbox_command){COMMAND_EDIT, .edit = random_edit(random, world)};
}

static void assert_opens_again(const carom_scene *scene)
{
    carom_error error;
    char *text = text_of(scene);
    carom_scene *again = carom_scene_parse(text, strlen(text), "saved", NULL, &error);
    assert_done(again != NULL, error);
    assert_scene_is(again, text);
    for (size_t i = 0; i < carom_world_ball_count(carom_scene_const_world(scene)); i++) {
        assert_string_equal(carom_scene_ball_name(again, i).text, carom_scene_ball_name(scene, i).text);
    }
    carom_scene_destroy(again);
}

/* What a restart gives has all that was built: the same walls, and as many balls and pegs. */
static void assert_restart_keeps(const sandbox_state *sandbox)
{
    carom_error error;
    sandbox_state clone;
    assert_done(sandbox_clone(&clone, sandbox, &error), error);
    assert_done(sandbox_do(&clone, (sandbox_command){.kind = COMMAND_RESTART}, &error), error);
    settle(&clone);
    const carom_world *now = sandbox_world(sandbox);
    assert_int_equal(carom_world_ball_count(sandbox_world(&clone)), carom_world_ball_count(now));
    assert_int_equal(carom_world_wall_count(sandbox_world(&clone)), carom_world_wall_count(now));
    assert_true(carom_world_rod_count(sandbox_world(&clone)) >= carom_world_rod_count(now));
    assert_true(carom_world_burst_count(sandbox_world(&clone)) >= carom_world_burst_count(now));
    assert_opens_again(clone.scene);
    sandbox_close(&clone);
}

/* Returns how many edits were made. */
static size_t try_seed(uint64_t seed)
{
    random_source random = {seed};
    sandbox_state sandbox;
    open_text(&sandbox, "{\"format\": 1, \"swarm\": {\"count\": 4, \"radius\": 0.1}}");
    char *befores[ACTS];
    size_t done = 0;
    size_t edits = 0;
    for (size_t act = 0; act < ACTS; act++) {
        take_steps(&sandbox, random_below(&random, 6) == 0 ? 20 : 0);
        const sandbox_command command = random_command(&random, sandbox_world(&sandbox));
        char *before = text_of(sandbox.scene);
        carom_error error = {""};
        if (!try_command(&sandbox, command, &error)) {
            assert_true(error.message[0] != '\0' && command.kind != COMMAND_RESTART);
            assert_scene_is(sandbox.scene, before);
            continue;
        }
        befores[done++] = before;
        edits += command.kind == COMMAND_EDIT;
        assert_true(command.kind != COMMAND_EDIT || !sandbox_is_behind(&sandbox));
        settle(&sandbox);
        assert_opens_again(sandbox.scene);
        assert_restart_keeps(&sandbox);
    }
    char *last = text_of(sandbox.scene);
    for (size_t i = done; i-- > 0;) {
        assert_true(sandbox_undo(&sandbox, NULL));
        assert_scene_is(sandbox.scene, befores[i]);
    }
    assert_false(sandbox_can_undo(&sandbox));
    for (size_t i = 0; i < done; i++) {
        assert_true(sandbox_redo(&sandbox, NULL));
    }
    assert_scene_is(sandbox.scene, last);
    sandbox_close(&sandbox);
    return edits;
}

static void undo_and_redo_give_back_every_state_and_each_saves_and_opens_again(void **state)
{
    const seed_range *seeds = *state;
    size_t edits = 0;
    for (uint64_t seed = seeds->first; seed < seeds->first + seeds->count; seed++) {
        if (seeds->count != USUAL_SEEDS) {
            print_message("seed %u\n", (unsigned)seed);
        }
        edits += try_seed(seed);
    }
    assert_true(edits >= seeds->count * ACTS / 4);
}

int main(int count, char **arguments)
{
    seed_range seeds = {1, USUAL_SEEDS};
    if (count == 3) {
        seeds = (seed_range){strtoull(arguments[1], NULL, 10), strtoull(arguments[2], NULL, 10)};
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(undo_and_redo_give_back_every_state_and_each_saves_and_opens_again, &seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
