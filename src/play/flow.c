#include "play/flow.h"

#include <stdio.h>

#include "engine/base/names.h"

enum { OPENING_HINT_FRAMES = 360, AUTOSAVE_FRAMES = 600, NOTICE_FRAMES = 90 };

static const game_stage *current(const flow *f) {
    return &f->def->stages[f->stage];
}

game_course flow_course(const flow *f) {
    return (game_course){current(f), f->entrant.character, &f->attempt.start.rules};
}

static void refresh_card(flow *f, bool new_record) {
    const game_keeper *keeper = &f->def->keeper;
    // In a replay each run has its own character.
    const game_course course = {current(f), &f->attempt.start.character, &f->attempt.start.rules};
    f->card = (ls_stage_card){
        .name = current(f)->name,
        .author = current(f)->author,
        .number = f->def->list_name != NULL ? (int32_t)f->stage + 1 : 0,
        .count = (int32_t)f->def->stage_count,
        .best_time = keeper->best_time(keeper->context, course),
        .new_record = new_record,
    };
}

/// LS_MAX_CHARACTERS if the stage has none of that name.
static size_t find_character(const ls_stage *stage, const char *name) {
    size_t i = 0;
    while (ls_stage_character(stage, i) != NULL && !ls_same_name(ls_stage_character(stage, i)->name, name)) {
        i++;
    }
    return ls_stage_character(stage, i) != NULL ? i : LS_MAX_CHARACTERS;
}

static void choose_character(flow *f, const char *name) {
    const size_t index = find_character(current(f)->stage, name);
    const bool is_bundled = index < LS_BUNDLED_CHARACTERS;
    snprintf(f->theme_character, sizeof f->theme_character, "%s", is_bundled ? "" : name);
    f->bundled_character = is_bundled ? index : f->bundled_character;
}

static size_t who_plays(const flow *f, const ls_stage *stage) {
    const unsigned allowed = ls_stage_describe(stage).characters;
    const size_t own = find_character(stage, f->theme_character);
    if (allowed >> own & 1U) {
        return own;
    }
    return allowed >> f->bundled_character & 1U
               ? f->bundled_character
               : find_character(stage, ls_default_world_def(stage).character.name);
}

static bool start_stage(flow *f, ls_error *error) {
    const ls_stage *stage = current(f)->stage;
    f->menus.stage = stage;
    f->menus.character = who_plays(f, stage);
    f->menus.characters = f->def->replay.count == 0 ? ls_stage_describe(stage).characters : 0;
    f->entrant.character = ls_stage_character(stage, f->menus.character);
    ls_menus_open(&f->menus, LS_MENU_NONE);
    f->stepping = false;
    f->stepped = false;
    if (!attempt_start(&f->attempt, stage, f->entrant, error)) {
        return false;
    }
    refresh_card(f, false);
    if (f->def->replay.count == 0 || f->race.guest != NULL) {
        race_start(&f->race, &f->def->keeper, flow_course(f), f->attempt.world);
    }
    f->menus.has_ghost = f->race.rival != NULL;
    return true;
}

static void clear_lives_and_score(flow *f) {
    f->entrant = (entrant){.lives = ls_default_world_def(current(f)->stage).lives};
}

static bool new_game(flow *f, ls_error *error) {
    f->stage = 0;
    f->menus.totals = (ls_totals){0};
    clear_lives_and_score(f);
    const bool started = start_stage(f, error);
    ls_menus_open(&f->menus, f->def->list_name != NULL ? LS_MENU_TITLE : LS_MENU_NONE);
    return started;
}

bool flow_open(flow *f, const game_def *def, ls_error *error) {
    const preferences kept = def->keeper.load_preferences(def->keeper.context);
    *f = (flow){
        .def = def,
        .attempt = attempt_new(def),
        .menus = {.list_name = def->list_name,
                  .shows_ghost = kept.ghost || def->race.count != 0,
                  .is_page = def->is_page,
                  .bindings = kept.bindings,
                  .volume = {kept.volume.music, kept.volume.effects, kept.volume.muted || def->mute}},
        .bundled_character = kept.character,
    };
    choose_character(f, def->character != NULL ? def->character->name : kept.theme_character);
    race_invite(&f->race, current(f), def->race);
    return new_game(f, error);
}

void flow_close(flow *f) {
    attempt_close(&f->attempt);
    race_close(&f->race);
}

bool flow_is_running(const flow *f) {
    return f->menus.open == LS_MENU_NONE || f->menus.open == LS_MENU_CLEAR;
}

static bool can_pause(const flow *f) {
    return f->menus.open == LS_MENU_NONE || f->menus.open == LS_MENU_PAUSE;
}

void flow_set_paused(flow *f, bool paused) {
    if (can_pause(f)) {
        ls_menus_open(&f->menus, paused ? LS_MENU_PAUSE : LS_MENU_NONE);
        f->stepping = false;
    }
}

bool flow_restart(flow *f, ls_error *error) {
    const ls_act *act = ls_world_act(f->attempt.world);
    if (f->menus.open == LS_MENU_ENDING) {
        return new_game(f, error);
    }
    if (act->game_over) {
        f->menus.totals.continues++;
        clear_lives_and_score(f);
    } else if (f->def->list_name != NULL) {
        f->entrant.lives = ls_min(f->entrant.lives, act->lives); // Or restarting would win lives back.
    }
    return start_stage(f, error);
}

bool flow_race(flow *f, ls_runs runs, ls_error *error) {
    race_invite(&f->race, f->menus.open == LS_MENU_ENDING ? f->def->stages : current(f), runs);
    f->menus.shows_ghost = true;
    return flow_restart(f, error);
}

static bool end_stage(flow *f, ls_error *error) {
    const ls_act *act = ls_world_act(f->attempt.world);
    ls_totals *totals = &f->menus.totals;
    totals->score = act->score;
    f->stepping = false;
    if (act->game_over || f->def->list_name == NULL) {
        ls_menus_open(&f->menus, act->game_over ? LS_MENU_GAME_OVER : LS_MENU_CLEAR);
        return true;
    }
    totals->time += act->time;
    totals->rings += ls_world_player(f->attempt.world)->rings;
    if (f->stage + 1 == f->def->stage_count) {
        ls_menus_open(&f->menus, LS_MENU_ENDING);
        return true;
    }
    f->stage++;
    f->entrant = (entrant){.lives = act->lives, .score = act->score};
    return start_stage(f, error);
}

bool flow_step(flow *f, ls_buttons held, ls_error *error) {
    attempt *a = &f->attempt;
    f->stale &= held;
    held = f->menus.open == LS_MENU_CLEAR ? 0 : (ls_buttons)(held & ~f->stale);
    if (!attempt_step(a, held, error)) {
        return false;
    }
    race_follow(&f->race, a->world);
    const ls_act *act = ls_world_act(a->world);
    if (f->def->replay.count != 0) {
        refresh_card(f, false);
        return true;
    }
    const bool finished = ls_world_count_events(a->world, LS_EVENT_FINISHED) != 0;
    const game_keeper *keeper = &f->def->keeper;
    if (finished && !f->stepped) {
        refresh_card(f, race_finish(&f->race, keeper, flow_course(f), attempt_run(a), act->time));
    }
    // So that little is lost if the program is killed.
    if (keeper->keep_recording != NULL && (finished || act->frame % AUTOSAVE_FRAMES == 0)) {
        keeper->keep_recording(keeper->context, attempt_recording(a));
    }
    return !attempt_is_over(a) || !can_pause(f) || end_stage(f, error);
}

bool flow_single_step(flow *f, ls_buttons held, ls_error *error) {
    if (!can_pause(f)) {
        return true;
    }
    flow_set_paused(f, true);
    f->stepping = true;
    f->stepped = true;
    return flow_step(f, held, error);
}

static bool play_as(flow *f, const char *name, ls_error *error) {
    choose_character(f, name);
    f->def->keeper.keep_character(f->def->keeper.context, name);
    return flow_restart(f, error);
}

static bool obey(flow *f, ls_command command, ls_error *error) {
    const game_keeper *keeper = &f->def->keeper;
    switch (command) {
    case LS_COMMAND_RESUME:
        flow_set_paused(f, false);
        return true;
    case LS_COMMAND_PLAY_AS:
        return play_as(f, ls_stage_character(f->menus.stage, f->menus.character)->name, error);
    case LS_COMMAND_RESTART:
        return flow_restart(f, error);
    case LS_COMMAND_NEW_GAME:
        return new_game(f, error);
    case LS_COMMAND_KEEP_BINDINGS:
        keeper->keep_bindings(keeper->context, &f->menus.bindings);
        return true;
    case LS_COMMAND_KEEP_VOLUME:
        keeper->keep_volume(keeper->context, f->menus.volume);
        return true;
    case LS_COMMAND_KEEP_GHOST:
        keeper->keep_ghost(keeper->context, f->menus.shows_ghost);
        return true;
    default:
        f->quitting |= command == LS_COMMAND_QUIT;
        return true;
    }
}

bool flow_press(flow *f, ls_input input, ls_command *command, ls_error *error) {
    *command = f->stepping ? LS_COMMAND_IGNORED : ls_menus_press(&f->menus, input);
    if (*command != LS_COMMAND_IGNORED) {
        f->stale |= ls_bound_button(&f->menus.bindings, input) & LS_BUTTON_JUMP;
    }
    return obey(f, *command, error);
}

bool flow_point(flow *f, int32_t row, int32_t side, ls_command *command, ls_error *error) {
    *command = f->stepping ? LS_COMMAND_IGNORED : ls_menus_point(&f->menus, row, side);
    return obey(f, *command, error);
}

void flow_set_volume(flow *f, ls_volume volume) {
    f->menus.volume = volume;
    f->def->keeper.keep_volume(f->def->keeper.context, volume);
    if (volume.muted) {
        snprintf(f->notice, sizeof f->notice, "Sound off");
    } else {
        snprintf(f->notice, sizeof f->notice, "Music %d%%   Effects %d%%", volume.music, volume.effects);
    }
    f->notice_frames = NOTICE_FRAMES;
}

static const char *hint(const flow *f) {
    if (f->notice_frames > 0) {
        return f->notice;
    }
    if (f->stepping) {
        return "N: one frame   Enter: resume";
    }
    if (f->def->replay.count != 0) {
        return f->attempt.replay_ended ? "End of the replay   R: watch again   Q: quit" : "Replay";
    }
    if (f->stage != 0 || ls_world_act(f->attempt.world)->frame >= OPENING_HINT_FRAMES) {
        return NULL;
    }
    return ls_has_usual_keys(&f->menus.bindings) ? "Arrows: move   Space: jump   Enter: menu"
                                                 : "Enter: menu and controls";
}

ls_view_options flow_view(const flow *f, ls_page *page) {
    const bool shows_menu = f->menus.open != LS_MENU_NONE && !f->stepping;
    if (shows_menu) {
        *page = ls_menus_page(&f->menus);
    }
    return (ls_view_options){.hint = hint(f),
                             .card = &f->card,
                             .page = shows_menu ? page : NULL,
                             .rival = f->menus.shows_ghost ? f->race.rival : NULL};
}
