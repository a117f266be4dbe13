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

static bool can_be_played(ls_editor *e, const ls_baked *baked) {
    if (baked->stage == NULL) {
        ls_notify(e, "It cannot be played. %s.",
                  g_array_index(baked->problems, ls_problem, baked->problems->len - 1).cause);
    }
    return baked->stage != NULL;
}

/// Takes `first`, which is NULL if there is an `error`. It has yet to be restarted.
static ls_trial *trial_of(ls_editor *e, const ls_baked *baked, ls_world *first, const ls_error *error) {
    if (first == NULL) {
        ls_notify(e, "It cannot be played: %s.", error->message);
        return NULL;
    }
    ls_trial *trial = g_new(ls_trial, 1);
    *trial =
        (ls_trial){.editor = e, .baked = ls_baked_ref(baked), .world = ls_world_clone(first), .first = first};
    return trial;
}

ls_trial *ls_trial_new(ls_editor *e, const ls_baked *baked, const ls_vector *place) {
    if (!can_be_played(e, baked)) {
        return NULL;
    }
    ls_world_def def = ls_default_world_def(baked->stage);
    const unsigned character = (unsigned)e->options[LS_OPTION_CHARACTER];
    if (ls_stage_describe(baked->stage).characters >> character & 1U) {
        def.character = *ls_stage_character(baked->stage, character);
    }
    ls_error error;
    ls_trial *trial = trial_of(e, baked, ls_world_create(baked->stage, &def, &error), &error);
    if (trial != NULL) {
        trial->from_start = place == NULL;
        if (place != NULL) {
            put_player(e, trial->first, baked->stage, *place);
        }
        ls_trial_restart(trial);
    }
    return trial;
}

ls_trial *ls_trial_of_run(ls_editor *e, const ls_baked *baked, const ls_run *run) {
    ls_error error;
    ls_trial *trial = can_be_played(e, baked)
                          ? trial_of(e, baked, ls_run_create_world(run, baked->stage, &error), &error)
                          : NULL;
    if (trial != NULL) {
        trial->from_start = run->start.given == 0;
        trial->script = g_array_new(FALSE, FALSE, sizeof(ls_buttons));
        ls_run_cursor cursor = {.run = run};
        for (ls_buttons held; ls_run_next(&cursor, &held);) {
            g_array_append_val(trial->script, held);
        }
        ls_trial_restart(trial);
    }
    return trial;
}

static void forget_successors(ls_trial *trial) {
    g_clear_pointer(&trial->former, ls_baked_unref);
    g_clear_pointer(&trial->successors, g_free);
}

void ls_trial_free(ls_trial *trial) {
    ls_tape_free(trial->tape);
    ls_world_destroy(trial->world);
    ls_world_destroy(trial->first);
    ls_baked_unref(trial->baked);
    forget_successors(trial);
    g_clear_pointer(&trial->script, g_array_unref);
    g_free(trial);
}

static void show_present_frame(ls_trial *trial) {
    const ls_tape *tape = trial->tape;
    trial->scene = tape->scene;
    if (tape->baked == trial->baked) {
        ls_world_copy(trial->world, tape->world);
        return;
    }
    if (trial->successors == NULL || trial->former != tape->baked) {
        forget_successors(trial);
        trial->former = ls_baked_ref(tape->baked);
        trial->successors = ls_successors(tape->baked, trial->baked);
    }
    ls_carry_over(trial->world, tape->world, trial->successors);
    trial->scene.camera.centre.x += trial->world->player.x - tape->world->player.x;
    trial->scene.camera.centre.y += trial->world->player.y - tape->world->player.y;
    for (size_t i = 0; i < LS_RECENT_EVENTS; i++) {
        int32_t *id = &trial->scene.recent[i].id;
        *id = (size_t)*id < tape->world->stage->placement_count ? trial->successors[*id].id : -1;
    }
}

/// Makes what is shown the tape's last frame; or while a script is in control, the one that it plays on from.
static void splice(ls_trial *trial) {
    ls_tape *tape = trial->tape;
    const bool comes_back = !trial->from_start && trial->script == NULL;
    ls_tape_splice(tape, trial->baked, trial->world, &trial->scene, comes_back ? trial->first : NULL);
    const int32_t present = tape->frame;
    for (guint i = (guint)present; trial->watching && i < ls_size(trial->script); i++) {
        ls_tape_record(tape, g_array_index(trial->script, ls_buttons, i));
    }
    ls_tape_wind(tape, present);
    ls_trial_report(trial, 0);
}

void ls_trial_restart(ls_trial *trial) {
    g_clear_pointer(&trial->tape, ls_tape_free);
    trial->tape = ls_tape_new();
    trial->watching = trial->script != NULL;
    ls_world_copy(trial->world, trial->first);
    trial->scene = ls_scene_start(trial->world);
    splice(trial);
}

void ls_trial_step(ls_trial *trial, ls_buttons held) {
    ls_tape *tape = trial->tape;
    trial->watching &= held == 0;
    if (tape->baked != trial->baked) {
        splice(trial);
    } else if (!trial->watching && tape->frame < ls_tape_end(tape)) {
        ls_tape_cut(tape);
        ls_trial_report(trial, 0);
    }
    if (tape->frame < ls_tape_end(tape)) {
        ls_tape_wind(tape, tape->frame + 1);
    } else {
        ls_tape_record(tape, held);
        ls_trial_report(trial, tape->frame - 1);
    }
    show_present_frame(trial);
}

void ls_trial_wind(ls_trial *trial, int32_t frame) {
    ls_tape_wind(trial->tape, frame);
    show_present_frame(trial);
}

bool ls_trial_follow(ls_trial *trial, const ls_baked *baked) {
    if (baked == trial->baked || !can_be_played(trial->editor, baked)) {
        return baked == trial->baked;
    }
    const ls_world_def def = ls_default_world_def(baked->stage);
    ls_error error;
    ls_world *first = ls_world_create(baked->stage, &def, &error);
    if (first == NULL) {
        ls_notify(trial->editor, "It cannot be played: %s.", error.message);
        return false;
    }
    g_autofree ls_successor *successors = ls_successors(trial->baked, baked);
    ls_carry_over(first, trial->first, successors);
    if (trial->from_start) {
        ls_world_begin_life(first); // The start may have moved.
    }
    ls_world_destroy(trial->first);
    ls_world_destroy(trial->world);
    ls_baked_unref(trial->baked);
    forget_successors(trial);
    trial->first = first;
    trial->world = ls_world_clone(first);
    trial->baked = ls_baked_ref(baked);
    show_present_frame(trial);
    return true;
}

ls_paused_player ls_trial_player(const ls_trial *trial) {
    return (ls_paused_player){trial->world->character,
                              ls_stance_of(&trial->scene.figure, &trial->world->player)};
}
