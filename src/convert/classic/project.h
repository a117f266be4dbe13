// A SonLVL project: its keys, the level that was asked for, and the files that it names.
#ifndef LS_CLASSIC_PROJECT_H
#define LS_CLASSIC_PROJECT_H

#include "convert/classic/games.h"

/// Our own keys, which an export adds. The first is where the layout's corner is in the stage, and the
/// stage's size. The second is a file of Sonic 2's layer switchers, for loops that Sonic 1's rule cannot run.
#define LS_FRAME_KEY "loopsmithframe"
#define LS_SWITCHERS_KEY "loopsmithswitchers"

typedef struct ls_project_section {
    char *name;
    GHashTable *keys; ///< In lower case.
} ls_project_section;

typedef struct ls_project {
    ls_report *report;
    GArray *sections; ///< Of ls_project_section. The first is the whole game's, and has no name.
    const ls_project_section *level;
    const ls_game *game;
} ls_project;

/// Reads the text and finds the job's level, or asks for one. Clear the project even after an error.
bool ls_project_open(ls_project *project, ls_import_job *job, GBytes *bytes);
void ls_project_clear(ls_project *project);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_project, ls_project_clear)

/// The level's value, or else the game's; NULL if neither has one, or it is empty.
const char *ls_project_value(const ls_project *project, const char *key);

/// Without its menu.
const char *ls_project_level_name(const ls_project *project);

// project_file.c

/// Leaves `value` alone if there is no such key.
bool ls_project_number(const ls_project *project, const char *key, unsigned base, int most, int *value);

/// The numbers in a key, between commas, as ints; empty if there is no such key, and NULL after an error.
GArray *ls_project_numbers(const ls_project *project, const char *key, unsigned base, int least, int most);

typedef struct ls_file_form {
    size_t least, most; ///< Bytes, once expanded.
    bool compressed;
} ls_file_form;

typedef struct ls_project_file {
    ls_report report; ///< Its messages name the project, then this file.
    char *shown;
    GBytes *owner;
    const uint8_t *bytes;
    size_t size;
} ls_project_file;

/// Of a name in the project, as it is spelt on disk. Free it with g_free().
char *ls_project_path(const ls_project *project, const char *name);

/// The file with this name. Clear it even after an error.
bool ls_project_read_named(const ls_project *project, const char *name, ls_file_form form,
                           ls_project_file *file);

/// The same for the first file that a key names.
bool ls_project_read(const ls_project *project, const char *key, ls_file_form form, ls_project_file *file);

void ls_project_file_clear(ls_project_file *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_project_file, ls_project_file_clear)

#endif
