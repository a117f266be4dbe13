// A designer's PNG or SVG strip, as a sprite sheet at the scale in use.
#ifndef LS_OWN_PICTURE_H
#define LS_OWN_PICTURE_H

#include "engine/draw/art.h"
#include "loopsmith/creature.h"
#include "stage/io/report.h"

/// Fills in all of `sprite` but its name; free its pixels with g_free(). After an error it is a placeholder.
/// @param room  The most pixels that the sheet may have.
bool ls_draw_own_picture(const ls_picture *picture, double scale, size_t room, ls_sprite *sprite,
                         ls_report *report);

#endif
