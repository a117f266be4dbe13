#include "support/tiled_maps.h"

static void note_warning(void *context, const char *message) {
    g_string_append_printf(context, "%s\n", message);
}

imported import_map_file(const scratch *s, const char *name, const char *solid_layer) {
    imported map = {.warnings = g_string_new(NULL)};
    g_autofree char *path = scratch_path(s, name);
    const ls_warning_sink sink = {.warn = note_warning, .context = map.warnings};
    ls_report report = {.file = path, .warnings = &sink, .error = &map.error};
    const char *const layers[] = {solid_layer, NULL};
    g_auto(ls_import_job) job = {&report, .solid_layers = solid_layer != NULL ? layers : NULL};
    map.document = ls_import_file(&job);
    if (job.question == LS_ASKS_SOLID_LAYERS) {
        g_ptr_array_add(job.choices, NULL);
        map.choices = g_strjoinv(",", (char **)job.choices->pdata);
    }
    map.terrain = map.document == NULL ? NULL : ls_bake_terrain(map.document, &report);
    map.text = map.document == NULL ? g_strdup(map.error.message) : ls_document_to_text(map.document);
    g_strdelimit(map.text, "\"", '\'');
    return map;
}

imported import_map(const char *quoted, const char *solid_layer) {
    g_auto(scratch) s = scratch_new();
    const char *name = *quoted == '<' ? "map.tmx" : "map.tmj";
    scratch_write(&s, name, quoted);
    return import_map_file(&s, name, solid_layer);
}

void imported_clear(imported *map) {
    g_clear_pointer(&map->document, ls_document_free);
    g_clear_pointer(&map->terrain, ls_stage_destroy);
    g_string_free(map->warnings, TRUE);
    g_free(map->text);
    g_free(map->choices);
}

void check_solids(const imported *map, int step, const char *picture) {
    if (map->document == NULL) {
        FAIL("%s", map->error.message);
    }
    g_autoptr(GString) found = g_string_new(NULL);
    g_autofree uint8_t *row = g_malloc((size_t)map->document->width);
    for (int y = step / 2; y < map->document->height; y += step) {
        ls_stage_solid_row(map->terrain, LS_LAYER_A, y, row);
        g_string_append(found, found->len == 0 ? "" : " ");
        for (int x = step / 2; x < map->document->width; x += step) {
            g_string_append_c(found, row[x] != 0 ? '#' : '.');
        }
    }
    assert_string_equal(found->str, picture);
}

void check_map_refused(const char *quoted, const char *message) {
    g_auto(imported) map = import_map(quoted, NULL);
    CHECK(map.document == NULL);
    CHECK_CONTAINS(map.text, message);
}
