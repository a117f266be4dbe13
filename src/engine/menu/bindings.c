#include "engine/menu/bindings.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/arithmetic.h"

const char *const ls_button_names[] = {"up", "down", "left", "right", "jump", NULL};

ls_bindings ls_default_bindings(void) {
    return (ls_bindings){{
        [LS_KEYBOARD] = {{{"Up", "W"}, 2},
                         {{"Down", "S"}, 2},
                         {{"Left", "A"}, 2},
                         {{"Right", "D"}, 2},
                         {{"Space", "Z", "X", "C"}, 4}},
        [LS_PAD] =
            {{{"dpup"}, 1}, {{"dpdown"}, 1}, {{"dpleft"}, 1}, {{"dpright"}, 1}, {{"a", "b", "x", "y"}, 4}},
    }};
}

ls_buttons ls_bound_button(const ls_bindings *bindings, ls_input input) {
    for (unsigned button = 0; button < LS_BUTTON_COUNT; button++) {
        const ls_binding *binding = &bindings->of[input.device][button];
        for (int32_t i = 0; i < binding->count; i++) {
            if (strcmp(binding->names[i], input.name) == 0) {
                return (ls_buttons)(1U << button);
            }
        }
    }
    return 0;
}

bool ls_has_usual_keys(const ls_bindings *bindings) {
    const ls_bindings usual = ls_default_bindings();
    for (unsigned button = 0; button < LS_BUTTON_COUNT; button++) {
        if (ls_bound_button(bindings, (ls_input){LS_KEYBOARD, usual.of[LS_KEYBOARD][button].names[0]}) !=
            1U << button) {
            return false;
        }
    }
    return true;
}

bool ls_can_bind(ls_input input) {
    static const char *const kept[] = {"Return",    "Escape",     "F3",    "F5",      "F11",
                                       "start",     "back",       "guide", "stickup", "stickdown",
                                       "stickleft", "stickright", ""};
    for (size_t i = 0; i < LS_COUNT(kept); i++) {
        if (strcmp(kept[i], input.name) == 0) {
            return false;
        }
    }
    return strlen(input.name) < LS_INPUT_NAME_SIZE;
}

static ls_binding without(const ls_binding *binding, const char *name) {
    ls_binding rest = {0};
    for (int32_t i = 0; i < binding->count; i++) {
        if (strcmp(binding->names[i], name) != 0) {
            memcpy(rest.names[rest.count++], binding->names[i], LS_INPUT_NAME_SIZE);
        }
    }
    return rest;
}

bool ls_bind(ls_bindings *bindings, int32_t button, ls_input input) {
    if (!ls_can_bind(input)) {
        return false;
    }
    ls_binding *all = bindings->of[input.device];
    const ls_binding replaced = all[button];
    for (int32_t other = 0; other < LS_BUTTON_COUNT; other++) {
        const ls_binding rest = without(&all[other], input.name);
        all[other] = rest.count != 0 ? rest : replaced;
    }
    all[button] = (ls_binding){.count = 1};
    snprintf(all[button].names[0], LS_INPUT_NAME_SIZE, "%s", input.name);
    return true;
}
