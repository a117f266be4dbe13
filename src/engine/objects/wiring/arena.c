#include "engine/objects/wiring/types.h"

enum { ENTRY_DEPTH = 32, FENCE = 16, SKY = LS_WAKE_TALL, PIT_DEPTH = 64 };
enum { WIDTH, HEIGHT };

static const ls_property properties[] = {
    [WIDTH] = {LS_WHOLE("width", 424, 128, LS_LARGEST_AREA, "Pixels. A 16:9 view is 424 wide.")},
    [HEIGHT] = {LS_WHOLE("height", 240, 128, LS_LARGEST_AREA, "Pixels. The view is 240 high.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TARGETS] = {.key = "targets", .doc = "Get on when it locks, and off when it opens."}};

static ls_rect arena_reach(const ls_object *self) {
    return ls_sized_box(self->at, self->values[WIDTH], self->values[HEIGHT]);
}

static int32_t foes_in(const ls_turn_context *turn, const ls_object *self, ls_foe kind) {
    return turn->services->count_foes(turn->world, arena_reach(self), kind);
}

/// `kept` is the kind of foe that it waits for.
static void arena_signal(ls_turn_context *turn, ls_object *self, bool on) {
    ls_act *act = &turn->progress->act;
    self->spent = on;
    if (on && self->on) {
        self->on = false;
        act->locked = false;
        act->music = self->kept == LS_BOSS ? LS_MUSIC_STAGE : act->music;
        ls_send(turn, self, false);
        ls_emit(turn->body.events, LS_EVENT_ARENA_OPENED, self->at, self->id);
    }
}

static void lock(ls_turn_context *turn, ls_object *self) {
    ls_act *act = &turn->progress->act;
    self->on = true;
    act->locked = true;
    act->lock = arena_reach(self);
    act->music = self->kept == LS_BOSS ? LS_MUSIC_BOSS : act->music;
    ls_send(turn, self, true);
    ls_emit(turn->body.events, LS_EVENT_ARENA_LOCKED, self->at, self->id);
}

/// Inside it, or flying over it in the open.
static bool has_entered(const ls_turn_context *turn, const ls_object *self) {
    const ls_player *player = turn->body.player;
    const ls_rect inside = ls_rect_grow(arena_reach(self), -ENTRY_DEPTH, 0);
    const ls_sensor sight = {ls_px(player->x), ls_px(player->y),
                             LS_DOWN,          (ls_layer)player->layer,
                             LS_SEEK_TOP,      .ahead = inside.top - ls_px(player->y)};
    if (player->carried || !ls_within(sight.x, inside.left, inside.right) || sight.y > inside.bottom) {
        return false;
    }
    const bool flies =
        player->move == LS_MOVE_FLY || player->move == LS_MOVE_TIRED || player->move == LS_MOVE_GLIDE;
    return sight.ahead <= 0 ||
           (flies && sight.ahead <= SKY && ls_terrain_cast(turn->body.terrain, sight) == sight.ahead);
}

static void arena_update(ls_turn_context *turn, ls_object *self) {
    const ls_player *player = turn->body.player;
    if (self->kept == LS_NO_FOE) {
        self->kept = foes_in(turn, self, LS_BOSS) > 0 ? LS_BOSS : LS_ENEMY;
    }
    if (foes_in(turn, self, (ls_foe)self->kept) == 0) {
        arena_signal(turn, self, true);
    } else if (!self->on && !turn->progress->act.locked && ls_is_in_play(player) && has_entered(turn, self)) {
        lock(turn, self);
    } else if (self->on && !player->carried && ls_px(player->y) > arena_reach(self).bottom + PIT_DEPTH) {
        ls_crush(turn);
    }
}

static void arena_show(const ls_display *display, const ls_object *self) {
    const ls_rect box = arena_reach(self);
    const ls_sprite_use fence = {.name = "fence", .frame = ls_cycle(display->frame, 3, 4)};
    for (int32_t left = box.left - FENCE / 2; self->on && left <= box.right; left += self->values[WIDTH]) {
        ls_show_tiled(display, fence, (ls_point){FENCE, 2 * FENCE},
                      (ls_rect){left, display->area.top, left + FENCE - 1, box.bottom},
                      (ls_point){left, box.top});
    }
}

static const ls_object_behaviour behaviour = {
    .reach = arena_reach,
    .signal = arena_signal,
    .update = arena_update,
    .show = arena_show,
    .wakes = ls_always,
    .keeps = true,
    .unseen_at_rest = true,
};

const ls_object_type ls_arena_type = {
    .name = "arena",
    .doc = "Locks the camera, and fences the player in, until the bosses placed in it have fallen; or its "
           "enemies, if "
           "it has no boss. Falling out of its bottom is falling into a pit.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
    .signal_doc = "On opens it for good.",
};
