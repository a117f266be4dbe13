#include "engine/objects/creatures/life.h"

enum {
    LIFE = 300,
    SPARE_SLOTS = 64, ///< That shots leave free, so that lost rings can always scatter.
};

enum { PHASE, MOVE, RECALLED };

void ls_fire(ls_turn_context *turn, const ls_object *from, size_t move, ls_point at, ls_point speed) {
    ls_slot *shot =
        turn->spawned->count < LS_MAX_SPAWNED - SPARE_SLOTS ? ls_spawn(turn, &ls_shot_type, at, speed) : NULL;
    if (shot != NULL) {
        shot->parent = from->id;
        shot->layer = (uint8_t)from->layer;
        shot->memory[PHASE] = from->memory[LS_LIFE_PHASE];
        shot->memory[MOVE] = (int32_t)move;
    }
}

void ls_recall_shots(const ls_turn_context *turn, const ls_object *from) {
    for (ls_slot *slot = turn->spawned->items; slot < turn->spawned->items + turn->spawned->count; slot++) {
        if (slot->parent == from->id) {
            slot->memory[RECALLED] = true;
        }
    }
}

static const ls_part *move_of(const ls_object *self) {
    return &self->extras->creature->phases[self->memory[PHASE]].moves[self->memory[MOVE]];
}

static void shot_update(ls_turn_context *turn, ls_object *self) {
    const int32_t *move = move_of(self)->values;
    const ls_point to = {self->at.x + self->speed.x, self->at.y + self->speed.y};
    const ls_sensor inside = {ls_px(to.x), ls_px(to.y), LS_DOWN, self->layer, LS_SEEK_SIDES, 0, -1};
    self->spent = !ls_terrain_sweep(turn->body.terrain, self->layer, &self->at, to, LS_SWEEP_STOP) ||
                  ls_terrain_sense(turn->body.terrain, &inside).distance < 0 || self->age >= LIFE;
    if (move[LS_ACTION_KIND] == LS_ACTION_DROP || move[LS_ACTION_FALLS]) {
        self->speed.y = ls_min(self->speed.y + LS_CREATURE_GRAVITY, LS_FASTEST_FALL);
    }
    self->spent |= self->memory[RECALLED] != 0;
}

static void shot_touch(ls_turn_context *turn, ls_object *self) {
    if (!self->memory[RECALLED]) {
        ls_touch_missile(turn, move_of(self)->values, self->at);
    }
}

static void shot_show(const ls_display *display, const ls_object *self) {
    ls_show_missile(display, move_of(self), self->age,
                    (ls_sprite_use){.at = self->at, .mirrored = self->speed.x < 0});
}

static const ls_object_behaviour behaviour = {.update = shot_update, .touch = shot_touch, .show = shot_show};

const ls_object_type ls_shot_type = {
    .name = "shot",
    .doc =
        "What an enemy or a boss shoots or drops. It lasts until it meets solid terrain, or for 300 frames.",
    .only_spawned = true,
    .behaviour = &behaviour,
};
