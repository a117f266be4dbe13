// What a map that we wrote holds besides what any map may, so that it comes back as the same stage.
#ifndef LS_TILED_OWN_KEYS_H
#define LS_TILED_OWN_KEYS_H

#include "stage/io/json_read.h"
#include "stage/path/vector.h"

// Properties of the map, whose own size is a whole number of tiles.
#define LS_TILED_STAGE_WIDTH "stage_width"
#define LS_TILED_STAGE_HEIGHT "stage_height"

/// Of the map, a shape or an object: the text of a JSON object, with keys that no property can hold.
#define LS_TILED_OTHER_KEYS "other_keys"

/// Of the start: that it is not to be lifted out of the ground.
#define LS_TILED_EXACT "exact"

// Of the layer that shows classic tiles as polygons: the stage's `tiles`, and the sum of those polygons,
// which tells whether they have been changed.
#define LS_TILED_TILES "classic_tiles"
#define LS_TILED_TILES_SUM "classic_tiles_sum"

/// To the nearest pixel, since Tiled's XML keeps only six digits. Either property may be NULL.
static inline void ls_tiled_sum_polygon(GChecksum *sum, const GArray *points, ls_vector from,
                                        const json_t *solid, const json_t *layers) {
    g_autoptr(GString) text = g_string_new(json_string_value(solid));
    g_string_append(text, json_is_string(layers) ? json_string_value(layers) : "");
    for (guint i = 0; points != NULL && i < points->len; i++) {
        const ls_vector at = ls_plus(from, g_array_index(points, ls_vector, i));
        g_string_append_printf(text, " %lld,%lld", llround(at.x), llround(at.y));
    }
    g_checksum_update(sum, (const guchar *)text->str, (gssize)text->len + 1);
}

#endif
