// SDL's virtual joystick stands in for the hardware; all above it is the real path.
#include "game/controls.h"
#include "support/test.h"

/// Leaves the last press of all the events in `c`.
static action pump(controls *c) {
    action last = ACTION_NONE;
    ls_input pressed = {0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const action wanted = controls_handle(c, &event);
        last = wanted != ACTION_NONE ? wanted : last;
        pressed = c->pressed.name != NULL ? c->pressed : pressed;
    }
    c->pressed = pressed;
    return last;
}

TEST(a_pad_can_be_plugged_in_played_and_unplugged) {
    g_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", TRUE);
    ls_bindings bindings = ls_default_bindings();
    controls c = controls_open(&bindings);
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    pump(&c);
    CHECK_EQUAL(controls_take(&c), 0);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 5000);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    pump(&c);
    CHECK_EQUAL(controls_take(&c), LS_BUTTON_LEFT | LS_BUTTON_UP);

    for (Uint8 down = 1; down <= 2; down++) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, down % 2);
        pump(&c);
    }
    CHECK(controls_take(&c) & LS_BUTTON_JUMP); // A tap between two steps counts once.
    CHECK(!(controls_take(&c) & LS_BUTTON_JUMP));

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
    pump(&c);
    CHECK(!(controls_take(&c) & LS_BUTTON_JUMP));
    CHECK(ls_bind(&bindings, g_bit_nth_lsf(LS_BUTTON_JUMP, -1), c.pressed));
    CHECK(controls_take(&c) & LS_BUTTON_JUMP);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 20000);
    pump(&c);
    assert_string_equal(c.pressed.name, "stickdown");
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    pump(&c);
    CHECK(c.pressed.name == NULL);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
    CHECK_EQUAL(pump(&c), ACTION_PAUSE);
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    CHECK_EQUAL(pump(&c), ACTION_LOST_CONTROL);
    CHECK_EQUAL(controls_take(&c), 0);
    controls_close(&c);
    SDL_Quit();
}

static SDL_Joystick *plug_in(void) {
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                      SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

TEST(a_second_window_has_the_pads_that_the_first_was_told_of) {
    g_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", TRUE);
    const ls_bindings bindings = ls_default_bindings();
    controls first = controls_open(&bindings);
    SDL_Joystick *early = plug_in();
    pump(&first);

    controls second = controls_open(&bindings);
    SDL_JoystickSetVirtualAxis(early, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    pump(&second);
    CHECK_EQUAL(controls_take(&second), LS_BUTTON_LEFT);

    SDL_Joystick *late = plug_in();
    pump(&first);
    controls_close(&first);
    controls_find_pads(&second);
    SDL_JoystickSetVirtualAxis(late, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    pump(&second);
    CHECK_EQUAL(controls_take(&second), LS_BUTTON_LEFT | LS_BUTTON_DOWN);
    controls_close(&second);
    SDL_Quit();
}
