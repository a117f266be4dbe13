// Winding a run in the editor, and editing the stage in the middle of it.
#include "edit/play/trial.h"
#include "engine/world/snapshot.h"
#include "engine/world/world_internal.h"
#include "support/editing.h"

#define CLIFF "{'path': 'M0 600 H1000 V1024 H0 Z'}"

static void hold(ls_trial *trial, ls_buttons held, int frames) {
    for (int i = 0; i < frames; i++) {
        ls_trial_step(trial, held);
    }
}

static const ls_player *player_of(const ls_trial *trial) {
    return ls_world_player(trial->world);
}

static void run_to(ls_trial *trial, int32_t x) {
    for (int i = 0; player_of(trial)->x < LS_PX(x); i++) {
        CHECK(i < 1000);
        ls_trial_step(trial, LS_BUTTON_RIGHT);
    }
}

static void go_on(ls_trial *trial, ls_baker *baker) {
    CHECK(ls_trial_follow(trial, ls_baker_wait(baker, trial->editor)));
}

static void draw_box(ls_editor *e, double left, double top, double right, double bottom) {
    ls_use_tool(e, &ls_rectangle_tool);
    drag(e, left, top, right, bottom, LS_CONTROL);
    ls_use_tool(e, &ls_select_tool);
}

static void delete_at(ls_editor *e, double x, double y) {
    command(e, "deselect");
    click(e, x, y, 0);
    CHECK(chosen(e)->kind == LS_ITEM_OBJECT);
    command(e, "delete");
}

static void count_object(void *count, const ls_object_state *object G_GNUC_UNUSED) {
    ++*(int *)count;
}

static int count_of(const ls_trial *trial, const char *type) {
    int count = 0;
    ls_world_visit_objects(trial->world, ls_object_type_named(type), count_object, &count);
    return count;
}

static char *describe(const ls_world *world, const ls_scene *scene) {
    const ls_player *p = ls_world_player(world);
    const ls_act *act = ls_world_act(world);
    return g_strdup_printf("%d %d %d %d %d %d, %d %d %d %d, %d %d %d %d %d", p->x, p->y, p->xsp, p->ysp,
                           p->state, p->rings, act->time, act->lives, world->awake.count,
                           world->spawned.count, scene->camera.centre.x, scene->camera.centre.y,
                           scene->figure.pose, scene->figure.frame, scene->particles.count);
}

static void check_frame(const ls_trial *trial, const char *wanted) {
    g_autofree char *found = describe(trial->world, &trial->scene);
    assert_string_equal(found, wanted);
}

static ls_buttons wander(int frame) {
    return (ls_buttons)((frame % 700 < 560 ? LS_BUTTON_RIGHT : LS_BUTTON_LEFT) |
                        (frame % 97 < 20 ? LS_BUTTON_JUMP : 0));
}

TEST(every_frame_comes_back_as_it_was_through_deaths) {
    g_autoptr(ls_editor) e = edit_stage(CLIFF, "{'type': 'ring', 'x': 300, 'y': 580}");
    g_auto(ls_baker) baker = {0};
    for (int from_place = 0; from_place < 2; from_place++) {
        g_autoptr(ls_trial) trial =
            ls_trial_new(e, ls_baker_wait(&baker, e), from_place ? &(ls_vector){200, 500} : NULL);
        g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
        for (int frame = 0; frame < 2400; frame++) {
            g_ptr_array_add(seen, describe(trial->world, &trial->scene));
            ls_trial_step(trial, wander(frame));
        }
        CHECK_EQUAL(ls_tape_summary(trial->tape, 0, 2400).happening, LS_DIED);
        for (int32_t i = 0; i < 1200; i++) {
            const int32_t frame = i < 600 ? 900 - i : i * 371 % 2400;
            ls_trial_wind(trial, frame);
            check_frame(trial, seen->pdata[frame]);
        }
        CHECK_EQUAL(ls_tape_end(trial->tape), 2400);
    }
}

TEST(going_on_from_an_earlier_frame_drops_the_rest_from_the_tape_the_trail_and_the_last_run) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    hold(trial, LS_BUTTON_RIGHT, 600);
    ls_trial_wind(trial, 100);
    CHECK_EQUAL(e->last_run.buttons->len, 600);
    hold(trial, LS_BUTTON_LEFT, 200);
    CHECK(ls_tape_end(trial->tape) == 300 && e->last_run.buttons->len == 300 && e->trail->len <= 300);
    g_autoptr(ls_world) plain = make_world(baker.latest->stage, "%s", "");
    CHECK(e->last_run.from_start && e->last_run.start.x == ls_world_player(plain)->x);
    for (guint i = 0; i < 300; i++) {
        CHECK_EQUAL(g_array_index(e->last_run.buttons, ls_buttons, i),
                    i < 100 ? LS_BUTTON_RIGHT : LS_BUTTON_LEFT);
    }
    const ls_fixed x = play(plain, "R*100 L*170")->x;
    ls_trial_wind(trial, 0);
    ls_trial_wind(trial, 270);
    CHECK_EQUAL(player_of(trial)->x, x);
}

TEST(the_last_run_from_a_place_is_its_last_life_with_a_button_in_it) {
    g_autoptr(ls_editor) e = edit_stage(CLIFF, "");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), &(ls_vector){950, 580});
    hold(trial, LS_BUTTON_RIGHT, 80);
    hold(trial, 0, 400);
    const int64_t idle = ls_world_act(trial->world)->frame;
    CHECK(idle > 0 && !e->last_run.from_start);
    CHECK_EQUAL(e->last_run.buttons->len, 480 - idle);
    hold(trial, LS_BUTTON_LEFT, 5);
    CHECK_EQUAL(e->last_run.buttons->len, idle + 5);
}

TEST(an_hour_takes_under_8_megabytes_and_its_early_frames_still_come_back) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    g_autofree char *early = NULL;
    for (int frame = 0; frame < 216000; frame++) {
        early = frame == 1300 ? describe(trial->world, &trial->scene) : early;
        ls_tape_record(trial->tape, wander(frame));
        if (frame == 1299) {
            ls_trial_wind(trial, 1300);
        }
    }
    CHECK(ls_tape_size(trial->tape) < 8 << 20);
    ls_trial_wind(trial, 1300);
    check_frame(trial, early);
}

TEST(an_edit_far_away_changes_nothing_of_a_run_on_a_bundled_stage) {
    g_autofree char *text = NULL;
    CHECK(g_file_get_contents(SOURCE_DIR "/data/stages/nightshift-foundry.stage.json", &text, NULL, NULL));
    g_autoptr(ls_editor) e = edit_text(text);
    g_autoptr(GPtrArray) script =
        ls_script_load(&(ls_report){.file = SOURCE_DIR "/data/stages/nightshift-foundry.run.jsonl"});
    g_auto(ls_baker) baker = {0};
    place(e, "ring", 40, 40);
    command(e, "to-back"); // So that removing it renumbers every other object.
    g_autoptr(ls_trial) trial = ls_trial_of_run(e, ls_baker_wait(&baker, e), script->pdata[0]);
    g_autoptr(ls_trial) plain = ls_trial_of_run(e, baker.latest, script->pdata[0]);
    command(e, "delete");
    const ls_baked *bakes[] = {plain->baked, ls_baker_wait(&baker, e)};
    CHECK_EQUAL(bakes[0]->stage->placement_count, bakes[1]->stage->placement_count + 1);
    g_autofree ls_successor *there = ls_successors(bakes[0], bakes[1]);
    g_autofree ls_successor *back = ls_successors(bakes[1], bakes[0]);
    CHECK(ls_trial_follow(trial, bakes[1]));
    g_autoptr(ls_world) here = ls_world_clone(plain->world);
    for (guint i = 0; i < plain->script->len; i++) {
        ls_trial_step(plain, 0);
        ls_carry_over(trial->world, here, there);
        ls_world_step(trial->world, g_array_index(plain->script, ls_buttons, i));
        ls_carry_over(here, trial->world, back);
        CHECK(here->player.x == player_of(plain)->x && here->player.y == player_of(plain)->y);
        CHECK_EQUAL(ls_snapshot_size(here), ls_snapshot_size(plain->world));
    }
    CHECK(here->player.state == LS_PLAYER_FINISHED &&
          here->progress.act.score == plain->world->progress.act.score);
}

TEST(what_was_collected_broken_and_switched_stays_so_though_objects_come_and_go) {
    g_autoptr(ls_editor) e = edit_stage(
        GROUND, "{'type': 'ring', 'x': 1500, 'y': 300}, {'type': 'ring', 'x': 200, 'y': 580},"
                "{'type': 'ring', 'x': 1600, 'y': 300}, {'type': 'checkpoint', 'x': 300, 'y': 576},"
                "{'type': 'trigger', 'x': 400, 'y': 580, 'targets': ['gate']},"
                "{'type': 'door', 'id': 'gate', 'x': 900, 'y': 568}");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    run_to(trial, 600);
    const ls_player before = *player_of(trial);
    delete_at(e, 1500, 300);
    drag(e, 200, 580, 700, 580, LS_CONTROL);
    command(e, "deselect");
    drag(e, 300, 576, 350, 576, LS_CONTROL);
    go_on(trial, &baker);
    CHECK(player_of(trial)->x == before.x && player_of(trial)->y == before.y &&
          player_of(trial)->gsp == before.gsp);
    CHECK_EQUAL(count_of(trial, "ring"), 1);
    CHECK_PIXELS(trial->world->progress.restart.at.x, 350);
    run_to(trial, 1000);
    CHECK_EQUAL(player_of(trial)->rings, 1);
    delete_at(e, 350, 576);
    go_on(trial, &baker);
    CHECK_PIXELS(trial->world->progress.restart.at.x, 96);
}

TEST(a_player_in_new_ground_is_lifted_out_at_its_speed_and_undo_puts_it_back) {
    static const int tops[] = {597, 584, 575, 400};
    for (size_t i = 0; i < G_N_ELEMENTS(tops); i++) {
        g_autoptr(ls_editor) e = edit_stage(GROUND, "");
        g_auto(ls_baker) baker = {0};
        g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
        run_to(trial, 600);
        const ls_player before = *player_of(trial);
        draw_box(e, 300, tops[i], 1200, 700);
        go_on(trial, &baker);
        CHECK_EQUAL(player_of(trial)->y >> 8, tops[i] - 20);
        CHECK(player_of(trial)->x == before.x && player_of(trial)->gsp == before.gsp &&
              !player_of(trial)->air);
        command(e, "undo");
        go_on(trial, &baker);
        CHECK_EQUAL(player_of(trial)->y, before.y);
        command(e, "redo");
        go_on(trial, &baker);
        hold(trial, LS_BUTTON_RIGHT, 20);
        CHECK(player_of(trial)->y >> 8 == tops[i] - 20 && player_of(trial)->gsp >= before.gsp);
    }
}

TEST(a_player_in_a_tall_thin_wall_comes_out_at_its_side) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    draw_box(e, 60, 100, 104, 700);
    go_on(trial, &baker);
    CHECK_EQUAL(player_of(trial)->x >> 8, 104 + 9);
    CHECK_EQUAL(player_of(trial)->y >> 8, 580);
}

TEST(the_past_is_as_it_happened_and_going_on_from_it_meets_the_new_stage) {
    g_autoptr(ls_editor) e = edit_stage(CLIFF, "");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    run_to(trial, 900);
    const int32_t run_up = trial->tape->frame;
    run_to(trial, 1200);
    const int32_t fall = trial->tape->frame;
    const ls_fixed depth = player_of(trial)->y;
    CHECK(depth > LS_PX(660));
    draw_box(e, 990, 600, 2040, 620);
    go_on(trial, &baker);
    hold(trial, 0, 10);
    CHECK_EQUAL(ls_tape_moment(trial->tape, fall)->happening, LS_STAGE_EDITED);
    ls_trial_wind(trial, 0);
    ls_trial_wind(trial, fall - 1);
    CHECK(player_of(trial)->y < depth && player_of(trial)->y > depth - LS_PX(16));
    ls_trial_wind(trial, run_up);
    run_to(trial, 1500);
    CHECK_PIXELS(player_of(trial)->y, 580);
    CHECK_EQUAL(trial->tape->reels->len, 2);
}

TEST(only_so_many_old_bakes_are_kept) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "{'type': 'ring', 'x': 900, 'y': 300}");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    click(e, 900, 300, 0);
    for (int i = 0; i < LS_MOST_REELS + 2; i++) {
        hold(trial, LS_BUTTON_RIGHT, 10);
        command(e, "duplicate");
        go_on(trial, &baker);
    }
    ls_trial_wind(trial, 0);
    CHECK_EQUAL(trial->tape->frame, 20);
}

TEST(deleting_a_tube_or_an_arena_lets_the_player_go) {
    g_autoptr(ls_editor) e = edit_stage(
        GROUND, "{'type': 'tube', 'x': 300, 'y': 580, 'speed': 2}, {'type': 'trigger', 'x': 200, 'y': 500,"
                " 'width': 900, 'height': 400, 'action': 'lock_camera'}");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    run_to(trial, 330);
    CHECK(player_of(trial)->carried && ls_world_act(trial->world)->locked);
    delete_at(e, 300, 580);
    delete_at(e, 200, 500);
    go_on(trial, &baker);
    CHECK(!player_of(trial)->carried && !ls_world_act(trial->world)->locked);
    run_to(trial, 900);
}

TEST(a_script_is_on_the_tape_at_once_meets_edits_and_gives_way_to_a_button) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    g_auto(ls_baker) baker = {0};
    GPtrArray *script = ls_script_parse(&(ls_report){.file = ""}, "{\"inputs\": \"R*300\"}");
    g_autoptr(ls_trial) trial = ls_trial_of_run(e, ls_baker_wait(&baker, e), script->pdata[0]);
    g_ptr_array_unref(script);
    CHECK(trial->tape->frame == 0 && ls_tape_end(trial->tape) == 300);
    hold(trial, 0, 50);
    draw_box(e, 500, 300, 600, 700);
    go_on(trial, &baker);
    hold(trial, 0, 200);
    CHECK(trial->watching && ls_tape_end(trial->tape) == 300);
    CHECK_EQUAL(player_of(trial)->x >> 8, 500 - 11);
    hold(trial, LS_BUTTON_LEFT, 1);
    CHECK(!trial->watching && ls_tape_end(trial->tape) == 251);
    ls_trial_restart(trial);
    CHECK(trial->watching && ls_tape_end(trial->tape) == 300);
}
