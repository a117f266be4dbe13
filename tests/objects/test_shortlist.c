// A shortlist meets what its index does, in the same order, however crowded the place.
#include "engine/base/shortlist.h"
#include "support/random.h"

enum { BOXES = 600, SIDE = 3000 };

static void note(void *met, uint32_t item) {
    g_array_append_val(met, item);
}

TEST(a_shortlist_meets_what_its_index_does) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    ls_rect boxes[BOXES];
    for (int i = 0; i < BOXES; i++) {
        const int spread = i % 3 == 0 ? SIDE / 10 : SIDE;
        const int x = random_int(random, 0, spread);
        const int y = random_int(random, 0, spread);
        const int size = random_int(random, 0, i % 20 == 0 ? 1500 : 40);
        boxes[i] = (ls_rect){x, y, x + size, y + size};
    }
    ls_box_index index;
    CHECK(ls_box_index_build(&index, boxes, BOXES));
    ls_shortlist list = {0};
    int overflows = 0;
    ls_rect area = {0};
    for (int step = 0; step < SIDE; step++) {
        g_autoptr(GArray) quick = g_array_new(FALSE, FALSE, sizeof(uint32_t));
        g_autoptr(GArray) plain = g_array_new(FALSE, FALSE, sizeof(uint32_t));
        ls_shortlist_visit(&list, &index, area, note, quick);
        ls_box_index_visit(&index, area, note, plain);
        CHECK_EQUAL(quick->len, plain->len);
        CHECK(plain->len == 0 || memcmp(quick->data, plain->data, plain->len * sizeof(uint32_t)) == 0);
        overflows += list.count > LS_SHORTLIST_SIZE;
        area.left = step + random_int(random, -50, 50);
        area.top = step + random_int(random, -50, 50);
        area.right = area.left + random_int(random, 0, 60);
        area.bottom = area.top + random_int(random, 0, 60);
    }
    CHECK_RANGE(overflows, 100, SIDE - 100);
    ls_box_index_free(&index);
}
