#include "curves/box_set.h"
#include "support/random.h"

enum { BOXES = 300, ITEMS = 100 };

/// From a dot to far more than a stage, each way.
static ls_bounds random_box(GRand *random) {
    const double spread = pow(10, random_int(random, 2, 10));
    const double left = round(g_rand_double_range(random, -spread, spread) / 64) * 64;
    const double top = round(g_rand_double_range(random, -spread, spread) / 64) * 64;
    const double width = floor(pow(2, random_int(random, -1, 36)));
    return (ls_bounds){left, top, left + width, top + floor(pow(2, random_int(random, -1, 36)))};
}

TEST(a_box_set_finds_what_a_plain_scan_does) {
    for (guint seed = 0; seed < seed_count(5); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_box_set) set = ls_box_set_new();
        ls_bounds boxes[BOXES];
        bool present[BOXES] = {0};
        int tallies[ITEMS] = {0};
        for (int step = 0; step < 2000; step++) {
            const int changed = random_int(random, 0, BOXES - 1);
            if (present[changed]) {
                ls_box_set_remove(set, boxes[changed], &tallies[changed % ITEMS]);
            } else {
                boxes[changed] = random_box(random);
                ls_box_set_add(set, boxes[changed], &tallies[changed % ITEMS]);
            }
            present[changed] = !present[changed];
            const ls_bounds area = random_box(random);
            g_autoptr(GPtrArray) found = g_ptr_array_new();
            ls_box_set_find(set, area, found);
            for (guint i = 0; i < found->len; i++) {
                ++*(int *)found->pdata[i];
            }
            for (int i = 0; i < BOXES; i++) {
                tallies[i % ITEMS] -= present[i] && ls_bounds_touch(boxes[i], area);
            }
            assert_memory_equal(tallies, (int[ITEMS]){0}, sizeof tallies);
        }
    }
}

static guint count_all(const ls_box_set *set) {
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    ls_box_set_find(set, (ls_bounds){-G_MAXDOUBLE, -G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE}, found);
    return found->len;
}

TEST(an_item_has_a_box_once_and_loses_only_that_very_box) {
    g_autoptr(ls_box_set) set = ls_box_set_new();
    int items[2] = {0};
    const ls_bounds box = {0, 0, 10, 10};
    ls_box_set_add(set, box, &items[0]);
    ls_box_set_add(set, box, &items[0]);
    ls_box_set_add(set, ls_bounds_of(NULL, 0), &items[1]);
    CHECK_EQUAL(count_all(set), 1);
    ls_box_set_remove(set, box, &items[1]);
    ls_box_set_remove(set, (ls_bounds){0, 0, 10, 11}, &items[0]);
    CHECK_EQUAL(count_all(set), 1);
    ls_box_set_remove(set, box, &items[0]);
    CHECK_EQUAL(count_all(set), 0);
}
