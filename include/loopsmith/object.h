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

/// A row of a static table.
typedef struct ls_property {
    const char *key;
    const char *doc; ///< One sentence, with the unit.
    ls_property_kind kind;
    int32_t initial;
    int32_t least, most;
    const char *const *choices; ///< Ends with NULL.
    const char *only_if;        ///< When it has an effect, such as `motion=swing|circle`; NULL for always.
} ls_property;

/// What an object can have that is not a number.
typedef enum ls_extra_kind {
    LS_EXTRA_TARGETS, ///< The ends of its wires.
    LS_EXTRA_PATH,
    LS_EXTRA_TEXT,
    LS_EXTRA_FILE, ///< Names a picture or an enemy.
    LS_EXTRA_COUNT,
} ls_extra_kind;

/// A row of a static table.
typedef struct ls_extra {
    const char *key; ///< NULL if the type has no extra of this kind.
    const char *doc;
    const char *initial; ///< As a stage file spells it; NULL for none.
    const char *only_if;
} ls_extra;

/// A kind of object. All of them are static.
typedef struct ls_object_type {
    const char *name;
    const char *doc;
    const ls_property *properties;
    size_t property_count;
    bool only_spawned;                           ///< Made during a run; a stage cannot place it.
    const struct ls_object_behaviour *behaviour; ///< Private to the engine.
    const ls_extra *extras;                      ///< By ls_extra_kind; NULL if it has none.
    const char *signal_doc;                      ///< What a signal does to it; NULL if no wire can end there.
} ls_object_type;

/// Every type, and NULL past the last. The order may change between releases. Static.
const ls_object_type *ls_object_type_at(size_t index);

/// The type called `name`, or NULL. Static.
const ls_object_type *ls_object_type_named(const char *name);

/// Whether `property` can hold `value`.
bool ls_property_accepts(const ls_property *property, int32_t value);

enum {
    LS_MAX_TARGETS = 256,
    LS_MAX_WAYPOINTS = 4096,
    LS_MAX_PATH_REACH = 16384,    ///< Pixels from an object's centre to its path, each way.
    LS_MAX_PATH_LENGTH = 1000000, ///< Pixels.
    LS_MAX_TEXT = 400,            ///< Characters.
    LS_MAX_MOVERS = 1024,         ///< Objects of a stage that move terrain.
};

typedef struct ls_waypoint {
    ls_point at;       ///< From the object's centre.
    ls_fixed distance; ///< Along the path; ls_measure_path() sets it.
} ls_waypoint;

/// Sets the `distance` of each of `count` waypoints.
/// @return false if the path is past a limit.
bool ls_measure_path(ls_waypoint *path, size_t count);

/// The extras of one object. All may be left zero. What they point to stays yours: a stage copies it.
typedef struct ls_extras {
    const uint32_t *targets; ///< Indexes among the stage's objects.
    size_t target_count;
    const ls_waypoint *path; ///< A closed one ends where it began.
    size_t path_count;
    const char *text;                      ///< ASCII.
    const struct ls_outline_def *outlines; ///< Terrain that it moves, where that is before it has moved.
    size_t outline_count;
    ls_rect outline_box; ///< Round that terrain; the stage sets it.

    // See creature.h. A stage makes one copy for all objects that point to the same.
    const struct ls_creature *creature;
    const struct ls_picture *picture;
} ls_extras;

/// One object for a stage to place.
typedef struct ls_object_def {
    const ls_object_type *type;
    ls_point centre;
    int32_t values[LS_MAX_PROPERTIES]; ///< In the order of the type's properties.
    const ls_extras *extras;           ///< May be NULL.
} ls_object_def;

/// An object of `type` at (0, 0) with every property at its initial value.
ls_object_def ls_default_object_def(const ls_object_type *type);

#ifdef __cplusplus
}
#endif

#endif
