// The characters that a theme adds to the bundled ones. docs/characters.md describes them.
#ifndef LS_THEME_CHARACTERS_H
#define LS_THEME_CHARACTERS_H

#include "loopsmith/stage.h"
#include "stage/io/json_read.h"

typedef struct ls_own_characters {
    ls_character at[LS_MAX_CHARACTERS - LS_BUNDLED_CHARACTERS];
    size_t count;
} ls_own_characters;

/// Adds those of a theme's `characters`, which need not be given. One that is there already is changed.
bool ls_read_own_characters(ls_field field, ls_own_characters *characters);

/// The one in whose folder a picture such as "mole/walk" is, or NULL.
const ls_character *ls_character_pictured(const ls_own_characters *characters, const char *picture);

/// The "walk" of "glider/walk"; NULL for a picture that is not a bundled character's.
const char *ls_bundled_pose(const char *picture);

/// Gives each that has pictures but no icon one made from them. `pictures` are a theme's.
void ls_lend_icons(const ls_own_characters *characters, GHashTable *pictures);

#endif
