#ifndef EDITOR_STYLE_H
#define EDITOR_STYLE_H

/// Dark and compact, for every window on the default display.
void install_style(void);

#endif
