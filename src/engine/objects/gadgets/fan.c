#include "engine/objects/gadgets/types.h"

enum {
    WIDTH = 48,
    HEIGHT = 16,
    LIFT_AT_TOP = 32,
    MORE_LIFT_AT_FOOT = 112,
    DRAG = 16,
    STREAKS = 5,
    STREAK_SPEED = 5
};
enum { REACH, RUNNING };

static const ls_property properties[] = {
    [REACH] = {LS_WHOLE("reach", 160, 32, 1024,
                        "Pixels above it that the air rises. The player hovers near the top.")},
    [RUNNING] = LS_RUNNING_PROPERTY,
};

static ls_rect fan_body(const ls_object *self) {
    return ls_sized_box(self->at, WIDTH, HEIGHT);
}

static ls_rect fan_reach(const ls_object *self) {
    ls_rect column = fan_body(self);
    column.top -= self->values[REACH];
    return column;
}

static void fan_touch(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    const ls_rect column = fan_reach(self);
    if (self->values[RUNNING] == self->on || player->carried || player->state != LS_PLAYER_NORMAL ||
        !ls_rects_touch(column, ls_rect_around(ls_centre(player), 0, 0))) {
        return;
    }
    const ls_sensor draught = {ls_px(player->x), ls_px(player->y),
                               LS_DOWN,          (ls_layer)player->layer,
                               LS_SEEK_SIDES,    .ahead = fan_body(self).top - HEIGHT - ls_px(player->y)};
    if (draught.ahead > 0 && ls_terrain_cast(turn->body.terrain, draught) < draught.ahead) {
        return;
    }
    if (!player->air || player->rolling) {
        ls_launch(&turn->body);
        turn->lost_footing = false;
    }
    const int32_t below_top = ls_min(ls_px(player->y) - column.top, self->values[REACH]);
    player->ysp -= LIFT_AT_TOP + MORE_LIFT_AT_FOOT * below_top / self->values[REACH] + player->ysp / DRAG;
}

static void fan_show(const ls_display *display, const ls_object *self) {
    const bool running = self->values[RUNNING] != self->on;
    const int32_t reach = self->values[REACH];
    for (int32_t i = 0; running && i < STREAKS * (1 + reach / 96); i++) {
        const int32_t height = ls_cycle(display->frame * STREAK_SPEED + (int64_t)i * 67, 1, reach);
        const ls_point at = {self->at.x + LS_PX(i * 17 % 37 - 18), self->at.y - LS_PX(HEIGHT / 2 + height)};
        const uint32_t grey = (uint32_t)(250 - 170 * height / reach);
        display->line(display->context, at, (ls_point){at.x, at.y - LS_PX(14)}, 1.5F, grey * 0x01010101U);
    }
    ls_show(display, "fan", running ? ls_cycle(display->frame, 2, 4) : 0, self->at);
}

static const ls_object_behaviour behaviour = {
    .reach = fan_reach, .touch = fan_touch, .show = fan_show, .stands = true, .body = fan_body};

const ls_object_type ls_fan_type = {
    .name = "fan",
    .doc = "Lifts the player in a column of air 48 pixels wide, which solid ground stops.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .signal_doc = LS_RUNNING_SIGNAL_DOC,
};
