#include "support/editing.h"

#define PAIR "{'path': 'M200 200 H400 V300 H200 Z', 'solid': 'top'}, {'path': 'M300 200 H500 V300 H300 Z'}"

TEST(a_cut_stays_movable_and_editable_and_can_be_released) {
    g_autoptr(ls_editor) e = edit_stage(GROUND ", {'path': 'M0 0 H600 V100 H0 Z'}", "");
    ls_use_tool(e, &ls_ellipse_tool);
    drag(e, 400, 550, 600, 700, 0);
    command(e, "cut-out");
    CHECK(!is_solid(e, 500, 690) && !is_solid(e, 500, 570) && is_solid(e, 500, 702));
    CHECK_SAVED(e, "V100 H0 Z'}");
    drag(e, 500, 650, 800, 650, 0);
    CHECK(is_solid(e, 500, 690) && !is_solid(e, 800, 690));
    ls_use_tool(e, &ls_node_tool);
    drag(e, 800, 700, 800, 800, 0);
    CHECK(!is_solid(e, 800, 790));
    command(e, "escape release-cut");
    CHECK(is_solid(e, 800, 790) && is_solid(e, 800, 570));
    CHECK_NOT_SAVED(e, "cut");
}

TEST(a_cut_through_two_shapes_is_one_until_they_part) {
    g_autoptr(ls_editor) made = edit_stage(PAIR, "");
    ls_use_tool(made, &ls_rectangle_tool);
    drag(made, 330, 230, 370, 270, 0);
    command(made, "cut-out");
    g_autofree char *text = ls_editor_text(made);
    g_autoptr(ls_editor) e = edit_text(text);
    CHECK_EQUAL(count_items(e, LS_ITEM_CUT), 1);
    drag(e, 450, 250, 450, 450, 0);
    CHECK(!is_solid(e, 350, 250) && !is_solid(e, 350, 450) && is_solid(e, 310, 450));
    command(e, "delete");
    CHECK_EQUAL(count_items(e, LS_ITEM_CUT), 1);
}

TEST(cutting_again_adds_the_ground_that_a_cut_has_been_moved_over) {
    g_autoptr(ls_editor) e =
        edit_stage("{'path': 'M0 600 H2048 V1024 H0 Z', 'cut': ['M100 550 h100 v100 h-100 Z']},"
                   "{'path': 'M600 600 V500 H900 V600 Z'}",
                   "");
    drag(e, 150, 630, 750, 630, 0);
    CHECK(is_solid(e, 750, 570) && !is_solid(e, 750, 630));
    command(e, "cut-out");
    CHECK(!is_solid(e, 750, 570) && !is_solid(e, 750, 630));
    CHECK_EQUAL(count_items(e, LS_ITEM_CUT), 1);
}

TEST(cutting_with_nothing_to_cut_says_so_and_changes_nothing) {
    g_autoptr(ls_editor) e = edit_stage(GROUND ", {'path': 'M0 0 H600 V100 H0 Z'}", "");
    click(e, 300, 50, 0);
    command(e, "cut-out");
    CHECK_CONTAINS(e->notice, "overlaps no solid ground");
    CHECK_EQUAL(undo_all(e), 0);
}

TEST(unite_intersect_and_exclude_leave_one_shape_with_the_lowest_ones_settings) {
    static const struct {
        const char *name;
        bool left, middle;
    } cases[] = {{"unite", true, true}, {"intersect", false, true}, {"exclude", true, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ls_editor) e = edit_stage(PAIR, "");
        command(e, "select-all");
        command(e, cases[i].name);
        CHECK_EQUAL(count_items(e, LS_ITEM_SHAPE), 1);
        CHECK_SAVED(e, "'solid': 'top'");
        CHECK(is_solid(e, 250, 250) == cases[i].left && is_solid(e, 450, 250) == cases[i].left);
        CHECK(is_solid(e, 350, 250) == cases[i].middle);
    }
}

TEST(a_tunnel_bores_the_ground_that_it_lies_in_wherever_it_goes) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    place(e, "s-tunnel", 500, 600);
    set_field(e, "place.y", 760);
    CHECK(!is_solid(e, 510, 740));
    set_field(e, "place.x", 1200);
    CHECK(is_solid(e, 510, 740) && !is_solid(e, 1210, 740));
    g_autofree char *text = ls_editor_text(e);
    g_autoptr(ls_editor) loaded = edit_text(text);
    CHECK_EQUAL(count_items(loaded, LS_ITEM_CUT), 0);
    command(e, "expand");
    CHECK_EQUAL(count_items(e, LS_ITEM_GENERATOR), 0);
    CHECK(!is_solid(e, 1210, 740));
    command(e, "undo delete");
    CHECK(is_solid(e, 1210, 740));
}
