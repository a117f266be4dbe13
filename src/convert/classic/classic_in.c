// A level of a SonLVL project, into a stage of tiles.
#include "convert/classic/reading.h"
#include "convert/common/stage_json.h"
#include "convert/export.h"
#include "convert/tiles/cells.h"

enum { DRY = -1, ROOM_PAST_OBJECTS = 128 };

/// Where the layout's corner is in the stage, in whole cells' pixels, and the stage's size.
typedef struct frame {
    ls_point corner, size;
} frame;

/// Sonic 2's layouts are all of one size, so there it is that of what is in use.
static ls_point size_of_layout(const ls_game *game, const ls_classic_terrain *terrain, ls_point reach) {
    const int chunk = game->chunk_cells * LS_TILE_SIZE;
    ls_point used = {(reach.x + ROOM_PAST_OBJECTS) / chunk + 1, (reach.y + ROOM_PAST_OBJECTS) / chunk + 1};
    for (int i = 0; i < terrain->columns * terrain->rows; i++) {
        if (game->id != LS_GAME_S2 || terrain->layout[i] != 0) {
            used = (ls_point){MAX(used.x, i % terrain->columns + 1), MAX(used.y, i / terrain->columns + 1)};
        }
    }
    return (ls_point){MIN(used.x, terrain->columns) * chunk, MIN(used.y, terrain->rows) * chunk};
}

static bool read_frame(const ls_project *project, frame *f) {
    g_autoptr(GArray) numbers =
        ls_project_numbers(project, LS_FRAME_KEY, 10, -LS_STAGE_MARGIN, LS_MAX_STAGE_SIZE);
    if (numbers == NULL || numbers->len == 0) {
        return numbers != NULL;
    }
    const int *n = (const void *)numbers->data;
    if (numbers->len != 4 || n[0] % LS_TILE_SIZE != 0 || n[1] % LS_TILE_SIZE != 0 || n[2] < 1 || n[3] < 1) {
        return LS_REFUSE(project->report, LS_AT_KEY(NULL, LS_FRAME_KEY),
                         "expected x and y in multiples of 16, then a width and a height");
    }
    *f = (frame){{n[0], n[1]}, {n[2], n[3]}};
    return true;
}

/// The frame grows to hold ground that was added after an export.
static json_t *tiles_json(const ls_classic_terrain *terrain, frame *f) {
    const ls_cell_grid *grid = &terrain->grid;
    g_autoptr(GArray) a = g_array_new(FALSE, FALSE, sizeof(ls_cell));
    g_autoptr(GArray) b = g_array_new(FALSE, FALSE, sizeof(ls_cell));
    GArray *const cells[] = {a, b};
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const ls_point at = {f->corner.x + i % grid->columns * LS_TILE_SIZE,
                             f->corner.y + i / grid->columns * LS_TILE_SIZE};
        for (size_t layer = 0; layer < 2; layer++) {
            const uint16_t value = grid->cells[layer][i];
            if (value != 0) {
                const ls_cell cell = {(int16_t)(at.y / LS_TILE_SIZE), (int16_t)(at.x / LS_TILE_SIZE),
                                      value & (LS_CELL_FLIPS | LS_CELL_SOLID), value & LS_CELL_TILE};
                g_array_append_val(cells[layer], cell);
                f->size.x = at.x < f->size.x ? f->size.x : at.x + LS_TILE_SIZE;
                f->size.y = at.y < f->size.y ? f->size.y : at.y + LS_TILE_SIZE;
            }
        }
    }
    g_autoptr(GArray) set =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(ls_tile)), terrain->tiles, LS_GAME_TILES);
    ls_tiles tiles = ls_tiles_of_cells(set, cells);
    g_autoptr(GString) text = g_string_new(NULL);
    ls_write_tiles(text, &tiles);
    ls_tiles_clear(&tiles);
    return json_loads(text->str, 0, NULL);
}

static void frame_objects(ls_report *report, json_t *stage, frame f) {
    json_t *kept = json_array();
    const json_t *objects = json_object_get(stage, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i);
        const json_int_t x = json_integer_value(json_object_get(object, "x")) + f.corner.x;
        const json_int_t y = json_integer_value(json_object_get(object, "y")) + f.corner.y;
        if (x >= 0 && x <= f.size.x && y <= f.size.y) {
            json_object_update_new(object, json_pack("{sI sI}", "x", x, "y", y));
            json_array_append(kept, object);
        }
    }
    const size_t outside = json_array_size(objects) - json_array_size(kept);
    if (outside > 0) {
        ls_report_warning(report, NULL, "%zu object%s skipped, for lying outside the layout", outside,
                          outside == 1 ? "" : "s");
    }
    json_object_set_new(stage, "objects", kept);
}

static bool add_special_chunks(const ls_project *project, const ls_classic_terrain *terrain, json_t *stage) {
    if (project->game->id != LS_GAME_S1 || ls_project_value(project, LS_SWITCHERS_KEY) != NULL) {
        return true;
    }
    ls_add_tunnel_zones(project, terrain, stage);
    return ls_add_loop_switches(project, terrain, stage);
}

static bool read_level(const ls_project *project, json_t *stage) {
    g_auto(ls_classic_terrain) terrain = {0};
    g_auto(ls_project_file) start_file = {0};
    const bool has_start = ls_project_value(project, "startpos") != NULL;
    int water = DRY;
    if (!ls_read_classic_terrain(project, &terrain) || !ls_read_classic_water(project, &water) ||
        (has_start && !ls_project_read(project, "startpos", (ls_file_form){4, 16, false}, &start_file))) {
        return false;
    }
    const ls_point start =
        has_start ? (ls_point){(int)ls_word_at(start_file.bytes, 0), (int)ls_word_at(start_file.bytes, 2)}
                  : (ls_point){0, 0};
    ls_point reach = start;
    if (!ls_read_classic_objects(project, &terrain, stage, &reach) ||
        !add_special_chunks(project, &terrain, stage)) {
        return false;
    }
    frame f = {.size = size_of_layout(project->game, &terrain, reach)};
    if (!read_frame(project, &f)) {
        return false;
    }
    json_object_set_new(stage, "tiles", tiles_json(&terrain, &f));
    if (ls_project_value(project, LS_FRAME_KEY) == NULL) { // What we export is solid all through.
        json_object_set_new(json_object_get(stage, "tiles"), "core",
                            ls_find_core(&terrain, json_object_get(stage, "objects"), start));
    }
    json_object_set_new(stage, "size", json_pack("[ii]", f.size.x, f.size.y));
    frame_objects(project->report, stage, f);
    if (has_start) {
        ls_set_start(stage, (ls_vector){f.corner.x + start.x, f.corner.y + start.y});
    }
    if (water != DRY) {
        json_object_set_new(stage, "water", json_integer(f.corner.y + water));
    }
    ls_warn_of_wrapping(project);
    return true;
}

json_t *ls_classic_in(ls_import_job *job, GBytes *bytes) {
    g_auto(ls_project) project = {0};
    if (!ls_project_open(&project, job, bytes)) {
        return NULL;
    }
    g_autoptr(json_t) stage = ls_new_stage_json(job->report, 1, 1);
    json_object_set_new(stage, "name", ls_json_text(ls_project_level_name(&project)));
    json_object_set_new(stage, "rules", json_string(ls_classic_game_names[project.game->id]));
    return read_level(&project, stage) ? g_steal_pointer(&stage) : NULL;
}
