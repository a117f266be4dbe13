// The words of the open menu.
#include <stdio.h>
#include <string.h>

#include "engine/base/arithmetic.h"
#include "engine/menu/items.h"

static const struct {
    ls_layout layout;
    const char *heading, *hint;
    const char *page_hint; ///< For a web page, if it differs.
} looks[] = {
    [LS_MENU_TITLE] = {LS_LAYOUT_TITLE, NULL, .hint = "Arrows: move   Enter: choose"},
    [LS_MENU_PAUSE] = {LS_LAYOUT_LIST, "Paused",
                       .hint = "Escape: resume   N: one frame   F3: sensors   F11: full screen",
                       "Escape: resume   R: restart   M: mute"},
    [LS_MENU_CLEAR] = {LS_LAYOUT_FOOT, NULL, .hint = "Enter: choose   R: play again   Q: quit",
                       "Enter: choose   R: play again"},
    [LS_MENU_GAME_OVER] = {LS_LAYOUT_LIST, "Game over", .hint = "Enter: choose   Q: quit", "Enter: choose"},
    [LS_MENU_ENDING] = {LS_LAYOUT_LIST, "All clear!", .hint = "Thank you for playing"},
    [LS_MENU_CHARACTERS] = {LS_LAYOUT_FIGURES, "Who will run?",
                            .hint = "Enter: start the stage   Escape: back"},
    [LS_MENU_CONTROLS] = {LS_LAYOUT_TABLE, "Controls",
                          .hint = "Enter: change   Escape: back   Down and jump: spin dash"},
    [LS_MENU_SOUND] = {LS_LAYOUT_LIST, "Sound", .hint = "Left and right: change   Escape: back"},
};

static const char *const talents[][2] = {
    [LS_AIR_MOVE_NONE] = {"Runs, rolls", "and jumps"},
    [LS_AIR_MOVE_DASH] = {"Drop dashes, and", "uses shield moves"},
    [LS_AIR_MOVE_FLY] = {"Takes to the air", "for a while"},
    [LS_AIR_MOVE_GLIDE] = {"Glides, and", "climbs walls"},
};

static const char *plain_name(const char *name) {
    static const char *const plainer[][2] = {
        {"dpup", "Up"},           {"dpdown", "Down"},        {"dpleft", "Left"},
        {"dpright", "Right"},     {"leftshoulder", "L"},     {"rightshoulder", "R"},
        {"leftstick", "L stick"}, {"rightstick", "R stick"}, {"`", "Grave"}};
    for (size_t i = 0; i < LS_COUNT(plainer); i++) {
        if (strcmp(plainer[i][0], name) == 0) {
            return plainer[i][1];
        }
    }
    return name;
}

static void list_names(const ls_binding *binding, char text[LS_PAGE_TEXT_SIZE]) {
    for (int32_t i = 0; i < binding->count; i++) {
        const size_t used = strlen(text);
        snprintf(text + used, LS_PAGE_TEXT_SIZE - used, "%s%s", i == 0 ? "" : " ",
                 plain_name(binding->names[i]));
    }
}

static ls_page_row row_of(const ls_menus *menus, ls_menu_item item, bool at_cursor) {
    ls_page_row row = {.label = item.label};
    row.character = item.kind == LS_ITEM_FIGURE ? ls_stage_character(menus->stage, (size_t)item.value) : NULL;
    for (size_t i = 0; i < LS_COUNT(row.values); i++) {
        if (item.kind == LS_ITEM_MUTE) {
            snprintf(row.values[i], LS_PAGE_TEXT_SIZE, "%s", menus->volume.muted ? "Off" : "On");
        } else if (item.kind == LS_ITEM_GHOST) {
            snprintf(row.values[i], LS_PAGE_TEXT_SIZE, "%s", menus->shows_ghost ? "On" : "Off");
        } else if (item.kind == LS_ITEM_MUSIC_VOLUME) {
            snprintf(row.values[i], LS_PAGE_TEXT_SIZE, "%d%%", menus->volume.music);
        } else if (item.kind == LS_ITEM_EFFECTS_VOLUME) {
            snprintf(row.values[i], LS_PAGE_TEXT_SIZE, "%d%%", menus->volume.effects);
        } else if (row.character != NULL && (size_t)row.character->air_move < LS_COUNT(talents)) {
            snprintf(row.values[i], LS_PAGE_TEXT_SIZE, "%s", talents[row.character->air_move][i]);
        } else if (item.kind == LS_ITEM_BUTTON && at_cursor && menus->listening) {
            snprintf(row.values[i], LS_PAGE_TEXT_SIZE, "%s", i == LS_KEYBOARD ? "Press a key" : "or button");
        } else if (item.kind == LS_ITEM_BUTTON) {
            list_names(&menus->bindings.of[i][item.value], row.values[i]);
        }
    }
    return row;
}

static char *add_fact(ls_page *page, const char *label) {
    page->facts[page->fact_count].label = label;
    return page->facts[page->fact_count++].values[0];
}

ls_page ls_menus_page(const ls_menus *menus) {
    const ls_menu_items items = ls_menus_items(menus);
    ls_page page = {
        .layout = looks[menus->open].layout,
        .heading = menus->open == LS_MENU_TITLE ? menus->list_name : looks[menus->open].heading,
        .row_count = items.count,
        .cursor = menus->cursor,
        .hint = menus->is_page && looks[menus->open].page_hint != NULL ? looks[menus->open].page_hint
                                                                       : looks[menus->open].hint,
    };
    for (int32_t i = 0; i < items.count; i++) {
        page.rows[i] = row_of(menus, items.at[i], i == menus->cursor);
    }
    if (menus->open == LS_MENU_CONTROLS) {
        page.columns[LS_KEYBOARD] = "Keyboard";
        page.columns[LS_PAD] = "Game pad";
    }
    if (menus->listening) {
        page.hint = menus->refused ? "The game needs that one: press another   Escape or Start: cancel"
                                   : "Escape or Start: cancel";
    }
    if (menus->open == LS_MENU_ENDING || menus->open == LS_MENU_GAME_OVER) {
        snprintf(add_fact(&page, "Score"), LS_PAGE_TEXT_SIZE, "%d", menus->totals.score);
    }
    if (menus->open == LS_MENU_ENDING) {
        ls_format_time(menus->totals.time, add_fact(&page, "Time"));
        snprintf(add_fact(&page, "Rings"), LS_PAGE_TEXT_SIZE, "%d", menus->totals.rings);
        snprintf(add_fact(&page, "Continues"), LS_PAGE_TEXT_SIZE, "%d", menus->totals.continues);
    }
    return page;
}
