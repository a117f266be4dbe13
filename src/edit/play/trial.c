#include "edit/play/trial.h"

#include "engine/world/world_internal.h"

static const double deepest_lift = 2048;

static void put_player(ls_editor *e, ls_world *world, const ls_stage *stage, ls_vector place) {
    const ls_bounds frame = ls_model_frame(e->model);
    place.x = fmax(fmin(place.x, frame.right - LS_RIGHT_BORDER), LS_LEFT_BORDER);
    place.y = CLAMP(place.y, -LS_STAGE_MARGIN, frame.bottom);
    const ls_layer layer = e->options[LS_OPTION_LAYERS] == LS_ON_B ? LS_LAYER_B : LS_LAYER_A;
    const ls_sensor inside = {(int32_t)place.x, (int32_t)place.y, LS_DOWN, layer, .seek = LS_SEEK_SIDES};
    const double reach = ls_stage_sense(stage, &inside).distance < 0 ? deepest_lift : LS_START_HEIGHT;
    ls_surface floor;
    if (ls_preview_floor(ls_editor_preview(e), place, reach, 1U << layer, &floor)) {
        place.y = floor.at.y - LS_START_HEIGHT - 1;
    }
    ls_player player = *ls_world_player(world);
    player.x = LS_PX((int32_t)place.x);
    player.y = LS_PX((int32_t)place.y);
    player.angle = 0;
    player.air = true;
    player.layer = (uint8_t)layer;
    player.underwater = player.y >> 8 > ls_world_act(world)->water;
    player.pace = player.underwater ? LS_PACE_UNDERWATER : LS_PACE_DRY;
    ls_world_set_player(world, &player);
}

ls_trial *ls_trial_new(ls_editor *e, const ls_baked *baked, const ls_vector *place) {
    if (baked->stage == NULL) {
        ls_notify(e, "It cannot be played. %s.",
                  g_array_index(baked->problems, ls_problem, baked->problems->len - 1).cause);
        return NULL;
    }
    ls_world_def def = ls_default_world_def(baked->stage);
    const unsigned character = (unsigned)e->options[LS_OPTION_CHARACTER];
    if (ls_stage_describe(baked->stage).characters >> character & 1U) {
        def.character = *ls_stage_character(baked->stage, character);
    }
    ls_error error;
    g_autoptr(ls_trial) trial = g_new(ls_trial, 1);
    *trial = (ls_trial){ls_baked_ref(baked),
                        ls_world_create(baked->stage, &def, &error),
                        ls_world_create(baked->stage, &def, &error),
                        place == NULL,
                        .trail = g_array_ref(e->trail),
                        .last_run = &e->last_run};
    if (trial->world == NULL || trial->first == NULL) {
        ls_notify(e, "It cannot be played: %s.", error.message);
        return NULL;
    }
    if (place != NULL) {
        put_player(e, trial->first, baked->stage, *place);
    }
    ls_trial_restart(trial);
    return g_steal_pointer(&trial);
}

ls_trial *ls_trial_of_run(ls_editor *e, const ls_baked *baked, const ls_run *run) {
    ls_trial *trial = ls_trial_new(e, baked, NULL);
    g_autoptr(ls_world) first = trial == NULL ? NULL : ls_run_create_world(run, baked->stage, NULL);
    if (first != NULL) {
        ls_world_copy(trial->first, first);
        ls_trial_restart(trial);
    }
    return trial;
}

void ls_trial_free(ls_trial *trial) {
    ls_world_destroy(trial->world);
    ls_world_destroy(trial->first);
    ls_baked_unref(trial->baked);
    g_array_unref(trial->trail);
    g_free(trial);
}

static void begin_again(ls_trial *trial) {
    ls_world_copy(trial->world, trial->first);
    trial->scene = ls_scene_start(trial->world);
    ls_last_run *last = trial->last_run;
    *last = (ls_last_run){trial->world->character, trial->from_start, trial->world->player,
                          g_array_set_size(last->buttons, 0), last->serial + 1};
}

void ls_trial_restart(ls_trial *trial) {
    g_array_set_size(trial->trail, 0);
    begin_again(trial);
}

void ls_trial_step(ls_trial *trial, ls_buttons held) {
    g_array_append_val(trial->last_run->buttons, held);
    trial->last_run->serial++;
    ls_world_step(trial->world, held);
    ls_scene_follow(&trial->scene, trial->world);
    if (ls_world_count_events(trial->world, LS_EVENT_RESTARTED) > 0) {
        g_array_append_vals(trial->trail, &(ls_vector){NAN, NAN}, 1);
        if (!trial->from_start) {
            begin_again(trial);
        }
    }
    const ls_player *player = ls_world_player(trial->world);
    const ls_vector at = {player->x / 256.0, player->y / 256.0};
    const guint count = trial->trail->len;
    if ((player->state == LS_PLAYER_NORMAL || player->state == LS_PLAYER_HURT) &&
        (count == 0 || !ls_same_vector(at, g_array_index(trial->trail, ls_vector, count - 1)))) {
        g_array_append_val(trial->trail, at);
    }
}
