// From a map to a stage. All is in the map's pixels until the end, when an infinite map's corner is known.
//
// After the first error a builder says no more, and does no more.
#ifndef LS_TILED_BUILD_H
#define LS_TILED_BUILD_H

#include "convert/import.h"
#include "convert/tiled/make/marks.h"
#include "convert/tiled/make/outline.h"
#include "stage/bake/geometry.h"

typedef enum ls_tiled_role {
    LS_TILED_HIDDEN, ///< It gives nothing.
    LS_TILED_HOLLOW, ///< Its tiles give no terrain.
    LS_TILED_OPEN,   ///< Nothing is said of it, so each thing in it speaks for itself.
    LS_TILED_SOLID,
    LS_TILED_CHOSEN, ///< Solid, by the user's word.
} ls_tiled_role;

typedef struct ls_tiled_plan {
    const ls_tiled_layer *layer;
    ls_tiled_mark mark; ///< With what its groups say.
    ls_tiled_role role;
    bool gave;        ///< Whether anything has come of it.
    bool passed_over; ///< Whether something in it would have been terrain in a solid layer.
} ls_tiled_plan;

typedef struct ls_tiled_shape {
    GArray *segments;
    json_t *keys;
    int32_t order;
} ls_tiled_shape;

typedef struct ls_tiled_builder {
    ls_import_job *job;
    const ls_tiled_map *map;
    bool is_ours; ///< Whether the map was exported from a stage.
    bool failed;
    ls_tiled_glossary *glossary;
    ls_geometry geometry;
    GArray *plans;       ///< Of ls_tiled_plan, by layer.
    GHashTable *tiles;   ///< Of ls_tiled_stamp, by tile.
    GHashTable *heaps;   ///< The tiles' outlines that are being merged, by their keys.
    GPtrArray *in_order; ///< The same.
    size_t stamped_points, filled_points, edges; ///< So far, against their limits.

    GArray *shapes; ///< Of ls_tiled_shape.
    json_t *objects;
    json_t *made; ///< The keys of each shape and object, by its number in the map.
    json_t *classic_tiles;
    json_t *skipped; ///< Counts, by class.
    ls_bounds bounds;
    bool has_start, has_water;
    ls_vector start;
    double water;
} ls_tiled_builder;

#define LS_TILED_GIVE_UP(b, ...)                                                                             \
    ((b)->failed = (b)->failed || !LS_REFUSE((b)->job->report, NULL, __VA_ARGS__))

// layers.c

/// Gives each layer its role.
void ls_tiled_plan_layers(ls_tiled_builder *b);

/// Once all is built: asks which layers are solid if nothing has said, or else warns of those left out.
void ls_tiled_review_layers(ls_tiled_builder *b);

/// In quotes, with its groups. Free it with g_free().
char *ls_tiled_quote_layer(const ls_tiled_builder *b, const ls_tiled_plan *plan);

// terrain.c

/// What a tile gives wherever it is put.
typedef struct ls_tiled_stamp {
    ls_tiled_mark mark;
    GArray *pieces;                 ///< Its collision shapes, or else its whole box.
    bool has_shapes;                ///< Whether it has collision shapes, even if none is solid.
    bool is_block;                  ///< Whether the tileset says outright that it is a plain solid block.
    const ls_tiled_plan *last_plan; ///< The layer for which its pieces have found their heaps.
} ls_tiled_stamp;

void ls_tiled_open_terrain(ls_tiled_builder *b);
void ls_tiled_close_terrain(ls_tiled_builder *b);

ls_tiled_stamp *ls_tiled_stamp_of(ls_tiled_builder *b, const ls_tiled_tile *tile);

/// `own` is a tile object's keys, or NULL.
void ls_tiled_put_stamp(ls_tiled_builder *b, const ls_tiled_plan *plan, ls_tiled_stamp *stamp, ls_matrix m,
                        json_t *own);

/// Makes a shape of each island of what has been stamped.
void ls_tiled_merge_stamps(ls_tiled_builder *b);

// shapes.c

/// What the segments fill; NULL after an error.
ls_region *ls_tiled_fill(ls_tiled_builder *b, const GArray *segments);
ls_region *ls_tiled_fill_rings(ls_tiled_builder *b, const ls_rings *rings);

void ls_tiled_add_shape(ls_tiled_builder *b, GArray *segments, json_t *keys, int32_t order);

/// A shape for each island. Frees the region, which may be NULL.
void ls_tiled_add_region(ls_tiled_builder *b, ls_region *region, json_t *keys, int32_t order);

// tile_layers.c and object_layers.c

/// `is_main` makes a layer of which nothing is said solid, if any of its tiles is.
void ls_tiled_build_tiles(ls_tiled_builder *b, ls_tiled_plan *plan, bool is_main);
void ls_tiled_build_objects(ls_tiled_builder *b, ls_tiled_plan *plan);

// things.c

/// A start, water or an object, as the map has it.
typedef struct ls_tiled_spot {
    const ls_tiled_label *label;
    ls_bounds box;
    ls_vector up;                  ///< Where its top faces.
    const ls_tiled_object *object; ///< NULL for a cell.
} ls_tiled_spot;

void ls_tiled_add_thing(ls_tiled_builder *b, ls_tiled_plan *plan, const ls_meaning *thing,
                        const ls_tiled_spot *spot);
void ls_tiled_skip(ls_tiled_builder *b, const char *what);

/// So that wires can find it.
void ls_tiled_note_made(ls_tiled_builder *b, const ls_tiled_object *object, json_t *keys);

// settings.c

/// Sets each of an object's properties that the label gives a good value.
void ls_tiled_set_properties(ls_tiled_builder *b, const ls_tiled_spot *spot, const ls_object_type *type,
                             json_t *object);

/// Its `id`, and the keys that only a map of ours has.
void ls_tiled_set_identity(const ls_tiled_label *label, json_t *item);

void ls_tiled_set_stage_settings(ls_tiled_builder *b, json_t *stage);

// wires.c

/// Gives an id to each shape or object that a property refers to by its number.
void ls_tiled_name_wire_ends(ls_tiled_builder *b);

/// Another engine's `target` may name anything, and would keep the stage from opening.
void ls_tiled_drop_loose_wires(ls_tiled_builder *b, const json_t *stage);

#endif
