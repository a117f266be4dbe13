// A sitting from its first stage to its ending: which stage is on, which menu is over it, and what is kept.
#ifndef PLAY_FLOW_H
#define PLAY_FLOW_H

#include "engine/draw/draw.h"
#include "engine/menu/menus.h"
#include "play/attempt.h"
#include "play/race.h"

typedef struct flow {
    const game_def *def;
    attempt attempt;
    ls_menus menus;
    race race;
    size_t stage;
    /// The choices, which outlast a stage that does not allow them. The theme's comes first, and may be "".
    char theme_character[LS_CHARACTER_NAME_SIZE];
    size_t bundled_character;
    entrant entrant; ///< As this stage was entered.
    ls_stage_card card;
    bool stepping;    ///< Paused, but with the menu out of the way.
    bool stepped;     ///< This attempt has had the help of single frames, so it sets no record.
    ls_buttons stale; ///< Held since a menu, and so not meant for the player.
    bool quitting;
    char notice[LS_PAGE_TEXT_SIZE]; ///< Takes the hint's place for `notice_frames`, which the game counts
                                    ///< down.
    int32_t notice_frames;
} flow;

/// Release with flow_close(), after a failure too.
bool flow_open(flow *f, const game_def *def, ls_error *error);
void flow_close(flow *f);

/// Whether the world moves by itself.
bool flow_is_running(const flow *f);

/// Does nothing on the title screen and the end screens.
void flow_set_paused(flow *f, bool paused);

/// One frame of a running world.
bool flow_step(flow *f, ls_buttons held, ls_error *error);

/// Pauses, and takes one frame.
bool flow_single_step(flow *f, ls_buttons held, ls_error *error);

/// Gives a press to the menus, and does what they ask, which `*command` tells.
bool flow_press(flow *f, ls_input input, ls_command *command, ls_error *error);

/// The same for a click or a tap on a row of the open menu: `side` is -1 in its left half, and else 1.
bool flow_point(flow *f, int32_t row, int32_t side, ls_command *command, ls_error *error);

/// Restarts the stage, with the fastest of these runs as its ghost.
bool flow_race(flow *f, ls_runs runs, ls_error *error);

/// Of the attempt that is on.
game_course flow_course(const flow *f);

/// The stage from its start; after a game over that is a continue, and after the ending a new game.
bool flow_restart(flow *f, ls_error *error);

/// Keeps it for later games too, and shows it for a moment.
void flow_set_volume(flow *f, ls_volume volume);

/// The result points into `f` and `page`.
ls_view_options flow_view(const flow *f, ls_page *page);

#endif
