#ifndef EDITOR_CLIPBOARD_H
#define EDITOR_CLIPBOARD_H

#include "editor/studio.h"

void copy_to_clipboard(studio *s);
void cut_to_clipboard(studio *s);

/// Both take a drawing if another program offers one, and otherwise text.
void paste(studio *s);
void paste_in_place(studio *s);

#endif
