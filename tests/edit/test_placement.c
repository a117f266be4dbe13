#include <string.h>

#include "edit/geometry/placement.h"
#include "support/play.h"

static const ls_vector pivot = {100, 100};

/// An object at (140, 100), from its further keys.
static ls_placed placed(const char *type, const char *keys) {
    g_autofree char *text = json_text("{'format': 'loopsmith-stage', 'version': 1, 'size': [999, 999], "
                                      "'start': [9, 9], 'objects': [{'type': '%s', 'x': 140, 'y': 100%s%s}]}",
                                      type, keys[0] == '\0' ? "" : ", ", keys);
    g_autoptr(ls_document) document = ls_document_parse(&(ls_report){.file = "test"}, text);
    CHECK(document != NULL);
    return g_array_index(document->objects, ls_placed, 0);
}

static void check_is(const ls_placed *object, double x, double y, const char *keys) {
    const ls_placed expected = placed(object->type->name, keys);
    CHECK_EQUAL(object->centre.x, x);
    CHECK_EQUAL(object->centre.y, y);
    for (size_t i = 0; i < object->type->property_count; i++) {
        if (object->settings.values[i] != expected.settings.values[i]) {
            FAIL("%s is %d, which is not as in {%s}", object->type->properties[i].key,
                 object->settings.values[i], keys);
        }
    }
}

static void check_bounds(ls_bounds bounds, ls_bounds expected) {
    CHECK_EQUAL(bounds.left, expected.left);
    CHECK_EQUAL(bounds.top, expected.top);
    CHECK_EQUAL(bounds.right, expected.right);
    CHECK_EQUAL(bounds.bottom, expected.bottom);
}

TEST(a_new_object_of_any_type_has_its_defaults_and_a_body_round_its_centre) {
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        const ls_object_type *type = ls_object_type_at(i);
        if (type->only_spawned) {
            continue;
        }
        const ls_placed object = ls_placed_new(type, (ls_vector){10.5, -3});
        const ls_object_def def = ls_placed_def(&object);
        const ls_object_def defaults = ls_default_object_def(type);
        assert_memory_equal(def.values, defaults.values, sizeof def.values);
        CHECK_PIXELS(def.centre.x, 10.5);
        CHECK_PIXELS(def.centre.y, -3);
        CHECK(ls_bounds_hold(ls_placed_body(&object), ls_bounds_around(object.centre, 0.5)) ||
              type->extras != NULL);
    }
}

TEST(a_body_is_what_is_seen_and_a_reach_is_where_it_acts) {
    const ls_placed spikes = placed("spikes", "'direction': 'left', 'count': 3");
    check_bounds(ls_placed_body(&spikes), (ls_bounds){124, 52, 156, 148});
    const ls_placed line = placed("layer_switch", "'orientation': 'level', 'length': 60");
    check_bounds(ls_placed_body(&line), (ls_bounds){110, 100, 171, 101});
    const ls_placed goal = placed("goal", "'height': 500");
    check_bounds(ls_placed_reach(&goal), (ls_bounds){140, -400, 141, 197});
    CHECK_RANGE(ls_placed_body(&goal).top, 60, 76);
}

TEST(turning_or_flipping_a_spring_turns_its_direction) {
    ls_placed spring = placed("spring", "'power': 'red'");
    ls_placed_transform(&spring, ls_rotation(pivot, 90));
    check_is(&spring, 100, 140, "'power': 'red', 'direction': 'right'");
    ls_placed_transform(&spring, ls_rotation(pivot, 40));
    check_is(&spring, 74, 131, "'power': 'red', 'direction': 'down_right'");
    ls_placed_transform(&spring, ls_scaling(pivot, (ls_vector){-1, 1}));
    check_is(&spring, 126, 131, "'power': 'red', 'direction': 'down_left'");

    ls_placed spikes = placed("spikes", "");
    ls_placed_transform(&spikes, ls_rotation(spikes.centre, -40));
    check_is(&spikes, 140, 100, "'direction': 'up'");
    ls_placed_transform(&spikes, ls_rotation(spikes.centre, -50));
    check_is(&spikes, 140, 100, "'direction': 'left'");
}

#define ONE_WAY "'forward': 'keep', 'backward': 'b', 'forward_depth': 'front'"
#define OTHER_WAY "'forward': 'b', 'backward': 'keep', 'backward_depth': 'front'"

TEST(a_line_keeps_each_setting_for_the_side_that_had_it) {
    ls_placed line = placed("layer_switch", ONE_WAY);
    ls_placed_transform(&line, ls_scaling(pivot, (ls_vector){1, -2}));
    check_is(&line, 140, 100, ONE_WAY ", 'length': 256");
    ls_placed_transform(&line, ls_scaling(pivot, (ls_vector){-3, 0.5}));
    check_is(&line, -20, 100, OTHER_WAY);
    CHECK_EQUAL(line.settings.given, placed("layer_switch", OTHER_WAY).settings.given);
    ls_placed_transform(&line, ls_rotation(pivot, 90)); // Rightward becomes downward.
    check_is(&line, 100, -20, OTHER_WAY ", 'orientation': 'level'");
    ls_placed_transform(&line, ls_rotation(pivot, 90)); // Downward becomes leftward.
    check_is(&line, 220, 100, ONE_WAY);

    ls_placed zone = placed("roll_zone", "");
    ls_placed_transform(&zone, ls_rotation(pivot, 180));
    check_is(&zone, 60, 100, "'forward': 'free', 'backward': 'roll'");
}

TEST(no_transform_takes_an_object_out_of_what_a_file_can_hold) {
    ls_placed line = placed("layer_switch", "");
    ls_placed_transform(&line, ls_scaling(pivot, (ls_vector){1e12, 1e12}));
    check_is(&line, LS_MOST_COORDINATE, 100, "'length': 262144");
    ls_placed_transform(&line, ls_scaling(pivot, (ls_vector){0, 0}));
    check_is(&line, 100, 100, "'length': 1");
}

TEST(a_spring_or_spikes_settles_on_any_face_and_points_out_of_it) {
    static const struct {
        ls_vector normal;
        const char *keys;
    } faces[] = {{{0, -1}, "'direction': 'up'"},
                 {{0, 1}, "'direction': 'down'"},
                 {{-1, 0}, "'direction': 'left'"},
                 {{1, 0}, "'direction': 'right'"}};
    for (size_t i = 0; i < G_N_ELEMENTS(faces); i++) {
        const ls_vector normal = faces[i].normal;
        ls_placed spring = placed("spring", "'direction': 'up_left'");
        CHECK(ls_placed_settle(&spring, (ls_vector){300.2, 599.9}, normal));
        check_is(&spring, 300 + 8 * normal.x, 600 + 8 * normal.y, faces[i].keys);
        ls_placed spikes = placed("spikes", "'direction': 'left'");
        CHECK(ls_placed_settle(&spikes, (ls_vector){300, 600}, normal));
        check_is(&spikes, 300 + 16 * normal.x, 600 + 16 * normal.y, faces[i].keys);
    }
    ls_placed spring = placed("spring", "");
    CHECK(ls_placed_settle(&spring, (ls_vector){300, 600}, ls_heading(-45)));
    check_is(&spring, 308, 592, "'direction': 'up_right'");
}

TEST(what_cannot_turn_stands_only_on_floors) {
    static const struct {
        const char *type;
        double rise; ///< From docs/objects.md.
    } standing[] = {{"monitor", 16}, {"checkpoint", 24}, {"goal", 24}, {"bubble_vent", 8}};
    for (size_t i = 0; i < G_N_ELEMENTS(standing); i++) {
        ls_placed object = placed(standing[i].type, "");
        CHECK(!ls_placed_settle(&object, (ls_vector){300, 600}, ls_heading(-40)));
        CHECK(!ls_placed_settle(&object, (ls_vector){300, 600}, ls_heading(90)));
        check_is(&object, 140, 100, "");
        CHECK(ls_placed_settle(&object, (ls_vector){300, 600}, ls_heading(-45)));
        check_is(&object, 300, 600 - standing[i].rise, "");
    }
}

TEST(rings_bubbles_and_unseen_objects_float) {
    static const char *const floating[] = {"ring", "bubble", "layer_switch", "roll_zone"};
    for (size_t i = 0; i < G_N_ELEMENTS(floating); i++) {
        ls_placed object = placed(floating[i], "");
        CHECK(!ls_placed_settle(&object, (ls_vector){300, 600}, (ls_vector){0, -1}));
        check_is(&object, 140, 100, "");
    }
}
