/* Edge detection at many scales. A jump is an interval across which the velocity changes by more than
 * noise and the acceleration on either side can explain. Intervals of every width are scored, and of
 * those that overlap the best is kept, so a long or ringing contact is found whole. Running sums make each
 * try take the same time, and wide intervals move in long strides, so the search is about linear in the
 * track's length. */
#include "impact.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LASTING 0.1      /* s for which a change must hold: longer than a swing of a ringing bumper */
#define RINGING 0.2      /* s after an impact of two bodies, in which a weaker jump is only their shaking */
#define ONE_CONTACT 0.05 /* s between jumps of two bodies */
/* s: for two bodies, an interval this wide is more likely to hold two jumps, and its score is halved. */
#define LONG_CONTACT 1.0
#define ALIKE 0.7      /* the cosine of the angle between two changes of velocity */
#define SLIGHTEST 0.03 /* of the best score */

/* ---- Scoring an interval ---- */

typedef struct {
    size_t first; /* rows */
    size_t last;
    double score;
} interval;

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t flank_of(interval own)
{
    return (2 * (own.last - own.first) + 2) / 3;
}

/* The rows from `skip` to `skip + width` away from the interval, on the side before it or after. */
static lab_stretch beside(const lab_row_sums *rows, interval own, bool after, size_t skip, size_t width)
{
    return after ? lab_stretch_of(rows, own.last + skip, own.last + skip + width)
                 : lab_stretch_of(rows, own.first - skip - width, own.first - skip);
}

static size_t room_beside(const lab_row_sums *rows, interval own, bool after)
{
    return after ? rows->count - 1 - own.last : own.first;
}

static size_t flank_beside(const lab_row_sums *rows, interval own, bool after)
{
    return least(flank_of(own), (room_beside(rows, own, after) + 1) / 2);
}

static double change_along(const double *direction, const lab_stretch *from, const lab_stretch *to)
{
    double change = 0;
    for (size_t c = 0; c < MOST_CHANNELS; c++) {
        change += direction[c] * (to->velocity[c] - from->velocity[c]);
    }
    return change;
}

/* The change of velocity across the interval that is beyond doubt, or 0 or less. */
static double sure_change(const lab_row_sums *rows, interval own, size_t lasting_rows)
{
    const size_t flanks[] = {flank_beside(rows, own, false), flank_beside(rows, own, true)};
    const lab_stretch inner[] = {beside(rows, own, false, 0, flanks[0]),
                                 beside(rows, own, true, 0, flanks[1])};
    double direction[MOST_CHANNELS] = {0};
    double change = 0;
    double noise = 0;
    for (size_t c = 0; c < rows->track->channels; c++) {
        direction[c] = inner[1].velocity[c] - inner[0].velocity[c];
        change += direction[c] * direction[c];
        noise += direction[c] * direction[c] * rows->track->noise[c] * rows->track->noise[c];
    }
    noise = sqrt(noise / change);
    change = sqrt(change);
    double sure =
        change - 4.5 * noise * sqrt(inner[0].error * inner[0].error + inner[1].error * inner[1].error);
    if (!(sure > 0)) {
        return 0;
    }
    for (size_t c = 0; c < rows->track->channels; c++) {
        direction[c] /= change;
    }
    lab_stretch outer[] = {inner[0], inner[1]};
    for (size_t side = 0; side < 2 && sure > 0; side++) {
        const size_t room = room_beside(rows, own, side) - flanks[side];
        if (room == 0) {
            /* The track ends here. A sharp jump is kept, so that the user is told that it ends too soon. */
            sure = own.last - own.first <= 2 ? sure : 0;
            continue;
        }
        outer[side] = beside(rows, own, side, flanks[side],
                             least(room, flanks[side] > lasting_rows ? flanks[side] : lasting_rows));
        /* What the side's own acceleration would have done across the interval. Drag and gravity work against
         * an impact, so that is not added. */
        const double scale = (inner[1].time - inner[0].time) / (outer[side].time - inner[side].time);
        const double steady = scale * change_along(direction, &inner[side], &outer[side]);
        const double standard_error = fabs(scale) * noise * (inner[side].error + outer[side].error);
        sure = steady + standard_error > 0.7 * change ? 0 : fmin(sure, change - steady - standard_error);
    }
    /* A glitch or a swing is soon undone. */
    const double lasting = change_along(direction, &outer[0], &outer[1]);
    return lasting > 0.25 * change ? fmin(sure, 2 * lasting) : 0;
}

/* ---- Choosing among the intervals ---- */

typedef struct {
    interval *items;
    size_t count;
    size_t room;
} interval_list;

static bool add_interval(interval_list *list, interval own)
{
    if (list->count == list->room) {
        const size_t room = 2 * list->room + 16;
        interval *items = realloc(list->items, room * sizeof *items);
        if (items == NULL) {
            return false;
        }
        *list = (interval_list){items, list->count, room};
    }
    list->items[list->count++] = own;
    return true;
}

/* Lists the intervals that score better than their neighbours of the same width. The score favours narrow
 * ones just enough that an interval takes in the whole of one contact, and not two. */
static bool list_cores(const lab_row_sums *rows, interval_list *list)
{
    /* A ball's flights can be brief. */
    const double lasting = rows->track->bodies == 2 ? LASTING : LASTING / 2;
    const double span = rows->count > 1 ? rows->time[rows->count - 1] - rows->time[0] : 1;
    const size_t lasting_rows = (size_t)fmax(2, (double)rows->count * fmin(1, lasting / span));
    for (size_t width = 1; 2 * width < rows->count; width += 1 + width / 3) {
        const double seconds = rows->track->bodies == 2 ? span * (double)width / (double)rows->count : 0;
        const double favour = 1 / cbrt((double)width + 1) / (1 + seconds / LONG_CONTACT);
        interval best = {0};
        for (size_t first = 1; first + width + 1 < rows->count; first += 1 + width / 5) {
            interval own = {first, first + width, 0};
            own.score = favour * sure_change(rows, own, lasting_rows);
            if (best.score > 0 && first > best.last) {
                if (!add_interval(list, best)) {
                    return false;
                }
                best.score = 0;
            }
            best = own.score > best.score ? own : best;
        }
        if (best.score > 0 && !add_interval(list, best)) {
            return false;
        }
    }
    return true;
}

static int by_row(const void *a, const void *b)
{
    const interval *one = a;
    const interval *other = b;
    return one->first != other->first ? (one->first > other->first ? 1 : -1)
                                      : (one->last > other->last) - (one->last < other->last);
}

static int by_score(const void *a, const void *b)
{
    const interval *one = a;
    const interval *other = b;
    return one->score != other->score ? (one->score < other->score ? 1 : -1) : by_row(a, b);
}

static lab_jump jump_of(const lab_row_sums *rows, interval own)
{
    const lab_stretch before = beside(rows, own, false, 0, flank_beside(rows, own, false));
    const lab_stretch after = beside(rows, own, true, 0, flank_beside(rows, own, true));
    lab_jump jump = {
        .from = rows->time[own.first], .to = rows->time[own.last], .sharp = own.last - own.first <= 2};
    double ahead = 0;
    for (size_t c = 0; c < MOST_CHANNELS; c++) {
        jump.before[c] = before.velocity[c];
        jump.after[c] = after.velocity[c];
        jump.size = hypot(jump.size, jump.after[c] - jump.before[c]);
        const double gap = after.place[c] - before.place[c] - before.velocity[c] * (after.time - before.time);
        ahead += gap * (jump.after[c] - jump.before[c]);
    }
    jump.crossing = fmin(jump.to, fmax(jump.from, after.time - ahead / (jump.size * jump.size)));
    return jump;
}

/* A fast fall changes the velocity too. It shows by fitting one parabola. */
static bool is_free_fall(const lab_row_sums *rows, interval own, size_t from, size_t to)
{
    const lab_track *track = rows->track;
    const lab_range range = {lab_track_index(track, rows->time[from]),
                             lab_track_index(track, rows->time[to]) + 1};
    const double span = rows->time[to] - rows->time[from];
    /* A true jump would miss the fit by five times this share of its size, or more. */
    const double slight = jump_of(rows, own).size * (track->velocities ? 0.02 : 0.002 * span);
    const double allowed = fmax(1.5 * track->noise[0], slight);
    return lab_fit_squares(track, 0, range) < (double)(to - from - 1) * allowed * allowed;
}

/* Keeps each interval that is clear of all better ones. `taken` has a 0 for each row. */
static void keep_best(const lab_row_sums *rows, interval_list *list, unsigned char *taken)
{
    size_t kept = 0;
    qsort(list->items, list->count, sizeof *list->items, by_score);
    for (size_t i = 0; i < list->count && list->items[i].score >= SLIGHTEST * list->items[0].score; i++) {
        const interval own = list->items[i];
        const size_t from = own.first - flank_beside(rows, own, false);
        const size_t to = own.last + flank_beside(rows, own, true);
        if (memchr(taken + from, 1, to + 1 - from) == NULL &&
            !(rows->track->bodies == 1 && is_free_fall(rows, own, from, to))) {
            memset(taken + own.first, 1, own.last + 1 - own.first);
            list->items[kept++] = own;
        }
    }
    list->count = kept;
    qsort(list->items, list->count, sizeof *list->items, by_row);
}

/* The cosine of the angle between two intervals' changes of velocity. */
static double likeness(const lab_row_sums *rows, interval one, interval other)
{
    const lab_jump a = jump_of(rows, one);
    const lab_jump b = jump_of(rows, other);
    double along = 0;
    for (size_t c = 0; c < MOST_CHANNELS; c++) {
        along += (a.after[c] - a.before[c]) * (b.after[c] - b.before[c]);
    }
    return along / (a.size * b.size);
}

/* Two bodies do not collide twice in an instant. Jumps that follow closely and push the same way are parts of
 * one contact, a far weaker one just before is its onset, and weaker ones after it are its ringing. */
static void join_contacts(const lab_row_sums *rows, interval_list *list)
{
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++) {
        interval *last = &list->items[kept - 1];
        const interval own = list->items[i];
        const size_t widths = own.last - own.first + last->last - last->first;
        const double apart = rows->time[own.first] - rows->time[last->last];
        if ((own.first - last->last <= widths + 1 || apart < ONE_CONTACT) &&
            likeness(rows, *last, own) > ALIKE) {
            *last = (interval){last->first, own.last, fmax(last->score, own.score)};
        } else if (apart < ONE_CONTACT && last->score < 0.3 * own.score) {
            *last = own;
        } else if (apart > RINGING || (own.score > 0.7 * last->score && apart > ONE_CONTACT)) {
            list->items[kept++] = own;
        }
    }
    list->count = kept;
}

bool lab_find_jumps(const lab_track *track, lab_jumps *jumps)
{
    *jumps = (lab_jumps){0};
    lab_row_sums rows;
    interval_list list = {0};
    unsigned char *taken = calloc(track->count + 1, 1);
    bool done = lab_sum_rows(track, &rows) && taken != NULL && list_cores(&rows, &list);
    if (done && list.count > 0) {
        keep_best(&rows, &list, taken);
        if (track->bodies == 2) {
            join_contacts(&rows, &list);
        }
        jumps->items = malloc((list.count + 1) * sizeof *jumps->items);
        done = jumps->items != NULL;
    }
    for (; done && jumps->count < list.count; jumps->count++) {
        jumps->items[jumps->count] = jump_of(&rows, list.items[jumps->count]);
    }
    free(list.items);
    free(taken);
    free(rows.time);
    return done;
}
