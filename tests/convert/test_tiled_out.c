// A stage goes out to Tiled and comes back. tests/system/tiled.py has Tiled itself open and save it on the
// way.
#include <string.h>

#include "convert/formats.h"
#include "convert/tiles/tiling.h"
#include "support/tiled_maps.h"

static ls_document *document_of(const char *keys) {
    g_autofree char *text = json_text(
        "{'format': 'loopsmith-stage', 'version': 1, 'size': [501, 299], 'start': [40.3, 199], %s}", keys);
    ls_document *document = ls_document_parse(&(ls_report){.file = "stage"}, text);
    CHECK(document != NULL);
    return document;
}

/// With `old` replaced on the way, unless it is NULL.
static imported send_round(const ls_document *document, const char *old, const char *changed) {
    g_autofree char *text = ls_tiled_out(document, &(ls_report){.file = "stage"});
    CHECK(text != NULL);
    g_autoptr(GString) map = g_string_new(text);
    CHECK(old == NULL || g_string_replace(map, old, changed, 1) == 1);
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "out.tmj");
    CHECK(g_file_set_contents(path, map->str, -1, NULL));
    imported back = import_map_file(&s, "out.tmj", NULL);
    if (back.document == NULL) {
        FAIL("%s", back.error.message);
    }
    return back;
}

static void check_same_solids(const ls_document *document, const ls_stage *back) {
    g_autoptr(ls_stage) first = ls_bake_terrain(document, &(ls_report){.file = "stage"});
    g_autofree uint8_t *rows = g_malloc(2 * (size_t)document->width);
    for (int32_t i = 0; i < 2 * document->height; i++) {
        ls_stage_solid_row(first, (ls_layer)(i % 2), i / 2, rows);
        ls_stage_solid_row(back, (ls_layer)(i % 2), i / 2, rows + document->width);
        assert_memory_equal(rows, rows + document->width, (size_t)document->width);
    }
}

static void check_comes_back(const ls_document *document) {
    g_auto(imported) back = send_round(document, NULL, NULL);
    CHECK(strstr(back.warnings->str, "skipped") == NULL && strstr(back.warnings->str, "left out") == NULL);
    g_autoptr(json_t) first = ls_document_to_json(document);
    g_autoptr(json_t) second = ls_document_to_json(back.document);
    json_object_del(first, "shapes");
    json_object_del(second, "shapes");
    g_autofree char *expected = json_dumps(first, JSON_SORT_KEYS);
    g_autofree char *found = json_dumps(second, JSON_SORT_KEYS);
    assert_string_equal(found, expected);
    check_same_solids(document, back.terrain);
}

TEST(curves_cuts_layers_objects_and_settings_come_back) {
    g_autoptr(ls_document) document = document_of(
        "'name': 'Été \\'1\\'', 'author': '12', 'rules': 's2', 'water': 250.5, 'time_limit': 0, 'tide': 9, "
        "'super_form': true, "
        "'characters': ['flyer', 'glider'], 'theme': {'extends': 'coast'}, 'width': [1], 'shapes': ["
        "{'path': 'M-9000 200 H200 Q300 200 330 90 H501 V299 H0 Z', 'cut': ['M400 200 a30 20 0 1 0 0 1 Z', "
        "'M20 240 h30 v30 h-30 Z', 'M100 0 h9 v400 h-9 Z']}, "
        "{'path': 'M50 50 l90 60 v-60 l-90 60 Z', 'layers': 'b', 'material': 'rock', 'depth': 'front'}, "
        "{'path': 'M200 50 h50 v8 h-50 Z', 'solid': 'top', 'layers': 'a'}, {'path': 'M0 0 h30 v30 Z', "
        "'solid': 'none'}], "
        "'objects': [{'type': 'sign', 'x': 1.1, 'y': 2, 'text': '<a>\\n', 'id': 'start', 'note': 5, "
        "'editor': {'locked': true}}, "
        "{'type': 'switch', 'x': 3, 'y': 4, 'targets': ['a,b']}, {'type': 'door', 'x': 9000, 'y': 6, 'id': "
        "'a,b', 'open': false}, "
        "{'type': 'hazard', 'x': 7, 'y': 8}, {'type': 'platform', 'x': 7, 'y': 8, 'path': 'M0 0 Q9 9 0 "
        "20'}]");
    check_comes_back(document);
    g_auto(imported) back = send_round(document, NULL, NULL);
    CHECK_CONTAINS(back.text, "'layers': 'b', 'depth': 'front', 'material': 'rock'}");
    CHECK_CONTAINS(back.text, "'solid': 'top', 'layers': 'a'}");
    CHECK_CONTAINS(back.text, "'solid': 'none'}");
}

TEST(every_type_of_object_comes_back_with_no_ground_at_all) {
    g_autoptr(GString) keys = g_string_new("'objects': [{'type': 'ring', 'x': 0, 'y': 0}");
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        if (!ls_object_type_at(i)->only_spawned) {
            g_string_append_printf(keys, ", {'type': '%s', 'x': %zu, 'y': 9}", ls_object_type_at(i)->name, i);
        }
    }
    g_autoptr(ls_document) document = document_of(g_string_append_c(keys, ']')->str);
    check_comes_back(document);
}

TEST(a_moved_shape_stays_one_shape_however_many_pieces_it_has) {
    g_autoptr(ls_document) document = document_of(
        "'shapes': [{'path': 'M0 0 h9 v9 Z M50 0 h9 v9 Z', 'id': 'two'}, {'path': '', 'id': 'none'}], "
        "'objects': [{'type': 'mover', 'x': 0, 'y': 0, 'shapes': ['two', 'none']}]");
    check_comes_back(document);
}

TEST(classic_tiles_come_back_as_they_were_until_their_polygons_are_changed) {
    g_autoptr(ls_document) document =
        document_of("'shapes': [{'path': 'M0 200 H200 Q300 200 330 90 H501 V299 H0 Z'}, {'path': 'M32 64 h64 "
                    "v16 h-64 Z', 'layers': 'b'}]");
    g_auto(ls_tiling) tiling = {0};
    CHECK(ls_make_tiles(document, &tiling, &(ls_report){.file = "stage"}));
    check_comes_back(tiling.document);
    g_auto(imported) back = send_round(tiling.document, "\"rotation\": 0", "\"rotation\": 5");
    CHECK_CONTAINS(back.warnings->str, "has been changed, so it becomes shapes");
    CHECK(back.document->tiles.set == NULL);
    CHECK_EQUAL(back.document->shapes->len, 2);
}

TEST(a_map_that_is_resized_resizes_the_stage) {
    g_autoptr(ls_document) document = document_of("'shapes': []");
    g_auto(imported) back = send_round(document, "\"width\": 32", "\"width\": 40");
    CHECK_CONTAINS(back.text, "'size': [640, 299]");
}

TEST(a_bundled_stage_plays_the_same_after_it_comes_back) {
    ls_report report = {.file = SOURCE_DIR "/data/stages/playground.stage.json"};
    g_autoptr(ls_document) document = ls_document_load(&report);
    g_auto(imported) back = send_round(document, NULL, NULL);
    g_autoptr(ls_stage) first = ls_bake(document, &report);
    g_autoptr(ls_stage) second = ls_bake(back.document, &report);
    CHECK(second != NULL);
    g_autoptr(ls_world) a = make_world(first, "'name': 'a'");
    g_autoptr(ls_world) b = make_world(second, "'name': 'b'");
    for (int i = 0; i < 20; i++) {
        const ls_player *expected = play(a, "R*80 RJ*10");
        const ls_player *found = play(b, "R*80 RJ*10");
        CHECK_EQUAL(found->x, expected->x);
        CHECK_EQUAL(found->y, expected->y);
    }
}
