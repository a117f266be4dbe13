// The opacity of each sprite in some art's lists, worked out once.
#ifndef LS_SPRITE_MAPS_H
#define LS_SPRITE_MAPS_H

#include "engine/draw/opacity.h"

typedef struct ls_sprite_maps ls_sprite_maps;

/// Maps the sprites that are filled in already, and any other when it is first asked for. Borrows `art`.
/// @return NULL when out of memory.
ls_sprite_maps *ls_sprite_maps_create(const ls_art *art);

/// Accepts NULL.
void ls_sprite_maps_destroy(ls_sprite_maps *maps);

/// Of the sprite's whole sheet. It has no words if `maps` is NULL, or has none for this sprite.
ls_opacity_map ls_sprite_map(ls_sprite_maps *maps, const ls_sprite *sprite);

#endif
