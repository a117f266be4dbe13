#include "support/generated.h"

#include "edit/geometry/property_tables.h"

ls_generator make_generator(const char *kind, const char *keys_format, ...) {
    va_list arguments;
    va_start(arguments, keys_format);
    g_autofree char *keys = g_strdup_vprintf(keys_format, arguments);
    va_end(arguments);
    CHECK(ls_generator_kind_named(kind) != NULL);
    ls_generator generator = ls_generator_new(ls_generator_kind_named(kind), (ls_vector){ORIGIN_X, ORIGIN_Y});
    g_autofree char *text = json_text("{%s}", keys);
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    CHECK(json != NULL);
    const char *key;
    json_t *value;
    json_object_foreach(json, key, value) {
        const int index = ls_table_find(generator.kind->properties, generator.kind->property_count, key);
        CHECK(index >= 0);
        const ls_field field = {.report = &(ls_report){.file = "test generator"}, .json = value};
        CHECK(ls_read_property(field, &generator.kind->properties[index], &generator.settings.values[index]));
    }
    return generator;
}

char *generated_text(const ls_generator *generator, const char *ground) {
    g_auto(ls_generated) made = ls_generate(generator);
    g_autoptr(ls_document) document = ls_document_new();
    document->width = 4 * ORIGIN_X;
    document->height = 3 * ORIGIN_Y;
    ls_shape land = {.path = g_strdup(ground),
                     .settings = ls_table_defaults(ls_shape_properties, LS_SHAPE_PROPERTY_COUNT)};
    if (made.bore != NULL) {
        land.cuts = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(land.cuts, ls_curve_to_text(made.bore));
    }
    g_array_append_val(document->shapes, land);
    for (guint i = 0; i < made.shapes->len; i++) {
        const ls_generated_shape *part = &g_array_index(made.shapes, ls_generated_shape, i);
        const ls_shape shape = {.path = ls_curve_to_text(part->curve), .settings = part->settings};
        g_array_append_val(document->shapes, shape);
    }
    g_array_append_vals(document->objects, made.objects->data, made.objects->len);
    return ls_document_to_text(document);
}

ls_stage *generated_stage(const ls_generator *generator, const char *ground) {
    g_autofree char *text = generated_text(generator, ground);
    return parse_stage(text);
}

char *floor_through_origin(double degrees) {
    g_autoptr(ls_curve) curve = ls_curve_parse("M-3500 0 H3500 V400 H-3500 Z");
    ls_curve_transform(curve, ls_then(ls_rotation((ls_vector){0, 0}, degrees),
                                      ls_translation((ls_vector){ORIGIN_X, ORIGIN_Y})));
    return ls_curve_to_text(curve);
}
