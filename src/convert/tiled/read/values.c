// Numbers, text, classes and custom properties.
#include "convert/tiled/read/reader.h"

enum { MOST_PARTS = 8000000 };

static void expect(ls_tiled_reader *reader, ls_field field, const char *what) {
    if (!reader->failed) {
        ls_report_expected(field, what);
    }
    reader->failed = true;
}

ls_field ls_tiled_enter(ls_tiled_reader *reader, ls_field item) {
    if (!json_is_object(item.json)) {
        expect(reader, item, "an object in { }");
    }
    const json_int_t line = json_integer_value(json_object_get(item.json, LS_TILED_LINE));
    if (line <= 0) {
        return item;
    }
    item.report->line = (size_t)line;
    return ls_root_field(item.report, item.json);
}

size_t ls_tiled_count(ls_tiled_reader *reader, ls_field list) {
    if (ls_is_given(list) && !json_is_array(list.json)) {
        expect(reader, list, "a list in [ ]");
    }
    return json_array_size(list.json);
}

double ls_tiled_number(ls_tiled_reader *reader, const ls_field *item, const char *key, double usual) {
    const ls_field field = ls_member(item, key);
    const double value = ls_is_given(field) ? ls_tiled_number_in(field.json) : usual;
    if (fabs(value) <= LS_TILED_FARTHEST) {
        return value;
    }
    expect(reader, field, "a number from -1e9 to 1e9");
    return 0;
}

int64_t ls_tiled_whole(ls_tiled_reader *reader, ls_field field, double usual, int64_t least, int64_t most) {
    const double value = ls_is_given(field) ? ls_tiled_number_in(field.json) : usual;
    if (value >= (double)least && value <= (double)most && value == floor(value)) {
        return (int64_t)value;
    }
    g_autofree char *what =
        g_strdup_printf("a whole number from %jd to %jd", (intmax_t)least, (intmax_t)most);
    expect(reader, field, what);
    return MAX(least, 0);
}

ls_vector ls_tiled_pair(ls_tiled_reader *reader, const ls_field *item, const char *x, const char *y,
                        ls_vector usual) {
    const double first = ls_tiled_number(reader, item, x, usual.x);
    return (ls_vector){first, ls_tiled_number(reader, item, y, usual.y)};
}

const char *ls_tiled_text(const ls_field *item, const char *key) {
    const char *text = json_string_value(json_object_get(item->json, key));
    return text != NULL ? text : "";
}

bool ls_tiled_afford(ls_tiled_reader *reader, const ls_field *item, size_t parts) {
    reader->parts += parts;
    if (reader->parts > MOST_PARTS) {
        LS_TILED_FAIL(reader, *item, "the map has more than %d objects, points and properties", MOST_PARTS);
    }
    return !reader->failed;
}

/// A label's properties may be shared, so each change is made to a copy.
static json_t *own_properties(ls_tiled_reader *reader, ls_tiled_label *label) {
    label->properties = label->properties != NULL ? json_copy(label->properties) : json_object();
    json_array_append_new(reader->map->kept, label->properties);
    return label->properties;
}

static json_t *typed_value(const char *type, json_t *value) {
    const double number = ls_tiled_number_in(value);
    if (isnan(number) || !g_strv_contains((const char *[]){"bool", "int", "float", "object", NULL}, type)) {
        return json_incref(value);
    }
    return g_str_equal(type, "bool") ? json_boolean(number != 0) : json_real(number);
}

static void set_property(json_t *properties, const char *name, const char *type, json_t *value) {
    g_autofree char *key = ls_tiled_plain_key(name);
    json_object_set_new(properties, key, typed_value(type, value));
}

void ls_tiled_read_properties(ls_tiled_reader *reader, ls_field list, ls_tiled_label *label) {
    const size_t count = json_array_size(list.json) + json_object_size(list.json);
    if (count == 0 || !ls_tiled_afford(reader, &list, count + json_object_size(label->properties))) {
        return;
    }
    json_t *properties = own_properties(reader, label);
    for (size_t i = 0; i < json_array_size(list.json); i++) {
        const ls_field each = ls_element(&list, i);
        set_property(properties, ls_tiled_text(&each, "name"), ls_tiled_text(&each, "type"),
                     json_object_get(each.json, "value"));
    }
    // Before Tiled 1.2 they were the members of an object.
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)list.json, name, value) {
        set_property(properties, name, "", value);
    }
}

void ls_tiled_read_label(ls_tiled_reader *reader, const ls_field *item, ls_tiled_label *label) {
    if (label->name == NULL || ls_is_given(ls_member(item, "name"))) {
        label->name = ls_tiled_text(item, "name");
    }
    if (label->class_name == NULL || *ls_tiled_text(item, "class") != '\0') {
        label->class_name = ls_tiled_text(item, "class");
    }
    ls_tiled_read_properties(reader, ls_member(item, "properties"), label);
}

void ls_tiled_inherit(ls_tiled_reader *reader, const ls_field *item, ls_tiled_label *label,
                      const ls_tiled_label *from) {
    if (*label->class_name == '\0') {
        label->class_name = from->class_name;
    }
    if (label->properties == NULL) {
        label->properties = from->properties;
    } else if (from->properties != NULL &&
               ls_tiled_afford(reader, item,
                               json_object_size(from->properties) + json_object_size(label->properties))) {
        json_object_update_missing(own_properties(reader, label), from->properties);
    }
}
