// The creatures and pictures that a stage names, each read once. A name with no dot and no slash is a bundled
// one; any other is a file in the stage's folder or below it. Nothing else is ever opened. For one thread.
#ifndef LS_ASSETS_H
#define LS_ASSETS_H

#include "loopsmith/creature.h"
#include "stage/creatures/picture_facts.h"
#include "stage/io/report.h"

typedef struct ls_assets ls_assets;

/// Make a new one to see files that have changed.
/// @param folder  The stage's; NULL for only what is bundled.
ls_assets *ls_assets_new(const char *folder);

/// Accepts NULL. What it has given out lasts until that is released.
void ls_assets_free(ls_assets *assets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_assets, ls_assets_free)

/// Whether a file that it has read, or has missed, has changed since.
bool ls_assets_are_stale(const ls_assets *assets);

/// With its pictures found. NULL after an error at `place`; a bad picture is a warning there, given once.
/// Release it with ls_asset_unref().
const ls_creature *ls_assets_creature(ls_assets *assets, const char *name, ls_report *report,
                                      const ls_place *place);

/// The same for a picture with these values of ls_picture_properties. Never NULL.
const ls_picture *ls_assets_picture(ls_assets *assets, const char *name, const int32_t *values,
                                    ls_report *report, const ls_place *place);

/// Accepts NULL.
void ls_asset_unref(const void *asset);

/// The file that a creature's name stands for, to load it for editing; NULL after an error at `place`.
/// Free it with g_free().
char *ls_assets_creature_path(const ls_assets *assets, const char *name, ls_report *report,
                              const ls_place *place);

/// Finds the pictures of a creature that is, or will be, called `name`, and warns of bad ones.
void ls_assets_dress(ls_assets *assets, const char *name, ls_creature *creature, ls_report *report);

/// Reads afresh the picture that a creature called `name` would call `file`. False after an error.
bool ls_assets_inspect_picture(const ls_assets *assets, const char *name, const char *file,
                               ls_picture_facts *facts, ls_error *error);

/// Each file that has been asked for and is not bundled, found or not, by its name from the stage's folder.
void ls_assets_visit_own_names(const ls_assets *assets, void (*visit)(void *context, const char *name),
                               void *context);

typedef enum ls_bundle {
    LS_BUNDLED_ENEMIES,
    LS_BUNDLED_BOSSES,
    LS_BUNDLED_CREATURE_PICTURES,
    LS_BUNDLED_PROPS,
} ls_bundle;

/// Sorted, and ending with NULL. Free them with g_strfreev().
char **ls_bundled_names(ls_bundle bundle);

#endif
