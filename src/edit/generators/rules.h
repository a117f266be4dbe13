// What a kind of generator supplies, and the helpers that it builds with.
//
// A kind works about (0, 0), on a floor along y = 0, for a player going right. generator.c mirrors the piece
// if it has a `direction` of `left`, then turns it and moves it to its origin.
#ifndef LS_GENERATOR_RULES_H
#define LS_GENERATOR_RULES_H

#include "edit/generators/generator.h"

/// Pixels by which a piece that stands on the ground reaches into it, so that no seam shows.
enum { LS_FOOTING = 16 };

/// Which scaling a property follows.
typedef enum ls_stretch { LS_STRETCH_NONE, LS_STRETCH_WIDTH, LS_STRETCH_HEIGHT, LS_STRETCH_BOTH } ls_stretch;

typedef struct ls_draft {
    const int32_t *values;

    /// What is left of the rotation after whole quarter turns: up to 45 degrees. Shapes get it afterward, but
    /// a line can only be upright or level, so a kind lays its lines where they must be once the shapes are
    /// tilted.
    ls_matrix tilt;
    ls_generated made;
} ls_draft;

typedef struct ls_generator_rules {
    void (*build)(ls_draft *draft);

    /// Returns how many there are.
    size_t (*handles)(const int32_t *values, ls_generator_handle *handles);

    /// Changes `values` to bring a handle to a place. They are then rounded and brought into range.
    void (*drag)(double *values, size_t handle, ls_vector to);

    ls_stretch stretches[LS_MAX_PROPERTIES];
} ls_generator_rules;

enum { LS_RIGHTWARD, LS_LEFTWARD };
extern const char *const ls_generator_direction_names[];

#define LS_DIRECTION_PROPERTY(text)                                                                          \
    { .key = "direction", .doc = (text), .choices = ls_generator_direction_names }

#define LS_NUMBER_PROPERTY(name, first, low, high, text)                                                     \
    {                                                                                                        \
        .key = (name), .doc = (text), .kind = LS_PROPERTY_INTEGER, .initial = (first), .least = (low),       \
        .most = (high)                                                                                       \
    }

/// A pipe's lip is at least a fast frame long, so that the last angle that the feet read is upright.
#define LS_LIP_PROPERTY LS_NUMBER_PROPERTY("lip", 16, 16, 2048, "Pixels of upright wall above the curve.")

// draft.c

/// Adds a shape, and returns its empty curve.
ls_curve *ls_draft_shape(ls_draft *draft);

/// Fixes a property of the newest shape, such as LS_SHAPE_LAYERS.
void ls_draft_fix(ls_draft *draft, size_t property, int32_t value);

/// Adds an upright line that covers `top` to `bottom`, with the choices of these names for its two ways.
void ls_draft_line(ls_draft *draft, const ls_object_type *type, double x, double top, double bottom,
                   const char *forward, const char *backward);

/// Sets a flag of the newest object.
void ls_draft_flag(ls_draft *draft, const char *key);

/// Closes a surface drawn from left to right with a box that reaches down to `bottom`.
void ls_close_below(ls_curve *curve, double bottom);

extern const ls_generator_kind ls_loop_kind;
extern const ls_generator_kind ls_quarter_pipe_kind;
extern const ls_generator_kind ls_half_pipe_kind;
extern const ls_generator_kind ls_ramp_kind;
extern const ls_generator_kind ls_hills_kind;
extern const ls_generator_kind ls_s_tunnel_kind;

#endif
