#include "stage/io/names.h"

#include <glib.h>

#include "loopsmith/object.h"
#include "loopsmith/rules.h"

static const char **finish(GPtrArray *names) {
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

const char **ls_rule_set_names(void) {
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; ls_rules_at(i) != NULL; i++) {
        g_ptr_array_add(names, (gpointer)ls_rules_at(i)->name);
    }
    return finish(names);
}

static const ls_character *character_at(const ls_stage *stage, size_t index) {
    return stage != NULL ? ls_stage_character(stage, index) : ls_character_at(index);
}

const char **ls_character_names(const ls_stage *stage) {
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; character_at(stage, i) != NULL; i++) {
        g_ptr_array_add(names, (gpointer)character_at(stage, i)->name);
    }
    return finish(names);
}

const ls_character *ls_character_named(const ls_stage *stage, const char *name) {
    size_t i = 0;
    while (character_at(stage, i) != NULL && g_ascii_strcasecmp(character_at(stage, i)->name, name) != 0) {
        i++;
    }
    return character_at(stage, i);
}

const char **ls_object_type_names(bool placeable_only) {
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        if (!placeable_only || !ls_object_type_at(i)->only_spawned) {
            g_ptr_array_add(names, (gpointer)ls_object_type_at(i)->name);
        }
    }
    return finish(names);
}
