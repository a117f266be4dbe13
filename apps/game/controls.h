// Keyboard and game pads, as buttons for the player and actions for the game.
#ifndef GAME_CONTROLS_H
#define GAME_CONTROLS_H

#include <SDL.h>
#include <glib.h>

#include "loopsmith/base.h"

typedef enum action {
    ACTION_NONE,
    ACTION_QUIT,
    ACTION_QUIT_IF_PAUSED,
    ACTION_PAUSE,
    ACTION_LOST_CONTROL, ///< The window lost the keyboard, or a pad was unplugged.
    ACTION_REGAINED_CONTROL,
    ACTION_RESTART,
    ACTION_RESTART_IF_PAUSED,
    ACTION_ONE_FRAME,
    ACTION_DEBUG,
    ACTION_FULL_SCREEN,
    ACTION_MUTE,
} action;

typedef struct controls {
    GPtrArray *pads;
    ls_buttons tapped; ///< Pressed since the last step, perhaps already let go.
} controls;

controls controls_open(void);
void controls_close(controls *c);

action controls_handle(controls *c, const SDL_Event *event);

/// The buttons for one step. A tap shorter than a frame still counts.
ls_buttons controls_take(controls *c);

#endif
