#include "editor/files.h"

typedef struct pending {
    studio *studio;
    void (*answered)(studio *s, answer given, void *data);
    void *data;
} pending;

static void on_answer(GtkWindow *dialog, int response, const pending *asked) {
    const pending p = *asked;
    g_autoptr(GtkWindow) kept G_GNUC_UNUSED = g_object_ref(p.studio->window);
    gtk_window_set_transient_for(dialog, NULL); // It may outlive a parent that the answer closes.
    gtk_window_destroy(dialog);
    if (p.answered != NULL) {
        p.answered(p.studio, response < 0 ? ANSWER_CANCEL : (answer)response, p.data);
    }
    studio_changed(p.studio);
}

GtkDialog *question_dialog_new(const studio *s, const char *text, const char *detail) {
    GtkWidget *dialog = gtk_message_dialog_new(s->window, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                                               GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s", text);
    g_autofree char *valid = g_utf8_make_valid(detail, -1);
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", valid);
    gtk_window_set_title(GTK_WINDOW(dialog), text);
    return GTK_DIALOG(dialog);
}

void ask(studio *s, const question *q) {
    player_stop(s);
    GtkDialog *dialog = question_dialog_new(s, q->text, q->detail);
    for (int i = 0; i <= ANSWER_YES; i++) {
        if (q->buttons[i] != NULL) {
            GtkWidget *button = gtk_dialog_add_button(dialog, q->buttons[i], i);
            gtk_widget_add_css_class(
                button, (const char *[]){"destructive-action", "text-button", "suggested-action"}[i]);
        }
    }
    gtk_dialog_set_default_response(dialog, ANSWER_YES);
    gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(dialog, ANSWER_YES));
    pending *p = g_new(pending, 1);
    *p = (pending){s, q->answered, q->data};
    g_object_set_data_full(G_OBJECT(dialog), "pending", p, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer), p);
    gtk_window_present(GTK_WINDOW(dialog));
}

void inform(studio *s, const char *text, const char *detail) {
    ask(s, &(question){text, detail, .buttons = {[ANSWER_YES] = "_OK"}});
}
