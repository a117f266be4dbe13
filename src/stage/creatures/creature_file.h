// A `*.enemy.json`, which docs/enemies.md describes. Saving keeps the keys that are not understood.
#ifndef LS_CREATURE_FILE_H
#define LS_CREATURE_FILE_H

#include "loopsmith/creature.h"
#include "stage/io/json_read.h"

#define LS_CREATURE_FORMAT "loopsmith-enemy"
#define LS_CREATURE_SUFFIX ".enemy.json"

enum { LS_CREATURE_VERSION = 1, LS_LARGEST_CREATURE_FILE = 1024 * 1024 };

typedef struct ls_creature_file {
    ls_creature creature; ///< Change it at will. Its pictures are not found yet: see ls_assets_dress().
    json_t *unknown;      ///< An array, by each part's tag, of its unknown keys and its picture's.
} ls_creature_file;

/// Reads UTF-8 text, or the report's file; NULL after an error. The creature is sound.
ls_creature_file *ls_creature_parse(ls_report *report, const char *text);
ls_creature_file *ls_creature_load(ls_report *report);

/// The same from `path`, which messages call by the name in the report.
ls_creature_file *ls_creature_load_from(ls_report *report, const char *path);

/// Warns of each phase of a sound creature that nothing leads to. Reading a file does this.
void ls_warn_of_unreached_phases(ls_report *report, const ls_creature *creature);

/// Accepts NULL.
void ls_creature_file_free(ls_creature_file *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_creature_file, ls_creature_file_free)

/// The file's text, in a stable order with a move to a line. Free it with g_free().
char *ls_creature_to_text(const ls_creature_file *file);

#endif
