#include "stage/bake/bake.h"

#include <math.h>

#include "stage/bake/cast.h"
#include "stage/io/files.h"
#include "stage/theme/theme.h"

void ls_gather_tiles(const ls_tiles *tiles, GArray *set, GArray *strips) {
    for (guint i = 0; tiles->set != NULL && i < tiles->set->len; i++) {
        g_array_append_val(set, g_array_index(tiles->set, ls_tile_entry, i).tile);
    }
    for (unsigned layer = 0; layer < 2; layer++) {
        for (guint i = 0; tiles->strips[layer] != NULL && i < tiles->strips[layer]->len; i++) {
            ls_tile_strip strip = g_array_index(tiles->strips[layer], ls_tile_strip, i);
            strip.layers = tiles->strips[LS_LAYER_B] == NULL ? LS_ON_A | LS_ON_B : 1U << layer;
            g_array_append_val(strips, strip);
        }
    }
}

ls_stage_def ls_bare_stage_def(const ls_document *document, const ls_object_def *objects) {
    const ls_stage_def usual = ls_default_stage_def();
    return (ls_stage_def){
        .width = document->width,
        .height = document->height,
        .start = {ls_to_fixed(document->start.x), ls_to_fixed(document->start.y)},
        .water = document->has_water ? (int32_t)floor(document->water) : usual.water,
        .time_limit = document->has_time_limit ? document->time_limit : usual.time_limit,
        .rules = document->rules != NULL ? *document->rules : usual.rules,
        .objects = objects,
        .object_count = document->objects->len,
        .super_form = document->settings.values[LS_STAGE_SUPER_FORM],
        .tide = document->settings.values[LS_STAGE_TIDE],
        .tide_period = document->settings.values[LS_STAGE_TIDE_PERIOD],
        .time_of_day = (uint8_t)document->settings.values[LS_STAGE_TIME_OF_DAY],
        .scatter = document->settings.values[LS_STAGE_SCATTER],
    };
}

ls_stage *ls_bake(const ls_document *document, ls_report *report) {
    return ls_bake_watched(document, NULL, report);
}

ls_stage *ls_bake_watched(const ls_document *document, const ls_bake_watcher *watcher, ls_report *report) {
    g_autoptr(ls_assets) assets = ls_assets_new(document->folder);
    g_auto(ls_cast) cast = {0};
    g_autoptr(GArray) outlines =
        ls_bake_cast(document, assets, report, &cast) ? ls_bake_outlines(&cast.unmoved, report) : NULL;
    if (outlines == NULL) {
        return NULL;
    }
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(ls_tile));
    g_autoptr(GArray) strips = g_array_new(FALSE, FALSE, sizeof(ls_tile_strip));
    ls_gather_tiles(&document->tiles, tiles, strips);

    g_autoptr(ls_theme) theme = document->theme == NULL ? NULL
                                                        : ls_theme_load(document->theme, document->folder,
                                                                        report, LS_AT_KEY(NULL, "theme"));
    ls_stage_def def = ls_bare_stage_def(document, cast.objects);
    def.outlines = (const void *)outlines->data;
    def.outline_count = outlines->len;
    def.tiles = (const void *)tiles->data;
    def.tile_count = tiles->len;
    def.strips = (const void *)strips->data;
    def.strip_count = strips->len;
    def.tile_core = document->tiles.core == NULL ? NULL : (const void *)document->tiles.core->data;
    def.tile_core_count = document->tiles.core == NULL ? 0 : document->tiles.core->len;
    def.own_characters = theme == NULL ? NULL : theme->characters.at;
    def.own_character_count = theme == NULL ? 0 : theme->characters.count;
    if (!ls_allow_characters(&document->characters, &def, report)) {
        return NULL;
    }
    ls_error error;
    ls_stage *stage = ls_stage_create(&def, &error);
    if (stage == NULL) {
        ls_report_error(report, NULL, "%s", error.message);
        return NULL;
    }
    if (theme != NULL) {
        ls_give_theme(stage, theme);
    }
    if (watcher != NULL) {
        watcher->see(watcher->context, &def);
    }
    return stage;
}

ls_stage *ls_bake_terrain(const ls_document *document, ls_report *report) {
    g_autoptr(ls_document) empty = ls_document_new();
    ls_document terrain = *empty;
    terrain.width = document->width;
    terrain.height = document->height;
    terrain.shapes = document->shapes;
    terrain.tiles = document->tiles;
    return ls_bake(&terrain, report);
}

ls_stage *ls_stage_parse(const char *text, size_t size, const char *name, const ls_warning_sink *warnings,
                         ls_error *error) {
    ls_report report = {.file = name, .warnings = warnings, .error = error};
    g_autofree char *decoded = ls_decode_text(&report, text, size);
    g_autoptr(ls_document) document = decoded == NULL ? NULL : ls_document_parse(&report, decoded);
    return document == NULL ? NULL : ls_bake(document, &report);
}

ls_stage *ls_stage_load(const char *path, const ls_warning_sink *warnings, ls_error *error) {
    ls_report report = {.file = path, .warnings = warnings, .error = error};
    g_autoptr(ls_document) document = ls_document_load(&report);
    return document == NULL ? NULL : ls_bake(document, &report);
}
