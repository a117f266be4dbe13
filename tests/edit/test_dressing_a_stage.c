#include "edit/actions/dressing.h"
#include "edit/files/store.h"
#include "edit/model/exchange.h"
#include "edit/play/baker.h"
#include "support/editing.h"
#include "support/themes.h"

static void choose(ls_editor *e, const char *section, const char *key, const char *choice) {
    g_auto(ls_form) form = ls_form_of(e);
    const int index = ls_find_name(choice, ls_form_find(&form, section, key)->choices);
    CHECK(index >= 0 && ls_form_set(e, section, key, index, NULL, false));
}

static ls_editor *edit_in(const scratch *s) {
    ls_editor *e = edit_stage(GROUND, "");
    ls_model_set_folder(e->model, s->folder);
    write_swatch(s, "Rock.svg", 600, 300, "#f00");
    return e;
}

TEST(the_inspector_sets_the_theme_the_hour_and_a_generators_material) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    choose(e, "look", "theme", "factory");
    choose(e, "look", "time_of_day", "night");
    CHECK_SAVED(e, "'theme': 'factory'");
    CHECK_SAVED(e, "'time_of_day': 'night'");
    place(e, "loop", 900, 600);
    choose(e, "shape", "material", "hazard");
    g_autofree char *text = ls_editor_text(e);
    g_autoptr(ls_editor) again = edit_text(text);
    CHECK_EQUAL(count_items(again, LS_ITEM_GENERATOR), 1);
    CHECK_SAVED(again, "'material': 'hazard'");
    undo_all(e);
    CHECK_NOT_SAVED(e, "theme");
}

TEST(a_dropped_picture_becomes_a_decoration_a_layer_or_a_fill_in_one_step) {
    g_auto(scratch) s = scratch_new();
    g_autoptr(ls_editor) e = edit_in(&s);
    ls_use_file(e, "Rock.svg", LS_USE_DECORATION, (ls_vector){300, 200});
    CHECK_SAVED(e, "'x': 300, 'y': 200, 'height': 128");
    ls_use_file(e, "Rock.svg", LS_USE_FILL, (ls_vector){300, 800});
    CHECK_SAVED(e, "'my rock': {'like': 'ground', 'fill': 'Rock.svg'}");
    CHECK_SAVED(e, "'material': 'my rock'");
    const size_t layers = ls_model_theme(e->model)->look.layer_count;
    ls_use_file(e, "Rock.svg", LS_USE_BACKGROUND, (ls_vector){0, 0});
    CHECK_EQUAL(ls_model_theme(e->model)->look.layer_count, layers + 1);
    CHECK_EQUAL(field_value(e, "layer rock.height"), 240);
    set_field(e, "layer rock.speed", 35);
    CHECK_SAVED(e, "'speed': 0.35");
    choose(e, "look", "theme", "ruins");
    CHECK_SAVED(e, "'extends': 'ruins'");
    set_field(e, "layer rock.keep", 0);
    CHECK_NOT_SAVED(e, "background");
    CHECK_EQUAL(undo_all(e), 6);
}

TEST(a_dropped_file_that_is_no_picture_changes_nothing) {
    g_auto(scratch) s = scratch_new();
    g_autoptr(ls_editor) e = edit_in(&s);
    scratch_write(&s, "junk.png", "junk");
    ls_use_file(e, "junk.png", LS_USE_BACKGROUND, (ls_vector){0, 0});
    CHECK_CONTAINS(e->notice, "junk.png");
    CHECK_EQUAL(undo_all(e), 0);
}

TEST(files_are_read_again_when_they_change_and_only_then) {
    g_auto(scratch) s = scratch_new();
    g_autoptr(ls_editor) e = edit_in(&s);
    ls_use_file(e, "Rock.svg", LS_USE_DECORATION, (ls_vector){300, 200});
    CHECK(!ls_model_follow_files(e->model));
    write_swatch(&s, "Rock.svg", 30, 300, "#00f");
    CHECK(ls_model_follow_files(e->model));
    CHECK_EQUAL(chosen(e)->baked->extras.picture->width, 13);
    CHECK(!ls_model_follow_files(e->model));
}

TEST(the_props_tool_pins_or_removes_just_the_one_that_is_clicked) {
    g_auto(scratch) s = scratch_new();
    write_swatch(&s, "tree.svg", 10, 40, "#0f0");
    g_autofree char *text = json_text(
        "{'format': 'loopsmith-stage', 'version': 1, 'size': [2048, 1024], 'start': [9, 9], " BARE
        ", 'materials': {'ground': {'props': {'tree.svg': {'every': 90}}}}}, 'shapes': [" GROUND "]}");
    g_autoptr(ls_editor) e = edit_text(text);
    ls_model_set_folder(e->model, s.folder);
    ls_use_tool(e, &ls_props_tool);
    double areas[3];
    for (int step = 0, x = 400; step < 3; step++) {
        for (const int before = count_items(e, LS_ITEM_OBJECT);
             step > 0 && count_items(e, LS_ITEM_OBJECT) == before; x += 8) {
            CHECK(x < 1500);
            click(e, x, 580, step == 2 ? LS_SHIFT : 0);
        }
        g_autoptr(ls_document) document = ls_export(e->model, NULL);
        g_autoptr(ls_stage) stage = ls_bake(document, &(ls_report){.file = ""});
        g_auto(photo) p = take_photo(stage, 2, (ls_rect){300, 540, 1600, 610});
        areas[step] = area_of_colour(&p, GREEN);
    }
    CHECK_SAVED(e, "'picture': 'tree.svg'");
    CHECK_EQUAL(areas[1], areas[0]);
    CHECK_EQUAL(areas[2], areas[0] - 400);
    CHECK_EQUAL(undo_all(e), 2);
}

TEST(damaged_music_is_refused_and_is_a_problem_if_it_goes_bad_later) {
    g_auto(scratch) s = scratch_new();
    g_autoptr(ls_editor) e = edit_in(&s);
    scratch_write(&s, "song.wav", "RIFF");
    g_autofree char *path = scratch_path(&s, "song.wav");
    ls_error error;
    CHECK(!ls_check_media(path, true, &error));
    CHECK_CONTAINS(error.message, "song.wav: ");
    ls_use_file(e, "song.wav", LS_USE_MUSIC, (ls_vector){0, 0});
    g_auto(ls_baker) baker = {0};
    for (int step = 0; step < 2; step++) {
        const GArray *problems = ls_baker_wait(&baker, e)->problems;
        CHECK_CONTAINS(g_array_index(problems, ls_problem, problems->len - 1).cause, "song.wav: ");
        set_field(e, "stage.start_y", 500 + step);
    }
}
