// Projects that are written here byte by byte, from the description of the formats.
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>

#include "convert/classic/kosinski.h"
#include "support/scratch.h"

#define TOP "colarr1=..\\DATA\\Heights.bin\r\ncolarr2=../data/widths\r\nangles=../data/angles\r\n"
#define LEVEL                                                                                                \
    "chunks=../data/chunks\r\nobjects=../data/objects\r\nstartpos=../data/start:Sonic:Start|none:K:K\r\n"
#define S1_LEVEL LEVEL "fglayout=../data/layout\r\ncolind=../data/index\r\n"
#define S2_LEVEL LEVEL "layout=../data/layout\r\ncolind1=../data/index\r\nrings=../data/rings\r\n"
#define S3K_LEVEL LEVEL "layout=../data/layout\r\ncolind=../data/index\r\nrings=../data/rings\r\n"

static GByteArray *from_hex(const char *hex) {
    GByteArray *bytes = g_byte_array_new();
    for (; *hex != '\0'; hex += *hex == ' ' ? 1 : 2) {
        if (*hex != ' ') {
            const uint8_t byte = (uint8_t)(g_ascii_xdigit_value(hex[0]) * 16 + g_ascii_xdigit_value(hex[1]));
            g_byte_array_append(bytes, &byte, 1);
        }
    }
    return bytes;
}

/// `parts` is "OFFSET:HEX,OFFSET:HEX", in a file of zeros that is at least `size` long.
static void put(const scratch *s, const char *name, size_t size, bool compressed, const char *parts) {
    g_autofree uint8_t *bytes = g_malloc0(size + 65536);
    g_auto(GStrv) items = g_strsplit(parts, ",", -1);
    for (char **item = items; *item != NULL; item++) {
        char *hex;
        const size_t offset = g_ascii_strtoull(*item, &hex, 10);
        g_autoptr(GByteArray) part = from_hex(hex + 1);
        memcpy(bytes + offset, part->data, part->len);
        size = MAX(size, offset + part->len);
    }
    g_autoptr(GByteArray) packed = ls_kosinski_compress(bytes, compressed ? size : 0);
    g_autofree char *path = g_build_filename(s->folder, "data", name, NULL);
    CHECK(g_file_set_contents(path, (const char *)(compressed ? packed->data : bytes),
                              (gssize)(compressed ? packed->len : size), NULL));
}

/// Tile 1 is full, and tile 2 has two odd columns. In the layout's second row, its second chunk has blocks 1
/// and 2.
static scratch project(int game, const char *sections) {
    static const char *const versions[] = {"S1", "S2", "S3K"};
    scratch s = scratch_new();
    g_autofree char *text =
        g_strdup_printf("\xEF\xBB\xBF; a=b\r\nversion=%s\r\n" TOP "%s", versions[game - 1], sections);
    scratch_write(&s, "ini/SonLVL.INI", text);
    scratch_write(&s, "data/objects", "");
    put(&s, "heights.bin", 4096, false, "16:10101010 10101010 10101010 10101010 03FB");
    put(&s, "widths", 4096, false, "16:10101010 10101010 10101010 10101010 F907");
    put(&s, "angles", 256, false, "1:FF 20");
    put(&s, "start", 4, false, "0:0040 0050");
    put(&s, "rings", 2, false, "0:FFFF");
    if (game == 1) {
        put(&s, "layout", 0, false, "0:01 01 0000 0001");
        put(&s, "chunks", 1024, true, "0:6001 2802 5002 0001 6000 6300,512:2002");
        put(&s, "index", 0, false, "1:01 02");
        return s;
    }
    put(&s, "chunks", 256, true, "128:F001 1402 8802 0001 F000 F003");
    if (game == 2) {
        put(&s, "layout", 4096, true, "257:01,128:01");
        put(&s, "index", 768, true, "1:01 02");
    } else {
        put(&s, "layout", 0, false, "0:0002 0001 0002 0001 0000 808A 8088 0000,136:00 01 01");
        put(&s, "index", 1536, false, "2:0102 0201");
    }
    return s;
}

static json_t *imported(scratch *s, const char *level) {
    g_autofree char *arguments =
        g_strdup_printf("import ini/SonLVL.INI -o out.stage.json --level '%s'", level);
    if (scratch_run(s, arguments) != 0) {
        FAIL("%s", s->err);
    }
    g_autofree char *path = scratch_path(s, "out.stage.json");
    return json_load_file(path, 0, NULL);
}

static void check_json(const json_t *value, const char *quoted) {
    g_autofree char *text = json_text("%s", quoted);
    g_autoptr(json_t) expected = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!json_equal(value, expected)) {
        FAIL("expected %s\nbut got %s", text, json_dumps(value, JSON_ENCODE_ANY));
    }
}

static void check_key(scratch *s, const char *level, const char *key, const char *quoted) {
    g_autoptr(json_t) stage = imported(s, level);
    const json_t *value = json_object_get(strlen(key) == 1 ? json_object_get(stage, "tiles") : stage, key);
    check_json(value != NULL ? value : json_null(), quoted);
}

static void check_refusal(scratch *s, const char *options, const char *message) {
    g_autofree char *arguments = g_strdup_printf("import ini/SonLVL.INI -o refused.stage.json %s", options);
    g_autofree char *output = scratch_path(s, "refused.stage.json");
    CHECK_EQUAL(scratch_run(s, arguments), 1);
    CHECK_CONTAINS(s->err, message);
    CHECK(!g_file_test(output, G_FILE_TEST_EXISTS));
}

static GBytes *expanded(const uint8_t *bytes, size_t size, size_t limit) {
    g_autoptr(GBytes) stream = g_bytes_new(bytes, size);
    return ls_kosinski_expand(&(ls_report){.file = "stream"}, stream, limit);
}

TEST(kosinski_streams_expand_as_described_and_damaged_ones_do_not) {
    static const char *const vectors[][2] = {
        {"0200 00F000", ""},
        {"9300 4142 FE 00F000", "414241424142"},
        {"FFFF 000102030405060708090A0B0C0D0E AA00 0F F0F9 FFF804 00F001 00F000",
         "000102030405060708090A0B0C0D0E0F 000102 0202020202"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
        g_autoptr(GByteArray) stream = from_hex(vectors[i][0]);
        g_autoptr(GBytes) expected = g_byte_array_free_to_bytes(from_hex(vectors[i][1]));
        const size_t size = g_bytes_get_size(expected);
        g_autoptr(GBytes) got = expanded(stream->data, stream->len, size);
        CHECK(got != NULL && g_bytes_equal(got, expected));
        CHECK(size == 0 || expanded(stream->data, stream->len, size - 1) == NULL);
        for (size_t cut = 0; cut < stream->len; cut++) {
            CHECK(expanded(stream->data, cut, 100) == NULL);
        }
    }
    CHECK(expanded((const uint8_t *)"\x41\x00\x41\xFE\x00\xF0\x00", 7, 100) == NULL);
}

TEST(what_is_compressed_expands_to_itself_wherever_its_fields_end) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t size = 0; size < 30000; size += size < 200 ? 1 : 9001) {
        g_autofree uint8_t *bytes = g_malloc(size + 1);
        const size_t period = size < 200 ? 50 : 8192 + size % 2;
        for (size_t i = 0; i < size; i++) {
            bytes[i] = i >= period ? bytes[i - period]
                                   : (uint8_t)g_rand_int_range(random, 0, size % 3 == 0 ? 256 : 4);
        }
        g_autoptr(GByteArray) packed = ls_kosinski_compress(bytes, size);
        g_autoptr(GBytes) got = expanded(packed->data, packed->len, size);
        g_autoptr(GBytes) expected = g_bytes_new(bytes, size);
        CHECK(got != NULL && g_bytes_equal(got, expected));
        CHECK(size < 20000 || packed->len < size / 2);
    }
}

TEST(sonic_1_has_large_chunks_and_a_loop_chunk_is_the_next_one_on_layer_b) {
    g_auto(scratch) s = project(1, "[One]\r\n" S1_LEVEL);
    g_autoptr(json_t) stage = imported(&s, "one");
    check_json(json_object_get(stage, "size"), "[512, 512]");
    check_json(json_object_get(stage, "start"), "[64, 80]");
    check_json(json_object_get(stage, "rules"), "'s1'");
    check_json(json_array_get(json_object_get(json_object_get(stage, "tiles"), "set"), 2),
               "{'heights': [3,-5,0,0,0,0,0,0,0,0,0,0,0,0,0,0], 'widths': "
               "[-7,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0], 'angle': 32}");
    check_key(&s, "one", "a", "[[16, 16, 49153, 20482, 40962]]");
    check_key(&s, "one", "b", "null");
    put(&s, "layout", 0, false, "0:01 00 81 A8");
    put(&s, "chunks", (size_t)82 * 512, true, "0:6001,512:2002,40960:4001");
    check_key(&s, "one", "a", "[[0, 0, 49153]]");
    check_key(&s, "one", "b", "[[0, 0, 16386], [16, 0, 32769]]");
}

TEST(sonic_2_has_an_index_for_each_layer_or_one_for_both) {
    g_auto(scratch) s = project(2, "[One]\r\n" S2_LEVEL "[Two]\r\n" S2_LEVEL "colind2=../data/second\r\n");
    put(&s, "second", 768, true, "1:02 01");
    check_key(&s, "one", "size", "[256, 256]");
    check_key(&s, "one", "a", "[[8, 8, 49153, 20482]]");
    check_key(&s, "one", "b", "[[8, 8, 49153, 0, 40962]]");
    check_key(&s, "two", "b", "[[8, 8, 49154, 0, 40961]]");
}

TEST(both_forms_of_the_s3k_index_are_read_and_chunk_files_are_joined) {
    g_auto(scratch) s =
        project(3, "[Bytes]\r\n" S3K_LEVEL "[Words]\r\n" S3K_LEVEL
                   "colind=../data/words\r\ncolindsz=2\r\nchunks=../data/blank|../data/more\r\n"
                   "[Short]\r\n" S3K_LEVEL "chunks=../data/blank\r\n");
    put(&s, "words", 3072, false, "2:0001 0002,1538:0002 0001");
    put(&s, "blank", 128, true, "");
    put(&s, "more", 128, true, "0:F001 1402 8802");
    for (int i = 0; i < 2; i++) {
        check_key(&s, i == 0 ? "bytes" : "words", "a", "[[8, 8, 49153, 20482]]");
        check_key(&s, i == 0 ? "bytes" : "words", "b", "[[8, 8, 49154, 0, 40961]]");
    }
    check_key(&s, "short", "a", "[]");
    CHECK_CONTAINS(s.err, "left empty: 1");
}

TEST(sonic_1s_objects_keep_their_subtypes_and_flips) {
    g_auto(scratch) s = project(1, "[One]\r\n" S1_LEVEL);
    put(&s, "objects", 0, false,
        "0:0040 0010 A591 0050 0020 2606 0050 0020 2601 0060 4030 4112 0070 8040 3641 0080 0050 3E01 "
        "0080 0075 3E00 0090 0060 6480 00A0 0060 2200 00A0 0060 2200 7000 0000 0D00 FFFF 0000 2500");
    check_key(&s, "one", "objects",
              "[{'type': 'ring', 'x': 64, 'y': 16}, {'type': 'ring', 'x': 48, 'y': 32},"
              " {'type': 'monitor', 'x': 80, 'y': 32, 'item': 'rings'},"
              " {'type': 'spring', 'x': 96, 'y': 48, 'power': 'yellow', 'direction': 'left'},"
              " {'type': 'spikes', 'x': 112, 'y': 64, 'direction': 'down', 'count': 4, 'retracts': true},"
              " {'type': 'goal', 'x': 128, 'y': 117}, {'type': 'bubble_vent', 'x': 144, 'y': 96}]");
    CHECK_CONTAINS(s.err, "3 objects skipped, with no match here: 2 of id 22, 1 of id 26");
    CHECK_CONTAINS(s.err, "1 object skipped, for lying outside");
}

TEST(later_games_have_switchers_diagonal_springs_and_files_of_rings) {
    g_auto(scratch) s2 = project(2, "[One]\r\n" S2_LEVEL);
    put(&s2, "objects", 0, false, "0:0010 0020 03AE 0020 A030 4130 0030 8040 7901");
    put(&s2, "rings", 0, false, "0:0040 9010 0050 1010 8000");
    check_key(
        &s2, "one", "objects",
        "[{'type': 'layer_switch', 'x': 16, 'y': 32, 'orientation': 'level', 'length': 256, 'forward': 'b',"
        "  'backward': 'a', 'forward_depth': 'front', 'backward_depth': 'behind', 'ground_only': true},"
        " {'type': 'spring', 'x': 32, 'y': 48, 'power': 'red', 'direction': 'up_left'},"
        " {'type': 'checkpoint', 'x': 48, 'y': 64}, {'type': 'ring', 'x': 64, 'y': 16},"
        " {'type': 'ring', 'x': 64, 'y': 40}, {'type': 'ring', 'x': 80, 'y': 16}, {'type': 'ring', 'x': 104, "
        "'y': 16}]");
    g_auto(scratch) s3k = project(3, "[One]\r\n" S3K_LEVEL);
    put(&s3k, "objects", 0, false, "0:0010 2020 0250 0020 0030 0106 0030 0040 0850 00A0 0088 0840");
    put(&s3k, "rings", 0, false, "0:0000 0000 0050 0010 FFFF");
    put(&s3k, "chunks", 256, true, "128:F001 F001");
    check_key(
        &s3k, "one", "objects",
        "[{'type': 'layer_switch', 'x': 16, 'y': 32, 'orientation': 'upright', 'length': 64, 'forward': "
        "'keep',"
        "  'backward': 'keep', 'forward_depth': 'behind', 'backward_depth': 'front', 'ground_only': false},"
        " {'type': 'monitor', 'x': 32, 'y': 48, 'item': 'lightning'},"
        " {'type': 'spikes', 'x': 48, 'y': 64, 'direction': 'left', 'count': 2},"
        " {'type': 'spikes', 'x': 160, 'y': 136, 'direction': 'right', 'count': 1}, {'type': 'ring', 'x': "
        "80, 'y': 16}]");
}

TEST(a_tunnel_of_green_hill_has_a_roll_zone_at_each_mouth) {
    g_auto(scratch) s = project(1, "[Green Hill Zone Act 9]\r\n" S1_LEVEL "[Elsewhere]\r\n" S1_LEVEL);
    put(&s, "layout", 0, false, "0:03 00 00 1F 20 00");
    put(&s, "chunks", (size_t)32 * 512, true, "15360:6001,15456:6001,15934:6001,16030:6001");
    check_key(&s, "green hill zone act 9", "objects",
              "[{'type': 'roll_zone', 'x': 256, 'y': 32, 'orientation': 'upright', 'length': 32, 'forward': "
              "'roll', 'backward': 'free'},"
              " {'type': 'roll_zone', 'x': 768, 'y': 48, 'orientation': 'upright', 'length': 32, 'forward': "
              "'free', 'backward': 'roll'}]");
    check_key(&s, "elsewhere", "objects", "null");
}

TEST(water_comes_from_the_project_or_from_what_is_known_of_the_act) {
    g_auto(scratch) s1 = project(1, "[Labyrinth Zone Act 3]\r\n" S1_LEVEL
                                    "[Labyrinth Zone Act 1]\r\n" S1_LEVEL "waterheight=1A0\r\n");
    check_key(&s1, "labyrinth zone act 1", "water", "416");
    CHECK(strstr(s1.err, "wraps") == NULL);
    check_key(&s1, "labyrinth zone act 3", "water", "2304");
    CHECK_CONTAINS(s1.err, "Labyrinth Zone Act 3 wraps from y = 2048");
    g_auto(scratch) s3k = project(3, "[S\\\\Hydrocity Zone Act 2]\r\n" S3K_LEVEL
                                     "[S\\\\Marble Garden Zone Act 1]\r\n" S3K_LEVEL);
    check_key(&s3k, "hydrocity zone act 2", "water", "null");
    CHECK_CONTAINS(s3k.err, "left dry");
    put(&s3k, "startingwaterheights.bin", 0, false, "0:0001 0002 0003 0104 0005 0006");
    check_key(&s3k, "hydrocity zone act 2", "water", "260");
    check_key(&s3k, "marble garden zone act 1", "water", "null");
    CHECK_CONTAINS(s3k.err, "wraps from y = 4096");
}

TEST(levels_are_listed_and_found_with_or_without_their_menu) {
    g_auto(scratch) s =
        project(3, "[Ice Cave]\r\n" S3K_LEVEL "[Two\\\\Ice Cave]\r\n" S3K_LEVEL "waterheight=10\r\n"
                   "[A\\\\Pit]\r\n[B\\\\Pit]\r\n[B\\\\\xC3\x89t\xC3\xA9]\r\n" S3K_LEVEL);
    check_refusal(&s, "", "--level");
    CHECK_CONTAINS(s.out, "Ice Cave\nTwo\\\\Ice Cave\nA\\\\Pit\n");
    check_key(&s, "ICE CAVE", "water", "null");
    check_key(&s, "two\\\\ice cave", "water", "16");
    check_key(&s, "two\\ice cave", "water", "16");
    check_key(&s, "\xC3\xA9T\xC3\x89", "name", "'\xC3\x89t\xC3\xA9'");
    check_refusal(&s, "--level 'ice cove'", "did you mean \"Ice Cave\"?");
    check_refusal(&s, "--level pit", "both");
    check_refusal(&s, "--level a/pit", "the level has no \"layout\"");
}

TEST(a_projects_only_level_need_not_be_named) {
    g_auto(scratch) s = project(3, "[Ice Cave]\n" S3K_LEVEL);
    CHECK_EQUAL(scratch_run(&s, "import ini/SonLVL.INI -o only.stage.json"), 0);
    CHECK_EQUAL(scratch_run(&s, "import ini/SonLVL.INI"), 0);
    assert_string_equal(s.out, "Ice Cave\n");
}

TEST(a_file_that_is_missing_short_long_or_not_ordinary_is_named) {
    static const char *const names[] = {"widths", "angles", "start", "rings",
                                        "layout", "chunks", "index", "objects"};
    static const char *const levels[] = {"[One]\n" S1_LEVEL, "[One]\n" S2_LEVEL, "[One]\n" S3K_LEVEL};
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(names); i++) {
        const char *name = names[i / 3];
        if (i % 3 == 0 && strcmp(name, "rings") == 0) {
            continue;
        }
        g_auto(scratch) s = project((int)(i % 3) + 1, levels[i % 3]);
        g_autofree char *path = g_build_filename(s.folder, "data", name, NULL);
        g_autofree char *shown = g_strdup_printf("SonLVL.INI: ../data/%s: ", name);
        put(&s, name, 0, false, i % 3 == 0 && strcmp(name, "index") == 0 ? "" : "0:01 01 01");
        check_refusal(&s, "--level one", shown);
        put(&s, name, 2 << 20, false, "");
        check_refusal(&s, "--level one", shown);
        g_remove(path);
        check_refusal(&s, "--level one", shown);
        CHECK_EQUAL(mkfifo(path, 0600), 0);
        check_refusal(&s, "--level one", "not an ordinary file");
    }
}

TEST(projects_of_other_kinds_are_refused_by_name) {
    static const char *const cases[][2] = {
        {"version=SCD\n[One]\n", "\"SCD\" cannot be imported"},
        {"[One]\nchunkcmp=Nemesis\n", "chunkcmp: the project changes a format"},
        {"layoutfmt=S2\n[One]\n", "layoutfmt"},
        {"", "no levels"},
        {"[One\n", "line 6"},
        {"[One]\n" S1_LEVEL "waterheight=deep\n", "waterheight: \"deep\" is not"},
        {"[One]\n" S1_LEVEL "colind=C:\\index\n", "absolute path"},
        {"[One]\n" S1_LEVEL "levelwidthmax=1\n", "the layout is 2 x 2 chunks"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(scratch) s = project(1, cases[i][0]);
        check_refusal(&s, "--level one", cases[i][1]);
    }
}
