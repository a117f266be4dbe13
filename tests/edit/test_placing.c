#include "edit/actions/stock.h"
#include "edit/geometry/property_tables.h"
#include "edit/play/trial.h"
#include "support/editing.h"

#define WALL "{'path': 'M1000 200 H1100 V600 H1000 Z'}"

TEST(objects_settle_on_the_ground_and_turn_to_walls_but_rings_float) {
    g_autoptr(ls_editor) e = edit_stage(GROUND "," WALL, "");
    place(e, "spring", 300, 500);
    CHECK_SAVED(e, "'spring', 'x': 300, 'y': 592}");
    place(e, "goal", 400, 700);
    CHECK_SAVED(e, "'goal', 'x': 400, 'y': 576}");
    place(e, "spring", 985, 400);
    CHECK_SAVED(e, "'x': 992, 'y': 400, 'direction': 'left'}");
    drag(e, 992, 400, 700, 585, 0);
    CHECK_SAVED(e, "'x': 700, 'y': 592}");
    place(e, "ring", 500, 590);
    CHECK_SAVED(e, "'ring', 'x': 500, 'y': 590}");
    place(e, "moth", 700, 480);
    CHECK_SAVED(e, "'enemy', 'x': 700, 'y': 480");
    place(e, "start", 1050, 150);
    CHECK_SAVED(e, "'start': [1050, 180]");
}

TEST(every_type_can_be_found_placed_and_set_with_no_code_of_its_own) {
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        const ls_object_type *type = ls_object_type_at(i);
        if (type->only_spawned) {
            continue;
        }
        g_autoptr(ls_editor) e = edit_stage(GROUND, "");
        g_autofree char *label = ls_label_of(type->name);
        place(e, label, 500, 300);
        CHECK(chosen(e)->object.type == type);
        for (size_t p = 0; p < type->property_count; p++) {
            if (!ls_table_allows(type->properties, type->property_count, chosen(e)->object.settings.values,
                                 type->properties[p].only_if)) {
                continue;
            }
            g_autofree char *field = g_strconcat(type->name, ".", type->properties[p].key, NULL);
            CHECK_EQUAL(field_value(e, field), type->properties[p].initial);
            set_field(e, field, 1e9);
            const int32_t most = chosen(e)->object.settings.values[p];
            CHECK(ls_property_accepts(&type->properties[p], most) &&
                  !ls_property_accepts(&type->properties[p], most + 1));
        }
    }
}

TEST(a_search_finds_a_type_by_one_of_its_choices) {
    ls_stock found;
    CHECK(ls_find_stock("SHIELD", &found) && found.type == ls_object_type_named("monitor"));
    CHECK(!ls_find_stock("xyzzy", &found));
}

static GArray *lay_rings(ls_editor *e, ls_pattern pattern, ls_vector from, ls_vector to) {
    ls_use_tool(e, &ls_ring_tool);
    set_field(e, "tool.pattern", pattern);
    drag(e, from.x, from.y, to.x, to.y, 0);
    g_autoptr(GPtrArray) rings = ls_selected(e);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (guint i = 0; i < rings->len; i++) {
        g_array_append_val(places, ((const ls_item *)rings->pdata[i])->object.centre);
        CHECK(i == 0 ||
              fabs(ls_distance(g_array_index(places, ls_vector, i), g_array_index(places, ls_vector, i - 1)) -
                   24) < 2.5);
    }
    CHECK_EQUAL(undo_all(e), 1);
    return places;
}

TEST(rings_are_laid_evenly_in_a_line_an_arc_or_along_a_surface) {
    g_autoptr(ls_editor) e = edit_stage(GROUND ", {'path': 'M800 600 a200 200 0 0 1 400 0 Z'}", "");
    g_autoptr(GArray) line = lay_rings(e, LS_PATTERN_LINE, (ls_vector){200, 300}, (ls_vector){310, 302});
    CHECK_EQUAL(line->len, 5);
    CHECK(ls_same_vector(g_array_index(line, ls_vector, 4), (ls_vector){296, 300}));

    e->options[LS_OPTION_BEND] = 180;
    g_autoptr(GArray) arc = lay_rings(e, LS_PATTERN_ARC, (ls_vector){500, 300}, (ls_vector){300, 300});
    CHECK_EQUAL(arc->len, 14); // 314 pixels in 13 gaps.
    for (guint i = 0; i < arc->len; i++) {
        CHECK_RANGE(ls_distance(g_array_index(arc, ls_vector, i), (ls_vector){400, 300}), 99, 101);
        CHECK(g_array_index(arc, ls_vector, i).y <= 300);
    }

    g_autoptr(GArray) over = lay_rings(e, LS_PATTERN_SURFACE, (ls_vector){830, 480}, (ls_vector){1170, 480});
    CHECK_EQUAL(over->len, 18); // 109.6 degrees at a radius of 224 are 428 pixels.
    for (guint i = 0; i < over->len; i++) {
        CHECK_RANGE(ls_distance(g_array_index(over, ls_vector, i), (ls_vector){1000, 600}), 223, 225);
    }
}

TEST(the_water_line_is_placed_and_dragged) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    place(e, "water", 500, 650);
    CHECK_SAVED(e, "'water': 650");
    drag(e, 500, 652, 520, 702, 0);
    CHECK_SAVED(e, "'water': 700");
    CHECK_SAVED(e, "M0 600 H2048");
    set_field(e, "stage.water", false);
    CHECK_NOT_SAVED(e, "water");
}

TEST(a_generator_keeps_its_handles_after_saving_and_is_played_through) {
    g_autoptr(ls_editor) made = edit_stage(GROUND, "{'type': 'goal', 'x': 1900, 'y': 576}");
    place(made, "loop", 1000, 500);
    g_autofree char *text = ls_editor_text(made);
    g_autoptr(ls_editor) e = edit_text(text);
    click(e, 1000, 390, 0);
    drag(e, 1000, 408, 1000, 440, 0);
    CHECK_EQUAL(field_value(e, "loop.radius"), 80);
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    double highest = 600;
    for (int frame = 0; frame < 600; frame++) {
        ls_trial_step(trial, LS_BUTTON_RIGHT);
        highest = fmin(highest, ls_world_player(trial->world)->y / 256.0);
    }
    CHECK_RANGE(highest, 458, 461); // Under a roof at 440.
    CHECK_EQUAL(ls_world_player(trial->world)->state, LS_PLAYER_FINISHED);
}

TEST(a_generator_that_was_changed_by_hand_opens_as_the_shapes_in_the_file) {
    g_autoptr(ls_editor) made = edit_stage(GROUND, "");
    place(made, "loop", 1000, 500);
    g_autofree char *text = ls_editor_text(made);
    static const char *const changes[][2] = {{"\"layers\": \"b\"", "\"layers\": \"a\""},
                                             {"\"radius\": 96", "\"radius\": 95"},
                                             {"\"ground_only\": true", "\"ground_only\": false"},
                                             {"\"loop\"", "\"later_kind\""}};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GString) changed = g_string_new(text);
        CHECK_EQUAL(g_string_replace(changed, changes[i][0], changes[i][1], 1), 1);
        g_autoptr(ls_editor) e = edit_text(changed->str);
        CHECK_EQUAL(count_items(e, LS_ITEM_SHAPE), 3);
        CHECK_EQUAL(count_items(e, LS_ITEM_OBJECT), 4);
    }
}
