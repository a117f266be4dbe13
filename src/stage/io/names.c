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

const char **ls_character_names(void) {
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; ls_character_at(i) != NULL; i++) {
        g_ptr_array_add(names, (gpointer)ls_character_at(i)->name);
    }
    return finish(names);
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
