#include "stage/io/json_write.h"

#include <stdlib.h>
#include <string.h>

void ls_write_number(GString *out, double value) {
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], value + 0.0), NULL) == value) {
            break;
        }
    }
    g_string_append(out, text);
}

static void write_scalar(GString *out, const json_t *json) {
    char *text = json_dumps(json, JSON_ENCODE_ANY);
    g_string_append(out, text);
    free(text);
}

void ls_write_text(GString *out, const char *text) {
    json_t *json = json_string(text);
    write_scalar(out, json);
    json_decref(json);
}

void ls_write_key(GString *out, const char *separator, const char *key) {
    ls_write_text(g_string_append(out, separator), key);
    g_string_append(out, ": ");
}

static void write_members(GString *out, const char *first_separator, const char *separator,
                          const json_t *object) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        ls_write_key(out, first_separator, key);
        ls_write_json(out, value);
        first_separator = separator;
    }
}

void ls_write_members(GString *out, const char *separator, const json_t *object) {
    write_members(out, separator, separator, object);
}

void ls_write_json(GString *out, const json_t *json) {
    if (json_is_object(json)) {
        write_members(g_string_append_c(out, '{'), "", ", ", json);
        g_string_append_c(out, '}');
    } else if (json_is_array(json)) {
        g_string_append_c(out, '[');
        for (size_t i = 0; i < json_array_size(json); i++) {
            ls_write_json(g_string_append(out, i == 0 ? "" : ", "), json_array_get(json, i));
        }
        g_string_append_c(out, ']');
    } else if (json_is_real(json)) {
        const size_t start = out->len;
        ls_write_number(out, json_real_value(json));
        g_string_append(out, strpbrk(out->str + start, ".e") == NULL ? ".0" : "");
    } else {
        write_scalar(out, json);
    }
}
