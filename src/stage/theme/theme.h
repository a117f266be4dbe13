// A theme as read from its folder and from those that it extends. docs/themes.md describes the files.
//
// A theme may come from a stranger, so nothing outside its own folder is opened. Once loaded it never
// changes, and threads may share it.
#ifndef LS_THEME_H
#define LS_THEME_H

#include "engine/draw/look.h"
#include "engine/draw/sheet.h"
#include "stage/creatures/picture_facts.h"
#include "stage/theme/characters.h"

#define LS_THEME_FORMAT "loopsmith-theme"
#define LS_THEME_FILE "theme.json"
#define LS_USUAL_THEME "coast"

enum { LS_THEME_VERSION = 1 };

typedef enum ls_picture_role {
    LS_ROLE_SPRITE,
    LS_ROLE_FILL,
    LS_ROLE_STRIP,
    LS_ROLE_STANDING,
    LS_ROLE_HANGING
} ls_picture_role;

typedef struct ls_theme_picture {
    char *file; ///< For messages.
    char *path; ///< NULL if it cannot be used, and a placeholder shows.
    ls_picture_facts facts;
    ls_picture_role role;
    ls_picture_size said; ///< By theme.json, with the anchor in the file's pixels; 0 or negative if unsaid.
    ls_picture_size replaced; ///< Of the extended theme's picture; its `frames` is 0 if there was none.
    ls_picture_size size;
    const char *icon_from; ///< The pose that stands in for a character's icon, if this is one such.
} ls_theme_picture;

typedef struct ls_theme_sound_file {
    char *file; ///< For messages.
    char *path;
    double loop_start;                    ///< Seconds.
    double volume;                        ///< 1 leaves it as it is.
    struct ls_theme_sound_file *replaced; ///< To fall back on; may be NULL.
} ls_theme_sound_file;

typedef struct ls_theme_file {
    char *name; ///< From the stage's folder, as if every theme were there.
    char *path; ///< NULL if it cannot be had.
} ls_theme_file;

typedef struct ls_theme {
    char *name, *author; ///< May be NULL.
    ls_look look;
    ls_own_characters characters;
    GHashTable *pictures, *sounds; ///< By name, in lower case.
    GPtrArray *own_files;          ///< The real path of each file that was read and is not bundled.
    GPtrArray *own_names;          ///< Of ls_theme_file: the same by name, and with those that are missing.
    GPtrArray *watched;            ///< The paths whose change would change it.
    char *recipe;                  ///< The stage's `theme`, as text.
    char *signature;               ///< The same only for the same recipe and the same files.
} ls_theme;

/// Never NULL: what cannot be read is a warning at `place`, and the usual theme stands in.
/// @param choice  A stage's `theme`: a name, an object like a theme.json, or NULL.
/// @param folder  The stage's, or NULL.
ls_theme *ls_theme_load(const json_t *choice, const char *folder, ls_report *report, const ls_place *place);

/// The same, but NULL after an error.
ls_theme *ls_theme_read(const json_t *choice, const char *folder, ls_report *report, const ls_place *place);

/// The theme of a stage that was read from a file, or else the usual one. Release it.
ls_theme *ls_theme_of(const ls_stage *stage);

/// The stage takes a reference.
void ls_give_theme(ls_stage *stage, const ls_theme *theme);

ls_theme *ls_theme_ref(const ls_theme *theme);

/// Accepts NULL.
void ls_theme_unref(gpointer theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_theme, ls_theme_unref)

/// Whether any of its files has changed, come or gone since it was loaded.
bool ls_theme_is_stale(const ls_theme *theme);

/// Both are NULL if it has none.
const ls_theme_picture *ls_theme_picture_named(const ls_theme *theme, const char *name);
const ls_theme_sound_file *ls_theme_sound(const ls_theme *theme, const char *name);

// picture_size.c

/// What is unsaid is taken from the picture that it replaces, unless that is NULL.
ls_picture_size ls_size_picture(const ls_theme_picture *picture, const ls_picture_size *replaced);

// places.c

/// The themes beside a stage, then the user's, then the bundled ones. `folder` may be NULL. Free them with
/// g_strfreev().
char **ls_theme_names(const char *folder);

/// Where the user installs themes. Free it with g_free().
char *ls_user_theme_folder(void);

#endif
