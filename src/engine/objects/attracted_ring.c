// A ring that the lightning shield draws in. It turns harder than it speeds up, so it cannot orbit.
#include "engine/objects/turn.h"

enum { PULL = 48, TURNING_PULL = 192, TOP_SPEED = LS_PX(32), SPIN_DURATION = 4, SPIN_FRAMES = 4 };

static ls_fixed pulled(ls_fixed speed, ls_fixed gap) {
    const int32_t way = ls_sign(gap);
    return ls_clamp(speed + way * (speed * way < 0 ? TURNING_PULL : PULL), -TOP_SPEED, TOP_SPEED);
}

static void attracted_ring_update(ls_turn_context *turn, ls_object *self) {
    const ls_player *player = turn->body.player;
    if (player->shield != LS_SHIELD_LIGHTNING) {
        self->spent = true;
        ls_spawn(turn, &ls_scattered_ring_type, self->at, self->speed);
        return;
    }
    self->speed.x = pulled(self->speed.x, player->x - self->at.x);
    self->speed.y = pulled(self->speed.y, player->y - self->at.y);
    self->at = (ls_point){self->at.x + self->speed.x, self->at.y + self->speed.y};
}

static void attracted_ring_show(const ls_display *display, const ls_object *self) {
    ls_show(display, "ring", ls_cycle(self->age, SPIN_DURATION, SPIN_FRAMES), self->at);
}

static const ls_object_behaviour behaviour = {
    .update = attracted_ring_update,
    .touch = ls_collect_ring,
    .show = attracted_ring_show,
};

const ls_object_type ls_attracted_ring_type = {
    .name = "attracted_ring",
    .doc = "A ring on its way to a lightning shield. If the shield is lost, it falls as a lost ring does.",
    .only_spawned = true,
    .behaviour = &behaviour,
};
