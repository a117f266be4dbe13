// SVG path data: the whole grammar, read into lines, cubic curves and arcs in absolute pixels.
#ifndef LS_PATH_H
#define LS_PATH_H

#include <glib.h>

#include "loopsmith/base.h"
#include "stage/path/vector.h"

/// No coordinate or radius may be larger, so that doubles keep far more than 1/256 pixel.
#define LS_MAX_COORDINATE 1e9

typedef struct ls_arc {
    ls_vector radii;
    double rotation; ///< Degrees.
    bool large, clockwise;
} ls_arc;

typedef enum ls_segment_kind { LS_MOVE, LS_LINE, LS_CUBIC, LS_ARC, LS_CLOSE } ls_segment_kind;

/// Starts where the one before it ends. Each subpath opens with an LS_MOVE.
typedef struct ls_segment {
    ls_segment_kind kind;
    ls_vector end;
    union {
        ls_vector controls[2];
        ls_arc arc;
    };
} ls_segment;

static inline bool ls_same_segment(const ls_segment *a, const ls_segment *b) {
    if (a->kind != b->kind || !ls_same_vector(a->end, b->end)) {
        return false;
    }
    if (a->kind == LS_ARC) {
        return ls_same_vector(a->arc.radii, b->arc.radii) && a->arc.rotation == b->arc.rotation &&
               a->arc.large == b->arc.large && a->arc.clockwise == b->arc.clockwise;
    }
    return a->kind != LS_CUBIC ||
           (ls_same_vector(a->controls[0], b->controls[0]) && ls_same_vector(a->controls[1], b->controls[1]));
}

/// @return An array of ls_segment that the caller owns, or NULL with the character and the cause in `error`.
GArray *ls_parse_path(const char *data, ls_error *error);

/// The segments before the first error, and no more than about `most_segments`. The caller owns them.
GArray *ls_parse_path_start(const char *data, guint most_segments);

/// How many bytes come before the first segment that has an error, which is as much as an SVG viewer draws.
size_t ls_sound_path_length(const char *data);

/// Where the number at `at` ends; `at` itself if there is none. strtod() alone would take "0x1" and "inf".
const char *ls_number_end(const char *at);

#endif
