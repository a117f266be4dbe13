// The creatures and pictures that come with the program, in the data folder.
#ifndef LS_BUNDLED_H
#define LS_BUNDLED_H

#include "stage/creatures/assets.h"

bool ls_is_bundled_name(const char *name);

/// Whatever the letter case. NULL after an error that lists the choices. Free it with g_free().
char *ls_bundled_creature_path(const char *name, ls_report *report);
char *ls_bundled_picture_path(const char *name, ls_report *report);

#endif
