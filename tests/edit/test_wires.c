#include "edit/play/baker.h"
#include "support/editing.h"

#define PARTS                                                                                                \
    "{'type': 'switch', 'x': 300, 'y': 594}, {'type': 'door', 'x': 800, 'y': 552}, {'type': 'ring', 'x': "   \
    "500, 'y': 500}"
#define WIRED                                                                                                \
    "{'type': 'switch', 'x': 300, 'y': 594, 'targets': ['gate']}, {'type': 'door', 'x': 800, 'y': 552, "     \
    "'id': 'gate'}"

static int count_wire_marks(ls_editor *e) {
    g_autoptr(ls_marks) marks = ls_overlay(e, NULL);
    int count = 0;
    for (guint i = 0; i < marks->len; i++) {
        const ls_mark *mark = &g_array_index(marks, ls_mark, i);
        count +=
            mark->kind == LS_MARK_CURVE && (mark->look == LS_LOOK_WIRE || mark->look == LS_LOOK_LIT_WIRE);
    }
    return count;
}

TEST(a_wire_is_dragged_from_a_port_or_with_its_tool_and_only_to_what_takes_a_signal) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, PARTS);
    click(e, 300, 594, 0);
    ls_vector port;
    CHECK(ls_find_port(e, &port));
    drag(e, port.x, port.y, 500, 500, 0);
    CHECK_NOT_SAVED(e, "targets");
    drag(e, port.x, port.y, 800, 530, 0);
    CHECK_SAVED(e, "'y': 594, 'targets': ['door1']}");
    CHECK_SAVED(e, "'y': 552, 'id': 'door1'}");
    CHECK_EQUAL(count_wire_marks(e), 1);
    CHECK_EQUAL(undo_all(e), 1);
    CHECK_NOT_SAVED(e, "door1");
    ls_use_tool(e, &ls_wire_tool);
    drag(e, 300, 594, 800, 530, 0);
    CHECK_SAVED(e, "'targets': ['door1']");
    click(e, 547, 537, 0); // The middle of the wire, which sags by 36 pixels there.
    CHECK_NOT_SAVED(e, "targets");
}

TEST(deleting_the_end_of_a_wire_takes_the_wire_and_undo_brings_both_back) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, WIRED);
    click(e, 800, 530, 0);
    command(e, "delete");
    CHECK_NOT_SAVED(e, "gate");
    CHECK_EQUAL(count_wire_marks(e), 0);
    command(e, "undo");
    CHECK_SAVED(e, "'targets': ['gate']");
}

TEST(pitfall_wires_among_pasted_objects_point_at_the_copies) {
    g_autoptr(ls_editor) e = edit_stage("", WIRED);
    drag(e, 200, 400, 900, 700, 0);
    g_autofree char *both = ls_copy_text(e);
    ls_paste(e, both, true);
    ls_paste(e, both, true);
    CHECK_SAVED(e, "['gate']},\n    {'type': 'door', 'x': 800, 'y': 552, 'id': 'gate'}");
    CHECK_SAVED(e, "['door2']},\n    {'type': 'door', 'x': 800, 'y': 552, 'id': 'door2'}");
    CHECK_SAVED(e, "['door3']},\n    {'type': 'door', 'x': 800, 'y': 552, 'id': 'door3'}");

    g_autoptr(ls_editor) other = edit_stage("", "{'type': 'ring', 'x': 5, 'y': 5, 'id': 'gate'}");
    ls_paste(other, both, true);
    CHECK_SAVED(other, "['door2']},\n    {'type': 'door', 'x': 800, 'y': 552, 'id': 'door2'}");
}

TEST(a_duplicate_keeps_its_wire_to_what_stayed_and_a_paste_does_not) {
    g_autoptr(ls_editor) e = edit_stage("", WIRED);
    click(e, 300, 594, 0);
    g_autofree char *alone = ls_copy_text(e);
    command(e, "duplicate");
    CHECK_SAVED(e, "'x': 316, 'y': 578, 'targets': ['gate']");
    ls_paste(e, alone, true);
    CHECK_SAVED(e, "'x': 300, 'y': 594}");
}

TEST(a_stage_with_a_broken_wire_opens_keeps_it_and_leads_to_it) {
    g_autoptr(ls_editor) e =
        edit_stage(GROUND, "{'type': 'switch', 'x': 300, 'y': 594, 'targets': ['lost']}");
    CHECK_SAVED(e, "['lost']");
    g_auto(ls_baker) baker = {0};
    const ls_baked *baked = ls_baker_wait(&baker, e);
    CHECK(baked->stage == NULL);
    ls_go_to(e, g_array_index(baked->problems, ls_problem, 0).item);
    command(e, "remove-wires");
    CHECK(ls_baker_wait(&baker, e)->stage != NULL);
}

TEST(a_large_area_is_taken_by_its_border_and_lets_clicks_through) {
    g_autoptr(ls_editor) e =
        edit_stage(GROUND, "{'type': 'ring', 'x': 450, 'y': 500}, {'type': 'arena', 'x': 500, 'y': 520}");
    click(e, 450, 500, 0);
    CHECK(chosen(e)->object.type == ls_object_type_named("ring"));
    click(e, 600, 620, 0);
    CHECK(chosen(e)->kind == LS_ITEM_SHAPE);
    click(e, 400, 401, 0);
    CHECK(chosen(e)->object.type == ls_object_type_named("arena"));
}
