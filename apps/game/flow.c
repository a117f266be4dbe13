#include "game/flow.h"

#include "game/preferences.h"
#include "stage/io/names.h"

enum { OPENING_HINT_FRAMES = 360, AUTOSAVE_FRAMES = 600, NOTICE_FRAMES = 90 };

static const game_stage *current(const flow *f) {
    return &f->def->stages[f->stage];
}

static ls_course course_of(const flow *f) {
    return (ls_course){current(f)->fingerprint, f->character_print, f->attempt.start.rules.name};
}

static void refresh_card(flow *f, bool new_record) {
    g_free(f->character_print);
    f->character_print = ls_character_fingerprint(&f->attempt.start.character);
    f->card = (ls_stage_card){
        .name = current(f)->name,
        .author = current(f)->author,
        .number = f->def->list_name != NULL ? (int32_t)f->stage + 1 : 0,
        .count = (int32_t)f->def->stage_count,
        .best_time = ls_records_best(&f->records, course_of(f)),
        .new_record = new_record,
    };
}

static void choose_character(flow *f, const char *name) {
    g_autofree const char **bundled = ls_character_names(NULL);
    const int index = ls_find_name(name, bundled);
    g_strlcpy(f->theme_character, index < 0 ? name : "", sizeof f->theme_character);
    f->bundled_character = index < 0 ? f->bundled_character : (size_t)index;
}

static size_t who_plays(const flow *f, const ls_stage *stage) {
    const unsigned allowed = ls_stage_describe(stage).characters;
    g_autofree const char **names = ls_character_names(stage);
    const int own = ls_find_name(f->theme_character, names);
    if (own >= 0 && allowed >> (unsigned)own & 1U) {
        return (size_t)own;
    }
    return allowed >> f->bundled_character & 1U ? f->bundled_character : (size_t)g_bit_nth_lsf(allowed, -1);
}

static bool start_stage(flow *f, ls_error *error) {
    const ls_stage *stage = current(f)->stage;
    f->menus.stage = stage;
    f->menus.character = who_plays(f, stage);
    f->menus.characters = f->def->replay == NULL ? ls_stage_describe(stage).characters : 0;
    f->entrant.character = ls_stage_character(stage, f->menus.character);
    ls_menus_open(&f->menus, LS_MENU_NONE);
    f->stepping = false;
    f->stepped = false;
    if (!attempt_start(&f->attempt, stage, f->entrant, error)) {
        return false;
    }
    refresh_card(f, false);
    race_start(&f->race, &f->attempt, &f->records, course_of(f));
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
    const preferences kept = preferences_load(def->settings_folder, def->warnings);
    *f = (flow){
        .def = def,
        .attempt = attempt_new(def),
        .menus = {.list_name = def->list_name,
                  .shows_ghost = kept.ghost || def->race != NULL,
                  .bindings = kept.bindings,
                  .volume = {kept.volume.music, kept.volume.effects, kept.volume.muted || def->mute}},
        .bundled_character = kept.character,
        .records = ls_records_open(def->records_folder, def->warnings),
    };
    choose_character(f, def->character != NULL ? def->character->name : kept.theme_character);
    return new_game(f, error);
}

void flow_close(flow *f) {
    attempt_close(&f->attempt);
    race_close(&f->race);
    g_free(f->character_print);
    ls_records_close(&f->records);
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
        f->entrant.lives = MIN(f->entrant.lives, act->lives); // Or restarting would win lives back.
    }
    return start_stage(f, error);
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
    race_follow(&f->race, a->world, held);
    const ls_act *act = ls_world_act(a->world);
    if (f->def->replay != NULL) {
        refresh_card(f, false); // Each run has its own character and rules.
        return true;
    }
    const bool finished = ls_world_count_events(a->world, LS_EVENT_FINISHED) != 0;
    if (finished && !f->stepped) {
        refresh_card(f, ls_records_offer(&f->records, course_of(f), act->time));
        race_finish(&f->race, a, &f->records, course_of(f), f->card.new_record);
    }
    // So that little is lost if the program is killed. A failure is reported by the save at the end.
    if (finished || act->frame % AUTOSAVE_FRAMES == 0) {
        attempt_save(a, NULL);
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
    preferences_keep_character(f->def->settings_folder, f->def->warnings, name);
    return flow_restart(f, error);
}

bool flow_press(flow *f, ls_input input, ls_command *command, ls_error *error) {
    *command = f->stepping ? LS_COMMAND_IGNORED : ls_menus_press(&f->menus, input);
    if (*command != LS_COMMAND_IGNORED) {
        f->stale |= ls_bound_button(&f->menus.bindings, input) & LS_BUTTON_JUMP;
    }
    switch (*command) {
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
        preferences_keep_bindings(f->def->settings_folder, f->def->warnings, &f->menus.bindings);
        return true;
    case LS_COMMAND_KEEP_VOLUME:
        preferences_keep_volume(f->def->settings_folder, f->def->warnings, f->menus.volume);
        return true;
    case LS_COMMAND_KEEP_GHOST:
        preferences_keep_ghost(f->def->settings_folder, f->def->warnings, f->menus.shows_ghost);
        return true;
    default:
        f->quitting |= *command == LS_COMMAND_QUIT;
        return true;
    }
}

void flow_set_volume(flow *f, ls_volume volume) {
    f->menus.volume = volume;
    preferences_keep_volume(f->def->settings_folder, f->def->warnings, volume);
    if (volume.muted) {
        g_strlcpy(f->notice, "Sound off", sizeof f->notice);
    } else {
        g_snprintf(f->notice, sizeof f->notice, "Music %d%%   Effects %d%%", volume.music, volume.effects);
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
    if (f->def->replay != NULL) {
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
