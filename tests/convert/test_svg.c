// What a picture cannot show: tidy paths, labels, loops, refusals, and the way out and back.
// tests/system/svg.py compares the solid pixels with rsvg-convert's.
#include <string.h>

#include "convert/formats.h"
#include "support/play.h"

#define GROUND "<rect y='600' width='2000' height='100'/>"

typedef struct result {
    json_t *stage; ///< NULL after an error.
    GString *said;
} result;

static void result_clear(result *r) {
    json_decref(r->stage);
    g_string_free(r->said, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(result, result_clear)

static void hear(void *said, const ls_place *place G_GNUC_UNUSED, const char *cause) {
    g_string_append_printf(said, "%s\n", cause);
}

static result import_text(const char *text) {
    result r = {NULL, g_string_new(NULL)};
    ls_report report = {.file = "a.svg", .listen = hear, .listener = r.said};
    g_auto(ls_import_job) job = {.report = &report};
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(ls_document) document = ls_import_bytes(&job, LS_SOURCE_SVG, bytes);
    r.stage = document == NULL ? NULL : ls_document_to_json(document);
    return r;
}

static result import(const char *body) {
    g_autofree char *text =
        g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2000 700'>%s</svg>", body);
    return import_text(text);
}

static void check_key(const result *r, const char *key, const char *quoted) {
    g_autofree char *text = json_text("%s", quoted);
    g_autoptr(json_t) expected = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!json_equal(json_object_get(r->stage, key), expected)) {
        FAIL("%s is %s, not %s\n%s", key, json_dumps(json_object_get(r->stage, key), JSON_ENCODE_ANY), text,
             r->said->str);
    }
}

TEST(plain_shapes_give_plain_paths) {
    g_auto(result) r =
        import("<rect x='10' y='20' width='30' height='40'/><path d='M100 10C110 0 120 0 130 10z'/>"
               "<path d='M200 10H250V60' fill='none' stroke='red' stroke-width='4'/>"
               "<path fill-rule='evenodd' d='M300 0h30v30h-30zM310 10h10v10h-10z'/>"
               "<path d='M400 0h10v10L7 oops h50'/>");
    check_key(&r, "shapes",
              "[{'path': 'M10 20 H40 V60 H10 Z'}, {'path': 'M100 10 C110 0 120 0 130 10 Z'},"
              "{'path': 'M200 8 H252 V60 H248 V12 H200 Z'}, {'path': 'M300 0 H330 V30 H300 Z M310 20 H320 "
              "V10 H310 Z'},"
              "{'path': 'M400 0 H410 V10 Z'}]");
    CHECK_CONTAINS(r.said->str, "drawn only up to it");
}

TEST(dashes_past_the_margin_are_left_out) {
    g_auto(result) r =
        import("<path d='M0 10H90000' stroke='red' stroke-width='2' stroke-dasharray='8 3992'/>");
    check_key(&r, "shapes", "[{'path': 'M0 9 H8 V11 H0 Z M4000 9 H4008 V11 H4000 Z'}]");
}

TEST(symbols_and_clip_paths_are_clipped_as_the_standard_says) {
    g_auto(result) r = import(
        "<clipPath id='a'><rect width='50' height='50'/></clipPath>"
        "<clipPath id='b' clip-path='url(#a)'><rect width='500' height='500'/></clipPath>"
        "<symbol id='s'><rect x='60' width='9' height='9'/></symbol><use href='#s' width='50' height='50'/>"
        "<rect x='60' width='9' height='9' clip-path='url(#b)'/><rect width='9' height='9' "
        "clip-path='url(#b)'/>");
    check_key(&r, "shapes", "[{'path': 'M0 0 H9 V9 H0 Z'}]");
}

TEST(labels_say_what_things_are) {
    g_auto(result) r = import(
        GROUND
        "<circle id='start' cx='50' cy='600' r='5'/><path id='water' d='M0 650h900v50z'/>"
        "<g id='rings'><circle cx='100' cy='500' r='8'/><circle cx='116' cy='500' r='8'/></g>"
        "<g data-name='Red spring'><rect x='300' y='584' width='32' height='16'/></g>"
        "<g id='scenery'><rect width='9' height='9'/><rect class='a top' x='20' width='9' height='9'/></g>"
        "<circle id='ignore' r='99'/><text>Hi</text><image width='5' height='5'/>");
    check_key(&r, "start", "[50, 580]");
    check_key(&r, "water", "650");
    check_key(&r, "objects",
              "[{'type': 'ring', 'x': 100, 'y': 500}, {'type': 'ring', 'x': 116, 'y': 500},"
              "{'type': 'spring', 'x': 316, 'y': 592, 'power': 'red'}]");
    check_key(&r, "shapes",
              "[{'path': 'M0 600 H2000 V700 H0 Z'}, {'path': 'M0 0 H9 V9 H0 Z', 'solid': 'none'},"
              "{'path': 'M20 0 H29 V9 H20 Z', 'solid': 'top'}]");
    CHECK_CONTAINS(r.said->str, "text (1, from line 1), pictures");
}

TEST(with_no_start_it_is_on_the_ground_at_the_left_and_not_on_a_cloud) {
    g_auto(result) r = import(GROUND "<rect x='10' y='100' width='60' height='20'/>");
    const json_t *start = json_object_get(r.stage, "start");
    CHECK_RANGE(json_number_value(json_array_get(start, 0)), 10, 100);
    CHECK_EQUAL(json_number_value(json_array_get(start, 1)), 580);
}

TEST(a_hoop_on_the_ground_can_be_run_round) {
    static const char *const hoops[] = {
        "<circle cx='1000' cy='500' r='100' fill='none' stroke='red'/>",
        "<circle cx='1000' cy='492' r='100' fill='none' stroke='red' stroke-width='16'/>",
        "<circle id='loop' cx='1000' cy='500' r='100'/>",
        "<path id='loop' d='M880 380h240v240H880zM900 500a100 100 0 0 0 200 0a100 100 0 0 0-200 0'/>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(hoops); i++) {
        g_autofree char *body = g_strconcat(GROUND, hoops[i], NULL);
        g_auto(result) r = import(body);
        CHECK_CONTAINS(r.said->str, "is made a loop");
        g_autofree char *text = json_dumps(r.stage, 0);
        g_autoptr(ls_stage) stage = parse_stage(text);
        g_autoptr(ls_world) world = make_world(stage, "'start': {'x': 700, 'y': 580, 'gsp': 10}");
        bool overhead = false;
        for (int frame = 0; frame < 200; frame++) {
            overhead |= abs(play(world, "R")->angle - 128) < 8;
        }
        CHECK(overhead);
        CHECK_RANGE(ls_world_player(world)->x / 256.0, 1200, 2000);
    }
    g_auto(result) floating = import(GROUND "<circle cx='1000' cy='400' r='100' fill='none' stroke='red'/>");
    CHECK(json_object_get(floating.stage, "objects") == NULL);
}

TEST(cycles_and_blow_ups_are_refused) {
    g_auto(result) cycle = import("<g id='a'><use href='#b'/></g><g id='b'><use href='#a'/></g>");
    CHECK(cycle.stage == NULL);
    CHECK_CONTAINS(cycle.said->str, "refers to itself");
    g_autoptr(GString) body = g_string_new("<defs><rect id='n0' width='1' height='1'/>");
    for (int i = 0; i < 70; i++) {
        g_string_append_printf(body, "<g id='n%d'><use href='#n%d'/><use href='#n%d'/></g>", i + 1, i, i);
    }
    g_auto(result) bomb = import(g_string_append(body, "</defs><use href='#n70'/>")->str);
    CHECK(bomb.stage == NULL);
    CHECK_CONTAINS(bomb.said->str, "expand to too many");
    g_auto(result) other = import_text("<html/>");
    CHECK_CONTAINS(other.said->str, "not an SVG");
}

TEST(shapes_that_cross_too_often_to_bake_are_thinned_out) {
    g_autoptr(GString) body = g_string_new("<rect x='100' width='700' height='700'/>");
    for (int i = 0; i < 300; i++) {
        g_string_append_printf(body, "<path d='M110 %dh650v1h-650zM%d 10v650h1v-650z'/>", 20 + 2 * i,
                               120 + 2 * i);
    }
    g_auto(result) r = import(body->str);
    CHECK_RANGE(json_array_size(json_object_get(r.stage, "shapes")), 1, 30);
}

static GString *export(const ls_document *document) {
    g_autofree char *text = ls_svg_out(document, &(ls_report){.file = ""});
    return g_string_new(text);
}

static void check_round_trip(const ls_document *document) {
    CHECK(document != NULL);
    g_autoptr(GString) svg = export(document);
    g_auto(result) r = import_text(svg->str);
    g_autoptr(json_t) expected = ls_document_to_json(document);
    CHECK(json_equal(r.stage, expected));
}

TEST(bundled_stages_come_back_the_same) {
    g_autoptr(GDir) folder = g_dir_open(SOURCE_DIR "/data/stages", 0, NULL);
    for (const char *name = g_dir_read_name(folder); name != NULL; name = g_dir_read_name(folder)) {
        g_autofree char *path = g_build_filename(SOURCE_DIR "/data/stages", name, NULL);
        if (g_str_has_suffix(name, ".stage.json")) {
            g_autoptr(ls_document) document = ls_document_load(&(ls_report){.file = path});
            check_round_trip(document);
        }
    }
}

static ls_document *small_stage(const char *keys) {
    g_autofree char *text = json_text(
        "{'format': 'loopsmith-stage', 'version': 1, 'size': [900, 700], 'start': [9.1, 5], %s}", keys);
    return ls_document_parse(&(ls_report){.file = ""}, text);
}

TEST(odd_values_and_users_text_come_back_the_same) {
    g_autoptr(ls_document) document = small_stage(
        "'name': '<script>\\u0027&\\'\\u0001\\uffff\\n', 'water': 900.12345, 'mine': {'a': [1.0, null]},"
        "'shapes': [{'path': '', 'cut': []}, {'path': 'm1,1 a5 5 0 1 0 9 0', 'cut': ['', 'M0 0h5v5'], 'id': "
        "'ring',"
        "'solid': 'all', 'x': 1}, {'path': 'M-900 0h9v9', 'solid': 'none', 'editor': {'name': 'water', "
        "'hidden': true}}],"
        "'objects': [{'type': 'sign', 'x': 0.00001, 'y': -7, 'text': '</text><script>'}, {'type': 'tube', "
        "'x': 1, 'y': 2}],"
        "'tiles': {'set': [{'heights': [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0], 'widths': "
        "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"
        "'angle': 0}], 'a': [[1, 2, 0]]}");
    check_round_trip(document);
    g_autoptr(GString) svg = export(document);
    CHECK(strstr(svg->str, "<script") == NULL);
}

static void edit(GString *svg, const char *old, const char *new) {
    CHECK_EQUAL(g_string_replace(svg, old, new, 1), 1);
}

TEST(edits_in_another_program_come_in_as_they_were_meant) {
    g_autoptr(ls_document) document = small_stage(
        "'water': 650, 'shapes': [{'path': 'M0 600h900v99H0z', 'cut': ['M9 590h9v20z']}, {'path': 'M1 "
        "1h8v8z', 'solid': 'top'}],"
        "'objects': [{'type': 'spring', 'x': 5, 'y': 6}, {'type': 'door', 'x': 70, 'y': 80, 'id': 'd'},"
        "{'type': 'switch', 'x': 30, 'y': 40, 'targets': ['d']}]");
    g_autoptr(GString) svg = export(document);
    edit(svg, "M0 600 H900 V699 H0 Z", "m 0,600.00001 h 900 v 99 l -900,0 0,-99 z");
    edit(svg, "M9 590 H18 V610 Z", "M9 590 H50 V610 Z");
    edit(svg, "id=\"shape-1\"", "id=\"shape-1\" transform=\"translate(10)\"");
    edit(svg, "translate(5 6)", "matrix(0,1,-1,0,50,60)");
    edit(svg, "y=\"650\"", "y=\"640\"");
    edit(svg, "inkscape:label=\"Scenery\">", "inkscape:label=\"Scenery\"><rect width='4' height='4'/>");
    edit(svg, "<g transform=\"translate(70 80)\"", "<g id=\"door-1\" transform=\"translate(70 80)\"");
    edit(svg, "<g transform=\"translate(30 40)\"", "<g id=\"switch-1\" transform=\"translate(30 40)\"");
    edit(svg, "</svg>", "<use href='#door-1' x='100'/><use href='#switch-1' x='100'/></svg>");
    g_auto(result) r = import_text(svg->str);
    check_key(&r, "water", "640");
    check_key(&r, "shapes",
              "[{'path': 'M0 600h900v99H0z', 'cut': ['M9 590 H50 V610 Z']},"
              "{'path': 'M11 1 H19 V9 Z', 'solid': 'top'}, {'path': 'M0 0 H4 V4 H0 Z', 'solid': 'none'}]");
    check_key(&r, "objects",
              "[{'type': 'spring', 'x': 50, 'y': 60, 'direction': 'right'}, {'type': 'door', 'x': 70, 'y': "
              "80, 'id': 'd'},"
              "{'type': 'switch', 'x': 30, 'y': 40, 'targets': ['d']}, {'type': 'door', 'x': 170, 'y': 80, "
              "'id': 'd-2'},"
              "{'type': 'switch', 'x': 130, 'y': 40, 'targets': ['d-2']}]");

    edit(svg, "id=\"door-1\"", "display=\"none\"");
    g_auto(result) unwired = import_text(svg->str);
    CHECK_CONTAINS(unwired.said->str, "the wire from a switch to \"d\" is left out");
    CHECK_EQUAL(json_array_size(json_object_get(unwired.stage, "objects")), 3);
}
