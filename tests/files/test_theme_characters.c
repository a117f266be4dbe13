#include "engine/draw/likeness.h"
#include "pictures/art_files.h"
#include "stage/theme/theme.h"
#include "support/scratch.h"

#define WITH(characters) FLAT_FLOOR ", 'theme': {'characters': {" characters "}}"

TEST(a_themes_character_stands_and_jumps_by_its_own_figures_and_takes_the_rest_from_its_like) {
    g_autoptr(ls_stage) stage = make_stage(
        WITH("'Mole': {'like': 'glider', 'standing': [8, 13], 'jump': 5}") ", 'characters': ['MOLE']");
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    CHECK_PIXELS(play(world, ".*5")->y, 599 - 13);
    CHECK_PIXELS(play(world, "J")->ysp, -5);
    CHECK_EQUAL(play(world, "J*10 . J")->move, LS_MOVE_GLIDE);
    const ls_character *mole = ls_stage_character(stage, 3);
    CHECK(mole->ball_wide == 7 && mole->ball_tall == 13 && mole->underwater_jump == LS_PX(3));
    CHECK(ls_stage_character(stage, 4) == NULL);
}

TEST(a_script_names_it_and_its_air_move_may_differ_from_its_likes) {
    g_autoptr(ls_stage) stage = make_stage(WITH("'bat': {'air_move': 'fly'}"));
    g_autoptr(ls_world) world = make_world(stage, "'character': 'bat'");
    CHECK_EQUAL(play(world, "J*15 . J")->move, LS_MOVE_FLY);
    CHECK_EQUAL(ls_stage_describe(stage).characters, 0xF);
}

TEST(figures_that_the_physics_cannot_bear_are_refused_at_their_place) {
    static const char *const wrong[][2] = {
        {"'a': {'standing': [10, 19]}", "characters.a.standing[0]: expected a whole number from 5 to 9"},
        {"'a': {'standing': [9, 25]}", "characters.a.standing[1]"},
        {"'a': {'ball': [7, 11]}", "characters.a.ball[1]"},
        {"'a': {'ball': [7, 20]}", "characters.a.ball: it cannot be larger curled"},
        {"'a': {'ball': 7}", "two radii"},
        {"'a': {'jump': 12.5}", "characters.a.jump"},
        {"'a': {'underwater_jump': 0}", "characters.a.underwater_jump"},
        {"'a': {'like': 'flier'}", "did you mean \"flyer\""},
        {"'a': {'air_move': 'swim'}", "characters.a.air_move"},
        {"'a/b': {}", "a character's name"},
        {"'sixteen_letters_': {}", "a character's name"},
        {"'Dasher': {'jump': 9}", "give a new name"},
        {"'0': {}, '1': {}, '2': {}, '3': {}, '4': {}, '5': {}, '6': {}, '7': {}, '8': {}, '9': {}",
         "may add 9"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autofree char *text = json_text("{'characters': {%s}}", wrong[i][0]);
        g_autoptr(json_t) json = json_loads(text, 0, NULL);
        ls_error error;
        CHECK(ls_theme_read(json, NULL, &(ls_report){.file = "t", .error = &error}, NULL) == NULL);
        CHECK_CONTAINS(error.message, wrong[i][1]);
    }
}

static void check_likeness(const char *const *sprites, const char *pose, const char *expected, int32_t lift) {
    ls_sprite sorted[8] = {0};
    ls_art art = {.sprites = sorted};
    for (; sprites[art.sprite_count] != NULL; art.sprite_count++) {
        sorted[art.sprite_count].name = sprites[art.sprite_count];
    }
    const ls_character mole = {.name = "mole", .standing_tall = 16, .ball_tall = 12, .like = "glider"};
    const ls_likeness found = ls_likeness_of(&art, &mole, pose);
    assert_string_equal(found.sprite, expected);
    CHECK_EQUAL(found.lift, lift);
}

TEST(a_missing_pose_is_its_own_nearest_or_else_its_likes_with_the_feet_on_the_ground) {
    const char *const none[] = {"dasher/run", "glider/icon",   "glider/roll",
                                "glider/run", "glider/spring", NULL};
    check_likeness(none, "run", "glider/run", 19 - 16);
    check_likeness(none, "roll", "glider/roll", 14 - 12);
    check_likeness(none, "fly", "glider/spring", 19 - 16);
    check_likeness(none, "icon", "glider/icon", 0);
    const char *const some[] = {"glider/hurt", "glider/roll", "glider/run", "mole/stand", "mole/walk", NULL};
    check_likeness(some, "run", "mole/walk", 0);
    check_likeness(some, "hurt", "mole/stand", 0);
    check_likeness(some, "roll", "mole/walk", 16 - 12);
}

TEST(a_small_strip_keeps_its_pixels_stands_on_its_bottom_edge_and_lends_an_icon) {
    g_auto(scratch) s = scratch_new();
    scratch_write(
        &s, "a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='128' height='32'><path d='M0 0H128V32H0Z'/></svg>");
    g_autofree char *text =
        json_text("{'characters': {'mole': {'standing': [9, 14]}}, 'pictures': {'mole/walk': 'a.svg'}}");
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    g_autoptr(ls_theme) theme = ls_theme_read(json, s.folder, &(ls_report){.file = "t"}, NULL);
    g_autoptr(ls_art_files) files = ls_art_files_open(NULL, NULL);
    const ls_picture_size walk = ls_art_files_themed_size(files, theme, "mole/walk");
    CHECK(walk.frames == 4 && walk.width == 32 && walk.height == 32);
    CHECK_EQUAL((1 - walk.anchor[1]) * 32, 14 + 1);
    CHECK_EQUAL(ls_art_files_themed_size(files, theme, "mole/icon").height, 16);
}
