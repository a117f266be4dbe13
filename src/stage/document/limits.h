// The limits of a stage file that can be checked in its text, before it is built.
#ifndef LS_DOCUMENT_LIMITS_H
#define LS_DOCUMENT_LIMITS_H

#include "stage/io/report.h"
#include "stage/path/flatten.h"

#define LS_SHAPE_PLACE(index) LS_AT_INDEX(LS_AT_KEY(NULL, "shapes"), index)

/// How far a stage's shapes are kept.
ls_bounds ls_baked_area(int32_t width, int32_t height);

/// Adds the rings of one of a shape's paths, which come after `before` edges that are not in `rings`.
/// @return false, with an error, as soon as they pass the limit on edges.
bool ls_flatten_within_limit(ls_report *report, size_t shape, const GArray *segments, ls_bounds area,
                             size_t before, ls_rings *rings);

/// Refuses a long text that is surely past the limit on bytes, objects, shapes or edges. A short one is quick
/// to read, and to refuse then.
bool ls_check_stage_text(ls_report *report, const char *text);

#endif
