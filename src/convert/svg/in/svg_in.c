#include "convert/common/inflate.h"
#include "convert/formats.h"
#include "convert/svg/in/reader.h"
#include "stage/io/files.h"

static const double unmoved = 0.02; // Pixels.

/// In CSS pixels; (0, 0) if the drawing does not say.
static ls_vector page_of(const xmlNode *root) {
    ls_bounds view = {0};
    const bool has_view = ls_svg_view_box(ls_svg_get(root, "viewBox"), &view) && ls_svg_has_area(view);
    const ls_vector natural = ls_svg_size_of(view);
    const ls_svg_measure no_percentages = {0, ls_svg_initial_style().font_size};
    const double width = ls_svg_length(ls_svg_get(root, "width"), no_percentages, 0);
    const double height = ls_svg_length(ls_svg_get(root, "height"), no_percentages, 0);
    if (width > 0 && height > 0) {
        return (ls_vector){width, height};
    }
    if (!has_view) {
        return (ls_vector){0, 0};
    }
    if (width > 0 || height > 0) {
        return ls_times(natural, width > 0 ? width / natural.x : height / natural.y);
    }
    return natural;
}

/// A drawing with no page gets one that reaches as far as it does.
static ls_vector reach_of(const ls_svg_reader *r, ls_bounds drawn) {
    for (guint i = 0; i < r->pieces->len; i++) {
        drawn = ls_bounds_union(drawn, ls_curve_bounds(ls_svg_piece_at(r->pieces, i)->curve));
    }
    return (ls_vector){fmax(drawn.right, 1), fmax(drawn.bottom, 1)};
}

/// The bake would cut them off. A dashed line that leaves the page can make thousands.
static void drop_subpaths_outside(ls_curve *curve, ls_bounds area) {
    guint kept = 0;
    for (guint first = 0, end = 0; first < curve->len; first = end) {
        end = ls_curve_last(curve, first) + 1;
        ls_bounds box = ls_bounds_of(NULL, 0);
        for (const ls_node *node = ls_node_at(curve, first); node < ls_node_at(curve, end); node++) {
            box = ls_bounds_union(box, ls_bounds_of((ls_vector[]){node->in, node->at, node->out}, 3));
        }
        for (guint i = first; i < end && ls_bounds_touch(box, area); i++) {
            *ls_node_at(curve, kept++) = *ls_node_at(curve, i);
        }
    }
    g_array_set_size(curve, kept);
}

/// Empties the pieces that have become shapes already, or cannot be seen.
static void drop_unseen(ls_svg_reader *r, bool has_page) {
    const ls_bounds page = {0, 0, r->size.x, r->size.y};
    const ls_bounds inside = ls_bounds_grow(page, -1);
    for (guint i = 0; i < r->pieces->len; i++) {
        ls_svg_piece *piece = ls_svg_piece_at(r->pieces, i);
        if (has_page && !r->is_own) {
            drop_subpaths_outside(piece->curve, ls_bounds_grow(page, LS_STAGE_MARGIN));
        }
        const ls_bounds box = ls_curve_bounds(piece->curve);
        if (piece->is_own || (has_page && !r->is_own && !ls_bounds_touch(box, page))) {
            g_array_set_size(piece->curve, 0);
        } else if (piece->faint && json_object_get(piece->keys, "solid") == NULL) {
            ls_svg_note_at(r, LS_NOTE_FAINT, piece->element);
        } else if (has_page && r->pieces->len > 1 && json_object_get(piece->keys, "solid") == NULL &&
                   ls_bounds_hold(box, inside) && !ls_curve_crosses(piece->curve, inside) &&
                   ls_curve_fills(piece->curve, ls_bounds_centre(page))) {
            ls_svg_note_at(r, LS_NOTE_BACKDROP, piece->element);
        }
    }
}

static void add_shapes(ls_svg_reader *r) {
    for (guint i = 0; i < r->pieces->len; i++) {
        const ls_svg_piece *piece = ls_svg_piece_at(r->pieces, i);
        if (piece->curve->len > 0) {
            g_autofree char *path = ls_curve_to_text(piece->curve);
            json_t *shape = json_pack("{ss}", "path", path);
            json_object_update(shape, piece->keys);
            ls_svg_add_item(r->shapes, shape);
        }
    }
}

/// A value that was exported keeps its digits unless its mark has moved.
static void set_marks(const ls_svg_reader *r, json_t *stage) {
    const json_t *start = json_object_get(stage, "start");
    const ls_vector old = {json_number_value(json_array_get(start, 0)),
                           json_number_value(json_array_get(start, 1))};
    if (!r->has_start) {
        json_object_del(stage, "start");
    } else if (start == NULL || ls_distance(old, r->start) > unmoved) {
        ls_set_start(stage, r->start);
    }
    const json_t *water = json_object_get(stage, "water");
    if (!r->has_water) {
        json_object_del(stage, "water");
    } else if (water == NULL || fabs(json_number_value(water) - r->water) > unmoved) {
        json_object_set_new(stage, "water", ls_json_pixels(r->water));
    }
    if (r->tiles != NULL) {
        json_object_set(stage, "tiles", r->tiles);
    }
}

static json_t *new_stage(ls_svg_reader *r, const xmlNode *root) {
    r->report->line = 0;
    g_autoptr(json_t) plain = ls_new_stage_json(r->report, r->size.x, r->size.y);
    if (plain == NULL || !r->is_own) {
        return g_steal_pointer(&plain);
    }
    json_t *stage = ls_svg_own_json(r, root, "stage");
    json_object_set(stage, "size", json_object_get(plain, "size"));
    return stage;
}

static json_t *read_drawing(ls_import_job *job, const xmlNode *root) {
    g_auto(ls_svg_reader) r = {.report = job->report};
    ls_svg_reader_open(&r, root);
    const double scale = job->scale > 0 ? job->scale : 1;
    const ls_vector page = page_of(root);
    const bool has_page = page.x > 0;
    r.size = ls_times(page, scale);
    if (fmax(r.size.x, r.size.y) > LS_MAX_STAGE_SIZE + 1) {
        return new_stage(&r, root); // Which refuses it.
    }
    const ls_svg_scope scope = {ls_scaling((ls_vector){0, 0}, (ls_vector){scale, scale}),
                                has_page ? page : (ls_vector){100, 100}, ls_svg_initial_style(),
                                .opacity = 1};
    if (!ls_svg_check_clones(&r, root)) {
        return NULL;
    }
    const ls_bounds drawn = ls_svg_moved_bounds(scope.to_stage, ls_svg_draw(&r, &scope, root));
    r.size = has_page ? r.size : reach_of(&r, drawn);
    g_autoptr(json_t) stage = r.failed ? NULL : new_stage(&r, root);
    if (stage == NULL) {
        return NULL;
    }
    ls_svg_take_own_shapes(&r);
    drop_unseen(&r, has_page);
    ls_svg_make_loops(&r);
    if (!ls_svg_goes_on(&r, root)) {
        return NULL;
    }
    ls_svg_thin_out(&r);
    add_shapes(&r);
    ls_svg_report_notes(&r);
    ls_svg_list_items(&r, stage);
    set_marks(&r, stage);
    job->start_is_rough = r.start_is_rough;
    return g_steal_pointer(&stage);
}

json_t *ls_svg_in(ls_import_job *job, GBytes *bytes) {
    g_autoptr(GBytes) text = ls_is_gzip(bytes)
                                 ? ls_inflate(job->report, NULL, LS_DEFLATED, bytes, LS_MAX_FILE_SIZE)
                                 : g_bytes_ref(bytes);
    g_autoptr(xmlDoc) document = text == NULL ? NULL : ls_parse_xml(job->report, text);
    if (document == NULL) {
        return NULL;
    }
    const xmlNode *root = xmlDocGetRootElement(document);
    if (!ls_svg_is_among(root, " svg ")) {
        g_autofree char *quoted = ls_quote((const char *)root->name);
        ls_report_error(ls_report_at(job->report, root), NULL,
                        "this is not an SVG: its outermost element is %s, and not SVG's \"svg\"", quoted);
        return NULL;
    }
    return read_drawing(job, root);
}
