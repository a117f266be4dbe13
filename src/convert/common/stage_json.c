#include "convert/common/stage_json.h"

#include <string.h>

json_t *ls_json_pixels(double value) {
    const double rounded = round(value * 256) / 256;
    return rounded == floor(rounded) ? json_integer((json_int_t)rounded) : json_real(rounded);
}

json_t *ls_json_text(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

json_t *ls_new_stage_json(ls_report *report, double width, double height) {
    const double slack = 1e-3; // Units such as millimetres leave a whole number a little over.
    width = ceil(width - slack);
    height = ceil(height - slack);
    if (!(width <= LS_MAX_STAGE_SIZE && height <= LS_MAX_STAGE_SIZE)) {
        ls_report_error(report, NULL, "the stage would be %.9g x %.9g pixels; the limit is %d each way",
                        width, height, LS_MAX_STAGE_SIZE);
        return NULL;
    }
    g_autofree char *name = g_filename_display_basename(report->file);
    name[strrchr(name, '.') != NULL ? (size_t)(strrchr(name, '.') - name) : strlen(name)] = '\0';
    return json_pack("{ss si so s[ii] s[] s[]}", "format", LS_STAGE_FORMAT, "version", LS_STAGE_VERSION,
                     "name", ls_json_text(name), "size", (int)fmax(width, 1), (int)fmax(height, 1), "shapes",
                     "objects");
}

void ls_set_start(json_t *stage, ls_vector at) {
    json_object_set_new(stage, "start", json_pack("[oo]", ls_json_pixels(at.x), ls_json_pixels(at.y)));
}

json_t *ls_append_shape(json_t *stage, const char *path) {
    json_t *shape = json_pack("{ss}", "path", path);
    json_array_append_new(json_object_get(stage, "shapes"), shape);
    return shape;
}

json_t *ls_append_object(json_t *stage, const char *type, ls_vector centre) {
    json_t *object =
        json_pack("{ss so so}", "type", type, "x", ls_json_pixels(centre.x), "y", ls_json_pixels(centre.y));
    json_array_append_new(json_object_get(stage, "objects"), object);
    return object;
}

bool ls_is_within_reach(const json_t *stage, ls_vector at) {
    const json_t *size = json_object_get(stage, "size");
    return at.x >= -LS_STAGE_MARGIN && at.x <= json_number_value(json_array_get(size, 0)) + LS_STAGE_MARGIN &&
           at.y >= -LS_STAGE_MARGIN && at.y <= json_number_value(json_array_get(size, 1)) + LS_STAGE_MARGIN;
}
