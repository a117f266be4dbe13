#include "engine/script/run.h"

#include <stdlib.h>
#include <string.h>

ls_run *ls_run_create(const char *name) {
    ls_buffer copy = {0};
    ls_buffer_add_text(&copy, name);
    ls_run *run = copy.failed ? NULL : malloc(sizeof *run);
    if (run == NULL) {
        free(copy.bytes);
        return NULL;
    }
    *run = (ls_run){.name = copy.bytes};
    return run;
}

void ls_run_destroy(ls_run *run) {
    if (run != NULL) {
        free(run->name);
        free(run->holds);
        free(run);
    }
}

static bool add_hold(ls_run *run, ls_hold hold) {
    if (run->hold_count == run->hold_room) {
        const size_t room = run->hold_room * 2 + 16;
        ls_hold *grown = realloc(run->holds, room * sizeof *grown);
        if (grown == NULL) {
            return false;
        }
        run->holds = grown;
        run->hold_room = room;
    }
    run->holds[run->hold_count++] = hold;
    return true;
}

bool ls_run_add_frames(ls_run *run, ls_buttons buttons, int32_t frames) {
    if (frames > LS_MAX_RUN_FRAMES - run->frame_count) {
        return false;
    }
    if (run->hold_count != 0 && run->holds[run->hold_count - 1].buttons == buttons) {
        run->holds[run->hold_count - 1].frames += frames;
    } else if (frames > 0 && !add_hold(run, (ls_hold){buttons, frames})) {
        return false;
    }
    run->frame_count += frames;
    return true;
}

ls_world *ls_run_create_world(const ls_run *run, const ls_stage *stage, ls_error *error) {
    ls_world_def def = ls_default_world_def(stage);
    if (run->rules != NULL) {
        def.rules = *run->rules;
    }
    if (run->character != NULL) {
        def.character = *run->character;
    }
    if (run->sets_water) {
        def.water = run->water;
    }
    def.lives = run->lives != 0 ? run->lives : def.lives;
    def.score = run->score;
    ls_world *world = ls_world_create(stage, &def, error);
    if (world != NULL) {
        ls_apply_start(&run->start, stage, &def, world);
    }
    return world;
}

bool ls_run_next(ls_run_cursor *cursor, ls_buttons *buttons) {
    if (cursor->hold == cursor->run->hold_count) {
        return false;
    }
    const ls_hold hold = cursor->run->holds[cursor->hold];
    *buttons = hold.buttons;
    if (++cursor->frames_used == hold.frames) {
        cursor->hold++;
        cursor->frames_used = 0;
    }
    return true;
}
