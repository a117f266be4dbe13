// Object types and their properties. Loading, saving, checking and the docs all walk these tables.
#ifndef LOOPSMITH_OBJECT_H
#define LOOPSMITH_OBJECT_H

#include "loopsmith/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { LS_MAX_PROPERTIES = 16 };

typedef enum ls_property_kind {
    LS_PROPERTY_CHOICE,  ///< An index into `choices`.
    LS_PROPERTY_INTEGER, ///< From `least` to `most`.
    LS_PROPERTY_FLAG,    ///< 0 or 1.
} ls_property_kind;

typedef struct ls_property {
    const char *key;
    const char *doc; ///< One sentence, with the unit.
    ls_property_kind kind;
    int32_t initial;
    int32_t least, most;
    const char *const *choices; ///< Ends with NULL.
} ls_property;

/// A kind of object. All of them are static.
typedef struct ls_object_type {
    const char *name;
    const char *doc;
    const ls_property *properties;
    size_t property_count;
    bool only_spawned;                           ///< Made during a run; a stage cannot place it.
    const struct ls_object_behaviour *behaviour; ///< Private to the engine.
} ls_object_type;

/// Every type, and NULL past the last. The order may change between releases.
const ls_object_type *ls_object_type_at(size_t index);

/// The type called `name`, or NULL.
const ls_object_type *ls_object_type_named(const char *name);

/// Whether `property` can hold `value`.
bool ls_property_accepts(const ls_property *property, int32_t value);

/// One object for a stage to place.
typedef struct ls_object_def {
    const ls_object_type *type;
    ls_point centre;
    int32_t values[LS_MAX_PROPERTIES]; ///< In the order of the type's properties.
} ls_object_def;

/// An object of `type` at (0, 0) with every property at its initial value.
ls_object_def ls_default_object_def(const ls_object_type *type);

#ifdef __cplusplus
}
#endif

#endif
