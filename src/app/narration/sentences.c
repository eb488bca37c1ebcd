#include "narration.h"

#include "angles.h"

#include <string.h>

/* Beyond these they are summed up. */
enum {
    MOST_BODIES = 12,
    MOST_OF_A_KIND = 6
};

#define NOISE 1e-6      /* of the box's size, or of that in a second */
#define STRAIGHT 0.5    /* degrees from an axis */
#define CREEPING 0.01   /* of the box's size in a second: a pile that moves less is at rest */
#define OUTSTANDING 5.0 /* times the mean mass: such a ball in a gas is told of by itself */

typedef struct {
    char text[sizeof(formatted_pair) + 8];
} phrase;

void narrate(narration_text *text, const char *format, ...)
{
    char sentence[FORMATTED_BYTES];
    va_list values;
    va_start(values, format);
    text_vformat(sentence, sizeof sentence, format, values);
    va_end(values);
    const size_t used = strlen(text->text);
    const bool joins = used > 0 && text->text[used - 1] != '\n' && *sentence != '\n';
    if (used + strlen(sentence) + 1 < sizeof text->text) {
        snprintf(text->text + used, sizeof text->text - used, "%s%s", joins ? " " : "", sentence);
    }
}

static double size_of_box(const app_core *app)
{
    return fmax(app_settings(app)->width, app_settings(app)->height);
}

static formatted_number amount(double value, const char *unit)
{
    return format_with_unit(format_short(value), unit);
}

static formatted_number coordinate(const app_core *app, double value)
{
    return format_short(fabs(value) < NOISE * size_of_box(app) ? 0 : value);
}

static phrase point(const app_core *app, carom_vec2 at)
{
    phrase words;
    snprintf(words.text, sizeof words.text, "%s m",
             format_vector(coordinate(app, at.x), coordinate(app, at.y)).text);
    return words;
}

static phrase rough_point(const app_core *app, carom_vec2 at)
{
    const double pitch = pow(10, floor(log10(size_of_box(app))) - 2);
    return point(app, vec2(number_round_to(at.x, pitch), number_round_to(at.y, pitch)));
}

static bool hides(const app_core *app, scene_thing thing, quantity kind)
{
    const scene_veil veil = app_veil(app);
    return veil_hides_quantity(&veil, thing, kind);
}

void narrate_place(const app_core *app, narration_text *text, const char *name, carom_vec2 at)
{
    /* TRANSLATORS: A body's name and its place, as in "Ball A is at (1, 2) m." */
    narrate(text, _("%s is at %s."), name,
            app_settings(app)->track ? amount(at.x, "m").text : point(app, at).text);
}

static void narrate_motion(const app_core *app, narration_text *text, const char *name, size_t ball,
                           carom_vec2 velocity)
{
    const scene_thing thing = {THING_BALL, ball};
    const formatted_number speed = amount(vec2_length(velocity), "m/s");
    const double slope = atan2(fabs(velocity.y), fabs(velocity.x)) * 360 / FULL_TURN;
    const bool right = velocity.x > 0;
    const bool up = velocity.y > 0;
    if (hides(app, thing, QUANTITY_SPEED) || (velocity.y != 0 && hides(app, thing, QUANTITY_ANGLE))) {
        narrate(text, _("The velocity of %s is hidden until Reveal."), name);
    } else if (vec2_length(velocity) < NOISE * size_of_box(app)) {
        narrate(text, _("%s is at rest."), name);
    } else if (slope < STRAIGHT) {
        narrate(text, right ? _("%s moves right at %s.") : _("%s moves left at %s."), name, speed.text);
    } else if (slope > 90 - STRAIGHT) {
        narrate(text, up ? _("%s moves up at %s.") : _("%s moves down at %s."), name, speed.text);
    } else {
        narrate(text,
                up ? (right ? _("%s moves up and right at %s, %s° from the horizontal.")
                            : _("%s moves up and left at %s, %s° from the horizontal."))
                   : (right ? _("%s moves down and right at %s, %s° from the horizontal.")
                            : _("%s moves down and left at %s, %s° from the horizontal.")),
                name, speed.text, format_fixed(slope, 0).text);
    }
}

void narrate_impact(const app_core *app, narration_text *text, const recorded_impact *impact)
{
    const carom_impact *record = &impact->record;
    narrate(text,
            record->burst   ? _("%s and %s burst apart.")
            : record->stuck ? _("%s and %s stick together.")
                            : _("Impact between %s and %s."),
            impact->bodies[0].name.text, impact->bodies[1].name.text);
    const size_t balls[] = {record->a, record->b.index};
    for (size_t i = 0; i < 2; i++) {
        if (!impact->bodies[i].fixed) {
            narrate_motion(app, text, impact->bodies[i].name.text, balls[i], record->velocity_after[i]);
        }
    }
}

static carom_error ball_title(const narration_state *self, size_t index)
{
    return self->title(self->app, (scene_thing){THING_BALL, index});
}

/* False if it is of no kind that has words, or if they would hold a hidden number. */
static bool narrate_apparatus(const narration_state *self, narration_text *text, scene_thing thing,
                              const char *name)
{
    const app_core *app = self->app;
    const thing_def def = thing_get(app_world(app), thing);
    if (hides(app, thing, QUANTITY_LENGTH) || hides(app, thing, QUANTITY_ANGLE)) {
        return false;
    }
    switch (thing.kind) {
    case THING_WALL:
        narrate(text, _("%s runs from %s to %s."), name, point(app, def.wall.from).text,
                point(app, def.wall.to).text);
        return true;
    case THING_ARC:
        narrate(text, _("%s has a radius of %s, and its centre at %s."), name,
                amount(def.arc.radius, "m").text, point(app, def.arc.centre).text);
        return true;
    case THING_ROD:
        /* TRANSLATORS: A rod or a spring, a ball, and another ball or a place. */
        narrate(text, _("%s joins %s to %s."), name, ball_title(self, def.rod.ball).message,
                point(app, def.rod.pivot).text);
        return true;
    case THING_SPRING:
        narrate(text, _("%s joins %s to %s."), name, ball_title(self, def.spring.a).message,
                def.spring.b != CAROM_NO_BALL ? ball_title(self, def.spring.b).message
                                              : point(app, def.spring.anchor).text);
        return true;
    case THING_BURST:
        narrate(text, _("%s will part %s and %s."), name, ball_title(self, def.burst.a).message,
                ball_title(self, def.burst.b).message);
        return true;
    case THING_PUSH:
        /* TRANSLATORS: A push, and a ball. */
        narrate(text, _("%s acts on %s."), name, ball_title(self, def.push.ball).message);
        return true;
    default:
        return false;
    }
}

void narrate_thing(const narration_state *self, narration_text *text, scene_thing thing)
{
    const app_core *app = self->app;
    const carom_error title = self->title(app, thing);
    if (thing.kind != THING_BALL) {
        if (!narrate_apparatus(self, text, thing, title.message)) {
            narrate(text, _("%s: hidden until Reveal."), title.message);
        }
        return;
    }
    const carom_ball_def ball = app_ball(app, thing.index);
    if (!hides(app, thing, QUANTITY_LENGTH)) {
        narrate_place(app, text, title.message, ball.position);
    } else if (ball.fixed) {
        narrate(text, _("%s: hidden until Reveal."), title.message);
    }
    if (!ball.fixed) {
        narrate_motion(app, text, title.message, thing.index, ball.velocity);
    }
}

static void narrate_body(const narration_state *self, narration_text *text, size_t index)
{
    const scene_thing thing = {THING_BALL, index};
    narrate(text, "\n");
    narrate_thing(self, text, thing);
    if (!hides(self->app, thing, QUANTITY_MASS)) {
        narrate(text, _("Its mass is %s."), amount(app_ball(self->app, index).mass, "kg").text);
    }
}

static void narrate_box(const app_core *app, narration_text *text)
{
    const carom_settings *box = app_settings(app);
    const scene_thing whole = {THING_SCENE, 0};
    if (box->track) {
        narrate(text, _("The bodies are on a level track. Places are measured from its left end."));
    } else {
        narrate(text, _("Places are measured across and up from the bottom left corner."));
    }
    if (!hides(app, whole, QUANTITY_LENGTH)) {
        narrate(text, _("The box is %s wide and %s high."), amount(box->width, "m").text,
                amount(box->height, "m").text);
    }
    if (box->edges != CAROM_EDGES_WALLS) {
        narrate(text, box->edges == CAROM_EDGES_OPEN ? _("Its edges are open.")
                                                     : _("What leaves at one edge comes back at the other."));
    }
    if (box->piston.speed != 0) {
        narrate(text, _("Its right edge is a moving piston."));
    }
    if (!box->track && !hides(app, whole, QUANTITY_ACCELERATION)) {
        narrate(text, _("Gravity is %s."), amount(box->gravity, "m/s²").text);
    }
}

typedef struct {
    size_t count;
    size_t heaviest;
    double mass;    /* kg */
    double speeds;  /* m/s, summed */
    double fastest; /* m/s */
    carom_vec2 low; /* m, the corners of what they cover */
    carom_vec2 high;
} ball_sums;

static ball_sums sum_balls(const app_core *app, bool pegs)
{
    ball_sums sums = {.low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
    double greatest = 0;
    for (size_t i = 0; i < carom_world_ball_count(app_world(app)); i++) {
        const carom_ball_def ball = app_ball(app, i);
        if (ball.fixed == pegs) {
            const carom_vec2 at = ball.position;
            sums.count++;
            sums.heaviest = ball.mass > greatest ? i : sums.heaviest;
            greatest = fmax(greatest, ball.mass);
            sums.mass += ball.mass;
            sums.speeds += vec2_length(ball.velocity);
            sums.fastest = fmax(sums.fastest, vec2_length(ball.velocity));
            sums.low = vec2(fmin(sums.low.x, at.x), fmin(sums.low.y, at.y));
            sums.high = vec2(fmax(sums.high.x, at.x), fmax(sums.high.y, at.y));
        }
    }
    return sums;
}

static void narrate_crowd(const app_core *app, narration_text *text, const ball_sums *sums, bool pegs)
{
    const formatted_number count = format_fixed((double)sums->count, 0);
    narrate(text, "\n");
    narrate(text,
            pegs ? ngettext("There is %s peg.", "There are %s pegs.", sums->count)
                 : ngettext("There is %s ball.", "There are %s balls.", sums->count),
            hides(app, (scene_thing){THING_SCENE, 0}, QUANTITY_COUNT) ? "?" : count.text);
    if (!app_hides(app, VEIL_PLACE)) {
        narrate(text, _("They lie between %s and %s."), rough_point(app, sums->low).text,
                rough_point(app, sums->high).text);
    }
    if (pegs || app_hides(app, VEIL_VELOCITY | VEIL_AMOUNTS)) {
        return;
    }
    if (sums->fastest < CREEPING * size_of_box(app)) {
        narrate(text, _("They hardly move."));
    } else {
        narrate(text, _("Their mean speed is %s, and the fastest has %s."),
                amount(sums->speeds / (double)sums->count, "m/s").text, amount(sums->fastest, "m/s").text);
    }
}

static void narrate_balls(const narration_state *self, narration_text *text, bool pegs)
{
    const app_core *app = self->app;
    const ball_sums sums = sum_balls(app, pegs);
    const bool many = sums.count > MOST_BODIES;
    if (many) {
        narrate_crowd(app, text, &sums, pegs);
    }
    const bool outstanding = many && !pegs && !app_hides(app, VEIL_MASS) &&
                             app_ball(app, sums.heaviest).mass > OUTSTANDING * sums.mass / (double)sums.count;
    for (size_t i = 0; i < carom_world_ball_count(app_world(app)); i++) {
        const bool told = !many || i == app->view.chosen || (outstanding && i == sums.heaviest);
        if (!told || app_ball(app, i).fixed != pegs) {
            continue;
        }
        if (pegs) {
            narrate(text, "\n");
            narrate_thing(self, text, (scene_thing){THING_BALL, i});
        } else {
            narrate_body(self, text, i);
        }
    }
}

void narrate_scene(const narration_state *self, narration_text *text)
{
    narrate_box(self->app, text);
    narrate_balls(self, text, false);
    narrate_balls(self, text, true);
    size_t untold = 0;
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        const size_t count = thing_count(app_world(self->app), kind);
        for (size_t i = 0; i < count && i < MOST_OF_A_KIND; i++) {
            narrate(text, "\n");
            narrate_thing(self, text, (scene_thing){kind, i});
        }
        untold += count > MOST_OF_A_KIND ? count - MOST_OF_A_KIND : 0;
    }
    if (untold > 0) {
        narrate(text, "\n");
        narrate(text,
                ngettext("There is %s more piece of apparatus.", "There are %s more pieces of apparatus.",
                         untold),
                format_fixed((double)untold, 0).text);
    }
}
