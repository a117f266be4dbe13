// Which keys and pad buttons stand for the player's five. Keys go by their names on a US keyboard ("Up",
// "Space", "W"), pad buttons by the names in controller mappings ("a", "dpleft").
//
// Every button always has something bound to it, and nothing is bound to two.
#ifndef LS_BINDINGS_H
#define LS_BINDINGS_H

#include "loopsmith/base.h"

enum { LS_BUTTON_COUNT = 5, LS_MOST_BINDINGS = 4, LS_INPUT_NAME_SIZE = 24 };

typedef enum ls_device { LS_KEYBOARD, LS_PAD, LS_DEVICE_COUNT } ls_device;

/// A key or a pad's button.
typedef struct ls_input {
    ls_device device;
    const char *name;
} ls_input;

typedef struct ls_binding {
    char names[LS_MOST_BINDINGS][LS_INPUT_NAME_SIZE];
    int32_t count;
} ls_binding;

typedef struct ls_bindings {
    ls_binding of[LS_DEVICE_COUNT][LS_BUTTON_COUNT]; ///< By the number of the button's bit.
} ls_bindings;

/// By the number of the button's bit, and then NULL.
extern const char *const ls_button_names[LS_BUTTON_COUNT + 1];

ls_bindings ls_default_bindings(void);

/// The button that `input` stands for, or 0.
ls_buttons ls_bound_button(const ls_bindings *bindings, ls_input input);

/// Whether the arrows move and Space jumps, so that a hint may say so.
bool ls_has_usual_keys(const ls_bindings *bindings);

/// False for those that open the menus or serve the window, which must always work.
bool ls_can_bind(ls_input input);

/// Makes `input` the only one of its device for a button. A button that is left with none takes over those
/// that `input` replaces. Returns false, changing nothing, unless ls_can_bind().
bool ls_bind(ls_bindings *bindings, int32_t button, ls_input input);

#endif
