// Checks an object's extras, and makes the stage's own copy of them.
#include <stdlib.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/world/stage_internal.h"

static bool check_wires(const ls_stage_def *def, size_t object, ls_error *error) {
    const ls_extras *given = def->objects[object].extras;
    if (given->target_count > LS_MAX_TARGETS) {
        return LS_FAIL(error, "object %zu has %zu wires; the limit is %d", object, given->target_count,
                       LS_MAX_TARGETS);
    }
    for (size_t i = 0; i < given->target_count; i++) {
        const uint32_t target = given->targets[i];
        if (target >= def->object_count || def->objects[target].type->signal_doc == NULL) {
            return LS_FAIL(error, "object %zu has a wire to object %u, which is missing or takes no signal",
                           object, target);
        }
    }
    return true;
}

/// Clears `*copied` when out of memory.
static void *copy_of(const void *bytes, size_t size, bool *copied) {
    void *copy = size == 0 ? NULL : malloc(size);
    *copied &= size == 0 || copy != NULL;
    return copy == NULL ? NULL : memcpy(copy, bytes, size);
}

static bool build_terrain(ls_owned_extras *own, const ls_stage_def *def, const ls_extras *given,
                          ls_error *error) {
    own->terrain = calloc(1, sizeof *own->terrain);
    if (own->terrain == NULL) {
        return LS_FAIL(error, "out of memory");
    }
    const ls_stage_def part = {def->width, def->height, .outlines = given->outlines,
                               .outline_count = given->outline_count};
    if (!ls_terrain_build(own->terrain, &part, error)) {
        return false;
    }
    for (size_t i = 0; i < own->terrain->outline_count; i++) {
        const ls_rect box = own->terrain->outlines[i].boxes[0];
        own->extras.outline_box = i == 0 ? box : ls_rect_union(own->extras.outline_box, box);
    }
    own->extras.outline_count = own->terrain->outline_count;
    return true;
}

bool ls_own_extras(ls_owned_extras *own, const ls_stage_def *def, size_t object, ls_error *error) {
    const ls_extras *given = def->objects[object].extras;
    if (!check_wires(def, object, error)) {
        return false;
    }
    if (given->text != NULL && strlen(given->text) > LS_MAX_TEXT) {
        return LS_FAIL(error, "object %zu has a text of over %d characters", object, LS_MAX_TEXT);
    }
    bool copied = true;
    ls_waypoint *path = copy_of(given->path, given->path_count * sizeof *path, &copied);
    own->extras = (ls_extras){
        .targets = copy_of(given->targets, given->target_count * sizeof *given->targets, &copied),
        .target_count = given->target_count,
        .path = path,
        .path_count = given->path_count,
        .text = copy_of(given->text, given->text == NULL ? 0 : strlen(given->text) + 1, &copied),
    };
    if (!copied) {
        return LS_FAIL(error, "out of memory");
    }
    if (!ls_measure_path(path, given->path_count)) {
        return LS_FAIL(error, "object %zu has a path that is too long, or too far from it", object);
    }
    return given->outline_count == 0 || build_terrain(own, def, given, error);
}

void ls_free_extras(ls_owned_extras *own) {
    free((void *)own->extras.targets);
    free((void *)own->extras.path);
    free((void *)own->extras.text);
    if (own->terrain != NULL) {
        ls_terrain_free(own->terrain);
        free(own->terrain);
    }
}
