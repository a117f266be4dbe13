// The window in which an enemy or a boss is edited: its form, and a room in which it is seen at once.
#ifndef EDITOR_CREATURE_WINDOW_H
#define EDITOR_CREATURE_WINDOW_H

#include "edit/creatures/draft.h"
#include "editor/studio.h"

/// For the one selected object.
void edit_creature(studio *s);

// creature_preview.c

/// Arrows and Space move its player while it has the focus.
GtkWidget *creature_preview_new(ls_art_files *files);

/// Takes the rehearsal, which may be NULL.
void creature_preview_show(GtkWidget *pane, ls_rehearsal *rehearsal);

#endif
