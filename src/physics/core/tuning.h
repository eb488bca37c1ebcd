/* The engine's thresholds, each with its reason. docs/model.md quotes some of them. */
#ifndef CAROM_TUNING_H
#define CAROM_TUNING_H

/* ---- Distances, in radii of the smaller ball ---- */

/* Impacts across less than this happen at the same instant. */
#define TOUCHING_GAP 1e-9
/* A lasting contact leaves a gap or an overlap of this size alone. */
#define CONTACT_SLOP 1e-6
/* A contact under load lasts across a gap of this size. */
#define CONTACT_MARGIN 1e-3
/* A ball that goes less far between impacts is chattering. */
#define CHATTER_DISTANCE 0.05
/* A contact that sinks this far under one force has failed, and the step is approximate. */
#define SINKING_DEPTH 0.01

/* ---- Steps and stages ---- */

/* The default rate, in 1/s. */
#define USUAL_STEPS_A_SECOND 240.0
/* Lasting contacts, rods and the hand need new forces at least this often, in s. */
#define LONGEST_STAGE (1.0 / 60.0)
/* A stage of fewer seconds is skipped, since what is divided by it could overflow. */
#define SHORTEST_STAGE 1e-20
/* The capture time follows the step up to this, in s, so that a long step swallows no visible bounce. */
#define LONGEST_CAPTURE_TIME (1.0 / 60.0)
/* With this many balls, fast ones shorten the stages. A pitch is the balls' spacing if they were spread
 * evenly. */
#define MANY_BALLS 2000
/* The stages that they cut a default step into, unless they would then pass MOST_PITCHES. */
#define USUAL_MOST_STAGES 16.0
/* How far a fast ball may go in a stage. Further, the pairs to test would grow as the square of the speed and
 * fill the memory. */
#define MOST_PITCHES 2.0
/* On a track they grow only in step with the speed. */
#define MOST_PITCHES_ON_A_TRACK 32.0
/* How far all the balls together may go in a default step. More would take minutes, and is refused. */
#define MOST_PITCHES_A_STEP 5e7

/* ---- Impacts at one instant ---- */

/* A round takes the contacts that approach at this share of the fastest or more. */
#define FAIR_SHARE 0.01
/* After this many rounds without a rebound, one round stops every contact at once. */
#define MOST_DEAD_ROUNDS 3
/* An impact of less than this share of its cause is the solver's rounding, and is not counted. */
#define LEAST_BLOW 1e-9
/* A joint with an arc that bends by less than this, in rad, is smooth. */
#define SMOOTH_JOINT 1e-6
/* A loaded contact needs a blow this many times its capture speed to open, or a pile would shiver. */
#define WAKING_FACTOR 4.0
/* A push moves nothing if it meets less than this share of the whole group's inverse mass. */
#define LEAST_MOBILITY 1e-9
/* The solver cannot stop a body through one that has less than this share of its mass. */
#define LIGHTEST_PROP 1e-9

/* ---- Lasting contacts and rods ---- */

/* How far a cluster may turn on one parabola, in rad. Its balls then stray by 1e-6 of their arms. */
#define MOST_CLUSTER_TURN 0.02
/* The same for a ball on a rod or an arc, whose force is found afresh for each. */
#define MOST_ROD_TURN 0.05
/* The parabolas that one body may take in a stage. Past that, the step is approximate. */
#define MOST_REFRESHES 2048.0
/* Forces that would add this share of the kinetic energy in one span are unsound, and are found another way.
 */
#define MOST_GAIN 0.1
/* How often the forces and the curvature that they must allow for are refined in turn. */
#define MOST_REFINEMENTS 4

/* ---- Springs and surface friction ---- */

/* How far a spring's swing may go in one stage, in rad. Its period is then 0.008% too long. */
#define MOST_SPRING_TURN 0.03
/* A spring that would swing faster, in rad/s, is made softer, or a step would need many thousands of stages.
 */
#define FASTEST_SPRING 2e4
/* A bumper may be stiffer, since it acts only briefly. */
#define FASTEST_BUMPER 1e5
/* A stage is worked out again until the springs' forces fit its motion to this share, */
#define SPRING_FIT 1e-9
/* up to this many times. Each gains a factor of some thousands. */
#define MOST_SPRING_FITS 4
/* While a stiff spring acts, a bounce is followed if it lasts this many of that spring's stages. */
#define SPRING_CAPTURE_STAGES 8.0
/* A body that the surface would stop within this share of a step has stopped. */
#define STOPPED 1e-9

/* ---- Moving walls ---- */

/* A wall is crushing something if contacts still close at this share of its speed. */
#define CRUSHING 1e-3
/* So it is if one ball strikes it more often than this in a stage. */
#define MOST_MOVING_HITS 500
/* And if, beyond a blow to each ball, it adds this share to their energy in a stage. */
#define SQUEEZED_SHARE 0.05
/* A body that meets it at more than this multiple of its own speed may have been batted before. */
#define PUMPED 2.0
/* A fixed thing sends a ball back to it if the cosine between the two normals is above this, */
#define FACING_A_BALL 0.99
/* and a cluster, which several can wedge between them, if it is above this. */
#define FACING_A_CLUSTER 0.3
/* Balls pass its blow along a chain whose links turn from it by less than this cosine, */
#define FACING_IN_A_CHAIN 0.7
/* which is followed for so many. */
#define LONGEST_CHAIN 256
/* A gas is packed if its fastest ball flies fewer radii than this for each impact that another has. That is
 * when it covers about half of its room. Squeezed further, it would heat up and collide ever faster. */
#define PACKED_FLIGHT 4.0
/* A wall goes no more radii than this into a ball of a crowd. */
#define DEEPEST_IN_A_CROWD 0.2
/* What is dragged tries this share of its speed before it waits, or a quick one would stall far too soon. */
#define CREEPING_SHARE 0.125

/* ---- The solver ---- */

/* It has converged when a sweep changes no speed by more than this share of the speeds involved. */
#define CONVERGED 1e-13
/* The same for a pile, where the last digits would cost most of the time. */
#define CONVERGED_IN_A_PILE 1e-9
/* The same once the sweeps have stopped gaining. */
#define GOOD_ENOUGH 1e-7
/* This many rows are always solved in full, whatever the allowance. */
#define FEW_ROWS 16
/* A pass is this many Gauss-Seidel sweeps, and then direct steps. */
#define SWEEPS_A_PASS 4
/* Each direct step stops at the first bound that an impulse meets, so a pass may need several. */
#define DIRECT_STEPS_A_PASS 4
/* Friction can keep the passes from ever converging. */
#define MOST_PASSES 8
/* Two levers that differ by less than this share differ only by rounding. */
#define LEAST_LEVER 1e-9
/* The direct step's penalty mass, over the heaviest body's. */
#define DIRECT_STIFFNESS 1e5
/* The most that it may be over the lightest body's, before rounding takes over. */
#define MOST_DIRECT_STIFFNESS 1e12

/* ---- The solver's allowances, in multiplications. Counting those, and never time, keeps runs repeatable
 * ---- */

/* A direct step that would cost more is left out. */
#define MOST_DIRECT_EFFORT 4e6
/* For each ball, to find its island's forces as a stage begins. */
#define EFFORT_TO_LAUNCH 10000.0
/* For each ball, to end those forces. */
#define EFFORT_TO_SETTLE 6000.0
/* For all the impacts in a stage. */
#define EFFORT_IN_FLIGHT 7e5
/* A rebound is what a class measures, so each has an allowance of its own. */
#define EFFORT_OF_A_REBOUND 2e6
/* For a burst, a throw or one pass of depenetration. */
#define EFFORT_OF_AN_EDIT 2e5
/* What one row costs in a sweep. */
#define EFFORT_OF_A_ROW 25
/* What one constraint costs in a round, beside the solver's own work. */
#define EFFORT_OF_A_CONSTRAINT 60.0

/* ---- Budgets, which end a stage whose impacts would never end ---- */

/* A ball's, in a stage. A run of impacts whose 1 - e add up to this has left it exp(-48) of its speed. */
#define BALL_BUDGET 48.0
/* Each impact is charged to that budget too. */
#define COST_OF_A_NEW_PARTNER (BALL_BUDGET / 20000.0)
/* One with the same partners, as when counting pi, is quick to predict and costs far less. */
#define COST_OF_A_REPEAT (BALL_BUDGET / 8e6)
/* The most that one costs, however many constraints are solved with it. */
#define MOST_ELASTIC_COST (BALL_BUDGET / 2000.0)
/* An impact in a group costs this many plain bounces, and the square of its number of constraints. */
#define COST_OF_A_GROUP 7.0
/* An impact among no more constraints than this is not charged to the stage's work. */
#define FEW_CONSTRAINTS 4
/* The constraints that a stage may solve, */
#define STAGE_BUDGET 2e7
/* and how many more for each ball. */
#define STAGE_BUDGET_A_BALL 400.0
/* The hits that chattering balls may take from changing partners in a stage, as in a jam. */
#define MOST_JOSTLES 2e5
/* The multiplications that a stage may take, which is about a second, */
#define WORK_BUDGET 5e8
/* and how many more for each ball. */
#define WORK_BUDGET_A_BALL 2e5
/* What it costs a fast ball to look further ahead. */
#define WORK_OF_A_LOOK_AHEAD 500.0
/* What each thing that a query finds costs, */
#define WORK_OF_A_CANDIDATE 50.0
/* after this many. */
#define FREE_CANDIDATES 16.0
/* How often a ball looks ahead on one path, unless it laps a wrapped box more often. */
#define MOST_LOOKS 4096.0
/* A rebound of this share of the stage's fastest approach is too slight to count as lost. */
#define FAINT_SPEED 1e-6

/* ---- When balls become a crowd, and when they leave it ---- */

/* More bodies than this, pressed together or chattering against each other, are a crowd. */
#define MOST_EXACT_BODIES 64
/* Two balls are pressed together by a load of more than this share of the lighter one's weight. */
#define LEAST_LOAD 1e-3
/* A ball that chatters more often, in 1/s, costs more to follow exactly than it is worth. */
#define CHATTER_RATE 400.0
/* A pile of more than this is a crowd if it uses up the solver's allowance. */
#define MOST_TIRING_BODIES 32
/* Among many balls, so is a lossy heap of more than this, since there can be dozens at once. */
#define SMALLEST_HEAP 4
/* An island of more is a crowd even before it is loaded, unless it is a row. */
#define MOST_ISLAND_BODIES 400
/* The most that are solved in one impact. */
#define MOST_TOUCHING_BODIES 2048
/* Fewer balls than this are exact again. It lies below MOST_TIRING_BODIES, so that none goes to and fro. */
#define SMALLEST_CROWD 24
/* Beside a crowd this large, solving small islands exactly costs more than it tells, */
#define LARGE_CROWD 200
/* so those of this size stay in it. */
#define SMALLEST_BESIDE_IT 4

/* ---- A crowd's springs ---- */

/* A still ball has springs to all within this many radii. A moving one looks as much further as it may go. */
#define CROWD_SKIN 0.1
/* The deepest spring in a pile bears this many times the weight of one column of balls. */
#define FORCE_CHAIN 3.5
/* The springs are made for a pile at least this deep, */
#define FEWEST_LAYERS 12.0
/* and for at least this gravity, in m/s^2, so that they can also stop a thrown ball. */
#define LEAST_GRAVITY 9.81
/* The squeeze under that load, in radii, if it is cheap enough, */
#define BEST_SQUEEZE 0.005
/* and at worst. */
#define WORST_SQUEEZE 0.12
/* The substeps times the balls, in a second, that count as cheap, */
#define CHEAP_SUBSTEP_LOAD 3e6
/* and that are passed only to reach LEAST_SUBSTEP_LIMIT. */
#define MOST_SUBSTEP_LOAD 1e8
/* The substeps a second that any crowd may have, */
#define LEAST_SUBSTEP_LIMIT 3000.0
/* and that none passes. */
#define MOST_SUBSTEPS 30000.0
/* With K = k dt^2 / m and C = c dt / m, a ball among six others is stable while K + 2 C stays below this. */
#define STABILITY 0.55
/* The springs take no ball to have less than this share of the mean mass, or they would be too soft to keep
 * heavy balls out of it. A mass ratio of 100 is just within it. */
#define LIGHTEST_IN_A_CROWD (1.0 / 64.0)
/* The share of critical damping that stands for e = 0. */
#define MOST_DAMPING 0.7
/* Stiffness across a spring over that along it, times I / (m r^2), which keeps spin as stable as flight. */
#define SHEAR 0.5
/* A spring of a lossy crowd still binds across this many radii, since a jolted pile closes up again. */
#define LINGERING 0.1
/* Overlap that no force explains is taken up at this many radii a second, */
#define CREEP 0.3
/* and this many times itself. */
#define TIGHTENING 4.0
/* With more radii of it than this, a spring's balls do not sleep. */
#define NOTABLE_SLACK 0.01
/* A spring to a flat wall is anchored this many radii behind it, so that it never flips. */
#define FLAT_WALL_DEPTH 8.0
/* A ball sinks no more radii than this into a wall, so its centre stays on its own side. */
#define DEEPEST_IN_A_WALL 0.6
/* Beyond this, in m/s along an axis or at the rim, a spring's sums could overflow a float. */
#define MOST_CROWD_SPEED 1e7
/* Above this e, damping no longer hides the substeps' drift in energy, so it is corrected, */
#define NEARLY_ELASTIC 0.9
/* by at most this share of the speeds in a stage. */
#define MOST_RESCALING 0.05
/* A crowd has run wild if it gains the energy of this share of the fastest speed that its springs can stop.
 */
#define WILD_SPEED 0.1

/* ---- How a crowd comes to rest. Speeds are in units of sqrt(g r) ---- */

/* Slower balls in a pile are damped, */
#define SETTLING_SPEED 0.5
/* by at most this share of each change in their velocity. */
#define MOST_SETTLING 0.7
/* A ball may sleep below this speed, */
#define SLEEPING_SPEED 0.01
/* and this share of g. */
#define SLEEPING_ACCELERATION 0.03

/* ---- The hand, which follows the pointer closely but cannot drive a ball through a wall ---- */

/* The speed that it aims for, over the distance to go, in 1/s. */
#define HAND_POSITION_GAIN 40.0
/* Its acceleration, over the speed that is lacking, in 1/s. */
#define HAND_SPEED_GAIN 120.0
/* In box sizes a second. */
#define HAND_TOP_SPEED 2.5
/* In box sizes a second squared. */
#define HAND_TOP_PULL 100.0
/* Of what is dragged, in box sizes a second. It lets a bat keep up with a finger in slow motion. */
#define DRAG_TOP_SPEED 20.0
/* It has arrived when it is within this share of the box's size, which is all rounding. */
#define DRAG_ARRIVED 1e-12

/* ---- Moving balls while no time passes. Distances are in radii ---- */

/* How much overlap one pass mends, which is slow enough to watch. */
#define MOST_DEPENETRATION 0.05
/* How far one pass slides a held ball. */
#define MOST_SLIDING 0.25
/* All that is this near is constrained, so nothing that moves can reach anything else. */
#define SLIDING_MARGIN 0.3
/* The passes in one call, which must fit in a frame, */
#define MOST_SLIDES 24
/* and the balls that they may handle after the first. */
#define MOST_SLIDING_BALLS 4000

/* ---- Wrapped edges ---- */

/* How many boxes away a wall or a pivot is looked for. */
#define MOST_LAPS 4.0
/* A ball's second image is about to touch within this many times the distance at which it would. */
#define NEARLY_TOUCHING 1.02

/* ---- The neighbour list. These affect only speed ---- */

/* It is kept until a brisk ball has gone this many pitches, */
#define NEIGHBOUR_PITCHES 0.25
/* or this many radii, since the balls may be far closer than if they were spread evenly; */
#define NEIGHBOUR_RADII 2.0
/* or until there have been this many impacts for each ball; */
#define NEIGHBOUR_IMPACTS 0.25
/* or until a ball has fallen this many radii from rest. */
#define NEIGHBOUR_FALL 0.1
/* It does not pay for fewer stages, */
#define FEWEST_NEIGHBOUR_STAGES 3
/* and gains little from more. */
#define MOST_NEIGHBOUR_STAGES 32
/* Nor does it pay if more than this share of the balls must ask the hash again in every stage. */
#define MOST_UNSETTLED 0.125

/* With this many, their bodies no longer fit in the cache. */
#define MANY_JOINS 1000
/* Among many clusters, each ball's sweep is this many radii wider, so that turning seldom takes it outside.
 */
#define SWERVE 0.03

/* ---- The gas's fast path. These affect only its speed ---- */

/* With fewer, the general step is as quick. */
#define FEWEST_GAS_BALLS 128
/* At most, so that a tile's work fits in a core's own cache. */
#define BALLS_A_TILE 16000
/* A tile allows for balls of this many times the brisk speed. In an even gas that is seven deviations. */
#define ROAMING 3.6
/* Wide tiles allow for this much more, and have this much more halo. */
#define WIDE_TILE_FACTOR 1.6
/* The stages before a way that has failed is tried again. */
#define RETRY_PAUSE 8

#endif
