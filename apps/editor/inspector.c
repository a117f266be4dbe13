#include "edit/tools/tool.h"
#include "editor/field.h"
#include "editor/widgets.h"

enum { LABEL_WIDTH = 92 };

typedef struct inspector {
    studio *studio;
    GtkWidget *title, *item_buttons, *node_buttons, *align_buttons, *rows;
    GPtrArray *fields;
    char *layout; ///< The sections and keys that the fields were made for.
} inspector;

static char *layout_of(const ls_editor *e, const ls_form *form) {
    GString *layout = g_string_new(e->tool->options != 0 ? e->tool->name : "");
    for (guint i = 0; i < form->entries->len; i++) {
        const ls_entry *entry = &g_array_index(form->entries, ls_entry, i);
        g_string_append_printf(layout, " %s.%s", entry->section, entry->key);
    }
    return g_string_free(layout, FALSE);
}

static void add_heading(const inspector *in, const char *section) {
    g_autofree char *text = g_str_equal(section, "tool")
                                ? g_strconcat(in->studio->editor->tool->label, " tool", NULL)
                                : ls_label_of(section);
    gtk_box_append(GTK_BOX(in->rows), label_new(text, "section"));
}

static void rebuild(inspector *in, const ls_form *form) {
    for (guint i = 0; i < in->fields->len; i++) {
        field_retire(in->fields->pdata[i]);
    }
    if (gtk_widget_get_focus_child(in->rows) != NULL) {
        studio_focus_canvas(in->studio);
    }
    g_object_set_data(G_OBJECT(in->studio->window), "name", NULL);
    g_ptr_array_set_size(in->fields, 0);
    remove_children(in->rows);
    for (guint i = 0; i < form->entries->len; i++) {
        const ls_entry *entry = &g_array_index(form->entries, ls_entry, i);
        if (i == 0 || !g_str_equal(entry->section, entry[-1].section)) {
            add_heading(in, entry->section);
        }
        g_autofree char *text = ls_label_of(entry->key);
        GtkWidget *label = label_new(text, "dim-label");
        g_object_set(label, "width-request", LABEL_WIDTH, "max-width-chars", 1, "tooltip-text", entry->doc,
                     NULL);
        GtkWidget *field = field_new(in->studio, entry);
        gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
        g_ptr_array_add(in->fields, field);
        if (g_str_equal(entry->key, "name")) {
            g_object_set_data(G_OBJECT(in->studio->window), "name", field);
        }
        gtk_box_append(GTK_BOX(in->rows), box_of(GTK_ORIENTATION_HORIZONTAL, "field", label, field, NULL));
    }
}

static char *title_of(const ls_editor *e) {
    const guint nodes = e->selection.nodes->len;
    const guint items = e->selection.items->len;
    if (nodes > 0) {
        return g_strdup_printf("%u node%s", nodes, nodes == 1 ? "" : "s");
    }
    if (items == 1) {
        return ls_item_label(ls_only_selected(e));
    }
    return items == 0 ? g_strdup("Nothing selected") : g_strdup_printf("%u selected", items);
}

static void refresh(void *part, unsigned changes G_GNUC_UNUSED) {
    inspector *in = part;
    const ls_editor *e = in->studio->editor;
    g_auto(ls_form) form = ls_form_of(e);
    g_autofree char *layout = layout_of(e, &form);
    if (g_strcmp0(layout, in->layout) != 0) {
        g_free(in->layout);
        in->layout = g_steal_pointer(&layout);
        rebuild(in, &form);
    }
    for (guint i = 0; i < form.entries->len; i++) {
        field_show(in->fields->pdata[i], &g_array_index(form.entries, ls_entry, i));
    }
    g_autofree char *title = title_of(e);
    gtk_label_set_text(GTK_LABEL(in->title), title);
    gtk_widget_set_visible(in->node_buttons, e->tool == &ls_node_tool);
    gtk_widget_set_visible(in->item_buttons, e->tool != &ls_node_tool);
}

static void clear(gpointer part) {
    g_ptr_array_unref(((inspector *)part)->fields);
    g_free(((inspector *)part)->layout);
}

GtkWidget *inspector_new(studio *s) {
    inspector *in = studio_new_part(s, sizeof *in, clear);
    const GtkOrientation across = GTK_ORIENTATION_HORIZONTAL;
    *in = (inspector){
        .studio = s,
        .title = label_new("", "heading"),
        .item_buttons =
            button_row_new(across, "cut-out unite intersect exclude flip-across flip-down turn-right", false),
        .node_buttons = button_row_new(across, "add-nodes delete-nodes smooth-nodes corner-nodes", false),
        .align_buttons = button_row_new(
            across, "align-left align-centre align-right align-top align-middle align-bottom spread-across",
            false),
        .rows = box_of(GTK_ORIENTATION_VERTICAL, "fields", NULL),
        .fields = g_ptr_array_new(),
    };
    studio_watch(s, CHANGED_MODEL | CHANGED_SELECTION | CHANGED_SETTINGS, refresh, in);
    return box_of(GTK_ORIENTATION_VERTICAL, "inspector", in->title, in->item_buttons, in->node_buttons,
                  in->align_buttons, scrolled(in->rows), NULL);
}
