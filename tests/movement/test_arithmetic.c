// M1 to M4, with libm as the oracle for the tables.
#include <math.h>
#include <stdlib.h>

#include "engine/base/arithmetic.h"
#include "support/tile_stage.h"

static int classic_sine(int angle) {
    return angle == 147 || angle == 237 ? -117 : (int)(256 * sin(angle * G_PI / 128));
}

TEST(m1_the_sine_table_is_cut_toward_zero_and_has_two_quirks) {
    for (int angle = -256; angle < 512; angle++) {
        CHECK_EQUAL(ls_sin(angle), classic_sine(angle & 255));
        CHECK_EQUAL(ls_cos(angle), classic_sine((angle + 64) & 255));
    }
}

static int octant_angle(int shorter, int longer) {
    const int index = shorter * 256 / longer;
    return (int)lround(atan(index / 256.0) * 128 / G_PI);
}

static int classic_arctangent(int x, int y) {
    if (x == 0 && y == 0) {
        return 64;
    }
    int angle = abs(y) < abs(x) ? octant_angle(abs(y), abs(x)) : 64 - octant_angle(abs(x), abs(y));
    angle = x < 0 ? 128 - angle : angle;
    return (y < 0 ? -angle : angle) & 255;
}

TEST(m2_the_arctangent_follows_its_table_in_every_octant) {
    for (int x = -300; x <= 300; x++) {
        for (int y = -300; y <= 300; y++) {
            CHECK_EQUAL(ls_atan(x, y), classic_arctangent(x, y));
            CHECK_EQUAL(ls_atan(x * 101, y * 97), classic_arctangent(x * 101, y * 97));
        }
    }
}

TEST(m3_quarter_and_mode_split_the_diagonals_differently) {
    static const struct {
        ls_direction direction;
        int value, first_of_mode, last_of_mode;
    } ways[] = {
        {LS_DOWN, 0, -32, 32}, {LS_LEFT, 64, 33, 95}, {LS_UP, 128, 96, 160}, {LS_RIGHT, 192, 161, 223}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        CHECK_EQUAL(ways[i].direction, ways[i].value);
        for (int angle = ways[i].first_of_mode; angle <= ways[i].last_of_mode; angle++) {
            CHECK_EQUAL(ls_mode(angle & 255), ways[i].direction);
        }
        for (int angle = ways[i].value - 32; angle < ways[i].value + 32; angle++) {
            CHECK_EQUAL(ls_quarter(angle & 255), ways[i].direction);
        }
    }
}

TEST(m4_decay_stops_at_zero) {
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=17u | . | gsp=5u | . | gsp=0");
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=-17u | . | gsp=-5u | . | gsp=0");
}

TEST(m4_braking_through_zero_leaves_half_a_pixel_the_other_way) {
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=255u | L | gsp=127u | L | gsp=-128u");
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=63u water=0 | L | gsp=-128u");
    // An exact stop is possible only from the right.
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=128u | L | gsp=0");
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=-256u | R | gsp=-128u | R | gsp=128u");
}

TEST(m4_speeding_up_ends_at_the_top_speed) {
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=1520u | R | gsp=1532u | R | gsp=1536u");
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=-1520u | L | gsp=-1532u | L | gsp=-1536u");
}
