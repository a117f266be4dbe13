#include "engine/objects/turn.h"

enum { FRAME_DURATION = 8, FRAME_COUNT = 4 };

static ls_rect ring_reach(const ls_object *self) {
    return ls_rect_around(self->at, LS_RING_TOUCH, LS_RING_TOUCH);
}

void ls_collect_ring(ls_turn_context *turn, ls_object *ring) {
    if (ls_touches(turn, ring_reach(ring))) {
        ring->spent = true;
        ls_emit(turn->body.events, LS_EVENT_RING_COLLECTED, ring->at, 0);
        ls_give_rings(turn, 1);
    }
}

static void ring_touch(ls_turn_context *turn, ls_object *self) {
    const ls_player *player = turn->body.player;
    ls_collect_ring(turn, self);
    if (!self->spent && player->shield == LS_SHIELD_LIGHTNING &&
        ls_rects_touch(ls_rect_around(ls_centre(player), LS_RING_PULL_REACH, LS_RING_PULL_REACH),
                       ls_rect_around(self->at, 0, 0))) {
        // With every slot taken, it stays where it is.
        self->spent = ls_spawn(turn, &ls_attracted_ring_type, self->at, (ls_point){0, 0}) != NULL;
    }
}

static void ring_show(const ls_display *display, const ls_object *self) {
    ls_show(display, "ring", ls_cycle(display->frame, FRAME_DURATION, FRAME_COUNT), self->at);
}

static const ls_object_behaviour behaviour = {
    .reach = ring_reach, .touch = ring_touch, .show = ring_show, .seen = {-8, -8, 8, 8}};

const ls_object_type ls_ring_type = {
    .name = "ring",
    .doc = "Collected by touch. Holding any survives a hit; the 100th and the 200th each give a life.",
    .behaviour = &behaviour,
};
