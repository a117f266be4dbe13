// The pictures that dress some terrain, found beforehand. Art may draw a sprite when it is asked for, which
// only one thread can do; any number can read these.
#ifndef LS_WARDROBE_H
#define LS_WARDROBE_H

#include "engine/draw/ground.h"
#include "engine/draw/look.h"

typedef struct ls_wardrobe {
    ls_art art; ///< Of `sprites`, whose pixels are borrowed.
    ls_sprite sprites[LS_MAX_MATERIALS * (1 + LS_FACET_COUNT * LS_MAX_TRIMS)];
} ls_wardrobe;

/// With the pictures of each material that is in an area of the stage.
void ls_wardrobe_fill(ls_wardrobe *wardrobe, const ls_art *art, const ls_ground *ground, ls_rect area);

#endif
