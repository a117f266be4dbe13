#include "edit/preview/sector.h"
#include "support/previewed.h"
#include "support/random.h"

TEST(after_any_changes_the_preview_is_a_full_bake) {
    for (guint seed = 0; seed < seed_count(8); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(previewed) p = previewed_open("'size': [1400, 1400]");
        for (int step = 1; step <= 40; step++) {
            previewed_change(&p, random);
            const ls_vector corner = {random_int(random, 0, 1400), 0};
            ls_preview_bake(p.preview, ls_bounds_around(corner, 600),
                            g_rand_boolean(random) ? 0 : LS_NO_DEADLINE);
            if (step % 4 == 0) {
                check_preview_is_full_bake(p.preview, p.document);
            }
        }
    }
}

TEST(the_preview_of_the_sample_stage_is_a_full_bake) {
    g_autoptr(ls_document) document =
        ls_document_load(&(ls_report){.file = SOURCE_DIR "/data/stages/pangolin-coast.stage.json"});
    g_autoptr(ls_preview) preview = ls_preview_new(document->width, document->height, &document->tiles);
    for (guint i = 0; i < document->shapes->len; i++) {
        ls_preview_set_shape(preview, i, &g_array_index(document->shapes, ls_shape, i));
    }
    check_preview_is_full_bake(preview, document);
}

TEST(what_overhangs_the_margin_is_cut_off_as_in_a_full_bake) {
    g_auto(previewed) p =
        previewed_open("'size': [1024, 700], 'shapes': [{'path': 'M-9e8 300 L9e8 500 V9e8 H-9e8 Z'}]");
    check_preview_is_full_bake(p.preview, p.document);
}

TEST(dragging_a_node_of_a_vast_shape_bakes_only_its_sector) {
    enum { NODES = 4000, MID_SECTOR = (40 * LS_SECTOR_SIZE + LS_SECTOR_SIZE / 2) / 16 };
    g_auto(previewed) p = previewed_open("'size': [64000, 2048]");
    g_autofree char *level = hills_path(NODES, 0, 0);
    previewed_set_path(&p, 0, level);
    CHECK(previewed_bake(&p) > 64000 / LS_SECTOR_SIZE);
    previewed_set_path(&p, 0, level);
    CHECK_EQUAL(previewed_bake(&p), 0);

    g_autofree char *raised = hills_path(NODES, MID_SECTOR, 60);
    previewed_set_path(&p, 0, raised);
    CHECK_EQUAL(previewed_bake(&p), 1);
    // The first node is on a border, and lowering the other again is a third sector.
    g_autofree char *first_raised = hills_path(NODES, 0, 60);
    previewed_set_path(&p, 0, first_raised);
    CHECK_EQUAL(previewed_bake(&p), 3);
    check_preview_is_full_bake(p.preview, p.document);
}

TEST(removing_one_cut_of_many_bakes_only_its_sector) {
    g_auto(previewed) p = previewed_open(
        "'size': [4096, 1024], 'shapes': [{'path': 'M0 100 H4096 V900 H0 Z', 'cut': ["
        "'M200 200 h50 v50 Z', 'M1200 200 h50 v50 Z', 'M2200 200 h50 v50 Z', 'M3200 200 h50 v50 Z']}]");
    previewed_bake(&p);
    g_ptr_array_remove_index(previewed_shape(&p, 0)->cuts, 1);
    ls_preview_set_shape(p.preview, 0, previewed_shape(&p, 0));
    CHECK_EQUAL(previewed_bake(&p), 1);
    check_preview_is_full_bake(p.preview, p.document);
}

TEST(sky_and_the_inside_of_the_ground_take_few_sectors) {
    g_auto(previewed) p =
        previewed_open("'size': [262144, 262144], 'shapes': [{'path': 'M0 0 L262144 262144 H0 Z'}]");
    // Three sides of 512 sectors, each a few wide, of the quarter million that the stage would hold.
    CHECK_RANGE(previewed_bake(&p), 3 * 512, 3 * 512 * 8);
    check_preview_is_full_bake(p.preview, p.document);
}

TEST(past_its_deadline_a_bake_does_one_sector) {
    g_auto(previewed) p =
        previewed_open("'size': [2048, 1024], 'shapes': [{'path': 'M0 700 H2048 V800 H0 Z'}]");
    for (size_t call = 1; call <= 4; call++) {
        CHECK_EQUAL(ls_preview_bake(p.preview, (ls_bounds){1, 600, 2047, 900}, 0), call == 4);
        CHECK_EQUAL(ls_preview_bake_count(p.preview), call);
    }
}

static void count_edge(void *count, const ls_outline *outline G_GNUC_UNUSED, uint32_t edge G_GNUC_UNUSED,
                       ls_rect sector G_GNUC_UNUSED) {
    ++*(int *)count;
}

TEST(a_tangle_is_shown_as_drawn_and_leaves_nothing_behind) {
    enum { POINTS = 2001 };
    g_autoptr(GString) star = g_string_new("M");
    for (int i = 0; i < POINTS; i++) {
        const double angle = 2 * G_PI * i * 1000 / POINTS;
        g_string_append_printf(star, "%.3f %.3f ", 256 + 200 * cos(angle), 256 + 200 * sin(angle));
    }
    g_auto(previewed) p =
        previewed_open("'size': [2048, 1024], 'shapes': [{'path': 'M0 700 H2048 V800 H0 Z'}]");
    previewed_set_path(&p, 1, star->str);
    previewed_bake(&p);
    int count = 0;
    ls_preview_visit_edges(p.preview, (ls_bounds){1, 1, 511, 511}, count_edge, &count);
    CHECK_EQUAL(count, POINTS);
    previewed_set_path(&p, 1, "");
    check_preview_is_full_bake(p.preview, p.document);
}
