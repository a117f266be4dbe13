// The game in a web page. The script holds the one player, and passes it to every call. Those that return
// false or NULL leave the cause in player_error().
#ifndef WEB_PLAYER_H
#define WEB_PLAYER_H

#include "parcel/contents.h"
#include "play/game.h"
#include "play/pacer.h"
#include "web/module/host.h"

enum { MOST_HELD = 32, MOST_SAMPLES = 8192 };

typedef struct held_input {
    ls_device device;
    char name[LS_INPUT_NAME_SIZE];
} held_input;

typedef struct page_buttons {
    held_input held[MOST_HELD];
    size_t held_count;
    ls_buttons leaning; ///< By sticks and fingers, which cannot be rebound.
    ls_buttons tapped;  ///< Pressed since the last step, perhaps already let go.
} page_buttons;

typedef struct page_art {
    ls_art art;
    const ls_dressing *dressing; ///< NULL for none yet.
    int32_t height;
    size_t room; ///< Pixels left for its sheets.
} page_art;

typedef struct page_view {
    page_art shown, coming;
    ls_renderer *renderer;
    const ls_stage *stage; ///< The renderer's.
    ls_image image;
    double plan[6];
} page_view;

typedef struct page_audio {
    ls_sound_bank *bank, *coming;
    const ls_dressing *dressing, *coming_dressing;
    const ls_stage *heard;
    ls_mixer mixer;
    int16_t mixed[MOST_SAMPLES * LS_SIDES];
    float sides[MOST_SAMPLES * LS_SIDES];
} page_audio;

typedef struct page_script {
    ls_run **runs;
    size_t count;
    const ls_stage *stage;
} page_script;

typedef struct player {
    ls_error error;
    ls_parcel parcel;
    ls_contents contents;
    game_stage *stages;
    game_def def;
    game game;
    pacer pace;
    page_buttons buttons;
    page_view view;
    page_audio audio;
    page_script script;
    ls_buffer finished; ///< This attempt as a script, once it has reached the goal.
    ls_buffer answer;   ///< The last text that was given to the page.
    bool changed;       ///< Since it was drawn.
} player;

/// Of the stage that is on.
const ls_dressing *wanted_dressing(const player *p);

/// `answer`, or NULL if it ran out of memory.
const char *give_answer(player *p);

// player.c

FOR_THE_PAGE player *player_create(void);
FOR_THE_PAGE const char *player_error(const player *p);

/// Keeps `bytes`, a parcel of contents.
FOR_THE_PAGE bool player_open(player *p, const void *bytes, size_t size);

/// Takes the steps that are due, while the stage has its pictures and sounds.
FOR_THE_PAGE bool player_advance(player *p, double seconds);

/// Lets time pass with no steps owed for it.
FOR_THE_PAGE void player_wait(player *p, double seconds);

/// The bits that engine.js names in `State`.
FOR_THE_PAGE unsigned player_state(const player *p);

/// A carried file's kind, bytes and size.
FOR_THE_PAGE ls_file_kind file_kind(const player *p, size_t file);
FOR_THE_PAGE const void *file_bytes(const player *p, size_t file);
FOR_THE_PAGE size_t file_size(const player *p, size_t file);

// buttons.c

/// A key or a pad's button goes down. `symbol` is what the key types, in capitals, or else its name.
FOR_THE_PAGE bool buttons_press(player *p, ls_device device, const char *name, const char *symbol);
FOR_THE_PAGE void buttons_release(player *p, ls_device device, const char *name);

/// All that sticks and fingers hold.
FOR_THE_PAGE bool buttons_lean(player *p, ls_buttons held);

/// A click or a tap, in shares of the view's width and height.
FOR_THE_PAGE bool buttons_point(player *p, double across, double down);

/// For the toolbar: `symbol` is that of the shortcut.
FOR_THE_PAGE bool buttons_shortcut(player *p, const char *symbol);

/// The page has gained or lost the player's attention. Losing it lets go of everything.
FOR_THE_PAGE bool buttons_attend(player *p, bool attended);

/// For one step. A tap shorter than a frame still counts.
ls_buttons buttons_take(player *p);

// art.c

/// Starts on the stage's pictures for a view this high, while the old ones stay in use. Returns their count.
FOR_THE_PAGE size_t art_begin(player *p, int32_t height);

/// Makes a picture's sheet, and returns its file, frames, the width and height of a frame, and those of the
/// file. The file is 0 if it has become a placeholder.
FOR_THE_PAGE const double *art_plan(player *p, size_t picture);

/// Takes a part of a picture, as if its frames stood side by side, in bytes of red, green, blue and alpha.
FOR_THE_PAGE void art_fill(player *p, size_t picture, int32_t left, int32_t top, int32_t width,
                           int32_t height, const uint8_t *rgba);

/// For a picture that the browser cannot draw.
FOR_THE_PAGE void art_give_up(player *p, size_t picture);

FOR_THE_PAGE void art_finish(player *p);

// view.c

/// Pixels as high as the art was made for, in bytes of red, green, blue and alpha. Hints name keys, so a
/// touch screen goes without.
FOR_THE_PAGE const void *view_draw(player *p, int32_t width, bool with_hints);

// audio.c

/// Starts on the stage's sounds, and returns their count; 0 if it has them already.
FOR_THE_PAGE size_t audio_begin(player *p);

/// The Ogg file that the browser must decode for a sound, or 0.
FOR_THE_PAGE size_t audio_ogg(const player *p, size_t sound);

/// Room for its interleaved samples.
FOR_THE_PAGE int16_t *audio_reserve(player *p, size_t sound, int32_t rate, int32_t channels, int32_t length);

FOR_THE_PAGE void audio_finish(player *p);

/// The next `count` samples of the left side, and then of the right. `count` is a multiple of LS_BLOCK.
FOR_THE_PAGE const float *audio_render(player *p, size_t count);

void audio_follow(player *p);

// script.c: the browser parses the JSON, and gives each value here.

typedef enum value_kind { VALUE_NULL, VALUE_FLAG, VALUE_NUMBER, VALUE_TEXT, VALUE_OTHER } value_kind;

/// For the stage with this index, or with -1, the one that is on.
FOR_THE_PAGE bool script_begin(player *p, int32_t stage);
FOR_THE_PAGE bool script_add_run(player *p, const char *name);
FOR_THE_PAGE bool script_set(player *p, bool in_start, const char *key, value_kind kind, double number,
                             const char *text);

// runs.c: each text lasts until the next is asked for.

/// The trace of the script, as `loopsmith sim` prints it.
FOR_THE_PAGE const char *runs_trace(player *p);

/// Steps through the script and does nothing else. Returns how many steps that took.
FOR_THE_PAGE double runs_step_through(player *p);

/// Restarts the stage, to race the script. Returns the ghost's time, or "" if it does not reach the goal.
FOR_THE_PAGE const char *runs_race(player *p);

/// Shows the script in place of play from now on.
FOR_THE_PAGE bool runs_replay(player *p);

/// The trace's columns, and on a second line their values in the game.
FOR_THE_PAGE const char *runs_state(player *p);

/// As a script: this attempt, or the best run; "" if there is none.
FOR_THE_PAGE const char *runs_this(player *p);
FOR_THE_PAGE const char *runs_best(player *p);

FOR_THE_PAGE const char *runs_stage_name(const player *p);

// keeper.c

game_keeper browser_keeper(player *p);

/// The script of the best run, to release with free(); or NULL.
char *recall_best_run(game_course course);

#endif
