// A stage's solid shapes, made into classic tiles.
#ifndef LS_TILING_H
#define LS_TILING_H

#include "convert/tiles/tile.h"

typedef enum ls_flaw_kind {
    LS_FLAW_PIXELS, ///< A column or a row has a floating or split run.
    LS_FLAW_MIXED,  ///< Solid and jump-through ground share the cell.
    LS_FLAW_ANGLES, ///< Faces in it have different slopes.
    LS_FLAW_THIN,   ///< Ground was added behind a curve.
    LS_FLAW_MERGED, ///< There were more tiles than a stage may have.
} ls_flaw_kind;

/// A cell that does not hold exactly what was drawn.
typedef struct ls_tile_flaw {
    int32_t column, row;
    unsigned layers;
    ls_flaw_kind kind;
    int pixels; ///< Of 256, that are wrong.
} ls_tile_flaw;

static inline ls_bounds ls_flaw_bounds(const ls_tile_flaw *flaw) {
    const ls_vector corner = {flaw->column * LS_TILE_SIZE, flaw->row * LS_TILE_SIZE};
    return (ls_bounds){corner.x, corner.y, corner.x + LS_TILE_SIZE, corner.y + LS_TILE_SIZE};
}

typedef struct ls_tiling {
    ls_document *document; ///< Its scenery, and the shapes that move, are still shapes.
    GArray *flaws;         ///< Of ls_tile_flaw, from left to right.
    guint wanted_tiles;    ///< That it would take to merge none, besides the empty one.
} ls_tiling;

/// Tiles that the stage already has are kept, and joined with the shapes that share their cells.
bool ls_make_tiles(const ls_document *document, ls_tiling *tiling, ls_report *report);

void ls_tiling_clear(ls_tiling *tiling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_tiling, ls_tiling_clear)

// tiling_report.c. Free each with g_free().

/// How many tiles there are, what stays a shape, and how many places are not exact; a line for each.
char *ls_summarise_tiling(const ls_tiling *tiling);

/// What is wrong, without the place.
char *ls_describe_flaw(const ls_tile_flaw *flaw);

/// The summary, and a line for each flaw.
char *ls_report_tiling(const ls_tiling *tiling);

#endif
