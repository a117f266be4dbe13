#include "support/editing.h"

static ls_editor *with_tool(const ls_tool *tool, const char *shapes) {
    ls_editor *e = edit_stage(shapes, "");
    ls_use_tool(e, tool);
    return e;
}

TEST(the_pen_makes_a_corner_of_a_click_and_a_curve_of_a_drag_and_closes_on_the_first_node) {
    g_autoptr(ls_editor) e = with_tool(&ls_pen_tool, "");
    click(e, 100, 400, 0);
    drag(e, 300, 200, 360, 220, 0);
    click(e, 500, 420, 0);
    click(e, 102, 401, 0);
    assert_string_equal(chosen_path(e), "M100 400 C100 400 240 180 300 200 C360 220 500 420 500 420 Z");
    click(e, 900, 100, 0);
    click(e, 950, 150, 0);
    assert_string_equal(chosen_path(e), "M900 100 L950 150");
}

TEST(the_pen_continues_an_open_path_from_either_end) {
    g_autoptr(ls_editor) e = with_tool(&ls_pen_tool, "{'path': 'M200 200 L300 300'}");
    click(e, 301, 299, 0);
    click(e, 400, 250, 0);
    command(e, "enter");
    click(e, 200, 200, 0);
    click(e, 100, 150, 0);
    assert_string_equal(chosen_path(e), "M100 150 L200 200 L300 300 L400 250");
    click(e, 400, 250, 0);
    assert_string_equal(chosen_path(e), "M100 150 L200 200 L300 300 L400 250 Z");
}

TEST(undo_takes_the_pen_back_one_node_and_it_draws_on) {
    g_autoptr(ls_editor) e = with_tool(&ls_pen_tool, "");
    click(e, 100, 100, 0);
    click(e, 200, 150, 0);
    click(e, 300, 50, 0);
    command(e, "undo");
    click(e, 320, 300, 0);
    click(e, 420, 400, 0);
    command(e, "backspace");
    click(e, 500, 20, 0);
    assert_string_equal(chosen_path(e), "M100 100 L200 150 L320 300 L500 20");
}

TEST(a_lone_click_of_the_pen_leaves_nothing) {
    g_autoptr(ls_editor) e = with_tool(&ls_pen_tool, "");
    click(e, 100, 100, 0);
    command(e, "escape");
    CHECK(e->tool == &ls_pen_tool);
    command(e, "escape");
    CHECK(e->tool == &ls_select_tool);
    CHECK_EQUAL(count_items(e, LS_ITEM_SHAPE), 0);
}

TEST(a_shaky_freehand_hill_becomes_a_few_nodes_near_the_stroke) {
    g_autoptr(ls_editor) e = with_tool(&ls_freehand_tool, "");
    ls_press(e, (ls_vector){200, 500}, 0, 1);
    for (int x = 202; x <= 800; x += 2) {
        ls_move(e, (ls_vector){x, round(500 - 150 * sin((x - 200) * G_PI / 600)) + x % 3 - 1}, 0);
    }
    ls_release(e);
    CHECK_RANGE(ls_item_curve(chosen(e))->len, 2, 5);
    CHECK_RANGE(chosen(e)->bounds.top, 345, 355);
}

TEST(a_wavy_stroke_is_the_top_of_solid_ground_all_along) {
    g_autoptr(ls_editor) e = with_tool(&ls_freehand_tool, "");
    ls_press(e, (ls_vector){200, 500}, 0, 1);
    for (int x = 205; x <= 800; x += 5) {
        ls_move(e, (ls_vector){x, round(500 - 60 * sin((x - 200) * G_PI / 300))}, 0);
    }
    ls_release(e);
    CHECK(is_solid(e, 350, 450) && is_solid(e, 500, 520) && is_solid(e, 650, 575) && !is_solid(e, 650, 530));
}

TEST(figures_fill_the_dragged_box_and_obey_shift_and_alt) {
    static const struct {
        const ls_tool *tool;
        unsigned modifiers, nodes;
        ls_bounds box;
    } cases[] = {
        {&ls_rectangle_tool, 0, 4, {300, 240, 400, 300}},
        {&ls_ellipse_tool, LS_SHIFT, 4, {300, 200, 400, 300}},
        {&ls_ellipse_tool, LS_ALT, 4, {200, 240, 400, 360}},
        {&ls_polygon_tool, 0, 6, {300, 240, 400, 300}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ls_editor) e = with_tool(cases[i].tool, "");
        drag(e, 300, 300, 400, 240, cases[i].modifiers);
        CHECK(ls_bounds_hold(ls_bounds_grow(cases[i].box, 0.01), chosen(e)->bounds));
        CHECK(ls_bounds_hold(chosen(e)->bounds, ls_bounds_grow(cases[i].box, -0.01)));
        CHECK_EQUAL(ls_item_curve(chosen(e))->len, cases[i].nodes);
    }
}

TEST(a_rectangle_takes_the_tools_corner_radius_which_can_be_changed_later) {
    g_autoptr(ls_editor) e = with_tool(&ls_rectangle_tool, "");
    set_field(e, "tool.corner_radius", 40);
    drag(e, 300, 300, 500, 400, 0);
    // A corner of radius r is cut back by r(1 - 1/sqrt 2) along the diagonal: 11.7 here.
    CHECK(!is_solid(e, 310, 310) && is_solid(e, 312, 312));
    CHECK_RANGE(field_value(e, "place.corner_radius"), 39.99, 40.01);
    set_field(e, "place.corner_radius", 0);
    CHECK(is_solid(e, 300, 300));
}

TEST(points_snap_to_nodes_outlines_levels_the_grid_and_angles_unless_control_is_held) {
    g_autoptr(ls_editor) e = with_tool(&ls_pen_tool, "{'path': 'M200.5 200.5 H400 V300 H200.5 Z'}");
    click(e, 204, 197, 0);
    click(e, 300, 198, 0);
    click(e, 500, 303, 0);
    click(e, 397, 302, LS_CONTROL);
    click(e, 597, 310, LS_SHIFT);
    e->options[LS_OPTION_SNAP_GRID] = true;
    click(e, 806, 90, 0);
    assert_string_equal(chosen_path(e), "M200.5 200.5 H300 L500 300 L397 302 H597 L800 96");
    e->options[LS_OPTION_SNAP_GRID] = false;
    e->options[LS_OPTION_SNAP_ANGLES] = true;
    click(e, 900, 150, 0);
    const ls_curve *curve = ls_item_curve(chosen(e));
    CHECK_RANGE(ls_degrees_of(ls_minus(ls_node_at(curve, 6)->at, ls_node_at(curve, 5)->at)), 29.99, 30.01);
}

#define ARCH "{'path': 'M200 400 C200 300 300 200 400 200 C500 200 600 300 600 400 Z'}"

TEST(dragging_a_handle_keeps_a_smooth_node_smooth_unless_alt_breaks_it) {
    g_autoptr(ls_editor) e = with_tool(&ls_node_tool, ARCH);
    click(e, 400, 200, 0);
    drag(e, 500, 200, 430, 240, 0);
    CHECK_CONTAINS(chosen_path(e), "340 120 400 200 C430 240");
    drag(e, 430, 240, 480, 150, LS_ALT);
    CHECK_CONTAINS(chosen_path(e), "340 120 400 200 C480 150");
}

TEST(the_grabbed_place_of_a_curve_follows_the_pointer) {
    g_autoptr(ls_editor) e = with_tool(&ls_node_tool, ARCH);
    drag(e, 300, 400, 310, 470, 0);
    CHECK(ls_curve_nearest(ls_item_curve(chosen(e)), (ls_vector){310, 470}, 0.01).segment != LS_NO_NODE);
    CHECK_EQUAL(ls_item_curve(chosen(e))->len, 3);
}

TEST(a_double_click_adds_a_node_or_changes_its_kind) {
    g_autoptr(ls_editor) e = with_tool(&ls_node_tool, ARCH);
    double_click(e, 350, 401);
    CHECK_CONTAINS(chosen_path(e), "600 400 H350 Z");
    double_click(e, 400, 200);
    CHECK_CONTAINS(chosen_path(e), "400 200 400 200 C400 200");
    double_click(e, 400, 200);
    CHECK(ls_node_is_smooth(ls_node_at(ls_item_curve(chosen(e)), 1)));
}

TEST(a_marquee_takes_nodes_of_several_shapes_which_are_then_edited_together) {
    g_autoptr(ls_editor) e = with_tool(
        &ls_node_tool, "{'path': 'M200 200 H300 V300 H200 Z'}, {'path': 'M400 200 H500 V300 H400 Z'}");
    drag(e, 150, 150, 550, 250, 0);
    CHECK_EQUAL(e->selection.nodes->len, 4);
    drag(e, 300, 200, 300, 150, 0);
    CHECK_SAVED(e, "M400 150 H500 V300");
    command(e, "add-nodes");
    CHECK_SAVED(e, "M200 150 H250 H300 V300");
    CHECK_EQUAL(e->selection.nodes->len, 6);
    click(e, 250, 150, 0);
    click(e, 450, 150, LS_SHIFT);
    set_field(e, "nodes.y", 100);
    CHECK_SAVED(e, "M400 150 L450 100 L500 150");
    command(e, "delete");
    CHECK_SAVED(e, "M400 150 H500 V300");
    command(e, "select-all delete");
    CHECK_EQUAL(count_items(e, LS_ITEM_SHAPE), 0);
}
