// What passes between the module and the page's script. apps/web/page/engine.js has the other side.
#ifndef WEB_HOST_H
#define WEB_HOST_H

#include "loopsmith/base.h"

#ifdef __wasm__
#define FOR_THE_PAGE __attribute__((visibility("default")))
#define FROM_THE_PAGE(name) __attribute__((import_module("host"), import_name(#name)))
#else
#define FOR_THE_PAGE
#define FROM_THE_PAGE(name)
#endif

/// Text that the browser has kept, to release with free(); or NULL.
FROM_THE_PAGE(host_recall) char *host_recall(const char *key);

FROM_THE_PAGE(host_keep) void host_keep(const char *key, const char *text);

/// Reads a script's text by way of script_begin() and its fellows. Returns false if it is wrong.
FROM_THE_PAGE(host_read_script) bool host_read_script(const char *text);

/// Memory for the script to fill, and then to release.
FOR_THE_PAGE void *page_reserve(size_t size);
FOR_THE_PAGE void page_release(void *memory);

#endif
