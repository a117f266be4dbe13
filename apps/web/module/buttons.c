// Keys, pads and fingers, as buttons for the player and actions for the game.
#include <stdio.h>
#include <string.h>

#include "web/module/player.h"

static action action_of(const char *symbol) {
    static const struct {
        const char *symbol;
        action wanted;
    } shortcuts[] = {{"Return", ACTION_PAUSE}, {"Escape", ACTION_PAUSE}, {"P", ACTION_PAUSE},
                     {"start", ACTION_PAUSE},  {"R", ACTION_RESTART},    {"back", ACTION_RESTART_IF_PAUSED},
                     {"N", ACTION_ONE_FRAME},  {"M", ACTION_MUTE},       {"-", ACTION_QUIETER},
                     {"=", ACTION_LOUDER},     {"+", ACTION_LOUDER},     {"F3", ACTION_DEBUG}};
    for (size_t i = 0; i < LS_COUNT(shortcuts); i++) {
        if (strcmp(shortcuts[i].symbol, symbol) == 0) {
            return shortcuts[i].wanted;
        }
    }
    return ACTION_NONE;
}

static ls_buttons bound_to(const player *p, ls_input input) {
    return ls_bound_button(&p->game.flow.menus.bindings, input);
}

ls_buttons buttons_take(player *p) {
    page_buttons *b = &p->buttons;
    ls_buttons held = b->tapped | b->leaning;
    b->tapped = 0;
    for (size_t i = 0; i < b->held_count; i++) {
        held |= bound_to(p, (ls_input){b->held[i].device, b->held[i].name});
    }
    return held;
}

/// Passes `done` on.
static bool settle(player *p, bool done) {
    p->buttons.tapped = p->game.forgets_taps ? 0 : p->buttons.tapped;
    p->game.forgets_taps = false;
    p->changed = true;
    return done;
}

void buttons_release(player *p, ls_device device, const char *name) {
    page_buttons *b = &p->buttons;
    for (size_t i = b->held_count; i-- > 0;) {
        if (b->held[i].device == device && strcmp(b->held[i].name, name) == 0) {
            b->held[i] = b->held[--b->held_count];
        }
    }
}

bool buttons_press(player *p, ls_device device, const char *name, const char *symbol) {
    page_buttons *b = &p->buttons;
    const ls_input input = {device, name};
    buttons_release(p, device, name);
    if (b->held_count < MOST_HELD) {
        b->held[b->held_count].device = device;
        snprintf(b->held[b->held_count++].name, LS_INPUT_NAME_SIZE, "%s", name);
    }
    b->tapped |= bound_to(p, input);
    // A letter that the player has bound is no longer a shortcut.
    const action wanted = bound_to(p, input) != 0 ? ACTION_NONE : action_of(symbol);
    return settle(
        p, game_press(&p->game, input, wanted, wanted == ACTION_ONE_FRAME ? buttons_take(p) : 0, &p->error));
}

bool buttons_lean(player *p, ls_buttons held) {
    static const char *const names[LS_BUTTON_COUNT] = {"stickup", "stickdown", "stickleft", "stickright",
                                                       "a"};
    const unsigned fresh = held & ~(unsigned)p->buttons.leaning;
    p->buttons.leaning = held;
    p->buttons.tapped |= (ls_buttons)fresh;
    bool done = true;
    for (unsigned i = 0; done && i < LS_BUTTON_COUNT; i++) {
        if (fresh >> i & 1U) {
            done = settle(p, game_press(&p->game, (ls_input){LS_PAD, names[i]}, ACTION_NONE, 0, &p->error));
        }
    }
    return done;
}

bool buttons_point(player *p, double across, double down) {
    const ls_image *image = &p->view.image;
    const int32_t width = image->height == 0 ? 0 : image->width * LS_VIEW_HEIGHT / image->height;
    return settle(p, game_point(&p->game, width, (int32_t)(across * width), (int32_t)(down * LS_VIEW_HEIGHT),
                                &p->error));
}

bool buttons_shortcut(player *p, const char *symbol) {
    return settle(p, game_act(&p->game, action_of(symbol), 0, &p->error));
}

bool buttons_attend(player *p, bool attended) {
    if (!attended) {
        p->buttons = (page_buttons){0};
    }
    return settle(p,
                  game_act(&p->game, attended ? ACTION_REGAINED_CONTROL : ACTION_LOST_CONTROL, 0, &p->error));
}
