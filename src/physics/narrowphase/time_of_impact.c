#include "time_of_impact.h"

#include "tuning.h"

enum {
    TERMS = 5,
    MOST_ROOT_STEPS = 100
};

/* Lowest power first. */
typedef struct {
    double terms[TERMS];
} quartic;

static double value_at(const quartic *f, double t)
{
    return f->terms[0] + t * (f->terms[1] + t * (f->terms[2] + t * (f->terms[3] + t * f->terms[4])));
}

static quartic slope_of(const quartic *f)
{
    return (quartic){{f->terms[1], 2.0 * f->terms[2], 3.0 * f->terms[3], 4.0 * f->terms[4], 0.0}};
}

/* The root of f, which only rises or only falls from `low` to `high`: Newton's method, kept in bounds. */
static double root_between(const quartic *f, double low, double high)
{
    const quartic slope = slope_of(f);
    const bool starts_positive = value_at(f, low) > 0.0;
    double t = 0.5 * (low + high);
    for (int i = 0; i < MOST_ROOT_STEPS; i++) {
        const double value = value_at(f, t);
        if ((value > 0.0) == starts_positive) {
            low = t;
        } else {
            high = t;
        }
        const double next = t - value / value_at(&slope, t);
        if (fabs(next - t) <= 4e-16 * t || high - low <= 4e-16 * high) {
            break;
        }
        t = next > low && next < high ? next : 0.5 * (low + high);
    }
    return t;
}

/* Given times between which f is monotone, from 0 to the limit, gives those between which it keeps a sign. */
static int split_at_roots(const quartic *f, double times[TERMS], int count)
{
    double split[TERMS] = {0.0};
    int found = 1;
    for (int i = 1; i < count; i++) {
        if ((value_at(f, times[i - 1]) > 0.0) != (value_at(f, times[i]) > 0.0)) {
            split[found++] = root_between(f, times[i - 1], times[i]);
        }
    }
    split[found++] = times[count - 1];
    for (int i = 0; i < found; i++) {
        times[i] = split[i];
    }
    return found;
}

/* Whether f, which is falling at t or has just stopped, will turn back above -graze. */
static bool turns_back(const quartic *f, double t, double graze)
{
    const quartic first = slope_of(f);
    const quartic second = slope_of(&first);
    const double slope = value_at(&first, t);
    const double room = value_at(f, t) + graze;
    return room > 0.0 && slope * slope < 2.0 * value_at(&second, t) * room;
}

/* Gives the times, from 0 to the limit, between which f only rises or only falls. Returns how many. */
static int split_at_turns(const quartic *f, double limit, double times[TERMS])
{
    const quartic first = slope_of(f);
    const quartic second = slope_of(&first);
    const quartic third = slope_of(&second);
    times[0] = 0.0;
    times[1] = limit;
    int count = split_at_roots(&third, times, 2);
    count = split_at_roots(&second, times, count);
    return split_at_roots(&first, times, count);
}

/* The first time that f falls through zero on its way to below -dip, unless it turns back above -graze. */
static double first_fall(const quartic *f, double limit, double dip, double graze)
{
    double times[TERMS];
    const int count = split_at_turns(f, limit, times);
    for (int i = 1; i < count; i++) {
        if (value_at(f, times[i]) < -dip && !turns_back(f, times[i], graze)) {
            return value_at(f, times[i - 1]) > 0.0 ? root_between(f, times[i - 1], times[i]) : times[i - 1];
        }
    }
    return NEVER;
}

double time_to_disc_curving(const path *relative, double distance, double limit, tolerances tolerance)
{
    const carom_vec2 d = relative->position;
    const carom_vec2 v = relative->velocity;
    const carom_vec2 a = relative->acceleration;
    const double room = greater(vec2_dot(d, d) - distance * distance, 0.0);
    const double closing = -vec2_dot(d, v);
    /* |d + v t + a t^2 / 2|^2 - distance^2 */
    const quartic f = {
        {room, -2.0 * closing, vec2_dot(v, v) + vec2_dot(d, a), vec2_dot(v, a), 0.25 * vec2_dot(a, a)}};
    const double dip = 2.0 * distance * tolerance.depth;
    const double graze = 2.0 * distance * tolerance.graze;
    if (room == 0.0 && closing > tolerance.speed * distance && !turns_back(&f, 0.0, graze)) {
        return 0.0;
    }
    double least = room;
    double power = 1.0;
    for (int i = 1; i < TERMS; i++) {
        power *= limit;
        least += lesser(f.terms[i], 0.0) * power;
    }
    return least >= -dip ? NEVER : first_fall(&f, limit, dip, graze);
}

/* When gap + speed t + acceleration t^2 / 2 falls through zero. The gap may start below it. */
static double time_to_cross(double gap, double speed, double acceleration, double limit, tolerances tolerance)
{
    const double discriminant = speed * speed - 2.0 * acceleration * gap;
    if (discriminant < 2.0 * greater(acceleration, 0.0) * tolerance.graze ||
        (speed >= 0.0 && acceleration >= 0.0)) {
        return NEVER;
    }
    if (gap == 0.0 && speed < -tolerance.speed) {
        return 0.0;
    }
    const double arrival = sqrt(discriminant); /* m/s */
    const double time = speed < 0.0 ? 2.0 * gap / (arrival - speed) : (speed + arrival) / -acceleration;
    if (!(time >= 0.0 && time <= limit)) {
        return NEVER;
    }
    const double rest = limit - time;
    const bool sinks = arrival > tolerance.speed || -0.5 * acceleration * rest * rest > tolerance.depth;
    return sinks ? time : NEVER;
}

double time_to_line(double gap, double speed, double acceleration, double limit, tolerances tolerance)
{
    return time_to_cross(greater(gap, 0.0), speed, acceleration, limit, tolerance);
}

carom_vec2 nearest_on_wall(const carom_vec2 ends[2], carom_vec2 point)
{
    const carom_vec2 along = vec2_sub(ends[1], ends[0]);
    const double share = vec2_dot(vec2_sub(point, ends[0]), along) / vec2_dot(along, along);
    if (share <= 0.0) {
        return ends[0];
    }
    return share >= 1.0 ? ends[1] : vec2_add_scaled(ends[0], along, share);
}

double time_to_wall(const path *ball, double radius, const carom_vec2 ends[2], double limit,
                    tolerances tolerance)
{
    const carom_vec2 span = vec2_sub(ends[1], ends[0]);
    const double length = vec2_length(span);
    const carom_vec2 along = vec2_scale(span, 1.0 / length);
    const double distance = vec2_length(vec2_sub(ball->position, nearest_on_wall(ends, ball->position)));
    const double reach = lesser(radius, distance);
    double first = NEVER;
    for (int side = 0; side < 2; side++) {
        path from_end = *ball;
        from_end.position = vec2_sub(ball->position, ends[side]);
        first = lesser(first, time_to_disc(&from_end, reach, limit, tolerance));

        /* A ball can pass an end and come down on the far face, so both faces count. */
        const carom_vec2 out = vec2_scale(vec2_left(along), side == 0 ? 1.0 : -1.0);
        const double height = vec2_dot(from_end.position, out);
        const double rounding = tolerance.depth + 1e-15 * length;
        const double gap = fabs(height - reach) <= rounding ? greater(height - reach, 0.0) : height - reach;
        const double time = time_to_cross(gap, vec2_dot(ball->velocity, out),
                                          vec2_dot(ball->acceleration, out), limit, tolerance);
        if (time < first) {
            const carom_vec2 at = path_at(ball, ball->time + time).position;
            const double share = vec2_dot(vec2_sub(at, ends[0]), along);
            first = share >= 0.0 && share <= length ? time : first;
        }
    }
    return first;
}

/* When a path from an arc's centre meets the face with this `curve`. It may first cross that face's circle
 * where the arc does not reach. */
static double time_to_face(const path *way, const carom_arc_def *arc, const sector *covered, int curve,
                           double radius, double limit, tolerances tolerance)
{
    const carom_vec2 d = way->position;
    const carom_vec2 v = way->velocity;
    const carom_vec2 a = way->acceleration;
    const double distance = arc->radius - curve * radius;
    const bool facing = sector_holds(covered, d, 0.0) && curve * (arc->radius - vec2_length(d)) >= 0.0;
    const double room = curve * (distance * distance - vec2_dot(d, d));
    const quartic f = {{facing ? greater(room, 0.0) : room, -curve * 2.0 * vec2_dot(d, v),
                        -curve * (vec2_dot(v, v) + vec2_dot(d, a)), -curve * vec2_dot(v, a),
                        -curve * 0.25 * vec2_dot(a, a)}};
    const double dip = 2.0 * distance * tolerance.depth;
    const double graze = 2.0 * distance * tolerance.graze;
    if (facing && room <= 0.0 && -f.terms[1] > 2.0 * distance * tolerance.speed &&
        !turns_back(&f, 0.0, graze)) {
        return 0.0;
    }
    double times[TERMS];
    const int count = split_at_turns(&f, limit, times);
    for (int i = 1; i < count; i++) {
        const double before = value_at(&f, times[i - 1]);
        const double after = value_at(&f, times[i]);
        if (before >= -graze && after < lesser(before, -dip) && !turns_back(&f, times[i], graze)) {
            const double time = before > 0.0 ? root_between(&f, times[i - 1], times[i]) : times[i - 1];
            if (sector_holds(covered, path_at(way, way->time + time).position, 0.5 * tolerance.depth)) {
                return time;
            }
        }
    }
    return NEVER;
}

/* When it runs onto the inner face along the tangent at one end. It crosses no circle to do so. */
static double time_to_run_in(const path *way, const sector *covered, int end, double distance, double radius,
                             double limit, tolerances tolerance)
{
    const carom_vec2 out = vec2_scale(sector_inward(covered, end), -1.0);
    const double gap = vec2_dot(out, way->position);
    const double time = time_to_line(gap + tolerance.depth, vec2_dot(out, way->velocity),
                                     vec2_dot(out, way->acceleration), limit, (tolerances){0});
    if (gap < 0.0 || time == NEVER) {
        return NEVER;
    }
    const double reached = vec2_dot(covered->ends[end], path_at(way, way->time + time).position);
    return reached >= distance - CONTACT_SLOP * radius && reached < distance + radius ? time : NEVER;
}

double time_to_arc(const path *ball, double radius, const carom_arc_def *arc, arc_feature feature,
                   double limit, tolerances tolerance)
{
    const sector covered = sector_of(arc);
    path way = *ball;
    way.position = vec2_sub(ball->position, arc->centre);
    tolerance.depth += 2e-15 * arc->radius;
    tolerance.graze += 2e-15 * arc->radius;
    if (feature != ARC_FACES) {
        way.position = vec2_add_scaled(way.position, covered.ends[feature], -arc->radius);
        return sector_has_ends(&covered) ? time_to_disc(&way, radius, limit, tolerance) : NEVER;
    }
    double first = time_to_face(&way, arc, &covered, -1, radius, limit, tolerance);
    if (radius < arc->radius) {
        first = lesser(first, time_to_face(&way, arc, &covered, 1, radius, limit, tolerance));
        for (int end = 0; end < 2 && sector_has_ends(&covered); end++) {
            first = lesser(
                first, time_to_run_in(&way, &covered, end, arc->radius - radius, radius, limit, tolerance));
        }
    }
    return first;
}
