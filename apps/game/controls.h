// Keyboard and game pads, as buttons for the player and actions for the game.
#ifndef GAME_CONTROLS_H
#define GAME_CONTROLS_H

#include <SDL.h>
#include <glib.h>

#include "engine/menu/bindings.h"
#include "play/action.h"

typedef struct controls {
    const ls_bindings *bindings;
    GPtrArray *pads;
    ls_input pressed;   ///< By the last event; its name is NULL if nothing was.
    ls_buttons leaning; ///< Where a stick was last pushed.
    ls_buttons tapped;  ///< Pressed since the last step, perhaps already let go.
} controls;

/// Borrows `bindings`, and follows changes to them.
controls controls_open(const ls_bindings *bindings);
void controls_close(controls *c);

/// Takes up the pads that are plugged in now. SDL announces each once to the whole program, so controls that
/// share its events with others call this before they are used.
void controls_find_pads(controls *c);

action controls_handle(controls *c, const SDL_Event *event);

/// The buttons for one step. A tap shorter than a frame still counts.
ls_buttons controls_take(controls *c);

/// The key or pad button of this name in any letter case, spelt as presses spell it; or with a NULL name.
ls_input controls_input_named(ls_device device, const char *name);

#endif
