// A stage's placed objects, and the indexes that let the far ones cost nothing.
#include <stdlib.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/world/stage_internal.h"

static bool make_room(ls_stage *stage, const ls_stage_def *def) {
    size_t value_count = 0;
    size_t extras_count = 0;
    for (size_t i = 0; i < def->object_count; i++) {
        value_count += def->objects[i].type->property_count;
        extras_count += def->objects[i].extras != NULL;
    }
    const size_t count = def->object_count + 1;
    stage->placements = calloc(count, sizeof *stage->placements);
    stage->values = calloc(value_count + 1, sizeof *stage->values);
    stage->extras = calloc(extras_count + 1, sizeof *stage->extras);
    stage->wakers = calloc(count, sizeof *stage->wakers);
    stage->obstacles = calloc(count, sizeof *stage->obstacles);
    stage->movers = calloc(extras_count + 1, sizeof *stage->movers);
    stage->milestones[LS_AT_TIME] = calloc(count, sizeof(ls_milestone_entry));
    stage->milestones[LS_AT_RINGS] = calloc(count, sizeof(ls_milestone_entry));
    return stage->placements != NULL && stage->values != NULL && stage->extras != NULL &&
           stage->wakers != NULL && stage->obstacles != NULL && stage->movers != NULL &&
           stage->milestones[LS_AT_TIME] != NULL && stage->milestones[LS_AT_RINGS] != NULL;
}

/// Returns its reach.
static ls_rect enlist(ls_stage *stage, uint32_t id) {
    ls_placement *placement = &stage->placements[id];
    const ls_object_behaviour *behaviour = placement->type->behaviour;
    const ls_object object = {(int32_t)id, placement->values, placement->extras, placement->at,
                              .home = placement->at};
    placement->kept = behaviour->keeps ? (int32_t)stage->kept_count++ : -1;
    placement->pending = -1;
    if (behaviour->wakes != NULL && behaviour->wakes(&object)) {
        stage->wakers[stage->waker_count++] = id;
    }
    if (behaviour->obstacle != NULL) {
        stage->obstacles[stage->obstacle_count++] = id;
    }
    if (behaviour->place != NULL && placement->extras->outline_count > 0) {
        stage->movers[stage->mover_count++] = id;
    }
    const ls_milestone milestone =
        behaviour->milestone != NULL ? behaviour->milestone(&object) : (ls_milestone){LS_NO_MILESTONE, 0};
    if (milestone.kind != LS_NO_MILESTONE) {
        stage->milestones[milestone.kind][stage->milestone_counts[milestone.kind]++] =
            (ls_milestone_entry){milestone.amount, id};
    }
    if (placement->extras->target_count > 0 || behaviour->alarm != NULL) {
        stage->most_signals =
            (stage->most_signals == 0 ? LS_SPARE_SIGNALS : stage->most_signals) + LS_SIGNALS_PER_SENDER;
        placement->pending = (int32_t)stage->kept_count++;
    }
    stage->depths |= 1U << ls_depth_of(placement->type, &object);
    return behaviour->reach(&object);
}

static int compare_milestones(const void *a, const void *b) {
    const ls_milestone_entry *first = a;
    const ls_milestone_entry *second = b;
    return first->amount != second->amount ? ls_sign(first->amount - second->amount)
                                           : ls_sign((int32_t)(first->id - second->id));
}

/// Indexes those with these ids by their places in that list.
static bool index_some(ls_box_index *index, const ls_rect *reaches, const uint32_t *ids, size_t count) {
    ls_rect *chosen = calloc(count + 1, sizeof *chosen);
    for (size_t i = 0; chosen != NULL && i < count; i++) {
        chosen[i] = reaches[ids[i]];
    }
    const bool built = chosen != NULL && ls_box_index_build(index, chosen, count);
    free(chosen);
    return built;
}

static bool build_indexes(ls_stage *stage) {
    ls_rect *reaches = calloc(stage->placement_count + 1, sizeof *reaches);
    if (reaches == NULL) {
        return false;
    }
    stage->depths = 1U << LS_DEPTH_MIDDLE;
    for (uint32_t id = 0; id < stage->placement_count; id++) {
        reaches[id] = enlist(stage, id);
    }
    const bool built = ls_box_index_build(&stage->placement_index, reaches, stage->placement_count) &&
                       index_some(&stage->waker_index, reaches, stage->wakers, stage->waker_count) &&
                       index_some(&stage->obstacle_index, reaches, stage->obstacles, stage->obstacle_count) &&
                       index_some(&stage->mover_index, reaches, stage->movers, stage->mover_count);
    free(reaches);
    for (size_t kind = 0; kind < LS_NO_MILESTONE; kind++) {
        qsort(stage->milestones[kind], stage->milestone_counts[kind], sizeof(ls_milestone_entry),
              compare_milestones);
    }
    return built;
}

bool ls_place_objects(ls_stage *stage, const ls_stage_def *def, ls_error *error) {
    if (!make_room(stage, def)) {
        return LS_FAIL(error, "out of memory");
    }
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        stage->behaviours[i] = ls_object_type_at(i)->behaviour;
    }
    stage->placement_count = def->object_count;
    int32_t *values = stage->values;
    for (size_t i = 0; i < def->object_count; i++) {
        const ls_object_def *object = &def->objects[i];
        ls_owned_extras *own = object->extras == NULL ? NULL : &stage->extras[stage->extras_count++];
        if (own != NULL && (!ls_own_extras(own, def, i, error) ||
                            !ls_own_assets(stage, &own->extras, object->extras, i, error))) {
            return false;
        }
        memcpy(values, object->values, object->type->property_count * sizeof *values);
        stage->placements[i] = (ls_placement){
            object->type, values, own == NULL ? &ls_no_extras : &own->extras, .at = object->centre};
        values += object->type->property_count;
    }
    if (!build_indexes(stage)) {
        return LS_FAIL(error, "out of memory");
    }
    return stage->mover_count <= LS_MAX_MOVERS ||
           LS_FAIL(error, "%zu movers; the limit is %d", stage->mover_count, LS_MAX_MOVERS);
}

void ls_free_placements(ls_stage *stage) {
    for (size_t i = 0; i < stage->extras_count; i++) {
        ls_free_extras(&stage->extras[i]);
    }
    ls_free_assets(stage);
    ls_box_index_free(&stage->placement_index);
    ls_box_index_free(&stage->waker_index);
    ls_box_index_free(&stage->mover_index);
    ls_box_index_free(&stage->obstacle_index);
    free(stage->obstacles);
    free(stage->movers);
    free(stage->placements);
    free(stage->values);
    free(stage->extras);
    free(stage->wakers);
    free(stage->milestones[LS_AT_TIME]);
    free(stage->milestones[LS_AT_RINGS]);
}
