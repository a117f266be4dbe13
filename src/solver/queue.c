#include "solver/queue.h"

#include <stdbool.h>

typedef struct entry {
    int64_t rank;
    uint32_t item;
} entry;

ls_queue ls_queue_new(void) {
    return (ls_queue){g_array_new(FALSE, FALSE, sizeof(entry)), g_array_new(FALSE, TRUE, sizeof(uint32_t))};
}

void ls_queue_clear(ls_queue *queue) {
    g_clear_pointer(&queue->heap, g_array_unref);
    g_clear_pointer(&queue->slots, g_array_unref);
}

static bool is_before(entry a, entry b) {
    return a.rank != b.rank ? a.rank < b.rank : a.item > b.item;
}

static void put(ls_queue *queue, uint32_t at, entry e) {
    g_array_index(queue->heap, entry, at) = e;
    g_array_index(queue->slots, uint32_t, e.item) = at + 1;
}

static void settle(ls_queue *queue, uint32_t at, entry e) {
    const entry *heap = (const void *)queue->heap->data;
    for (; at > 0 && is_before(e, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        put(queue, at, heap[(at - 1) / 2]);
    }
    for (uint32_t child = 2 * at + 1; child < queue->heap->len; at = child, child = 2 * at + 1) {
        child += child + 1 < queue->heap->len && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], e)) {
            break;
        }
        put(queue, at, heap[child]);
    }
    put(queue, at, e);
}

void ls_queue_set(ls_queue *queue, uint32_t item, int64_t rank) {
    if (item >= queue->slots->len) {
        g_array_set_size(queue->slots, item + 1);
    }
    uint32_t slot = g_array_index(queue->slots, uint32_t, item);
    if (slot == 0) {
        slot = g_array_set_size(queue->heap, queue->heap->len + 1)->len;
    }
    settle(queue, slot - 1, (entry){rank, item});
}

uint32_t ls_queue_first(const ls_queue *queue) {
    return g_array_index(queue->heap, entry, 0).item;
}

uint32_t ls_queue_take(ls_queue *queue) {
    const uint32_t item = ls_queue_first(queue);
    const entry last = g_array_index(queue->heap, entry, queue->heap->len - 1);
    g_array_set_size(queue->heap, queue->heap->len - 1);
    if (queue->heap->len > 0) {
        settle(queue, 0, last);
    }
    g_array_index(queue->slots, uint32_t, item) = 0;
    return item;
}
