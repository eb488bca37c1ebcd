#include "text_properties.h"

#include "fail.h"
#include "lesson_controls.h"
#include "lesson_problem.h"
#include "shown.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

carom_material text_property_material(const carom_world *world, scene_thing thing)
{
    if (thing_is_obstacle(thing.kind)) {
        thing_def obstacle = thing_get(world, thing);
        return *thing_material(&obstacle);
    }
    return thing.kind == THING_BALL ? carom_world_ball(world, thing.index).material
                                    : carom_world_settings(world)->edge_material;
}

const char *text_property_read(const carom_scene *scene, const sandbox_edit *edit, carom_name *name)
{
    const scene_thing thing = edit->thing;
    const carom_lesson lesson = carom_scene_lesson(scene);
    switch (edit->words) {
    case WORDS_NAME:
        *name = shown_ball_name(scene, thing.index);
        return name->text;
    case WORDS_MATERIAL:
        return shown_material(scene, text_property_material(carom_scene_const_world(scene), thing));
    case WORDS_TITLE:
        return shown_title(scene);
    case WORDS_NOTES:
        return shown_notes(scene);
    case WORDS_QUESTION:
        return shown_text(scene, lesson.question);
    case WORDS_ANSWER:
        return shown_text(scene, lesson.answer);
    case WORDS_TOPIC:
        return shown_text(scene, lesson.topic);
    case WORDS_SLIDER: {
        const lesson_controls *controls = lesson_controls_of(scene);
        return controls != NULL && edit->other < controls->count
                   ? shown_text(scene, controls->items[edit->other].name.text)
                   : "";
    }
    default:
        return edit->other < lesson.choice_count ? shown_text(scene, lesson.choices[edit->other]) : "";
    }
}

static bool set_material(const edit_target *target, scene_thing thing, const char *name)
{
    carom_world *world = carom_scene_world(target->scene);
    carom_material material = CAROM_NO_MATERIAL;
    if (!carom_scene_material(target->scene, shown_material_source(target->scene, name), &material,
                              target->error)) {
        return false;
    }
    if (thing.kind == THING_BALL) {
        carom_ball_def ball = carom_world_ball(world, thing.index);
        ball.material = material;
        return carom_world_set_ball(world, thing.index, &ball, target->error);
    }
    if (thing_is_obstacle(thing.kind)) {
        thing_def obstacle = thing_get(world, thing);
        *thing_material(&obstacle) = material;
        return thing_set(world, thing.index, obstacle, target->error);
    }
    carom_settings box = *carom_world_settings(world);
    box.edge_material = material;
    return (thing.kind == THING_SCENE ||
            fail(target->error, _("Only balls, walls, arcs and edges have a material."))) &&
           carom_world_set_settings(world, &box, target->error);
}

/* The list of impacts could not tell two balls of one name apart. */
static bool set_name(const edit_target *target, size_t ball, const char *name)
{
    const size_t namesake = carom_scene_find_ball(target->scene, name);
    if (namesake != CAROM_NO_BALL && namesake != ball && !target->unseen) {
        return fail(target->error, _("Another ball is called %s already."), name);
    }
    return carom_scene_set_ball_name(target->scene, ball, name, target->error);
}

static bool set_choice(const edit_target *target, size_t index, const char *text)
{
    carom_lesson lesson = carom_scene_lesson(target->scene);
    if (index > lesson.choice_count || index >= CAROM_MAX_CHOICES) {
        return fail(target->error, _("A lesson has %d choices at most."), CAROM_MAX_CHOICES);
    }
    if (*text != '\0') {
        lesson.choices[index] = text;
        lesson.choice_count += index == lesson.choice_count;
    } else if (index < lesson.choice_count) {
        lesson.choice_count--;
        for (size_t i = index; i < lesson.choice_count; i++) {
            lesson.choices[i] = lesson.choices[i + 1];
        }
        lesson.correct = lesson.correct == index + 1 ? 0 : lesson.correct - (lesson.correct > index);
    }
    return carom_scene_set_lesson(target->scene, &lesson, target->error);
}

static bool set_words(const edit_target *target, const sandbox_edit *edit, const char *text)
{
    const bool becomes_own = edit->words == WORDS_TITLE || edit->words == WORDS_QUESTION; /* the teacher's */
    if (becomes_own && !shown_texts_keep(target->scene, target->error)) {
        return false;
    }
    carom_lesson lesson = carom_scene_lesson(target->scene);
    if (becomes_own) {
        lesson.name = "";
        lesson_forget_variant(target->scene);
    }
    switch (edit->words) {
    case WORDS_NAME:
        return set_name(target, edit->thing.index, text);
    case WORDS_MATERIAL:
        return set_material(target, edit->thing, text);
    case WORDS_TITLE:
        return carom_scene_set_title(target->scene, text, target->error) &&
               carom_scene_set_lesson(target->scene, &lesson, target->error);
    case WORDS_NOTES:
        return carom_scene_set_notes(target->scene, text, target->error);
    case WORDS_CHOICE:
        return set_choice(target, edit->other, text);
    case WORDS_SLIDER:
        return lesson_controls_rename(target->scene, edit->other, text, target->error);
    default:
        *(edit->words == WORDS_QUESTION ? &lesson.question
          : edit->words == WORDS_TOPIC  ? &lesson.topic
                                        : &lesson.answer) = text;
        return carom_scene_set_lesson(target->scene, &lesson, target->error);
    }
}

bool text_property_is_the_scenes_own(const sandbox_edit *edit)
{
    return edit->kind == EDIT_RIGHT_CHOICE || (edit->kind >= EDIT_WORDS && edit->words >= WORDS_TITLE);
}

bool text_property_write(const edit_target *target, const sandbox_edit *edit)
{
    if (edit->kind == EDIT_RIGHT_CHOICE) {
        carom_lesson lesson = carom_scene_lesson(target->scene);
        lesson.correct = edit->other < lesson.choice_count ? edit->other + 1 : 0;
        return carom_scene_set_lesson(target->scene, &lesson, target->error);
    }
    carom_name name;
    text_buffer whole = {0};
    text_add(&whole, edit->kind == EDIT_MORE_WORDS ? text_property_read(target->scene, edit, &name) : "");
    text_add(&whole, edit->text);
    const bool done = whole.failed ? fail(target->error, _("There is not enough memory for this text."))
                                   : set_words(target, edit, whole.text);
    free(whole.text);
    return done;
}

const char *text_property_cut(sandbox_edit *edit, const char *text)
{
    size_t size = strlen(text);
    if (size >= sizeof edit->text) {
        size = sizeof edit->text - 1;
        while (size > 1 && text_continues_character(text[size])) {
            size--;
        }
    }
    memcpy(edit->text, text, size);
    edit->text[size] = '\0';
    return text + size;
}
