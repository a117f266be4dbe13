#include "bulky_files.h"

#include <math.h>

#include "curves/curve.h"
#include "stage/document/document.h"

enum { ROW = 1000, PITCH = 128, STAR_RADIUS = 4000 };

static GString *open_list(const char *key) {
    GString *text = g_string_new(NULL);
    g_string_printf(
        text,
        "{\"format\":\"loopsmith-stage\",\"version\":1,\"size\":[262144,262144],\"start\":[9,9],\"%s\":[",
        key);
    return text;
}

/// In place of the last item's comma.
static GString *close_list(GString *text) {
    return g_string_append(g_string_truncate(text, text->len - 1), "]}");
}

static GString *in_rows(const char *key, size_t count, size_t pitch, const char *const parts[3]) {
    GString *text = open_list(key);
    for (size_t i = 0; i < count; i++) {
        g_string_append_printf(text, "{%s%zu%s%zu%s},", parts[0], i % ROW * pitch, parts[1], i / ROW * pitch,
                               parts[2]);
    }
    return close_list(text);
}

GString *file_of_triangles(size_t count) {
    return in_rows("shapes", count, PITCH, (const char *[]){"\"path\":\"M", " ", "h20v20z\""});
}

GString *file_of_circles(size_t count) {
    return in_rows("shapes", count, PITCH,
                   (const char *[]){"\"path\":\"M", " ", "a50 50 0 0 0 0 100a50 50 0 0 0 0-100\""});
}

GString *file_of_rings(size_t count) {
    return in_rows("objects", count, PITCH / 4, (const char *[]){"\"type\":\"ring\",\"x\":", ",\"y\":", ""});
}

GString *file_of_stairs(size_t count) {
    GString *text = g_string_append(open_list("shapes"), "{\"path\":\"M0 0");
    for (size_t i = 0; i < count; i += 2) {
        g_string_append(text, "h.01v.01");
    }
    return g_string_append(text, "\"}]}");
}

GString *file_of_braces(size_t count) {
    GString *text = open_list("notes");
    for (size_t i = 0; i < count; i++) {
        g_string_append(text, "{},");
    }
    return close_list(text);
}

GString *file_of_lattice(size_t count) {
    const int bars = (int)sqrt((double)count / 4);
    const int length = 40 * bars + 80;
    GString *text = open_list("shapes");
    for (int i = 1; i <= bars; i++) {
        g_string_append_printf(text,
                               "{\"path\":\"M0 %dl%d 7v13l-%d-7z\"},{\"path\":\"M%d 0l5 %dh11l-5-%dz\"},",
                               40 * i, length, length, 40 * i, length, length);
    }
    return close_list(text);
}

GString *file_of_scribble(size_t count) {
    // Each edge of a star that skips a third of its points crosses two thirds of the others.
    const int skip = (int)sqrt((double)count / 3);
    const int points = 3 * skip + 1;
    GString *text = g_string_append(open_list("shapes"), "{\"path\":\"M");
    for (int i = 0; i < points; i++) {
        const double angle = 2 * G_PI * i * skip / points;
        g_string_append_printf(text, " %.0f %.0f", STAR_RADIUS * (1 + cos(angle)),
                               STAR_RADIUS * (1 + sin(angle)));
    }
    return g_string_append(text, "\"}]}");
}

static void lower_path(json_t *string, double by) {
    g_autoptr(ls_curve) curve = ls_curve_parse(json_string_value(string));
    ls_curve_transform(curve, ls_translation((ls_vector){0, by}));
    g_autofree char *data = ls_curve_to_text(curve);
    json_string_set(string, data);
}

static void number_id(json_t *id, size_t copy) {
    if (json_is_string(id)) {
        g_autofree char *numbered = g_strdup_printf("%s-%zu", json_string_value(id), copy);
        json_string_set(id, numbered);
    }
}

static json_t *copy_item(const json_t *original, size_t copy, double lower) {
    json_t *item = json_deep_copy(original);
    number_id(json_object_get(item, "id"), copy);
    for (size_t i = 0; i < json_array_size(json_object_get(item, "targets")); i++) {
        number_id(json_array_get(json_object_get(item, "targets"), i), copy);
    }
    if (json_object_get(item, "type") != NULL) {
        json_object_set_new(item, "y", json_real(json_number_value(json_object_get(item, "y")) + lower));
        return item;
    }
    lower_path(json_object_get(item, "path"), lower);
    for (size_t i = 0; i < json_array_size(json_object_get(item, "cut")); i++) {
        lower_path(json_array_get(json_object_get(item, "cut"), i), lower);
    }
    return item;
}

GString *file_of_coves(size_t count) {
    g_autoptr(json_t) stage = json_load_file(SOURCE_DIR "/data/stages/cascade-cove.stage.json", 0, NULL);
    json_t *height = json_array_get(json_object_get(stage, "size"), 1);
    const json_int_t pitch = json_integer_value(height) + LS_STAGE_MARGIN;
    json_integer_set(height, pitch * (json_int_t)count);
    for (const char *const *key = (const char *[]){"shapes", "objects", NULL}; *key != NULL; key++) {
        const json_t *originals = json_object_get(stage, *key);
        json_t *items = json_array();
        for (size_t copy = 0; copy < count; copy++) {
            for (size_t i = 0; i < json_array_size(originals); i++) {
                json_array_append_new(
                    items, copy_item(json_array_get(originals, i), copy, (double)pitch * (double)copy));
            }
        }
        json_object_set_new(stage, *key, items);
    }
    g_autofree char *text = json_dumps(stage, 0);
    return g_string_new(text);
}
