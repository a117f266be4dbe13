#include "editor/key_names.h"

#include <glib.h>

enum { FIRST_KEYCODE = 8 }; ///< X11 and Wayland both add this to the kernel's number.

// clang-format off
static const char *const names[] = {
    [1] = "Escape", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "-", "=", "Backspace",
    [15] = "Tab", "Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "[", "]", "Return",
    [29] = "Left Ctrl", "A", "S", "D", "F", "G", "H", "J", "K", "L", ";", "'", "`",
    [42] = "Left Shift", "\\", "Z", "X", "C", "V", "B", "N", "M", ",", ".", "/", "Right Shift",
    [55] = "Keypad *", "Left Alt", "Space", "CapsLock",
    [59] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "Numlock", "ScrollLock",
    [71] = "Keypad 7", "Keypad 8", "Keypad 9", "Keypad -", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad +",
    [79] = "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 0", "Keypad .",
    [87] = "F11", "F12",
    [96] = "Keypad Enter", "Right Ctrl", "Keypad /", "PrintScreen", "Right Alt",
    [102] = "Home", "Up", "PageUp", "Left", "Right", "End", "Down", "PageDown", "Insert", "Delete",
};
// clang-format on

ls_input key_at(unsigned keycode) {
    const unsigned index = keycode - FIRST_KEYCODE;
    return (ls_input){LS_KEYBOARD, index < G_N_ELEMENTS(names) && names[index] != NULL ? names[index] : ""};
}
