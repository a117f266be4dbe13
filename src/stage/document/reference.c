#include "stage/document/reference.h"

#include "stage/document/document.h"

static void end_row(GString *out, const char *doc, const char *only_if) {
    g_string_append_printf(out, " | %s", doc);
    if (only_if != NULL) {
        g_auto(GStrv) words = g_strsplit_set(only_if, "=|", -1);
        g_autofree char *choices = g_strjoinv("` or `", words + 1);
        g_string_append_printf(out, " Only if `%s` is `%s`.", words[0], choices);
    }
    g_string_append(out, " |\n");
}

static void add_property(GString *out, const ls_property *property) {
    g_string_append_printf(out, "| `%s` | ", property->key);
    if (property->kind == LS_PROPERTY_CHOICE) {
        g_autofree char *choices = g_strjoinv("`, `", (char **)property->choices);
        g_string_append_printf(out, "`%s` | `%s`", choices, property->choices[property->initial]);
    } else if (property->kind == LS_PROPERTY_FLAG) {
        g_string_append_printf(out, "`true`, `false` | `%s`", property->initial ? "true" : "false");
    } else {
        g_string_append_printf(out, "%d to %d | %d", property->least, property->most, property->initial);
    }
    end_row(out, property->doc, property->only_if);
}

static void add_extra(GString *out, const ls_extra *extra, ls_extra_kind kind) {
    static const char *const values[] = {[LS_EXTRA_TARGETS] = "a list of ids",
                                         [LS_EXTRA_PATH] = "path data",
                                         [LS_EXTRA_TEXT] = "text",
                                         [LS_EXTRA_FILE] = "a name or a file"};
    g_string_append_printf(out, "| `%s` | %s | ", extra->key, values[kind]);
    g_string_append_printf(out, extra->initial != NULL ? "`%s`" : "%s",
                           extra->initial != NULL ? extra->initial : "none");
    end_row(out, extra->doc, extra->only_if);
}

static void add_type(GString *out, const ls_object_type *type) {
    g_string_append_printf(out, "\n## `%s`\n\n%s%s\n", type->name, type->doc,
                           type->only_spawned ? " It is made during a run, and cannot be placed." : "");
    if (type->signal_doc != NULL) {
        g_string_append_printf(out, "\n**Signal:** %s\n", type->signal_doc);
    }
    if (type->property_count > 0 || type->extras != NULL) {
        g_string_append(out, "\n| property | values | default | meaning |\n| --- | --- | --- | --- |\n");
    }
    for (size_t i = 0; i < type->property_count; i++) {
        add_property(out, &type->properties[i]);
    }
    for (ls_extra_kind kind = 0; kind < LS_EXTRA_COUNT; kind++) {
        const ls_extra *extra = ls_extra_of(type, kind);
        if (extra != NULL) {
            add_extra(out, extra, kind);
        }
    }
}

char *ls_object_reference(void) {
    GString *out = g_string_new(
        "# Object reference\n\n"
        "`loopsmith types` prints this page from the types' own tables. Every object has a `type`, its\n"
        "centre `x` and `y`, and may have an `id`. [Objects](objects.md) has the rules that they share.\n");
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        add_type(out, ls_object_type_at(i));
    }
    return g_string_free(out, FALSE);
}
