#include "engine/world/snapshot.h"

#include <string.h>

#include "engine/world/world_internal.h"

typedef struct part {
    size_t offset, size;
} part;

enum { PART_COUNT = 5 };

/// Each part's size depends only on those before it, so a world can be filled in as they are read.
static part part_of(const ls_world *world, int index) {
    switch (index) {
    case 0:
        return (part){offsetof(ls_world, player),
                      offsetof(ls_world, spawned.items) - offsetof(ls_world, player)};
    case 1:
        return (part){offsetof(ls_world, spawned.items), (size_t)world->spawned.count * sizeof(ls_slot)};
    case 2:
        return (part){offsetof(ls_world, awake.count), sizeof world->awake.count};
    case 3:
        return (part){offsetof(ls_world, awake.items), (size_t)world->awake.count * sizeof(ls_slot)};
    default:
        return (part){offsetof(ls_world, words), ls_state_words(world->stage) * sizeof *world->words +
                                                     world->post.count * sizeof(ls_letter)};
    }
}

size_t ls_snapshot_size(const ls_world *world) {
    size_t size = 0;
    for (int i = 0; i < PART_COUNT; i++) {
        size += part_of(world, i).size;
    }
    return size;
}

void ls_take_snapshot(const ls_world *world, void *bytes) {
    char *to = bytes;
    for (int i = 0; i < PART_COUNT; i++) {
        const part p = part_of(world, i);
        memcpy(to, (const char *)world + p.offset, p.size);
        to += p.size;
    }
}

void ls_restore_snapshot(ls_world *world, const void *bytes) {
    const char *from = bytes;
    for (int i = 0; i < PART_COUNT; i++) {
        const part p = part_of(world, i);
        memcpy((char *)world + p.offset, from, p.size);
        from += p.size;
    }
    world->events.count = 0;
}
