// M5 to M7: what a sensor reads on tiles, and where the player's sensors are.
#include "support/tile_stage.h"

enum {
    SOLID = LS_CELL_TOP | LS_CELL_SIDES,
    RAMP = SOLID | 1,
    FULL = SOLID | 2,
    RAMP_X = RAMP | LS_CELL_FLIP_X,
    RAMP_Y = RAMP | LS_CELL_FLIP_Y,
    MISSING = -1,
};

/// A sensor, placed from the corner of `cell`, and what it must read.
typedef struct probe {
    int cell_above, cell, x, y;
    ls_direction direction;
    ls_seek seek;
    int distance, angle;
} probe;

static void check_probes(const probe *probes, size_t count) {
    for (const probe *p = probes; p < probes + count; p++) {
        g_autoptr(ls_stage) stage =
            make_stage("'tiles': {'a': [[10, 9, %d], [10, 10, %d]], 'set': ["
                       "{'heights': " NO_SIZES ", 'widths': " NO_SIZES ", 'angle': 0},"
                       "{'heights': [1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8],"
                       " 'widths': [0,0,0,0,0,0,0,0,2,4,6,8,10,12,14,16], 'angle': 236},"
                       "{'heights': " FULL_SIZES ", 'widths': " FULL_SIZES ", 'angle': 255}]}",
                       p->cell_above, p->cell);
        const ls_sensor sensor = {160 + p->x, 160 + p->y, p->direction, LS_LAYER_A, p->seek, 16, 16};
        const ls_reading reading = ls_stage_sense(stage, &sensor);
        const int angle = reading.face == LS_FACE_MISSING ? MISSING : reading.angle;
        if (reading.distance != p->distance || angle != p->angle) {
            FAIL("probe %td reads %d at angle %d", p - probes, reading.distance, angle);
        }
        CHECK_EQUAL(reading.face == LS_FACE_FLAGGED, p->angle == FLAGGED);
    }
}

TEST(m5_a_sensor_reads_its_own_cell_or_one_neighbour) {
    static const probe probes[] = {
        {0, RAMP, 4, 2, LS_DOWN, LS_SEEK_TOP, 10, 236},
        {0, RAMP, 15, 12, LS_DOWN, LS_SEEK_TOP, -5, 236},
        {0, RAMP, 1, 9, LS_RIGHT, LS_SEEK_SIDES, 10, 236},
        {0, RAMP, 4, -3, LS_DOWN, LS_SEEK_TOP, 15, 236},      // One cell on.
        {0, RAMP, 4, -20, LS_DOWN, LS_SEEK_TOP, 19, MISSING}, // Two cells on is out of reach.
        {0, RAMP, -3, 2, LS_RIGHT, LS_SEEK_SIDES, 18, 236},   // A size of 0 still gives its angle.
        {0, FULL, 4, 5, LS_DOWN, LS_SEEK_TOP, -6, FLAGGED},   // One cell back, which is empty.
        {RAMP, FULL, 4, 5, LS_DOWN, LS_SEEK_TOP, -9, 236},
        {FULL, FULL, 4, 5, LS_DOWN, LS_SEEK_TOP, -22, FLAGGED},
    };
    check_probes(probes, G_N_ELEMENTS(probes));
}

TEST(m5_flips_mirror_the_sizes_and_the_angle) {
    static const probe probes[] = {
        {0, RAMP_X, 4, 2, LS_DOWN, LS_SEEK_TOP, 7, 20},
        {0, RAMP_X, 14, 9, LS_LEFT, LS_SEEK_SIDES, 10, 20},
        {0, RAMP_Y, 4, 13, LS_UP, LS_SEEK_SIDES, 10, 148},
        {0, RAMP_Y, 1, 6, LS_RIGHT, LS_SEEK_SIDES, 10, 148},
        {0, RAMP_X | RAMP_Y, 4, 13, LS_UP, LS_SEEK_SIDES, 7, 108},
    };
    check_probes(probes, G_N_ELEMENTS(probes));
}

TEST(m5_a_negative_size_is_full_or_empty_by_the_depth) {
    // The size is -3, so depths 2 and 3 lie either side of the rule.
    static const probe probes[] = {
        {0, RAMP_Y, 4, 2, LS_DOWN, LS_SEEK_TOP, -3, 148},
        {0, RAMP_Y, 4, 3, LS_DOWN, LS_SEEK_TOP, 28, 148},
        {0, RAMP_Y, 4, -14, LS_DOWN, LS_SEEK_TOP, 13, 148},
        {0, RAMP_Y, 4, -13, LS_DOWN, LS_SEEK_TOP, 28, 148},
    };
    check_probes(probes, G_N_ELEMENTS(probes));
}

TEST(m5_a_cell_counts_only_with_a_tile_and_the_wanted_solidity) {
    static const probe probes[] = {
        {0, LS_CELL_TOP | 1, 4, 2, LS_DOWN, LS_SEEK_TOP, 10, 236},
        {0, LS_CELL_TOP | 1, 4, 2, LS_DOWN, LS_SEEK_SIDES, 29, MISSING},
        {0, LS_CELL_SIDES | 1, 4, 2, LS_DOWN, LS_SEEK_SIDES, 10, 236},
        {0, LS_CELL_SIDES | 1, 4, 2, LS_DOWN, LS_SEEK_TOP, 29, MISSING},
        {0, SOLID, 4, 2, LS_DOWN, LS_SEEK_TOP, 29, MISSING},
    };
    check_probes(probes, G_N_ELEMENTS(probes));
}

TEST(m6_the_feet_are_9_pixels_aside_or_7_as_a_ball) {
    g_autoptr(ls_stage) ledge = make_tile_stage("512 1024 256 32 0");
    CHECK_RUN(ledge, ALL_RULES, "x=776 | . | air=0 y=1004");
    CHECK_RUN(ledge, ALL_RULES, "x=777 | . | air=1");
    CHECK_RUN(ledge, ALL_RULES, "x=774 y=1009 rolling=1 gsp=200u | . | air=0 y=1009");
    CHECK_RUN(ledge, ALL_RULES, "x=775 y=1009 rolling=1 gsp=200u | . | air=1");
}

TEST(m6_the_nearer_sensor_wins_and_a_tie_goes_left_or_lower) {
    g_autoptr(ls_stage) step = make_tile_stage("704 1024 64 32 4; 768 1008 64 32 8");
    CHECK_RUN(step, ALL_RULES, "y=992 | . | y=988 angle=8");
    g_autoptr(ls_stage) level = make_tile_stage("704 1024 64 32 4; 768 1024 64 32 8;"
                                                "704 480 64 32 124; 768 480 64 32 132;"
                                                "1024 704 32 64 196; 1024 768 32 64 188;"
                                                "480 704 32 64 60; 480 768 32 64 68");
    CHECK_RUN(level, ALL_RULES, "y=1004 | . | angle=4");
    CHECK_RUN(level, ALL_RULES, "y=531 angle=128 gsp=3 | . | angle=124");
    CHECK_RUN(level, ALL_RULES, "x=1004 y=768 angle=192 gsp=3 | . | angle=188");
    CHECK_RUN(level, ALL_RULES, "x=531 y=768 angle=64 gsp=3 | . | angle=68");
}

TEST(m7_curling_and_uncurling_move_the_centre_5_pixels) {
    // In mid-air, so that following the ground cannot hide a wrong move.
    CHECK_IN_ROOM(0, ALL_RULES, "y=768 gsp=2 ducking=1 | D | y=773 rolling=1 ball=1 ducking=0");
    CHECK_IN_ROOM(0, ALL_RULES, "y=768 gsp=6u rolling=1 | . | y=763 rolling=0 ball=0");
}

TEST(m7_unrolling_by_hitbox_moves_only_a_ball) {
    CHECK_IN_ROOM(0, EARLY_RULES, "y=768 gsp=6u rolling=1 hitbox=standing | . | y=763 rolling=0");
    CHECK_IN_ROOM(0, LATE_RULES, "y=768 gsp=6u rolling=1 hitbox=standing | . | y=768 rolling=0");
}
