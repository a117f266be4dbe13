// Every picture that a theme can replace, with the size at which it is shown.
#ifndef LS_CATALOGUE_H
#define LS_CATALOGUE_H

#include "pictures/art_files.h"

typedef struct ls_catalogue_entry {
    char *name;
    const char *path; ///< Borrowed from the files or the theme; NULL for a placeholder.
    ls_picture_size size;
    ls_picture_role role;
} ls_catalogue_entry;

/// Of ls_catalogue_entry, in order of name.
GArray *ls_catalogue_of(const ls_art_files *files, const ls_theme *theme);

/// Warns of each of a theme's own pictures that replaces nothing and that it never names, as after a slip in
/// a name.
void ls_warn_of_idle_pictures(const ls_art_files *files, const ls_theme *theme, ls_report *report);

#endif
