// Generators make a loop, a pipe or hills from a few numbers. A new kind is one file, and a line in
// registry.c.
//
// What they make is plain shapes and objects, and is saved as such: playing a stage needs no generator.
#ifndef LS_GENERATOR_H
#define LS_GENERATOR_H

#include "curves/curve.h"
#include "stage/document/document.h"

enum { LS_MOST_HANDLES = 8 };

typedef struct ls_generator_kind {
    const char *name;  ///< As it is saved: `quarter_pipe`.
    const char *label; ///< As it is shown: "Quarter pipe".
    const char *doc;
    const ls_property *properties;
    size_t property_count;
    const struct ls_generator_rules *rules; ///< Private to the generators.
} ls_generator_kind;

/// Every kind, and NULL past the last.
const ls_generator_kind *ls_generator_kind_at(size_t index);
const ls_generator_kind *ls_generator_kind_named(const char *name);

typedef struct ls_generator {
    const ls_generator_kind *kind;
    ls_vector origin; ///< On the floor that the player comes along, in whole pixels.
    double rotation;  ///< Degrees clockwise about the origin, -180 to 180, to 1/1000.
    ls_settings settings;
} ls_generator;

/// With every property at its initial value.
ls_generator ls_generator_new(const ls_generator_kind *kind, ls_vector origin);

typedef struct ls_generated_shape {
    ls_curve *curve;
    ls_settings settings; ///< Only the `given` ones count; the designer chooses the rest.
} ls_generated_shape;

typedef struct ls_generated {
    GArray *shapes;  ///< Of ls_generated_shape; one or more.
    GArray *objects; ///< Of ls_placed.
    ls_curve *bore;  ///< What it needs cut out of the ground that it lies in; NULL for nothing.
} ls_generated;

/// Any values that the properties accept give a sound result.
ls_generated ls_generate(const ls_generator *generator);
void ls_generated_clear(ls_generated *generated);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_generated, ls_generated_clear)

typedef struct ls_generator_handle {
    ls_vector at;
    const char *label; ///< What it sets: "Radius".
} ls_generator_handle;

/// Returns how many there are, which depends only on the kind.
size_t ls_generator_handles(const ls_generator *generator, ls_generator_handle handles[LS_MOST_HANDLES]);

/// Sets the properties that bring a handle nearest to a place.
void ls_generator_drag(ls_generator *generator, size_t handle, ls_vector to);

/// Moves, turns and flips it. Scaling changes its properties, as nearly as they allow.
void ls_generator_transform(ls_generator *generator, ls_matrix m);

#endif
