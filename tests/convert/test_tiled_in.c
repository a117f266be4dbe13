// What the things in a Tiled map become. tests/system/tiled.py compares where tiles lie with Tiled's
// pictures.
#include "support/tiled_maps.h"

#define PROPERTY(name, value) "<properties><property name='" name "' value='" value "'/></properties>"
#define SHAPED(id, shape) "<tile id='" id "'><objectgroup>" shape "</objectgroup></tile>"
#define FLOOR "0,0,0,0,1,1,1,1"

/// 1 is bare, 2 a half block, 3 a whole block, 4 one-way, 5 not solid and 6 a coin.
#define MARKED_TILES                                                                                         \
    "<tileset firstgid='1'>" SHAPED("1", "<object y='12' width='16' height='4'/>")                           \
        SHAPED("2", "<object x='0.3' width='15.5' height='16'/>") "<tile id='3'>" PROPERTY(                  \
            "one_way",                                                                                       \
            "true") "</tile><tile id='4'>" PROPERTY("isSolid",                                               \
                                                    "false") "</tile><tile id='5' class='Coin'/></tileset>"

static imported import_layers(const char *layers, const char *solid_layer) {
    g_autofree char *text = g_strconcat(SMALL_MAP MARKED_TILES, layers, "</map>", NULL);
    return import_map(text, solid_layer);
}

static imported import_objects(const char *layer, const char *objects) {
    g_autofree char *text =
        g_strdup_printf("<map width='64' height='64' tilewidth='16' tileheight='16'>" MARKED_TILES
                        "<objectgroup name='%s'>%s</objectgroup></map>",
                        layer, objects);
    return import_map(text, NULL);
}

TEST(a_layer_is_solid_by_its_name_class_property_or_group) {
    static const char *const solid[] = {
        CSV_LAYER("name='Ground Layer 1'", FLOOR),
        CSV_LAYER("name='mainPlatforms'", FLOOR),
        CSV_LAYER("name='x' class='Solid'", FLOOR),
        CSV_LAYER("name='COLLISIONS' visible='0'", FLOOR),
        "<group name='Terrain'>" CSV_LAYER("name='x'", FLOOR) "</group>",
        "<layer name='Background'>" PROPERTY("Collides", "true") "<data encoding='csv'>" FLOOR
                                                                 "</data></layer>"};
    static const char *const not_solid[] = {CSV_LAYER("name='Tile Layer 1'", FLOOR),
                                            CSV_LAYER("name='Background walls'", FLOOR),
                                            CSV_LAYER("name='no collision'", FLOOR),
                                            CSV_LAYER("name='Ground' visible='0'", FLOOR),
                                            CSV_LAYER("name='Ground' parallaxx='0.5'", FLOOR),
                                            "<group name='BG'>" CSV_LAYER("name='Walls'", FLOOR) "</group>"};
    for (size_t i = 0; i < G_N_ELEMENTS(solid); i++) {
        g_auto(imported) map = import_layers(solid[i], NULL);
        check_solids(&map, 16, ".... ####");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(not_solid); i++) {
        g_auto(imported) map = import_layers(not_solid[i], NULL);
        CHECK_CONTAINS(map.text, "nothing says which layers are solid");
    }
}

TEST(where_nothing_says_the_layers_are_listed_and_one_can_be_chosen) {
    static const char layers[] = CSV_LAYER("name='Sky'", "1,0,0,0,0,0,0,0") "<group name='G'>" CSV_LAYER(
        "name='Île' visible='0'", FLOOR) "</group>";
    for (const char *const *name = (const char *const[]){"Île", "G/Île", "îLE", "G", NULL}; *name != NULL;
         name++) {
        g_auto(imported) map = import_layers(layers, *name);
        check_solids(&map, 16, ".... ####");
    }
    for (int wrong = 0; wrong < 2; wrong++) {
        g_auto(imported) map = import_layers(layers, wrong ? "Sea" : NULL);
        CHECK_CONTAINS(map.text, wrong ? "there is no layer 'Sea'" : "nothing says");
        CHECK_CONTAINS(map.text, "--solid-layer NAME. The layers are 'Sky', 'G/Île'");
        assert_string_equal(map.choices, "Sky,G/Île");
    }
}

TEST(a_bare_tile_is_a_square_unless_plain_blocks_are_spelt_out) {
    static const char *const cases[][3] = {
        {CSV_LAYER("name='Ground'", "1,0,0,5,2,2,2,2"), NULL, "#... ...."},
        {CSV_LAYER("name='Ground'", "1,0,0,5,3,3,3,3"), NULL, ".... ####"},
        {CSV_LAYER("name='Ground'", "3,0,0,5,1,1,1,1"), NULL, "#... ####"},
        {CSV_LAYER("name='Ground'", "1,0,0,5,3,3,3,3"), "Ground", "#... ####"},
        {CSV_LAYER("name='x'", "0,0,0,0,1,1,2,1"), NULL, ".... ##.#"},
        {CSV_LAYER("name='x'", "1,1,0,0,1,1,3,1"), NULL, ".... ..#."},
        {CSV_LAYER("name='x'", "1,1,4,2,0,0,0,0") CSV_LAYER("name='Ground'", FLOOR), NULL, "..#. ####"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(imported) map = import_layers(cases[i][0], cases[i][1]);
        check_solids(&map, 16, cases[i][2]);
    }
}

TEST(tiles_merge_into_one_outline_for_each_island_and_solidity) {
    g_auto(imported) map = import_layers(CSV_LAYER("name='Ground'", "4,4,0,6,1,3,2,1"), "Ground");
    CHECK_EQUAL(map.document->shapes->len, 2);
    CHECK_CONTAINS(map.text, "'M0 0 H32 V16 H0 Z', 'solid': 'top'");
    CHECK_CONTAINS(map.text, "'M0 16 H32 V28 H48 V16 H64 V32 H0 Z'}");
    CHECK_CONTAINS(map.text, "{'type': 'ring', 'x': 56, 'y': 8}");
}

static void check_random_layers(int count, double share) {
    enum { SIDE = 48 };
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(GString) text =
        g_string_new("<map width='48' height='48' tilewidth='16' tileheight='16'>" PLAIN_TILES);
    g_autofree char *picture = g_strnfill(SIDE * (SIDE + 1) - 1, ' ');
    for (int layer = 0; layer < count; layer++) {
        g_string_append(text, "<layer name='Ground'><data encoding='csv'>");
        for (int i = 0; i < SIDE * SIDE; i++) {
            const bool solid = g_rand_double(dice) < share;
            g_string_append_printf(text, "%u,", solid ? 1U | (guint)g_rand_int_range(dice, 0, 8) << 29U : 0U);
            picture[i + i / SIDE] = solid || picture[i + i / SIDE] == '#' ? '#' : '.';
        }
        g_string_append(text, "</data></layer>");
    }
    g_auto(imported) map = import_map(g_string_append(text, "</map>")->str, NULL);
    check_solids(&map, 16, picture);
}

TEST(merging_keeps_every_cell_of_islands_of_caves_and_of_layers_that_overlap) {
    check_random_layers(1, 0.4);
    check_random_layers(1, 0.7);
    check_random_layers(2, 0.3);
}

TEST(an_infinite_map_starts_at_its_first_chunk) {
    g_auto(imported) map = import_map(
        "<map infinite='1' tilewidth='8' tileheight='8'><tileset firstgid='1'/><layer name='Ground'><data "
        "encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>0,1</chunk></data></layer><layer><data "
        "encoding='csv'/></layer><objectgroup><object type='ring' x='-8' y='-100'/></objectgroup></map>",
        NULL);
    CHECK_CONTAINS(map.text, "'size': [128, 128]");
    CHECK_CONTAINS(map.text, "'M120 120 H128 V128 H120 Z'");
    CHECK_CONTAINS(map.text, "'x': 120, 'y': 28");
}

TEST(tiles_can_be_fitted_to_the_grid) {
    g_auto(imported) map = import_map(
        SMALL_MAP
        "<tileset firstgid='1' tilewidth='64' tileheight='32' tilerendersize='grid'/><tileset firstgid='2' "
        "tilewidth='64' tileheight='32' tilerendersize='grid' fillmode='preserve-aspect-fit'/>" CSV_LAYER(
            "name='Ground'", "1,0,2,0,0,0,0,0") "</map>",
        NULL);
    CHECK_CONTAINS(map.text, "'M0 0 H16 V16 H0 Z'");
    CHECK_CONTAINS(map.text, "'M32 4 H48 V12 H32 Z'");
}

TEST(object_shapes_keep_their_curves_and_turn_about_their_corner) {
    g_auto(imported) map = import_objects(
        "Collision",
        "<object x='100' y='10' width='40' height='20' rotation='90'/><object x='200' width='40' "
        "height='20'><ellipse/></object><object x='300' y='50' type='OneWay'><polygon points='0,0 20,-10 "
        "20,0'/></object><object x='400' y='50'><polyline points='0,0 20,0 40,0'/></object><object x='500' "
        "type='platform' width='8' height='8'/><object type='ladder' width='8' height='8'/>");
    CHECK_CONTAINS(map.text, "'M100 10 V50 H80 V10 Z'");
    CHECK_CONTAINS(map.text, "'M220 0 A20 10 0 0 1 240 10 A20 10 0 0 1 220 20 A");
    CHECK_CONTAINS(map.text, "'M300 50 L320 40 V50 Z', 'solid': 'top'");
    CHECK_CONTAINS(map.text, "'M398 54 L400 50 H440 L442 54 Z'");
    CHECK_EQUAL(map.document->shapes->len, 5);
    CHECK_CONTAINS(map.warnings->str, "skipped 1 object: 1 \"ladder\"");
}

TEST(objects_go_by_class_then_by_name_and_take_what_their_boxes_say) {
    static const char *const cases[][2] = {
        {"<object class='LayerSwitch' width='200' height='2'/>",
         "'layer_switch', 'x': 100, 'y': 1, 'orientation': 'level', 'length': 200}"},
        {"<object type='Item' name='coin 3' x='5' y='6'/>", "{'type': 'ring', 'x': 5, 'y': 6}"},
        {"<object type='goal' name='ring' width='10' height='20'/>", "{'type': 'goal', 'x': 5, 'y': 10}"},
        {"<object type='red spring' gid='1073741825' y='16'/>", "'power': 'red', 'direction': 'down'}"},
        {"<object type='spikes' width='96' height='32'/>", "'x': 48, 'y': 16, 'count': 3}"},
        {"<object type='platform' width='96' height='32'/>", "'x': 48, 'y': 8, 'width': 96}"},
        {"<object type='platform' x='9'><polyline points='0,0 0,50'/></object>",
         "'x': 9, 'y': 0, 'motion': 'path', 'path': 'M0 0 V50'}"},
        {"<object type='hazard' width='20' height='10'/>", "'path': 'M-10 -5 H10 V5 H-10 Z'}"},
        {"<object type='boss'>" PROPERTY("hitPoints", "3") "</object>", "'hit_points': 3}"},
        {"<object type='sign'><properties><property name='text'>a\nb</property></properties></object>",
         "'text': 'a\\nb'}"},
        {"<object name='Water' y='700' width='50' height='90'/>", "'water': 700"},
        {"<object name='Player Start' x='50' y='100'/><object type='solid' y='100' width='99' height='99'/>",
         "'start': [50, 80]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(imported) map = import_objects("Things", cases[i][0]);
        CHECK_CONTAINS(map.text, cases[i][1]);
    }
}

TEST(a_layer_can_name_what_is_in_it) {
    g_auto(imported) map = import_layers(CSV_LAYER("name='Rings'", "0,1,0,0,0,0,0,0")
                                             CSV_LAYER("name='Water'", "1,0,0,0,1,1,1,0")
                                                 CSV_LAYER("name='One-way'", "0,0,0,1,0,0,0,0"),
                                         NULL);
    CHECK_CONTAINS(map.text, "{'type': 'ring', 'x': 24, 'y': 8}");
    CHECK_CONTAINS(map.text, "'water': 16");
    CHECK_CONTAINS(map.text, "'M48 0 H64 V16 H48 Z', 'solid': 'top'");
}

TEST(references_become_wires_and_what_does_not_suit_is_only_warned_of) {
    g_auto(imported) map = import_objects(
        "Things",
        "<object id='1' type='switch'><properties><property name='target' type='object' value='2'/><property "
        "name='target2' value='player'/><property name='mode' value='twice'/></properties></object><object "
        "id='2' type='door'/><object type='slime'/><object type='slime'/><object type='ring' "
        "visible='0'/><object type='ring' x='-9000'/>");
    CHECK_CONTAINS(map.text, "{'type': 'switch', 'x': 0, 'y': 0, 'targets': ['object 2']}");
    CHECK_CONTAINS(map.text, "{'type': 'door', 'x': 0, 'y': 0, 'id': 'object 2'}");
    CHECK_CONTAINS(map.warnings->str, "the switch at (0, 0): mode: \"twice\" is unknown");
    CHECK_CONTAINS(map.warnings->str, "a wire from a switch to \"player\" is left out");
    CHECK_CONTAINS(map.warnings->str,
                   "skipped 4 objects: 2 \"slime\", 1 \"hidden\", 1 \"far outside the map\"");
}
