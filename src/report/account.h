/* One impact in a teacher's terms, as the engine met it. The table, the
 * working and the diagrams are all made from this, and need no window. */
#ifndef CAROM_ACCOUNT_H
#define CAROM_ACCOUNT_H

#include "geometry.h"
#include "message.h"

#include <carom/collide.h>

typedef enum {
    BEFORE,
    AFTER
} impact_side;

typedef struct {
    char name[40];
    double mass;            /* kg; INFINITY for a wall or a peg, which is always the second body */
    double radius;          /* m; 0 for a wall */
    double inertia;         /* kg m^2 */
    carom_vec2 velocity[2]; /* m/s, BEFORE and AFTER */
    double spin[2];         /* rad/s */
    draw_colour colour;
} account_body;

typedef struct {
    account_body bodies[2];
    carom_vec2 normal;       /* unit, from the first body to the second */
    double impulse;          /* N s on the second, along the normal */
    double sideways_impulse; /* N s on the second, a quarter turn anticlockwise of that */
    double restitution;
    double heat;          /* J */
    double floor_gravity; /* m/s^2 if the first body falls on the floor, and otherwise 0 */
    bool stuck;
    bool burst;           /* stored energy pushed them apart, so `heat` is below 0 and e means nothing */
    bool settled;         /* e was taken as 0, since the bounce would have been too small to follow */
    bool in_line;         /* all is along x, or all along y, so velocities are plain signed numbers */
    bool hides_e;         /* the class is to find it */
    char other_push[200]; /* a sentence on what else may have pushed, so that the formula does not apply, or
                             "" */
} impact_account;

/* The positive directions in which an impact is told. Whichever way the bodies meet, each points up or to the
 * right, by whichever of the two it is nearer. But two balls that meet aslant are told as the calculator
 * tells them, from the first to the second. */
typedef struct {
    carom_vec2 along;   /* unit, on the line of centres */
    carom_vec2 across;  /* unit */
    double along_sign;  /* 1 if `along` is the normal, and -1 if it is the opposite */
    double across_sign; /* 1 if `across` is a quarter turn anticlockwise of the normal, and -1 if clockwise */
} impact_axes;

#define SETTLED_REASON \
    _("The bounce would have been too small to follow, so e is taken as 0 and they stay in contact.")

/* Whether the impact's line is a wall's normal, and not a line of centres. */
bool account_is_with_wall(const impact_account *account);

/* Whether that line lies along x or y, so that no sine or cosine is needed. */
bool account_is_square(const impact_account *account);
impact_axes account_axes(const impact_account *account);
/* A sentence that says which directions are positive. */
const char *account_sign_rule(const impact_account *account);
/* A vector as the one signed number that it is in an account that is `in_line`. */
double account_in_line_part(const impact_account *account, carom_vec2 vector);

/* 2, or 1 if the second body is fixed. */
size_t account_moving_count(const impact_account *account);
/* Whether the second body is a bat: it moves, but gives no way. */
bool account_has_bat(const impact_account *account);
/* Of the bodies whose velocities count: a bat's does. */
size_t account_velocity_count(const impact_account *account);
/* J that a bat does: the impulse that it gives, times its velocity. */
double account_bat_work(const impact_account *account);

bool body_is_fixed(const account_body *body);
/* m/s, the greater of before and after. */
double body_top_speed(const account_body *body);
/* These show rounding noise as 0. A fixed body has no momentum. */
carom_vec2 body_velocity(const account_body *body, impact_side side);
carom_vec2 body_momentum(const account_body *body, impact_side side);
/* A velocity on the account's axes: x is along the line of centres, and y is across it. */
carom_vec2 account_parts(const impact_account *account, size_t body, impact_side side);
carom_vec2 account_momentum(const impact_account *account, impact_side side);
/* J, with that of its spin. */
double body_kinetic(const account_body *body, impact_side side);
double account_kinetic(const impact_account *account, impact_side side);
/* m/s along the line of centres: the speed of approach BEFORE, and minus that of parting AFTER. */
double account_closing(const impact_account *account, impact_side side);
/* N s that a body got from anything but the other, on the same axes. */
carom_vec2 account_outside_impulse(const impact_account *account, size_t body);
/* Whether the two pushed on nothing but each other. */
bool account_is_alone(const impact_account *account);

/* 0 if `value` is only the rounding left by numbers as large as `scale`. */
double without_noise(double value, double scale);
/* Whether two results agree as closely as the engine's solver can be trusted to. */
bool account_agrees(double one, double other);

#endif
