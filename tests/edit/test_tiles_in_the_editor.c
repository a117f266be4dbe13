#include <string.h>

#include "edit/play/trial.h"
#include "edit/view/marks.h"
#include "support/editing.h"
#include "support/tile_stage.h"

TEST(tracing_tiles_is_one_step_and_undo_brings_them_back) {
    g_autofree char *text = json_text(
        "{'format': 'loopsmith-stage', 'version': 1, 'size': [512, 512], 'start': [40, 40], 'tiles': {'set': "
        "[{'heights': " NO_SIZES ", 'widths': " NO_SIZES ", 'angle': 0}, {'heights': " FULL_SIZES
        ", 'widths': " FULL_SIZES ", 'angle': 255}], 'a': [[2, 4, 49153, 49153], [9, 9, 16385]]}}");
    g_autoptr(ls_editor) e = edit_text(text);
    g_autofree char *before = ls_editor_text(e);
    command(e, "trace");
    CHECK_EQUAL(count_items(e, LS_ITEM_SHAPE), 2);
    CHECK_SAVED(e, "'solid': 'top'");
    g_autofree char *after = ls_editor_text(e);
    CHECK(strstr(after, "\"tiles\"") == NULL);
    CHECK(ls_preview_ground(ls_editor_preview(e)).tiles->pages == NULL);
    ls_surface floor;
    CHECK(ls_preview_floor(ls_editor_preview(e), (ls_vector){40, 40}, 100, LS_ON_A, &floor));
    CHECK_EQUAL(floor.at.y, 64);
    CHECK_EQUAL(undo_all(e), 1);
    g_autofree char *undone = ls_editor_text(e);
    assert_string_equal(undone, before);
    CHECK(ls_preview_ground(ls_editor_preview(e)).tiles->pages != NULL);
}

static guint count_marks(ls_editor *e, const ls_baked *baked, ls_mark_look look) {
    g_autoptr(ls_marks) marks = ls_overlay(e, baked);
    guint count = 0;
    for (guint i = 0; i < marks->len; i++) {
        count += g_array_index(marks, ls_mark, i).look == look;
    }
    return count;
}

TEST(as_tiles_the_stage_is_shown_and_played_as_tiles_and_is_not_changed) {
    g_autoptr(ls_editor) e = edit_stage(GROUND ", {'path': 'M320 500 h32 v4 h-32 Z'}", "");
    g_autofree char *before = ls_editor_text(e);
    g_auto(ls_baker) baker = {0};
    const ls_sensor under_the_slab = {
        .x = 330, .y = 520, .direction = LS_UP, .seek = LS_SEEK_SIDES, .ahead = 30};
    CHECK_EQUAL(ls_stage_sense(ls_baker_wait(&baker, e)->stage, &under_the_slab).distance, 520 - 504);
    e->options[LS_OPTION_AS_TILES] = true;
    const ls_baked *baked = ls_baker_wait(&baker, e);
    CHECK_EQUAL(ls_stage_describe(baked->stage).edge_count, 0);
    CHECK(ls_preview_ground(baked->terrain->preview).tiles->pages != NULL);
    CHECK_EQUAL(count_marks(e, baked, LS_LOOK_FLAW), 2);
    const ls_problem *last = &g_array_index(baked->problems, ls_problem, baked->problems->len - 1);
    CHECK(last->has_area && last->area.left == 336 && last->area.top == 496);
    g_autoptr(ls_trial) trial = ls_trial_new(e, baked, NULL);
    for (int frame = 0; frame < 60; frame++) {
        ls_trial_step(trial, LS_BUTTON_RIGHT);
    }
    CHECK_EQUAL(ls_world_player(trial->world)->y >> 8, 580);
    g_autofree char *after = ls_editor_text(e);
    assert_string_equal(after, before);
    e->options[LS_OPTION_AS_TILES] = false;
    CHECK(ls_baker_wait(&baker, e)->terrain == NULL);
}
