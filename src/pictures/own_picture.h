// A designer's PNG or SVG strip, as a sprite sheet at the scale in use.
#ifndef LS_OWN_PICTURE_H
#define LS_OWN_PICTURE_H

#include "engine/draw/art.h"
#include "loopsmith/creature.h"
#include "stage/theme/theme.h"

ls_picture_size ls_own_picture_size(const ls_picture *picture);
int32_t ls_theme_picture_rim(const ls_theme_picture *picture);

/// Fills in all of `sprite` but its name; free its pixels with g_free(). After an error it is a placeholder.
/// @param room  The most pixels that the sheet may have.
bool ls_draw_own_picture(const ls_picture *picture, double scale, size_t room, ls_sprite *sprite,
                         ls_report *report);

/// The same for a theme's picture at this size, with its anchor.
bool ls_draw_theme_picture(const ls_theme_picture *picture, ls_picture_size size, double scale, size_t room,
                           ls_sprite *sprite, ls_report *report);

#endif
