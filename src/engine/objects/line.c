#include "engine/objects/line.h"

const char *const ls_orientation_names[] = {[LS_UPRIGHT] = "upright", [LS_LEVEL] = "level", NULL};

ls_rect ls_line_reach(const ls_object *line) {
    const int32_t half = line->values[LS_LINE_LENGTH] / 2;
    return line->values[LS_LINE_ORIENTATION] == LS_UPRIGHT ? ls_rect_around(line->at, 0, half)
                                                           : ls_rect_around(line->at, half, 0);
}

/// Whole pixels from the line's centre: x across it and y along it.
static ls_point relative(const ls_object *line, ls_point point) {
    const int32_t x = ls_px(point.x) - ls_px(line->at.x);
    const int32_t y = ls_px(point.y) - ls_px(line->at.y);
    return line->values[LS_LINE_ORIENTATION] == LS_UPRIGHT ? (ls_point){x, y} : (ls_point){y, x};
}

bool ls_crosses_line(const ls_turn_context *turn, const ls_object *line, bool *forward) {
    const ls_point from = relative(line, turn->from);
    const ls_point to = relative(line, ls_centre(turn->body.player));
    *forward = to.x >= 0;
    if (*forward == (from.x >= 0)) {
        return false;
    }
    const int32_t crossing = from.y + (to.y - from.y) * from.x / (from.x - to.x);
    return ls_abs(crossing) <= line->values[LS_LINE_LENGTH] / 2;
}
