#include "edit/actions/actions.h"
#include "edit/actions/commands.h"
#include "edit/creatures/draft.h"
#include "edit/tools/tool.h"
#include "editor/files.h"
#include "editor/form_view.h"
#include "editor/widgets.h"

typedef struct inspector {
    studio *studio;
    GtkWidget *title, *item_buttons, *node_buttons, *make_move, *draw_path, *edit_creature, *ghost_each;
    form_view view;
} inspector;

static studio *studio_of(void *owner) {
    return ((inspector *)owner)->studio;
}

static ls_form make_form(void *owner) {
    return ls_form_of(studio_of(owner)->editor);
}

static void set(void *owner, const ls_entry *entry, bool repeats) {
    studio *s = studio_of(owner);
    if (!s->closed) {
        ls_form_set(s->editor, entry->section, entry->key, entry->value, entry->text, repeats);
        studio_changed(s);
    }
}

static void complain(void *owner, const char *text) {
    ls_notify(studio_of(owner)->editor, "%s", text);
    studio_changed(studio_of(owner));
}

static void leave(void *owner) {
    studio_focus_canvas(studio_of(owner));
}

static GtkWidget *heading_new(void *owner, const char *section) {
    g_autofree char *text = g_str_equal(section, "tool")
                                ? g_strconcat(studio_of(owner)->editor->tool->label, " tool", NULL)
                                : ls_label_of(section);
    return label_new(text, "section");
}

static void take_file(studio *s, const char *path, void *data G_GNUC_UNUSED) {
    const ls_item *item = ls_only_selected(s->editor);
    ls_error error;
    g_autofree char *name = ls_adopt_file(s->editor->model->folder, path, &error);
    if (name == NULL) {
        inform(s, "The file cannot be used", error.message);
    } else if (item != NULL && ls_item_uses(item, LS_EXTRA_FILE)) {
        ls_form_set(s->editor, item->object.type->name, item->object.type->extras[LS_EXTRA_FILE].key, 0, name,
                    false);
    }
}

static void browse(studio *s) {
    const ls_item *item = ls_only_selected(s->editor);
    choose_file(s,
                &(file_request){s->window, item != NULL && ls_has_creature(item) ? FILE_ENEMY : FILE_PICTURE,
                                .chosen = take_file});
}

static GtkWidget *browser_new(void *owner, const ls_entry *entry) {
    if (entry->kind != LS_ENTRY_TEXT || !g_str_equal(entry->key, "file")) {
        return NULL;
    }
    GtkWidget *button = browse_button_new();
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(browse), studio_of(owner));
    return button;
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
    const unsigned met = ls_needs_met(e);
    form_view_refresh(&in->view, e->tool->options != 0 ? e->tool->name : "");
    g_object_set_data(G_OBJECT(in->studio->window), "name", form_view_field(&in->view, "name"));
    g_autofree char *title = title_of(e);
    gtk_label_set_text(GTK_LABEL(in->title), title);
    gtk_widget_set_visible(in->node_buttons, e->tool == &ls_node_tool);
    gtk_widget_set_visible(in->item_buttons, e->tool != &ls_node_tool);
    gtk_widget_set_visible(in->make_move, ls_can_make_it_move(e));
    gtk_widget_set_visible(in->ghost_each, (met >> LS_NEEDS_GHOST & 1U) != 0);
    gtk_widget_set_visible(in->draw_path, (met >> LS_NEEDS_TRACK & 1U) != 0);
    gtk_widget_set_visible(in->edit_creature, (met >> LS_NEEDS_CREATURE & 1U) != 0);
}

static void clear(gpointer part) {
    form_view_clear(&((inspector *)part)->view);
}

static GtkWidget *wide_button_new(const char *label, const char *action) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "wide");
    return button;
}

GtkWidget *inspector_new(studio *s) {
    static const form_host host = {make_form, set, complain, leave, heading_new, browser_new};
    inspector *in = studio_new_part(s, sizeof *in, clear);
    const GtkOrientation across = GTK_ORIENTATION_HORIZONTAL;
    *in = (inspector){
        .studio = s,
        .title = label_new("", "heading"),
        .item_buttons =
            button_row_new(across, "cut-out unite intersect exclude flip-across flip-down turn-right", false),
        .node_buttons = button_row_new(across, "add-nodes delete-nodes smooth-nodes corner-nodes", false),
        .make_move = wide_button_new("Make it move", "studio.make-move"),
        .draw_path = wide_button_new("Draw its path", "studio.draw-path"),
        .edit_creature = wide_button_new("Edit this kind of enemy…", "studio.edit-enemy"),
        .ghost_each = wide_button_new("One for each character", "studio.ghost-each"),
        .view = form_view_new(&host, in),
    };
    GtkWidget *align_buttons = button_row_new(
        across, "align-left align-centre align-right align-top align-middle align-bottom spread-across",
        false);
    studio_watch(s, CHANGED_MODEL | CHANGED_SELECTION | CHANGED_SETTINGS, refresh, in);
    return box_of(GTK_ORIENTATION_VERTICAL, "inspector", in->title, in->item_buttons, in->node_buttons,
                  align_buttons, in->edit_creature, in->make_move, in->draw_path, in->ghost_each,
                  scrolled(in->view.rows), NULL);
}
