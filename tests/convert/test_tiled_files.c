// The forms in which a Tiled map is saved, and what is refused.
#include <stdio.h>
#include <sys/stat.h>

#include "support/tiled_maps.h"

#define JSON_MAP "{'width': 4, 'height': 2, 'tilewidth': 16, 'tileheight': 16, "
#define GROUND(data) SMALL_MAP PLAIN_TILES "\n<layer name='Ground'>" data "</layer></map>"
#define LINKED(source)                                                                                       \
    SMALL_MAP "<tileset firstgid='1' source='" source                                                        \
              "'/>" CSV_LAYER("name='Ground'", "0,0,0,0,1,1,0,1") "</map>"

TEST(every_encoding_gives_the_same_cells) {
    static const char *const packings[][2] = {
        {"", "AQAAAAAAAAAAAAAAAQAAgAEAAAABAAAAAAAAAAEAAAA="},
        {"zlib", "eJxjZEAARgaGBkYIDeMzAAAI9ACG"},
        {"gzip", "H4sIAAAAAAACA2NkQABGBoYGRggN4zMAADIaSrogAAAA"},
        {"zstd", "KLUv/QRYxQAAgAEAAQAAgAEAAAABAAEAAAACAGCgDWAB48B8Eg=="}};
    g_autoptr(GPtrArray) maps = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(packings); i++) {
        g_ptr_array_add(maps,
                        g_strdup_printf(GROUND("<data encoding='base64' compression='%s'>\r\n %s\r\n</data>"),
                                        packings[i][0], packings[i][1]));
        g_ptr_array_add(
            maps, g_strdup_printf(JSON_MAP
                                  "'tilesets': [{'firstgid': 1}], 'layers': [{'type': 'tilelayer', 'name': "
                                  "'Ground', 'encoding': 'base64', 'compression': '%s', 'data': '%s'}]}",
                                  packings[i][0], packings[i][1]));
    }
    g_ptr_array_add(maps, g_strdup(GROUND("<data encoding='csv'>\n1,0,0,2147483649,\n1,1,0,1\n</data>")));
    g_ptr_array_add(maps, g_strdup(GROUND("<data><tile gid='1'/><tile/><tile gid='0'/><tile gid='1'/><tile "
                                          "gid='1'/><tile gid='1'/><tile/><tile gid='1'/></data>")));
    for (guint i = 0; i < maps->len; i++) {
        g_auto(imported) map = import_map(maps->pdata[i], NULL);
        check_solids(&map, 16, "#..# ##.#");
        CHECK_EQUAL(map.document->shapes->len, 2);
    }
}

TEST(old_json_has_its_tiles_and_properties_in_objects) {
    g_auto(imported) map = import_map(
        JSON_MAP "'tilesets': [{'firstgid': 1, 'tileproperties': {'0': {'collides': 'true'}}, 'tiles': {'2': "
                 "{'objectgroup': {'objects': [{'x': 0, 'y': 8, 'width': 16, 'height': 8}]}}}}], 'layers': "
                 "[{'type': 'tilelayer', 'name': 'L', 'data': [0,0,0,0,1,2,3,0]}]}",
        NULL);
    check_solids(&map, 8, "........ ........ ##...... ##..##..");
}

TEST(a_tileset_is_found_whatever_the_case_the_slash_or_the_machine) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *folder = scratch_path(&s, "Sets");
    CHECK_EQUAL(mkdir(folder, 0700), 0);
    scratch_write(&s, "Sets/Été.tsj", "\xEF\xBB\xBF{'tilewidth': 16, 'tileheight': 32}");
    static const char *const maps[] = {LINKED("Sets/Été.tsj"), LINKED("sets\\éTÉ.TSJ"),
                                       LINKED("C:\\Users\\me\\sets\\été.tsj")};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        scratch_write(&s, "MAP.TMX", maps[i]);
        g_auto(imported) map = import_map_file(&s, "MAP.TMX", NULL);
        check_solids(&map, 16, "##.# ##.#");
    }
    g_autofree char *file = scratch_path(&s, "Sets/Été.tsj");
    CHECK_EQUAL(remove(file), 0);
}

TEST(a_linked_file_must_be_an_ordinary_one_of_the_right_kind) {
    check_map_refused(LINKED("gone.tsx"), "the tileset 'gone.tsx' is missing");
    check_map_refused(LINKED("."), "not an ordinary file");
    check_map_refused(LINKED("map.tmx"), "this is a Tiled map, not a tileset");
    g_auto(scratch) s = scratch_new();
    g_autofree char *pipe = scratch_path(&s, "pipe.tsx");
    CHECK_EQUAL(mkfifo(pipe, 0600), 0);
    scratch_write(&s, "map.tmx", LINKED("pipe.tsx"));
    g_auto(imported) map = import_map_file(&s, "map.tmx", NULL);
    CHECK_CONTAINS(map.text, "not an ordinary file");
}

TEST(an_object_overrides_its_template_whose_tiles_are_numbered_apart) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "set.tsx",
                  "<tileset tilewidth='32' tileheight='16'><tile id='1' type='spring'/></tileset>");
    scratch_write(&s, "spring.tx",
                  "<template><tileset firstgid='1' source='set.tsx'/><object gid='2'><properties><property "
                  "name='power' value='red'/><property name='direction' "
                  "value='left'/></properties></object></template>");
    scratch_write(&s, "box.tj",
                  "{'type': 'template', 'object': {'type': 'solid', 'width': 16, 'height': 16}}");
    scratch_write(&s, "map.tmx",
                  SMALL_MAP PLAIN_TILES
                  "<objectgroup><object template='spring.tx' x='8' y='16'><properties><property "
                  "name='direction' value='right'/></properties></object><object template='box.tj' x='16' "
                  "y='16' width='32'/></objectgroup></map>");
    g_auto(imported) map = import_map_file(&s, "map.tmx", NULL);
    check_solids(&map, 16, ".... .##.");
    CHECK_CONTAINS(map.text, "{'type': 'spring', 'x': 24, 'y': 8, 'power': 'red', 'direction': 'right'}");
}

TEST(a_template_that_names_itself_is_read_once) {
    g_auto(scratch) s = scratch_new();
    scratch_write(
        &s, "set.tsx",
        "<tileset><tile id='0'><objectgroup><object template='t.tx'/></objectgroup></tile></tileset>");
    scratch_write(&s, "t.tx",
                  "<template><tileset firstgid='1' source='set.tsx'/><object template='t.tx' type='ring' "
                  "gid='1'/></template>");
    scratch_write(&s, "map.tmx",
                  SMALL_MAP "<objectgroup><object template='t.tx' y='16'/></objectgroup></map>");
    g_auto(imported) map = import_map_file(&s, "map.tmx", NULL);
    CHECK_CONTAINS(map.text, "{'type': 'ring', 'x': 8, 'y': 8}");
}

TEST(bad_maps_are_refused_with_the_place_and_the_cause) {
    static const char *const cases[][2] = {
        {"<map orientation='isometric'/>", "the map is 'isometric'"},
        {"<map orientation='staggered'/>", "the map is 'staggered'"},
        {"{'type': 'map', 'orientation': 'hexagonal'}", "the map is 'hexagonal'"},
        {"<svg/>", "this is not a Tiled map"},
        {"[1]", "this is not a Tiled map"},
        {"", "the file is empty"},
        {"<tileset/>", "this is a Tiled tileset, not a map"},
        {SMALL_MAP "<layer", "cut short"},
        {"<map width='4' height='2' tilewidth='0' tileheight='16'/>",
         "line 1: tilewidth: expected a whole number"},
        {"<map width='99999' height='2' tilewidth='16' tileheight='16'/>", "the limit is 262144"},
        {SMALL_MAP CSV_LAYER("width='99999' height='99999'", "") "</map>", "more than 64000000 cells"},
        {SMALL_MAP CSV_LAYER("", "0,0,0,0,0,7,0,0") "</map>",
         "tile 7, at column 1 and row 1, is in no tileset"},
        {GROUND("<data encoding='csv'>1,1</data>"), "line 2: data: there are 2 cells, but 4 x 2 needs 8"},
        {GROUND("<data encoding='csv'>1,x</data>"), "cell 2 is 'x'"},
        {GROUND("<data encoding='hex'>1</data>"), "the encoding 'hex'"},
        {GROUND("<data encoding='base64'>A!AA</data>"), "not base64"},
        {GROUND("<data encoding='base64' compression='lz4'>AAAA</data>"), "the compression 'lz4'"},
        {GROUND("<data encoding='base64' compression='zlib'>AAAA</data>"), "damaged"},
        {JSON_MAP "'layers': [{'type': 'objectgroup', 'objects': [{'x': 'far'}]}]}",
         "layers[0].objects[0].x: expected a number"},
        {SMALL_MAP "<objectgroup><object><polygon points='0,0 1'/></object></objectgroup></map>",
         "point 2 is not"},
        {SMALL_MAP PLAIN_TILES CSV_LAYER("name='Ground' offsetx='9e8'", "1,1,1,1,1,1,1,1") "</map>",
         "more than 2000000 pixels"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        check_map_refused(cases[i][0], cases[i][1]);
    }
}
