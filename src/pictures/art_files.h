// The SVG files in data/art, turned into sprite sheets at the scale in use.
#ifndef LS_ART_FILES_H
#define LS_ART_FILES_H

#include <glib.h>

#include "engine/draw/draw.h"

/// @return NULL on failure, with the file and the cause in `error`.
ls_art *ls_art_load(double scale, ls_error *error);

/// Accepts NULL.
void ls_art_free(ls_art *art);

/// The pictures read once, for a program that draws at many scales.
typedef struct ls_art_files ls_art_files;

/// @param folder  Holds sprites.json, and any further *.sprites.json; NULL for the one that ls_art_load()
/// reads.
/// @return NULL on failure, with the file and the cause in `error`.
ls_art_files *ls_art_files_open(const char *folder, ls_error *error);

/// Accepts NULL.
void ls_art_files_close(ls_art_files *files);

size_t ls_art_files_count(const ls_art_files *files);

/// Sprites are numbered in the order of their names.
const char *ls_art_files_name(const ls_art_files *files, size_t index);

/// Fills in all of `sprite` but its name. Free its pixels with g_free(), after a failure too.
bool ls_art_files_draw(ls_art_files *files, size_t index, double scale, ls_sprite *sprite, ls_error *error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_art_files, ls_art_files_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_art, ls_art_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_renderer, ls_renderer_destroy)

#endif
