// The files, pictures and sounds that a web page is to carry, each gathered once.
#ifndef LS_CARGO_H
#define LS_CARGO_H

#include "parcel/contents.h"
#include "pictures/art_files.h"

typedef struct ls_cargo {
    GArray *files;        ///< Of ls_carried_file.
    GHashTable *by_bytes; ///< The index of each, under the GBytes that holds it.
    GArray *dressings;    ///< Of ls_dressing.
    GPtrArray *recipes;   ///< For each dressing, text that is the same only for the same one.
    ls_art_files *art;
    const ls_warning_sink *warnings;
} ls_cargo;

/// Release with ls_cargo_close(), after a failure too.
bool ls_cargo_open(ls_cargo *cargo, const ls_warning_sink *warnings, ls_error *error);
void ls_cargo_close(ls_cargo *cargo);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_cargo, ls_cargo_close)

/// Takes `bytes`, and returns the file's index.
size_t ls_cargo_add_file(ls_cargo *cargo, ls_file_kind kind, GBytes *bytes);

/// Returns its index. What cannot be read is a warning, and becomes a placeholder or the usual sound.
size_t ls_cargo_add_dressing(ls_cargo *cargo, const ls_stage *stage);

#endif
