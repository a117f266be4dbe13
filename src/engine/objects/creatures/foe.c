// The types `enemy` and `boss`. With no creature, one is a placeholder that does nothing.
#include "engine/objects/creatures/life.h"
#include "engine/objects/route.h"

enum { PLACEHOLDER_SIZE = 24, BAR_WIDTH = 48, BAR_HEIGHT = 3, BAR_GAP = 6 };

static const char *const direction_names[] = {"left", "right", NULL};

static const ls_property properties[] = {
    [LS_FOE_DIRECTION] = {.key = "direction",
                          .doc = "Which way it faces at first.",
                          .choices = direction_names},
    [LS_FOE_HIT_POINTS] = {LS_WHOLE(
        "hit_points", 0, 0, LS_MOST_HIT_POINTS,
        "Hits that it takes; 0 for what its file says. With fewer, it starts in a later phase.")},
    [LS_FOE_WAITS] = {LS_FLAG("waits", 0, "Whether it keeps still until it gets a signal.")},
};

#define EXTRAS(usual)                                                                                        \
    [LS_EXTRA_TARGETS] = {.key = "targets", .doc = "Get on when it is destroyed."},                          \
    [LS_EXTRA_PATH] = {.key = "path",                                                                        \
                       .doc = "What its `fly` moves follow: round if closed, else there and back."},         \
    [LS_EXTRA_FILE] = {                                                                                      \
        .key = "file",                                                                                       \
        .doc = "A bundled creature's name, or a `*.enemy.json` in the stage's folder or below it.",          \
        .initial = (usual)}

static const ls_extra enemy_extras[LS_EXTRA_COUNT] = {EXTRAS("crab")};
static const ls_extra boss_extras[LS_EXTRA_COUNT] = {EXTRAS("bellwether")};

static ls_rect foe_body(const ls_object *self) {
    return self->extras->creature == NULL ? ls_sized_box(self->at, PLACEHOLDER_SIZE, PLACEHOLDER_SIZE)
                                          : ls_creature_box(self);
}

static const ls_picture *picture_of(const ls_object *self) {
    const ls_picture *own = &ls_phase_of(self)->part.picture;
    return own->file[0] != '\0' ? own : &self->extras->creature->body.picture;
}

static ls_rect seen_box(const ls_object *self) {
    const ls_picture *picture = self->extras->creature == NULL ? NULL : picture_of(self);
    return ls_has_sprite(picture)
               ? ls_rect_union(foe_body(self), ls_sized_box(self->at, picture->width, picture->height))
               : foe_body(self);
}

static ls_rect foe_reach(const ls_object *self) {
    return ls_rect_union(seen_box(self), ls_route_box(self->extras, self->at));
}

static void foe_signal(ls_turn_context *turn, ls_object *self, bool on) {
    (void)turn;
    self->on |= on;
}

static bool has_started(const ls_object *self) {
    return self->memory[LS_LIFE_CLOCK] > 0;
}

static bool may_start(const ls_turn_context *turn, const ls_object *self, ls_foe kind) {
    return self->extras->creature != NULL && (self->on || !self->values[LS_FOE_WAITS]) &&
           (kind != LS_BOSS || !turn->services->awaits_arena(turn->world, self->home));
}

static void update(ls_turn_context *turn, ls_object *self, ls_foe kind) {
    int32_t *memory = self->memory;
    memory[LS_LIFE_FLASH] = ls_decay(memory[LS_LIFE_FLASH], 1);
    if (!has_started(self)) {
        if (!may_start(turn, self, kind)) {
            return;
        }
        ls_begin_phases(turn, self, ls_full_hit_points(self, kind) - self->kept);
    }
    memory[LS_LIFE_CLOCK] += memory[LS_LIFE_CLOCK] < INT32_MAX;
    ls_move_creature(turn, self);
    ls_use_weapons(turn, self);
    ls_finish_frame_of_phase(turn, self);
    if (ls_creature_box(self).top > turn->body.terrain->height) {
        ls_destroy_creature(turn, self, kind);
    }
}

static void touch(ls_turn_context *turn, ls_object *self, ls_foe kind) {
    if (self->extras->creature == NULL || !self->awake || (kind == LS_BOSS && !has_started(self))) {
        return;
    }
    ls_meet_creature(turn, self, kind);
    if (!self->spent) {
        ls_touch_weapons(turn, self);
    }
}

static void foe_show(const ls_display *display, const ls_object *self) {
    const bool whole = self->extras->creature != NULL;
    const bool flashes = self->memory[LS_LIFE_FLASH] % 4 >= 2;
    const ls_sprite_use use = {
        .at = self->at, .mirrored = ls_facing(self) < 0, .tint = flashes ? 0x70703030U : 0};
    if (whole) {
        ls_show_weapons(display, self);
    }
    ls_show_picture(display, whole ? picture_of(self) : NULL, self->memory[LS_LIFE_PHASE_TIME], use,
                    foe_body(self));
}

static void show_health(const ls_display *display, const ls_object *self) {
    const int32_t full = ls_full_hit_points(self, LS_BOSS);
    const int32_t notch = ls_max(BAR_WIDTH / full, 1);
    const int32_t left = ls_px(self->at.x) - notch * full / 2;
    const int32_t top = seen_box(self).top - BAR_GAP;
    display->fill(display->context,
                  (ls_rect){left - 1, top - 1, left + notch * full - (notch > 2), top + BAR_HEIGHT},
                  0xFF47202EU);
    for (int32_t i = 0; i < full; i++) {
        const int32_t x = left + i * notch;
        display->fill(display->context, (ls_rect){x, top, x + notch - 1 - (notch > 2), top + BAR_HEIGHT - 1},
                      i < full - self->kept ? 0xFFFFC933U : 0xFF6A6488U);
    }
}

static void boss_show(const ls_display *display, const ls_object *self) {
    foe_show(display, self);
    if (has_started(self)) {
        show_health(display, self);
    }
}

static void enemy_update(ls_turn_context *turn, ls_object *self) {
    update(turn, self, LS_ENEMY);
}

static void boss_update(ls_turn_context *turn, ls_object *self) {
    update(turn, self, LS_BOSS);
}

static void enemy_touch(ls_turn_context *turn, ls_object *self) {
    touch(turn, self, LS_ENEMY);
}

static void boss_touch(ls_turn_context *turn, ls_object *self) {
    touch(turn, self, LS_BOSS);
}

/// A placeholder cannot be beaten, so no arena waits for it.
static ls_foe enemy_foe(const ls_object *self) {
    return self->extras->creature != NULL ? LS_ENEMY : LS_NO_FOE;
}

static ls_foe boss_foe(const ls_object *self) {
    return self->extras->creature != NULL ? LS_BOSS : LS_NO_FOE;
}

#define SHARED_HOOKS                                                                                         \
    .reach = foe_reach, .signal = foe_signal, .wakes = ls_always, .keeps = true, .stands = true,             \
    .body = foe_body

static const ls_object_behaviour enemy_behaviour = {SHARED_HOOKS, .update = enemy_update,
                                                    .touch = enemy_touch, .show = foe_show, .foe = enemy_foe};
static const ls_object_behaviour boss_behaviour = {SHARED_HOOKS, .update = boss_update, .touch = boss_touch,
                                                   .show = boss_show, .foe = boss_foe};

const ls_object_type ls_enemy_type = {
    .name = "enemy",
    .doc = "A creature that hurts a player who is not attacking, and is destroyed by one who is.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &enemy_behaviour,
    .extras = enemy_extras,
    .signal_doc = "On starts one that `waits`.",
};

const ls_object_type ls_boss_type = {
    .name = "boss",
    .doc = "A creature that takes 8 hits and shows its health. In an arena it is still, and cannot be "
           "touched, until that locks.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &boss_behaviour,
    .extras = boss_extras,
    .signal_doc = "On starts one that `waits`.",
};
