// What holds for every kind of generator.
#include <stdlib.h>

#include "engine/world/stage_internal.h"
#include "support/generated.h"

static const ls_vector origin = {ORIGIN_X, ORIGIN_Y};

static void check_same(const ls_generator *generator, const ls_generator *expected) {
    g_autofree char *text = generated_text(generator, "");
    g_autofree char *expected_text = generated_text(expected, "");
    assert_string_equal(text, expected_text);
    CHECK_EQUAL(generator->rotation, expected->rotation);
    assert_memory_equal(&generator->settings, &expected->settings, sizeof(ls_settings));
}

static ls_generator turned(const ls_generator_kind *kind, double degrees) {
    ls_generator generator = ls_generator_new(kind, origin);
    ls_generator_transform(&generator, ls_rotation(origin, degrees));
    return generator;
}

TEST(every_kind_is_found_by_name_and_has_properties_that_can_be_saved_beside_its_place) {
    size_t count = 0;
    for (const ls_generator_kind *kind; (kind = ls_generator_kind_at(count)) != NULL; count++) {
        CHECK(ls_generator_kind_named(kind->name) == kind);
        for (const ls_property *p = kind->properties; p < kind->properties + kind->property_count; p++) {
            CHECK(!g_strv_contains((const char *[]){"x", "y", "rotation", "kind", NULL}, p->key));
            CHECK(ls_property_accepts(p, p->initial));
            CHECK(g_str_has_suffix(p->doc, "."));
        }
        const ls_generator generator = ls_generator_new(kind, origin);
        g_auto(ls_generated) made = ls_generate(&generator);
        CHECK_EQUAL(
            g_array_index(made.shapes, ls_generated_shape, 0).settings.given & ~(1U << LS_SHAPE_LAYERS), 0);
    }
    CHECK_RANGE(count, 6, 99);
    CHECK(ls_generator_kind_named("corkscrew") == NULL);
}

/// Gives each property its least value or, if its bit is set, its greatest. Every choice is of two.
static ls_generator extreme(const ls_generator_kind *kind, unsigned bits) {
    ls_generator generator = turned(kind, bits % 3 == 0 ? 33.3 : 0);
    for (size_t i = 0; i < kind->property_count; i++) {
        const ls_property *p = &kind->properties[i];
        const bool high = bits >> i & 1U;
        const int32_t number = high ? p->most : p->least;
        generator.settings.values[i] = p->kind == LS_PROPERTY_INTEGER ? number : high;
    }
    return generator;
}

TEST(extreme_values_bake_to_a_solid_and_are_the_same_once_saved) {
    g_autofree char *ground = floor_through_origin(0);
    for (size_t k = 0; ls_generator_kind_at(k) != NULL; k++) {
        for (unsigned bits = 0; bits < 1U << ls_generator_kind_at(k)->property_count; bits++) {
            const ls_generator generator = extreme(ls_generator_kind_at(k), bits);
            ls_stage_destroy(generated_stage(&generator, ground));
            g_autoptr(ls_stage) alone = generated_stage(&generator, "");
            CHECK(alone->terrain.outline_count > 0);

            g_auto(ls_generated) made = ls_generate(&generator);
            const ls_curve *curve = g_array_index(made.shapes, ls_generated_shape, 0).curve;
            g_autofree char *text = ls_curve_to_text(curve);
            g_autoptr(ls_curve) loaded = ls_curve_parse(text);
            CHECK_EQUAL(loaded->len, curve->len);
            for (guint i = 0; i < curve->len; i++) {
                CHECK_RANGE(ls_distance(ls_node_at(loaded, i)->at, ls_node_at(curve, i)->at), 0, 1e-9);
                CHECK_RANGE(ls_distance(ls_node_at(loaded, i)->out, ls_node_at(curve, i)->out), 0, 1e-9);
            }
        }
    }
}

/// Drags each handle to where it is on a piece of other sizes, in an order in which none disturbs the
/// earlier.
static void check_drags(ls_generator generator) {
    ls_generator target = generator;
    ls_generator_transform(&target, ls_scaling(origin, (ls_vector){1.5, 1.5}));
    ls_generator_handle places[LS_MOST_HANDLES];
    ls_generator_handle handles[LS_MOST_HANDLES];
    const size_t count = ls_generator_handles(&target, places);
    CHECK_EQUAL(ls_generator_handles(&generator, handles), count);
    for (size_t i = 0; i < count; i++) {
        ls_generator_drag(&generator, i, places[i].at);
        ls_generator_handles(&generator, handles);
        if (ls_distance(handles[i].at, places[i].at) > 1e-6) {
            FAIL("%s: the handle \"%s\" did not arrive", generator.kind->name, handles[i].label);
        }
    }
    check_same(&generator, &target);
}

TEST(dragging_a_handle_to_a_place_brings_it_there) {
    for (size_t k = 0; ls_generator_kind_at(k) != NULL; k++) {
        ls_generator generator = turned(ls_generator_kind_at(k), 0);
        check_drags(generator);
        ls_generator_transform(&generator,
                               ls_then(ls_scaling(origin, (ls_vector){-1, 1}), ls_rotation(origin, 110)));
        check_drags(generator);
    }
}

TEST(a_handle_stops_at_the_nearest_place_that_its_properties_allow) {
    ls_generator hills = make_generator("hills", "'wavelength': 200");
    ls_generator_drag(&hills, 1, (ls_vector){ORIGIN_X + 1090, 0});
    const ls_generator five = make_generator("hills", "'wavelength': 200, 'count': 5");
    check_same(&hills, &five);
    ls_generator ramp = make_generator("ramp", "%s", "");
    ls_generator_drag(&ramp, 0, (ls_vector){1e300, 1e300});
    const ls_generator flattest = make_generator("ramp", "'length': 8192, 'height': 4");
    check_same(&ramp, &flattest);
}

static bool is_filled(const ls_generated *made, guint shape, ls_vector point) {
    return ls_curve_fills(g_array_index(made->shapes, ls_generated_shape, shape).curve, point);
}

static void check_image(const ls_generator *generator, ls_matrix m) {
    ls_generator image = *generator;
    ls_generator_transform(&image, m);
    g_auto(ls_generated) before = ls_generate(generator);
    g_auto(ls_generated) after = ls_generate(&image);
    int filled = 0;
    for (int n = 0; n < 40 * 40; n++) {
        const div_t cell = div(n, 40);
        const ls_vector point = ls_plus(origin, (ls_vector){cell.rem * 20 - 400.3, cell.quot * 20 - 400.7});
        for (guint i = 0; i < before.shapes->len; i++) {
            filled += is_filled(&before, i, point);
            CHECK_EQUAL(is_filled(&after, i, ls_apply(m, point)), is_filled(&before, i, point));
        }
    }
    CHECK(filled > 0);
    for (guint i = 0; i < before.objects->len; i++) {
        CHECK(ls_same_vector(g_array_index(after.objects, ls_placed, i).centre,
                             ls_apply(m, g_array_index(before.objects, ls_placed, i).centre)));
    }
}

TEST(a_flip_gives_the_mirror_image_and_a_second_gives_back_the_first) {
    static const double rotations[] = {0, 20.5, -90, 180};
    for (size_t k = 0; ls_generator_kind_at(k) != NULL; k++) {
        for (size_t run = 0; run < 2 * G_N_ELEMENTS(rotations); run++) {
            const ls_generator first = turned(ls_generator_kind_at(k), rotations[run / 2]);
            const ls_matrix flip =
                ls_scaling((ls_vector){4100.5, 2900}, run % 2 == 0 ? (ls_vector){-1, 1} : (ls_vector){1, -1});
            check_image(&first, flip);
            check_image(&first, ls_rotation((ls_vector){4100, 2900}, 90));
            ls_generator generator = first;
            ls_generator_transform(&generator, flip);
            ls_generator_transform(&generator, flip);
            check_same(&generator, &first);
        }
    }
}

TEST(scaling_changes_the_sizes_along_the_pieces_own_axes) {
    ls_generator ramp = make_generator("ramp", "'length': 100, 'height': 40");
    ls_generator expected = make_generator("ramp", "'length': 50, 'height': 120");
    ramp.rotation = expected.rotation = 90;
    ls_generator_transform(&ramp, ls_scaling(origin, (ls_vector){3, 0.5}));
    check_same(&ramp, &expected);

    ls_generator loop = make_generator("loop", "'radius': 100, 'thickness': 20");
    ls_generator_transform(&loop, ls_scaling(origin, (ls_vector){-2, 2}));
    expected = make_generator("loop", "'radius': 200, 'thickness': 40, 'direction': 'left'");
    check_same(&loop, &expected);
    ls_generator_transform(&loop, ls_scaling(origin, (ls_vector){0, 0}));
    expected = make_generator("loop", "'radius': 48, 'thickness': 8, 'direction': 'left'");
    check_same(&loop, &expected);
}
