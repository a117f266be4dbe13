// Keys by their place on the keyboard, under the names that the game's controls are kept by.
#ifndef EDITOR_KEY_NAMES_H
#define EDITOR_KEY_NAMES_H

#include "engine/menu/bindings.h"

/// `keycode` is GDK's. The name is empty for a key that has none.
ls_input key_at(unsigned keycode);

#endif
