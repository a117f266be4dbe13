// An object's path as a filled area. It is closed by a straight line, and filled by the even-odd rule.
#ifndef LS_AREA_H
#define LS_AREA_H

#include "engine/objects/behaviour.h"

/// Whether any of it lies in these pixels.
bool ls_area_meets(const ls_object *self, ls_rect box);

/// Fills it with a square sprite of `size` pixels, anchored in its middle. The picture should run on past
/// that square, or seams show at some scales.
void ls_show_area_fill(const ls_display *display, const ls_object *self, ls_sprite_use sprite, int32_t size);

void ls_show_area_rim(const ls_display *display, const ls_object *self, float width, uint32_t colour);

#endif
