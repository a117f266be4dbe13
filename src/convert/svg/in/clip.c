// A mask is taken as a clip: whatever it lets through at all is kept.
#include "convert/svg/in/reader.h"

void ls_svg_clip_pieces(ls_svg_reader *r, guint first, const ls_curve *clip) {
    g_autoptr(GArray) pieces = ls_svg_take_pieces(r, first);
    for (guint i = 0; i < pieces->len; i++) {
        ls_svg_piece piece = *ls_svg_piece_at(pieces, i);
        piece.curve = ls_svg_clipped(piece.curve, clip, &r->effort);
        if (piece.curve->len > 0) {
            json_incref(piece.keys);
            g_array_append_val(r->pieces, piece);
        } else {
            g_array_unref(piece.curve);
        }
    }
}

ls_curve *ls_svg_flatten_pieces(ls_svg_reader *r, const GArray *pieces) {
    ls_curve *covered = ls_curve_new();
    for (guint i = 0; i < pieces->len;) {
        const bool erases = ls_svg_piece_at(pieces, i)->erases;
        g_autoptr(GPtrArray) run = g_ptr_array_new();
        if (erases || covered->len > 0) {
            g_ptr_array_add(run, covered);
        }
        for (; i < pieces->len && ls_svg_piece_at(pieces, i)->erases == erases; i++) {
            g_ptr_array_add(run, ls_svg_piece_at(pieces, i)->curve);
        }
        ls_curve *next = run->len == 1
                             ? ls_curve_copy(run->pdata[0])
                             : ls_svg_operate(erases ? LS_SVG_SUBTRACT : LS_SVG_UNITE,
                                              (const ls_curve *const *)run->pdata, run->len, &r->effort);
        g_array_unref(covered);
        covered = next;
    }
    return covered;
}

static void use_box_units(ls_svg_scope *scope, ls_bounds box) {
    scope->to_stage = ls_then(ls_svg_onto(box), scope->to_stage);
    scope->viewport = (ls_vector){1, 1};
}

static void clip_by_contents(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element,
                             guint first) {
    const guint end = r->pieces->len;
    ls_svg_draw_children(r, scope, element);
    g_autoptr(GArray) contents = ls_svg_take_pieces(r, end);
    g_autoptr(ls_curve) clip = ls_svg_flatten_pieces(r, contents);
    ls_svg_clip_pieces(r, first, clip);
}

static void apply_clip(ls_svg_reader *r, const ls_svg_subject *s, const char *url, guint first) {
    const xmlNode *clip = ls_svg_referred(r, url, " clipPath ");
    if (clip == NULL || r->pieces->len == first || r->trail->len > 4 * LS_DEEPEST_XML) {
        return;
    }
    ls_svg_scope scope = ls_svg_scope_inside(r, s->scope, clip);
    scope.purpose = LS_FOR_CLIP;
    scope.to_stage = ls_then(ls_svg_transform(scope.style.values[LS_CSS_TRANSFORM]), scope.to_stage);
    if (ls_svg_is(ls_svg_get(clip, "clipPathUnits"), "objectBoundingBox")) {
        use_box_units(&scope, s->box);
    }
    clip_by_contents(r, &scope, clip, first);
    g_ptr_array_add(r->trail, (xmlNode *)clip);
    apply_clip(r, s, scope.style.values[LS_CSS_CLIP_PATH], first);
    g_ptr_array_set_size(r->trail, (gint)r->trail->len - 1);
}

static ls_curve *frame_of_mask(const ls_svg_subject *s, const xmlNode *mask) {
    ls_svg_scope scope = *s->scope;
    if (!ls_svg_is(ls_svg_get(mask, "maskUnits"), "userSpaceOnUse")) {
        use_box_units(&scope, s->box);
    }
    const double x = ls_svg_length_of(&scope, mask, "x", LS_ACROSS, -0.1 * scope.viewport.x);
    const double y = ls_svg_length_of(&scope, mask, "y", LS_DOWNWARD, -0.1 * scope.viewport.y);
    return ls_svg_rectangle(
        (ls_bounds){x, y, x + ls_svg_length_of(&scope, mask, "width", LS_ACROSS, 1.2 * scope.viewport.x),
                    y + ls_svg_length_of(&scope, mask, "height", LS_DOWNWARD, 1.2 * scope.viewport.y)},
        scope.to_stage);
}

void ls_svg_clip_and_mask(ls_svg_reader *r, const ls_svg_subject *subject, guint first) {
    const char *const *values = subject->scope->style.values;
    apply_clip(r, subject, values[LS_CSS_CLIP_PATH], first);
    const xmlNode *mask = ls_svg_referred(r, values[LS_CSS_MASK], " mask ");
    if (mask == NULL || r->pieces->len == first || subject->scope->purpose == LS_FOR_CLIP ||
        ls_svg_own(mask, "decor") != NULL) {
        return;
    }
    ls_svg_scope scope = ls_svg_scope_inside(r, subject->scope, mask);
    scope.purpose = LS_FOR_MASK;
    scope.opacity = 1;
    scope.by_luminance = !ls_svg_is(scope.style.values[LS_CSS_MASK_TYPE], "alpha");
    if (ls_svg_is(ls_svg_get(mask, "maskContentUnits"), "objectBoundingBox")) {
        use_box_units(&scope, subject->box);
    }
    clip_by_contents(r, &scope, mask, first);
    g_autoptr(ls_curve) frame = frame_of_mask(subject, mask);
    ls_svg_clip_pieces(r, first, frame);
}
