// What a designer means by a thing's name in another program: `ring_12`, `Player start`, `spring red left`.
//
// Every word must be understood, so that `start platform` and `water tower` stay terrain.
#ifndef LS_LABELS_H
#define LS_LABELS_H

#include "stage/io/json_read.h"

typedef enum ls_meaning_kind {
    LS_MEANS_NOTHING,
    LS_MEANS_TERRAIN,
    LS_MEANS_START,
    LS_MEANS_WATER,
    LS_MEANS_OBJECT,
    LS_MEANS_IGNORED, ///< Such as `ignore` or `guides`.
} ls_meaning_kind;

typedef struct ls_meaning {
    ls_meaning_kind kind;
    json_t *keys; ///< For a shape, or for an object with its `type`; NULL for the other kinds.
    bool plural;  ///< As in `rings`: each thing in a group is one, and not the group as a whole.
    bool loop;    ///< Terrain that is to be run round.
} ls_meaning;

/// Accepts NULL.
ls_meaning ls_meaning_of(const char *label);

void ls_meaning_clear(ls_meaning *meaning);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_meaning, ls_meaning_clear)

#endif
