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

static void ring_show(const ls_display *display, const ls_object *self) {
    ls_show(display, "ring", ls_cycle(display->frame, FRAME_DURATION, FRAME_COUNT), self->at);
}

static const ls_object_behaviour behaviour = {
    .reach = ring_reach, .touch = ls_collect_ring, .show = ring_show, .seen = {-8, -8, 8, 8}};

const ls_object_type ls_ring_type = {
    .name = "ring",
    .doc = "Collected by touch. Holding any survives a hit; the 100th and the 200th each give a life.",
    .behaviour = &behaviour,
};
