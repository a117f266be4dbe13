#include <math.h>
#include <string.h>

#include "stage/document/limits.h"
#include "stage/io/files.h"
#include "stage/io/json_skim.h"
#include "support/play.h"

#define HEAD "{'format': 'loopsmith-stage', 'version': 1, 'size': [900, 700], 'start': [96, 580]"
#define NO_SIZES "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]"
#define TILE "{'heights': " NO_SIZES ", 'widths': " NO_SIZES ", 'angle': 0"

static void keep_warning(void *context, const char *message) {
    g_string_append_printf(context, "%s\n", message);
}

static void check_refused(const char *quoted, const char *place, const char *cause) {
    g_autofree char *text = json_text("%s", quoted);
    ls_error error = {""};
    CHECK(ls_stage_parse(text, strlen(text), "my.stage.json", NULL, &error) == NULL);
    g_autofree char *start = g_strdup_printf("my.stage.json: %s", place);
    CHECK_CONTAINS(error.message, start);
    CHECK_CONTAINS(error.message, cause);
}

TEST(a_broken_stage_is_refused_with_its_file_place_and_cause) {
    static const char *const cases[][3] = {
        {"", "", "empty"},
        {"{\n'size': [1,,2]}", "line 2, column 12", "not valid JSON"},
        {HEAD, "line 1", "end of file"},
        {HEAD ", 'size': [1, 1]}", "line 1", "duplicate"},
        {"[]", "", "expected an object"},
        {"{'type': 'map'}", "format", "loopsmith-stage"},
        {"{'format': 'loopsmith-stage'}", "version", "missing"},
        {"{'format': 'loopsmith-stage', 'version': 2, 'size': 'new'}", "version",
         "version 2, which is newer"},
        {"{'format': 'loopsmith-stage', 'version': 1}", "size", "missing"},
        {"{'format': 'loopsmith-stage', 'version': 1, 'size': [9, 262145]}", "size[1]",
         "1 to 262144, not 262145"},
        {"{'format': 'loopsmith-stage', 'version': 1, 'size': [9, 9], 'start': [1, '2']}", "start[1]",
         "not \"2\""},
        {HEAD ", 'rules': 's3'}", "rules", "did you mean \"s3k\""},
        {HEAD ", 'water': 1e300}", "water", "expected a number from"},
        {HEAD ", 'shapes': {}}", "shapes", "expected a list"},
        {HEAD ", 'shapes': [{}]}", "shapes[0].path", "missing"},
        {HEAD ", 'shapes': [{'path': ''}, {'path': '', 'cut': ['M0 0 X']}]}", "shapes[1].cut[0]: character 6",
         "command"},
        {HEAD ", 'shapes': [{'path': 'L1 1'}]}", "shapes[0].path: character 1", "M to start"},
        {HEAD ", 'shapes': [{'path': 'M0 0 C1 1 2'}]}", "shapes[0].path: character 12", "not the end"},
        {HEAD ", 'shapes': [{'path': 'M0 0 A1 1 0 2 0 5 5'}]}", "shapes[0].path: character 13", "flag"},
        {HEAD ", 'shapes': [{'path': 'M0 0 L1e999 0'}]}", "shapes[0].path: character 7", "no larger"},
        {HEAD ", 'shapes': [{'path': 'M0 0 Lnan 0'}]}", "shapes[0].path: character 7", "a number"},
        {HEAD ", 'shapes': [{'path': 'M0 0 Z 5 5'}]}", "shapes[0].path: character 8", "command"},
        {HEAD ", 'shapes': [{'path': '', 'solid': 'tpo'}]}", "shapes[0].solid", "did you mean \"top\""},
        {HEAD ", 'objects': [{'type': 'sprng'}]}", "objects[0].type", "did you mean \"spring\""},
        {HEAD ", 'objects': [{'type': 'scattered_ring'}]}", "objects[0].type", "choices are ring, spikes"},
        {HEAD ", 'objects': [{'type': '\\u001b[2J'}]}", "objects[0].type", "\"\\u001b[2J\" is unknown"},
        {HEAD ", 'objects': [{'type': 'ring', 'x': 1}]}", "objects[0].y", "missing"},
        {HEAD ", 'objects': [{'type': 'monitor', 'x': 1, 'y': 1, 'item': 'sheild'}]}", "objects[0].item",
         "mean \"shield\""},
        {HEAD ", 'objects': [{'type': 'spikes', 'x': 1, 'y': 1, 'count': 1.5}]}", "objects[0].count",
         "whole number"},
        {HEAD ", 'tiles': {'set': [{'heights': [1]}]}}", "tiles.set[0].heights", "16 numbers"},
        {HEAD ", 'tiles': {'set': [" TILE "}], 'a': [[0, 0, 0, 49153]]}}", "tiles.a[0][3]", "tile 1"},
        {HEAD ", 'tiles': {'set': [], 'b': [[0, 1e9, 0]]}}", "tiles.b[0][1]", "whole number from"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        check_refused(cases[i][0], cases[i][1], cases[i][2]);
    }
}

TEST(a_stage_past_a_limit_is_refused_by_name) {
    g_autoptr(GString) text = g_string_new(HEAD ", 'objects': [0");
    for (int i = 0; i < LS_MAX_OBJECTS; i++) {
        g_string_append(text, ",0");
    }
    check_refused(g_string_append(text, "]}")->str, "objects", "200001; the limit is 200000");

    g_string_assign(text, HEAD ", 'shapes': [{'path': 'M0 0");
    for (int i = 0; i < 15000; i++) {
        g_string_append(text, "a99 99 0 1 0 1 0 Z");
    }
    check_refused(g_string_append(text, "'}]}")->str, "shapes[0]", "the limit is 2000000");

    g_string_assign(text, HEAD ", 'shapes': [{'path': 'M");
    for (int i = 0; i < 2001; i++) {
        g_string_append_printf(text, " %d %d", (int)(4000 * cos(i * 2 * G_PI * 1000 / 2001)),
                               (int)(4000 * sin(i * 2 * G_PI * 1000 / 2001)));
    }
    check_refused(g_string_append(text, "'}]}")->str, "shapes[0]", "too tangled");
}

static size_t length_of_b(const char *text) {
    return ls_skim_length(ls_skim_member(text, "b"));
}

TEST(a_list_is_counted_without_being_built) {
    CHECK_EQUAL(length_of_b(" {\"a\": [1, 2], \"b\" : [[1, 2], {\"x\": \"],\\\",\"}, 3], \"c\": [1, 2]}"), 3);
    CHECK_EQUAL(length_of_b("{\"a\": {\"b\": [1, 2]}, \"bb\": [1, 2], \"c\": \"b\", \"d\": [1, 2]}"), 0);
    CHECK_EQUAL(length_of_b("{\"b\": {\"x\": 1, \"y\": 2}}"), 0);
    CHECK_EQUAL(length_of_b("{\"b\": [ ], \"c\": 1}"), 0);
    CHECK_EQUAL(length_of_b("{\"b\": [1, \"cut short\\"), 2);
}

TEST(edges_are_counted_in_the_text_up_to_the_limit_and_no_further) {
    // A staircase has two edges for each step, and one back to its start. The cut is a triangle.
    g_autoptr(GString) text =
        g_string_new("{\"shapes\": [{\"path\": \"M0 0h9v9h-9h0z\"}, {\"path\": \"M0 0\\n");
    for (int edges = 4 + 1 + 3; edges < LS_MAX_EDGES; edges += 2) {
        g_string_append(text, "h1v1");
    }
    g_string_append(text, "\", \"cut\": [\"M0 0h9v9");
    g_autofree char *full = g_strconcat(text->str, "\"]}]}", NULL);
    g_autofree char *over = g_strconcat(text->str, "h-9", NULL);
    ls_error error;
    ls_report report = {.file = "f", .error = &error};
    CHECK(ls_check_stage_text(&report, full));
    CHECK(ls_document_parse(&report, over) == NULL);
    assert_string_equal(
        error.message,
        "f: shapes[1]: the shapes up to here have 2000001 edges or more; the limit is 2000000");
}

TEST(millions_of_empty_objects_are_refused_before_they_are_built) {
    g_autoptr(GString) text = g_string_new(HEAD ", 'notes': ['[{'");
    for (int i = 0; i < 4000000; i++) {
        g_string_append(text, ",{}");
    }
    check_refused(g_string_append(text, "]}")->str, "it has 4000004 lists and objects",
                  "the limit is 4000000");
}

/// The text as `fmt` prints it.
static char *formatted(const char *text, GString *warnings) {
    ls_error error = {""};
    ls_report report = {.file = "f", .warnings = &(ls_warning_sink){keep_warning, warnings}, .error = &error};
    g_autoptr(ls_document) document = ls_document_parse(&report, text);
    if (document == NULL) {
        FAIL("%s", error.message);
    }
    return ls_document_to_text(document);
}

TEST(formatting_orders_keys_and_puts_a_shape_on_a_line) {
    g_autofree char *text = json_text("{'objects':[{'y':2.50,'power':'RED','x':0.1,'type':'Spring'},{'type':'"
                                      "ring','x':1e2,'y':-0.0}],'start':[1,2],"
                                      "'shapes':[{'solid':'all','path':'M0,0h9v9'}],'size':[30.0,40],'"
                                      "version':1,'format':'loopsmith-stage'}");
    g_autofree char *expected =
        json_text("{\n  'format': 'loopsmith-stage',\n  'version': 1,\n  'size': [30, 40],\n"
                  "  'start': [1, 2],\n  'shapes': [\n    {'path': 'M0,0h9v9', 'solid': 'all'}\n  ],\n"
                  "  'objects': [\n    {'type': 'spring', 'x': 0.1, 'y': 2.5, 'power': 'red'},\n"
                  "    {'type': 'ring', 'x': 100, 'y': 0}\n  ]\n}\n");
    g_autoptr(GString) warnings = g_string_new(NULL);
    g_autofree char *result = formatted(text, warnings);
    assert_string_equal(result, expected);
    assert_string_equal(warnings->str, "");
}

TEST(unknown_keys_are_warned_of_and_kept_at_every_level) {
    g_autofree char *text = json_text(
        HEAD
        ", 'name': '\\'<\xC3\xA9>\\n', 'author': 'A', 'rules': 's2', 'water': 650.5, 'time_limit': 0, "
        "'watr': {'a': [1.0, null, 0.1, 12345678901234567]},"
        "'shapes': [{'path': '', 'cut': ['M0 0', ''], 'layers': 'b', 'depth': 'front', 'id': 7, 'tag': 7}],"
        "'objects': [{'type': 'layer_switch', 'x': 1, 'y': 2, 'ground_only': true, 'length': 9, "
        "'power': 'red'}],"
        "'tiles': {'note': false, 'set': [" TILE ", 'label': 'air'}], 'a': [[3, -4, 0, 16384]], 'b': []}}");
    g_autoptr(GString) warnings = g_string_new(NULL);
    g_autofree char *once = formatted(text, warnings);
    static const char *const expected[] = {"f: watr: unknown key", "did you mean \"water\"",
                                           "shapes[0].tag",        "objects[0].power",
                                           "tiles.note",           "tiles.set[0].label"};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        CHECK_CONTAINS(warnings->str, expected[i]);
    }
    g_autoptr(json_t) before = json_loads(text, 0, NULL);
    g_autoptr(json_t) after = json_loads(once, 0, NULL);
    CHECK(json_equal(before, after));
    g_autofree char *twice = formatted(once, warnings);
    assert_string_equal(twice, once);
}

TEST(a_stage_saved_in_another_encoding_is_the_same_stage) {
    static const char *const encodings[][2] = {{"UTF-8", "\xEF\xBB\xBF"},
                                               {"UTF-16LE", "\xEF\xBB\xBF"},
                                               {"UTF-16BE", "\xEF\xBB\xBF"},
                                               {"UTF-16LE", ""},
                                               {"WINDOWS-1252", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autofree char *text =
            json_text("%s" HEAD ",\r\n'name': 'Caf\xC3\xA9',\r\n" FLAT_FLOOR "}\r\n", encodings[i][1]);
        gsize size;
        g_autofree char *bytes = g_convert(text, -1, encodings[i][0], "UTF-8", NULL, &size, NULL);
        ls_report report = {.file = "f"};
        g_autofree char *decoded = ls_decode_text(&report, bytes, size);
        g_autoptr(ls_document) document = ls_document_parse(&report, decoded);
        CHECK(document != NULL && document->shapes->len == 1);
        assert_string_equal(document->name, "Caf\xC3\xA9");
    }
    ls_error error;
    CHECK(ls_stage_parse("\x89PNG\r\n\x1A\n\0\0", 10, "a.png", NULL, &error) == NULL);
    CHECK_CONTAINS(error.message, "a.png: this is not a text file");
}

TEST(the_engine_refuses_a_def_that_it_cannot_hold) {
    const ls_point far[] = {{0, 0}, {INT32_MAX, 0}, {0, 256}};
    ls_object_def spring = ls_default_object_def(ls_object_type_named("spring"));
    spring.values[0] = 2;
    ls_stage_def defs[] = {ls_default_stage_def(), ls_default_stage_def(), ls_default_stage_def(),
                           ls_default_stage_def()};
    defs[0].width = 0;
    defs[1].outlines = &(ls_outline_def){.points = far, .point_count = 3, .layers = LS_ON_A};
    defs[1].outline_count = 1;
    defs[2].objects = &spring;
    defs[2].object_count = 1;
    defs[3].strips = &(ls_tile_strip){.cells = (uint16_t[]){5}, .cell_count = 1, .layers = LS_ON_A};
    defs[3].strip_count = 1;
    static const char *const causes[] = {"size", "past the stage", "power cannot be 2", "no tile 5"};
    for (size_t i = 0; i < G_N_ELEMENTS(defs); i++) {
        ls_error error;
        CHECK(ls_stage_create(&defs[i], &error) == NULL);
        CHECK_CONTAINS(error.message, causes[i]);
    }
}
