// Small stages of full tiles. A tile's angle need not match its shape, so a flat face can stand for any
// slope.
#ifndef TEST_TILE_STAGE_H
#define TEST_TILE_STAGE_H

#include "support/scenario.h"

/// The heights or widths of an empty tile and of a full one.
#define NO_SIZES "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]"
#define FULL_SIZES "[16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16]"

/// The tile angle that snaps to the nearest quarter turn.
enum { FLAGGED = 255 };

/// Blocks parted by ";", each "LEFT TOP WIDTH HEIGHT ANGLE" in pixels on the tile grid, and then "top" if it
/// is jump-through. The start is (768, 1004), which stands on a floor at y = 1024.
ls_stage *make_tile_stage(const char *blocks_format, ...) G_GNUC_PRINTF(1, 2);

/// A closed room whose free pixels are 512 to 1023 each way, with one angle on all its tiles. A standing
/// player has y = 1004 on the floor (a ball 1009) and 531 on the ceiling, and x = 531 or 1004 on a wall.
/// Walking stops at x = 522 and 1013.
ls_stage *make_room(int angle);

/// CHECK_RUN in make_room(angle).
#define CHECK_IN_ROOM(angle, ...)                                                                            \
    do {                                                                                                     \
        g_autoptr(ls_stage) room = make_room(angle);                                                         \
        CHECK_RUN(room, __VA_ARGS__);                                                                        \
    } while (0)

#endif
