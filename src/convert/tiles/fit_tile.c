#include "convert/tiles/fit_tile.h"

// In pixels of face.
static const double least_face = 3;
static const double least_face_of_a_full_tile = 8;

static const double same_face = 0.69; // The cosine of a little over 45 degrees, which the feet follow.
static const double floor_favour = 1.5;

typedef struct facing {
    ls_vector way; ///< The sum of the edges that give the angle.
    bool snaps, has_rival;
} facing;

static bool is_square(ls_vector way) {
    return fmin(fabs(way.x), fabs(way.y)) < ls_norm(way) / 100;
}

static bool agree(ls_vector a, ls_vector b) {
    return ls_dot(a, b) > same_face * ls_norm(a) * ls_norm(b);
}

static ls_vector sum_along(const GArray *faces, ls_vector way) {
    ls_vector sum = {0, 0};
    for (guint i = 0; i < faces->len; i++) {
        const ls_vector face = g_array_index(faces, ls_vector, i);
        sum = agree(face, way) ? ls_plus(sum, face) : sum;
    }
    return sum;
}

/// A slope needs its angle more than a level or upright face does, and a floor more than a ceiling.
static double claim_of(ls_vector way) {
    const double length = ls_norm(way);
    return length * (way.x > 0.7 * length ? floor_favour : 1) *
           (is_square(way) || length < least_face ? 1 : 4);
}

static facing facing_of(const GArray *faces) {
    enum { MOST_TRIED = 32 };
    facing best = {.snaps = true};
    for (guint i = 0; i < faces->len; i += faces->len / MOST_TRIED + 1) {
        const ls_vector sum = sum_along(faces, g_array_index(faces, ls_vector, i));
        best.way = claim_of(sum) > claim_of(best.way) ? sum : best.way;
    }
    double others = 0;
    double other_slopes = 0;
    for (guint i = 0; i < faces->len; i++) {
        const ls_vector face = g_array_index(faces, ls_vector, i);
        const double length = agree(face, best.way) ? 0 : ls_norm(face);
        others += length;
        other_slopes += is_square(face) ? 0 : length;
    }
    best.snaps = ls_norm(best.way) == 0 || (is_square(best.way) && others > 1);
    // A level floor that must take the angle of a steep bank beside it has lost its own.
    const bool lost_floor = !best.snaps && !agree(best.way, (ls_vector){1, 0}) &&
                            ls_norm(sum_along(faces, (ls_vector){1, 0})) >= least_face;
    best.has_rival = other_slopes >= least_face || (lost_floor && others >= least_face);
    return best;
}

static int wrong_in(uint16_t run, int size) {
    return ls_mask_count((ls_mask){.rows = {(uint16_t)(run ^ ls_run_of_size(size))}});
}

/// `lean` is positive to keep the face nearer to the first pixel, negative for the last, or 0 for either.
static int8_t size_of(uint16_t run, int lean) {
    const int count = wrong_in(run, 0);
    if (run == ls_run_of_size(count) || run == ls_run_of_size(-count)) {
        return (int8_t)(run == ls_run_of_size(count) ? count : -count);
    }
    // The run grows to one side, and gaps are filled: ground that went missing would be a hole to fall
    // through.
    const int from_end = LS_TILE_SIZE - g_bit_nth_lsf(run, -1);
    const int from_start = -g_bit_nth_msf(run, -1) - 1;
    const bool to_end = lean != 0 ? lean > 0 : wrong_in(run, from_end) <= wrong_in(run, from_start);
    return (int8_t)(to_end ? from_end : from_start);
}

static int lean_of(double along, ls_vector way) {
    return fabs(along) < 0.38 * ls_norm(way) || along == 0 ? 0 : (int)copysign(1, along);
}

ls_fitted_tile ls_fit_tile(ls_mask pixels, const GArray *faces) {
    const facing f = facing_of(faces);
    const ls_mask columns = ls_mask_turned(pixels);
    ls_fitted_tile fitted = {.lost_an_angle = f.has_rival};
    for (size_t i = 0; i < LS_TILE_SIZE; i++) {
        fitted.tile.heights[i] = size_of(columns.rows[i], f.snaps ? 1 : lean_of(f.way.x, f.way));
        fitted.tile.widths[i] = size_of(pixels.rows[i], lean_of(-f.way.y, f.way));
    }
    fitted.tile.angle = (ls_angle)(2 * lround(atan2(f.way.y, f.way.x) * 64 / G_PI) & 255);
    const bool full = ls_mask_count(pixels) == LS_TILE_SIZE * LS_TILE_SIZE;
    if (f.snaps || (full && (fitted.tile.angle % 64 == 0 || ls_norm(f.way) < least_face_of_a_full_tile))) {
        fitted.tile.angle = LS_SNAPPING_ANGLE;
    }
    fitted.wrong_pixels = ls_mask_count(ls_mask_or(ls_mask_xor(pixels, ls_mask_of_heights(&fitted.tile)),
                                                   ls_mask_xor(pixels, ls_mask_of_widths(&fitted.tile))));
    return fitted;
}
