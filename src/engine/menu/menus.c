#include "engine/menu/menus.h"

#include <string.h>

#include "engine/base/arithmetic.h"
#include "engine/menu/items.h"

// With the player's buttons, these are all that a press can mean.
enum {
    CHOOSE = 32,
    BACK = 64,
    DIRECTIONS = LS_BUTTON_UP | LS_BUTTON_DOWN | LS_BUTTON_LEFT | LS_BUTTON_RIGHT
};

static unsigned meaning_of(const ls_menus *menus, ls_input input) {
    static const struct {
        const char *names[3];
        unsigned meaning;
    } fixed[] = {
        {{"Up", "dpup", "stickup"}, LS_BUTTON_UP},
        {{"Down", "dpdown", "stickdown"}, LS_BUTTON_DOWN},
        {{"Left", "dpleft", "stickleft"}, LS_BUTTON_LEFT},
        {{"Right", "dpright", "stickright"}, LS_BUTTON_RIGHT},
        {{"Return", "a", "start"}, CHOOSE},
        {{"Escape", "b", "b"}, BACK},
    };
    for (size_t i = 0; i < LS_COUNT(fixed) * 3; i++) {
        if (strcmp(fixed[i / 3].names[i % 3], input.name) == 0) {
            return fixed[i / 3].meaning;
        }
    }
    const ls_buttons button = ls_bound_button(&menus->bindings, input);
    // These two come up unasked, perhaps while the player is still hammering at jump.
    const bool unasked = menus->open == LS_MENU_CLEAR || menus->open == LS_MENU_GAME_OVER;
    return button == LS_BUTTON_JUMP && !unasked ? CHOOSE : button & DIRECTIONS;
}

void ls_menus_open(ls_menus *menus, ls_menu menu) {
    menus->open = menu;
    menus->parent = LS_MENU_NONE;
    menus->cursor = 0;
    menus->listening = false;
}

static void enter(ls_menus *menus, ls_menu menu) {
    menus->parent = menus->open;
    menus->parent_cursor = menus->cursor;
    menus->open = menu;
    menus->cursor = 0;
    const ls_menu_items items = ls_menus_items(menus);
    for (int32_t i = 0; i < items.count; i++) {
        if (items.at[i].kind == LS_ITEM_FIGURE && (size_t)items.at[i].value == menus->character) {
            menus->cursor = i;
        }
    }
}

static ls_command go_back(ls_menus *menus) {
    if (menus->parent == LS_MENU_NONE) {
        return menus->open == LS_MENU_PAUSE ? LS_COMMAND_RESUME : LS_COMMAND_IGNORED;
    }
    ls_menus_open(menus, menus->parent);
    menus->cursor = menus->parent_cursor;
    return LS_COMMAND_MOVED;
}

static ls_command turn(ls_menus *menus, ls_item_kind kind, int32_t steps) {
    if (kind == LS_ITEM_GHOST) {
        menus->shows_ghost = !menus->shows_ghost;
        return LS_COMMAND_KEEP_GHOST;
    }
    if (kind == LS_ITEM_MUTE) {
        menus->volume.muted = !menus->volume.muted;
    } else if (kind == LS_ITEM_MUSIC_VOLUME) {
        menus->volume = ls_volume_turned(menus->volume, steps, 0);
    } else if (kind == LS_ITEM_EFFECTS_VOLUME) {
        menus->volume = ls_volume_turned(menus->volume, 0, steps);
    } else {
        return LS_COMMAND_IGNORED;
    }
    return LS_COMMAND_KEEP_VOLUME;
}

static ls_command choose(ls_menus *menus, ls_menu_item item) {
    switch (item.kind) {
    case LS_ITEM_COMMAND:
        return (ls_command)item.value;
    case LS_ITEM_FIGURE:
        menus->character = (size_t)item.value;
        return LS_COMMAND_PLAY_AS;
    case LS_ITEM_RESET:
        menus->bindings = ls_default_bindings();
        return LS_COMMAND_KEEP_BINDINGS;
    case LS_ITEM_BACK:
        return go_back(menus);
    case LS_ITEM_MENU:
        enter(menus, (ls_menu)item.value);
        break;
    case LS_ITEM_BUTTON:
        menus->listening = true;
        menus->refused = false;
        break;
    case LS_ITEM_GHOST:
    case LS_ITEM_MUTE:
    case LS_ITEM_MUSIC_VOLUME:
    case LS_ITEM_EFFECTS_VOLUME:
        return turn(menus, item.kind, 1);
    }
    return LS_COMMAND_MOVED;
}

static ls_command listen_to(ls_menus *menus, int32_t button, ls_input input) {
    if (ls_bind(&menus->bindings, button, input)) {
        menus->listening = false;
        return LS_COMMAND_KEEP_BINDINGS;
    }
    menus->listening = strcmp(input.name, "Escape") != 0 && strcmp(input.name, "start") != 0;
    menus->refused = true;
    return LS_COMMAND_MOVED;
}

ls_command ls_menus_press(ls_menus *menus, ls_input input) {
    if (menus->open == LS_MENU_NONE) {
        return LS_COMMAND_IGNORED;
    }
    const ls_menu_items items = ls_menus_items(menus);
    if (menus->listening) {
        return listen_to(menus, items.at[menus->cursor].value, input);
    }
    const unsigned meaning = meaning_of(menus, input);
    const bool across = menus->open == LS_MENU_CHARACTERS;
    const int32_t step = (meaning == (across ? LS_BUTTON_RIGHT : LS_BUTTON_DOWN)) -
                         (meaning == (across ? LS_BUTTON_LEFT : LS_BUTTON_UP));
    if (step != 0) {
        menus->cursor = (menus->cursor + step + items.count) % items.count;
        return LS_COMMAND_MOVED;
    }
    if (meaning == LS_BUTTON_LEFT || meaning == LS_BUTTON_RIGHT) {
        return turn(menus, items.at[menus->cursor].kind, meaning == LS_BUTTON_LEFT ? -1 : 1);
    }
    if (meaning == CHOOSE) {
        return choose(menus, items.at[menus->cursor]);
    }
    return meaning == BACK ? go_back(menus) : LS_COMMAND_IGNORED;
}

ls_command ls_menus_point(ls_menus *menus, int32_t row, int32_t side) {
    if (menus->open == LS_MENU_NONE) {
        return LS_COMMAND_IGNORED;
    }
    if (menus->listening) {
        menus->listening = false;
        return LS_COMMAND_MOVED;
    }
    const ls_menu_items items = ls_menus_items(menus);
    if (!ls_within(row, 0, items.count - 1)) {
        return menus->open == LS_MENU_CHARACTERS ? go_back(menus) : LS_COMMAND_IGNORED;
    }
    menus->cursor = row;
    const ls_command turned = turn(menus, items.at[row].kind, side);
    return turned != LS_COMMAND_IGNORED ? turned : choose(menus, items.at[row]);
}
