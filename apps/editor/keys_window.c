#include "edit/actions/commands.h"
#include "edit/tools/tool.h"
#include "editor/actions.h"
#include "editor/player.h"
#include "editor/widgets.h"

static void add_row(GtkWidget *list, const char *label, const char *keys) {
    if (keys[0] == '\0') {
        return;
    }
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (char **key = each; *key != NULL; key++) {
        g_autofree char *name = key_label(*key);
        g_string_append_printf(text, "%s%s", key == each ? "" : ",  ", name);
    }
    GtkWidget *what = label_new(label, NULL);
    gtk_widget_set_hexpand(what, TRUE);
    gtk_box_append(GTK_BOX(list),
                   box_of(GTK_ORIENTATION_HORIZONTAL, NULL, what, label_new(text->str, "dim-label"), NULL));
}

void show_keys(studio *s) {
    if (s->playing) {
        player_set_motion(s->player, PAUSED);
    }
    GtkWidget *list = box_of(GTK_ORIENTATION_VERTICAL, "fields", label_new("Tools", "section"), NULL);
    for (size_t i = 0; ls_tool_at(i) != NULL; i++) {
        add_row(list, ls_tool_at(i)->label, ls_tool_at(i)->keys);
    }
    gtk_box_append(GTK_BOX(list), label_new("During a run", "section"));
    for (size_t i = 0; play_key_at(i) != NULL; i++) {
        add_row(list, play_key_at(i)->label, play_key_at(i)->keys);
    }
    gtk_box_append(GTK_BOX(list), label_new("Files, playing and views", "section"));
    for (size_t i = 0; window_action_at(i) != NULL; i++) {
        add_row(list, window_action_at(i)->label, window_action_at(i)->keys);
    }
    gtk_box_append(GTK_BOX(list), label_new("Editing", "section"));
    for (size_t i = 0; ls_command_at(i) != NULL; i++) {
        add_row(list, ls_command_at(i)->label, ls_command_at(i)->keys);
    }
    GtkWidget *window =
        g_object_new(GTK_TYPE_DIALOG, "title", "Keys", "transient-for", s->window, "destroy-with-parent",
                     TRUE, "default-width", 480, "default-height", 640, NULL);
    gtk_window_set_child(GTK_WINDOW(window),
                         box_of(GTK_ORIENTATION_VERTICAL, "studio", scrolled(list), NULL));
    gtk_window_present(GTK_WINDOW(window));
}
