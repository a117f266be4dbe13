// Which phase a creature is in. A phase with `at_hit_points` begins a round, which runs up to the next such.
#include "engine/objects/creatures/life.h"

enum { BOSS_HIT_POINTS = 8 };

int32_t ls_full_hit_points(const ls_object *self, ls_foe kind) {
    const int32_t own = self->values[LS_FOE_HIT_POINTS];
    const int32_t given = own != 0 ? own : ls_body_values(self)[LS_BODY_HIT_POINTS];
    const int32_t usual = kind == LS_BOSS ? BOSS_HIT_POINTS : 1;
    return given != 0 ? given : usual;
}

static int32_t threshold(const ls_object *self, int32_t phase) {
    return self->extras->creature->phases[phase].part.values[LS_PHASE_AT_HIT_POINTS];
}

static void enter(const ls_turn_context *turn, ls_object *self, int32_t phase) {
    self->memory[LS_LIFE_PHASE] = phase;
    self->memory[LS_LIFE_PHASE_TIME] = 0;
    if (ls_phase_of(self)->part.values[LS_PHASE_FACES_PLAYER]) {
        ls_face_toward(self, ls_sign(turn->body.player->x - self->at.x));
    }
}

/// The phase with the least threshold that has been reached, or -1.
static int32_t latest_round(const ls_object *self, int32_t left) {
    int32_t latest = -1;
    for (int32_t i = 0; i < (int32_t)self->extras->creature->phase_count; i++) {
        if (threshold(self, i) >= left && (latest < 0 || threshold(self, i) < threshold(self, latest))) {
            latest = i;
        }
    }
    return latest;
}

void ls_begin_phases(const ls_turn_context *turn, ls_object *self, int32_t left) {
    enter(turn, self, ls_max(latest_round(self, left), 0));
}

void ls_change_phase_on_hit(const ls_turn_context *turn, ls_object *self, int32_t left) {
    const int32_t phase = latest_round(self, left);
    if (phase >= 0 && threshold(self, phase) == left) {
        enter(turn, self, phase);
    }
}

/// After the last of a round comes its first.
static int32_t next_in_round(const ls_object *self) {
    int32_t phase = self->memory[LS_LIFE_PHASE];
    if (phase + 1 < (int32_t)self->extras->creature->phase_count && threshold(self, phase + 1) == 0) {
        return phase + 1;
    }
    while (phase > 0 && threshold(self, phase) == 0) {
        phase--;
    }
    return phase;
}

void ls_finish_frame_of_phase(const ls_turn_context *turn, ls_object *self) {
    const int32_t *values = ls_phase_of(self)->part.values;
    const ls_player *player = turn->body.player;
    const int32_t distance =
        ls_length(ls_px(player->x) - ls_px(self->at.x), ls_px(player->y) - ls_px(self->at.y));
    int32_t *time = &self->memory[LS_LIFE_PHASE_TIME];
    *time += *time < INT32_MAX;
    int32_t number;
    if (values[LS_PHASE_NEAR] != 0 && distance <= values[LS_PHASE_NEAR]) {
        number = values[LS_PHASE_WHEN_NEAR];
    } else if (values[LS_PHASE_FAR] != 0 && distance > values[LS_PHASE_FAR]) {
        number = values[LS_PHASE_WHEN_FAR];
    } else if (*time == values[LS_PHASE_FRAMES]) {
        number = values[LS_PHASE_THEN];
    } else {
        return;
    }
    enter(turn, self, number != 0 ? number - 1 : next_in_round(self));
}
