// What a game is made of, and what it asks of the front end that shows it.
#ifndef PLAY_GAME_DEF_H
#define PLAY_GAME_DEF_H

#include "engine/draw/rival.h"
#include "engine/menu/bindings.h"
#include "engine/script/run.h"
#include "engine/sound/volume.h"

typedef struct game_stage {
    ls_stage *stage;
    char *name, *author; ///< In ASCII, for the title card. `author` may be NULL.
    char *fingerprint;
} game_stage;

typedef struct preferences {
    ls_bindings bindings;
    size_t character; ///< A bundled one.
    ls_volume volume;
    char theme_character[LS_CHARACTER_NAME_SIZE]; ///< Plays instead, wherever it may; or "".
    bool ghost;
} preferences;

static inline preferences default_preferences(void) {
    return (preferences){ls_default_bindings(), 0, ls_default_volume(), "", true};
}

/// What a time is comparable within.
typedef struct game_course {
    const game_stage *stage;
    const ls_character *character;
    const ls_rules *rules;
} game_course;

/// Stores what outlasts a sitting, in files or in a browser. It deals with its own troubles: none stops play.
typedef struct game_keeper {
    void *context;
    preferences (*load_preferences)(void *context);
    void (*keep_bindings)(void *context, const ls_bindings *bindings);
    void (*keep_character)(void *context, const char *name);
    void (*keep_volume)(void *context, ls_volume volume);
    void (*keep_ghost)(void *context, bool shown);

    /// Frames, or 0 for none.
    int32_t (*best_time)(void *context, game_course course);
    /// The caller owns it; NULL for none.
    ls_rival *(*best_rival)(void *context, game_course course);
    /// Takes a run that has just reached the goal, with its time, and says whether that is a record.
    bool (*offer_run)(void *context, game_course course, const ls_run *run);

    /// Unless NULL, is given all the attempts so far, now and then.
    void (*keep_recording)(void *context, ls_runs attempts);
} game_keeper;

typedef struct game_def {
    const game_stage *stages;
    size_t stage_count;
    const char *list_name;         ///< In ASCII; NULL for a stage by itself.
    const ls_rules *rules;         ///< NULL for each stage's.
    const ls_character *character; ///< NULL for the one last chosen.
    ls_runs replay;                ///< Any are shown in place of play.
    ls_runs race;                  ///< The fastest is raced on the first stage, in place of the best run.
    game_keeper keeper;
    bool mute;
    bool is_page; ///< A web page, which has nothing to quit to.
} game_def;

#endif
