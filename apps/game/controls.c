#include "game/controls.h"

enum { STICK_THRESHOLD = 14000 };

/// By position, so that keys sit together on any keyboard layout.
static ls_input key_input(SDL_Scancode key) {
    return (ls_input){LS_KEYBOARD, SDL_GetScancodeName(key)};
}

static ls_input pad_input(int button) {
    return (ls_input){LS_PAD, SDL_GameControllerGetStringForButton((SDL_GameControllerButton)button)};
}

ls_input controls_input_named(ls_device device, const char *name) {
    if (device == LS_PAD) {
        return pad_input(SDL_GameControllerGetButtonFromString(name));
    }
    const SDL_Scancode key = SDL_GetScancodeFromName(name);
    return key != SDL_SCANCODE_UNKNOWN ? key_input(key) : (ls_input){LS_KEYBOARD, NULL};
}

static ls_buttons button_of(const controls *c, ls_input input) {
    return input.name != NULL ? ls_bound_button(c->bindings, input) : 0;
}

static void close_pad(gpointer pad) {
    SDL_GameControllerClose(pad);
}

void controls_find_pads(controls *c) {
    // The old ones are closed last, so that SDL, which counts the openings of each, keeps them as they are.
    g_autoptr(GPtrArray) old G_GNUC_UNUSED = c->pads;
    c->pads = g_ptr_array_new_with_free_func(close_pad);
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        SDL_GameController *pad = SDL_IsGameController(device) ? SDL_GameControllerOpen(device) : NULL;
        if (pad != NULL) {
            g_ptr_array_add(c->pads, pad);
        }
    }
}

controls controls_open(const ls_bindings *bindings) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // Pads are optional.
    controls c = {.bindings = bindings};
    controls_find_pads(&c);
    return c;
}

void controls_close(controls *c) {
    g_ptr_array_unref(c->pads);
}

static action key_action(const SDL_Keysym *key) {
    switch (key->sym) {
    case SDLK_RETURN:
        return key->mod & KMOD_ALT ? ACTION_FULL_SCREEN : ACTION_PAUSE;
    case SDLK_ESCAPE:
    case SDLK_p:
        return ACTION_PAUSE;
    case SDLK_q:
        return key->mod & (KMOD_CTRL | KMOD_GUI) ? ACTION_QUIT : ACTION_QUIT_IF_PAUSED;
    case SDLK_r:
        return ACTION_RESTART;
    case SDLK_n:
        return ACTION_ONE_FRAME;
    case SDLK_m:
        return ACTION_MUTE;
    case SDLK_MINUS:
    case SDLK_KP_MINUS:
        return ACTION_QUIETER;
    case SDLK_EQUALS:
    case SDLK_PLUS:
    case SDLK_KP_PLUS:
        return ACTION_LOUDER;
    case SDLK_F3:
        return ACTION_DEBUG;
    case SDLK_F11:
        return ACTION_FULL_SCREEN;
    default:
        return ACTION_NONE;
    }
}

static action handle_key(controls *c, const SDL_KeyboardEvent *event) {
    const ls_input key = key_input(event->keysym.scancode);
    const action shortcut = key_action(&event->keysym);
    // A letter that the player has bound is no longer a shortcut, but there is always a way out.
    const bool yields = button_of(c, key) != 0 && shortcut != ACTION_QUIT && event->keysym.sym != SDLK_ESCAPE;
    const action wanted = yields ? ACTION_NONE : shortcut;
    if (event->repeat) {
        return wanted == ACTION_ONE_FRAME ? wanted : ACTION_NONE;
    }
    c->pressed = key;
    c->tapped |= button_of(c, key);
    return wanted;
}

static action handle_pad_button(controls *c, int pressed) {
    c->pressed = pad_input(pressed);
    c->tapped |= button_of(c, c->pressed);
    if (pressed == SDL_CONTROLLER_BUTTON_START) {
        return ACTION_PAUSE;
    }
    return pressed == SDL_CONTROLLER_BUTTON_BACK ? ACTION_RESTART_IF_PAUSED : ACTION_NONE;
}

/// For the menus, a push of the stick is a press. It must come half way back before the next.
static void handle_stick(controls *c, const SDL_ControllerAxisEvent *event) {
    static const char *const names[] = {"stickup", "stickdown", "stickleft", "stickright"};
    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return;
    }
    const unsigned first = event->axis == SDL_CONTROLLER_AXIS_LEFTX ? 2 : 0;
    const unsigned way = first + (event->value > 0);
    const bool pushed = abs(event->value) >= STICK_THRESHOLD;
    if (pushed && ((unsigned)c->leaning >> way & 1U) == 0) {
        c->pressed = (ls_input){LS_PAD, names[way]};
    }
    if (pushed || abs(event->value) < STICK_THRESHOLD / 2) {
        c->leaning = (ls_buttons)((c->leaning & ~(3U << first)) | (unsigned)pushed << way);
    }
}

action controls_handle(controls *c, const SDL_Event *event) {
    c->pressed.name = NULL;
    switch (event->type) {
    case SDL_CONTROLLERAXISMOTION:
        handle_stick(c, &event->caxis);
        return ACTION_NONE;
    case SDL_QUIT:
        return ACTION_QUIT;
    case SDL_KEYDOWN:
        return handle_key(c, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
        return handle_pad_button(c, event->cbutton.button);
    case SDL_CONTROLLERDEVICEADDED:
        controls_find_pads(c);
        return ACTION_NONE;
    case SDL_CONTROLLERDEVICEREMOVED:
        g_ptr_array_remove(c->pads, SDL_GameControllerFromInstanceID(event->cdevice.which));
        return ACTION_LOST_CONTROL;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            return ACTION_REGAINED_CONTROL;
        }
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? ACTION_LOST_CONTROL : ACTION_NONE;
    default:
        return ACTION_NONE;
    }
}

static ls_buttons stick(SDL_GameController *pad, SDL_GameControllerAxis axis, ls_buttons low,
                        ls_buttons high) {
    const int value = SDL_GameControllerGetAxis(pad, axis);
    if (abs(value) < STICK_THRESHOLD) {
        return 0;
    }
    return value < 0 ? low : high;
}

static ls_buttons pad_held(const controls *c, SDL_GameController *pad) {
    ls_buttons held = stick(pad, SDL_CONTROLLER_AXIS_LEFTX, LS_BUTTON_LEFT, LS_BUTTON_RIGHT) |
                      stick(pad, SDL_CONTROLLER_AXIS_LEFTY, LS_BUTTON_UP, LS_BUTTON_DOWN);
    for (int i = 0; i < SDL_CONTROLLER_BUTTON_MAX; i++) {
        held |=
            SDL_GameControllerGetButton(pad, (SDL_GameControllerButton)i) ? button_of(c, pad_input(i)) : 0;
    }
    return held;
}

ls_buttons controls_take(controls *c) {
    ls_buttons held = c->tapped;
    c->tapped = 0;
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    for (int i = 0; i < SDL_NUM_SCANCODES; i++) {
        held |= down[i] ? button_of(c, key_input((SDL_Scancode)i)) : 0;
    }
    for (guint i = 0; i < c->pads->len; i++) {
        held |= pad_held(c, c->pads->pdata[i]);
    }
    return held;
}
