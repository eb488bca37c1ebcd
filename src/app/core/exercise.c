#include "exercise.h"

#include "adjust.h"
#include "lesson_blanks.h"
#include "shared.h"
#include "storage.h"

#include <string.h>

bool app_is_revealed(const app_core *app)
{
    return app->authoring || app->lesson_face != FACE_QUESTION;
}

scene_veil app_veil(const app_core *app)
{
    return app_is_revealed(app) ? (scene_veil){0} : veil_of(adjust_scene(&app->sandbox));
}

bool app_hides(const app_core *app, unsigned kinds)
{
    const scene_veil veil = app_veil(app);
    return veil_hides(&veil, kinds);
}

void veil_note(app_core *app, draw_rect rect, const char *id, const char *words)
{
    const text_style style = {14, app->ui.theme->quiet_text, ALIGN_CENTRE, false};
    const double height = paragraph_height(&app->list, rect.width, words, style);
    ui_show_wrapped(&app->ui, rect_inset(rect, 0, fmax(0, rect.height - height - 1) / 2),
                    (ui_widget){id, words, UI_TEXT}, style);
}

bool veil_covers_page(app_core *app, panel_flow *flow)
{
    if (!app_hides(app, VEIL_AMOUNTS)) {
        return false;
    }
    measure_heading(app, flow);
    flow_take(flow, 2 * UI_GAP);
    flow_note(app, flow, _("This page is hidden until Reveal, as it would give the answer away."), 15);
    return true;
}

exercise_state *exercise_of(app_core *app)
{
    scene_document *document = document_to_change(app, app->sandbox.opening);
    return document != NULL && document->exercise.as_set != NULL ? &document->exercise : NULL;
}

const carom_scene *exercise_scene(const app_core *app)
{
    const scene_document *document = document_find(app, app->sandbox.opening);
    return document != NULL && document->exercise.as_set != NULL ? document->exercise.as_set
                                                                 : app->sandbox.scene;
}

static bool quotes_a_number(const carom_scene *scene, const char *text)
{
    for (lesson_blank blank; lesson_next_blank(text, &blank); text = blank.to) {
        if (lesson_blank_value(scene, blank.key.text, &(blank_value){0}, NULL)) {
            return true;
        }
    }
    return false;
}

static bool is_problem(const carom_scene *scene)
{
    const carom_lesson lesson = carom_scene_lesson(scene);
    return lesson_asks(scene) || lesson_problem_of(scene)->vary_count > 0 ||
           quotes_a_number(scene, lesson.question) || quotes_a_number(scene, lesson.answer);
}

/* As by undoing its author's work. Erasing a ball changes the keys too, but anyone may do that. */
static bool was_rewritten(const carom_scene *scene, const carom_scene *as_set)
{
    const carom_lesson now = carom_scene_lesson(scene);
    const carom_lesson then = carom_scene_lesson(as_set);
    const lesson_problem *a = lesson_problem_of(scene);
    const lesson_problem *b = lesson_problem_of(as_set);
    bool same = strcmp(now.question, then.question) == 0 && strcmp(now.answer, then.answer) == 0 &&
                a->vary_count == b->vary_count && a->hide_count == b->hide_count &&
                strcmp(a->ask.measure.text, b->ask.measure.text) == 0 &&
                strcmp(a->ask.key.text, b->ask.key.text) == 0 && a->ask.until == b->ask.until &&
                a->ask.time == b->ask.time && a->ask.tolerance == b->ask.tolerance;
    for (size_t i = 0; same && i < a->vary_count; i++) {
        same = a->vary[i].from == b->vary[i].from && a->vary[i].to == b->vary[i].to &&
               a->vary[i].step == b->vary[i].step;
    }
    return !same && carom_world_ball_count(carom_scene_const_world(scene)) ==
                        carom_world_ball_count(carom_scene_const_world(as_set));
}

void exercise_watch(app_core *app)
{
    const sandbox_state *sandbox = &app->sandbox;
    exercise_state *exercise = &document_now(app)->exercise;
    if (exercise->edition > 0 && exercise->acts == sandbox->acts) {
        return;
    }
    exercise->acts = sandbox->acts;
    const carom_scene *scene = adjust_scene(sandbox);
    if (exercise->as_set != NULL && !app->authoring &&
        (exercise->in_set || !was_rewritten(scene, exercise->as_set))) {
        return;
    }
    scene_let_go(exercise->as_set);
    *exercise = (exercise_state){is_problem(scene) ? carom_scene_copy(scene, &app->refusal) : NULL,
                                 exercise->edition + 1, sandbox->acts};
}

void exercise_resume(app_core *app, exercise_progress progress)
{
    exercise_state *exercise = exercise_of(app);
    if (exercise != NULL) {
        exercise->progress = progress;
        exercise->edition++;
        app->lesson_face = progress.right || progress.revealed ? FACE_ANSWER : FACE_QUESTION;
    }
}
