// A stage as ls_draw_map() shows it before the first frame, drawn with no world.
#ifndef LS_STILL_H
#define LS_STILL_H

#include "engine/draw/chunk_cache.h"
#include "engine/draw/scatter.h"
#include "engine/draw/scene.h"

/// The player of a run that is standing by.
typedef struct ls_paused_player {
    ls_character character;
    ls_stance stance;
} ls_paused_player;

typedef struct ls_still {
    int32_t water;         ///< Or LS_DRY.
    const ls_point *start; ///< Where the player stands; NULL for nowhere.
    const ls_object_def *objects;
    size_t object_count;
    ls_time_of_day time;
    int32_t scatter;
    const ls_art
        *far_art; ///< For the theme's background, at the scale of a game's view; NULL for the sky alone.
    const ls_paused_player *paused; ///< May be NULL.
} ls_still;

/// The stage's pixels outside which an object draws nothing.
ls_rect ls_object_picture_area(const ls_object_def *object);

/// The objects alone, the later over the earlier.
void ls_draw_still_objects(const ls_canvas *canvas, const ls_still *still);

/// Borrows all three.
ls_scattering ls_still_scattering(const ls_still *still, const ls_ground *ground, const ls_look *look);

/// The chunks in view must have been placed. It leaves nothing waiting in the canvas's list.
void ls_draw_still(const ls_chunk_cache *terrain, const ls_canvas *canvas, const ls_still *still);

#endif
