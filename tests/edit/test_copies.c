#include "support/editing.h"

#define HOLED                                                                                                \
    "{'path': 'M300 300 H500 V400 H300 Z', 'cut': ['M380 330 H420 V370 H380 Z'], 'editor': {'groups': [4]}}"
#define RING "{'type': 'ring', 'x': 400, 'y': 280, 'editor': {'groups': [4]}}"

/// Pastes the group above with its middle at (x, 336), which leaves its hole at (x, 350).
static void paste_at(ls_editor *e, const char *text, double x) {
    ls_move(e, (ls_vector){x, 336}, 0);
    ls_paste(e, text, false);
}

TEST(pitfall_pasting_twice_gives_copies_whose_cuts_and_groups_are_their_own) {
    g_autoptr(ls_editor) e = edit_stage(HOLED, RING);
    click(e, 320, 350, 0);
    g_autofree char *text = ls_copy_text(e);
    paste_at(e, text, 800);
    paste_at(e, text, 1200);
    CHECK_EQUAL(count_items(e, LS_ITEM_CUT), 3);
    command(e, "deselect");
    click(e, 720, 350, 0);
    CHECK_EQUAL(e->selection.items->len, 2);
    command(e, "deselect");
    drag(e, 800, 350, 850, 350, LS_CONTROL);
    CHECK(is_solid(e, 800, 350) && !is_solid(e, 850, 350));
    CHECK(!is_solid(e, 400, 350) && is_solid(e, 450, 350));
    CHECK(!is_solid(e, 1200, 350) && is_solid(e, 1250, 350));
}

TEST(pitfall_pasting_into_another_stage_links_to_the_copies_and_not_to_what_is_there) {
    g_autoptr(ls_editor) from = edit_stage(HOLED "," GROUND, RING);
    place(from, "loop", 1000, 590);
    click(from, 320, 350, LS_SHIFT);
    g_autofree char *text = ls_copy_text(from);

    g_autoptr(ls_editor) to =
        edit_stage("", "{'type': 'goal', 'x': 1900, 'y': 100, 'editor': {'groups': [4]}}");
    ls_paste(to, text, true);
    CHECK_EQUAL(count_items(to, LS_ITEM_GENERATOR), 1);
    CHECK_EQUAL(count_items(to, LS_ITEM_OBJECT), 2);
    CHECK(is_solid(to, 320, 350) && !is_solid(to, 400, 350));
    CHECK_SAVED(to, "'type': 'layer_switch'");
    command(to, "deselect");
    click(to, 1900, 100, 0);
    CHECK(chosen(to)->object.type == ls_object_type_named("goal"));
}

TEST(two_pastes_at_one_place_do_not_hide_each_other) {
    g_autoptr(ls_editor) e = edit_stage("", "{'type': 'ring', 'x': 400, 'y': 280}");
    click(e, 400, 280, 0);
    g_autofree char *text = ls_copy_text(e);
    paste_at(e, text, 800);
    paste_at(e, text, 800);
    CHECK_SAVED(e, "'x': 800, 'y': 336");
    CHECK_SAVED(e, "'x': 816, 'y': 352");
}

TEST(path_data_pastes_as_a_shape_and_other_text_is_refused_with_a_cause) {
    g_autoptr(ls_editor) e = edit_stage("", "");
    ls_paste(e, "\xEF\xBB\xBF m10 10 h50 v50 z\r\n", true);
    assert_string_equal(chosen_path(e), "M10 10 H60 V60 Z");
    ls_paste(e, "Dear Sam", false);
    CHECK_CONTAINS(e->notice, "no part of a stage");
    ls_paste(e, "{\"format\": \"loopsmith-stage\", \"version\": 1, \"size\": [0, 1]}", false);
    CHECK_CONTAINS(e->notice, "size[0]");
    CHECK_EQUAL(undo_all(e), 1);
}

TEST(alt_drag_moves_a_copy_and_a_copied_cut_is_another_hole) {
    g_autoptr(ls_editor) e = edit_stage(HOLED, "");
    drag(e, 400, 350, 460, 350, LS_ALT | LS_CONTROL);
    CHECK(!is_solid(e, 400, 350) && !is_solid(e, 460, 350) && is_solid(e, 430, 350));
    drag(e, 320, 350, 320, 150, LS_ALT | LS_CONTROL);
    CHECK(is_solid(e, 320, 350) && is_solid(e, 320, 150) && !is_solid(e, 460, 150));
    CHECK_EQUAL(undo_all(e), 2);
}

TEST(pasted_svg_adds_its_shapes_in_one_step_and_says_what_it_left_out) {
    g_autoptr(ls_editor) e = edit_stage("", "");
    ls_paste(e,
             "<?xml version='1.0' encoding='ISO-8859-1'?><svg xmlns='http://www.w3.org/2000/svg' width='400' "
             "height='400'>"
             "<circle cx='100' cy='100' r='50'/><text>Hi</text></svg>",
             true);
    CHECK(is_solid(e, 100, 52) && !is_solid(e, 60, 60));
    CHECK_CONTAINS(e->notice, "text");
    ls_paste(e, "<svg", true);
    CHECK_CONTAINS(e->notice, "XML");
    CHECK_EQUAL(undo_all(e), 1);
}
