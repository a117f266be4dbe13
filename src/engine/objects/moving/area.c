#include "engine/objects/moving/area.h"

#include "engine/objects/route.h"

enum { STRIP = 512 }; ///< Columns that are filled at a time.

typedef struct side {
    ls_point from, to;
} side;

static side side_of(const ls_object *self, size_t index) {
    const ls_point from = self->extras->path[index].at;
    const ls_point to = self->extras->path[(index + 1) % self->extras->path_count].at;
    return (side){{self->at.x + from.x, self->at.y + from.y}, {self->at.x + to.x, self->at.y + to.y}};
}

/// Where the side's line is at `y`. It is not level.
static ls_fixed x_at(side s, ls_fixed y) {
    return s.from.x + (ls_fixed)((int64_t)(s.to.x - s.from.x) * (y - s.from.y) / (s.to.y - s.from.y));
}

static bool crosses_row(side s, ls_fixed y) {
    return (s.from.y <= y) != (s.to.y <= y);
}

/// Whether the side passes among the centres of these pixels.
static bool enters(side s, ls_rect box) {
    const ls_fixed top = ls_max(ls_min(s.from.y, s.to.y), LS_PX(box.top) + 128);
    const ls_fixed bottom = ls_min(ls_max(s.from.y, s.to.y), LS_PX(box.bottom) + 128);
    if (top > bottom) {
        return false;
    }
    const ls_fixed a = s.from.y == s.to.y ? s.from.x : x_at(s, top);
    const ls_fixed b = s.from.y == s.to.y ? s.to.x : x_at(s, bottom);
    return ls_max(a, b) >= LS_PX(box.left) + 128 && ls_min(a, b) <= LS_PX(box.right) + 128;
}

bool ls_area_meets(const ls_object *self, ls_rect box) {
    const ls_point corner = {LS_PX(box.left) + 128, LS_PX(box.top) + 128};
    bool inside = false;
    for (size_t i = 0; i < self->extras->path_count; i++) {
        const side s = side_of(self, i);
        if (enters(s, box)) {
            return true;
        }
        inside ^= crosses_row(s, corner.y) && x_at(s, corner.y) < corner.x;
    }
    return inside;
}

/// `row` is one pixel high, and at most a strip wide.
static void fill_row(const ls_display *display, const ls_object *self, ls_sprite_use sprite, int32_t size,
                     ls_rect row) {
    const int32_t width = row.right - row.left + 1;
    const ls_fixed y = LS_PX(row.top) + 128;
    bool flips[STRIP + 1] = {false};
    for (size_t i = 0; i < self->extras->path_count; i++) {
        const side s = side_of(self, i);
        if (crosses_row(s, y)) {
            flips[ls_clamp(ls_px(x_at(s, y) + 128) - row.left, 0, width)] ^= true;
        }
    }
    bool inside = false;
    for (int32_t x = 0, start = 0; x <= width; x++) {
        if (flips[x] && inside) {
            ls_show_tiled(display, sprite, (ls_point){size, size},
                          (ls_rect){row.left + start, row.top, row.left + x - 1, row.top},
                          (ls_point){ls_px(self->at.x), ls_px(self->at.y)});
        }
        start = flips[x] ? x : start;
        inside ^= flips[x];
    }
}

void ls_show_area_fill(const ls_display *display, const ls_object *self, ls_sprite_use sprite, int32_t size) {
    const ls_rect box = ls_route_box(self->extras, self->at);
    const int32_t right = ls_min(box.right, display->area.right);
    for (int32_t y = ls_max(box.top, display->area.top); y <= ls_min(box.bottom, display->area.bottom); y++) {
        for (int32_t x = ls_max(box.left, display->area.left); x <= right; x += STRIP) {
            fill_row(display, self, sprite, size, (ls_rect){x, y, ls_min(x + STRIP - 1, right), y});
        }
    }
}

void ls_show_area_rim(const ls_display *display, const ls_object *self, float width, uint32_t colour) {
    for (size_t i = 0; i < self->extras->path_count; i++) {
        const side s = side_of(self, i);
        // Each runs on a little, so that the joints have no gaps.
        const ls_point run = {s.to.x - s.from.x, s.to.y - s.from.y};
        const float share = width * 128 / (float)ls_max(ls_length(run.x, run.y), 1);
        const ls_point more = {(ls_fixed)((float)run.x * share), (ls_fixed)((float)run.y * share)};
        display->line(display->context, (ls_point){s.from.x - more.x, s.from.y - more.y},
                      (ls_point){s.to.x + more.x, s.to.y + more.y}, width, colour);
    }
}
