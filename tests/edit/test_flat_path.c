#include "edit/preview/flat_shape.h"
#include "support/random.h"

static const ls_bounds area = {-4096, -4096, 20000, 20000};

static ls_vector random_near(GRand *random, ls_vector at, int reach) {
    const double x = at.x + random_int(random, -8 * reach, 8 * reach) / 8.0;
    return (ls_vector){x, at.y + random_int(random, -8 * reach, 8 * reach) / 8.0};
}

/// Waves and lines, in a few subpaths that may be open.
static ls_curve *long_curve(GRand *random, int nodes) {
    ls_curve *curve = ls_curve_new();
    for (int i = 0; i < nodes; i++) {
        const ls_vector at = random_near(random, (ls_vector){100.0 * i, 500}, 40);
        if (i == 0 || random_int(random, 0, 40) == 0) {
            ls_curve_move_to(curve, at);
        } else if (g_rand_boolean(random)) {
            ls_curve_line_to(curve, at);
        } else {
            const ls_vector first = random_near(random, at, 80);
            ls_curve_cubic_to(curve, first, random_near(random, at, 80), at);
        }
        if (random_int(random, 0, 60) == 0) {
            ls_curve_close(curve);
            ls_curve_move_to(curve, at);
        }
    }
    ls_curve_round(curve);
    return curve;
}

static ls_curve *edited(GRand *random, const ls_curve *old) {
    ls_curve *curve = ls_curve_copy(old);
    for (int edits = random_int(random, 1, 3); edits > 0; edits--) {
        const guint index = (guint)random_int(random, 0, (int)curve->len - 2);
        g_autofree bool *gone = g_new0(bool, curve->len);
        gone[index] = true;
        switch (random_int(random, 0, 4)) {
        case 0:
            ls_curve_split(curve, (ls_curve_place){index, 0.5});
            break;
        case 1:
            ls_curve_drop_nodes(curve, gone);
            break;
        case 2:
            ls_node_at(curve, index)->link = (ls_link)random_int(random, LS_LINK_NEXT, LS_LINK_END);
            break;
        default:
            ls_node_transform(
                ls_node_at(curve, g_rand_boolean(random) ? index : ls_curve_first(curve, index)),
                ls_translation(random_near(random, (ls_vector){0, 0}, 50)));
        }
    }
    ls_curve_round(curve);
    return curve;
}

static ls_flat_shape *flatten(const ls_curve *curve, const ls_flat_shape *earlier) {
    return ls_flat_shape_new(0, (ls_piece){0}, &(ls_path_source){.curve = curve}, 1, earlier, area);
}

static void check_is_as_baked(const ls_flat_shape *flat, const ls_curve *curve) {
    g_autofree char *text = ls_curve_to_text(curve);
    g_auto(ls_pieces) pieces = ls_pieces_new(area);
    CHECK(ls_pieces_add_shape(&pieces, &(ls_shape){.path = text}, &(ls_report){.file = ""}));
    CHECK_EQUAL(ls_flat_ring_count(flat), pieces.rings.ends->len);
    for (guint ring = 0; ring < pieces.rings.ends->len; ring++) {
        guint edges = 0;
        for (guint i = 0; i < flat->rings[ring].strand_count; i++) {
            const ls_strand *strand = flat->rings[ring].strands[i];
            CHECK(edges + strand->edge_count < ls_ring_size(&pieces.rings, ring));
            for (guint point = 0; point <= strand->edge_count; point++) {
                CHECK(ls_same_vector(strand->points[point],
                                     ls_ring_points(&pieces.rings, ring)[edges + point]));
            }
            edges += strand->edge_count;
        }
        CHECK_EQUAL(edges + 1, ls_ring_size(&pieces.rings, ring));
    }
}

TEST(after_any_edits_a_flat_path_has_the_points_that_a_bake_of_its_text_would) {
    for (guint seed = 0; seed < seed_count(10); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        ls_curve *curve = long_curve(random, 150);
        ls_flat_shape *flat = flatten(curve, NULL);
        for (int step = 0; step < 30; step++) {
            g_autoptr(ls_curve) old = curve;
            curve = edited(random, old);
            ls_flat_shape *next = flatten(curve, flat);
            ls_flat_shape_free(flat);
            flat = next;
            check_is_as_baked(flat, curve);
        }
        ls_flat_shape_free(flat);
        g_array_unref(curve);
    }
}

TEST(moving_one_node_and_adding_another_flattens_only_the_strands_beside_them) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(ls_curve) curve = long_curve(random, 150);
    g_autoptr(ls_curve) changed = ls_curve_copy(curve);
    ls_node_transform(ls_node_at(changed, 30), ls_translation((ls_vector){0, 9}));
    ls_curve_split(changed, (ls_curve_place){100, 0.5});
    ls_curve_round(changed);
    ls_flat_shape *before = flatten(curve, NULL);
    ls_flat_shape *after = flatten(changed, before);
    guint fresh = 0;
    for (guint i = 0; i < after->paths->strands->len; i++) {
        fresh += !g_ptr_array_find(before->paths->strands, after->paths->strands->pdata[i], NULL);
    }
    CHECK(after->paths->strands->len > 15);
    CHECK_RANGE(fresh, 2, 6);
    ls_flat_shape_free(before);
    ls_flat_shape_free(after);
}
