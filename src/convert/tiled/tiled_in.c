// A Tiled map into a stage. docs/tiled.md has the rules.
#include "convert/common/stage_json.h"
#include "convert/formats.h"
#include "convert/tiled/make/build.h"
#include "convert/tiled/own_keys.h"

enum { MOST_KINDS_SHOWN = 24 };

static void clear_plan(gpointer item) {
    ls_tiled_mark_clear(&((ls_tiled_plan *)item)->mark);
}

static void clear_shape(gpointer item) {
    g_array_unref(((ls_tiled_shape *)item)->segments);
    json_decref(((ls_tiled_shape *)item)->keys);
}

static void open_builder(ls_tiled_builder *b, ls_import_job *job, const ls_tiled_map *map) {
    *b = (ls_tiled_builder){
        .job = job,
        .map = map,
        .is_ours = ls_tiled_property(&map->label, LS_TILED_STAGE_WIDTH) != NULL,
        .glossary = ls_tiled_glossary_new(),
        .plans = g_array_new(FALSE, FALSE, sizeof(ls_tiled_plan)),
        .shapes = g_array_new(FALSE, FALSE, sizeof(ls_tiled_shape)),
        .objects = json_array(),
        .made = json_object(),
        .skipped = json_object(),
        .bounds = ls_bounds_of(NULL, 0),
    };
    g_array_set_clear_func(b->plans, clear_plan);
    g_array_set_clear_func(b->shapes, clear_shape);
    ls_tiled_open_terrain(b);
}

static void close_builder(ls_tiled_builder *b) {
    ls_tiled_close_terrain(b);
    g_hash_table_unref(b->glossary);
    g_array_unref(b->plans);
    g_array_unref(b->shapes);
    json_decref(b->objects);
    json_decref(b->made);
    json_decref(b->skipped);
    json_decref(b->classic_tiles);
}

/// If no layer is called solid, the one with the most tiles.
static const ls_tiled_plan *main_layer(const ls_tiled_builder *b) {
    const ls_tiled_plan *best = NULL;
    for (guint i = 0; i < b->plans->len; i++) {
        const ls_tiled_plan *plan = &g_array_index(b->plans, ls_tiled_plan, i);
        if (plan->role >= LS_TILED_SOLID && json_object_get(plan->mark.keys, "solid") == NULL) {
            return NULL;
        }
        const GArray *cells = plan->role == LS_TILED_OPEN ? plan->layer->cells : NULL;
        best = cells != NULL && (best == NULL || cells->len > best->layer->cells->len) ? plan : best;
    }
    return best;
}

static void build_layers(ls_tiled_builder *b) {
    ls_tiled_plan_layers(b);
    const ls_tiled_plan *fullest = main_layer(b);
    for (guint i = 0; i < b->plans->len && !b->failed; i++) {
        ls_tiled_plan *plan = &g_array_index(b->plans, ls_tiled_plan, i);
        if (plan->layer->cells != NULL) {
            ls_tiled_build_tiles(b, plan, plan == fullest);
        } else if (plan->layer->objects != NULL) {
            ls_tiled_build_objects(b, plan);
        }
    }
    ls_tiled_merge_stamps(b);
    ls_tiled_review_layers(b);
}

/// A stage's own size holds until the map is resized.
static double side_of(const ls_tiled_map *map, const char *key, int32_t tiles, double tile_size) {
    const double own = ls_tiled_number_in(ls_tiled_property(&map->label, key));
    return ceil(own / tile_size) == tiles ? own : tiles * tile_size;
}

static ls_bounds whole_map(const ls_tiled_map *map) {
    return (ls_bounds){0, 0, side_of(map, LS_TILED_STAGE_WIDTH, map->columns, map->grid.x),
                       side_of(map, LS_TILED_STAGE_HEIGHT, map->rows, map->grid.y)};
}

static gint compare_orders(gconstpointer a, gconstpointer b) {
    const int32_t first = ((const ls_tiled_shape *)a)->order;
    const int32_t second = ((const ls_tiled_shape *)b)->order;
    return (first > second) - (first < second);
}

static void put_shapes(ls_tiled_builder *b, json_t *stage, ls_vector origin) {
    g_array_sort(b->shapes, compare_orders);
    for (guint i = 0; i < b->shapes->len; i++) {
        const ls_tiled_shape *shape = &g_array_index(b->shapes, ls_tiled_shape, i);
        g_autofree char *path = ls_tiled_path_text(shape->segments, origin);
        json_object_update_missing(ls_append_shape(stage, path), shape->keys);
    }
    json_object_set(stage, "tiles", b->classic_tiles);
}

static bool reaches(ls_tiled_builder *b, const json_t *stage, ls_vector at) {
    const bool within = b->is_ours
                            ? MIN(at.x, at.y) >= LS_LEAST_COORDINATE && MAX(at.x, at.y) <= LS_MOST_COORDINATE
                            : ls_is_within_reach(stage, at);
    if (!within) {
        ls_tiled_skip(b, "far outside the map");
    }
    return within;
}

static void put_things(ls_tiled_builder *b, json_t *stage, ls_vector origin) {
    for (size_t i = 0; i < json_array_size(b->objects); i++) {
        json_t *object = json_array_get(b->objects, i);
        const ls_vector at = {json_number_value(json_object_get(object, "x")) - origin.x,
                              json_number_value(json_object_get(object, "y")) - origin.y};
        if (reaches(b, stage, at)) {
            json_object_update_new(object, json_pack("{sf sf}", "x", at.x, "y", at.y));
            json_array_append(json_object_get(stage, "objects"), object);
        }
    }
    const ls_vector start = ls_minus(b->start, origin);
    if (b->has_start && reaches(b, stage, start)) {
        ls_set_start(stage, start);
        if (!b->job->start_is_rough) {
            json_object_set_new(stage, "start", json_pack("[ff]", start.x, start.y));
        }
    }
    const json_t *line = ls_tiled_property(&b->map->label, "water");
    const double water = (b->has_water ? b->water : json_number_value(line)) - origin.y;
    if ((b->has_water || json_is_number(line)) && reaches(b, stage, (ls_vector){0, water})) {
        json_object_set_new(stage, "water", json_real(water));
    }
}

static void warn_of_skipped(const ls_tiled_builder *b) {
    g_autoptr(GString) list = g_string_new(NULL);
    json_int_t total = 0;
    size_t kinds = 0;
    const char *kind;
    json_t *count;
    json_object_foreach(b->skipped, kind, count) {
        total += json_integer_value(count);
        if (kinds++ < MOST_KINDS_SHOWN) {
            g_autofree char *quoted = ls_quote(kind);
            g_string_append_printf(list, "%s%jd %s", kinds == 1 ? "" : ", ",
                                   (intmax_t)json_integer_value(count), quoted);
        }
    }
    if (total > 0) {
        ls_report_warning(b->job->report, NULL, "skipped %jd object%s: %s%s", (intmax_t)total,
                          total == 1 ? "" : "s", list->str,
                          kinds > MOST_KINDS_SHOWN ? ", and other kinds" : "");
    }
}

static json_t *build_stage(ls_tiled_builder *b) {
    ls_bounds area = whole_map(b->map);
    g_autoptr(json_t) stage =
        b->map->infinite ? NULL : ls_new_stage_json(b->job->report, area.right, area.bottom);
    b->failed = stage == NULL && !b->map->infinite;
    build_layers(b);
    if (b->map->infinite && !b->failed) {
        area = ls_bounds_are_empty(b->bounds) ? area : b->bounds;
        area = (ls_bounds){floor(area.left), floor(area.top), area.right, area.bottom};
        stage = ls_new_stage_json(b->job->report, area.right - area.left, area.bottom - area.top);
    }
    if (stage == NULL || b->failed) {
        return NULL;
    }
    const ls_vector origin = {area.left, area.top};
    ls_tiled_name_wire_ends(b);
    put_shapes(b, stage, origin);
    put_things(b, stage, origin);
    ls_tiled_drop_loose_wires(b, stage);
    ls_tiled_set_stage_settings(b, stage);
    warn_of_skipped(b);
    return g_steal_pointer(&stage);
}

json_t *ls_tiled_in(ls_import_job *job, GBytes *bytes) {
    g_autoptr(ls_tiled_map) map = ls_tiled_read_map(job->report, bytes);
    if (map == NULL) {
        return NULL;
    }
    job->start_is_rough = true;
    ls_tiled_builder b;
    open_builder(&b, job, map);
    json_t *stage = build_stage(&b);
    close_builder(&b);
    return stage;
}
