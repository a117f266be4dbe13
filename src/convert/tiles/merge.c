// Farthest-first clustering: the tile that is worst served so far is the next to be kept.
#include "convert/tiles/merge.h"

// Against a pixel that differs in heights or in widths.
enum { COST_OF_A_TURN = 8, COST_OF_SNAPPING = 48, COST_OF_VANISHING = 64 };

typedef struct likeness {
    ls_mask heights, widths;
    ls_angle angle;
} likeness;

typedef struct candidate {
    likeness own;
    int distance; ///< To its stand-in.
    int weight;
} candidate;

static likeness likeness_of(const ls_tile *tile, unsigned flips) {
    const ls_tile flipped = ls_flipped_tile(tile, flips);
    return (likeness){ls_mask_of_heights(&flipped), ls_mask_of_widths(&flipped), flipped.angle};
}

static int turn_between(ls_angle a, ls_angle b) {
    return a == LS_SNAPPING_ANGLE || b == LS_SNAPPING_ANGLE ? 0 : ABS((int8_t)(a - b));
}

/// A snapping angle is much like a level or an upright one, and unlike a slope.
static int cost_of_angles(ls_angle a, ls_angle b) {
    if ((a == LS_SNAPPING_ANGLE) == (b == LS_SNAPPING_ANGLE)) {
        return COST_OF_A_TURN * turn_between(a, b);
    }
    return COST_OF_SNAPPING + COST_OF_A_TURN * ABS((MIN(a, b) + 32) % 64 - 32);
}

static void offer(const likeness *kept, ls_tile_use use, candidate *c, ls_stand_in *stand_in) {
    int distance = use.tile == 0 ? COST_OF_VANISHING : cost_of_angles(kept->angle, c->own.angle);
    if (distance >= c->distance) {
        return;
    }
    const int pixels = ls_mask_count(ls_mask_xor(kept->heights, c->own.heights));
    distance += pixels;
    if (distance >= c->distance) {
        return;
    }
    distance += ls_mask_count(ls_mask_xor(kept->widths, c->own.widths));
    if (distance < c->distance) {
        c->distance = distance;
        *stand_in = (ls_stand_in){use, pixels, use.tile == 0 ? 0 : turn_between(kept->angle, c->own.angle)};
    }
}

ls_stand_in *ls_merge_tiles(GArray *tiles, const guint *uses, guint most) {
    const guint count = tiles->len;
    ls_stand_in *stand_ins = g_new0(ls_stand_in, count);
    g_autofree candidate *candidates = g_new(candidate, count);
    g_autoptr(GArray) all = g_array_copy(tiles);
    for (guint i = 0; i < count; i++) {
        stand_ins[i].use.tile = i;
        candidates[i] =
            (candidate){likeness_of(&g_array_index(all, ls_tile, i), 0), i == 0 ? 0 : G_MAXINT / 64,
                        uses[i] == 0 ? 0 : 3 + (int)g_bit_storage(uses[i])};
    }
    if (count <= most + 1) {
        return stand_ins;
    }
    g_array_set_size(tiles, 0);
    for (guint next = 0; tiles->len <= most && (tiles->len == 0 || next != 0);) {
        const ls_tile *tile = &g_array_index(all, ls_tile, next);
        for (unsigned flips = 0; flips <= (next == 0 ? 0 : LS_CELL_FLIPS); flips += LS_CELL_FLIP_X) {
            const likeness kept = likeness_of(tile, flips);
            for (guint i = 0; i < count; i++) {
                offer(&kept, (ls_tile_use){tiles->len, (uint16_t)flips}, &candidates[i], &stand_ins[i]);
            }
        }
        g_array_append_vals(tiles, tile, 1);
        next = 0;
        for (guint i = 1; i < count; i++) {
            const candidate *worst = &candidates[next];
            next = candidates[i].distance * candidates[i].weight > worst->distance * worst->weight ? i : next;
        }
    }
    return stand_ins;
}
