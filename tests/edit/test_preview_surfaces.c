#include "support/previewed.h"
#include "support/random.h"
#include "support/tile_stage.h"

enum { BOTH = LS_ON_A | LS_ON_B };

typedef bool finder(ls_preview *preview, ls_vector point, double reach, unsigned layers, ls_surface *surface);

static const ls_vector up = {0, -1};

static void check_finds(const previewed *p, finder *find, ls_vector from, unsigned layers,
                        ls_surface expected) {
    ls_surface found;
    const double distance = ls_distance(from, expected.at);
    CHECK(distance < 1 || !find(p->preview, from, distance - 0.5, layers, &found));
    CHECK(find(p->preview, from, 1e9, layers, &found));
    if (ls_distance(found.at, expected.at) > 0.02 ||
        ls_distance(found.normal, ls_unit(expected.normal)) > 0.001) {
        FAIL("from (%g, %g) found (%g, %g) facing (%g, %g)", from.x, from.y, found.at.x, found.at.y,
             found.normal.x, found.normal.y);
    }
}

#define CHECK_NEAREST(x, y, layers, ...)                                                                     \
    check_finds(&p, ls_preview_nearest_surface, (ls_vector){x, y}, layers, (ls_surface){__VA_ARGS__})
#define CHECK_FLOOR(x, y, layers, ...)                                                                       \
    check_finds(&p, ls_preview_floor, (ls_vector){x, y}, layers, (ls_surface){__VA_ARGS__})

TEST(the_nearest_surface_of_a_disc_is_along_its_radius) {
    g_auto(previewed) p = previewed_open("'size': [2048, 2048], 'shapes': [{'path': 'M724 1024 a300 300 0 0 "
                                         "1 600 0 a300 300 0 0 1 -600 0 Z'}]");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const ls_vector centre = {1024, 1024};
    for (int i = 0; i < 200; i++) {
        const double angle = g_rand_double_range(random, 0, 2 * G_PI);
        const double radius = g_rand_double_range(random, 200, 700);
        const ls_vector way = {cos(angle), sin(angle)};
        const ls_vector from = ls_plus(centre, ls_times(way, radius));
        ls_surface found;
        CHECK(ls_preview_nearest_surface(p.preview, from, 500, BOTH, &found));
        CHECK_RANGE(ls_distance(found.at, from) - fabs(radius - 300), -0.125, 0.125);
        CHECK_RANGE(ls_distance(found.normal, way), 0, 2 * 2 * G_PI / 256);
    }
}

TEST(only_faces_that_stop_the_player_are_surfaces) {
    g_auto(previewed) p =
        previewed_open("'size': [2048, 1024], 'shapes': [{'path': 'M0 800 H2048 V1024 H0 Z'},"
                       "{'path': 'M100 600 h100 v20 h-100 Z', 'solid': 'top'},"
                       "{'path': 'M400 600 h100 v20 h-100 Z', 'solid': 'none'},"
                       "{'path': 'M900 600 h100 v20 h-100 Z', 'layers': 'b'},"
                       "{'path': 'M1400 900 h100 v20 h-100 Z', 'solid': 'top'}]");
    CHECK_NEAREST(150, 625, BOTH, {150, 600}, up);
    CHECK_NEAREST(450, 590, BOTH, {450, 800}, up);
    CHECK_NEAREST(950, 625, BOTH, {950, 620}, {0, 1});
    CHECK_NEAREST(950, 625, LS_ON_A, {950, 800}, up);
    CHECK_NEAREST(1450, 895, BOTH, {1450, 800}, up);
    CHECK_NEAREST(5, 1020, BOTH, {5, 800}, up);
    CHECK_FLOOR(150, 10, BOTH, {150, 600}, up);
    CHECK_FLOOR(150, 610, BOTH, {150, 800}, up);
    CHECK_FLOOR(450, 10, BOTH, {450, 800}, up);
    CHECK_FLOOR(950, 10, BOTH, {950, 600}, up);
    CHECK_FLOOR(950, 10, LS_ON_A, {950, 800}, up);
    CHECK_FLOOR(1450, 950, BOTH, {1450, 800}, up);
}

TEST(a_floor_is_found_from_above_from_on_it_and_from_inside_and_follows_a_change) {
    g_auto(previewed) p =
        previewed_open("'size': [4096, 4096], 'shapes': [{'path': 'M0 3000 L4000 0 V3500 H0 Z'}]");
    for (int x = 0; x <= 3072; x += 256) {
        const ls_surface slope = {{x + 512, 3000 - 0.75 * (x + 512)}, {-3, -4}};
        check_finds(&p, ls_preview_floor, (ls_vector){slope.at.x, -50}, BOTH, slope);
        check_finds(&p, ls_preview_floor, slope.at, BOTH, slope);
        check_finds(&p, ls_preview_floor, (ls_vector){slope.at.x, 3400}, BOTH, slope);
    }
    CHECK(!ls_preview_floor(p.preview, (ls_vector){1000, 3600}, 1e9, BOTH, &(ls_surface){0}));
    previewed_set_path(&p, 0, "M0 3900 H4000 v50 H0 Z");
    CHECK_FLOOR(1000, 3600, BOTH, {1000, 3900}, up);
}

TEST(tiles_have_surfaces_with_their_own_angles) {
    g_auto(previewed) p =
        previewed_open("'size': [1024, 1024], 'tiles': {'set': [{'heights': " NO_SIZES ", 'widths': " NO_SIZES
                       ", 'angle': 0},"
                       "{'heights': " FULL_SIZES ", 'widths': " FULL_SIZES ", 'angle': 255},"
                       "{'heights': [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16], 'widths': "
                       "[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16],"
                       " 'angle': 224}], 'a': [[10, 10, 49153], [10, 11, 49153], [20, 10, 49154], [30, 10, "
                       "53250], [40, 10, 16385]]}");
    CHECK_FLOOR(165, 0, BOTH, {165, 160}, up);
    CHECK_FLOOR(165, 190, BOTH, {165, 160}, up);
    CHECK_NEAREST(200, 170, BOTH, {176, 170}, {1, 0});
    CHECK_NEAREST(165, 189, BOTH, {165, 192}, {0, 1});
    CHECK_FLOOR(323.5, 0, BOTH, {323.5, 172}, {-1, -1});
    CHECK_NEAREST(340, 170, BOTH, {336, 170}, {1, 0});
    CHECK_FLOOR(483.5, 0, BOTH, {483.5, 163}, {1, -1});
    CHECK_NEAREST(645, 180, BOTH, {645, 160}, up);
}
