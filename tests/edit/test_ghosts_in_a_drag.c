// In mid-drag, ghosts run on a stage that is only partly baked afresh. The oracle is the whole bake.
#include <string.h>

#include "edit/ghosts/paths.h"
#include "engine/world/stage_internal.h"
#include "support/editing.h"
#include "support/random.h"

static bool same_cell(const ls_grid_cell *a, const ls_grid_cell *b) {
    return a->ends[LS_ROWS] == b->ends[LS_ROWS] &&
           memcmp(a, b, sizeof *a + a->ends[LS_ROWS] * sizeof(ls_span)) == 0;
}

static void check_grids(const ls_terrain *part, const ls_terrain *whole) {
    for (int32_t y = -256; y < whole->height + 256; y += LS_GRID_CELL_SIZE) {
        for (int32_t x = -256; x < whole->width + 256; x += LS_GRID_CELL_SIZE) {
            if (!same_cell(ls_edge_grid_cell(&part->grid, x, y), ls_edge_grid_cell(&whole->grid, x, y))) {
                FAIL("the edges at (%d, %d) differ", x, y);
            }
        }
    }
}

static void check_against_play(const ls_editor *e) {
    g_autofree char *text = ls_editor_text(e);
    ls_error error;
    ls_stage *stage = ls_stage_parse(text, strlen(text), "test", NULL, &error);
    CHECK(stage != NULL && ls_ghost_path_at(e, 1) != NULL);
    check_grids(&ls_ghost_path_at(e, 0)->stage->terrain, &stage->terrain);
    for (guint i = 0; ls_ghost_path_at(e, i) != NULL; i++) {
        const ls_ghost_path *path = ls_ghost_path_at(e, i);
        g_autoptr(ls_world) world = ls_world_create(stage, &path->def, &error);
        if (!ls_ghost_replays(path->ghost)) {
            ls_launch_ghost(world, path->ghost);
        }
        for (guint frame = 1; frame < path->points->len; frame++) {
            ls_world_step(world, ls_path_at(path, frame)->held);
            CHECK(ls_same_vector(ls_player_place(ls_world_player(world)), ls_path_at(path, frame)->at));
        }
    }
    ls_stage_destroy(stage);
}

/// One ghost replays the stage's finishing run, and another holds right.
static ls_editor *haunted_stage(const char *name) {
    g_autofree char *stage = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", name);
    g_autofree char *run = g_strdup_printf(SOURCE_DIR "/data/stages/%s.run.jsonl", name);
    g_autoptr(ls_document) document = ls_document_load(&(ls_report){.file = stage});
    g_autoptr(GPtrArray) script = ls_script_load(&(ls_report){.file = run});
    ls_editor *e = ls_editor_new(document);
    e->last_run.character = *ls_character_at(0);
    e->last_run.from_start = true;
    ls_run_cursor cursor = {.run = script->pdata[0]};
    for (ls_buttons held; ls_run_next(&cursor, &held);) {
        g_array_append_val(e->last_run.buttons, held);
    }
    command(e, "ghost-last-run");
    ls_begin(e);
    ls_add(e, ls_ghost_new(document->start));
    ls_commit(e, "Drop a ghost", false);
    return e;
}

/// Of something near the path, or of a new generator on it; and leaves the drag under way.
static void start_random_drag(ls_editor *e, GRand *random) {
    static const char *const generators[] = {"ramp", "loop", "s-tunnel", "hills", "half pipe"};
    const ls_ghost_path *path = ls_ghost_path_at(e, 0);
    const ls_vector at = ls_path_at(path, (guint)random_int(random, 0, (int)path->points->len - 1))->at;
    const int kind = random_int(random, 0, 4);
    if (kind == 0) {
        place(e, generators[random_int(random, 0, G_N_ELEMENTS(generators) - 1)], at.x, at.y);
    }
    g_autoptr(GPtrArray) near = ls_model_find(e->model, ls_bounds_around(at, 60));
    ls_vector press = {at.x, at.y + 40};
    const ls_item *item = near->len == 0 ? NULL : near->pdata[random_int(random, 0, (int)near->len - 1)];
    ls_use_tool(e, &ls_select_tool);
    if (item != NULL && kind == 1 && ls_is_path(item)) {
        ls_select_one(e, item->id);
        ls_use_tool(e, &ls_node_tool);
        press =
            ls_node_at(ls_item_curve(item), (guint)random_int(random, 0, (int)ls_item_curve(item)->len - 1))
                ->at;
    } else if (item != NULL && kind == 2 && item->kind == LS_ITEM_OBJECT) {
        press = item->object.centre;
    } else if (kind == 3) {
        ls_use_tool(e, &ls_ellipse_tool);
    }
    start_drag(e, press.x, press.y, press.x + g_rand_double_range(random, -200, 200),
               press.y + g_rand_double_range(random, -90, 90), 0);
}

static void drag_at_random(const char *name, guint drags) {
    g_autoptr(ls_editor) e = haunted_stage(name);
    g_auto(ls_baker) baker = {0};
    const ls_baked *baked = ls_baker_wait(&baker, e);
    guint changed = 0;
    for (guint seed = 0; seed < seed_count(drags); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        ls_run_ghosts(e, baked);
        const guint64 state = ls_history_state(e->history);
        g_autoptr(GArray) before = g_array_ref(ls_ghost_path_at(e, 0)->points);
        start_random_drag(e, random);
        ls_run_ghosts(e, baked);
        check_against_play(e);
        const ls_vector end = ls_path_at(ls_ghost_path_at(e, 0), before->len - 1)->at;
        changed += !ls_same_vector(end, g_array_index(before, ls_path_point, before->len - 1).at);
        ls_cancel_gesture(e);
        if (ls_history_state(e->history) != state) {
            command(e, "undo");
        }
    }
    CHECK(changed > 0);
}

TEST(paths_in_mid_drag_are_what_play_gives_among_loops) {
    drag_at_random("pangolin-coast", 20);
}

TEST(paths_in_mid_drag_are_what_play_gives_among_gadgets) {
    drag_at_random("playground", 10);
}

TEST(paths_in_mid_drag_are_what_play_gives_among_movers) {
    drag_at_random("nightshift-foundry", 4);
}

TEST(the_first_ground_of_a_stage_is_run_on_before_it_is_let_go) {
    g_autoptr(ls_editor) e = edit_stage("", "");
    g_auto(ls_baker) baker = {0};
    ls_use_tool(e, &ls_ghost_tool);
    click(e, 200, 500, 0);
    const ls_baked *baked = ls_baker_wait(&baker, e);
    ls_use_tool(e, &ls_rectangle_tool);
    start_drag(e, 0, 600, 2048, 700, 0);
    ls_run_ghosts(e, baked);
    CHECK_RANGE((int)ls_path_at(ls_ghost_path_at(e, 0), 1800)->at.y, 580, 581);
    command(e, "escape");
    ls_run_ghosts(e, baked);
    CHECK(ls_ghost_path_at(e, 0)->points->len < 200);
}
