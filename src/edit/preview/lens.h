// Draws a preview as the game draws its stage, and keeps the painted terrain until an edit spoils it.
#ifndef LS_LENS_H
#define LS_LENS_H

#include "edit/preview/preview.h"
#include "pictures/art_files.h"

/// The largest scale that art is drawn at. To come closer, magnify the picture.
#define LS_MOST_LENS_SCALE 8.0

typedef struct ls_shot {
    double scale;      ///< Picture pixels for each of the stage's; above 0.
    int32_t left, top; ///< The image's corner, in pixels of the whole stage drawn at that scale.
    unsigned layers; ///< LS_ON_A or LS_ON_B to show only what collides there; 0 for all that the game shows.
    int32_t water;   ///< Or LS_DRY.
    const ls_point *start; ///< Where the player stands; NULL for nowhere.
    const ls_object_def *objects;
    size_t object_count;
    ls_time_of_day time;
    int32_t scatter;
    bool background; ///< The theme's, filling the image as it fills the game's view; or else a plain sky.
    const struct ls_paused_player *paused; ///< May be NULL.
} ls_shot;

typedef struct ls_lens ls_lens;

/// Borrows both, which must outlive it. A preview may have any number of lenses.
ls_lens *ls_lens_new(ls_preview *preview, ls_art_files *files);
void ls_lens_free(ls_lens *lens);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_lens, ls_lens_free)

/// Fills `image`, of any size. Terrain that is not ready by `deadline` is drawn as it was, or not at all.
/// @return whether the picture is complete.
bool ls_lens_draw(ls_lens *lens, const ls_shot *shot, ls_image image, gint64 deadline);

/// How many times a chunk, or a part of one, has been painted.
size_t ls_lens_paint_count(const ls_lens *lens);

/// An object's picture on a clear ground, fitted into a square and centred. All clear if it is unseen.
void ls_draw_thumbnail(ls_art_files *files, const ls_object_def *object, ls_image image);

#endif
