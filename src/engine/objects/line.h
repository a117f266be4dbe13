// What the unseen lines share. A line is crossed *forward* going rightward or downward.
//
// When the editor turns a line round, it swaps each property whose key starts with `forward` and its twin
// that starts with `backward`.
#ifndef LS_LINE_H
#define LS_LINE_H

#include "engine/objects/turn.h"

enum { LS_LINE_ORIENTATION, LS_LINE_LENGTH, LS_LINE_PROPERTY_COUNT };
enum { LS_UPRIGHT, LS_LEVEL };

extern const char *const ls_orientation_names[];

/// The first rows of a line's table of properties.
#define LS_LINE_PROPERTIES                                                                                   \
    [LS_LINE_ORIENTATION] = {.key = "orientation",                                                           \
                             .doc = "How the line lies.",                                                    \
                             .choices = ls_orientation_names},                                               \
    [LS_LINE_LENGTH] = {.key = "length",                                                                     \
                        .doc = "Pixels from end to end.",                                                    \
                        .kind = LS_PROPERTY_INTEGER,                                                         \
                        .initial = 128,                                                                      \
                        .least = 1,                                                                          \
                        .most = LS_MAX_STAGE_SIZE}

ls_rect ls_line_reach(const ls_object *line);

/// Whether the centre crossed the line in this frame, and if so which way.
bool ls_crosses_line(const ls_turn_context *turn, const ls_object *line, bool *forward);

#endif
