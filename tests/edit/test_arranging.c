#include <string.h>

#include "edit/view/listing.h"
#include "support/editing.h"

#define BOXES                                                                                                \
    "{'path': 'M200 200 H300 V300 H200 Z'}, {'path': 'M250 250 H450 V350 H250 Z'}, {'path': 'M700 100 H750 " \
    "V150 H700 Z'}"

TEST(a_click_takes_the_top_shape_shift_toggles_and_a_marquee_takes_what_it_touches) {
    g_autoptr(ls_editor) e = edit_stage(BOXES, "{'type': 'ring', 'x': 400, 'y': 300}");
    click(e, 275, 275, 0);
    CHECK_CONTAINS(chosen_path(e), "M250 250");
    click(e, 400, 300, 0);
    CHECK(chosen(e)->kind == LS_ITEM_OBJECT);
    click(e, 220, 220, LS_SHIFT);
    click(e, 400, 300, LS_SHIFT);
    CHECK_CONTAINS(chosen_path(e), "M200 200");
    drag(e, 800, 50, 440, 260, 0);
    CHECK_EQUAL(e->selection.items->len, 2);
    click(e, 1000, 1000, 0);
    CHECK_EQUAL(e->selection.items->len, 0);
}

TEST(the_frame_scales_from_the_far_side_and_rotates_about_the_centre) {
    g_autoptr(ls_editor) e = edit_stage("{'path': 'M200 200 H400 V300 H200 Z'}", "");
    click(e, 300, 250, 0);
    drag(e, 406, 306, 606, 356, 0);
    assert_string_equal(chosen_path(e), "M200 200 H600 V350 H200 Z");
    command(e, "undo");
    drag(e, 406, 250, 506, 250, LS_SHIFT | LS_ALT);
    assert_string_equal(chosen_path(e), "M100 150 H500 V350 H100 Z");
    command(e, "undo");
    drag(e, 300, 168, 500, 255, LS_SHIFT);
    assert_string_equal(chosen_path(e), "M350 150 V350 H250 V150 Z");
}

TEST(numbers_do_what_drags_do) {
    g_autoptr(ls_editor) e = edit_stage("{'path': 'M200 200 H400 V300 Z'}", "");
    click(e, 380, 220, 0);
    set_field(e, "place.x", 100.5);
    set_field(e, "place.height", 50);
    assert_string_equal(chosen_path(e), "M100.5 200 H300.5 V250 Z");
    set_field(e, "place.rotate_by", 180);
    assert_string_equal(chosen_path(e), "M300.5 250 H100.5 V200 Z");
    command(e, "flip-across flip-down");
    assert_string_equal(chosen_path(e), "M100.5 200 H300.5 V250 Z");
}

TEST(a_field_takes_sums_and_refuses_what_is_not_one) {
    double value = 0;
    CHECK(ls_parse_sum(" 600 - 2 * (16 + 4) ", &value) && value == 560);
    CHECK(ls_parse_sum("-1,5/-3", &value) && value == 0.5);
    static const char *const wrong[] = {"", "abc", "1 +", "(1", "1/0", "nan", "inf", "2 3"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        CHECK(!ls_parse_sum(wrong[i], &value));
    }
    g_autofree char *deep = g_strnfill(100000, '(');
    CHECK(!ls_parse_sum(deep, &value));
}

TEST(aligning_moves_a_group_as_one_and_distributing_evens_the_gaps) {
    g_autoptr(ls_editor) e = edit_stage(BOXES, "");
    drag(e, 100, 100, 260, 260, 0);
    command(e, "group");
    click(e, 720, 120, LS_SHIFT);
    command(e, "align-top");
    CHECK_SAVED(e, "M200 100 H300");
    CHECK_SAVED(e, "M250 150 H450");
    command(e, "ungroup spread-across");
    CHECK_SAVED(e, "M387.5 150 H587.5");
}

TEST(groups_nest_and_control_reaches_inside) {
    g_autoptr(ls_editor) e = edit_stage(BOXES, "");
    drag(e, 100, 100, 260, 260, 0);
    command(e, "group");
    click(e, 720, 120, LS_SHIFT);
    command(e, "group deselect");
    click(e, 220, 220, 0);
    CHECK_EQUAL(e->selection.items->len, 3);
    command(e, "ungroup deselect");
    click(e, 220, 220, 0);
    CHECK_EQUAL(e->selection.items->len, 2);
    click(e, 220, 220, LS_CONTROL);
    CHECK_CONTAINS(chosen_path(e), "M200 200");
}

static int line_of(const ls_editor *e, const char *part) {
    g_autofree char *text = ls_editor_text(e);
    int line = 0;
    for (const char *at = strstr(text, "shapes"); at < strstr(text, part); at++) {
        line += *at == '\n';
    }
    return line;
}

TEST(reordering_changes_the_order_in_the_file) {
    g_autoptr(ls_editor) e = edit_stage(BOXES, "");
    click(e, 220, 220, 0);
    command(e, "forward");
    CHECK_EQUAL(line_of(e, "M200 200"), 2);
    command(e, "to-front forward");
    CHECK_EQUAL(line_of(e, "M200 200"), 3);
    command(e, "to-back");
    CHECK_EQUAL(line_of(e, "M200 200"), 1);
}

TEST(locked_and_hidden_things_cannot_be_clicked_and_stay_in_the_stage) {
    g_autoptr(ls_editor) e = edit_stage(BOXES, "");
    click(e, 275, 275, 0);
    command(e, "lock");
    click(e, 275, 275, 0);
    CHECK_CONTAINS(chosen_path(e), "M200 200");
    command(e, "hide select-all");
    CHECK_EQUAL(e->selection.items->len, 2); // The third box and the start.
    ls_surface top;
    CHECK(!ls_preview_floor(ls_editor_preview(e), (ls_vector){220, 150}, 200, LS_ON_A, &top));
    CHECK(is_solid(e, 220, 220));
    command(e, "show-all unlock-all");
    CHECK_NOT_SAVED(e, "editor");
}

TEST(the_outline_folds_groups_runs_and_cuts) {
    g_autoptr(ls_editor) e = edit_stage("{'path': 'M0 0 H90 V50 Z', 'cut': ['M0 0 H9 V9 Z']}, {'path': 'M0 0 "
                                        "H1 V1 Z', 'editor': {'groups': [1], 'name': 'Arch'}}",
                                        "{'type': 'ring', 'x': 1, 'y': 1}, {'type': 'ring', 'x': 2, 'y': 1}, "
                                        "{'type': 'goal', 'x': 3, 'y': 1, 'editor': {'groups': [1]}}");
    g_autoptr(ls_set) open = ls_set_new();
    static const char *const expected[] = {
        "Group of 2;Ground, 90 × 50;Ring × 2;Start;",
        "Group of 2;Arch;Goal;Ground, 90 × 50;Cut, 9 × 9;Ring × 2;Ring;Ring;Start;"};
    for (size_t pass = 0; pass < G_N_ELEMENTS(expected); pass++) {
        g_autoptr(GArray) rows = ls_listing(e->model, ls_set_seal(open));
        g_autoptr(GString) labels = g_string_new(NULL);
        for (guint i = 0; i < rows->len; i++) {
            const ls_row *row = &g_array_index(rows, ls_row, i);
            g_autofree char *label = ls_row_label(e->model, row);
            g_string_append_printf(labels, "%s;", label);
            g_array_append_vals(open, &row->key, row->key != 0);
        }
        assert_string_equal(labels->str, expected[pass]);
    }
}
