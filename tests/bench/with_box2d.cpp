/* Box2D 2.4 has only a C++ interface. */
extern "C" {
#include "bench.h"
}

#include <box2d/box2d.h>

#include <vector>

namespace
{

struct box2d_world {
    b2World world{b2Vec2(0.0F, 0.0F)};
    std::vector<b2Body *> bodies;
};

b2Vec2 vector_of(double x, double y)
{
    return {static_cast<float>(x), static_cast<float>(y)};
}

void add_shape(b2Body *body, const b2Shape &shape, const bench_scene *scene)
{
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.restitution = static_cast<float>(scene->restitution);
    fixture.friction = static_cast<float>(scene->friction);
    /* By default, impacts below 1 m/s do not bounce. That suits a pile, but would be unfair to a gas. */
    fixture.restitutionThreshold = scene->gravity > 0.0 ? fixture.restitutionThreshold : 0.0F;
    body->CreateFixture(&fixture);
}

void *create(const bench_scene *scene, size_t /* threads */)
{
    auto *own = new box2d_world;
    own->world.SetGravity(vector_of(0.0, -scene->gravity));
    const b2BodyDef fixed;
    const b2Vec2 corners[] = {vector_of(0.0, 0.0), vector_of(0.0, scene->height),
                              vector_of(scene->width, scene->height), vector_of(scene->width, 0.0)};
    b2ChainShape edges;
    edges.CreateLoop(corners, 4);
    add_shape(own->world.CreateBody(&fixed), edges, scene);
    for (size_t i = 0; i < scene->count; i++) {
        const bench_ball &ball = scene->balls[i];
        b2BodyDef def;
        def.type = b2_dynamicBody;
        def.position = vector_of(ball.x, ball.y);
        def.linearVelocity = vector_of(ball.vx, ball.vy);
        b2Body *body = own->world.CreateBody(&def);
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(ball.radius);
        add_shape(body, circle, scene);
        const b2MassData mass = {static_cast<float>(ball.mass), b2Vec2(0.0F, 0.0F),
                                 static_cast<float>(BENCH_INERTIA * ball.mass * ball.radius * ball.radius)};
        body->SetMassData(&mass);
        own->bodies.push_back(body);
    }
    return own;
}

void run_frame(void *own)
{
    static_cast<box2d_world *>(own)->world.Step(1.0F / FRAMES_A_SECOND, 8, 3);
}

size_t read_balls(void *own, bench_ball *balls)
{
    for (const b2Body *body : static_cast<box2d_world *>(own)->bodies) {
        *balls = {body->GetPosition().x,
                  body->GetPosition().y,
                  body->GetLinearVelocity().x,
                  body->GetLinearVelocity().y,
                  body->GetAngularVelocity(),
                  balls->radius,
                  balls->mass};
        balls++;
    }
    return 0;
}

} // namespace

const bench_engine box2d_engine = {"Box2D", create, run_frame, read_balls};
