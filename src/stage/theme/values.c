#include <string.h>

#include "engine/draw/pixels.h"
#include "stage/theme/reading.h"

enum { MOST_KEYS = 24, MOST_MEMBERS = 4096 };

bool ls_read_colour(ls_field field, bool solid, ls_colour *colour) {
    const char *text = json_string_value(field.json);
    const size_t digits = text == NULL || text[0] != '#' ? 0 : strlen(text + 1);
    if (!(digits == 3 || digits == 6 || ((digits == 4 || digits == 8) && !solid)) ||
        strspn(text + 1, "0123456789abcdefABCDEF") != digits) {
        ls_report_expected(field, solid ? "a colour such as \"#80c0ff\""
                                        : "a colour such as \"#80c0ff\", or \"#80c0ff80\" to see through");
        return false;
    }
    uint32_t rgba = 0;
    for (size_t i = 0; i < 8; i++) {
        const size_t digit = digits <= 4 ? i / 2 : i;
        rgba = rgba << 4U | (digit < digits ? (uint32_t)g_ascii_xdigit_value(text[1 + digit]) : 15U);
    }
    const uint32_t alpha = rgba & 255U;
    *colour = ls_multiply(rgba >> 8U | 0xFF000000U, alpha * 0x01010101U);
    return true;
}

bool ls_read_look_name(ls_field field, const char *text, ls_look_name name) {
    g_autofree char *lower = g_strdelimit(g_ascii_strdown(text, -1), "\\", '/');
    return (*text != '\0' && g_strlcpy(name, lower, LS_LOOK_NAME_SIZE) < LS_LOOK_NAME_SIZE) ||
           LS_REFUSE_FIELD(field, "a name has 1 to %d letters", LS_LOOK_NAME_SIZE - 1);
}

static bool read_float(ls_field field, const ls_value *value, float *number) {
    double exact = 0;
    const bool read = ls_read_number(field, value->least, value->most, &exact);
    *number = (float)exact;
    return read;
}

static bool read_pair(ls_field field, const ls_value *value, float *pair) {
    if (json_array_size(field.json) != 2) {
        ls_report_expected(field, "a list of two numbers");
        return false;
    }
    return read_float(ls_element(&field, 0), value, pair) &&
           read_float(ls_element(&field, 1), value, pair + 1);
}

static bool read_choices(ls_field field, const ls_value *value, uint32_t *bits) {
    *bits = 0;
    bool read = ls_expect_array(field);
    for (size_t i = 0; read && i < json_array_size(field.json); i++) {
        int32_t choice = 0;
        read = ls_read_choice(ls_element(&field, i), value->choices, &choice);
        *bits |= 1U << (unsigned)choice;
    }
    return read;
}

static bool read_value(const ls_theme_link *link, ls_field field, const ls_value *value, void *to) {
    switch (value->kind) {
    case LS_VALUE_NUMBER:
        return read_float(field, value, to);
    case LS_VALUE_WHOLE:
        return ls_read_integer(field, (int32_t)value->least, (int32_t)value->most, to);
    case LS_VALUE_PAIR:
        return read_pair(field, value, to);
    case LS_VALUE_FLAG:
        return ls_read_flag(field, to);
    case LS_VALUE_COLOUR:
    case LS_VALUE_SOLID_COLOUR:
        return ls_read_colour(field, value->kind == LS_VALUE_SOLID_COLOUR, to);
    case LS_VALUE_PICTURE:
        return ls_read_picture_name(link, field, to);
    case LS_VALUE_CHOICE:
        return ls_read_choice(field, value->choices, to);
    case LS_VALUE_CHOICES:
        return read_choices(field, value, to);
    default:
        return true;
    }
}

bool ls_read_values(const ls_theme_link *link, const ls_field *object, const ls_value *table, void *target) {
    const char *known[MOST_KEYS + 1] = {0};
    bool read = ls_expect_object(*object);
    for (size_t i = 0; read && table[i].key != NULL; i++) {
        const ls_field field = ls_member(object, table[i].key);
        known[i] = table[i].key;
        read = !ls_is_given(field) || read_value(link, field, &table[i], (char *)target + table[i].offset);
    }
    if (read) {
        json_decref(ls_unknown_members(object, known));
    }
    return read;
}

bool ls_edit_named(ls_named_list list, ls_field field, const void *fresh, void **item) {
    char *at = list.items;
    char *end = at + *list.count * list.size;
    while (at < end && strcmp(at, fresh) != 0) {
        at += list.size;
    }
    *item = ls_is_given(field) ? at : NULL;
    if (at < end && *item == NULL) {
        memmove(at, at + list.size, (size_t)(end - at) - list.size);
        --*list.count;
    } else if (at == end && *item != NULL) {
        if (*list.count == list.limit) {
            return LS_REFUSE_FIELD(field, "this is one too many; the limit is %zu", list.limit);
        }
        memcpy(at, fresh, list.size);
        ++*list.count;
    }
    return true;
}

const char *const ls_side_of_water_names[] = {
    [LS_ABOVE_WATER] = "dry", [LS_BELOW_WATER] = "wet", [LS_EITHER_SIDE] = "both", NULL};

bool ls_read_each(const ls_theme_link *link, ls_field field,
                  bool (*read_item)(const ls_theme_link *, ls_field)) {
    bool read = !ls_is_given(field) || ls_expect_object(field);
    json_t *json = (json_t *)field.json;
    if (!ls_check_count(field.report, ls_place_of(&field), json_object_size(json), MOST_MEMBERS)) {
        return false;
    }
    for (void *at = json_object_iter(json); read && at != NULL; at = json_object_iter_next(json, at)) {
        read = read_item(link, ls_member(&field, json_object_iter_key(at)));
    }
    return read;
}
