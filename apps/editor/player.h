// A run in the window: played in the canvas's place, or waiting on the canvas while the stage is edited.
#ifndef EDITOR_PLAYER_H
#define EDITOR_PLAYER_H

#include "edit/play/trial.h"
#include "editor/play_art.h"
#include "editor/studio.h"
#include "game/controls.h"
#include "game/speaker.h"
#include "play/pacer.h"
#include "stage/threads/crew.h"

enum { MOST_KEYCODE = 512 };

typedef enum player_motion {
    RUNNING,
    PAUSED,
    STEPPING, ///< Paused, with nothing over the picture.
    READY,    ///< The same, until one of the game's buttons is pressed.
} player_motion;

typedef struct player {
    studio *studio;
    GtkWidget *pane, *timeline;
    play_art art;
    guint settling, tick;
    bool from_pointer;
    ls_vector place;
    ls_trial *trial; ///< NULL while there is no run, or its first bake is awaited.
    bool awaits_bake;
    ls_renderer *renderer;
    ls_crew *crew;
    int width;
    pacer pace;
    player_motion motion;
    guint rewind_key;   ///< The code of the one that is held, or 0.
    int rewound_frames; ///< For how long.
    ls_buttons held[MOST_KEYCODE], tapped;
    bool debug;
    bool has_devices;
    ls_bindings bindings;
    controls pads;
    speaker *speaker;
    ls_volume volume;
} player;

// player.c. Each does nothing while there is no run.

ls_warning_sink player_warnings(const player *p);
void player_set_motion(player *p, player_motion motion);

/// Goes on from an edit too.
void player_toggle_pause(player *p);
void player_restart(player *p);

/// Plays one frame with the buttons that are held, and pauses.
void player_play_frame(player *p);

/// Pauses at a frame of the tape.
void player_wind(player *p, int32_t frame);

/// The same, by frames from the present one. Past the end of the tape it plays one.
void player_wind_by(player *p, int32_t frames);

/// Rewinds for as long as `keycode` is not 0.
void player_hold_rewind(player *p, guint keycode);

// player_view.c

GtkWidget *player_view_new(player *p);

/// Makes the art and the devices ready. Returns false, with a notice, if there is no art.
bool player_view_open(player *p);

// player_keys.c

void listen_to_play_keys(player *p);
void player_let_go_of_keys(player *p);

/// Of the keys and the pads, for one frame.
ls_buttons player_take_buttons(player *p);

#endif
