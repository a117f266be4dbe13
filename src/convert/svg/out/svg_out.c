// Each layer is labelled with what it holds, so that a shape drawn in it, or moved to it, is of that kind.
#include "convert/formats.h"
#include "convert/svg/namespaces.h"
#include "convert/svg/out/writing.h"
#include "convert/tiles/trace.h"
#include "stage/document/wires.h"

typedef struct layer {
    const char *id, *label;
    ls_solidity solidity;
    bool in_front;
} layer;

static const layer layers[] = {
    {"scenery", "Scenery", LS_SOLID_NONE, false},
    {"terrain", "Terrain", LS_SOLID_ALL, false},
    {"jump-through", "Jump-through", LS_SOLID_TOP, false},
    {"scenery-front", "Scenery front", LS_SOLID_NONE, true},
};

static void open_layer(GString *out, const char *id, const char *label, const char *more) {
    g_string_append_printf(out, "  <g id=\"%s\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\"%s>\n", id,
                           label, more);
}

static bool is_in(const ls_shape *shape, const layer *l) {
    const int32_t *values = shape->settings.values;
    return values[LS_SHAPE_SOLID] == (int32_t)l->solidity &&
           (l->solidity != LS_SOLID_NONE || (values[LS_SHAPE_DEPTH] == LS_DEPTH_FRONT) == l->in_front);
}

static void put_colour(GString *out, const ls_shape *shape) {
    static const char *const by_solidity[] = {
        [LS_SOLID_ALL] = "#7b5a3c", [LS_SOLID_TOP] = "#e0a63c", [LS_SOLID_NONE] = "#a9c9a0"};
    static const char *const by_layers[] = {"#c2503c", "#3c6fc2"};
    const int32_t *values = shape->settings.values;
    const bool on_one = values[LS_SHAPE_SOLID] != LS_SOLID_NONE && values[LS_SHAPE_LAYERS] < 2;
    const bool veils = values[LS_SHAPE_SOLID] == LS_SOLID_NONE && values[LS_SHAPE_DEPTH] == LS_DEPTH_FRONT;
    ls_svg_put(out, "fill",
               on_one ? by_layers[values[LS_SHAPE_LAYERS]] : by_solidity[values[LS_SHAPE_SOLID]]);
    g_string_append(out, on_one || veils ? " fill-opacity=\"0.7\"" : "");
}

/// The mask is made of clones of the cuts, so the holes follow as those are edited.
static void write_cuts(GString *out, const ls_shape *shape, guint order) {
    g_autoptr(ls_curve) curve = ls_curve_parse(shape->path);
    const ls_bounds box =
        ls_bounds_grow(curve->len == 0 ? (ls_bounds){0} : ls_curve_bounds(curve), LS_STAGE_MARGIN);
    g_autoptr(GString) frame = g_string_new(NULL);
    ls_svg_put_number(frame, "x", floor(box.left));
    ls_svg_put_number(frame, "y", floor(box.top));
    ls_svg_put_number(frame, "width", ceil(box.right - box.left));
    ls_svg_put_number(frame, "height", ceil(box.bottom - box.top));
    for (guint i = 0; i < shape->cuts->len; i++) {
        g_string_append_printf(
            out,
            "      <path id=\"cut-%u-%u\" inkscape:label=\"cut\" loopsmith:cut=\"%u\" loopsmith:nth=\"%u\"",
            order, i, order, i);
        ls_svg_put_path(out, shape->cuts->pdata[i]);
        g_string_append(out, "/>\n");
    }
    g_string_append_printf(out,
                           "    </g>\n    <defs><mask id=\"holes-%u\" loopsmith:decor=\"true\" "
                           "maskUnits=\"userSpaceOnUse\"%s><rect%s fill=\"#fff\"/>",
                           order, frame->str, frame->str);
    for (guint i = 0; i < shape->cuts->len; i++) {
        g_string_append_printf(out, "<use xlink:href=\"#cut-%u-%u\" fill=\"#000\"/>", order, i);
    }
    g_string_append(out, "</mask></defs>\n");
}

static void write_shape(GString *out, const ls_shape *shape, const json_t *json, guint order) {
    const bool has_cuts = shape->cuts != NULL && shape->cuts->len > 0;
    if (has_cuts) {
        g_string_append(out, "    <g loopsmith:holds=\"true\" fill=\"none\" stroke=\"#2b2f3a\" "
                             "stroke-opacity=\"0.3\" stroke-dasharray=\"3 5\"");
        ls_svg_put_label(out, json, "shape with cuts");
        g_string_append(out, ">\n  ");
    }
    g_string_append_printf(out, "    <path id=\"shape-%u\"", order);
    ls_svg_put_label(out, json, "shape");
    put_colour(out, shape);
    if (has_cuts) {
        g_string_append_printf(out, " stroke=\"none\" mask=\"url(#holes-%u)\"", order);
    }
    ls_svg_put_path(out, shape->path);
    g_string_append_printf(out, " loopsmith:order=\"%u\"", order);
    ls_svg_put_json(out, "loopsmith:shape", json);
    g_string_append(out, "/>\n");
    if (has_cuts) {
        write_cuts(out, shape, order);
    }
}

static void write_shapes(GString *out, const ls_document *document, const json_t *shapes, const layer *l) {
    open_layer(out, l->id, l->label, "");
    for (guint i = 0; i < document->shapes->len; i++) {
        const ls_shape *shape = &g_array_index(document->shapes, ls_shape, i);
        if (is_in(shape, l)) {
            write_shape(out, shape, json_array_get(shapes, i), i);
        }
    }
    g_string_append(out, "  </g>\n");
}

static void write_tiles(GString *out, const ls_document *document, const json_t *json) {
    g_autoptr(ls_document) traced = ls_document_new();
    ls_trace_tiles_to_shapes(&document->tiles, traced->shapes);
    open_layer(out, "tiles", "Tiles", " sodipodi:insensitive=\"true\"");
    ls_svg_put_json(g_string_append(out, "    <g inkscape:label=\"tiles\""), "loopsmith:tiles", json);
    g_string_append(out, ">\n");
    for (guint i = 0; i < traced->shapes->len; i++) {
        const ls_shape *shape = &g_array_index(traced->shapes, ls_shape, i);
        put_colour(g_string_append(out, "      <path"), shape);
        ls_svg_put(out, "d", shape->path);
        g_string_append(out, "/>\n");
    }
    g_string_append(out, "    </g>\n  </g>\n");
}

static void write_wires(GString *out, const ls_document *document) {
    g_autoptr(GArray) wires = ls_find_wires(document, &(ls_report){.file = ""});
    g_autoptr(ls_curve) lines = ls_curve_new();
    for (guint i = 0; wires != NULL && i < wires->len; i++) {
        const ls_wire wire = g_array_index(wires, ls_wire, i);
        if (!wire.to_shape) {
            ls_curve_move_to(lines, g_array_index(document->objects, ls_placed, wire.from).centre);
            ls_curve_line_to(lines, g_array_index(document->objects, ls_placed, wire.to).centre);
        }
    }
    if (lines->len > 0) {
        g_autofree char *data = ls_curve_to_text(lines);
        open_layer(out, "wires", "Wires", " sodipodi:insensitive=\"true\"");
        g_string_append_printf(
            out, "    <path loopsmith:decor=\"true\" fill=\"none\" stroke=\"#ff7a1a\" d=\"%s\"/>\n  </g>\n",
            data);
    }
}

static void write_water(GString *out, const ls_document *document) {
    open_layer(out, "water-layer", "Water", "");
    g_string_append(out, "    <rect id=\"water\" inkscape:label=\"water\" loopsmith:water=\"true\" "
                         "fill=\"#2f7fe0\" fill-opacity=\"0.25\" x=\"0\"");
    ls_svg_put_number(out, "y", document->water);
    ls_svg_put_number(out, "width", document->width);
    ls_svg_put_number(out, "height", fmax(document->height - document->water, LS_TILE_SIZE));
    g_string_append(out, "/>\n  </g>\n");
}

static void write_head(GString *out, const ls_document *document, json_t *json) {
    g_string_append_printf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"" LS_SVG_SPACE "\" xmlns:xlink=\"" LS_XLINK_SPACE "\"\n"
        "     xmlns:inkscape=\"" LS_INKSCAPE_SPACE "\"\n     xmlns:sodipodi=\"" LS_SODIPODI_SPACE
        "\" xmlns:loopsmith=\"" LS_OWN_SPACE "\"\n"
        "     width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" style=\"background-color:#dff1fb\"\n    ",
        document->width, document->height, document->width, document->height);
    g_autoptr(json_t) head = json_copy(json);
    json_object_del(head, "shapes");
    json_object_del(head, "objects");
    json_object_del(head, "tiles");
    ls_svg_put_json(out, "loopsmith:stage", head);
    ls_svg_write_text(g_string_append(out, ">\n  <title>"),
                      document->name != NULL ? document->name : "Stage");
    g_string_append(out, "</title>\n  <sodipodi:namedview pagecolor=\"#dff1fb\" "
                         "inkscape:document-units=\"px\" inkscape:current-layer=\"terrain\"/>\n");
}

char *ls_svg_out(const ls_document *document, ls_report *report) {
    g_autoptr(json_t) json = ls_document_to_json(document);
    if (json == NULL) {
        ls_report_error(report, NULL, "the stage has a value that cannot be written");
        return NULL;
    }
    GString *out = g_string_new(NULL);
    write_head(out, document, json);
    // Under the rest, so that a click on anything in the water does not select the water.
    if (document->has_water) {
        write_water(out, document);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        write_shapes(out, document, json_object_get(json, "shapes"), &layers[i]);
        if (i == 0 && document->tiles.set != NULL) {
            write_tiles(out, document, json_object_get(json, "tiles"));
        }
    }
    write_wires(out, document);
    open_layer(
        out, "objects", "Objects",
        " font-family=\"sans-serif\" font-size=\"8\" text-anchor=\"middle\" stroke-linejoin=\"round\"");
    for (guint i = 0; i < document->objects->len; i++) {
        ls_svg_write_object(out, &g_array_index(document->objects, ls_placed, i),
                            json_array_get(json_object_get(json, "objects"), i), i);
    }
    ls_svg_write_start(out, document->start);
    return g_string_free(g_string_append(out, "  </g>\n</svg>\n"), FALSE);
}
