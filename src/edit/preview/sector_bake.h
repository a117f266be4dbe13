// Bakes what lies in one window, with the code that bakes a whole stage.
#ifndef LS_SECTOR_BAKE_H
#define LS_SECTOR_BAKE_H

#include "edit/preview/flat_shape.h"

/// @param rings    Of ls_flat_ring: all whose boxes touch `window`. Is sorted.
/// @param tangled  Set if they could not be united, in which case each is outlined as it is, without cuts.
/// @return An array of ls_outline, which it owns.
GArray *ls_bake_window(GPtrArray *rings, ls_bounds window, bool *tangled);

#endif
