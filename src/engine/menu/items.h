// What each menu offers.
#ifndef LS_ITEMS_H
#define LS_ITEMS_H

#include "engine/menu/menus.h"

typedef enum ls_item_kind {
    LS_ITEM_COMMAND, ///< `value` is an ls_command.
    LS_ITEM_MENU,    ///< `value` is an ls_menu.
    LS_ITEM_FIGURE,  ///< `value` is a character's index.
    LS_ITEM_BUTTON,  ///< `value` is the number of a button's bit.
    LS_ITEM_MUTE,
    LS_ITEM_MUSIC_VOLUME,
    LS_ITEM_EFFECTS_VOLUME,
    LS_ITEM_GHOST,
    LS_ITEM_RESET,
    LS_ITEM_BACK,
} ls_item_kind;

typedef struct ls_menu_item {
    const char *label;
    ls_item_kind kind;
    int32_t value;
} ls_menu_item;

typedef struct ls_menu_items {
    ls_menu_item at[LS_PAGE_ROWS];
    int32_t count;
} ls_menu_items;

/// Those of the open menu.
ls_menu_items ls_menus_items(const ls_menus *menus);

#endif
