#include "game/attempt.h"

#include <string.h>

#include "stage/io/files.h"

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

static ls_run *recorded_run(const attempt *a) {
    return a->recording->pdata[a->recording->len - 1];
}

bool attempt_start(attempt *a, const ls_stage *stage, entrant who, ls_error *error) {
    a->stage = stage;
    if (a->def->replay != NULL) {
        a->replayed_run = 0;
        a->replay_ended = false;
        return start_run(a, a->def->replay->pdata[0], error);
    }
    if (a->recording->len == 0 || recorded_run(a)->frame_count != 0) {
        g_autofree char *name = g_strdup_printf("attempt %u", a->recording->len + 1);
        ls_script_add_run(a->recording, name)->rules = a->def->rules;
    }
    recorded_run(a)->character = who.character;
    set_start(a, a->def->rules, who.character);
    a->start.lives = who.lives;
    a->start.score = who.score;
    return take_world(a, ls_world_create(stage, &a->start, error));
}

attempt attempt_new(const game_def *def) {
    return (attempt){.def = def, .recording = ls_script_new()};
}

void attempt_close(attempt *a) {
    ls_world_destroy(a->world);
    g_ptr_array_unref(a->recording);
}

bool attempt_is_over(const attempt *a) {
    const ls_player *player = ls_world_player(a->world);
    const bool ended = player->state == LS_PLAYER_FINISHED || ls_world_act(a->world)->game_over;
    // The next stage of a list comes unasked, so the score stays long enough to be read.
    const bool moves_on = a->def->list_name != NULL && player->state == LS_PLAYER_FINISHED;
    return ended && player->state_frames >= ENDING_FRAMES + (moves_on ? LINGERING_FRAMES : 0);
}

bool attempt_step(attempt *a, ls_buttons held, ls_error *error) {
    if (a->def->replay == NULL) {
        if (a->def->record_path != NULL && !attempt_is_over(a)) {
            ls_run_add_frames(recorded_run(a), held, 1);
        }
    } else if (!ls_run_next(&a->cursor, &held)) {
        // A finished run plays out its ending, which needs no buttons.
        held = 0;
        if (ls_world_player(a->world)->state != LS_PLAYER_FINISHED || attempt_is_over(a)) {
            a->replay_ended = a->replayed_run + 1 == a->def->replay->len;
            return a->replay_ended || start_run(a, a->def->replay->pdata[++a->replayed_run], error);
        }
    }
    ls_world_step(a->world, held);
    ls_scene_follow(&a->scene, a->world);
    return true;
}

bool attempt_save(const attempt *a, ls_error *error) {
    g_autoptr(GPtrArray) played = g_ptr_array_new();
    for (guint i = 0; i < a->recording->len; i++) {
        if (((const ls_run *)a->recording->pdata[i])->frame_count != 0) {
            g_ptr_array_add(played, a->recording->pdata[i]);
        }
    }
    if (played->len == 0) {
        return true;
    }
    g_autofree char *text = ls_script_to_text(played);
    return ls_write_file(&(ls_report){.file = a->def->record_path, .error = error}, text, strlen(text));
}
