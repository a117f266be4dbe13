// The game's menus: presses go in, and commands and a page to draw come out. They know of no window, file or
// world. The arrows, Enter and Escape, and a pad's d-pad, stick, A, B and Start, work whatever is bound.
#ifndef LS_MENUS_H
#define LS_MENUS_H

#include "engine/draw/page.h"
#include "engine/menu/bindings.h"
#include "engine/sound/volume.h"

typedef enum ls_menu {
    LS_MENU_NONE,
    LS_MENU_TITLE,
    LS_MENU_PAUSE,
    LS_MENU_CLEAR,
    LS_MENU_GAME_OVER,
    LS_MENU_ENDING,
    LS_MENU_CHARACTERS,
    LS_MENU_CONTROLS,
    LS_MENU_SOUND,
} ls_menu;

/// What a press asks of the game.
typedef enum ls_command {
    LS_COMMAND_IGNORED, ///< The menus have no use for it.
    LS_COMMAND_MOVED,   ///< Only the menus changed.
    LS_COMMAND_RESUME,
    LS_COMMAND_RESTART,
    LS_COMMAND_PLAY_AS, ///< Restart as `character`.
    LS_COMMAND_NEW_GAME,
    LS_COMMAND_KEEP_BINDINGS,
    LS_COMMAND_KEEP_VOLUME,
    LS_COMMAND_KEEP_GHOST,
    LS_COMMAND_QUIT,
} ls_command;

/// Of a whole list of stages.
typedef struct ls_totals {
    int64_t time; ///< Frames.
    int32_t score, rings, continues;
} ls_totals;

typedef struct ls_menus {
    // The game sets these, and the menus may change the last four.
    const char *list_name; ///< NULL for a stage by itself.
    bool is_page;          ///< A web page has no Quit.
    ls_totals totals;
    const ls_stage *stage; ///< Whose characters these are.
    unsigned characters;   ///< A bit for each on offer.
    bool has_ghost, shows_ghost;
    size_t character;
    ls_bindings bindings;
    ls_volume volume;

    ls_menu open, parent;
    int32_t cursor, parent_cursor;
    bool listening; ///< For the key to bind.
    bool refused;   ///< The last one could not be bound.
} ls_menus;

/// LS_MENU_NONE closes them.
void ls_menus_open(ls_menus *menus, ls_menu menu);

ls_command ls_menus_press(ls_menus *menus, ls_input input);

/// A click or a tap on a row of the open menu, or with -1 on none. A `side` of -1 turns a setting down.
ls_command ls_menus_point(ls_menus *menus, int32_t row, int32_t side);

/// The open menu.
ls_page ls_menus_page(const ls_menus *menus);

#endif
