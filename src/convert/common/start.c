#include "convert/common/start.h"

#include "loopsmith/sensor.h"

enum {
    STANDING = 20, ///< From the floor up to the centre.
    HALF_WIDTH = 10,
    STRIDE = 8,
    LONGEST_WALK = 512,
    FIRST_COLUMN = 32,
    MOST_COLUMNS = 1024,
    MOST_FLOORS = 24,  ///< Tried in one column.
    GENTLEST = 14,     ///< The angle up to which the player stands still.
    DEEPEST_MARK = 48, ///< Below the floor.
    DEEPEST_STEP = 14, ///< By which feet in the ground are put on it.
    NO_FLOOR = INT32_MIN,
};

typedef struct place {
    int32_t x, floor;
    int32_t worth;
} place;

static ls_reading sense(const ls_stage *stage, int32_t x, int32_t y, ls_direction way, ls_seek seek) {
    return ls_stage_sense(stage, &(ls_sensor){x, y, way, LS_LAYER_A, seek, .ahead = LS_TILE_SIZE});
}

/// The first row of a floor that is free above, from `top` down to about `bottom`.
static int32_t floor_between(const ls_stage *stage, int32_t x, int32_t top, int32_t bottom) {
    for (int32_t y = top; y < bottom; y += STRIDE) {
        const ls_reading down = sense(stage, x, y, LS_DOWN, LS_SEEK_TOP);
        if (down.face != LS_FACE_MISSING && !down.buried && down.distance >= 0 && down.distance < STRIDE) {
            return y + down.distance + 1;
        }
    }
    return NO_FLOOR;
}

static bool has_room(const ls_stage *stage, int32_t x, int32_t floor) {
    for (int32_t y = floor - STRIDE; y > floor - 2 * STANDING; y -= STRIDE) {
        for (int32_t side = -HALF_WIDTH; side <= HALF_WIDTH; side += HALF_WIDTH) {
            const ls_reading up = sense(stage, x + side, y, LS_UP, LS_SEEK_SIDES);
            if (up.buried || up.distance < STRIDE) {
                return false;
            }
        }
    }
    return true;
}

static int32_t walk(const ls_stage *stage, int32_t x, int32_t floor, int32_t width) {
    int32_t gone = 0;
    while (gone < LONGEST_WALK && x + gone < width && floor != NO_FLOOR) {
        gone += STRIDE;
        const bool blocked =
            sense(stage, x + gone - STRIDE, floor - STANDING, LS_RIGHT, LS_SEEK_SIDES).distance < STRIDE;
        floor = blocked ? NO_FLOOR : floor_between(stage, x + gone, floor - 2 * STRIDE, floor + 2 * STRIDE);
    }
    return gone;
}

/// A slope that would slide the player off, or the outside of a cave's roof, is only better than nothing.
static int32_t worth_of(const ls_stage *stage, int32_t x, int32_t floor, int32_t width) {
    if (!has_room(stage, x, floor)) {
        return 0;
    }
    const ls_reading down = sense(stage, x, floor - 1, LS_DOWN, LS_SEEK_TOP);
    const bool level = down.face == LS_FACE_FLAGGED || (ls_angle)(down.angle + GENTLEST) <= 2 * GENTLEST;
    return floor < STANDING ? 1 : walk(stage, x, floor, width) / (level ? 1 : 4);
}

static place best_in_column(const ls_stage *stage, int32_t x, ls_stage_info info) {
    place best = {x, 0, 0};
    int32_t floor = floor_between(stage, x, -STRIDE, info.height);
    for (int tried = 0; floor != NO_FLOOR && floor < info.height && tried < MOST_FLOORS; tried++) {
        const int32_t worth = worth_of(stage, x, floor, info.width);

        best = worth > best.worth ? (place){x, floor, worth} : best;
        floor = floor_between(stage, x, floor, info.height);
    }
    return best;
}

bool ls_find_start(const ls_stage *stage, ls_vector *start) {
    const ls_stage_info info = ls_stage_describe(stage);
    const int32_t first = MIN(FIRST_COLUMN, info.width / 2);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(place));
    int32_t most = 0;
    for (int32_t x = first; x < info.width && most < LONGEST_WALK;
         x += MAX(STRIDE, info.width / MOST_COLUMNS)) {
        const place best = best_in_column(stage, x, info);
        most = MAX(most, best.worth);
        g_array_append_val(places, best);
    }
    for (guint i = 0; most > 0 && i < places->len; i++) {
        const place p = g_array_index(places, place, i);
        if (p.worth * 4 >= most) {
            *start = (ls_vector){p.x, p.floor - STANDING};
            return true;
        }
    }
    *start = (ls_vector){first, MIN(STANDING, info.height / 2)};
    return false;
}

void ls_lift_start(const ls_stage *stage, ls_vector *start) {
    const int32_t x = (int32_t)floor(start->x);
    const int32_t y = (int32_t)floor(start->y);
    const int32_t too_near = y + STANDING - DEEPEST_STEP;
    const bool buried = sense(stage, x, y, LS_DOWN, LS_SEEK_SIDES).distance < 0;
    const int32_t row = floor_between(stage, x, y - (buried ? DEEPEST_MARK : STRIDE), too_near);
    if (row != NO_FLOOR && row <= too_near) {
        start->y = row - STANDING;
    }
}
