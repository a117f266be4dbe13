// Random work with every tool, command and field, on a stage that has some of everything.
#include <string.h>

#include "edit/actions/stock.h"
#include "edit/model/exchange.h"
#include "edit/view/listing.h"
#include "support/editing.h"
#include "support/preview_check.h"
#include "support/random.h"

enum { EDITS = 120, MOST_ITEMS = 400 };

static const char first_shapes[] =
    "{'path': 'M0 600 H500 C700 600 700 480 900 480 S1100 640 1400 640 H2048 V1024 H0 Z', 'solid': 'all', "
    "'note': 1.50,"
    " 'cut': ['M800 700 a90 50 0 1 0 180 0 a90 50 0 1 0 -180 0']},"
    "{'path': 'm300 480 h128 v12 h-128z', 'solid': 'top', 'layers': 'a', 'cut': [], 'editor': {'later': "
    "[1]}},"
    "{'path': 'M760 640 H1020 V780 H760 Z', 'solid': 'none', 'depth': 'behind',"
    " 'cut': ['M800 700 a90 50 0 1 0 180 0 a90 50 0 1 0 -180 0']}";
static const char first_objects[] =
    "{'type': 'ring', 'x': 300.5, 'y': 560}, {'type': 'goal', 'x': 1900, 'y': 616},"
    "{'type': 'spring', 'x': 200, 'y': 592, 'power': 'yellow'},"
    "{'type': 'switch', 'x': 400, 'y': 594, 'targets': ['d', 'p']}, {'type': 'door', 'x': 1500, 'y': 592, "
    "'id': 'd'},"
    "{'type': 'platform', 'x': 600, 'y': 300, 'motion': 'path', 'id': 'p', 'path': 'm0 0 a50 50 0 0 1 100 "
    "0'}";

/// Mostly on something: a node, a handle, an object, or a corner of the selection's frame.
static ls_vector some_place(const ls_editor *e, GRand *random) {
    g_autoptr(ls_marks) marks = ls_overlay((ls_editor *)e, NULL);
    g_autoptr(GPtrArray) items = ls_model_items(e->model);
    const ls_item *item = items->pdata[random_int(random, 1, (int)items->len - 1)];
    const ls_mark *mark =
        marks->len == 0 ? NULL : &g_array_index(marks, ls_mark, random_int(random, 0, (int)marks->len - 1));
    const int kind = random_int(random, 0, 5);
    ls_vector at = {random_int(random, -50, 2100), random_int(random, 200, 1000)};
    if (kind < 2 && mark != NULL && mark->kind == LS_MARK_DOT) {
        at = mark->from;
    } else if (kind < 4 && ls_size(ls_item_curve(item)) > 0) {
        const ls_curve *curve = ls_item_curve(item);
        at = ls_cubic_at(ls_curve_segment(curve, (guint)random_int(random, 0, (int)curve->len - 1)),
                         kind % 2 * 0.4);
    } else if (kind < 5 && !ls_bounds_are_empty(item->bounds)) {
        at = ls_bounds_centre(item->bounds);
    }
    return ls_to_screen(&e->view, at);
}

static void run_some_command(ls_editor *e, GRand *random) {
    int count = 0;
    while (ls_command_at((size_t)count) != NULL) {
        count++;
    }
    const ls_command *chosen_one = ls_command_at((size_t)random_int(random, 0, count - 1));
    if (!g_str_equal(chosen_one->name, "duplicate") || g_hash_table_size(e->model->items) < MOST_ITEMS) {
        ls_run_command(e, chosen_one);
    }
}

static void use_pointer(ls_editor *e, GRand *random) {
    const unsigned modifiers = random_int(random, 0, 2) == 0 ? 1U << (unsigned)random_int(random, 0, 3) : 0;
    ls_vector at = some_place(e, random);
    ls_move(e, at, modifiers);
    ls_press(e, at, modifiers, random_int(random, 0, 5) == 0 ? 2 : 1);
    for (int moves = random_int(random, 0, 3); moves > 0; moves--) {
        at = ls_plus(at, ls_times((ls_vector){random_int(random, -120, 120), random_int(random, -120, 120)},
                                  e->view.zoom));
        ls_move(e, at, modifiers);
        g_array_unref(ls_overlay(e, NULL));
        if (random_int(random, 0, 15) == 0) {
            run_some_command(e, random);
        }
    }
    ls_release(e);
}

static void set_some_field(ls_editor *e, GRand *random) {
    g_auto(ls_form) form = ls_form_of(e);
    if (form.entries->len > 0) {
        const ls_entry *entry =
            &g_array_index(form.entries, ls_entry, random_int(random, 0, (int)form.entries->len - 1));
        const double reach = entry->kind == LS_ENTRY_NUMBER ? 60 : 2;
        CHECK(ls_form_set(e, entry->section, entry->key,
                          entry->value + g_rand_double_range(random, -reach, reach),
                          g_rand_boolean(random) ? "a \"name\" <é>\n" : "", g_rand_boolean(random)));
    }
}

static void take_something_up(ls_editor *e, GRand *random) {
    g_autoptr(GArray) stock = ls_all_stock();
    const int choice = random_int(random, 0, 15);
    if (choice < 3) {
        ls_use_stock(e, g_array_index(stock, ls_stock, random_int(random, 0, (int)stock->len - 1)));
    } else {
        ls_use_tool(e,
                    ls_tool_at((size_t)(ls_tool_at((size_t)choice - 3) != NULL ? choice - 3 : choice % 2)));
    }
    const int option = random_int(random, 0, 3 * LS_OPTION_SHOW_RUN);
    if (option <= LS_OPTION_SHOW_RUN && option != LS_OPTION_GRID_SIZE) {
        e->options[option] = !e->options[option];
    }
}

static void edit_once(ls_editor *e, GRand *random) {
    const int kind = random_int(random, 0, 19);
    if (kind < 7) {
        use_pointer(e, random);
    } else if (kind < 10) {
        take_something_up(e, random);
        use_pointer(e, random);
    } else if (kind < 16) {
        run_some_command(e, random);
    } else if (kind < 18) {
        set_some_field(e, random);
    } else if (kind == 18) {
        ls_use_tool(e, &ls_select_tool);
        const ls_vector at = some_place(e, random);
        click(e, at.x, at.y, LS_SHIFT);
    } else if (g_hash_table_size(e->model->items) < MOST_ITEMS) {
        g_autofree char *copied = ls_copy_text(e);
        ls_paste(e, copied != NULL ? copied : "M100 100 Q200 0 300 100", g_rand_boolean(random));
    }
}

/// Names the first line that differs, since the whole texts are too long to print.
static void check_same_text(const char *found, const char *expected) {
    size_t at = 0;
    size_t line = 0;
    for (; found[at] == expected[at] && found[at] != '\0'; at++) {
        line = found[at] == '\n' ? at : line;
    }
    if (found[at] != expected[at]) {
        FAIL("found %.300s\nexpected %.300s", found + line, expected + line);
    }
}

TEST(any_edits_undone_give_each_earlier_document_and_redone_each_later_one) {
    int steps = 0;
    for (guint seed = 0; seed < seed_count(30); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_editor) e = edit_stage(first_shapes, first_objects);
        g_autoptr(GHashTable) texts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        for (int i = 0; i <= EDITS; i++) {
            // A state's text must be the same whenever it is met, so nothing changed outside the history.
            char *text = ls_editor_text(e);
            gpointer key = ls_key((guint32)ls_history_state(e->history));
            check_same_text(text, g_hash_table_contains(texts, key) ? g_hash_table_lookup(texts, key) : text);
            g_hash_table_insert(texts, key, text);
            if (i < EDITS) {
                edit_once(e, random);
            }
        }
        for (ls_history_way way = LS_UNDO; way <= LS_REDO; way++) {
            for (; ls_history_next(e->history, way) != NULL; steps++) {
                ls_history_go(e->history, way);
                g_autofree char *text = ls_editor_text(e);
                const char *then = g_hash_table_lookup(texts, ls_key((guint32)ls_history_state(e->history)));
                CHECK(then != NULL || ls_history_state(e->history) != 0);
                check_same_text(text, then != NULL ? then : text);
                g_array_unref(ls_overlay(e, NULL)); // The selection too is of that state.
            }
        }
    }
    CHECK(steps > 30 * EDITS / 4);
}

TEST(any_edits_saved_and_loaded_give_the_same_document) {
    int generators = 0;
    for (guint seed = 0; seed < seed_count(30); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(1000 + seed);
        g_autoptr(ls_editor) e = edit_stage(first_shapes, first_objects);
        for (int i = 1; i <= EDITS; i++) {
            edit_once(e, random);
            if (i % 10 != 0) {
                continue;
            }
            g_autofree char *text = ls_editor_text(e);
            g_autoptr(ls_editor) loaded = edit_text(text);
            g_autofree char *again = ls_editor_text(loaded);
            check_same_text(again, text);
            CHECK_EQUAL(count_items(loaded, LS_ITEM_GENERATOR), count_items(e, LS_ITEM_GENERATOR));
            CHECK_EQUAL(count_items(loaded, LS_ITEM_SHAPE), count_items(e, LS_ITEM_SHAPE));
            CHECK_EQUAL(count_items(loaded, LS_ITEM_OBJECT), count_items(e, LS_ITEM_OBJECT));
            g_autoptr(ls_set) none = ls_set_new();
            g_array_unref(ls_listing(e->model, none));
        }
        generators += count_items(e, LS_ITEM_GENERATOR);
    }
    CHECK(generators > 5);
}

TEST(any_edits_baked_step_by_step_give_the_edges_of_a_full_bake) {
    for (guint seed = 0; seed < seed_count(8); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(2000 + seed);
        g_autoptr(ls_editor) e = edit_stage(first_shapes, first_objects);
        for (int i = 1; i <= EDITS; i++) {
            edit_once(e, random);
            ls_preview_bake(ls_editor_preview(e), ls_model_frame(e->model), LS_NO_DEADLINE);
            if (i % 20 == 0) {
                command(e, "show-all");
                g_autofree char *text = ls_editor_text(e);
                g_autoptr(ls_document) saved = ls_document_parse(&(ls_report){.file = "test"}, text);
                check_preview_is_full_bake(ls_editor_preview(e), saved);
            }
        }
    }
}
