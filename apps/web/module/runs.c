// What the page does with runs: traces a script, races it, and gives the player's own as scripts.
#include <stdlib.h>

#include "loopsmith/trace.h"
#include "web/module/player.h"

/// With no `out`, it only steps.
static bool trace_run(const ls_run *run, const ls_stage *stage, ls_buffer *out, ls_error *error) {
    ls_world *world = ls_run_create_world(run, stage, error);
    if (world == NULL) {
        return false;
    }
    ls_run_cursor cursor = {.run = run};
    for (ls_buttons held; (out == NULL || !out->failed) && ls_run_next(&cursor, &held);) {
        ls_world_step(world, held);
        if (out != NULL) {
            char row[LS_TRACE_TEXT_SIZE];
            ls_run_write_csv_name(run, out);
            ls_buffer_add_text(out, ",");
            ls_buffer_add(out, row, ls_trace_row(world, row));
            ls_buffer_add_text(out, "\n");
        }
    }
    ls_world_destroy(world);
    return true;
}

const char *runs_trace(player *p) {
    ls_buffer_empty(&p->answer);
    ls_buffer_add_text(&p->answer, "run,");
    ls_buffer_add_text(&p->answer, ls_trace_columns());
    ls_buffer_add_text(&p->answer, "\n");
    for (size_t i = 0; i < p->script.count; i++) {
        if (!trace_run(p->script.runs[i], p->script.stage, &p->answer, &p->error)) {
            return NULL;
        }
    }
    return give_answer(p);
}

double runs_step_through(player *p) {
    double steps = 0;
    for (size_t i = 0; i < p->script.count && trace_run(p->script.runs[i], p->script.stage, NULL, &p->error);
         i++) {
        steps += p->script.runs[i]->frame_count;
    }
    return steps;
}

const char *runs_race(player *p) {
    flow *f = &p->game.flow;
    if (!flow_race(f, (ls_runs){p->script.runs, p->script.count}, &p->error)) {
        return NULL;
    }
    p->game.away = false;
    p->changed = true;
    char time[LS_PAGE_TEXT_SIZE] = "";
    if (f->race.guest != NULL && ls_rival_time(f->race.guest) != 0) {
        ls_format_time(ls_rival_time(f->race.guest), time);
    }
    ls_buffer_empty(&p->answer);
    ls_buffer_add_text(&p->answer, time);
    return give_answer(p);
}

bool runs_replay(player *p) {
    p->def.replay = (ls_runs){p->script.runs, p->script.count};
    p->script = (page_script){0}; // The game has them now.
    return flow_restart(&p->game.flow, &p->error);
}

const char *runs_state(player *p) {
    char row[LS_TRACE_TEXT_SIZE];
    ls_buffer_empty(&p->answer);
    ls_buffer_add_text(&p->answer, ls_trace_columns());
    ls_buffer_add_text(&p->answer, "\n");
    ls_buffer_add(&p->answer, row, ls_trace_row(p->game.flow.attempt.world, row));
    return give_answer(p);
}

const char *runs_this(player *p) {
    const flow *f = &p->game.flow;
    ls_buffer_empty(&p->answer);
    if (ls_world_player(f->attempt.world)->state == LS_PLAYER_FINISHED && !f->stepped &&
        !p->finished.failed) {
        ls_buffer_add(&p->answer, p->finished.bytes, p->finished.size);
    } else if (attempt_run(&f->attempt)->frame_count != 0) {
        ls_run_write(attempt_run(&f->attempt), &p->answer);
    }
    return give_answer(p);
}

const char *runs_best(player *p) {
    char *script = recall_best_run(flow_course(&p->game.flow));
    ls_buffer_empty(&p->answer);
    ls_buffer_add_text(&p->answer, script != NULL ? script : "");
    free(script);
    return give_answer(p);
}

const char *runs_stage_name(const player *p) {
    return p->game.flow.card.name;
}
