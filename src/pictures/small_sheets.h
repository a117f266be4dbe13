// Ways to keep a sheet in less memory, which change no pixel that is drawn from it.
#ifndef LS_SMALL_SHEETS_H
#define LS_SMALL_SHEETS_H

#include "engine/draw/patchwork.h"

/// Cuts the margins off each frame. Only for a sprite that is placed by its anchor, whatever its size.
void ls_crop_sheet(ls_sprite *sprite);

/// Of a sprite that has pixels, which it leaves alone.
ls_patchwork *ls_patchwork_new(const ls_sprite *sprite);

/// Accepts NULL.
void ls_patchwork_free(ls_patchwork *work);

#endif
