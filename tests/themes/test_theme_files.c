// A designer's own theme, from its folder to the pixels, and all that is refused on the way.
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "pictures/png_file.h"
#include "stage/theme/reading.h"
#include "support/themes.h"

#define RING_STAGE(theme)                                                                                    \
    "'theme': " theme ", " FLAT_FLOOR ", 'objects': [{'type': 'ring', 'x': 300, 'y': 300}]"

static const ls_rect round_ring = {280, 280, 320, 320};

static char *said_of(const scratch *s, const char *keys) {
    GString *said = g_string_new(NULL);
    g_autoptr(ls_stage) stage = load_in(s, keys, said);
    CHECK(stage != NULL);
    return g_string_free(said, FALSE);
}

static double ring_area(const scratch *s, const char *keys, ls_colour colour) {
    g_autoptr(GString) said = g_string_new(NULL);
    g_autoptr(ls_stage) stage = load_in(s, keys, said);
    g_auto(photo) p = take_photo(stage, 2, round_ring);
    return area_of_colour(&p, colour);
}

TEST(every_bundled_theme_reads_with_no_warning_and_has_the_common_materials) {
    static const char *const common[] = {"ground", "rock", "brick", "ledge", "backing"};
    static const char *const themes[] = {"coast", "ruins", "factory"};
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        g_autoptr(ls_stage) stage = make_stage("'theme': '%s'", themes[i]);
        g_autoptr(ls_theme) theme = ls_theme_of(stage);
        for (size_t m = 0; m < G_N_ELEMENTS(common); m++) {
            const size_t index =
                ls_look_material(&theme->look, ls_material_id(common[m]), LS_SOLID_ALL, LS_DEPTH_MIDDLE);
            assert_string_equal(theme->look.materials[index].name, common[m]);
        }
        CHECK(ls_theme_picture_named(theme, "props/bush") != NULL &&
              ls_theme_sound(theme, "music/stage") != NULL);
    }
}

TEST(one_file_replaces_one_picture_at_its_size_through_a_chain_of_themes) {
    g_auto(scratch) s = scratch_new();
    write_deep(&s, "Mine/theme.json", "\xEF\xBB\xBF" THEME_HEAD ",\r\n'extends': 'RUINS'}\r\n");
    write_swatch(&s, "Mine/RING.SVG", 100, 100, "#f00");
    write_deep(&s, "yours/theme.json", THEME_HEAD ", 'extends': 'mine'}");
    g_autofree char *said = said_of(&s, RING_STAGE("'yours'"));
    assert_string_equal(said, "");
    CHECK_EQUAL(ring_area(&s, RING_STAGE("'yours'"), RED), 20 * 20);
    CHECK_EQUAL(ring_area(&s, RING_STAGE("{'extends': 'yours', 'pictures': {'ring': {'width': 8}}}"), RED),
                8 * 8);
    CHECK_EQUAL(ring_area(&s, RING_STAGE("'ruins'"), RED), 0);
}

static const void *checker_row(void *context G_GNUC_UNUSED, int32_t y) {
    static const ls_colour rows[] = {RED, GREEN, RED};
    return rows + y % 2;
}

TEST(a_pixel_art_fill_is_crisp_and_repeats_with_no_gap) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "tile.png");
    CHECK(ls_write_png(&(ls_report){.file = path}, &(ls_png_source){2, 2, .row = checker_row}));
    g_autoptr(ls_stage) stage =
        load_in(&s, BARE ", 'materials': {'ground': {'fill': 'tile.png'}}}, " FLAT_FLOOR, NULL);
    g_auto(photo) p = take_photo(stage, 5, (ls_rect){1000, 610, 1060, 670});
    CHECK_EQUAL(area_of_colour(&p, RED), 1800);
    CHECK_EQUAL(area_of_colour(&p, GREEN), 1800);
}

TEST(a_strip_that_replaces_an_animation_has_as_many_frames_as_fit) {
    const ls_picture_size old = {4, 20, 30, {0.25, 1}};
    ls_theme_picture picture = {
        .path = "x", .facts = {true, 240, 60, 1, {-1, -1}}, .said = {.anchor = {-1, -1}}};
    const ls_picture_size size = ls_size_picture(&picture, &old);
    CHECK(size.frames == 6 && size.width == 20 && size.height == 30 && size.anchor[0] == 0.25 &&
          size.anchor[1] == 1);
    CHECK_EQUAL(ls_size_picture(&picture, NULL).width, 240);
}

TEST(a_bad_picture_is_named_and_shows_a_placeholder) {
    static const char *const cases[][2] = {
        {"gone.png", "gone.png: cannot be read"},
        {"junk.png", "junk.png: it is neither a PNG nor an SVG"},
        {"vast.svg", "vast.svg: the picture is 90000"},
        {"../junk.png", "\"..\" is not allowed"},
        {"/etc/x.png", "an absolute path"},
        {"link.svg", "link.svg: it leads out"},
        {"dashes.svg", "dashes.svg: the SVG's dashes are too fine"},
        {"photo.svg", "photo.svg: the SVG links to a picture outside it"},
    };
    g_auto(scratch) s = scratch_new();
    g_auto(scratch) elsewhere = scratch_new();
    scratch_write(&s, "junk.png", "junk");
    write_swatch(&s, "vast.svg", 90000, 90000, "#f00");
    scratch_write(&s, "dashes.svg",
                  "<svg width='9' height='9'><path d='M0 0L9e5 9' style='stroke-dasharray: .5, 1'/></svg>");
    scratch_write(&s, "photo.svg", "<svg width='9' height='9'><image href='junk.png'/></svg>");
    write_swatch(&elsewhere, "secret.svg", 9, 9, "#f00");
    g_autofree char *secret = scratch_path(&elsewhere, "secret.svg");
    g_autofree char *link = scratch_path(&s, "link.svg");
    CHECK_EQUAL(symlink(secret, link), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *keys = g_strdup_printf(RING_STAGE("{'pictures': {'ring': '%s'}}"), cases[i][0]);
        g_autofree char *said = said_of(&s, keys);
        CHECK_CONTAINS(said, "theme: pictures.ring: ");
        CHECK_CONTAINS(said, cases[i][1]);
        CHECK(ring_area(&s, keys, PLACEHOLDER) > 100);
    }
}

TEST(a_theme_that_cannot_be_read_says_where_and_leaves_the_stage_playable) {
    static const char *const cases[][2] = {
        {THEME_HEAD ",\n'water': }", "bad/theme.json: line 2"},
        {THEME_HEAD ", 'water': {'foam': 'white'}}", "bad/theme.json: water.foam: expected a colour"},
        {THEME_HEAD ", 'materials': {'a': {'top': [{'band': [5, 2]}]}}}", "materials.a.top[0]: a trim needs"},
        {THEME_HEAD ", 'materials': {'a': {'like': 'rok'}}}", "did you mean \"rock\""},
        {THEME_HEAD ", 'background': {'new': {'speed': 1}}}", "background.new: a new layer needs"},
        {THEME_HEAD ", 'extends': 'bad'}", "in a circle"},
        {THEME_HEAD ", 'extends': '../bad'}", "\"..\" is not allowed"},
        {THEME_HEAD ", 'extends': 'cost'}", "did you mean \"coast\""},
        {"{'format': 'loopsmith-theme', 'version': 2}", "version"},
    };
    g_auto(scratch) s = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_deep(&s, "bad/theme.json", cases[i][0]);
        g_autofree char *said = said_of(&s, RING_STAGE("'bad'"));
        CHECK_CONTAINS(said, cases[i][1]);
        CHECK_CONTAINS(said, "the usual theme is shown");
    }
}

TEST(a_broken_usual_theme_leaves_plain_ground) {
    g_auto(scratch) s = scratch_new();
    write_swatch(&s, "themes/coast/fill.svg", 9, 9, "#f00");
    write_deep(&s, "themes/coast/theme.json",
               THEME_HEAD ", 'extends': null, 'materials': {'ground': {'fill': 'fill'}}, 'water': 1}");
    g_setenv("LOOPSMITH_DATA", s.folder, TRUE);
    g_autoptr(ls_theme) theme = ls_theme_of(NULL);
    g_unsetenv("LOOPSMITH_DATA");
    CHECK(theme->look.material_count == 1 && g_hash_table_size(theme->pictures) == 0);
}

TEST(a_theme_folder_that_links_out_of_the_stages_is_refused) {
    g_auto(scratch) s = scratch_new();
    g_auto(scratch) elsewhere = scratch_new();
    scratch_write(&elsewhere, "theme.json", THEME_HEAD "}");
    g_autofree char *link = scratch_path(&s, "out");
    CHECK_EQUAL(symlink(elsewhere.folder, link), 0);
    g_autofree char *said = said_of(&s, RING_STAGE("'out'"));
    CHECK_CONTAINS(said, "out: it leads out of the stage's folder");
}

TEST(a_stage_that_used_these_keys_for_something_else_opens_and_keeps_them) {
    g_autofree char *text = json_text(
        "{'format': 'loopsmith-stage', 'version': 1, 'size': [900, 900], 'start': [9, 9],"
        "'theme': [1, 2], 'time_of_day': 'noon', 'shapes': [{'path': 'M0 0 h9 v9 Z', 'material': 7}]}");
    ls_report report = {.file = "old"};
    g_autoptr(ls_document) document = ls_document_parse(&report, text);
    g_autoptr(ls_stage) stage = ls_bake(document, &report);
    CHECK(stage != NULL);
    g_autofree char *saved = ls_document_to_text(document);
    CHECK_CONTAINS(saved, "\"theme\": [1, 2]");
    CHECK_CONTAINS(saved, "\"material\": 7");
    CHECK_CONTAINS(saved, "noon");
    document->settings.values[LS_STAGE_TIME_OF_DAY] = LS_NIGHT;
    g_autofree char *changed = ls_document_to_text(document);
    CHECK(strstr(changed, "noon") == NULL && strstr(changed, "night") != NULL);
}

TEST(a_theme_knows_when_a_file_has_come_or_changed) {
    g_auto(scratch) s = scratch_new();
    write_deep(&s, "mine/theme.json", THEME_HEAD "}");
    write_swatch(&s, "mine/ring.svg", 9, 9, "#f00");
    g_autoptr(json_t) name = json_string("mine");
    g_autoptr(ls_theme) theme = ls_theme_load(name, s.folder, &(ls_report){.file = ""}, NULL);
    CHECK(!ls_theme_is_stale(theme));
    CHECK_EQUAL(theme->own_files->len, 2);
    write_swatch(&s, "mine/ring.svg", 10, 10, "#f00");
    CHECK(ls_theme_is_stale(theme));
}

TEST(colours_are_written_as_in_css) {
    const struct {
        const char *text;
        ls_colour premultiplied;
    } cases[] = {
        {"#F80", 0xFFFF8800U}, {"#ff8800", 0xFFFF8800U}, {"#f008", 0x88880000U}, {"#ff000088", 0x88880000U}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(json_t) text = json_string(cases[i].text);
        ls_colour colour = 0;
        CHECK(ls_read_colour(ls_root_field(&(ls_report){.file = ""}, text), false, &colour));
        CHECK_EQUAL(colour, cases[i].premultiplied);
    }
}

TEST(a_picture_or_a_sound_of_a_kind_that_is_not_read_is_named) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "mine/theme.json", THEME_HEAD "}");
    scratch_write(&s, "mine/ring.JPG", "junk");
    g_autofree char *said = said_of(&s, RING_STAGE("'mine'"));
    CHECK_CONTAINS(said, "\"mine/ring.JPG\" is not used");
}
