// A sitting from its first stage to its ending: which stage is on, which menu is over it, and what is kept.
// Nothing here knows of SDL.
#ifndef GAME_FLOW_H
#define GAME_FLOW_H

#include "engine/draw/draw.h"
#include "engine/menu/menus.h"
#include "game/attempt.h"
#include "game/race.h"

typedef struct flow {
    const game_def *def;
    attempt attempt;
    ls_menus menus;
    ls_records records;
    race race;
    size_t stage;
    /// The choices, which outlast a stage that does not allow them. The theme's comes first, and may be "".
    char theme_character[LS_CHARACTER_NAME_SIZE];
    size_t bundled_character;
    char *character_print; ///< Of who is playing, for the best times.
    entrant entrant;       ///< As this stage was entered.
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

/// The stage from its start; after a game over that is a continue, and after the ending a new game.
bool flow_restart(flow *f, ls_error *error);

/// Keeps it for later games too, and shows it for a moment.
void flow_set_volume(flow *f, ls_volume volume);

/// The result points into `f` and `page`.
ls_view_options flow_view(const flow *f, ls_page *page);

#endif
