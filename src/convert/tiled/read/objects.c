// Objects, and the templates that they are made from.
#include <string.h>

#include "convert/tiled/read/reader.h"

/// As XML has them: "0,0 16,0 16,-8".
static void parse_points(ls_tiled_reader *reader, ls_field field, GArray *points) {
    const char *text = json_string_value(field.json);
    for (char *end; *(text += strspn(text, " \t\r\n")) != '\0'; text = end) {
        const double x = g_ascii_strtod(text, &end);
        const char *second = end != text && *end == ',' ? end + 1 : "";
        const ls_vector point = {x, g_ascii_strtod(second, &end)};
        if (end == second || !(fabs(point.x) <= LS_TILED_FARTHEST && fabs(point.y) <= LS_TILED_FARTHEST)) {
            LS_TILED_FAIL(reader, field, "point %u is not two numbers with a comma between", points->len + 1);
            return;
        }
        g_array_append_val(points, point);
    }
}

static GArray *read_points(ls_tiled_reader *reader, ls_field list) {
    GArray *points = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    if (json_is_string(list.json)) {
        parse_points(reader, list, points);
    } else {
        for (size_t i = 0; i < ls_tiled_count(reader, list); i++) {
            const ls_field each = ls_element(&list, i);
            const ls_vector point = ls_tiled_pair(reader, &each, "x", "y", (ls_vector){NAN, NAN});
            g_array_append_val(points, point);
        }
    }
    ls_tiled_afford(reader, &list, points->len);
    return points;
}

static void read_form(ls_tiled_reader *reader, const ls_field *item, ls_tiled_object *object) {
    static const char *const keys[] = {
        [LS_TILED_ELLIPSE] = "ellipse",   [LS_TILED_CAPSULE] = "capsule", [LS_TILED_POLYGON] = "polygon",
        [LS_TILED_POLYLINE] = "polyline", [LS_TILED_POINT] = "point",     [LS_TILED_TEXT] = "text"};
    for (ls_tiled_form form = LS_TILED_ELLIPSE; form <= LS_TILED_TEXT; form++) {
        const ls_field field = ls_member(item, keys[form]);
        if (ls_is_given(field) && !json_is_false(field.json)) {
            object->form = form;
            g_clear_pointer(&object->points, g_array_unref);
            object->points =
                form == LS_TILED_POLYGON || form == LS_TILED_POLYLINE ? read_points(reader, field) : NULL;
        }
    }
}

/// Sets what the item says, over what the object has.
static void overlay(ls_tiled_reader *reader, const ls_field *item, const GArray *uses,
                    ls_tiled_object *object) {
    ls_tiled_read_label(reader, item, &object->label);
    // Only Tiled 1.9 calls it `class`.
    if (*ls_tiled_text(item, "type") != '\0' && *ls_tiled_text(item, "class") == '\0') {
        object->label.class_name = ls_tiled_text(item, "type");
    }
    object->size = ls_tiled_pair(reader, item, "width", "height", object->size);
    object->rotation = ls_tiled_number(reader, item, "rotation", object->rotation);
    object->visible = ls_tiled_number(reader, item, "visible", object->visible) != 0;
    read_form(reader, item, object);
    const ls_field field = ls_member(item, "gid");
    const uint32_t gid = (uint32_t)ls_tiled_whole(reader, field, 0, INT32_MIN, UINT32_MAX);
    if ((gid & LS_TILED_NUMBER) != 0 && uses != NULL) {
        object->tile = ls_tiled_find_tile(uses, gid);
        object->flips = gid & ~LS_TILED_NUMBER;
        if (object->tile == NULL) {
            LS_TILED_FAIL(reader, field, "tile %u is in no tileset", gid & LS_TILED_NUMBER);
        }
    }
}

static void apply_template(ls_tiled_reader *reader, ls_field link, bool may_be_tile,
                           ls_tiled_object *object) {
    ls_tiled_file *file = ls_tiled_follow(reader, link, "template");
    if (file == NULL) {
        return;
    }
    const ls_field root = ls_root_field(&file->report, file->json);
    const ls_field entry = ls_member(&root, "tileset");
    g_autoptr(GArray) uses = may_be_tile ? g_array_new(FALSE, FALSE, sizeof(ls_tileset_use)) : NULL;
    if (may_be_tile && ls_is_given(entry)) {
        file->use = file->use.set != NULL ? file->use : ls_tiled_read_tileset(reader, entry);
        g_array_append_val(uses, file->use);
    }
    const ls_field item = ls_tiled_enter(reader, ls_member(&root, "object"));
    if (!reader->failed) {
        overlay(reader, &item, uses, object);
    }
}

static void read_object(ls_tiled_reader *reader, const ls_field *item, const GArray *uses,
                        ls_tiled_object *object) {
    *object = (ls_tiled_object){.label = {"", "", NULL}, .visible = true};
    if (ls_is_given(ls_member(item, "template"))) {
        apply_template(reader, ls_member(item, "template"), uses != NULL, object);
    }
    overlay(reader, item, uses, object);
    object->id = (int32_t)ls_tiled_whole(reader, ls_member(item, "id"), 0, 0, INT32_MAX);
    object->at = ls_tiled_pair(reader, item, "x", "y", (ls_vector){0, 0});
    if (object->tile != NULL) {
        object->form = LS_TILED_TILE;
        object->size.x = object->size.x != 0 ? object->size.x : object->tile->size.x;
        object->size.y = object->size.y != 0 ? object->size.y : object->tile->size.y;
        ls_tiled_inherit(reader, item, &object->label, &object->tile->label);
    } else if (object->form == LS_TILED_POINT) {
        object->size = (ls_vector){0, 0};
    } else if (object->form <= LS_TILED_CAPSULE && object->size.x == 0 && object->size.y == 0) {
        object->form = LS_TILED_POINT; // As they were made before Tiled had points.
    }
}

GArray *ls_tiled_read_objects(ls_tiled_reader *reader, const ls_field *layer, const GArray *uses) {
    GArray *objects = ls_tiled_objects_new();
    const ls_field list = ls_member(layer, "objects");
    for (size_t i = 0; i < ls_tiled_count(reader, list) && ls_tiled_afford(reader, layer, 1); i++) {
        const ls_field item = ls_tiled_enter(reader, ls_element(&list, i));
        ls_tiled_object object;
        read_object(reader, &item, uses, &object);
        g_array_append_val(objects, object);
    }
    return objects;
}
