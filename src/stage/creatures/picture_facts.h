// What a PNG or an SVG says of itself, read with no picture library, so that loading a stage can warn of it.
#ifndef LS_PICTURE_FACTS_H
#define LS_PICTURE_FACTS_H

#include "stage/io/report.h"

enum {
    LS_LARGEST_PICTURE_FILE = 16 * 1024 * 1024,
    LS_LONGEST_PICTURE_SIDE = 16384,
    LS_MOST_PICTURE_PIXELS = 4096 * 4096,
};

typedef struct ls_picture_facts {
    bool is_png;
    double width, height; ///< Of the whole strip, in its own pixels.
    int32_t frames;       ///< An SVG's `data-frames`, or 1.
    double anchor[2];     ///< Its `data-anchor`, in the first frame; negative if it has none.
} ls_picture_facts;

/// Goes by the bytes, not by the name. A PNG's chunks must all be whole, and an SVG must be well formed.
bool ls_read_picture_facts(ls_report *report, GBytes *bytes, ls_picture_facts *facts);

#endif
