#include "stage/document/character_list.h"

#include <string.h>

#include "stage/io/names.h"

bool ls_character_list_has(const ls_character_list *list, const char *name) {
    size_t i = 0;
    while (i < list->count && g_ascii_strcasecmp(list->names[i], name) != 0) {
        i++;
    }
    return i < list->count;
}

bool ls_same_character_list(const ls_character_list *a, const ls_character_list *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        same = ls_character_list_has(b, a->names[i]);
    }
    return same;
}

bool ls_character_list_add(ls_character_list *list, const char *name) {
    if (ls_character_list_has(list, name)) {
        return true;
    }
    if (list->count == LS_MAX_CHARACTERS || strlen(name) >= LS_CHARACTER_NAME_SIZE) {
        return false;
    }
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_strlcpy(list->names[list->count++], lower, LS_CHARACTER_NAME_SIZE);
    return true;
}

bool ls_read_character_list(ls_field field, ls_character_list *list) {
    if (ls_is_given(field) && json_array_size(field.json) == 0) {
        ls_report_expected(field, "a list of one character or more");
        return false;
    }
    for (size_t i = 0; i < json_array_size(field.json); i++) {
        const ls_field element = ls_element(&field, i);
        const char *name;
        if (!ls_read_text(element, &name)) {
            return false;
        }
        if (!ls_character_list_add(list, name)) {
            return LS_REFUSE_FIELD(element, "a stage may list %d characters, with names of up to %d letters",
                                   LS_MAX_CHARACTERS, LS_CHARACTER_NAME_SIZE - 1);
        }
    }
    return true;
}

json_t *ls_character_list_to_json(const ls_character_list *list) {
    g_autofree const char **bundled = ls_character_names(NULL);
    json_t *names = json_array();
    for (const char **name = bundled; *name != NULL; name++) {
        if (ls_character_list_has(list, *name)) {
            json_array_append_new(names, json_string(*name));
        }
    }
    for (size_t i = 0; i < list->count; i++) {
        if (ls_find_name(list->names[i], bundled) < 0) {
            json_array_append_new(names, json_string(list->names[i]));
        }
    }
    return names;
}

bool ls_allow_characters(const ls_character_list *list, ls_stage_def *def, ls_report *report) {
    const char *names[LS_MAX_CHARACTERS + 1] = {0};
    for (size_t i = 0; i < LS_BUNDLED_CHARACTERS + def->own_character_count; i++) {
        names[i] = i < LS_BUNDLED_CHARACTERS ? ls_character_at(i)->name
                                             : def->own_characters[i - LS_BUNDLED_CHARACTERS].name;
    }
    def->characters = 0;
    for (size_t i = 0; i < list->count; i++) {
        const int index = ls_find_name(list->names[i], names);
        if (index < 0) {
            g_autofree char *cause = ls_describe_unknown_name(list->names[i], names);
            return LS_REFUSE(report, LS_AT_INDEX(LS_AT_KEY(NULL, "characters"), i), "%s", cause);
        }
        def->characters |= 1U << (unsigned)index;
    }
    return true;
}
