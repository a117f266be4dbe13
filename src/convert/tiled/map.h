// A Tiled map as plain data, whichever form it was saved in. Templates are already applied.
#ifndef LS_TILED_MAP_H
#define LS_TILED_MAP_H

#include "stage/io/json_read.h"
#include "stage/path/vector.h"

// The high bits of a tile's global id. The fourth is for hexagonal maps.
#define LS_TILED_FLIP_X 0x80000000U
#define LS_TILED_FLIP_Y 0x40000000U
#define LS_TILED_FLIP_DIAGONAL 0x20000000U
#define LS_TILED_NUMBER 0x0FFFFFFFU

typedef struct ls_tiled_label {
    const char *name, *class_name; ///< Never NULL.
    json_t *properties;            ///< By ls_tiled_plain_key(); NULL if there are none.
} ls_tiled_label;

typedef enum ls_tiled_form {
    LS_TILED_RECTANGLE,
    LS_TILED_ELLIPSE,
    LS_TILED_CAPSULE,
    LS_TILED_POLYGON,
    LS_TILED_POLYLINE,
    LS_TILED_POINT,
    LS_TILED_TEXT,
    LS_TILED_TILE,
} ls_tiled_form;

typedef struct ls_tileset ls_tileset;

typedef struct ls_tiled_tile {
    const ls_tileset *set;
    ls_tiled_label label;
    ls_vector size;
    GArray *shapes; ///< Of ls_tiled_object; NULL if it has none.
} ls_tiled_tile;

struct ls_tileset {
    ls_tiled_tile plain; ///< Stands for each tile of which nothing is said.
    GHashTable *tiles;   ///< The others, by number.
    ls_vector offset;
    ls_vector anchor; ///< Of a tile object, in shares of its box.
    bool fits_grid, keeps_aspect;
};

typedef struct ls_tiled_object {
    int32_t id;
    ls_tiled_label label; ///< With what it inherits from its tile.
    ls_tiled_form form;
    ls_vector at, size;
    double rotation; ///< Degrees clockwise about `at`.
    bool visible;
    GArray *points; ///< Of ls_vector, from `at`; only for a polygon or a polyline.
    const ls_tiled_tile *tile;
    uint32_t flips;
} ls_tiled_object;

typedef struct ls_tiled_cell {
    int32_t column, row;
    uint32_t gid;
} ls_tiled_cell;

/// A group has neither cells nor objects. Layers of pictures are left out.
typedef struct ls_tiled_layer {
    ls_tiled_label label;
    int parent;       ///< The index of its group, or -1.
    ls_vector offset; ///< This and the flags take in its groups.
    bool visible, has_parallax;
    GArray *cells;   ///< Of ls_tiled_cell, with no empty ones; or NULL.
    GArray *objects; ///< Of ls_tiled_object; or NULL.
} ls_tiled_layer;

typedef struct ls_tileset_use {
    uint32_t first_gid;
    const ls_tileset *set;
} ls_tileset_use;

typedef struct ls_tiled_map {
    ls_tiled_label label;
    int32_t columns, rows;
    ls_vector grid;
    bool infinite;
    GArray *layers;      ///< Of ls_tiled_layer, from the back, with a group before what it holds.
    GArray *uses;        ///< Of ls_tileset_use, in order.
    GPtrArray *tilesets; ///< Those of templates too.
    json_t *kept;        ///< Owns all text and properties.
} ls_tiled_map;

/// Also reads the tilesets and templates that it names. NULL after an error.
ls_tiled_map *ls_tiled_read_map(ls_report *report, GBytes *bytes);

ls_tiled_map *ls_tiled_map_new(void);
void ls_tiled_map_free(ls_tiled_map *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_tiled_map, ls_tiled_map_free)

/// These two belong to the map.
ls_tileset *ls_tiled_add_tileset(ls_tiled_map *map);
ls_tiled_tile *ls_tileset_add_tile(ls_tileset *set, int32_t number);

GArray *ls_tiled_objects_new(void);

/// NULL if no tileset holds it.
const ls_tiled_tile *ls_tiled_find_tile(const GArray *uses, uint32_t gid);

static inline const ls_tiled_layer *ls_tiled_layer_at(const ls_tiled_map *map, guint index) {
    return &g_array_index(map->layers, ls_tiled_layer, index);
}

/// In lower case with no spaces or punctuation, so that `hitPoints` is `hit_points`. Free it with g_free().
char *ls_tiled_plain_key(const char *key);

/// Borrowed; NULL if it has none.
json_t *ls_tiled_property(const ls_tiled_label *label, const char *key);

/// XML and old maps hold numbers and flags as text. NAN if it is neither, with 1 for true.
double ls_tiled_number_in(const json_t *value);

#endif
