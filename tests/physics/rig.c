#include "rig.h"

carom_settings box_of(double width, double height, double e, double gravity)
{
    carom_settings settings = carom_settings_default();
    settings.width = width;
    settings.height = height;
    settings.restitution = carom_restitution_constant(e);
    settings.gravity = gravity;
    return settings;
}

static void must(bool done, const carom_error *error)
{
    if (!done) {
        print_error("%s\n", error->message);
    }
    assert_true(done);
}

carom_world *world_with(carom_settings settings)
{
    carom_error error;
    carom_world *world = carom_world_create(&settings, &error);
    must(world != NULL, &error);
    return world;
}

carom_ball_def ball_at(double x, double y, double vx, double vy)
{
    carom_ball_def ball = carom_ball_def_default();
    ball.position = vec2(x, y);
    ball.velocity = vec2(vx, vy);
    return ball;
}

size_t add(carom_world *world, carom_ball_def ball)
{
    carom_error error;
    must(carom_world_add_ball(world, &ball, &error), &error);
    return carom_world_ball_count(world) - 1;
}

size_t add_ball(carom_world *world, double x, double y, double vx, double vy, double mass)
{
    carom_ball_def ball = ball_at(x, y, vx, vy);
    ball.mass = mass;
    return add(world, ball);
}

void add_wall(carom_world *world, double x0, double y0, double x1, double y1)
{
    carom_error error;
    must(carom_world_add_wall(world, &(carom_wall_def){.from = {x0, y0}, .to = {x1, y1}}, &error), &error);
}

void add_rod(carom_world *world, size_t ball, double x, double y)
{
    carom_error error;
    must(carom_world_add_rod(world, &(carom_rod_def){ball, {x, y}, CAROM_NOT_GIVEN}, &error), &error);
}

void add_arc(carom_world *world, double x, double y, double radius, double from, double to)
{
    carom_error error;
    must(carom_world_add_arc(world, &(carom_arc_def){{x, y}, radius, from, .to = to}, &error), &error);
}

void add_push(carom_world *world, carom_push_def push)
{
    carom_error error;
    must(carom_world_add_push(world, &push, &error), &error);
}

void add_spring(carom_world *world, carom_spring_def spring)
{
    carom_error error;
    must(carom_world_add_spring(world, &spring, &error), &error);
}

void add_lattice(carom_world *world, int count, int columns, double pitch, double radius, double sigma)
{
    random_source source = {(uint64_t)count};
    const double jitter = 0.45 * (pitch - 2.0 * radius);
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        carom_ball_def ball = ball_at((i % columns + 0.5) * pitch, (row + 0.5) * pitch, 0.0, 0.0);
        ball.position.x += random_between(&source, -jitter, jitter);
        ball.position.y += random_between(&source, -jitter, jitter);
        ball.velocity.x = sigma * random_bell(&source);
        ball.velocity.y = sigma * random_bell(&source);
        ball.radius = radius * random_between(&source, 0.75, 1.0);
        add(world, ball);
    }
}

void step(carom_world *world)
{
    carom_error error;
    must(carom_world_step(world, &error), &error);
}

void run(carom_world *world, double seconds)
{
    const double rate = carom_world_settings(world)->steps_per_second;
    const long whole = (long)(seconds * rate + 1e-9);
    for (long i = 0; i < whole; i++) {
        step(world);
    }
    const double rest = seconds - (double)whole / rate;
    if (rest > 1e-12) {
        assert_true(carom_world_step_by(world, rest, NULL));
    }
}

carom_vec2 position(const carom_world *world, size_t ball)
{
    return carom_world_ball(world, ball).position;
}

carom_vec2 velocity(const carom_world *world, size_t ball)
{
    return carom_world_ball(world, ball).velocity;
}

double spin(const carom_world *world, size_t ball)
{
    return carom_world_ball(world, ball).spin;
}

typedef struct {
    double kinetic;
    double potential; /* with the springs' */
    carom_vec2 momentum;
    double angular_momentum;
    double top_speed;
} totals;

static totals totals_of(const carom_world *world)
{
    totals sum = {0};
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        const double mass = ball.fixed ? 0.0 : ball.mass;
        const double inertia = ball.inertia * mass * ball.radius * ball.radius;
        sum.kinetic +=
            0.5 * (mass * vec2_dot(ball.velocity, ball.velocity) + inertia * ball.spin * ball.spin);
        sum.potential += mass * carom_world_settings(world)->gravity * ball.position.y;
        sum.momentum = vec2_add_scaled(sum.momentum, ball.velocity, mass);
        sum.angular_momentum += mass * vec2_cross(ball.position, ball.velocity) + inertia * ball.spin;
        sum.top_speed = fmax(sum.top_speed, vec2_length(ball.velocity));
    }
    for (size_t i = 0; i < carom_world_spring_count(world); i++) {
        const carom_spring_def spring = carom_world_spring(world, i);
        const carom_settings *box = carom_world_settings(world);
        carom_vec2 way = vec2_sub(spring.b == CAROM_NO_BALL ? spring.anchor : position(world, spring.b),
                                  position(world, spring.a));
        if (box->edges == CAROM_EDGES_WRAP) {
            way = vec2(remainder(way.x, box->width), remainder(way.y, box->height));
        }
        const double stretch = vec2_length(way) - spring.length;
        sum.potential += spring.bumper && stretch > 0.0 ? 0.0 : 0.5 * spring.stiffness * stretch * stretch;
    }
    return sum;
}

double kinetic_energy(const carom_world *world)
{
    return totals_of(world).kinetic;
}

double energy(const carom_world *world)
{
    const totals sum = totals_of(world);
    return sum.kinetic + sum.potential;
}

carom_vec2 momentum(const carom_world *world)
{
    return totals_of(world).momentum;
}

double angular_momentum(const carom_world *world)
{
    return totals_of(world).angular_momentum;
}

double top_speed(const carom_world *world)
{
    return totals_of(world).top_speed;
}

double deepest_overlap(const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    double deepest = 0.0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def a = carom_world_ball(world, i);
        const double inside = fmin(fmin(a.position.x, box->width - a.position.x),
                                   fmin(a.position.y, box->height - a.position.y));
        if (box->edges == CAROM_EDGES_WALLS && !a.fixed) {
            deepest = fmax(deepest, 1.0 - inside / a.radius);
        }
        for (size_t k = 0; k < i; k++) {
            const carom_ball_def b = carom_world_ball(world, k);
            carom_vec2 way = vec2_sub(a.position, b.position);
            if (box->edges == CAROM_EDGES_WRAP) {
                way = vec2(remainder(way.x, box->width), remainder(way.y, box->height));
            }
            const double depth = a.radius + b.radius - vec2_length(way);
            if (depth > 0.0 && !(a.fixed && b.fixed)) {
                deepest = fmax(deepest, depth / fmin(a.radius, b.radius));
            }
        }
    }
    return deepest;
}

void assert_ledgers_close(const carom_world *world, double tolerance)
{
    const carom_ledger books = carom_world_ledger(world);
    const totals sum = totals_of(world);
    const double joules =
        1.0 + fabs(books.energy.initial) + fabs(books.energy.work) + fabs(books.energy.heat) + sum.kinetic;
    assert_near(sum.kinetic + sum.potential + books.energy.heat - books.energy.work, books.energy.initial,
                tolerance * joules);
    assert_near(books.energy.error, 0.0, tolerance * joules);
    const carom_vec2 given = vec2_add(vec2_add(books.momentum.initial, books.momentum.walls),
                                      vec2_add(books.momentum.gravity, books.momentum.hand));
    assert_vec2(sum.momentum, given.x, given.y,
                tolerance *
                    (joules + vec2_length(books.momentum.gravity) + vec2_length(books.momentum.hand)));
}

void assert_same_bits(const carom_world *a, const carom_world *b)
{
    assert_int_equal(carom_world_ball_count(a), carom_world_ball_count(b));
    for (size_t i = 0; i < carom_world_ball_count(a); i++) {
        const carom_ball_def first = carom_world_ball(a, i);
        const carom_ball_def second = carom_world_ball(b, i);
        assert_vec2(first.position, second.position.x, second.position.y, 0.0);
        assert_vec2(first.velocity, second.velocity.x, second.velocity.y, 0.0);
        assert_near(first.spin, second.spin, 0.0);
        assert_near(first.angle, second.angle, 0.0);
    }
}

#define COPY_ALL(kind)                                                                      \
    for (size_t i = 0; i < carom_world_##kind##_count(world); i++) {                        \
        const __typeof__(carom_world_##kind(world, i)) each = carom_world_##kind(world, i); \
        must(carom_world_add_##kind(copy, &each, &error), &error);                          \
    }

carom_world *rebuilt(const carom_world *world)
{
    carom_error error;
    carom_world *copy = world_with(*carom_world_settings(world));
    must(carom_world_set_time(copy, carom_world_time(world), &error), &error);
    COPY_ALL(ball)
    COPY_ALL(wall)
    COPY_ALL(arc)
    COPY_ALL(rod)
    COPY_ALL(burst)
    COPY_ALL(push)
    COPY_ALL(spring)
    COPY_ALL(pair)
    COPY_ALL(contact)
    for (size_t i = 0; i < carom_world_join_count(world); i++) {
        must(carom_world_add_join(copy, carom_world_join(world, i), &error), &error);
    }
    return copy;
}

void run_backwards(void *calls, carom_task task, void *job, size_t count)
{
    ++*(int *)calls;
    for (size_t i = count; i-- > 0;) {
        task(job, i, i % 3);
    }
}

bool calls_off_at_zero(void *askings_left)
{
    int *left = askings_left;
    *left -= *left > 0;
    return *left == 0;
}
