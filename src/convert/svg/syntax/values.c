#include "convert/svg/syntax/values.h"

#include <string.h>

#include "stage/path/path.h"

enum { MOST_ARGUMENTS = 6 };

static const char spaces[] = " \t\r\n\f";

static const char *past_separator(const char *at) {
    at += strspn(at, spaces);
    return *at == ',' ? at + 1 + strspn(at + 1, spaces) : at;
}

static bool take_bare_number(const char **at, double *value) {
    if (*at == NULL) {
        return false;
    }
    const char *start = *at + strspn(*at, spaces);
    const char *end = ls_number_end(start);
    g_autofree char *digits = g_strndup(start, (gsize)(end - start));
    const double number = g_ascii_strtod(digits, NULL);
    if (end == start || !isfinite(number)) {
        return false;
    }
    *value = CLAMP(number, -LS_MAX_COORDINATE, LS_MAX_COORDINATE);
    *at = end;
    return true;
}

bool ls_svg_take_number(const char **at, double *value) {
    const bool taken = take_bare_number(at, value);
    *at = taken ? past_separator(*at) : *at;
    return taken;
}

bool ls_svg_take_length(const char **at, ls_svg_measure measure, double *value) {
    const struct {
        const char *name;
        double size;
    } units[] = {
        {"px", 1},
        {"in", 96},
        {"cm", 96 / 2.54},
        {"mm", 96 / 25.4},
        {"pt", 96.0 / 72},
        {"pc", 16},
        {"em", measure.font_size},
        {"ex", measure.font_size / 2},
        {"%", measure.whole / 100},
        {"deg", 1},
        {"rad", 180 / G_PI},
        {"grad", 0.9},
        {"turn", 360},
    };
    if (!take_bare_number(at, value)) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(units) && **at > ' '; i++) {
        if (g_ascii_strncasecmp(*at, units[i].name, strlen(units[i].name)) == 0) {
            *value = CLAMP(*value * units[i].size, -LS_MAX_COORDINATE, LS_MAX_COORDINATE);
            *at += strlen(units[i].name);
            break;
        }
    }
    *at = past_separator(*at);
    return true;
}

double ls_svg_length(const char *text, ls_svg_measure measure, double otherwise) {
    double value;
    return ls_svg_take_length(&text, measure, &value) && *text == '\0' ? value : otherwise;
}

double ls_svg_share(const char *text, double otherwise) {
    return fmin(fmax(ls_svg_length(text, (ls_svg_measure){1, 1}, otherwise), 0), 1);
}

static bool make_transform(const char *name, const double *a, int count, ls_matrix *m) {
    const double slope = tan(a[0] * G_PI / 180);
    const struct {
        const char *name;
        bool fits;
        ls_matrix matrix;
    } kinds[] = {
        {"matrix", count == 6, {{a[0], a[1]}, {a[2], a[3]}, {a[4], a[5]}}},
        {"translate", count <= 2, {{1, 0}, {0, 1}, {a[0], a[1]}}},
        {"translateX", count == 1, {{1, 0}, {0, 1}, {a[0], 0}}},
        {"translateY", count == 1, {{1, 0}, {0, 1}, {0, a[0]}}},
        {"scale", count <= 2, {{a[0], 0}, {0, a[count == 2]}, {0, 0}}},
        {"scaleX", count == 1, {{a[0], 0}, {0, 1}, {0, 0}}},
        {"scaleY", count == 1, {{1, 0}, {0, a[0]}, {0, 0}}},
        {"rotate", count == 1 || count == 3, ls_rotation((ls_vector){a[1], a[2]}, a[0])},
        {"skewX", count == 1, {{1, 0}, {slope, 1}, {0, 0}}},
        {"skewY", count == 1, {{1, slope}, {0, 1}, {0, 0}}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (g_str_equal(name, kinds[i].name)) {
            *m = kinds[i].matrix;
            return count > 0 && kinds[i].fits;
        }
    }
    return false;
}

ls_matrix ls_svg_transform(const char *text) {
    ls_matrix whole = ls_svg_identity();
    for (const char *at = past_separator(text == NULL ? "" : text); *at != '\0';
         at = past_separator(at + 1)) {
        const size_t length = strcspn(at, "(");
        g_autofree char *name = g_strchomp(g_strndup(at, length));
        at += length + (at[length] == '(');
        double arguments[MOST_ARGUMENTS] = {0};
        int count = 0;
        while (count < MOST_ARGUMENTS && ls_svg_take_length(&at, (ls_svg_measure){0}, &arguments[count])) {
            count++;
        }
        ls_matrix step;
        if (*at != ')' || !make_transform(name, arguments, count, &step)) {
            return ls_svg_identity();
        }
        whole = ls_then(step, whole);
    }
    return whole;
}

bool ls_svg_view_box(const char *text, ls_bounds *box) {
    double n[4];
    for (size_t i = 0; i < G_N_ELEMENTS(n); i++) {
        if (!ls_svg_take_number(&text, &n[i])) {
            return false;
        }
    }
    *box = (ls_bounds){n[0], n[1], n[0] + n[2], n[1] + n[3]};
    return n[2] >= 0 && n[3] >= 0;
}

static double alignment(const char *aspect, const char *least, const char *most) {
    if (strstr(aspect, least) != NULL) {
        return 0;
    }
    return strstr(aspect, most) != NULL ? 1 : 0.5;
}

ls_matrix ls_svg_fit(ls_bounds box, const char *aspect, ls_bounds viewport) {
    aspect = aspect == NULL ? "" : aspect;
    const ls_vector from = ls_svg_size_of(box);
    const ls_vector to = ls_svg_size_of(viewport);
    ls_vector scale = {to.x / from.x, to.y / from.y};
    if (strstr(aspect, "none") == NULL) {
        scale.x = scale.y = strstr(aspect, "slice") != NULL ? fmax(scale.x, scale.y) : fmin(scale.x, scale.y);
    }
    const ls_vector corner = {viewport.left + (to.x - from.x * scale.x) * alignment(aspect, "xMin", "xMax"),
                              viewport.top + (to.y - from.y * scale.y) * alignment(aspect, "YMin", "YMax")};
    return (ls_matrix){
        {scale.x, 0}, {0, scale.y}, {corner.x - box.left * scale.x, corner.y - box.top * scale.y}};
}

bool ls_svg_is(const char *text, const char *keyword) {
    return text != NULL && g_ascii_strcasecmp(text, keyword) == 0;
}

char *ls_svg_url(const char *text, const char **rest) {
    const char *end = text == NULL || g_ascii_strncasecmp(text, "url(", 4) != 0 ? NULL : strrchr(text, ')');
    if (end == NULL) {
        return NULL;
    }
    const char *start = text + 4 + strspn(text + 4, " \"'");
    const bool quoted = strpbrk(text, "\"'") != NULL;
    end = quoted ? end : strchr(text, ')');
    if (rest != NULL) {
        *rest = past_separator(end + 1);
    }
    // One in another file is never loaded, and no element has the empty id.
    return *start == '#' ? g_strchomp(g_strndup(start + 1, strcspn(start + 1, quoted ? "\"'" : ")")))
                         : g_strdup("");
}

bool ls_svg_invert(ls_matrix m, ls_matrix *inverse) {
    const double area = ls_cross(m.x, m.y);
    if (!(fabs(area) > 1e-30 && fabs(area) < 1e30 && ls_norm(m.shift) + ls_norm(m.x) + ls_norm(m.y) < 1e30)) {
        return false;
    }
    *inverse = (ls_matrix){.x = {m.y.y / area, -m.x.y / area}, .y = {-m.y.x / area, m.x.x / area}};
    inverse->shift = ls_times(ls_apply_linear(*inverse, m.shift), -1);
    return true;
}

ls_bounds ls_svg_moved_bounds(ls_matrix m, ls_bounds box) {
    ls_vector corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        corners[i] = ls_apply(m, corners[i]);
    }
    return ls_bounds_of(corners, ls_bounds_are_empty(box) ? 0 : G_N_ELEMENTS(corners));
}
