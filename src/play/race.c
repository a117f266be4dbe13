#include "play/race.h"

enum { MOST_TRIED_FRAMES = 4 * LS_MOST_RIVAL_FRAMES }; ///< Of all a script's runs, so that starting is quick.

static bool next_buttons(void *cursor, ls_buttons *buttons) {
    return ls_run_next(cursor, buttons);
}

static ls_rival *rival_of(const ls_run *run, const ls_stage *stage) {
    ls_world *world = ls_run_create_world(run, stage, NULL);
    ls_rival *rival =
        world == NULL ? NULL : ls_rival_create(world, next_buttons, &(ls_run_cursor){.run = run});
    ls_world_destroy(world);
    return rival;
}

static bool is_faster(int32_t time, const ls_rival *other) {
    return time > 0 && (ls_rival_time(other) == 0 || time < ls_rival_time(other));
}

ls_rival *race_fastest_of(ls_runs runs, const ls_stage *stage) {
    ls_rival *best = NULL;
    int32_t tried = 0;
    for (size_t i = 0; i < runs.count && tried < MOST_TRIED_FRAMES; i++) {
        ls_rival *rival = rival_of(runs.at[i], stage);
        const bool wins = rival != NULL && (best == NULL || is_faster(ls_rival_time(rival), best));
        ls_rival_destroy(wins ? best : rival);
        best = wins ? rival : best;
        tried += ls_clamp(runs.at[i]->frame_count, LS_FRAMES_PER_SECOND, LS_MOST_RIVAL_FRAMES);
    }
    return best;
}

void race_invite(race *r, const game_stage *stage, ls_runs runs) {
    r->rival = NULL;
    ls_rival_destroy(r->guest);
    r->guest = race_fastest_of(runs, stage->stage);
    r->guest_stage = r->guest != NULL ? stage : NULL;
}

void race_start(race *r, const game_keeper *keeper, game_course course, const ls_world *world) {
    const bool has_guest = r->guest_stage == course.stage;
    if (!has_guest && (r->best_stage != course.stage || r->best_character != course.character)) {
        ls_rival_destroy(r->best);
        r->best = keeper->best_rival(keeper->context, course);
        r->best_stage = course.stage;
        r->best_character = course.character;
    }
    r->rival = has_guest ? r->guest : r->best;
    race_follow(r, world);
}

void race_follow(race *r, const ls_world *world) {
    if (r->rival != NULL) {
        ls_rival_follow(r->rival, world);
    }
}

bool race_finish(race *r, const game_keeper *keeper, game_course course, const ls_run *run, int32_t time) {
    char name[] = "best";
    ls_run finished = *run;
    finished.name = name;
    finished.rules = course.rules;
    finished.time = time;
    const bool is_record = keeper->offer_run(keeper->context, course, &finished);
    if (is_record || r->best == NULL || is_faster(time, r->best)) {
        r->best_stage = NULL;
    }
    return is_record;
}

void race_close(race *r) {
    ls_rival_destroy(r->guest);
    ls_rival_destroy(r->best);
}
