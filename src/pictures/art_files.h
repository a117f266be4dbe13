// The SVG files in data/art, and a theme's pictures, turned into sprite sheets at the scale in use.
#ifndef LS_ART_FILES_H
#define LS_ART_FILES_H

#include <glib.h>

#include "engine/draw/draw.h"
#include "stage/theme/theme.h"

/// In a theme, or in the usual one if that is NULL. A picture of the theme's that cannot be drawn becomes a
/// placeholder.
/// @return NULL on failure, with the file and the cause in `error`.
ls_art *ls_art_load_in(const ls_theme *theme, double scale, ls_error *error);

static inline ls_art *ls_art_load(double scale, ls_error *error) {
    return ls_art_load_in(NULL, scale, error);
}

/// The same in a stage's theme, and with its own pictures.
ls_art *ls_art_load_for(const ls_stage *stage, double scale, ls_error *error);

/// Gives art from any of those this stage's theme and pictures, in place of any other stage's. It draws only
/// what is new to it. A renderer that was made with the art before may not be used after.
void ls_art_add_pictures(ls_art *art, const ls_stage *stage);

/// Of ls_picture, borrowed: each of a stage's own, once.
GPtrArray *ls_pictures_of(const ls_stage *stage);

/// Sprites are drawn when they are first used. A game, which must not pause for that, draws them all now.
void ls_art_draw_all(ls_art *art);

/// The same, but for other characters' poses. It may be called again, for another, while a renderer exists.
void ls_art_draw_for(ls_art *art, const ls_character *character);

/// Replaces the theme alone.
void ls_art_set_theme(ls_art *art, const ls_theme *theme);

/// Warns of each of a theme's own pictures that cannot be drawn.
void ls_check_theme_pictures(const ls_theme *theme, ls_report *report);

/// Warns of each that cannot be drawn, for damage too deep for loading the stage to have seen.
void ls_check_pictures(const ls_stage *stage, ls_report *report);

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

const char *ls_art_files_path(const ls_art_files *files, size_t index);

/// The size at which a picture that the theme has is shown.
ls_picture_size ls_art_files_themed_size(const ls_art_files *files, const ls_theme *theme, const char *name);

/// The count, if there is none of that name.
size_t ls_art_files_index(const ls_art_files *files, const char *name);

/// The size of a sprite in data/art; false if there is none of that name.
bool ls_art_files_size(const ls_art_files *files, const char *name, ls_picture_size *size);

/// The theme that lazy art on these files is drawn in: at first, the usual one.
const ls_theme *ls_art_files_theme(ls_art_files *files);
void ls_art_files_set_theme(ls_art_files *files, const ls_theme *theme);

/// Drawing a sprite keeps its parsed file, for the next scale. This lets go of it.
void ls_art_files_forget(ls_art_files *files, size_t index);

/// Draws the theme's picture of this name, fitted to any in data/art that it replaces. False if it has none.
bool ls_art_files_draw_themed(const ls_art_files *files, const ls_theme *theme, const char *name,
                              double scale, size_t room, ls_sprite *sprite);

/// Fills in all of `sprite` but its name. Free its pixels with g_free(), after a failure too.
bool ls_art_files_draw(ls_art_files *files, size_t index, double scale, ls_sprite *sprite, ls_error *error);

/// Lets all lazy art on these files draw the pictures of an object's extras. Cheap when they are known.
/// A lens and a thumbnail do this for the objects that they are given.
void ls_art_files_learn(ls_art_files *files, const ls_extras *extras);

/// The picture that it has learnt with this sprite, or NULL.
const struct ls_picture *ls_art_files_picture(const ls_art_files *files, const char *sprite);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_art_files, ls_art_files_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_art, ls_art_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_renderer, ls_renderer_destroy)

#endif
