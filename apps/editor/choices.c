// A question whose answers are too many for buttons.
#include "editor/files.h"
#include "editor/widgets.h"

enum { WIDTH = 420, MOST_HEIGHT = 420, MOST_CHOICES = 2000 };

typedef struct choosing {
    studio *studio;
    choice_request request;
    GtkDialog *dialog;
    GtkWidget *list;
} choosing;

/// Of text that the buttons own, and then NULL.
static GPtrArray *picked_in(const choosing *c) {
    GPtrArray *picked = g_ptr_array_new();
    for (GtkWidget *each = gtk_widget_get_first_child(c->list); each != NULL;
         each = gtk_widget_get_next_sibling(each)) {
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(each))) {
            g_ptr_array_add(picked, g_object_get_data(G_OBJECT(each), "choice"));
        }
    }
    g_ptr_array_add(picked, NULL);
    return picked;
}

static void on_toggle(const choosing *c) {
    g_autoptr(GPtrArray) picked = picked_in(c);
    gtk_dialog_set_response_sensitive(c->dialog, GTK_RESPONSE_OK, picked->len > 1);
}

static void on_response(GtkWindow *dialog, int response, const choosing *asked) {
    const choosing c = *asked;
    g_autoptr(GPtrArray) picked = picked_in(&c);
    g_auto(GStrv) names =
        response == GTK_RESPONSE_OK && picked->len > 1 ? g_strdupv((char **)picked->pdata) : NULL;
    gtk_window_destroy(dialog);
    c.request.answered(c.studio, (const char *const *)names, c.request.data);
    studio_changed(c.studio);
}

/// A check button would take Enter for itself.
static gboolean on_enter(GtkWidget *list, GVariant *arguments G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED) {
    gtk_widget_activate_default(list);
    return TRUE;
}

static void add_choice(choosing *c, const char *name) {
    g_autofree char *label = g_utf8_make_valid(name, -1);
    GtkCheckButton *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label_new(label, NULL), NULL);
    GtkWidget *first = gtk_widget_get_first_child(c->list);
    g_object_set_data_full(G_OBJECT(button), "choice", g_strdup(name), g_free);
    gtk_check_button_set_group(button, c->request.several ? NULL : GTK_CHECK_BUTTON(first));
    gtk_check_button_set_active(button, first == NULL && !c->request.several);
    gtk_box_append(GTK_BOX(c->list), GTK_WIDGET(button));
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggle), c);
}

void ask_to_choose(studio *s, const choice_request *request) {
    player_stop(s);
    GtkDialog *dialog = question_dialog_new(s, request->title, request->detail);
    choosing *c = g_new(choosing, 1);
    *c = (choosing){s, *request, dialog, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2)};
    g_object_set_data_full(G_OBJECT(dialog), "choosing", c, g_free);
    gtk_dialog_add_button(c->dialog, "_Cancel", GTK_RESPONSE_CANCEL);
    gtk_widget_add_css_class(gtk_dialog_add_button(c->dialog, request->button, GTK_RESPONSE_OK),
                             "suggested-action");
    gtk_dialog_set_default_response(c->dialog, GTK_RESPONSE_OK);
    for (guint i = 0; i < MIN(request->choices->len, MOST_CHOICES); i++) {
        add_choice(c, request->choices->pdata[i]);
    }
    on_toggle(c);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys), gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Return|KP_Enter"),
                                                        gtk_callback_action_new(on_enter, NULL, NULL)));
    gtk_widget_add_controller(c->list, keys);
    GtkWidget *window = scrolled(c->list);
    g_object_set(window, "propagate-natural-height", TRUE, "max-content-height", MOST_HEIGHT, "width-request",
                 WIDTH, NULL);
    g_object_set(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(window)), "scroll-to-focus", TRUE, NULL);
    gtk_box_append(GTK_BOX(gtk_message_dialog_get_message_area(GTK_MESSAGE_DIALOG(dialog))), window);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), c);
    gtk_window_set_focus(GTK_WINDOW(dialog), gtk_widget_get_first_child(c->list));
    gtk_window_present(GTK_WINDOW(dialog));
}
