// A stage: terrain and placed objects, baked and read-only. Any number of worlds and threads may share one.
//
// The engine takes polygons. To load a stage file with its curves and cuts, see stage_file.h.
#ifndef LOOPSMITH_STAGE_H
#define LOOPSMITH_STAGE_H

#include "loopsmith/base.h"
#include "loopsmith/object.h"
#include "loopsmith/rules.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    LS_MAX_STAGE_SIZE = 262144,        ///< Pixels each way.
    LS_MAX_EDGES = 2000000,            ///< On one collision layer.
    LS_MAX_OUTLINE_LENGTH = 128000000, ///< Pixels, of all outlines together.
    LS_MAX_OBJECTS = 200000,
    LS_MAX_TILES = 4096,    ///< In the tile set.
    LS_STAGE_MARGIN = 4096, ///< How many pixels outlines and objects may lie past the borders.
    LS_TILE_SIZE = 16,      ///< Pixels each way.
    LS_FIRST_CELL = -LS_STAGE_MARGIN / LS_TILE_SIZE, ///< The range of tile columns and rows.
    LS_LAST_CELL = (LS_MAX_STAGE_SIZE + LS_STAGE_MARGIN) / LS_TILE_SIZE,
};

typedef enum ls_solidity {
    LS_SOLID_ALL,
    LS_SOLID_TOP,  ///< Jump-through: only upper faces catch the player.
    LS_SOLID_NONE, ///< Scenery.
} ls_solidity;

/// Where terrain is drawn. The player is drawn over the middle, or over the front when `in_front`.
typedef enum ls_depth { LS_DEPTH_BEHIND, LS_DEPTH_MIDDLE, LS_DEPTH_FRONT } ls_depth;

/// Bits of a set of layers.
enum { LS_ON_A = 1 << LS_LAYER_A, LS_ON_B = 1 << LS_LAYER_B };

/// A closed polygon with the solid on its right hand: clockwise on screen round an island, anticlockwise
/// round a hole. Outlines of one solidity that share a layer must not overlap.
typedef struct ls_outline_def {
    const ls_point *points; ///< The last joins the first.
    size_t point_count;
    ls_solidity solidity;
    unsigned layers; ///< LS_ON_A, LS_ON_B, both, or 0 for an outline that is only drawn.
    bool hidden;     ///< Collides, but is not drawn.
    ls_depth depth;
    uint32_t material; ///< From ls_material_id(); 0 for the theme's usual one.
} ls_outline_def;

/// The number by which outlines know a theme's material, whatever its letter case; 0 for NULL or "".
uint32_t ls_material_id(const char *name);

enum { LS_MAX_CHARACTERS = 12 };

/// A classic solid tile, in pixels.
typedef struct ls_tile {
    int8_t heights[LS_TILE_SIZE]; ///< By column: 1 to 16 solid from the bottom, -1 to -16 from the top.
    int8_t widths[LS_TILE_SIZE];  ///< By row: 1 to 16 solid from the right, -1 to -16 from the left.
    ls_angle angle;               ///< An odd angle snaps to the nearest quarter turn.
} ls_tile;

/// The parts of a tile cell's value.
enum {
    LS_CELL_TILE = 0x0FFF,
    LS_CELL_FLIP_X = 0x1000,
    LS_CELL_FLIP_Y = 0x2000,
    LS_CELL_TOP = 0x4000,
    LS_CELL_SIDES = 0x8000,
};

/// Tile cells from (column, row) rightward.
typedef struct ls_tile_strip {
    int32_t column, row;
    const uint16_t *cells;
    size_t cell_count;
    unsigned layers; ///< LS_ON_A, LS_ON_B or both.
} ls_tile_strip;

/// The water line of a dry stage.
#define LS_DRY INT32_MAX

/// What it points to stays yours, and may be freed once ls_stage_create() has returned.
typedef struct ls_stage_def {
    int32_t width, height; ///< Pixels.
    ls_point start;        ///< The centre of the standing `dasher`.
    int32_t water;         ///< The water line's y in pixels, or LS_DRY.
    int32_t time_limit;    ///< Seconds, or 0 for none.
    ls_rules rules;
    const ls_outline_def *outlines;
    size_t outline_count;
    const ls_tile *tiles;
    size_t tile_count;
    const ls_tile_strip *strips; ///< Where two overlap, the later wins.
    size_t strip_count;
    const ls_object_def *objects;
    size_t object_count;
    unsigned characters; ///< A bit for each index of ls_stage_character() that may play it; 0 for all.
    bool super_form;     ///< Whether 50 rings allow it.
    int32_t tide;        ///< Pixels by which the water rises above its line.
    int32_t tide_period; ///< Frames for a whole cycle.
    uint8_t time_of_day; ///< An ls_time_of_day, at the start.
    int32_t scatter;     ///< How thickly the theme's props are scattered, per cent of the usual.
    const ls_character *own_characters; ///< Beside the bundled ones; with them, LS_MAX_CHARACTERS at most.
    size_t own_character_count;
    /// Columns and rows of cells that are drawn as ground, where they have no tile, and stop nothing. With
    /// any, tiles that can be jumped through are drawn as ground too.
    const ls_rect *tile_core;
    size_t tile_core_count;
} ls_stage_def;

typedef struct ls_stage ls_stage;

/// An empty, dry stage of 4096 x 1024 with `modern` rules and a limit of ten minutes.
ls_stage_def ls_default_stage_def(void);

/// Builds a stage; release it with ls_stage_destroy(). Copies all that `def` points to.
/// @return NULL on failure, with the cause in `error`.
ls_stage *ls_stage_create(const ls_stage_def *def, ls_error *error);

/// Accepts NULL. Destroy its worlds first.
void ls_stage_destroy(ls_stage *stage);

typedef struct ls_stage_info {
    int32_t width, height; ///< Pixels.
    ls_point start;        ///< The centre of the standing `dasher`.
    size_t edge_count;     ///< On the collision layer that has more.
    size_t object_count;
    unsigned characters; ///< A bit for each that may play it.
} ls_stage_info;

/// A copy, which may outlive the stage.
ls_stage_info ls_stage_describe(const ls_stage *stage);

/// Those of ls_character_at(), then the stage's own, and NULL past the last. It lasts as long as the stage.
const ls_character *ls_stage_character(const ls_stage *stage, size_t index);

/// Writes to your `pixels` one byte for each of the stage's `width` pixels in row `y`: 255 where `layer` is
/// solid or jump-through, else 0. A shape covers a pixel when it covers its centre.
void ls_stage_solid_row(const ls_stage *stage, ls_layer layer, int32_t y, uint8_t *pixels);

#ifdef __cplusplus
}
#endif

#endif
