// Shapes from elsewhere: the clipboard, a drawing, or the stage's own tiles.
#include <string.h>

#include "convert/import.h"
#include "convert/tiles/trace.h"
#include "edit/actions/actions.h"
#include "stage/io/files.h"

static const char pasted_name[] = "The pasted text";

ls_vector ls_paste_place(const ls_editor *e) {
    return e->pointer_inside ? e->pointer.at : ls_bounds_centre(ls_viewport_area(&e->view));
}

static void note_warning(void *warnings, const char *message) {
    g_string_append_printf(warnings, "%s. ", message);
}

void ls_add_drawing(ls_editor *e, const char *name, GBytes *svg, const ls_vector *at) {
    g_autoptr(GString) warnings = g_string_new(NULL);
    ls_error error;
    ls_report report = {.file = name,
                        .warnings = &(ls_warning_sink){.warn = note_warning, .context = warnings},
                        .error = &error};
    g_auto(ls_import_job) job = {.report = &report};
    g_autoptr(ls_document) document = ls_import_bytes(&job, LS_SOURCE_SVG, svg);
    if (document == NULL) {
        ls_notify(e, "%s.", error.message);
    } else if (document->shapes->len + document->objects->len == 0) {
        ls_notify(e, "%s has nothing that can be terrain. %s", name, warnings->str);
    } else {
        ls_add_document(e, document, at, "Add a drawing");
        if (warnings->len > 0 && e->notice == NULL) {
            ls_notify(e, "%s", warnings->str);
        }
    }
}

static ls_document *read_path_data(const char *text, ls_error *error) {
    g_autoptr(ls_curve) curve = ls_curve_parse(text);
    if (ls_size(curve) < 2) {
        g_strlcpy(error->message, "The clipboard holds no part of a stage, no SVG and no SVG path data.",
                  sizeof error->message);
        return NULL;
    }
    g_autoptr(ls_item) usual = ls_item_new(LS_ITEM_SHAPE);
    ls_document *document = ls_document_new();
    g_array_append_vals(document->shapes,
                        &(ls_shape){.path = ls_curve_to_text(curve), .settings = usual->settings}, 1);
    return document;
}

void ls_paste(ls_editor *e, const char *text, bool in_place) {
    const ls_vector place = ls_paste_place(e);
    ls_error error;
    ls_report report = {.file = pasted_name, .error = &error};
    g_autofree char *plain = ls_decode_text(&report, text, strlen(text));
    g_autoptr(ls_document) document = NULL;
    if (plain != NULL && g_strstrip(plain)[0] == '<') {
        // With a byte order mark, since the clipboard's text is UTF-8 whatever it declares.
        char *marked = g_strconcat("\xEF\xBB\xBF", plain, NULL);
        g_autoptr(GBytes) svg = g_bytes_new_take(marked, strlen(marked));
        ls_add_drawing(e, pasted_name, svg, in_place ? NULL : &place);
        return;
    }
    if (plain != NULL) {
        document = plain[0] == '{' ? ls_document_parse(&report, plain) : read_path_data(plain, &error);
    }
    if (document == NULL) {
        ls_notify(e, "%s", error.message);
    } else {
        ls_add_document(e, document, in_place ? NULL : &place, "Paste");
    }
}

void ls_trace_tiles_away(ls_editor *e, int unused G_GNUC_UNUSED) {
    g_autoptr(ls_document) traced = ls_document_new();
    ls_trace_tiles_to_shapes(&e->model->tiles, traced->shapes);
    for (guint i = 0; i < traced->shapes->len; i++) {
        const ls_shape *shape = &g_array_index(traced->shapes, ls_shape, i);
        ls_item *item = ls_item_new(LS_ITEM_SHAPE);
        item->settings = shape->settings;
        ls_item_set_path(item, shape->path);
        ls_add(e, item);
    }
    ls_item *stage = ls_draft(e, LS_STAGE_ID);
    stage->stage.tiles_are_gone = true;
    ls_put(e, stage);
    ls_notify(e, "The tiles are now %u shape%s.", traced->shapes->len, traced->shapes->len == 1 ? "" : "s");
}
