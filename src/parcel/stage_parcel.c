#include "parcel/stage_parcel.h"

#include <stdlib.h>
#include <string.h>

#include "loopsmith/creature.h"

/// Creatures and pictures that have been passed, since objects share them.
typedef struct assets {
    const void *at[LS_MAX_STAGE_ASSETS];
    size_t count;
} assets;

/// As differences, which are short.
static const ls_point *pass_points(ls_parcel *p, const ls_point *given, size_t *count) {
    ls_point *points = ls_pass_list(p, given, count, sizeof *points);
    ls_point last = {0};
    for (size_t i = 0; i < *count; i++) {
        last.x = (ls_fixed)(last.x + ls_pass_number(p, (int64_t)points[i].x - last.x));
        last.y = (ls_fixed)(last.y + ls_pass_number(p, (int64_t)points[i].y - last.y));
        points[i] = last;
    }
    return points;
}

static const ls_outline_def *pass_outlines(ls_parcel *p, const ls_outline_def *given, size_t *count) {
    ls_outline_def *outlines = ls_pass_list(p, given, count, sizeof *outlines);
    for (size_t i = 0; i < *count; i++) {
        ls_outline_def *outline = &outlines[i];
        outline->points = pass_points(p, outline->points, &outline->point_count);
        outline->solidity = (ls_solidity)ls_pass_number(p, outline->solidity);
        outline->layers = (unsigned)ls_pass_number(p, outline->layers);
        outline->hidden = ls_pass_number(p, outline->hidden) != 0;
        outline->depth = (ls_depth)ls_pass_number(p, outline->depth);
        outline->material = (uint32_t)ls_pass_number(p, outline->material);
    }
    return outlines;
}

static void pass_tiles(ls_parcel *p, ls_stage_def *def) {
    def->tiles = ls_pass_plain_list(p, def->tiles, &def->tile_count, sizeof *def->tiles);
    def->tile_core = ls_pass_plain_list(p, def->tile_core, &def->tile_core_count, sizeof *def->tile_core);
    ls_tile_strip *strips = ls_pass_list(p, def->strips, &def->strip_count, sizeof *strips);
    for (size_t i = 0; i < def->strip_count; i++) {
        ls_tile_strip *strip = &strips[i];
        ls_pass_int(p, &strip->column);
        ls_pass_int(p, &strip->row);
        strip->cells = ls_pass_plain_list(p, strip->cells, &strip->cell_count, sizeof *strip->cells);
        strip->layers = (unsigned)ls_pass_number(p, strip->layers);
    }
    def->strips = strips;
}

static void pass_picture(ls_parcel *p, void *item) {
    ls_picture *picture = item;
    const bool has_file = ls_pass_number(p, picture->file[0] != '\0') != 0;
    memcpy(picture->file, has_file ? "?" : "\0", 2);
    LS_PASS_PLAIN(p, picture->values);
    LS_PASS_PLAIN(p, picture->sprite);
    ls_pass_int(p, &picture->frames);
    ls_pass_int(p, &picture->width);
    ls_pass_int(p, &picture->height);
}

static void pass_part(ls_parcel *p, ls_part *part) {
    LS_PASS_PLAIN(p, part->values);
    pass_picture(p, &part->picture);
}

static void pass_creature(ls_parcel *p, void *item) {
    ls_creature *creature = item;
    pass_part(p, &creature->body);
    ls_pass_size(p, &creature->phase_count, LS_MAX_PHASES);
    for (size_t i = 0; i < creature->phase_count; i++) {
        ls_phase *phase = &creature->phases[i];
        pass_part(p, &phase->part);
        ls_pass_size(p, &phase->move_count, LS_MAX_MOVES);
        for (size_t j = 0; j < phase->move_count; j++) {
            pass_part(p, &phase->moves[j]);
        }
    }
}

/// Passes 0 for NULL, or else its number among those seen; and the first time, the asset itself.
static const void *pass_asset(ls_parcel *p, assets *seen, const void *given, size_t size,
                              void (*pass)(ls_parcel *, void *)) {
    size_t number = given != NULL;
    while (given != NULL && number <= seen->count && seen->at[number - 1] != given) {
        number++;
    }
    ls_pass_size(p, &number, seen->count + (seen->count < LS_MAX_STAGE_ASSETS));
    if (number > seen->count) {
        void *asset = ls_pass_list(p, given, &(size_t){1}, size);
        if (asset != NULL) {
            pass(p, asset);
        }
        seen->at[seen->count++] = p->packing ? given : asset;
    }
    return number == 0 ? NULL : seen->at[number - 1];
}

static const ls_extras *pass_extras(ls_parcel *p, assets *seen, const ls_extras *given) {
    ls_extras *own = ls_pass_list(p, given, &(size_t){given != NULL}, sizeof *own);
    if (own != NULL) {
        own->targets = ls_pass_plain_list(p, own->targets, &own->target_count, sizeof *own->targets);
        own->path = ls_pass_plain_list(p, own->path, &own->path_count, sizeof *own->path);
        own->text = ls_pass_text(p, own->text);
        own->outlines = pass_outlines(p, own->outlines, &own->outline_count);
        own->creature = pass_asset(p, seen, own->creature, sizeof *own->creature, pass_creature);
        own->picture = pass_asset(p, seen, own->picture, sizeof *own->picture, pass_picture);
    }
    return own;
}

static void pass_objects(ls_parcel *p, ls_stage_def *def) {
    assets seen = {0};
    ls_object_def *objects = ls_pass_list(p, def->objects, &def->object_count, sizeof *objects);
    for (size_t i = 0; i < def->object_count && !p->failed; i++) {
        ls_object_def *object = &objects[i];
        const char *type = ls_pass_text(p, p->packing ? object->type->name : NULL);
        object->type = type == NULL ? NULL : ls_object_type_named(type);
        p->failed |= object->type == NULL;
        ls_pass_int(p, &object->centre.x);
        ls_pass_int(p, &object->centre.y);
        for (size_t j = 0; object->type != NULL && j < object->type->property_count; j++) {
            ls_pass_int(p, &object->values[j]);
        }
        object->extras = pass_extras(p, &seen, object->extras);
    }
    def->objects = objects;
}

void ls_pass_stage(ls_parcel *p, ls_stage_def *def) {
    int32_t *const numbers[] = {&def->width,      &def->height, &def->start.x,     &def->start.y, &def->water,
                                &def->time_limit, &def->tide,   &def->tide_period, &def->scatter};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        ls_pass_int(p, numbers[i]);
    }
    LS_PASS_PLAIN(p, def->rules);
    LS_PASS_PLAIN(p, def->super_form);
    LS_PASS_PLAIN(p, def->time_of_day);
    LS_PASS_PLAIN(p, def->characters);
    def->own_characters =
        ls_pass_plain_list(p, def->own_characters, &def->own_character_count, sizeof(ls_character));
    def->outlines = pass_outlines(p, def->outlines, &def->outline_count);
    pass_tiles(p, def);
    pass_objects(p, def);
}
