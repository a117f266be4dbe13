// What terrain is painted from: a stage's outlines and tiles, or the editor's while they change.
#ifndef LS_GROUND_H
#define LS_GROUND_H

#include "engine/terrain/terrain.h"

/// The outline counts only within `sector`, or everywhere if that is NULL.
typedef void ls_outline_taker(void *context, const ls_outline *outline, const ls_rect *sector);

typedef struct ls_ground {
    int32_t width, height; ///< The stage's, in pixels.
    const ls_tile_map *tiles;
    bool has_front;  ///< Whether any of it can be in front.
    bool moves;      ///< So it has a rim even where it is drawn on the stage's border.
    unsigned layers; ///< LS_ON_A or LS_ON_B to show only what collides there, all at one depth; or 0.
    const void *source;
    /// Gives at least the outlines whose boxes touch `area`.
    void (*find_outlines)(const void *source, ls_rect area, ls_outline_taker *take, void *context);
} ls_ground;

/// The pixel that holds a coordinate, held to a range: far out, a chunk spans more than one can count.
int32_t ls_stage_pixel(double coordinate);

/// Borrows `terrain`.
ls_ground ls_ground_of(const ls_terrain *terrain);

/// Whether an edge runs along a side or the bottom of the stage, or beyond.
bool ls_lies_on_border(const ls_ground *ground, ls_point from, ls_point to);

/// False of the edges by which a sector's outlines close round it, which are no part of the terrain.
bool ls_edge_reaches(ls_point from, ls_point to, ls_rect sector);

#endif
