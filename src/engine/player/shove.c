#include "engine/player/shove.h"

enum {
    HIGHEST_STEP = 4,   ///< V7.
    CORNER_ESCAPE = 16, ///< Pixels by which the player slips aside rather than be crushed.
    CRUSHING_DEPTH = 6, ///< Pixels by which the body can be squeezed.
};

/// Turns from the way down, which in the air is straight down.
enum { FEET = 0, BACK = 64, HEAD = 128, FRONT = 192 };

typedef struct probe {
    int32_t turn;
    int32_t side; ///< Of the feet or head, -1 to 1; of a wall sensor, 1 for the lower.
    ls_seek seek;
} probe;

static const probe probes[LS_FIT_PROBES] = {
    {FEET, -1, LS_SEEK_SIDES}, {FEET, 0, LS_SEEK_SIDES}, {FEET, 1, LS_SEEK_SIDES},  {FEET, -1, LS_SEEK_TOP},
    {FEET, 0, LS_SEEK_TOP},    {FEET, 1, LS_SEEK_TOP},   {HEAD, -1, LS_SEEK_SIDES}, {HEAD, 0, LS_SEEK_SIDES},
    {HEAD, 1, LS_SEEK_SIDES},  {BACK, 0, LS_SEEK_SIDES}, {BACK, 1, LS_SEEK_SIDES},  {FRONT, 0, LS_SEEK_SIDES},
    {FRONT, 1, LS_SEEK_SIDES},
};

static ls_direction facing(const ls_player *player, int32_t turn) {
    return ls_quarter((player->air ? 0 : (int32_t)ls_mode(player->angle)) + turn);
}

ls_fit ls_measure_fit(const ls_body *body) {
    const ls_direction down = facing(body->player, FEET);
    const int32_t drop = LS_WALL_DROP * (ls_step_x(down) + ls_step_y(down));
    ls_fit fit;
    for (size_t i = 0; i < LS_FIT_PROBES; i++) {
        const bool wall = probes[i].turn == BACK || probes[i].turn == FRONT;
        fit.readings[i] = ls_body_sense(body, facing(body->player, probes[i].turn),
                                        wall ? LS_WALL_REACH : ls_body_tall(body),
                                        probes[i].side * (wall ? drop : ls_body_wide(body)), probes[i].seek);
    }
    return fit;
}

/// Jump-through terrain counts only as a foot passes into it from above.
static bool is_deeper(const probe *p, ls_reading before, ls_reading after) {
    if (p->seek == LS_SEEK_TOP) {
        return before.distance >= 0 && ls_within(after.distance, -HIGHEST_STEP, -1) && !ls_is_break(after, 0);
    }
    return after.distance < ls_min(before.distance, 0);
}

typedef enum verdict { FITS, TRIPS, JAMS } verdict;

/// Makes the move if it fits. It trips if only the feet are in the way, on ground that they could follow.
static verdict try_move(const ls_body *body, const ls_fit *before, ls_point move) {
    ls_player moved = *body->player;
    ls_body trial = *body;
    trial.player = &moved;
    if (!ls_body_move(&trial, move, LS_SWEEP_STOP) || ls_is_buried(&trial)) {
        return JAMS;
    }
    const ls_fit after = ls_measure_fit(&trial);
    verdict result = FITS;
    for (size_t i = 0; i < LS_FIT_PROBES; i++) {
        if (is_deeper(&probes[i], before->readings[i], after.readings[i])) {
            if (probes[i].turn != FEET || ls_is_break(after.readings[i], moved.air ? 0 : moved.angle)) {
                return JAMS;
            }
            result = TRIPS;
        }
    }
    if (result == FITS) {
        *body->player = moved;
    }
    return result;
}

static ls_point further(ls_point move, ls_direction way, int32_t pixels) {
    return (ls_point){move.x + LS_PX(ls_step_x(way) * pixels), move.y + LS_PX(ls_step_y(way) * pixels)};
}

/// The move as it is, or if it is along the ground, up a slope or a small step.
static bool try_stepping(const ls_body *body, const ls_fit *before, ls_direction way, ls_point move) {
    const ls_direction up = facing(body->player, HEAD);
    const int32_t highest = ls_is_horizontal(way) == ls_is_horizontal(up) ? 0 : HIGHEST_STEP;
    verdict result = TRIPS;
    for (int32_t rise = 0; rise <= highest && result == TRIPS; rise++) {
        result = try_move(body, before, further(move, up, rise));
    }
    return result == FITS;
}

/// How far the sensors that look `way` are inside terrain.
static int32_t depth_toward(const ls_body *body, const ls_fit *fit, ls_direction way) {
    int32_t depth = 0;
    for (size_t i = 0; i < LS_FIT_PROBES; i++) {
        const ls_reading reading = fit->readings[i];
        if (facing(body->player, probes[i].turn) == way && probes[i].seek == LS_SEEK_SIDES &&
            !reading.buried) {
            depth = ls_max(depth, -reading.distance);
        }
    }
    return depth;
}

bool ls_is_squashed(const ls_body *body, ls_direction way) {
    const ls_fit fit = ls_measure_fit(body);
    return ls_is_buried(body) ||
           depth_toward(body, &fit, way) + depth_toward(body, &fit, ls_opposite(way)) > CRUSHING_DEPTH;
}

bool ls_shove(const ls_body *body, const ls_fit *before, ls_direction way, ls_shove_kind kind) {
    const ls_point stay = {0, 0};
    const ls_point along = further(stay, way, 1);
    const ls_point moves[] = {kind == LS_PUSHED ? stay : along, kind == LS_PUSHED ? along : stay};
    const size_t count = kind == LS_LIFTED ? 1 : 2;
    for (size_t i = 0; i < count; i++) {
        if (try_stepping(body, before, way, moves[i])) {
            return true;
        }
    }
    const ls_direction aside = ls_quarter((int32_t)way + 64);
    for (int32_t slip = 1; slip <= CORNER_ESCAPE; slip++) {
        for (size_t i = 0; i < 2 * count; i++) {
            if (try_move(body, before, further(moves[i / 2], aside, i % 2 == 0 ? slip : -slip)) == FITS) {
                return true;
            }
        }
    }
    ls_body_move(body, along, LS_SWEEP_STOP);
    return !ls_is_squashed(body, way);
}
