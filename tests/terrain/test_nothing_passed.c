// V8, over random terrain and random inputs. The oracle is the shapes' own geometry, not the bake.
#include <math.h>

#include "loopsmith/trace.h"
#include "support/random.h"

enum { ROOM = 640, MOST_CORNERS = 5, BLOBS = 22, FRAMES = 1500, STILL_FRAMES = 22, TIRED_STILL_FRAMES = 66 };

/// A convex polygon with its corners clockwise, or with none, a disc.
typedef struct blob {
    int corner_count;
    ls_vector corners[MOST_CORNERS];
    ls_vector centre;
    double radius;
} blob;

typedef struct room {
    blob blobs[BLOBS];
    ls_stage *stage;
} room;

/// How far inside the blob a point is; negative outside.
static double depth_in(const blob *b, ls_vector point) {
    double depth = b->radius - hypot(point.x - b->centre.x, point.y - b->centre.y);
    for (int i = 0; depth > -40 && i < b->corner_count; i++) {
        const ls_vector from = b->corners[i];
        const ls_vector to = b->corners[(i + 1) % b->corner_count];
        depth = fmin(depth, ((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)) /
                                hypot(to.x - from.x, to.y - from.y));
    }
    return depth;
}

static double depth_at(const room *r, double x, double y) {
    const ls_vector pixel_centre = {floor(x) + 0.5, floor(y) + 0.5};
    double depth = -INFINITY;
    for (int i = 0; i < BLOBS; i++) {
        depth = fmax(depth, depth_in(&r->blobs[i], pixel_centre));
    }
    return depth;
}

static blob plank(ls_vector centre, double length, double thickness, double turn) {
    blob b = {.corner_count = 4, .centre = centre, .radius = length + thickness};
    for (int i = 0; i < 4; i++) {
        const double along = (i == 0 || i == 3 ? -length : length) / 2;
        const double across = (i < 2 ? -thickness : thickness) / 2;
        b.corners[i] = (ls_vector){centre.x + along * cos(turn) - across * sin(turn),
                                   centre.y + along * sin(turn) + across * cos(turn)};
    }
    return b;
}

static blob random_blob(GRand *random) {
    const ls_vector centre = {g_rand_double_range(random, 50, 50 + ROOM),
                              g_rand_double_range(random, 200, 80 + ROOM)};
    const double size = g_rand_double_range(random, 2, g_rand_boolean(random) ? 20 : 110);
    const double turn =
        g_rand_boolean(random) ? g_rand_double_range(random, 0, G_PI) : random_int(random, 0, 3) * G_PI / 4;
    const int kind = random_int(random, 0, 3);
    if (kind < 2) {
        return plank(centre, size * 3, kind == 0 ? 2 : g_rand_double_range(random, 2, 60), turn);
    }
    blob b = {.corner_count = kind == 2 ? 0 : random_int(random, 3, MOST_CORNERS),
              .centre = centre,
              .radius = size};
    for (int i = 0; i < b.corner_count; i++) {
        const double angle = turn + (i + g_rand_double_range(random, 0, 0.9)) * 2 * G_PI / b.corner_count;
        b.corners[i] = (ls_vector){centre.x + size * cos(angle), centre.y + size * sin(angle)};
    }
    return b;
}

static void write_blob(GString *shapes, const blob *b) {
    g_string_append(shapes, "{'path': 'M");
    for (int i = 0; i < b->corner_count; i++) {
        g_string_append_printf(shapes, " %f %f", b->corners[i].x, b->corners[i].y);
    }
    if (b->corner_count == 0) {
        // Radii too small for the chord are scaled up to fit it.
        g_string_append_printf(shapes, "%f %f a1 1 0 0 0 %f 0 a1 1 0 0 0 %f 0", b->centre.x - b->radius,
                               b->centre.y, 2 * b->radius, -2 * b->radius);
    }
    g_string_append(shapes, "'}, ");
}

/// Closed by walls only 2 pixels thick or by the right border, and with some jump-through planks to confuse
/// the feet.
static room random_room(GRand *random) {
    room r;
    g_autoptr(GString) shapes = g_string_new(NULL);
    for (int i = 0; i < BLOBS; i++) {
        const ls_vector wall = {50 + ROOM / 2.0 * (1 + cos(i * G_PI / 2)),
                                50 + ROOM / 2.0 * (1 + sin(i * G_PI / 2))};
        r.blobs[i] = i < 4 ? plank(wall, ROOM + 60, 2, (i + 1) * G_PI / 2) : random_blob(random);
        write_blob(shapes, &r.blobs[i]);
    }
    g_string_append(shapes, "{'solid': 'top', 'path': '");
    for (int i = 0; i < 4; i++) {
        g_string_append_printf(shapes, "M%d %d l120 %d v%d Z", random_int(random, 50, ROOM),
                               random_int(random, 300, ROOM), random_int(random, -150, 150),
                               random_int(random, 1, 30));
    }
    r.stage = make_stage("'size': [%d, 800], 'shapes': [%s'}]", g_rand_boolean(random) ? 800 : ROOM + 24,
                         shapes->str);
    return r;
}

typedef struct watch {
    const room *room;
    ls_player last;
    ls_point still_at;
    int still_frames;
} watch;

/// A flight may hover until it tires, and a climber may rest on a wall that is there.
static bool may_hover(const room *r, const ls_player *player) {
    for (int ahead = 1; player->move == LS_MOVE_CLIMB && ahead <= 16; ahead++) {
        if (depth_at(r, player->x / 256.0 + ahead * player->facing, player->y / 256.0) > -0.2) {
            return true;
        }
    }
    return player->move == LS_MOVE_FLY;
}

static const char *fault_in_frame(watch *w, const ls_player *player) {
    const double x = w->last.x / 256.0;
    const double y = w->last.y / 256.0;
    const double dx = player->x / 256.0 - x;
    const double dy = player->y / 256.0 - y;
    const int samples = (int)(hypot(dx, dy) * 2) + 1;
    for (int i = 0; i <= samples; i++) {
        const double share = fmin((i + 0.37) / samples, 1);
        if (depth_at(w->room, x + dx * share, y + dy * share) > 0.13) {
            return "the centre is in a shape";
        }
    }
    const double speed = fmax(hypot(w->last.xsp, w->last.ysp), abs(w->last.gsp)) / 256;
    if (hypot(dx, dy) > speed + 44) {
        return "it jumped across the screen";
    }
    if (!player->air || may_hover(w->room, player) ||
        abs(player->x - w->still_at.x) + abs(player->y - w->still_at.y) > LS_PX(6)) {
        w->still_at = (ls_point){player->x, player->y};
        w->still_frames = 0;
    }
    if (++w->still_frames > (player->move == LS_MOVE_TIRED ? TIRED_STILL_FRAMES : STILL_FRAMES)) {
        return "it hangs in the air";
    }
    return player->state == LS_PLAYER_NORMAL ? NULL : "it fell out of the room";
}

/// Something solid or jump-through is within the reach of the feet.
static bool has_support(const ls_stage *stage, const ls_player *player, int32_t tall) {
    for (int i = 0; i < 4 * 19; i++) {
        const ls_direction direction = (ls_direction)(i % 4 * 64);
        const int aside = i / 4 - 9;
        const ls_sensor sensor = {(player->x >> 8) + (i % 2 ? 0 : aside),
                                  (player->y >> 8) + (i % 2 ? aside : 0),
                                  direction,
                                  LS_LAYER_A,
                                  LS_SEEK_TOP,
                                  0,
                                  tall + 15};
        if (ls_stage_sense(stage, &sensor).face != LS_FACE_MISSING) {
            return true;
        }
    }
    return false;
}

static ls_world *recast(ls_world *world, const ls_stage *stage, const char *rules,
                        const ls_character *character) {
    ls_world_def def = ls_default_world_def(stage);
    def.rules = *ls_rules_named(rules);
    def.character = *character;
    ls_world *other = ls_world_create(stage, &def, NULL);
    ls_world_set_player(other, ls_world_player(world));
    ls_world_destroy(world);
    return other;
}

/// `own` is NULL for a bundled character.
static void mash_in_room(const room *r, GRand *random, guint seed, const char *rules,
                         const ls_character *own) {
    const int fastest = g_rand_boolean(random) ? 16 : 100;
    g_autoptr(ls_world) world = make_world(
        r->stage,
        "'rules': '%s', 'character': '%s', 'start': {'x': %d, 'y': 70, 'xsp': %d, 'ysp': %d, 'air': 1}",
        rules, ls_character_at(seed % 3)->name, random_int(random, 70, ROOM),
        random_int(random, -fastest, fastest), random_int(random, -fastest, fastest));
    world = own == NULL ? world : recast(world, r->stage, rules, own);
    const ls_player *player = ls_world_player(world);
    watch w = {.room = r, .last = *player};
    masher m = {.random = random};
    for (int frame = 1; frame <= FRAMES && depth_at(r, w.last.x / 256.0, w.last.y / 256.0) < 0; frame++) {
        if (frame % 200 == 0) {
            w.last.gsp = w.last.xsp = LS_PX(random_int(random, -fastest, fastest));
            w.last.shield = (uint8_t)((seed + (guint)frame / 200) % (LS_SHIELD_BUBBLE + 1));
            ls_world_set_player(world, &w.last);
        }
        ls_world_step(world, mash(&m));
        const char *fault = fault_in_frame(&w, player);
        if (fault == NULL && !player->air &&
            !has_support(r->stage, player, own != NULL ? own->standing_tall : 19)) {
            fault = "it stands on nothing";
        }
        if (fault != NULL) {
            char row[LS_TRACE_TEXT_SIZE];
            ls_trace_row(world, row);
            FAIL("seed %u, %s: %s, from (%g, %g) to\n%s", seed, rules, fault, w.last.x / 256.0,
                 w.last.y / 256.0, row);
        }
        w.last = *player;
    }
}

static void try_room(guint seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const room r = random_room(random);
    for (size_t rules = 0; rules < 4; rules++) {
        mash_in_room(&r, random, seed, ls_rules_at(rules)->name, NULL);
    }
    ls_stage_destroy(r.stage);
}

TEST(v8_holds_at_the_limits_of_what_a_theme_may_make_a_character) {
    static const int32_t radii[][4] = {
        {5, 12, 5, 12}, {9, 12, 9, 12}, {5, 24, 5, 12}, {9, 24, 5, 12}, {9, 24, 9, 24}};
    for (guint seed = 0; seed < seed_count(30); seed++) {
        const int32_t *body = radii[seed % G_N_ELEMENTS(radii)];
        ls_character own = *ls_character_at(seed % 3);
        own.standing_wide = body[0];
        own.standing_tall = body[1];
        own.ball_wide = body[2];
        own.ball_tall = body[3];
        own.jump = LS_PX(seed % 2 == 0 ? 12 : 1);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const room r = random_room(random);
        for (size_t rules = 0; rules < 4; rules++) {
            mash_in_room(&r, random, seed, ls_rules_at(rules)->name, &own);
        }
        ls_stage_destroy(r.stage);
    }
}

TEST(v8_the_player_never_passes_through_hangs_or_leaps) {
    // Rooms with rare nooks: a ledge beside a border, an overhang at one, a floor round a corner, and a
    // grazed pixel.
    static const guint awkward[] = {3372, 5042, 7286, 5101};
    for (size_t i = 0; i < G_N_ELEMENTS(awkward); i++) {
        try_room(awkward[i]);
    }
    for (guint seed = 0; seed < seed_count(100); seed++) {
        try_room(seed);
    }
}

TEST(v8_a_fall_at_any_speed_lands_on_a_floor_2_pixels_thick) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': 'M0 600 H8192 v2 H0 Z'}]");
    for (int run = 0; run < 4 * 128; run++) {
        g_autoptr(ls_world) world = make_world(
            stage, "'rules': '%s', 'start': {'y': 300, 'xsp': %d, 'ysp': %d, 'air': 1, 'rolling': 1}",
            ls_rules_at((size_t)run % 4)->name, run % 7 * 4, run / 4);
        play_until(world, 0, LS_EVENT_LANDED, 100);
        CHECK_EQUAL(ls_world_player(world)->y >> 8, 580);
    }
}

/// The ground is a band 2 pixels thick, with a wall standing on it.
static double hillside(double x, int rise) {
    return 1500 + rise * (x - 1400) / 1400;
}

TEST(v8_lost_rings_never_pass_through_a_floor) {
    for (int rise = -1350; rise <= 1350; rise += 150) {
        g_autoptr(ls_stage) stage =
            make_stage("'size': [2800, 4000], 'shapes': [{'path': 'M0 %d L2800 %d v2 L0 %d Z'}, {'path': "
                       "'M1460 0 h40 V%g L1460 %g Z'}],"
                       "'objects': [{'type': 'spikes', 'x': 1400, 'y': %d}]",
                       1500 - rise, 1500 + rise, 1502 - rise, hillside(1500, rise) + 1,
                       hillside(1460, rise) + 1, rise % 300 ? 1480 : 900);
        for (size_t rules = 0; rules < 4; rules++) {
            g_autoptr(ls_world) world =
                make_world(stage, "'rules': '%s', 'start': {'x': 1400, 'y': 800, 'air': 1, 'rings': 32}",
                           ls_rules_at(rules)->name);
            play_until(world, 0, LS_EVENT_RINGS_LOST, 100);
            for (int frame = 0; frame < 255; frame++) {
                ls_world_step(world, 0);
                g_autoptr(GArray) rings = objects_of(world, "scattered_ring");
                for (guint i = 0; i < rings->len; i++) {
                    const ls_object_state *ring = &g_array_index(rings, ls_object_state, i);
                    if (ring->y / 256.0 > hillside(ring->x / 256.0, rise) + 1) {
                        FAIL("rise %d, %s: ring %d is under the floor at (%g, %g)", rise,
                             ls_rules_at(rules)->name, ring->id, ring->x / 256.0, ring->y / 256.0);
                    }
                }
            }
        }
    }
}
