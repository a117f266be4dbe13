#include "edit/ghosts/paths.h"
#include "edit/play/trial.h"
#include "support/editing.h"

/// As the canvas would have it, after a whole bake.
static const ls_ghost_path *run(ls_editor *e, ls_baker *baker) {
    ls_run_ghosts(e, ls_baker_wait(baker, e));
    return ls_ghost_path_at(e, 0);
}

static ls_editor *with_ghost(const char *shapes, const char *objects) {
    ls_editor *e = edit_stage(shapes, objects);
    ls_use_tool(e, &ls_ghost_tool);
    click(e, 200, 570, 0);
    return e;
}

/// The frame of the `nth` of its kind, from 0; or 0 if there is none.
static guint frame_of(const ls_ghost_path *path, ls_incident_kind kind, int nth) {
    for (guint i = 0; i < path->incidents->len; i++) {
        const ls_incident *incident = &g_array_index(path->incidents, ls_incident, i);
        if (incident->kind == kind && nth-- == 0) {
            return incident->frame;
        }
    }
    return 0;
}

static ls_vector place_of(const ls_ghost_path *path, ls_incident_kind kind, int nth) {
    CHECK(frame_of(path, kind, nth) != 0);
    return ls_path_at(path, frame_of(path, kind, nth))->at;
}

static double top_of(const GArray *track) {
    return ls_bounds_of((const void *)track->data, track->len).top;
}

TEST(each_habit_moves_as_the_rules_say) {
    g_autoptr(ls_editor) e = with_ghost(GROUND, "");
    g_auto(ls_baker) baker = {0};
    CHECK(ls_path_at(run(e, &baker), 64)->speed == 64 * 12 / 256.0);
    CHECK(ls_path_at(run(e, &baker), 200)->speed == 6);
    CHECK_EQUAL(run(e, &baker)->points->len, 1801);
    set_field(e, "ghost.habit", LS_HABIT_HOLD_LEFT);
    CHECK(ls_path_at(run(e, &baker), 1800)->at.x == LS_LEFT_BORDER);
    set_field(e, "ghost.habit", LS_HABIT_LET_GO);
    set_field(e, "ghost.speed", 6);
    CHECK(ls_path_at(run(e, &baker), 64)->speed == 6 - 64 * 12 / 256.0);
    set_field(e, "ghost.habit", LS_HABIT_ROLL);
    CHECK(fabs(ls_path_at(run(e, &baker), 64)->speed - (6 - 64 * 6 / 256.0)) < 0.05);
    set_field(e, "ghost.habit", LS_HABIT_SPIN_DASH);
    const ls_ghost_path *path = run(e, &baker);
    CHECK(ls_path_at(path, 15)->at.x == 200 && ls_path_at(path, 22)->speed > 11);
    CHECK_EQUAL(path->incidents->len, 0);
}

TEST(a_drag_throws_a_ghost_and_its_handle_aims_it_again) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    g_auto(ls_baker) baker = {0};
    ls_use_tool(e, &ls_ghost_tool);
    drag(e, 900, 300, 900, 300 - 28 - 70, 0);
    CHECK(field_value(e, "ghost.speed") == 7 && field_value(e, "ghost.direction") == -90);
    CHECK(ls_path_at(run(e, &baker), 1)->at.y == 293);
    ls_use_tool(e, &ls_select_tool);
    drag(e, 900, 202, 900 - 28 - 100, 302, LS_CONTROL);
    CHECK(field_value(e, "ghost.habit") == LS_HABIT_HOLD_LEFT && field_value(e, "ghost.direction") == 180);
    CHECK(ls_path_at(run(e, &baker), 1)->at.x == 890);
    ls_use_tool(e, &ls_ghost_tool);
    drag(e, 900, 300, 1000, 800, 0);
    CHECK_SAVED(e, "{'x': 1000, 'y': 580, 'habit': 'hold_left', 'speed': 10, 'direction': 180}");
    command(e, "delete");
    CHECK(run(e, &baker) == NULL);
    CHECK_NOT_SAVED(e, "editor");
    CHECK_EQUAL(undo_all(e), 4);
}

TEST(a_ghost_jumps_at_its_points_as_high_as_the_fan_showed) {
    g_autoptr(ls_editor) e = with_ghost(GROUND, "");
    g_auto(ls_baker) baker = {0};
    double distance;
    const guint frame = ls_nearest_frame(run(e, &baker), (ls_vector){700, 580}, 0, &distance);
    g_autoptr(GPtrArray) fan = ls_jump_fan(run(e, &baker), frame);
    CHECK_EQUAL(fan->len, 12);
    click(e, 700, 580, 0);
    set_field(e, "tool.jump_hold", 1);
    run(e, &baker);
    click(e, 1400, 580, 0);
    const ls_ghost_path *path = run(e, &baker);
    CHECK_EQUAL(frame_of(path, LS_GHOST_TOOK_OFF, 0), frame + 1);
    const GArray *highest = fan->pdata[11];
    CHECK(ls_same_vector(place_of(path, LS_GHOST_LANDED, 0),
                         g_array_index(highest, ls_vector, highest->len - 1)));
    // A rise at 6.5 against 7/32 is about 100 pixels, and one that is cut to 4 about 40. A ball is 5 lower.
    CHECK_RANGE((int)(585 - top_of(highest)), 95, 105);
    g_autoptr(GArray) hop =
        ls_path_stretch(path, frame_of(path, LS_GHOST_TOOK_OFF, 1), frame_of(path, LS_GHOST_LANDED, 1));
    CHECK_RANGE((int)(585 - top_of(hop)), 35, 45);
    CHECK(fabs(top_of(hop) - top_of(fan->pdata[2])) < 1);

    drag(e, 700, 580, 800, 580, 0);
    CHECK_RANGE((int)place_of(run(e, &baker), LS_GHOST_TOOK_OFF, 0).x, 797, 806);
    click(e, 800, 580, 0);
    CHECK_RANGE((int)place_of(run(e, &baker), LS_GHOST_TOOK_OFF, 0).x, 1394, 1406);
}

TEST(rings_laid_along_a_jump_are_one_step_and_are_all_collected) {
    g_autoptr(ls_editor) e = with_ghost(GROUND, "");
    g_auto(ls_baker) baker = {0};
    run(e, &baker);
    click(e, 700, 580, 0);
    const ls_ghost_path *path = run(e, &baker);
    const ls_vector from = ls_path_at(path, frame_of(path, LS_GHOST_TOOK_OFF, 0) + 6)->at;
    const ls_vector to = place_of(path, LS_GHOST_LANDED, 0);
    drag(e, from.x, from.y, to.x, to.y, 0);
    const int count = count_items(e, LS_ITEM_OBJECT);
    CHECK_RANGE(count, (int)ceil((to.x - from.x) / 24), 20);
    g_autoptr(ls_world) end = ls_path_world(run(e, &baker), 400);
    CHECK_EQUAL(ls_world_player(end)->rings, count);
    command(e, "undo");
    CHECK_EQUAL(count_items(e, LS_ITEM_OBJECT), 0);
    CHECK_SAVED(e, "jumps");
}

TEST(lost_grip_damage_and_drowning_are_marked) {
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_editor) e = with_ghost(GROUND ", {'path': 'M600 600 A300 300 0 0 0 900 300 V600 Z'}", "");
    const ls_vector slip = place_of(run(e, &baker), LS_GHOST_LOST_GRIP, 0);
    CHECK(slip.x > 700 && slip.y < 550);

    ls_use_tool(e, &ls_select_tool);
    place(e, "crab", 400, 590);
    CHECK(frame_of(run(e, &baker), LS_GHOST_DIED, 0) == run(e, &baker)->points->len - 1);
    place(e, "ring", 240, 580);
    CHECK(frame_of(run(e, &baker), LS_GHOST_WAS_HURT, 0) != 0);

    command(e, "undo undo");
    place(e, "water", 300, 100);
    click(e, 200, 580, 0);
    set_field(e, "ghost.seconds", 40);
    // Of 30 seconds of air, the last 12 are counted down.
    CHECK_RANGE(frame_of(run(e, &baker), LS_GHOST_LOW_ON_AIR, 0), 18 * 60, 19 * 60 + 2);
    CHECK_RANGE(frame_of(run(e, &baker), LS_GHOST_DROWNED, 0), 30 * 60, 31 * 60 + 2);
}

TEST(a_ghost_dropped_in_a_cave_stays_there) {
    g_autoptr(ls_editor) e = with_ghost(GROUND ", {'path': 'M0 300 H900 V500 H0 Z'}", "");
    CHECK(field_value(e, "place.y") == 580);
}

TEST(each_character_gets_one_ghost) {
    g_autoptr(ls_editor) e = with_ghost(GROUND, "");
    g_auto(ls_baker) baker = {0};
    command(e, "ghost-each ghost-each");
    run(e, &baker);
    for (guint i = 0; i < LS_BUNDLED_CHARACTERS; i++) {
        CHECK_CONTAINS(ls_ghost_path_at(e, i)->def.character.name, ls_character_at(i)->name);
    }
    CHECK(ls_ghost_path_at(e, LS_BUNDLED_CHARACTERS) == NULL);
    CHECK_EQUAL(undo_all(e), 2);
}

TEST(the_last_run_is_replayed_as_it_was_played) {
    for (int from_start = 0; from_start < 2; from_start++) {
        g_autoptr(ls_editor) e = edit_stage("{'path': 'M0 600 H700 V1024 H0 Z'}", "");
        g_auto(ls_baker) baker = {0};
        command(e, "ghost-last-run");
        CHECK_CONTAINS(e->notice, "Nothing has been played");
        e->options[LS_OPTION_CHARACTER] = 2;
        g_autoptr(ls_trial) trial =
            ls_trial_new(e, ls_baker_wait(&baker, e), from_start ? NULL : &(ls_vector){300, 400});
        ls_vector played[600];
        // Only a run from the start goes on past a death.
        const guint frames = from_start ? G_N_ELEMENTS(played) : 250;
        for (guint i = 0; i < frames; i++) {
            ls_trial_step(trial, LS_BUTTON_RIGHT | (i % 100 < 9 ? LS_BUTTON_JUMP : 0));
            played[i] = ls_player_place(ls_world_player(trial->world));
        }
        command(e, "ghost-last-run");
        const ls_ghost_path *path = run(e, &baker);
        CHECK_RANGE(frame_of(path, LS_GHOST_DIED, 0), 1, 400);
        for (guint i = 0; i < frames; i++) {
            CHECK(ls_same_vector(ls_path_at(path, i + 1)->at, played[i]));
        }
    }
}

TEST(ghosts_are_saved_with_all_that_is_not_understood) {
    const char *const ghosts = "'editor': {'ghosts': [{'x': 200, 'y': 580, 'habit': 'roll', 'character': "
                               "'glider', 'jumps': [[700, 580, "
                               "9]], 'later': 1, 'editor': {'name': 'Quick'}}, 7, {'x': 1e+300, 'y': 0}, "
                               "{'x': 1, 'y': 1, 'speed': 99}, "
                               "{'x': 1, 'y': 1, 'jumps': [[1]]}], 'more': true}";
    g_autofree char *text = json_text(
        "{'format': 'loopsmith-stage', 'version': 1, 'size': [2048, 1024], 'start': [96, 580], %s}", ghosts);
    g_autoptr(ls_editor) e = edit_text(text);
    g_auto(ls_baker) baker = {0};
    CHECK_EQUAL(count_items(e, LS_ITEM_GHOST), 1);
    CHECK_SAVED(e, ghosts);
    const GArray *problems = ls_baker_wait(&baker, e)->problems;
    for (guint i = 0; i < problems->len; i++) {
        CHECK(g_strrstr(g_array_index(problems, ls_problem, i).cause, "unknown") == NULL);
    }
}
