// Each build of each loop is given the same random work as the plain one, and must leave the same bits, in
// the pixels that it should change and in those round them.
#include <math.h>
#include <string.h>

#include "support/plain_loops.h"
#include "support/random.h"

enum { WIDTH = 70, HEIGHT = 24, PIXELS = WIDTH * HEIGHT };

typedef struct outcome {
    ls_colour pixels[PIXELS];
    float numbers[PIXELS];
    ls_opacity opacity;
} outcome;

typedef void trial(const ls_loops *loops, GRand *random, outcome *out);

static void compare_builds(trial *try) {
    const ls_loops *const builds[] = {&plain_loops, &ls_portable_loops, ls_avx2_loops()};
    for (guint seed = 0; seed < seed_count(300); seed++) {
        outcome outcomes[G_N_ELEMENTS(builds)] = {0};
        for (size_t i = 0; i < G_N_ELEMENTS(builds) && builds[i] != NULL; i++) {
            g_autoptr(GRand) random = g_rand_new_with_seed(seed);
            try(builds[i], random, &outcomes[i]);
            if (memcmp((char *)&outcomes[i], (char *)&outcomes[0], sizeof(outcome)) != 0) {
                FAIL("with seed %u, the %s build differs", seed, i == 1 ? "portable" : "AVX2");
            }
        }
    }
}

static float random_real(GRand *random, double least, double most) {
    return (float)g_rand_double_range(random, least, most);
}

/// The two ends are as likely as all that lies between.
static uint32_t random_byte(GRand *random) {
    return (uint32_t)ls_clamp(random_int(random, -128, 383), 0, 255);
}

static ls_colour random_colour(GRand *random) {
    const uint32_t alpha = random_byte(random);
    return ls_multiply(g_rand_int(random) | 0xFF000000U, alpha * 0x01010101U);
}

static void scribble(GRand *random, ls_colour *pixels, int count) {
    for (int i = 0; i < count; i++) {
        pixels[i] = random_colour(random);
    }
}

static ls_grade random_grade(GRand *random) {
    const ls_colour light = g_rand_boolean(random) ? 0 : random_colour(random);
    const ls_colour veil = g_rand_boolean(random) ? 0 : random_colour(random);
    return g_rand_boolean(random) ? ls_grade_of(light, veil) : ls_dye_of(light, veil);
}

/// Scribbles on all the pixels. The part's width is a multiple of `unit`.
static ls_image random_part(GRand *random, ls_colour pixels[PIXELS], int unit) {
    scribble(random, pixels, PIXELS);
    const int width = random_int(random, 1, WIDTH / unit) * unit;
    const int height = random_int(random, 1, HEIGHT);
    return (ls_image){pixels + random_int(random, 0, WIDTH - width), width, height, WIDTH};
}

static void try_blending(const ls_loops *loops, GRand *random, outcome *out) {
    ls_colour from[PIXELS];
    scribble(random, from, PIXELS);
    const ls_image to = random_part(random, out->pixels, 1);
    const ls_transfer block = {to, from, random_int(random, 0, 3) == 0 ? 0 : WIDTH};
    const ls_grade grade = random_grade(random);
    const int choice = random_int(random, 0, 11);
    if (choice == 0) {
        loops->flood(&to, from[0]);
    } else if (choice == 1) {
        loops->fill(&to, from[0]);
    } else if (choice == 2) {
        loops->copy(&block, &grade);
    } else if (choice == 3) {
        loops->copy(&(ls_transfer){to, to.pixels, to.stride}, &grade);
    } else {
        loops->lay(&block, &grade, (ls_blend)(choice / 2 % 3), choice % 2);
    }
}

TEST(copies_and_blends_of_any_width_equal_the_plain_ones) {
    compare_builds(try_blending);
}

static void try_sampling(const ls_loops *loops, GRand *random, outcome *out) {
    ls_colour from[PIXELS];
    const ls_image picture = random_part(random, from, 1);
    const ls_image to = random_part(random, out->pixels, 1);
    const double angle = random_int(random, 0, 31) * G_PI / 16;
    const ls_point across = {(int32_t)lround(cos(angle) * 65536), (int32_t)lround(sin(angle) * 65536)};
    const int32_t u = random_int(random, -(8 << 16), (picture.width + 8) << 16);
    const int32_t v = random_int(random, -(8 << 16), (picture.height + 8) << 16);
    const ls_grade grade = random_grade(random);
    loops->lay_samples(&to, &picture, &(ls_sampling){{u, v}, across, {-across.y, across.x}}, &grade,
                       (ls_blend)random_int(random, 0, 2));
}

TEST(turned_pictures_equal_the_plain_ones) {
    compare_builds(try_sampling);
}

static void try_waves(const ls_loops *loops, GRand *random, outcome *out) {
    const ls_image to = random_part(random, out->pixels, 1);
    ls_waves waves = {random_real(random, -8, 8), .glow = 14, .onset = 4, .onset_depth = 22};
    waves.foam = random_colour(random);
    waves.grade = ls_grade_of(g_rand_int(random) | 0xFF000000U, out->pixels[0]);
    for (int x = 0; x < LS_WAVE_COLUMNS; x++) {
        waves.swells[x] = random_real(random, -3, 3);
        waves.crests[x] = random_real(random, 0, 3);
        waves.open[x] = -g_rand_boolean(random);
    }
    loops->lay_waves(&to, &waves);
}

TEST(waves_equal_the_plain_ones) {
    compare_builds(try_waves);
}

static void try_survey(const ls_loops *loops, GRand *random, outcome *out) {
    ls_colour pixels[PIXELS];
    const ls_image image = random_part(random, pixels, 1);
    ls_fill_row(pixels, g_rand_boolean(random) ? 0 : 0xFF000000U, PIXELS);
    for (int i = 0; i < 4; i++) {
        scribble(random, &pixels[random_int(random, 0, PIXELS - 1)], 1);
    }
    out->opacity = loops->survey(&image);
}

TEST(surveys_equal_the_plain_ones) {
    compare_builds(try_survey);
}

static void try_masking(const ls_loops *loops, GRand *random, outcome *out) {
    ls_colour from[PIXELS];
    scribble(random, from, PIXELS);
    const ls_transfer block = {random_part(random, out->pixels, LS_NODE_SPACING), from, WIDTH};
    ls_soft_mask mask;
    for (int i = 0; i < LS_NODES * LS_NODES; i++) {
        mask.nodes[i / LS_NODES][i % LS_NODES] = i % 7 < 3 ? 0 : (uint8_t)random_byte(random);
    }
    const int32_t left = random_int(random, 0, 7) * LS_NODE_SPACING;
    const ls_point corner = {left, random_int(random, 0, LS_CHUNK_SIZE - HEIGHT)};
    const int choice = random_int(random, 0, 2);
    if (choice == 0) {
        loops->mix(&block, &mask, corner);
    } else if (choice == 1) {
        loops->wash(&block.to, &mask, from[0]);
    } else {
        const ls_grade none = ls_dye_of(from[0], from[1]);
        const ls_grade all = ls_dye_of(from[0], from[2]);
        loops->copy_between(&block, &none, &all, &mask, corner);
    }
}

TEST(soft_masks_equal_the_plain_ones) {
    compare_builds(try_masking);
}

static void try_measuring(const ls_loops *loops, GRand *random, outcome *out) {
    for (int i = 0; i < PIXELS; i++) {
        out->numbers[i] = random_real(random, 0, 4000);
    }
    const float angle = random_real(random, 0, 7);
    const float start = random_real(random, -30, 0);
    const float spacing = g_rand_boolean(random) ? 1 : LS_NODE_SPACING;
    loops->measure(&(ls_distance_grid){out->numbers, random_int(random, LS_NODE_SPACING, WIDTH), HEIGHT,
                                       WIDTH, 0.5F, -3.25F, spacing},
                   &(ls_near_edge){20.3F, 9.1F, cosf(angle), sinf(angle), start, start + 25, 1, 2.5F});
}

TEST(distances_equal_the_plain_ones) {
    compare_builds(try_measuring);
}

static void try_dressing(const ls_loops *loops, GRand *random, outcome *out) {
    enum { ROWS = PIXELS / LS_CHUNK_SIZE };
    g_autofree ls_relief *relief = g_new(ls_relief, 1);
    relief->scale = random_real(random, 0.5, 4);
    relief->width = random_int(random, 1, LS_NODES - 1) * LS_NODE_SPACING;
    relief->height = ROWS;
    relief->near[LS_FACET_TOP] = (ls_rect){0, 0, relief->width - 1, ROWS - 1};
    scribble(random, relief->paint, PIXELS);
    for (int i = 0; i < ROWS * LS_CHUNK_SIZE; i++) {
        const int x = i % LS_CHUNK_SIZE;
        const int y = i / LS_CHUNK_SIZE;
        relief->cover[y][x] = random_int(random, 0, 9) == 0 ? random_real(random, -0.6, 0.7) : 0;
        relief->distances[LS_FACET_TOP][y][x] = random_real(random, 0, 900);
        relief->distances[LS_FACET_ANY][y][x] = random_real(random, 0, 100);
    }
    out->numbers[0] = loops->sum_cover(relief);
    loops->cut_out(relief, random_colour(random));
    ls_trim trim = {.band = {(float)random_int(random, -3, 3)}};
    trim.band[1] = trim.band[0] + random_real(random, 0.5, 8);
    trim.colour = random_colour(random);
    trim.fades = g_rand_boolean(random);
    loops->paint_band(relief, LS_FACET_TOP, &trim);
    memcpy(out->pixels, relief->paint, sizeof out->pixels);
}

TEST(cover_and_bands_equal_the_plain_ones) {
    compare_builds(try_dressing);
}
