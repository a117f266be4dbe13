// What a shortcut or the window asks of the game.
#ifndef PLAY_ACTION_H
#define PLAY_ACTION_H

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
    ACTION_QUIETER,
    ACTION_LOUDER,
} action;

#endif
