// What is known of each pixel of a chunk before it is coloured: how much terrain covers it, and how far it is
// from the terrain's rim and from its turf.
#ifndef LS_RELIEF_H
#define LS_RELIEF_H

#include "engine/draw/ground.h"

enum {
    LS_CHUNK_SIZE = 128,  ///< Picture pixels each way.
    LS_RELIEF_REACH = 12, ///< Stage pixels within which distances are measured.
};

typedef struct ls_relief {
    double scale;
    int32_t left, top;     ///< The corner, in pixels of the whole stage drawn at `scale`.
    int32_t width, height; ///< Of a chunk, or of a part of one.
    bool any;              ///< Whether any of this terrain is near. If not, the arrays hold nothing.
    bool edged;            ///< Whether any edge is near. If not, only `cover` holds anything.
    float cover[LS_CHUNK_SIZE][LS_CHUNK_SIZE + 2]; ///< 0 to 1.
    float rim[LS_CHUNK_SIZE][LS_CHUNK_SIZE];       ///< Squared picture pixels to the nearest edge.
    float turf[LS_CHUNK_SIZE][LS_CHUNK_SIZE];      ///< The same to the nearest floor; negative above it.
} ls_relief;

/// The stage's pixels whose terrain can show in these pixels of the whole stage drawn at `scale`.
ls_rect ls_relief_area(double scale, ls_rect pixels);

/// Measures the terrain of one solidity and depth. Set the scale, the corner and the size first.
void ls_relief_measure(ls_relief *relief, const ls_ground *ground, ls_solidity solidity, ls_depth depth);

// For relief_outlines.c and relief_tiles.c: edges in stage pixels, with the solid on their right hand.

void ls_relief_cover_edge(ls_relief *relief, double x0, double y0, double x1, double y1);
void ls_relief_rim_edge(ls_relief *relief, double x0, double y0, double x1, double y1);
void ls_relief_add_outlines(ls_relief *relief, const ls_ground *ground, ls_solidity solidity, ls_depth depth,
                            ls_rect area);
void ls_relief_add_tiles(ls_relief *relief, const ls_ground *ground, ls_solidity solidity, ls_rect area);

#endif
