// Numbered items in order of a rank that can change. Of equal ranks, the higher number is first.
#ifndef LS_QUEUE_H
#define LS_QUEUE_H

#include <glib.h>
#include <stdint.h>

typedef struct ls_queue {
    GArray *heap;
    GArray *slots; ///< By item: one more than its place in the heap, or 0.
} ls_queue;

enum { LS_QUEUE_ITEM_SIZE = 20 }; ///< Bytes.

ls_queue ls_queue_new(void);
void ls_queue_clear(ls_queue *queue);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_queue, ls_queue_clear)

/// Adds the item, or moves it.
void ls_queue_set(ls_queue *queue, uint32_t item, int64_t rank);

/// Both need a queue that is not empty, and give the item of least rank.
uint32_t ls_queue_first(const ls_queue *queue);
uint32_t ls_queue_take(ls_queue *queue);

#endif
