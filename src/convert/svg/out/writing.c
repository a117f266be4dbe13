#include "convert/svg/out/writing.h"

#include "stage/io/json_write.h"

static bool is_forbidden(gunichar c) {
    return c < ' ' || c == 0xFFFE || c == 0xFFFF;
}

static void write_character(GString *out, gunichar c) {
    if (c == '<' || c == '>' || c == '&') {
        g_string_append_printf(out, "&#%u;", c);
    } else {
        g_string_append_unichar(out, is_forbidden(c) ? 0xFFFD : c);
    }
}

void ls_svg_write_text(GString *out, const char *text) {
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        if (*text == '"') {
            g_string_append(out, "&quot;");
        } else {
            write_character(out, g_ascii_isspace(*text) ? ' ' : g_utf8_get_char(text));
        }
    }
}

void ls_svg_put(GString *out, const char *name, const char *text) {
    g_string_append_printf(out, " %s=\"", name);
    ls_svg_write_text(out, text);
    g_string_append_c(out, '"');
}

void ls_svg_put_number(GString *out, const char *name, double value) {
    g_string_append_printf(out, " %s=\"", name);
    ls_write_number(out, ls_round_coordinate(value));
    g_string_append_c(out, '"');
}

void ls_svg_put_json(GString *out, const char *name, const json_t *json) {
    g_autoptr(GString) text = g_string_new(NULL);
    ls_write_json(text, json);
    g_string_append_printf(out, " %s='", name);
    for (const char *at = text->str; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (c == '\'' || is_forbidden(c)) {
            g_string_append_printf(out, "\\u%04x", c);
        } else {
            write_character(out, c);
        }
    }
    g_string_append_c(out, '\'');
}

void ls_svg_put_place(GString *out, ls_vector at) {
    ls_write_number(g_string_append(out, " transform=\"translate("), at.x);
    ls_write_number(g_string_append_c(out, ' '), at.y);
    g_string_append(out, ")\"");
}

void ls_svg_put_path(GString *out, const char *data) {
    g_autoptr(ls_curve) curve = ls_curve_parse(data);
    g_autofree char *text = ls_curve_to_text(curve);
    ls_svg_put(out, "d", text);
}

void ls_svg_put_label(GString *out, const json_t *item, const char *otherwise) {
    const char *name = json_string_value(json_object_get(json_object_get(item, "editor"), "name"));
    name = name != NULL ? name : json_string_value(json_object_get(item, "id"));
    ls_svg_put(out, "inkscape:label", name != NULL ? name : otherwise);
    ls_svg_put(out, "loopsmith:label", name != NULL ? name : otherwise);
}
