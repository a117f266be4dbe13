#include "editor/clipboard.h"

#include "edit/actions/actions.h"
#include "edit/actions/commands.h"
#include "edit/tools/tool.h"
#include "stage/io/files.h"

enum { BLOCK_SIZE = 65536 };

typedef struct pasting {
    GtkWindow *window; ///< Held, and with it the studio.
    bool in_place;
    GInputStream *stream;
    GByteArray *drawing;
} pasting;

void copy_to_clipboard(studio *s) {
    g_autofree char *text = ls_copy_text(s->editor);
    if (text != NULL) {
        gdk_clipboard_set_text(gtk_widget_get_clipboard(s->canvas), text);
    }
}

void cut_to_clipboard(studio *s) {
    ls_cancel_gesture(s->editor);
    copy_to_clipboard(s);
    ls_select(s->editor, g_array_copy(s->editor->selection.items));
    ls_run_command(s->editor, ls_command_named("delete"));
}

/// With no text, it is the drawing that is pasted.
static void finish(pasting *p, const char *text) {
    studio *s = g_object_get_data(G_OBJECT(p->window), "studio");
    g_autoptr(GBytes) drawing = g_byte_array_free_to_bytes(p->drawing);
    if (!s->closed && !s->playing) {
        ls_use_tool(s->editor, &ls_select_tool);
        const ls_vector place = ls_paste_place(s->editor);
        if (text != NULL) {
            ls_paste(s->editor, text, p->in_place);
        } else if (g_bytes_get_size(drawing) > LS_MAX_FILE_SIZE) {
            ls_notify(s->editor, "The pasted drawing is past the limit of %d MB.", LS_MAX_FILE_SIZE >> 20);
        } else {
            ls_add_drawing(s->editor, "The pasted drawing", drawing, p->in_place ? NULL : &place);
        }
        studio_changed(s);
    }
    g_clear_object(&p->stream);
    g_object_unref(p->window);
    g_free(p);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer p) {
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    finish(p, text != NULL ? text : "");
}

static void on_block(GObject *stream, GAsyncResult *result, gpointer data) {
    pasting *p = data;
    g_autoptr(GBytes) block = g_input_stream_read_bytes_finish(G_INPUT_STREAM(stream), result, NULL);
    if (block == NULL || g_bytes_get_size(block) == 0 || p->drawing->len > LS_MAX_FILE_SIZE) {
        finish(p, NULL);
        return;
    }
    g_byte_array_append(p->drawing, g_bytes_get_data(block, NULL), (guint)g_bytes_get_size(block));
    g_input_stream_read_bytes_async(p->stream, BLOCK_SIZE, G_PRIORITY_DEFAULT, NULL, on_block, p);
}

static void on_drawing(GObject *clipboard, GAsyncResult *result, gpointer data) {
    pasting *p = data;
    p->stream = gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
    if (p->stream == NULL) {
        gdk_clipboard_read_text_async(GDK_CLIPBOARD(clipboard), NULL, on_text, p);
    } else {
        g_input_stream_read_bytes_async(p->stream, BLOCK_SIZE, G_PRIORITY_DEFAULT, NULL, on_block, p);
    }
}

static void start(studio *s, bool in_place) {
    const char *kinds[] = {"image/svg+xml", "image/x-inkscape-svg", NULL};
    GdkClipboard *clipboard = gtk_widget_get_clipboard(s->canvas);
    const GdkContentFormats *offered = gdk_clipboard_get_formats(clipboard);
    pasting *p = g_new(pasting, 1);
    *p = (pasting){g_object_ref(s->window), in_place, NULL, g_byte_array_new()};
    if (gdk_content_formats_contain_mime_type(offered, kinds[0]) ||
        gdk_content_formats_contain_mime_type(offered, kinds[1])) {
        gdk_clipboard_read_async(clipboard, kinds, G_PRIORITY_DEFAULT, NULL, on_drawing, p);
    } else {
        gdk_clipboard_read_text_async(clipboard, NULL, on_text, p);
    }
}

void paste(studio *s) {
    start(s, false);
}

void paste_in_place(studio *s) {
    start(s, true);
}
