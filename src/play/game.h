// The whole game, for a front end to drive: presses and ticks go in, and a view and sound come out.
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "engine/sound/hearing.h"
#include "play/action.h"
#include "play/flow.h"

/// Start from `{0}`, and open and close its flow.
typedef struct game {
    flow flow;
    bool debug;
    bool away;         ///< Paused only until the player is back.
    bool forgets_taps; ///< Tells the front end that a press has served a menu. It clears this.
    bool stepped;      ///< By the last tick.
    int32_t cue;       ///< A menu's effect that is yet to be heard, or 0.
} game;

/// A sixtieth of a second.
bool game_tick(game *g, ls_buttons held, ls_error *error);

/// Call after each tick, with a mixer that has this stage's sounds.
void game_sound(game *g, ls_mixer *mixer);

/// `held` is for a single frame. Full screen is left to the front end.
bool game_act(game *g, action wanted, ls_buttons held, ls_error *error);

/// The menus have the first use of a press; if they have none, it is the shortcut for `wanted`.
bool game_press(game *g, ls_input pressed, action wanted, ls_buttons held, ls_error *error);

/// A click or a tap at (x, y) of a view this wide, in the stage's pixels.
bool game_point(game *g, int32_t width, int32_t x, int32_t y, ls_error *error);

/// The result points into `g` and `page`.
ls_view_options game_view(const game *g, ls_page *page);

#endif
