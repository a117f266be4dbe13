// Shapes and tiles alike as the faces that stop the player on one layer. The preview must be baked there.
#ifndef LS_FACES_H
#define LS_FACES_H

#include "edit/preview/preview.h"

typedef struct ls_preview_face {
    ls_vector from, to; ///< With the ground on the right hand.
    ls_vector normal;   ///< For the side of a tile's pixel, that of the tile's slope.
    bool solid;         ///< Rather than jump-through.
} ls_preview_face;

typedef void ls_face_visitor(void *context, const ls_preview_face *face);

/// Visits at least the faces in `area`, some more than once.
void ls_visit_faces(const ls_preview *preview, ls_layer layer, ls_bounds area, ls_face_visitor *visit,
                    void *context);

/// Whether a fully solid shape or tile holds the point.
bool ls_is_in_solid(const ls_preview *preview, ls_layer layer, ls_vector point);

/// The unit vector out of the ground, for an edge with the ground on its right hand.
static inline ls_vector ls_outward(ls_vector from, ls_vector to) {
    return ls_unit((ls_vector){to.y - from.y, from.x - to.x});
}

#endif
