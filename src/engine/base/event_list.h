#ifndef LS_EVENT_LIST_H
#define LS_EVENT_LIST_H

#include "loopsmith/event.h"

enum { LS_MAX_EVENTS = 64 };

typedef struct ls_event_list {
    size_t count;
    ls_event items[LS_MAX_EVENTS];
} ls_event_list;

/// Nothing in the simulation reads events, so dropping those past the limit loses only sounds and sparkles.
static inline void ls_emit(ls_event_list *events, ls_event_kind kind, ls_point at, int32_t value) {
    if (events->count < LS_MAX_EVENTS) {
        events->items[events->count++] = (ls_event){kind, at, value};
    }
}

#endif
