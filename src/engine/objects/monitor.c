#include "engine/objects/turn.h"

enum { WIDE = 14, TALL = 16, RING_COUNT = 10, POWER_FRAMES = 1200 };
enum { ICON_HEIGHT = 3, ICON_RISE = 32, ICON_FRAMES = 56 };
enum { ITEM };
enum { RINGS, SHOES, SHIELD, INVINCIBLE, LIFE, FIRE, LIGHTNING, BUBBLE, SUPER };

static const char *const item_names[] = {"rings", "shoes",     "shield", "invincible", "life",
                                         "fire",  "lightning", "bubble", "super",      NULL};
static const char *const icon_names[] = {"item_rings",      "item_shoes",  "item_shield",
                                         "item_invincible", "item_life",   "item_fire",
                                         "item_lightning",  "item_bubble", "item_super"};

static const ls_property properties[] = {
    [ITEM] = {.key = "item",
              .doc = "Ten rings, a shield, a life, 20 seconds of speed shoes or invincibility, an elemental "
                     "shield, or the super form with 50 rings.",
              .choices = item_names},
};

static ls_rect monitor_reach(const ls_object *self) {
    return ls_solid_box(self->at, WIDE, TALL);
}

static void give_item(ls_turn_context *turn, int32_t item) {
    ls_player *player = turn->body.player;
    switch (item) {
    case RINGS:
        ls_give_rings(turn, RING_COUNT);
        break;
    case SHOES:
        player->shoes = POWER_FRAMES;
        ls_body_change_pace(&turn->body, LS_PACE_SHOES);
        break;
    case SHIELD:
        player->shield = LS_SHIELD_PLAIN;
        break;
    case FIRE:
    case LIGHTNING:
    case BUBBLE:
        player->shield = (uint8_t)(LS_SHIELD_FIRE + item - FIRE);
        break;
    case SUPER:
        ls_give_rings(turn, LS_SUPER_RINGS);
        ls_transform(&turn->body);
        break;
    case INVINCIBLE:
        player->invincible = POWER_FRAMES;
        break;
    default:
        ls_give_life(turn);
    }
}

static void break_open(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    self->spent = true;
    if (player->air && player->ysp > 0) {
        player->ysp = -player->ysp;
    }
    ls_emit(turn->body.events, LS_EVENT_MONITOR_BROKEN, self->at, self->id);
    give_item(turn, self->values[ITEM]);
}

static ls_obstacle monitor_obstacle(const ls_object *self, int32_t clock) {
    (void)clock;
    return (ls_obstacle){self->spent ? LS_GIVES_WAY : LS_FIRM_ALL_ROUND, monitor_reach(self)};
}

static void monitor_collide(ls_turn_context *turn, ls_object *self) {
    const ls_player *player = turn->body.player;
    const ls_rect box = monitor_reach(self);
    ls_direction way;
    if (self->spent) {
        return;
    }
    if (!ls_meets_solid(turn, box, &way)) {
        if (player->move == LS_MOVE_FLASH && ls_px(player->y) <= box.bottom && ls_strikes(turn, box)) {
            break_open(turn, self);
        }
    } else if (way == LS_UP || !ls_is_attacking(player) || !ls_is_in_play(player)) {
        ls_stop_at_solid(turn, box, way);
    } else {
        break_open(turn, self);
    }
}

static void monitor_show(const ls_display *display, const ls_object *self) {
    ls_show(display, "monitor", self->spent, self->at);
    if (!self->spent || display->since_event < ICON_FRAMES) {
        const int32_t time = self->spent ? ls_min(display->since_event, ICON_RISE) : 0;
        const ls_fixed rise = LS_PX(time * (2 * ICON_RISE - time)) / ICON_RISE;
        ls_show(display, icon_names[self->values[ITEM]], 0,
                (ls_point){self->at.x, self->at.y - LS_PX(ICON_HEIGHT) - rise});
    }
}

static const ls_object_behaviour behaviour = {
    .reach = monitor_reach,
    .collide = monitor_collide,
    .obstacle = monitor_obstacle,
    .show = monitor_show,
    .stays_when_spent = true,
    .stands = true,
};

const ls_object_type ls_monitor_type = {
    .name = "monitor",
    .doc = "A solid box, 28 by 32 pixels, that gives its item when attacked from above or the side.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
