#include "play/attempt.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/base/error.h"

enum { ENDING_FRAMES = 240, LINGERING_FRAMES = 90 };

static bool take_world(attempt *a, ls_world *world) {
    if (world == NULL) {
        return false;
    }
    ls_world_destroy(a->world);
    a->world = world;
    a->scene = ls_scene_start(world);
    return true;
}

static void set_start(attempt *a, const ls_rules *rules, const ls_character *character) {
    a->start = ls_default_world_def(a->stage);
    a->start.rules = rules != NULL ? *rules : a->start.rules;
    a->start.character = character != NULL ? *character : a->start.character;
}

static bool start_run(attempt *a, const ls_run *run, ls_error *error) {
    set_start(a, run->rules, run->character);
    a->cursor = (ls_run_cursor){.run = run};
    return take_world(a, ls_run_create_world(run, a->stage, error));
}

const ls_run *attempt_run(const attempt *a) {
    return a->recorded_count == 0 ? NULL : a->recording[a->recorded_count - 1];
}

/// NULL if there is no memory.
static ls_run *record_another(attempt *a) {
    if (a->recorded_count != 0 &&
        (a->def->keeper.keep_recording == NULL || attempt_run(a)->frame_count == 0)) {
        ls_run_destroy(a->recording[--a->recorded_count]);
    }
    ls_run **grown = realloc((void *)a->recording, (a->recorded_count + 1) * sizeof(ls_run *));
    if (grown == NULL) {
        return NULL;
    }
    a->recording = grown;
    char name[32];
    snprintf(name, sizeof name, "attempt %zu", a->recorded_count + 1);
    ls_run *run = ls_run_create(name);
    if (run != NULL) {
        a->recording[a->recorded_count++] = run;
    }
    return run;
}

bool attempt_start(attempt *a, const ls_stage *stage, entrant who, ls_error *error) {
    a->stage = stage;
    if (a->def->replay.count != 0) {
        a->replayed_run = 0;
        a->replay_ended = false;
        return start_run(a, a->def->replay.at[0], error);
    }
    ls_run *run = record_another(a);
    if (run == NULL) {
        return LS_FAIL(error, "out of memory");
    }
    set_start(a, a->def->rules, who.character);
    run->rules = a->def->rules;
    run->character = who.character;
    run->lives = who.lives != a->start.lives ? ls_min(who.lives, LS_MOST_LIVES) : 0;
    run->score = who.score;
    a->start.lives = who.lives;
    a->start.score = who.score;
    return take_world(a, ls_world_create(stage, &a->start, error));
}

attempt attempt_new(const game_def *def) {
    return (attempt){.def = def};
}

void attempt_close(attempt *a) {
    ls_world_destroy(a->world);
    for (size_t i = 0; i < a->recorded_count; i++) {
        ls_run_destroy(a->recording[i]);
    }
    free((void *)a->recording);
}

bool attempt_is_over(const attempt *a) {
    const ls_player *player = ls_world_player(a->world);
    const bool ended = player->state == LS_PLAYER_FINISHED || ls_world_act(a->world)->game_over;
    // The next stage of a list comes unasked, so the score stays long enough to be read.
    const bool moves_on = a->def->list_name != NULL && player->state == LS_PLAYER_FINISHED;
    return ended && player->state_frames >= ENDING_FRAMES + (moves_on ? LINGERING_FRAMES : 0);
}

bool attempt_step(attempt *a, ls_buttons held, ls_error *error) {
    if (a->def->replay.count == 0) {
        if (!attempt_is_over(a)) {
            ls_run_add_frames(a->recording[a->recorded_count - 1], held, 1);
        }
    } else if (!ls_run_next(&a->cursor, &held)) {
        // A finished run plays out its ending, which needs no buttons.
        held = 0;
        if (ls_world_player(a->world)->state != LS_PLAYER_FINISHED || attempt_is_over(a)) {
            a->replay_ended = a->replayed_run + 1 == a->def->replay.count;
            return a->replay_ended || start_run(a, a->def->replay.at[++a->replayed_run], error);
        }
    }
    ls_world_step(a->world, held);
    ls_scene_follow(&a->scene, a->world);
    return true;
}

ls_runs attempt_recording(const attempt *a) {
    const bool last_is_empty = a->recorded_count != 0 && attempt_run(a)->frame_count == 0;
    return (ls_runs){a->recording, a->recorded_count - last_is_empty};
}
