// What is known of each pixel of a chunk before it is coloured: how much of a coat covers it, and how far it
// is from each face.
#ifndef LS_RELIEF_H
#define LS_RELIEF_H

#include "engine/draw/contour.h"

enum {
    LS_CHUNK_SIZE = 128,  ///< Picture pixels each way.
    LS_RELIEF_REACH = 48, ///< Stage pixels within which an edge can change the picture.
    LS_NODE_SPACING = 8,  ///< Picture pixels between the points at which soft things are measured.
    LS_NODES = LS_CHUNK_SIZE / LS_NODE_SPACING + 1,
};

typedef struct ls_relief {
    double scale;
    int32_t left, top;     ///< The corner, in pixels of the whole stage drawn at `scale`; on a node.
    int32_t width, height; ///< Of a chunk, or of a part of one that ends on nodes.
    bool any;              ///< Whether any of the coat is near. If not, the arrays hold nothing.
    bool edged;            ///< Whether any of its edges is.
    float cover[LS_CHUNK_SIZE][LS_CHUNK_SIZE + 2]; ///< 0 to 1.

    /// Squared picture pixels to each face, as far as the material's bands need; only for the rows of `near`.
    float distances[LS_FACET_COUNT][LS_CHUNK_SIZE][LS_CHUNK_SIZE];
    ls_rect near[LS_FACET_COUNT]; ///< Its left is past its right if the face is nowhere near.

    float depths[LS_NODES][LS_NODES];  ///< Squared picture pixels to the nearest edge within reach.
    float shadows[LS_NODES][LS_NODES]; ///< The same to where the light casts it.

    float inside[LS_NODES][LS_NODES]; ///< Stage pixels by which each is within the coats painted so far.

    ls_colour bare[LS_CHUNK_SIZE * LS_CHUNK_SIZE];  ///< The coat before its faces are trimmed.
    ls_colour paint[LS_CHUNK_SIZE * LS_CHUNK_SIZE]; ///< The coat by itself.
} ls_relief;

/// The stage's pixels whose terrain can show in these pixels of the whole stage drawn at `scale`.
ls_rect ls_relief_area(double scale, ls_rect pixels);

/// The stage's pixels within `reach` of the relief's.
ls_rect ls_relief_surroundings(const ls_relief *relief, double reach);

/// The pixels between samples of tiles.
int32_t ls_relief_step(const ls_relief *relief);

/// Set the scale, the corner and the size first. The coat is of one material.
void ls_relief_measure(ls_relief *relief, const ls_coat *coat);

#endif
