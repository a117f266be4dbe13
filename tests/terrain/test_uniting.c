// The quick way of uniting gives GEOS's outlines to the last unit, on any number of threads.
#include <string.h>

#include "stage/bake/group_bake.h"
#include "stage/bake/groups.h"
#include "stage/threads/crew.h"
#include "support/random.h"

/// Coordinates on a coarse grid make edges touch and lie on each other; those on a fine one, all but.
typedef struct sketcher {
    GRand *random;
    int step, steps; ///< The first in thousandths of a pixel.
    int nudge;
    int origin;
    bool only_boxes;
} sketcher;

static int coordinate(const sketcher *s) {
    return s->origin + random_int(s->random, 0, s->steps) * s->step +
           random_int(s->random, -s->nudge, s->nudge);
}

static void add_subpath(const sketcher *s, GString *path) {
    const int x = coordinate(s);
    const int y = coordinate(s);
    const int kind = s->only_boxes ? 1 : random_int(s->random, 0, 5);
    g_string_append_printf(path, "M%de-3 %de-3", x, y);
    if (kind <= 2) {
        g_string_append_printf(path, "H%de-3", coordinate(s));
        g_string_append_printf(path, kind == 0 ? "V%de-3" : "V%de-3 H%de-3", coordinate(s), x);
    } else if (kind == 3) {
        const int radius = s->step * random_int(s->random, 1, s->steps / 2);
        g_string_append_printf(path, "a%de-3 %de-3 0 0 1 %de-3 0", radius, radius, 2 * radius);
    }
    for (int corners = kind <= 3 ? 0 : random_int(s->random, 2, 5); corners > 0; corners--) {
        g_string_append_printf(path, "L%de-3", coordinate(s));
        g_string_append_printf(path, " %de-3", coordinate(s));
    }
    g_string_append_c(path, 'Z');
}

static char *random_path(const sketcher *s) {
    GString *path = g_string_new(NULL);
    do {
        add_subpath(s, path);
    } while (random_int(s->random, 0, 5) == 0);
    return g_string_free(path, FALSE);
}

static void add_random_shapes(GRand *random, int origin, ls_document *document) {
    static const int grids[][3] = {{16000, 6, 0}, {16000, 20, 0}, {7331, 12, 0},
                                   {16000, 6, 2}, {1, 200000, 0}, {250, 12, 0}};
    const int *grid = grids[random_int(random, 0, G_N_ELEMENTS(grids) - 1)];
    const sketcher s = {random, grid[0], grid[1], grid[2], origin * 1000, random_int(random, 0, 4) == 0};
    for (int count = random_int(random, 1, s.only_boxes ? 16 : 6); count > 0; count--) {
        ls_shape shape = {.path = random_path(&s), .cuts = g_ptr_array_new_with_free_func(g_free)};
        shape.settings.values[LS_SHAPE_LAYERS] = random_int(random, 0, 5) == 0 ? random_int(random, 0, 1) : 2;
        while (random_int(random, 0, 3) == 0) {
            g_ptr_array_add(shape.cuts, random_path(&s));
        }
        g_array_append_val(document->shapes, shape);
    }
}

static GString *describe(const ls_outline_def *outline) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d %u %d %d %u:", outline->solidity, outline->layers, outline->hidden,
                    outline->depth, outline->material);
    for (size_t i = 0; i < outline->point_count; i++) {
        g_string_append_printf(text, " %d,%d", outline->points[i].x, outline->points[i].y);
    }
    return text;
}

static int compare_lines(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *describe_all(const GArray *outlines, bool sorted) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < outlines->len; i++) {
        g_ptr_array_add(lines, g_string_free(describe(&g_array_index(outlines, ls_outline_def, i)), FALSE));
    }
    if (sorted) {
        g_ptr_array_sort(lines, compare_lines);
    }
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (char **)lines->pdata);
}

static char *bake_one_way(const ls_pieces *pieces, const GArray *group, ls_uniting way,
                          ls_group_result *result) {
    g_autoptr(GArray) outlines = ls_outline_defs_new();
    ls_geometry geometry;
    ls_geometry_open(&geometry);
    *result = ls_bake_group(pieces, group, way, &geometry, outlines);
    ls_geometry_close(&geometry);
    return describe_all(outlines, true);
}

static bool are_as_solid(void *pieces, guint a, guint b) {
    return ls_piece_at(pieces, a)->solidity == ls_piece_at(pieces, b)->solidity;
}

/// Counts the groups by their results.
static void check_both_ways(const ls_document *document, const char *name, guint *results) {
    g_auto(ls_pieces) pieces = ls_pieces_new(ls_baked_area(document->width, document->height));
    CHECK(ls_pieces_add_shapes(&pieces, document->shapes, &(ls_workers){0}, &(ls_report){.file = ""}));
    g_autofree ls_bounds *bounds = g_new(ls_bounds, pieces.items->len);
    for (guint i = 0; i < pieces.items->len; i++) {
        bounds[i] = ls_piece_at(&pieces, i)->bounds;
    }
    ls_tangle_budget budget = ls_full_tangle_budget();
    g_autoptr(GPtrArray) groups = ls_find_groups(bounds, pieces.items->len, are_as_solid, &pieces, &budget);
    for (guint i = 0; i < groups->len; i++) {
        ls_group_result result = LS_NOT_UNITED;
        g_autofree char *expected = bake_one_way(&pieces, groups->pdata[i], LS_BY_GEOS, &result);
        CHECK_EQUAL(result, LS_UNITED_BY_GEOS);
        g_autofree char *quick = bake_one_way(&pieces, groups->pdata[i], LS_QUICKLY, &result);
        if (strcmp(quick, expected) != 0) {
            g_autofree char *text = ls_document_to_text(document);
            FAIL("%s: GEOS made\n%s\nbut the quick way\n%s\nof\n%s", name, expected, quick, text);
        }
        results[result]++;
    }
}

TEST(random_shapes_unite_as_geos_unites_them) {
    guint results[3] = {0};
    for (guint seed = 0; seed < seed_count(600); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_document) document = ls_document_new();
        document->width = document->height = LS_MAX_STAGE_SIZE;
        add_random_shapes(random, seed % 2 == 0 ? 0 : 250000, document);
        g_autofree char *name = g_strdup_printf("seed %u", seed);
        check_both_ways(document, name, results);
    }
    CHECK(results[LS_UNITED_BY_GEOS] > 0 && results[LS_UNITED_QUICKLY] > results[LS_UNITED_BY_GEOS]);
}

TEST(bundled_stages_unite_as_geos_unites_them) {
    static const char *const names[] = {"cascade-cove",       "sunken-cloister", "nightshift-foundry",
                                        "bellwether-heights", "pangolin-coast",  "playground"};
    guint results[3] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", names[i]);
        g_autoptr(ls_document) document = ls_document_load(&(ls_report){.file = path});
        check_both_ways(document, names[i], results);
    }
    CHECK(results[LS_UNITED_QUICKLY] > results[LS_UNITED_BY_GEOS]);
}

/// The outlines in their order, or the error.
static char *bake_on_threads(const ls_document *document, int threads, ls_tangle_budget budget) {
    g_autoptr(ls_crew) crew = ls_crew_new(threads);
    const ls_workers workers = ls_crew_workers(crew);
    ls_error error = {""};
    ls_report report = {.file = "", .error = &error};
    g_auto(ls_pieces) pieces = ls_pieces_new(ls_baked_area(document->width, document->height));
    g_autoptr(GArray) outlines = ls_pieces_add_shapes(&pieces, document->shapes, &workers, &report)
                                     ? ls_outline_pieces(&pieces, budget, &workers, &report)
                                     : NULL;
    return outlines == NULL ? g_strdup(error.message) : describe_all(outlines, false);
}

static void check_on_threads(const ls_document *document, ls_tangle_budget budget, const char *part) {
    g_autofree char *alone = bake_on_threads(document, 1, budget);
    CHECK_CONTAINS(alone, part);
    for (int threads = 2; threads <= 8; threads *= 2) {
        g_autofree char *shared = bake_on_threads(document, threads, budget);
        CHECK(strcmp(shared, alone) == 0);
    }
}

TEST(threads_change_neither_the_outlines_nor_the_shape_that_is_blamed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(ls_document) document = ls_document_new();
    document->width = document->height = LS_MAX_STAGE_SIZE;
    for (int i = 0; i < 80; i++) {
        add_random_shapes(random, i * 1000, document);
    }
    ls_tangle_budget budget = ls_full_tangle_budget();
    check_on_threads(document, budget, "\n");
    budget.crossings = 400;
    check_on_threads(document, budget, "too tangled");
    for (guint i = 100; i < 200; i += 50) {
        g_array_index(document->shapes, ls_shape, i).path[0] = 'X';
    }
    check_on_threads(document, budget, "shapes[100]");
}
