// A stage's one copy of each creature and picture, however many objects point to it.
#include <stdlib.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/objects/creatures/types.h"
#include "engine/world/stage_internal.h"

/// The index of the first asset whose source is not below this one. Their order is never seen in a run.
static size_t place_of(const ls_stage *stage, uintptr_t source) {
    size_t first = 0;
    for (size_t end = stage->asset_count; first < end;) {
        const size_t middle = (first + end) / 2;
        if (stage->assets[middle].source < source) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

static bool check(ls_extras given, size_t object, ls_error *error) {
    ls_creature_fault fault;
    if (given.creature != NULL && !ls_creature_is_sound(given.creature, &fault)) {
        return LS_FAIL(error, "object %zu has a creature that cannot be used: %s: %s", object, fault.key,
                       fault.cause);
    }
    return given.picture == NULL || ls_picture_is_sound(given.picture) ||
           LS_FAIL(error, "object %zu has a picture that is past a limit", object);
}

/// `given` has a creature or a picture, and not both. NULL on failure.
static const void *own_one(ls_stage *stage, ls_extras given, size_t object, ls_error *error) {
    const bool is_creature = given.creature != NULL;
    const void *source = is_creature ? (const void *)given.creature : given.picture;
    const size_t at = place_of(stage, (uintptr_t)source);
    if (at < stage->asset_count && stage->assets[at].source == (uintptr_t)source) {
        return stage->assets[at].copy;
    }
    if (stage->asset_count == LS_MAX_STAGE_ASSETS) {
        ls_set_error(error, "object %zu is past the limit of %d different creatures and pictures", object,
                     LS_MAX_STAGE_ASSETS);
        return NULL;
    }
    if (!check(given, object, error)) {
        return NULL;
    }
    const size_t size = is_creature ? sizeof(ls_creature) : sizeof(ls_picture);
    stage->assets =
        stage->assets != NULL ? stage->assets : calloc(LS_MAX_STAGE_ASSETS, sizeof *stage->assets);
    void *copy = stage->assets == NULL ? NULL : malloc(size);
    if (copy == NULL) {
        ls_set_error(error, "out of memory");
        return NULL;
    }
    memmove(&stage->assets[at + 1], &stage->assets[at], (stage->asset_count++ - at) * sizeof *stage->assets);
    stage->assets[at] = (ls_owned_asset){(uintptr_t)source, memcpy(copy, source, size)};
    return copy;
}

bool ls_own_assets(ls_stage *stage, ls_extras *own, const ls_extras *given, size_t object, ls_error *error) {
    if (given->creature != NULL) {
        own->creature = own_one(stage, (ls_extras){.creature = given->creature}, object, error);
    }
    if (given->picture != NULL) {
        own->picture = own_one(stage, (ls_extras){.picture = given->picture}, object, error);
    }
    return (own->creature == NULL) == (given->creature == NULL) &&
           (own->picture == NULL) == (given->picture == NULL);
}

void ls_free_assets(ls_stage *stage) {
    for (size_t i = 0; i < stage->asset_count; i++) {
        free(stage->assets[i].copy);
    }
    free(stage->assets);
}

void ls_stage_visit_pictures(const ls_stage *stage, ls_picture_visitor *visit, void *context) {
    for (size_t i = 0; i < stage->extras_count; i++) {
        ls_extras_visit_pictures(&stage->extras[i].extras, visit, context);
    }
}
