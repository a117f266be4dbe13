// The parts of a web page that are the same for every stage. The build makes them from apps/web.
#ifndef LS_WEB_RUNTIME_H
#define LS_WEB_RUNTIME_H

#include <stddef.h>

/// Its bytes are followed by a NUL. Its size is 0 in a build that had no tools for it.
typedef struct ls_web_file {
    const unsigned char *bytes;
    size_t size;
} ls_web_file;

extern const ls_web_file ls_web_html, ls_web_style, ls_web_script, ls_web_module;

#endif
