// A designer's pictures, from the file to the pixels.
#include "edit/preview/lens.h"
#include "pictures/png_file.h"
#include "stage/creatures/assets.h"
#include "support/themes.h"

#define SVG "<svg xmlns='http://www.w3.org/2000/svg' "
#define PROP(keys) FLAT_FLOOR ", 'scatter': 0, 'objects': [{'type': 'decoration', " keys "}]"

enum { SIDE = 64 };

static const void *strip_row(void *context, int32_t y) {
    static const ls_colour row[] = {RED, GREEN, BLUE, BLUE};
    (void)context;
    (void)y;
    return row;
}

/// With `strip.png`: two frames of 2 x 2, the first red and green, the second blue.
static scratch with_strip(void) {
    scratch s = scratch_new();
    g_autofree char *path = scratch_path(&s, "strip.png");
    CHECK(ls_write_png(&(ls_report){.file = path}, &(ls_png_source){4, 2, .row = strip_row}));
    return s;
}

/// The stage's pixels from (268, 568), after some frames.
static ls_colour *photograph(const ls_stage *stage, const ls_art *art, const char *inputs) {
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    play(world, inputs);
    const ls_scene scene = ls_scene_start(world);
    g_autoptr(ls_renderer) renderer = ls_renderer_create(stage, art, SIDE, SIDE, NULL);
    ls_colour *pixels = g_new0(ls_colour, (size_t)SIDE * SIDE);
    ls_draw_map(renderer, world, &scene, (ls_image){pixels, SIDE, SIDE, SIDE}, 268, 568);
    return pixels;
}

static int count_colour(const ls_colour *pixels, ls_colour colour) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += pixels[i] == colour;
    }
    return count;
}

static ls_colour *photograph_in(const scratch *s, ls_art *art, const char *keys, const char *inputs,
                                GString *said) {
    g_autoptr(ls_stage) stage = load_in(s, keys, said);
    CHECK(stage != NULL);
    ls_art_add_pictures(art, stage);
    return photograph(stage, art, inputs);
}

TEST(pixel_art_stays_crisp_and_whole_when_enlarged_flipped_and_animated) {
    g_auto(scratch) s = with_strip();
    g_autoptr(ls_art) art = ls_art_load(1, NULL);
    const size_t usual_count = art->sprite_count;
    g_autoptr(GString) said = g_string_new(NULL);
    for (int flip = 0; flip < 2; flip++) {
        g_autofree char *keys = g_strdup_printf(
            PROP("'x': 300, 'y': 580, 'file': 'strip.png', 'frames': 2, 'width': 20, 'flip': %d"), flip);
        g_autofree ls_colour *first = photograph_in(&s, art, keys, "", said);
        CHECK_EQUAL(count_colour(first, RED), 200);
        CHECK_EQUAL(count_colour(first, GREEN), 200);
        CHECK_EQUAL(first[12 * SIDE + 22], flip ? GREEN : RED);
        g_autofree ls_colour *early = photograph_in(&s, art, keys, ".", said);
        g_autofree ls_colour *late = photograph_in(&s, art, keys, ".*9", said);
        CHECK_EQUAL(count_colour(early, BLUE) + count_colour(late, BLUE), 400);
    }
    g_free(photograph_in(&s, art, PROP("'x': 300, 'y': 580"), "", said));
    CHECK_EQUAL(art->sprite_count, usual_count + 1);
    assert_string_equal(said->str, "");
}

TEST(a_decoration_behind_is_hidden_by_terrain) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "a.svg", SVG "width='10' height='10'><rect width='10' height='10' fill='red'/></svg>");
    g_autoptr(ls_art) art = ls_art_load(1, NULL);
    g_autoptr(GString) said = g_string_new(NULL);
    g_autofree ls_colour *behind =
        photograph_in(&s, art, PROP("'x': 300, 'y': 620, 'file': 'a.svg', 'depth': 'behind'"), "", said);
    g_autofree ls_colour *front =
        photograph_in(&s, art, PROP("'x': 300, 'y': 620, 'file': 'a.svg', 'depth': 'front'"), "", said);
    CHECK_EQUAL(count_colour(behind, RED), 0);
    CHECK_EQUAL(count_colour(front, RED), 100);
}

TEST(a_bad_picture_is_a_warning_and_a_placeholder) {
    static const char *const cases[][2] = {
        {"absent.png'", "absent.png: cannot be read"},
        {"../strip.png'", "\"..\" is not allowed"},
        {"plam'", "did you mean \"palm\"?"},
        {"text.png'", "neither a PNG nor an SVG"},
        {"empty.png'", "neither a PNG nor an SVG"},
        {"short.png'", "damaged or cut short"},
        {"flipped.png'", "damaged or cut short"},
        {"short.svg'", "the SVG is damaged"},
        {"vast.svg'", "the picture is 90000 x 9 pixels"},
        {"large.svg'", "a frame would be 600 x 9 pixels"},
        {"strip.png', 'frames': 3", "cannot be 3 equal frames"},
    };
    g_auto(scratch) s = with_strip();
    scratch_write(&s, "text.png", "hello");
    scratch_write(&s, "empty.png", "");
    scratch_write(&s, "short.svg", SVG "width='9' height='9'><rect");
    scratch_write(&s, "vast.svg", SVG "width='90000' height='9'/>");
    scratch_write(&s, "large.svg", SVG "width='600' height='9'/>");
    g_autofree char *good = scratch_path(&s, "strip.png");
    g_autofree char *cut = scratch_path(&s, "short.png");
    g_autofree char *flipped = scratch_path(&s, "flipped.png");
    g_autofree char *bytes = NULL;
    gsize size;
    CHECK(g_file_get_contents(good, &bytes, &size, NULL) &&
          g_file_set_contents(cut, bytes, (gssize)size - 20, NULL));
    bytes[size - 20] ^= 1;
    CHECK(g_file_set_contents(flipped, bytes, (gssize)size, NULL));

    g_autoptr(ls_art) art = ls_art_load(1, NULL);
    g_autoptr(GString) said = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *keys = g_strdup_printf(
            "'objects': [{'type': 'decoration', 'x': 300, 'y': 600, 'file': '%s}]", cases[i][0]);
        g_autofree ls_colour *pixels = photograph_in(&s, art, keys, "", said);
        CHECK_CONTAINS(said->str, "objects[0].file: ");
        CHECK_CONTAINS(said->str, cases[i][1]);
        CHECK_EQUAL(count_colour(pixels, PLACEHOLDER), 32 * 16);
    }
    scratch_write(&s, "own.enemy.json", CREATURE_START ", 'picture': 'absent.png'}");
    g_autofree ls_colour *pixels =
        photograph_in(&s, art, "'objects': [{" OWN(enemy, 300, 588) "}]", "", said);
    CHECK_CONTAINS(said->str, "objects[0].file: own.enemy.json: picture: absent.png: cannot be read");
    CHECK_EQUAL(count_colour(pixels, PLACEHOLDER), 24 * 12);
}

TEST(check_finds_damage_that_only_drawing_shows) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "a.svg", SVG "width='10' height='10'><text>&nothing;</text></svg>");
    g_autoptr(ls_art) art = ls_art_load(1, NULL);
    g_autoptr(GString) said = g_string_new(NULL);
    g_autofree ls_colour *pixels =
        photograph_in(&s, art, PROP("'x': 300, 'y': 580, 'file': 'a.svg'"), "", said);
    CHECK_EQUAL(count_colour(pixels, PLACEHOLDER), 50);
    CHECK_EQUAL(scratch_run(&s, "check s.stage.json"), 0);
    CHECK_CONTAINS(s.err, "a.svg: the SVG is damaged");
}

TEST(a_boss_shows_a_notch_for_each_hit_point_once_it_has_started) {
    enum { NOTCH = 5 * 3 };
    g_auto(encounter) e = encounter_open("'flies': true", "'objects': [{" OWN(boss, 300, 610) "}]");
    g_autoptr(ls_theme) theme = ls_theme_of(NULL);
    const ls_art none = {.scale = 1, .look = &theme->look};
    g_autofree ls_colour *before = photograph(e.stage, &none, "");
    g_autofree ls_colour *after = photograph(e.stage, &none, ".");
    CHECK_EQUAL(count_colour(before, 0xFFFFC933U), 0);
    CHECK_EQUAL(count_colour(after, 0xFFFFC933U), 8 * NOTCH);
}

TEST(the_editor_draws_a_picture_that_its_art_did_not_start_with) {
    g_auto(scratch) s = with_strip();
    g_autoptr(ls_assets) assets = ls_assets_new(s.folder);
    g_autoptr(ls_art_files) files = ls_art_files_open(NULL, NULL);
    ls_object_def object = ls_default_object_def(ls_object_type_named("decoration"));
    object.values[LS_PICTURE_WIDTH] = 32;
    const ls_extras extras = {
        .picture = ls_assets_picture(assets, "strip.png", object.values, &(ls_report){.file = ""}, NULL)};
    object.extras = &extras;
    g_autofree ls_colour *pixels = g_new0(ls_colour, (size_t)SIDE * SIDE);
    ls_draw_thumbnail(files, &object, (ls_image){pixels, SIDE, SIDE, SIDE});
    ls_asset_unref(extras.picture);
    CHECK_EQUAL(count_colour(pixels, BLUE), 31 * 31); // Half of 62 x 31.
}
