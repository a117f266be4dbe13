#include <stdlib.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/objects/behaviour.h"
#include "engine/world/stage_internal.h"
#include "loopsmith/world.h"

enum { DEFAULT_TIME_LIMIT = 600, DEFAULT_TIDE_PERIOD = 600 };

ls_stage_def ls_default_stage_def(void) {
    return (ls_stage_def){
        .width = 4096,
        .height = 1024,
        .start = {LS_PX(96), LS_PX(512)},
        .water = LS_DRY,
        .time_limit = DEFAULT_TIME_LIMIT,
        .rules = *ls_rules_named("modern"),
        .tide_period = DEFAULT_TIDE_PERIOD,
        .scatter = 100,
    };
}

static bool is_near_a_stage(ls_point point) {
    const ls_fixed least = -LS_PX(LS_STAGE_MARGIN);
    const ls_fixed most = LS_PX(LS_MAX_STAGE_SIZE + LS_STAGE_MARGIN);
    return ls_within(point.x, least, most) && ls_within(point.y, least, most);
}

static bool check_object(const ls_object_def *object, size_t index, ls_error *error) {
    if (ls_object_type_index(object->type) < 0 || object->type->only_spawned) {
        return LS_FAIL(error, "object %zu is not of a type that can be placed", index);
    }
    if (!is_near_a_stage(object->centre)) {
        return LS_FAIL(error, "object %zu is far outside the stage", index);
    }
    for (size_t i = 0; i < object->type->property_count; i++) {
        if (!ls_property_accepts(&object->type->properties[i], object->values[i])) {
            return LS_FAIL(error, "object %zu: %s cannot be %d", index, object->type->properties[i].key,
                           object->values[i]);
        }
    }
    return true;
}

static bool check_def(const ls_stage_def *def, ls_error *error) {
    if (!ls_within(def->width, 1, LS_MAX_STAGE_SIZE) || !ls_within(def->height, 1, LS_MAX_STAGE_SIZE)) {
        return LS_FAIL(error, "the size is %d x %d; each goes from 1 to %d", def->width, def->height,
                       LS_MAX_STAGE_SIZE);
    }
    if (!is_near_a_stage(def->start) || !ls_is_water_line(def->water)) {
        return LS_FAIL(error, "the start or the water line is far outside the stage");
    }
    if (def->time_limit < 0) {
        return LS_FAIL(error, "the time limit is negative");
    }
    if (!ls_within(def->tide, 0, LS_STAGE_MARGIN) || (def->tide != 0 && def->tide_period < 1)) {
        return LS_FAIL(error, "a tide goes from 0 to %d pixels, and needs a period", LS_STAGE_MARGIN);
    }
    if (def->object_count > LS_MAX_OBJECTS) {
        return LS_FAIL(error, "%zu objects; the limit is %d", def->object_count, LS_MAX_OBJECTS);
    }
    for (size_t i = 0; i < def->object_count; i++) {
        if (!check_object(&def->objects[i], i, error)) {
            return false;
        }
    }
    return true;
}

static unsigned allowed_characters(const ls_stage_def *def) {
    const unsigned all = (1U << (LS_BUNDLED_CHARACTERS + def->own_character_count)) - 1;
    return (def->characters & all) != 0 ? def->characters & all : all;
}

static bool check_characters(const ls_stage_def *def, ls_error *error) {
    const size_t most = def->own_characters == NULL ? 0 : LS_MAX_CHARACTERS - LS_BUNDLED_CHARACTERS;
    return def->own_character_count <= most ||
           LS_FAIL(error, "a stage may have %d characters, the bundled ones among them", LS_MAX_CHARACTERS);
}

ls_stage *ls_stage_create(const ls_stage_def *def, ls_error *error) {
    if (!check_def(def, error) || !check_characters(def, error)) {
        return NULL;
    }
    ls_stage *stage = malloc(sizeof *stage);
    if (stage == NULL) {
        ls_set_error(error, "out of memory");
        return NULL;
    }
    *stage = (ls_stage){
        .start = def->start,
        .water = def->water,
        .time_limit = def->time_limit,
        .rules = def->rules,
        .characters = allowed_characters(def),
        .own_character_count = def->own_character_count,
        .super_form = def->super_form,
        .tide = def->tide,
        .time_of_day = def->time_of_day <= LS_DAWN ? def->time_of_day : LS_DAY,
        .scatter = ls_clamp(def->scatter, 0, 1000),
        .tide_period = def->tide_period,
    };
    for (size_t i = 0; i < def->own_character_count; i++) {
        stage->own_characters[i] = def->own_characters[i];
    }
    if (!ls_terrain_build(&stage->terrain, def, error) || !ls_place_objects(stage, def, error)) {
        ls_stage_destroy(stage);
        return NULL;
    }
    return stage;
}

void ls_stage_destroy(ls_stage *stage) {
    if (stage != NULL) {
        ls_terrain_free(&stage->terrain);
        ls_free_placements(stage);
        if (stage->theme != NULL) {
            stage->release_theme(stage->theme);
        }
        free(stage);
    }
}

ls_stage_info ls_stage_describe(const ls_stage *stage) {
    return (ls_stage_info){stage->terrain.width,      stage->terrain.height,  stage->start,
                           stage->terrain.edge_count, stage->placement_count, stage->characters};
}

const ls_character *ls_stage_character(const ls_stage *stage, size_t index) {
    const size_t own = index - LS_BUNDLED_CHARACTERS;
    return own < stage->own_character_count ? &stage->own_characters[own] : ls_character_at(index);
}

ls_reading ls_stage_sense(const ls_stage *stage, const ls_sensor *sensor) {
    return ls_terrain_sense(&stage->terrain, sensor);
}

void ls_stage_solid_row(const ls_stage *stage, ls_layer layer, int32_t y, uint8_t *pixels) {
    memset(pixels, 0, (size_t)stage->terrain.width);
    for (int32_t x = 0; stage->terrain.tiles.pages != NULL && x < stage->terrain.width; x++) {
        pixels[x] = ls_tile_map_solidity(&stage->terrain.tiles, layer, x, y) != 0 ? 255 : 0;
    }
    if (stage->terrain.grid.pages != NULL) {
        ls_edge_grid_mark_row(&stage->terrain.grid, layer, LS_SEEK_TOP, y, stage->terrain.width, pixels);
    }
}
