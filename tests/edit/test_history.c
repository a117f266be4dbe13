#include "support/editing.h"

#define BOX "{'path': 'M300 300 H400 V400 H300 Z'}"

TEST(pitfall_adding_a_thing_and_moving_its_node_are_undone_apart) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    ls_use_tool(e, &ls_rectangle_tool);
    drag(e, 300, 300, 400, 380, 0);
    g_autofree char *added = g_strdup(chosen_path(e));
    ls_use_tool(e, &ls_node_tool);
    drag(e, 400, 300, 450, 250, 0);
    CHECK_CONTAINS(chosen_path(e), "450 250");
    command(e, "undo");
    assert_string_equal(chosen_path(e), added);
    CHECK_EQUAL(count_items(e, LS_ITEM_SHAPE), 2);
    command(e, "undo");
    CHECK_EQUAL(count_items(e, LS_ITEM_SHAPE), 1);
}

TEST(pitfall_properties_go_through_the_same_history_as_moves) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "{'type': 'spring', 'x': 300, 'y': 300}");
    drag(e, 300, 300, 350, 300, 0);
    set_field(e, "spring.power", 1);
    command(e, "deselect");
    set_field(e, "stage.time_limit", 90);
    CHECK_SAVED(e, "'time_limit': 90");
    command(e, "undo");
    CHECK_NOT_SAVED(e, "time_limit");
    CHECK_SAVED(e, "'x': 350, 'y': 300, 'power': 'red'}");
    command(e, "undo");
    CHECK_SAVED(e, "'x': 350, 'y': 300}");
    command(e, "undo");
    CHECK_SAVED(e, "'x': 300, 'y': 300}");
}

TEST(a_drag_is_one_step_and_one_that_ends_where_it_began_is_none) {
    g_autoptr(ls_editor) e = edit_stage(BOX, "");
    start_drag(e, 350, 350, 500, 350, 0);
    ls_move(e, (ls_vector){350, 350}, 0);
    ls_release(e);
    CHECK(ls_history_next(e->history, LS_UNDO) == NULL);
    drag(e, 350, 350, 500, 350, 0);
    CHECK_EQUAL(undo_all(e), 1);
}

TEST(escape_cancels_a_drag_with_every_tool) {
    for (size_t i = 0; ls_tool_at(i) != NULL; i++) {
        g_autoptr(ls_editor) e = edit_stage(BOX, "");
        g_autofree char *before = ls_editor_text(e);
        ls_use_tool(e, ls_tool_at(i));
        if (e->tool == &ls_pen_tool) {
            click(e, 100, 100, 0);
        }
        start_drag(e, 300, 300, 380, 200, 0);
        command(e, "escape");
        CHECK(e->tool == ls_tool_at(i));
        ls_move(e, (ls_vector){390, 190}, 0);
        ls_release(e);
        g_autofree char *after = ls_editor_text(e);
        assert_string_equal(after, before);
        CHECK_EQUAL(undo_all(e), 0);
    }
}

TEST(undo_in_mid_drag_takes_back_only_the_drag) {
    g_autoptr(ls_editor) e = edit_stage(BOX, "");
    drag(e, 350, 350, 450, 350, 0);
    start_drag(e, 450, 350, 650, 350, 0);
    command(e, "undo");
    ls_release(e);
    CHECK_SAVED(e, "M400 300 H500");
}

TEST(nudges_in_a_row_are_one_step_until_something_comes_between) {
    g_autoptr(ls_editor) e = edit_stage(BOX, "");
    click(e, 350, 350, 0);
    command(e, "nudge-right nudge-right shove-down nudge-up");
    CHECK_SAVED(e, "M302 309 H402");
    command(e, "duplicate nudge-left");
    CHECK_EQUAL(undo_all(e), 3);
}

TEST(ten_thousand_steps_can_be_undone_and_a_new_one_drops_the_redo) {
    g_autoptr(ls_editor) e = edit_stage(BOX, "");
    for (int i = 1; i <= 10000; i++) {
        set_field(e, "stage.time_limit", i);
    }
    CHECK_EQUAL(undo_all(e), 10000);
    command(e, "redo redo");
    CHECK_EQUAL(field_value(e, "stage.time_limit"), 2);
    set_field(e, "stage.width", 999);
    CHECK(ls_history_next(e->history, LS_REDO) == NULL);
}

TEST(a_change_past_the_limit_of_objects_is_refused_whole) {
    g_autoptr(ls_editor) e = edit_stage("", "{'type': 'ring', 'x': 300, 'y': 300}");
    ls_begin(e);
    for (int i = 0; i < LS_MAX_OBJECTS; i++) {
        ls_placed ring = ls_model_get(e->model, LS_FIRST_FREE_ID)->object;
        ring.centre = (ls_vector){i % 1000 * 32, (i - i % 1000) / 31.25};
        ls_add_object(e, ring);
    }
    ls_commit(e, "Add", false);
    CHECK_CONTAINS(e->notice, "200001 objects; the limit is 200000");
    CHECK_EQUAL(count_items(e, LS_ITEM_OBJECT), 1);
}
