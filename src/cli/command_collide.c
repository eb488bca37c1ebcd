/* `carom collide`: one collision in closed form. */
#include "command.h"
#include "diagrams.h"
#include "fail.h"
#include "json.h"
#include "listing.h"
#include "outputs.h"
#include "padded.h"
#include "png_file.h"
#include "results.h"
#include "svg.h"
#include "working.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define IN_LINE (OPTION_BIT(OPTION_U1) | OPTION_BIT(OPTION_U2))
#define COMPONENTS \
    (OPTION_BIT(OPTION_U1X) | OPTION_BIT(OPTION_U1Y) | OPTION_BIT(OPTION_U2X) | OPTION_BIT(OPTION_U2Y))
#define IN_PLANE (COMPONENTS | OPTION_BIT(OPTION_ANGLE))

enum {
    LABEL_WIDTH = 34
};

static bool check_usage(const arguments *given, carom_error *error)
{
    const option *line = arguments_first(given, IN_LINE, true);
    const option *plane = arguments_first(given, IN_PLANE, true);
    const bool stick = given->text[OPTION_STICK] != NULL;
    const char *diagram = given->text[OPTION_DIAGRAM];
    if (given->scene != NULL) {
        return fail(
            error, _("\"%s\" belongs to no option; put quotes round a number with its unit, as in \"250 g\""),
            text_shown(given->scene).text);
    }
    if (line != NULL && plane != NULL) {
        return fail(error,
                    _("%s is for a collision in a line and %s for one in a plane; give either --u1 --u2, or "
                      "--u1x --u1y --u2x --u2y --angle"),
                    line->name, plane->name);
    }
    const option *missing = arguments_first(given,
                                            MASSES | (plane == NULL ? IN_LINE
                                                      : stick       ? COMPONENTS
                                                                    : IN_PLANE),
                                            false);
    if (missing != NULL) {
        return fail(error, _("%s is needed: %c%s"), missing->name, tolower((unsigned char)*_(missing->help)),
                    _(missing->help) + 1);
    }
    if (stick == (given->text[OPTION_E] != NULL)) {
        return stick
                   ? fail(error,
                          _("--e and --stick cannot both be given, since bodies that stick do not bounce"))
                   : fail(error, _("--e is needed, such as --e 1 for an elastic collision, or else --stick"));
    }
    return diagram == NULL || name_has_ending(diagram, ".svg .png") ||
           fail(error, _("--diagram %s must end in .svg or .png"), text_shown(diagram).text);
}

/* An option that was not given is 0. */
static carom_collision collision_of(const arguments *given)
{
    const double *number = given->number;
    const bool in_line = given->text[OPTION_U1] != NULL;
    carom_collision collision = {
        .mass = {number[OPTION_M1], number[OPTION_M2]},
        .velocity = {{number[in_line ? OPTION_U1 : OPTION_U1X], number[OPTION_U1Y]},
                     {number[in_line ? OPTION_U2 : OPTION_U2X], number[OPTION_U2Y]}},
        .normal = carom_direction(number[OPTION_ANGLE]),
        .restitution = number[OPTION_E],
        .stick = given->text[OPTION_STICK] != NULL,
    };
    if (!in_line && given->text[OPTION_ANGLE] == NULL) {
        collision.normal = head_on_normal(&collision);
    }
    return collision;
}

static bool check_collision(const arguments *given, const carom_collision *collision, carom_error *error)
{
    const bool in_line = given->text[OPTION_U1] != NULL;
    const char *const culprits[] = {
        [CAROM_COLLISION_MASS_1] = "--m1",
        [CAROM_COLLISION_MASS_2] = "--m2",
        [CAROM_COLLISION_VELOCITY_1] = in_line ? "--u1" : "--u1x, --u1y",
        [CAROM_COLLISION_VELOCITY_2] = in_line ? "--u2" : "--u2x, --u2y",
        [CAROM_COLLISION_NORMAL] = "--angle",
        [CAROM_COLLISION_RESTITUTION] = "--e",
    };
    carom_error why;
    const carom_collision_fault fault = carom_collision_check(collision, &why);
    if (fault != CAROM_COLLISION_NO_APPROACH) {
        return fault == CAROM_COLLISION_SOUND || fail(error, "%s: %s", culprits[fault], why.message);
    }
    return fail(error,
                in_line ? _("%s. Body 1 is on the left, so --u1 must be more than --u2; leftward is negative")
                : given->text[OPTION_ANGLE] != NULL
                    ? _("%s. --angle is the direction from body 1 to body 2 as they touch")
                    : "%s",
                why.message);
}

typedef struct {
    const arguments *given;
    const carom_outcome *outcome;
    const impact_account *account;
} collide_job;

static bool write_diagram(const safe_file *files, const void *context, carom_error *error)
{
    const collide_job *job = context;
    const safe_file *file = &files[OPTION_DIAGRAM];
    if (file->stream == NULL) {
        return true;
    }
    const bool png = name_has_ending(file->path, ".png");
    draw_list list = {.face = typeface_create(error)};
    typeface *face = list.face;
    text_buffer bytes = {0};
    bool done = face != NULL;
    if (done) {
        const draw_rect rect = diagram_begin(&list, !png);
        momentum_picture(&list, &theme_light, rect, job->account);
        done =
            (png ? png_file_write(&list, &bytes, error) : svg_write(&list, MOMENTUM_TITLE, &bytes, error)) &&
            output_put(file, bytes.text, bytes.length, error);
    }
    free(bytes.text);
    draw_list_free(&list);
    typeface_destroy(face);
    return done;
}

static void print_json(FILE *out, const carom_outcome *outcome, const impact_account *account,
                       const impact_working *working)
{
    json_put_vector(out, "{\n  \"v1\": ", outcome->velocity[0]);
    json_put_vector(out, ",\n  \"v2\": ", outcome->velocity[1]);
    json_put_vector(out, ",\n  \"momentum_before\": ", outcome->momentum_before);
    json_put_vector(out, ",\n  \"momentum_after\": ", outcome->momentum_after);
    json_put_vector(out, ",\n  \"com_velocity\": ", outcome->com_velocity);
    json_put_number(out, ",\n  \"impulse\": ", hypot(outcome->impulse.x, outcome->impulse.y));
    json_put_number(out, ",\n  \"kinetic_before\": ", outcome->kinetic_before);
    json_put_number(out, ",\n  \"kinetic_after\": ", outcome->kinetic_after);
    json_put_number(out, ",\n  \"energy_lost\": ", outcome->energy_lost);
    const char *warnings[MOST_WARNINGS];
    const size_t count = account_warnings(account, warnings);
    fputs(",\n  \"warnings\": [", out);
    for (size_t i = 0; i < count; i++) {
        json_put_text(out, i > 0 ? ", " : "", warnings[i]);
    }
    for (size_t i = 0; i < working->count; i++) {
        json_put_text(out, i > 0 ? ",\n    " : "],\n  \"steps\": [\n    ", working->lines[i].text);
    }
    fputs(working->count > 0 ? "\n  ]\n}\n" : "]\n}\n", out);
}

static void print_table(FILE *out, const impact_account *account)
{
    result_table table;
    results_in_axes(account, &table);
    fprintf(out, "%*s %12s %12s\n", LABEL_WIDTH, "", _("before"), _("after"));
    for (const result_row *row = table.rows; row < table.rows + table.count; row++) {
        fputs(row->starts_group && row > table.rows ? "\n" : "", out);
        put_padded(out, results_label(row).text, LABEL_WIDTH);
        for (size_t side = 0; side < 2; side++) {
            if (isnan(row->values[side])) {
                fprintf(out, " %12s", "");
            } else {
                fprintf(out, " %12.6g", row->values[side] + 0.0);
            }
        }
        fputs("\n", out);
    }
}

static void print_result(FILE *out, const void *context)
{
    const collide_job *job = context;
    impact_working working = {0};
    if (job->given->text[OPTION_STEPS] != NULL) {
        working_write(job->account, &working);
    }
    if (job->given->text[OPTION_JSON] != NULL) {
        print_json(out, job->outcome, job->account, &working);
        return;
    }
    print_table(out, job->account);
    for (size_t i = 0; i < working.count; i++) {
        fprintf(out, "%s%s\n", working_indent(&working, i), working.lines[i].text);
    }
}

static exit_status collide(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    if (!check_usage(given, error)) {
        return STATUS_BAD_USAGE;
    }
    const carom_collision collision = collision_of(given);
    carom_outcome outcome;
    if (!check_collision(given, &collision, error) || !carom_collide(&collision, &outcome, error)) {
        return STATUS_FAILED;
    }
    impact_account account = account_of_collision(&collision, &outcome, theme_light.kinds);
    account.in_line = given->text[OPTION_U1] != NULL;
    const char *warnings[MOST_WARNINGS];
    for (size_t i = 0, count = account_warnings(&account, warnings); i < count; i++) {
        fprintf(err, _("carom: warning: %s\n"), warnings[i]);
    }
    const outputs_job job = {write_diagram, print_result, &(collide_job){given, &outcome, &account}};
    return outputs_write(given, OPTION_BIT(OPTION_DIAGRAM), job, out, error) ? STATUS_DONE : STATUS_FAILED;
}

const command COLLIDE_COMMAND = {
    .name = "collide",
    .usage = "carom collide --m1 KG --m2 KG OPTIONS",
    .summary = N_("Work out one collision in closed form"),
    .examples = "  carom collide --m1 2 --m2 1 --u1 3 --u2 -1 --e 0.6 --steps\n"
                "  carom collide --m1 250g --m2 750g --u1 80cm/s --u2 0 --stick\n"
                "  carom collide --m1 2 --m2 1 --u1x 3 --u1y 1 --u2x -1 --u2y 0.5 --angle 20 --e 60% "
                "--diagram p.svg\n",
    .options = MASSES | IN_LINE | IN_PLANE | OPTION_BIT(OPTION_E) | OPTION_BIT(OPTION_STICK) |
               OPTION_BIT(OPTION_STEPS) | OPTION_BIT(OPTION_DIAGRAM) | OPTION_BIT(OPTION_JSON),
    .run = collide,
};
