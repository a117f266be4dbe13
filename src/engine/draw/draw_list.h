// Keeps the ops of a picture, and then draws it a band of rows at a time. A band stays in the processor's
// cache from its first op to its last, bands can go to different threads, and what is hidden is never drawn.
#ifndef LS_DRAW_LIST_H
#define LS_DRAW_LIST_H

#include "engine/base/workers.h"
#include "engine/draw/op.h"

enum { LS_MOST_OPS = 2048 }; ///< A list that has this many draws them, to make room.

struct ls_draw_list;

/// Is shown a list each time that it is about to be drawn.
typedef void ls_list_watcher(void *watcher, const struct ls_draw_list *list);

/// Starts as all zeros.
typedef struct ls_draw_list {
    ls_workers workers;
    struct ls_sprite_maps *maps; ///< May be NULL.
    ls_list_watcher *watch;      ///< May be NULL.
    void *watcher;

    ls_image image;
    ls_point phase; ///< How far left of the image, and above it, the first cell and the first band start.
    int32_t count;
    ls_op ops[LS_MOST_OPS];
    ls_rect boxes[LS_MOST_OPS]; ///< Of each op, in the list's image, of which the op's may be a part.
} ls_draw_list;

/// Cells keep step with `corner`, the image's place on the stage, so that those of terrain are exact.
void ls_draw_list_start(ls_draw_list *list, ls_image image, ls_point corner);

/// What the op points to must last until the list is drawn. With no list, it is drawn at once.
void ls_draw_list_add(ls_draw_list *list, const ls_op *op);

/// Draws the ops and forgets them. Accepts NULL.
void ls_draw_list_flush(ls_draw_list *list);

#endif
