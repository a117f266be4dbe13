#include "game/controls.h"

enum { STICK_THRESHOLD = 14000 };

// By position, so that they sit together on any keyboard layout.
static const struct {
    SDL_Scancode key;
    ls_buttons button;
} keys[] = {
    {SDL_SCANCODE_UP, LS_BUTTON_UP},       {SDL_SCANCODE_W, LS_BUTTON_UP},
    {SDL_SCANCODE_DOWN, LS_BUTTON_DOWN},   {SDL_SCANCODE_S, LS_BUTTON_DOWN},
    {SDL_SCANCODE_LEFT, LS_BUTTON_LEFT},   {SDL_SCANCODE_A, LS_BUTTON_LEFT},
    {SDL_SCANCODE_RIGHT, LS_BUTTON_RIGHT}, {SDL_SCANCODE_D, LS_BUTTON_RIGHT},
    {SDL_SCANCODE_SPACE, LS_BUTTON_JUMP},  {SDL_SCANCODE_Z, LS_BUTTON_JUMP},
    {SDL_SCANCODE_X, LS_BUTTON_JUMP},      {SDL_SCANCODE_C, LS_BUTTON_JUMP},
};

static const struct {
    SDL_GameControllerButton pad_button;
    ls_buttons button;
} pad_buttons[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, LS_BUTTON_UP},     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, LS_BUTTON_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, LS_BUTTON_LEFT}, {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, LS_BUTTON_RIGHT},
    {SDL_CONTROLLER_BUTTON_A, LS_BUTTON_JUMP},         {SDL_CONTROLLER_BUTTON_B, LS_BUTTON_JUMP},
    {SDL_CONTROLLER_BUTTON_X, LS_BUTTON_JUMP},         {SDL_CONTROLLER_BUTTON_Y, LS_BUTTON_JUMP},
};

static void close_pad(gpointer pad) {
    SDL_GameControllerClose(pad);
}

controls controls_open(void) {
    // Pads are optional. SDL announces those already plugged in as if they had just been.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return (controls){.pads = g_ptr_array_new_with_free_func(close_pad)};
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
    case SDLK_F3:
        return ACTION_DEBUG;
    case SDLK_F11:
        return ACTION_FULL_SCREEN;
    default:
        return ACTION_NONE;
    }
}

static action handle_key(controls *c, const SDL_KeyboardEvent *event) {
    const action wanted = key_action(&event->keysym);
    if (event->repeat) {
        return wanted == ACTION_ONE_FRAME ? wanted : ACTION_NONE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        c->tapped |= keys[i].key == event->keysym.scancode ? keys[i].button : 0;
    }
    return wanted;
}

static action handle_pad_button(controls *c, int pressed) {
    for (size_t i = 0; i < G_N_ELEMENTS(pad_buttons); i++) {
        c->tapped |= pad_buttons[i].pad_button == pressed ? pad_buttons[i].button : 0;
    }
    if (pressed == SDL_CONTROLLER_BUTTON_START) {
        return ACTION_PAUSE;
    }
    return pressed == SDL_CONTROLLER_BUTTON_BACK ? ACTION_RESTART_IF_PAUSED : ACTION_NONE;
}

static void open_pad(controls *c, int device) {
    SDL_GameController *pad = SDL_GameControllerOpen(device);
    if (pad != NULL) {
        g_ptr_array_add(c->pads, pad);
    }
}

action controls_handle(controls *c, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        return ACTION_QUIT;
    case SDL_KEYDOWN:
        return handle_key(c, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
        return handle_pad_button(c, event->cbutton.button);
    case SDL_CONTROLLERDEVICEADDED:
        open_pad(c, event->cdevice.which);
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

static ls_buttons pad_held(SDL_GameController *pad) {
    ls_buttons held = stick(pad, SDL_CONTROLLER_AXIS_LEFTX, LS_BUTTON_LEFT, LS_BUTTON_RIGHT) |
                      stick(pad, SDL_CONTROLLER_AXIS_LEFTY, LS_BUTTON_UP, LS_BUTTON_DOWN);
    for (size_t i = 0; i < G_N_ELEMENTS(pad_buttons); i++) {
        held |= SDL_GameControllerGetButton(pad, pad_buttons[i].pad_button) ? pad_buttons[i].button : 0;
    }
    return held;
}

ls_buttons controls_take(controls *c) {
    ls_buttons held = c->tapped;
    c->tapped = 0;
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        held |= down[keys[i].key] ? keys[i].button : 0;
    }
    for (guint i = 0; i < c->pads->len; i++) {
        held |= pad_held(c->pads->pdata[i]);
    }
    return held;
}
