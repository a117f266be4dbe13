#include "edit/actions/stock.h"
#include "edit/geometry/placement.h"
#include "edit/preview/lens.h"
#include "edit/tools/tool.h"
#include "editor/marks_paint.h"
#include "editor/pane.h"
#include "editor/studio.h"
#include "editor/widgets.h"

enum { PICTURE_SIZE = 36, DENSITY = 2, COLUMNS = 3 };

typedef struct palette {
    studio *studio;
    GArray *stock;
    GtkWidget *search, *grid;
} palette;

static void paint_path(cairo_t *cr, const char *path, uint32_t colour, bool filled) {
    g_autoptr(ls_curve) curve = ls_curve_parse(path);
    trace_curve(cr, curve, &(ls_viewport){.zoom = 1, .size = {PICTURE_SIZE, PICTURE_SIZE}});
    set_colour(cr, colour);
    (filled ? cairo_fill : cairo_stroke)(cr);
}

static void paint_generator(cairo_t *cr, const ls_generator_kind *kind) {
    g_autoptr(ls_item) item = ls_item_new(LS_ITEM_GENERATOR);
    const ls_generator generator = ls_generator_new(kind, (ls_vector){0, 0});
    ls_item_set_generator(item, &generator);
    ls_viewport view = {.zoom = 1, .size = {PICTURE_SIZE, PICTURE_SIZE}};
    // A long, low piece is stretched upward, or it would be a line.
    const double stretch =
        fmax((item->bounds.right - item->bounds.left) / (item->bounds.bottom - item->bounds.top) / 2, 1);
    const ls_matrix m = ls_scaling(ls_bounds_centre(item->bounds), (ls_vector){1, stretch});
    ls_viewport_fit(&view, item->bounds, 1, 1);
    for (guint i = 0; i < item->pieces->len; i++) {
        g_autoptr(ls_curve) curve = ls_curve_copy(ls_piece_at(item->pieces, i)->curve);
        ls_curve_transform(curve, m);
        trace_curve(cr, curve, &view);
        set_colour(cr, ls_piece_settings(item, i).values[LS_SHAPE_SOLID] == LS_SOLID_NONE ? 0x40D89858
                                                                                          : 0xFFD89858);
        cairo_fill(cr);
    }
}

/// For a type that the game does not draw; one that is not listed gets a plain box.
static const char *symbol_of(const ls_object_type *type) {
    static const char *const symbols[][2] = {
        {"layer_switch", "M18 2 V34 M5 18 H31 M26 13 L31 18 L26 23 M10 13 L5 18 L10 23"},
        {"roll_zone", "M8 2 V34 M13 22 a8 8 0 1 0 16 0 a8 8 0 1 0 -16 0 M21 17 a5 5 0 0 1 5 5"},
        {"trigger", "M4 4 H32 V32 H4 Z M20 9 L13 19 H22 L16 28"},
        {"counter", "M8 8 V28 M15 8 V28 M22 8 V28 M29 8 V28 M3 24 L33 12"},
        {"timer", "M6 20 a12 12 0 1 0 24 0 a12 12 0 1 0 -24 0 M18 12 V20 L23 23 M14 3 H22"},
        {"arena", "M5 4 V31 H31 V4 M13 13 L23 23 M23 13 L13 23"},
        {"mover", "M10 9 H26 V19 H10 Z M4 27 H32 M8 23 L4 27 L8 31 M28 23 L32 27 L28 31"},
        {"clearing", "M4 4 H32 V32 H4 Z M18 28 V17 Q11 17 11 11 M18 17 Q25 17 25 10 M7 29 L29 7"},
        {"current", "M3 12 q5 -5 10 0 t10 0 t10 0 M3 24 q5 -5 10 0 t10 0 H32 M27 19 L32 24 L27 29"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        if (g_str_equal(symbols[i][0], type->name)) {
            return symbols[i][1];
        }
    }
    return "M6 6 H30 V30 H6 Z";
}

static GdkTexture *picture_of(const palette *p, ls_stock stock) {
    const ls_image image = image_new(PICTURE_SIZE * DENSITY, PICTURE_SIZE * DENSITY);
    memset(image.pixels, 0, sizeof(ls_colour) * (size_t)image.width * (size_t)image.height);
    if (stock.type != NULL && !ls_is_unseen(stock.type)) {
        g_autoptr(ls_item) sample = ls_stock_sample(stock, p->studio->editor->model->assets);
        const ls_object_def def = ls_placed_def(&sample->object);
        ls_draw_thumbnail(p->studio->workshop->art, &def, image);
    }
    cairo_t *cr = cairo_over(image, DENSITY);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (stock.generator != NULL) {
        paint_generator(cr, stock.generator);
    } else if (stock.kind == LS_ITEM_STAGE) {
        paint_path(cr, "M2 13 q4 -5 8 0 t8 0 t8 0 t8 0 V31 H2 Z", 0xFF40A0F0, true);
    } else if (stock.kind == LS_ITEM_START) {
        paint_path(cr, "M9 3 H12 V5 L31 12 L12 19 V33 H9 Z", 0xFF60D070, true);
    } else if (stock.type != NULL && ls_is_unseen(stock.type)) {
        paint_path(cr, symbol_of(stock.type), 0xFFD080F8, false);
    }
    cairo_destroy(cr);
    return texture_of(image);
}

static ls_stock stock_of(const palette *p, GtkWidget *button) {
    const int index = gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(button)));
    return g_array_index(p->stock, ls_stock, index);
}

static void take_up(palette *p, ls_stock stock) {
    studio_focus_canvas(p->studio);
    ls_use_stock(p->studio->editor, stock);
    studio_changed(p->studio);
}

static void on_click(GtkWidget *button, palette *p) {
    take_up(p, stock_of(p, button));
}

static GdkContentProvider *on_drag(GtkDragSource *source, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                                   palette *p) {
    on_click(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source)), p);
    g_autoptr(GdkPaintable) nothing = gdk_paintable_new_empty(1, 1); // The canvas shows the thing itself.
    gtk_drag_source_set_icon(source, nothing, 0, 0);
    return gdk_content_provider_new_typed(G_TYPE_UINT, 0U);
}

static const char *sought(const palette *p) {
    return gtk_editable_get_text(GTK_EDITABLE(p->search));
}

static gboolean is_found(GtkFlowBoxChild *child, gpointer part) {
    return ls_stock_match(stock_of(part, gtk_flow_box_child_get_child(child)), sought(part)) > 0;
}

static void end_search(palette *p) {
    gtk_editable_set_text(GTK_EDITABLE(p->search), "");
    studio_focus_canvas(p->studio);
}

static void take_best(palette *p) {
    ls_stock best;
    if (ls_find_stock(sought(p), &best)) {
        end_search(p);
        take_up(p, best);
    }
}

static GtkWidget *button_new(palette *p, ls_stock stock) {
    g_autoptr(GdkTexture) texture = picture_of(p, stock);
    g_autofree char *name = ls_stock_label(stock);
    GtkWidget *picture = g_object_new(GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", PICTURE_SIZE, NULL);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", box_of(GTK_ORIENTATION_VERTICAL, NULL, picture, label, NULL),
                     "has-frame", FALSE, "focus-on-click", FALSE, "tooltip-text", ls_stock_doc(stock), NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(on_click), p);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
    g_signal_connect(source, "prepare", G_CALLBACK(on_drag), p);
    gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(source));
    return button;
}

static void refresh(void *part, unsigned changes G_GNUC_UNUSED) {
    const palette *p = part;
    const ls_editor *e = p->studio->editor;
    for (guint i = 0; i < p->stock->len; i++) {
        const ls_stock stock = g_array_index(p->stock, ls_stock, i);
        const bool in_hand = e->tool == &ls_ring_tool
                                 ? stock.type == ls_object_type_named("ring")
                                 : e->tool == &ls_place_tool && ls_same_stock(stock, e->stock);
        set_style(
            gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(p->grid), (int)i)),
            "chosen", in_hand);
    }
}

static void clear(gpointer part) {
    g_array_unref(((palette *)part)->stock);
}

GtkWidget *palette_new(studio *s) {
    palette *p = studio_new_part(s, sizeof *p, clear);
    *p = (palette){s, ls_all_stock(),
                   g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", "Search ( / )", NULL),
                   g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                                "min-children-per-line", COLUMNS, "valign", GTK_ALIGN_START, NULL)};
    for (guint i = 0; i < p->stock->len; i++) {
        gtk_flow_box_append(GTK_FLOW_BOX(p->grid), button_new(p, g_array_index(p->stock, ls_stock, i)));
    }
    gtk_flow_box_set_filter_func(GTK_FLOW_BOX(p->grid), is_found, p, NULL);
    g_signal_connect_object(p->search, "changed", G_CALLBACK(gtk_flow_box_invalidate_filter), p->grid,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(p->search, "activate", G_CALLBACK(take_best), p);
    g_signal_connect_swapped(p->search, "stop-search", G_CALLBACK(end_search), p);
    g_object_set_data(G_OBJECT(s->window), "search", p->search);
    studio_watch(s, CHANGED_SETTINGS, refresh, p);
    return box_of(GTK_ORIENTATION_VERTICAL, "palette", p->search, scrolled(p->grid), NULL);
}
