#include "engine/menu/items.h"

static void add(ls_menu_items *items, const char *label, ls_item_kind kind, int32_t value) {
    items->at[items->count++] = (ls_menu_item){label, kind, value};
}

static void add_figures(ls_menu_items *items, const ls_menus *menus) {
    for (unsigned i = 0; i < LS_MAX_CHARACTERS; i++) {
        if (menus->characters >> i & 1U) {
            add(items, ls_stage_character(menus->stage, i)->name, LS_ITEM_FIGURE, (int32_t)i);
        }
    }
}

static void add_controls(ls_menu_items *items) {
    for (int32_t i = 0; i < LS_BUTTON_COUNT; i++) {
        add(items, ls_button_names[i], LS_ITEM_BUTTON, i);
    }
    add(items, "Reset all", LS_ITEM_RESET, 0);
    add(items, "Back", LS_ITEM_BACK, 0);
}

static void add_ways_to_play(ls_menu_items *items, const ls_menus *menus) {
    const bool has_choice = (menus->characters & (menus->characters - 1)) != 0;
    switch (menus->open) {
    case LS_MENU_TITLE:
        add(items, "Start", has_choice ? LS_ITEM_MENU : LS_ITEM_COMMAND,
            has_choice ? LS_MENU_CHARACTERS : LS_COMMAND_RESTART);
        return;
    case LS_MENU_ENDING:
        add(items, "Play again", LS_ITEM_COMMAND, LS_COMMAND_NEW_GAME);
        return;
    case LS_MENU_PAUSE:
        add(items, "Resume", LS_ITEM_COMMAND, LS_COMMAND_RESUME);
        add(items, "Restart", LS_ITEM_COMMAND, LS_COMMAND_RESTART);
        break;
    default:
        add(items, menus->list_name != NULL ? "Continue" : "Play again", LS_ITEM_COMMAND, LS_COMMAND_RESTART);
    }
    if (has_choice) {
        add(items, "Character", LS_ITEM_MENU, LS_MENU_CHARACTERS);
    }
}

ls_menu_items ls_menus_items(const ls_menus *menus) {
    ls_menu_items items = {0};
    if (menus->open == LS_MENU_CHARACTERS) {
        add_figures(&items, menus);
    } else if (menus->open == LS_MENU_CONTROLS) {
        add_controls(&items);
    } else if (menus->open == LS_MENU_SOUND) {
        add(&items, "Sound", LS_ITEM_MUTE, 0);
        add(&items, "Music", LS_ITEM_MUSIC_VOLUME, 0);
        add(&items, "Effects", LS_ITEM_EFFECTS_VOLUME, 0);
        add(&items, "Back", LS_ITEM_BACK, 0);
    } else {
        add_ways_to_play(&items, menus);
        if (menus->open == LS_MENU_TITLE || menus->open == LS_MENU_PAUSE) {
            add(&items, "Controls", LS_ITEM_MENU, LS_MENU_CONTROLS);
            add(&items, "Sound", LS_ITEM_MENU, LS_MENU_SOUND);
        }
        if (menus->open == LS_MENU_PAUSE && menus->has_ghost) {
            add(&items, "Ghost", LS_ITEM_GHOST, 0);
        }
        if (!menus->is_page) {
            add(&items, "Quit", LS_ITEM_COMMAND, LS_COMMAND_QUIT);
        }
    }
    return items;
}
