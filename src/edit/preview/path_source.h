#ifndef LS_PATH_SOURCE_H
#define LS_PATH_SOURCE_H

#include "curves/curve.h"

/// A path as text, or else as a curve. A curve that is given must never change, and always go with the same
/// path: a preview keeps it, to know that path again without reading it.
typedef struct ls_path_source {
    const char *text;
    const ls_curve *curve;
} ls_path_source;

#endif
