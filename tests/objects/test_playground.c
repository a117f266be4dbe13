// The bundled playground shows everything that a stage can place, each with a sign that names it.
#include <jansson.h>
#include <string.h>

#include "support/scratch.h"

#define STAGE SOURCE_DIR "/data/stages/playground.stage.json"
#define SCRIPT SOURCE_DIR "/data/stages/playground.run.jsonl"

enum { NEAR = 200 };

/// What `key` is on a placed object, with its type's default if the file leaves it out; "" if it has none.
static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    if (text != NULL) {
        return text;
    }
    const ls_object_type *type = ls_object_type_named(json_string_value(json_object_get(object, "type")));
    for (size_t i = 0; i < type->property_count; i++) {
        const ls_property *property = &type->properties[i];
        if (property->kind == LS_PROPERTY_CHOICE && strcmp(property->key, key) == 0) {
            return property->choices[property->initial];
        }
    }
    for (size_t i = 0; type->extras != NULL && i < LS_EXTRA_COUNT; i++) {
        if (g_strcmp0(type->extras[i].key, key) == 0 && type->extras[i].initial != NULL) {
            return type->extras[i].initial;
        }
    }
    return "";
}

static double gap(const json_t *a, const json_t *b, const char *axis) {
    return json_number_value(json_object_get(a, axis)) - json_number_value(json_object_get(b, axis));
}

static bool has_sign(const json_t *objects, const json_t *exhibit, const char *name) {
    g_autofree char *words = g_strdelimit(g_strdup_printf("\\b%s\\b", name), "_", ' ');
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *sign = json_array_get(objects, i);
        const double dx = gap(sign, exhibit, "x");
        const double dy = gap(sign, exhibit, "y");
        if (strcmp(text_of(sign, "type"), "sign") == 0 && dx * dx + dy * dy <= NEAR * NEAR &&
            g_regex_match_simple(words, text_of(sign, "text"), G_REGEX_CASELESS, 0)) {
            return true;
        }
    }
    return false;
}

/// Fails unless an object whose `key` is `name` stands near a sign that says `name`.
static void check_shown(const char *key, const char *name) {
    json_t *stage = json_load_file(STAGE, 0, NULL);
    const json_t *objects = json_object_get(stage, "objects");
    bool shown = false;
    for (size_t i = 0; !shown && i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        shown = strcmp(text_of(object, key), name) == 0 && has_sign(objects, object, name);
    }
    json_decref(stage);
    if (!shown) {
        fail_msg("the playground has no %s `%s` near a sign that names it", key, name);
    }
}

/// Returns how many there are.
static int check_creatures_shown(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    int count = 0;
    for (const char *file = g_dir_read_name(folder); file != NULL; file = g_dir_read_name(folder)) {
        if (g_str_has_suffix(file, ".enemy.json")) {
            g_autofree char *name = g_strndup(file, strcspn(file, "."));
            check_shown("file", name);
            count++;
        }
    }
    return count;
}

TEST(every_placeable_type_is_near_a_sign_that_names_it) {
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        if (!ls_object_type_at(i)->only_spawned) {
            check_shown("type", ls_object_type_at(i)->name);
        }
    }
}

TEST(every_bundled_creature_is_near_a_sign_that_names_it) {
    CHECK(check_creatures_shown(SOURCE_DIR "/data/enemies") >= 6);
    CHECK(check_creatures_shown(SOURCE_DIR "/data/enemies/bosses") >= 2);
}

TEST(the_playground_is_formatted_and_gives_no_warning) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *stage = g_shell_quote(STAGE);
    g_autofree char *check = g_strdup_printf("check %s", stage);
    g_autofree char *fmt = g_strdup_printf("fmt %s", stage);
    g_autofree char *text = NULL;
    CHECK(g_file_get_contents(STAGE, &text, NULL, NULL));
    CHECK(scratch_run(&s, check) == 0 && s.err[0] == '\0');
    CHECK(scratch_run(&s, fmt) == 0 && strcmp(s.out, text) == 0);
}

TEST(its_script_finishes_the_playground) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *stage = g_shell_quote(STAGE);
    g_autofree char *script = g_shell_quote(SCRIPT);
    g_autofree char *sim = g_strdup_printf("sim %s --script %s --last", stage, script);
    CHECK(scratch_run(&s, sim) == 0 && g_str_has_suffix(s.out, ",finished\n"));
}
