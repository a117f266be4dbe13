#include "edit/model/handles.h"
#include "support/editing.h"

static void drag_handle(ls_editor *e, const char *key, double across, double down) {
    ls_generator_handle handles[LS_MOST_HANDLES];
    for (size_t i = ls_item_handles(chosen(e), handles); i > 0; i--) {
        if (g_str_equal(handles[i - 1].label, key)) {
            const ls_vector at = handles[i - 1].at;
            drag(e, at.x, at.y, at.x + across, at.y + down, LS_CONTROL);
            return;
        }
    }
    FAIL("there is no handle for %s", key);
}

TEST(a_doors_height_is_dragged_with_its_foot_staying_on_the_floor) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    place(e, "door", 500, 580);
    drag_handle(e, "height", 0, -40);
    CHECK_SAVED(e, "'x': 500, 'y': 532, 'height': 136");
}

TEST(a_fans_reach_and_a_row_of_spikes_are_dragged) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    place(e, "fan", 500, 580);
    const double reach = field_value(e, "fan.reach");
    drag_handle(e, "reach", 0, -50);
    CHECK_EQUAL(field_value(e, "fan.reach"), reach + 50);
    place(e, "spikes", 900, 580);
    drag_handle(e, "count", 70, 0);
    CHECK_SAVED(e, "'x': 932, 'y': 584, 'count': 3");
}

TEST(a_decoration_is_drawn_at_the_size_that_it_is_dragged_to) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    place(e, "boulder", 500, 580);
    const int32_t width = chosen(e)->baked->extras.picture->width;
    drag_handle(e, "width", 30, 0);
    CHECK_EQUAL(chosen(e)->baked->extras.picture->width, width + 30);
}

TEST(a_platforms_path_is_drawn_with_the_pen_edited_by_its_nodes_and_moves_with_it) {
    g_autoptr(ls_editor) e = edit_stage("", "{'type': 'platform', 'x': 300, 'y': 300, 'motion': 'path'}");
    click(e, 300, 300, 0);
    command(e, "draw-path");
    click(e, 500, 250, 0);
    click(e, 600, 400, 0);
    command(e, "enter");
    CHECK_SAVED(e, "'path': 'M0 0 L200 -50 L300 100'");
    ls_use_tool(e, &ls_node_tool);
    drag(e, 600, 400, 650, 450, 0);
    CHECK_SAVED(e, "'path': 'M0 0 L200 -50 L350 150'");
    ls_use_tool(e, &ls_select_tool);
    drag(e, 310, 300, 410, 100, 0);
    CHECK_SAVED(e, "'x': 400, 'y': 100");
    command(e, "flip-across");
    CHECK_SAVED(e, "'path': 'M0 0 L-200 -50 L-350 150'");
}

TEST(a_shape_is_made_to_move_and_takes_only_one_mover) {
    g_autoptr(ls_editor) e = edit_stage("{'path': 'M200 200 H400 V240 H200 Z'}", "");
    click(e, 220, 230, 0);
    command(e, "make-move");
    CHECK_SAVED(e, "Z', 'id': 'shape1'}");
    CHECK_SAVED(e, "'shapes': ['shape1']");
    click(e, 220, 230, 0);
    command(e, "make-move");
    CHECK_EQUAL(count_items(e, LS_ITEM_OBJECT), 1);
}

TEST(drawing_a_still_platforms_path_sets_its_motion) {
    g_autoptr(ls_editor) e = edit_stage("", "{'type': 'platform', 'x': 300, 'y': 300}");
    click(e, 300, 300, 0);
    command(e, "draw-path");
    click(e, 500, 250, 0);
    CHECK_SAVED(e, "'motion': 'path'");
    CHECK_SAVED(e, "'path': 'M0 0 L200 -50'");
    CHECK_EQUAL(undo_all(e), 2);
    CHECK_NOT_SAVED(e, "'motion'");
}

#define ISLAND "{'path': 'M200 200 H400 V240 H200 Z', 'id': 'a'}"
#define MOVER(shapes) "{'type': 'mover', 'x': 300, 'y': 220, 'path': 'M0 0 H90', 'shapes': [" shapes "]}"

TEST(a_mover_goes_with_its_shape_and_keeps_its_path) {
    g_autoptr(ls_editor) e = edit_stage(ISLAND, MOVER("'a'"));
    drag(e, 220, 230, 320, 330, LS_CONTROL);
    CHECK_SAVED(e, "'x': 400, 'y': 320");
    command(e, "nudge-right");
    CHECK_SAVED(e, "'x': 401, 'y': 320");
    command(e, "turn-right");
    CHECK_SAVED(e, "'path': 'M0 0 H90'");
    command(e, "delete");
    CHECK_EQUAL(count_items(e, LS_ITEM_OBJECT), 0);
    CHECK_EQUAL(undo_all(e), 4);
    CHECK_SAVED(e, "'x': 300, 'y': 220");
}

TEST(a_mover_stays_until_its_last_shape_goes) {
    g_autoptr(ls_editor) e =
        edit_stage(ISLAND ", {'path': 'M600 200 H800 V240 H600 Z', 'id': 'b'}", MOVER("'a', 'b'"));
    click(e, 620, 230, 0);
    command(e, "nudge-right delete");
    CHECK_SAVED(e, "'x': 300, 'y': 220");
    click(e, 220, 230, 0);
    command(e, "delete");
    CHECK_EQUAL(count_items(e, LS_ITEM_OBJECT), 0);
}

TEST(each_copy_of_a_moving_shape_has_its_own_mover) {
    g_autoptr(ls_editor) e = edit_stage(ISLAND "," GROUND, MOVER("'a'"));
    click(e, 220, 230, 0);
    g_autofree char *text = ls_copy_text(e);
    drag(e, 230, 225, 230, 425, LS_ALT | LS_CONTROL);
    CHECK_SAVED(e, "'x': 300, 'y': 420");
    command(e, "deselect");
    click(e, 220, 230, 0);
    command(e, "duplicate");
    CHECK_SAVED(e, "'x': 316, 'y': 204");
    ls_paste(e, text, true);
    CHECK_SAVED(e, "'x': 300, 'y': 220, 'shapes': ['shape4']");
    CHECK_EQUAL(count_items(e, LS_ITEM_OBJECT), 4);
    command(e, "select-all");
    CHECK(ls_can_make_it_move(e));
    command(e, "deselect");
    drag(e, 100, 100, 600, 500, 0);
    CHECK_EQUAL(e->selection.items->len, 8);
    CHECK(!ls_can_make_it_move(e));
}

TEST(the_inspector_shows_only_what_has_an_effect_and_takes_text) {
    g_autoptr(ls_editor) e = edit_stage("", "");
    place(e, "trigger", 500, 500);
    CHECK(!ls_form_set(e, "trigger", "water_line", 5, NULL, false));
    set_field(e, "trigger.action", 1);
    set_field(e, "trigger.water_line", 5);
    CHECK(ls_form_set(e, "trigger", "text", 0, "Run <é>!", false));
    CHECK_SAVED(e, "'action': 'water', 'water_line': 5, 'text': 'Run <é>!'");
    command(e, "deselect");
    set_field(e, "characters.dasher", false);
    set_field(e, "characters.glider", false);
    set_field(e, "characters.flyer", false);
    CHECK_SAVED(e, "'characters': ['flyer']");
}
