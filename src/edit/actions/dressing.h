// A stage's theme, and the designer's own pictures and music in it. What a stage adds to its theme is written
// in the stage, so it is saved, undone and packed with it.
#ifndef LS_DRESSING_H
#define LS_DRESSING_H

#include "edit/session/editor.h"

typedef enum ls_file_use { LS_USE_DECORATION, LS_USE_BACKGROUND, LS_USE_FILL, LS_USE_MUSIC } ls_file_use;

/// A whole step, or a notice. `name` is of a file in the stage's folder. A fill goes to the terrain at `at`,
/// and to all that is selected if that is among it or there is none.
void ls_use_file(ls_editor *e, const char *name, ls_file_use use, ls_vector at);

/// Whether a fill at `at` would go to anything.
bool ls_can_fill_at(const ls_editor *e, ls_vector at);

// Each of these needs an open change.

/// The name of the theme that the stage has, or extends.
const char *ls_base_theme(const ls_editor *e);
void ls_set_base_theme(ls_editor *e, const char *name);

/// What the stage itself gives under a key of a theme, such as "background"; may be NULL.
const json_t *ls_own_theme_part(const ls_editor *e, const char *part);

/// Sets a member of that, or with `key` a member of the member. Takes `value`; NULL removes it.
void ls_set_theme_part(ls_editor *e, const char *part, const char *name, const char *key, json_t *value);

/// NULL for the usual one.
void ls_set_material(ls_editor *e, const ls_item *terrain, const char *name);

#endif
