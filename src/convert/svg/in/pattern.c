// A pattern covers only what its tiles do.
#include "convert/svg/in/reader.h"

enum { MOST_NODES = 8000 };

static double tile_length(const ls_svg_reader *r, const ls_svg_subject *s, const xmlNode *pattern,
                          const char *name, ls_svg_axis axis, bool by_box) {
    return ls_svg_length(ls_svg_template_value(r, pattern, name),
                         by_box ? (ls_svg_measure){1, 1} : ls_svg_measure_in(s->scope, axis), 0);
}

static ls_bounds tile_of(const ls_svg_reader *r, const ls_svg_subject *s, const xmlNode *pattern) {
    const bool by_box = !ls_svg_is(ls_svg_template_value(r, pattern, "patternUnits"), "userSpaceOnUse");
    const double x = tile_length(r, s, pattern, "x", LS_ACROSS, by_box);
    const double y = tile_length(r, s, pattern, "y", LS_DOWNWARD, by_box);
    const ls_bounds tile = {x, y, x + tile_length(r, s, pattern, "width", LS_ACROSS, by_box),
                            y + tile_length(r, s, pattern, "height", LS_DOWNWARD, by_box)};
    return by_box ? ls_svg_moved_bounds(ls_svg_onto(s->box), tile) : tile;
}

/// What the first tile covers, in the stage's pixels.
static ls_curve *draw_tile(ls_svg_reader *r, const ls_svg_subject *s, const xmlNode *pattern, ls_bounds tile,
                           ls_matrix to_stage) {
    const xmlNode *holder = ls_svg_template_contents(r, pattern);
    ls_svg_scope scope = ls_svg_scope_inside(r, s->scope, holder);
    ls_matrix fit = ls_translation((ls_vector){tile.left, tile.top});
    ls_bounds box;
    if (ls_svg_view_box(ls_svg_template_value(r, pattern, "viewBox"), &box) && ls_svg_has_area(box)) {
        fit = ls_svg_fit(box, ls_svg_template_value(r, pattern, "preserveAspectRatio"), tile);
        scope.viewport = ls_svg_size_of(box);
    } else if (ls_svg_is(ls_svg_template_value(r, pattern, "patternContentUnits"), "objectBoundingBox")) {
        fit = ls_then(ls_scaling((ls_vector){0, 0}, ls_svg_size_of(s->box)), fit);
        scope.viewport = (ls_vector){1, 1};
    }
    scope.to_stage = ls_then(fit, to_stage);
    const guint first = r->pieces->len;
    g_ptr_array_add(r->trail, (xmlNode *)pattern);
    ls_svg_draw_children(r, &scope, holder);
    g_ptr_array_set_size(r->trail, (gint)r->trail->len - 1);
    g_autoptr(ls_curve) frame = ls_svg_rectangle(tile, to_stage);
    ls_svg_clip_pieces(r, first, frame);
    g_autoptr(GArray) pieces = ls_svg_take_pieces(r, first);
    return ls_svg_flatten_pieces(r, pieces);
}

static bool fills_tile(ls_svg_reader *r, const ls_curve *motif, ls_bounds tile, ls_matrix to_stage) {
    g_autoptr(ls_curve) frame = ls_svg_rectangle(tile, to_stage);
    g_autoptr(ls_curve) gaps =
        ls_svg_operate(LS_SVG_SUBTRACT, (const ls_curve *[]){frame, motif}, 2, &r->effort);
    return gaps->len == 0;
}

ls_curve *ls_svg_patterned(ls_svg_reader *r, const ls_svg_subject *subject, const xmlNode *pattern,
                           const ls_curve *area) {
    const ls_bounds tile = tile_of(r, subject, pattern);
    const ls_matrix to_stage = ls_then(
        ls_svg_transform(ls_svg_template_value(r, pattern, "patternTransform")), subject->scope->to_stage);
    const ls_matrix grid = ls_then(ls_svg_onto(tile), to_stage);
    ls_matrix to_grid;
    if (!ls_svg_has_area(tile) || !ls_svg_invert(grid, &to_grid)) {
        return ls_curve_new();
    }
    const guint pictures = r->notes[LS_NOTE_PICTURE].count;
    g_autoptr(ls_curve) motif = draw_tile(r, subject, pattern, tile, to_stage);
    const bool has_picture = r->notes[LS_NOTE_PICTURE].count > pictures;
    if (!has_picture && (motif->len == 0 || fills_tile(r, motif, tile, to_stage))) {
        return ls_curve_copy(motif->len == 0 ? motif : area);
    }
    const ls_bounds cells = ls_svg_moved_bounds(to_grid, ls_curve_bounds(area));
    const ls_vector corner = {floor(cells.left), floor(cells.top)};
    const ls_vector count = {fmax(ceil(cells.right) - corner.x, 1), fmax(ceil(cells.bottom) - corner.y, 1)};
    if (has_picture || !(count.x * count.y * motif->len <= MOST_NODES)) {
        ls_svg_note_at(r, LS_NOTE_FINE_PATTERN, subject->element);
        return ls_curve_copy(area);
    }
    g_autoptr(ls_curve) all = ls_curve_new();
    for (int row = 0; row < count.y; row++) {
        for (int column = 0; column < count.x; column++) {
            g_autoptr(ls_curve) copy = ls_curve_copy(motif);
            ls_curve_transform(
                copy, ls_translation(ls_apply_linear(grid, ls_plus(corner, (ls_vector){column, row}))));
            g_array_append_vals(all, copy->data, copy->len);
        }
    }
    return ls_svg_operate(LS_SVG_INTERSECT, (const ls_curve *[]){area, all}, 2, &r->effort);
}
