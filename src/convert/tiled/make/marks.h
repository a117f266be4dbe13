// What a map's names, classes and properties say that a thing is. docs/tiled.md lists the words.
#ifndef LS_TILED_MARKS_H
#define LS_TILED_MARKS_H

#include "convert/common/labels.h"
#include "convert/tiled/map.h"

typedef enum ls_tiled_firmness {
    LS_TILED_UNSAID,
    LS_TILED_HINTED, ///< By a word such as `ground` or `background`.
    LS_TILED_STATED, ///< By a property, or by a word such as `collision`.
} ls_tiled_firmness;

typedef struct ls_tiled_mark {
    ls_tiled_firmness firmness;
    bool terrain;
    json_t *keys;     ///< For its shapes; never NULL.
    ls_meaning thing; ///< A start, water, an object, something to ignore, or nothing.
} ls_tiled_mark;

typedef enum ls_tiled_owner {
    LS_TILED_OF_LAYER,  ///< One known word in its name is enough.
    LS_TILED_OF_OBJECT, ///< Its class may be any of our types.
    LS_TILED_OF_TILE,
} ls_tiled_owner;

/// Remembers what each name means, since a map says the same few over and over.
typedef GHashTable ls_tiled_glossary;

ls_tiled_glossary *ls_tiled_glossary_new(void);

ls_tiled_mark ls_tiled_mark_of(ls_tiled_glossary *glossary, const ls_tiled_label *label,
                               ls_tiled_owner owner);

void ls_tiled_mark_clear(ls_tiled_mark *mark);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_tiled_mark, ls_tiled_mark_clear)

static inline bool ls_tiled_denies_terrain(const ls_tiled_mark *mark) {
    return mark->firmness != LS_TILED_UNSAID && !mark->terrain;
}

#endif
