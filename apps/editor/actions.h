// Commands, tools, options and the window's own jobs as GActions, under the prefix `studio`, with their keys.
#ifndef EDITOR_ACTIONS_H
#define EDITOR_ACTIONS_H

#include "editor/studio.h"

typedef struct action_info {
    const char *name; ///< Detailed, without the prefix: `undo`, `tool::pen`.
    const char *label;
    const char *keys; ///< May be NULL.
} action_info;

void install_actions(studio *s);

action_info action_named(const char *name);

/// The first of its keys as GTK spells it, or NULL. Free it with g_free().
char *action_key(action_info action);

/// A key as people spell it. Free it with g_free().
char *key_label(const char *key);

/// Those that are neither commands nor tools, and NULL past the last.
const action_info *window_action_at(size_t index);

/// In keys_window.c.
void show_keys(studio *s);

/// A button with the icon of the action's name, and its label and key as a tip. It leaves the focus alone.
GtkWidget *action_button_new(const char *name, bool toggles);

/// The keys of a run, which have no actions; NULL past the last.
const action_info *play_key_at(size_t index);

#endif
