// The edges of some of the ground near a place, whether that is made of shapes, sectors of shapes or tiles.
// All that dresses terrain is worked out from these alone, so that an edit changes only its neighbourhood.
#ifndef LS_CONTOUR_H
#define LS_CONTOUR_H

#include "engine/draw/ground.h"
#include "engine/draw/look.h"

enum { LS_ANY = -1, LS_ANY_SOLID = -2 };

/// Ground that is painted in one go. Each of the three may be LS_ANY, and the solidity LS_ANY_SOLID.
typedef struct ls_coat {
    const ls_ground *ground;
    const ls_look *look;
    int depth, solidity, material;
} ls_coat;

/// In the stage's pixels, with the solid on its right hand.
typedef struct ls_stretch {
    double x0, y0, x1, y1;
} ls_stretch;

typedef struct ls_rim {
    ls_stretch at;
    ls_facet face;
    const ls_outline *outline; ///< NULL for tiles.
    uint32_t edge;
    const ls_rect *sector; ///< Outside which it does not count, or NULL.
    double top_slope;      ///< Of its material.
    ls_angle angle;        ///< Only of tiles, whose edges are too short to show it.
} ls_rim;

/// Either hook may be NULL.
typedef struct ls_contour_taker {
    /// Stretches that wind once round each covered point of the area.
    void (*cover)(void *context, ls_stretch stretch);
    /// The edges near the area that can be seen.
    void (*rim)(void *context, const ls_rim *rim);
    void *context;
} ls_contour_taker;

/// `step` is the pixels between samples of tiles, of which the area has at most 256 across.
void ls_trace_contour(const ls_coat *coat, ls_rect area, int32_t step, const ls_contour_taker *taker);

/// Sets a bit for each material that may be in `area` at the coat's depth, by ls_solidity.
void ls_find_materials(const ls_coat *coat, ls_rect area, uint32_t materials[3]);

/// Whether each of `count` points of a row, at most 128 and `spacing` apart, is covered.
void ls_cover_points(const ls_coat *coat, double x, double y, double spacing, int32_t count, bool *covered);

/// How far the rim's face goes on past its start (`way` -1) or its end (1), up to `most`.
double ls_face_runs_on(const ls_coat *coat, const ls_rim *rim, int way, double most);

/// Whether it turns a sharp outward corner there, on to another face.
bool ls_face_drops_off(const ls_coat *coat, const ls_rim *rim, int way);

/// Of a picture that stands on the stretch with its top outward.
ls_angle ls_angle_along(ls_stretch stretch);

ls_angle ls_rim_angle(const ls_rim *rim);

static inline bool ls_rim_owns(const ls_rim *rim, double x, double y) {
    return rim->sector == NULL || (x >= rim->sector->left && x < rim->sector->right + 1 &&
                                   y >= rim->sector->top && y < rim->sector->bottom + 1);
}

// For contour.c.

bool ls_coat_holds(const ls_coat *coat, ls_depth depth, ls_solidity solidity, size_t material);
ls_facet ls_face_of(double top_slope, double right, double down);

/// Of the steepest top of a material.
double ls_top_slope(const ls_material *material);
void ls_trace_outlines(const ls_coat *coat, ls_rect area, const ls_contour_taker *taker);
void ls_trace_tiles(const ls_coat *coat, ls_solidity solidity, ls_rect area, int32_t step,
                    const ls_contour_taker *taker);

/// Whether an outline is drawn, and at which depth.
bool ls_is_shown(const ls_ground *ground, const ls_outline *outline, ls_depth *depth);

#endif
