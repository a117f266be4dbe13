// The pictures of the characters and their moves, the particles of events, and the locked camera.
#include "engine/world/world_internal.h"
#include "support/scenario.h"
#include "support/view.h"

#define JUMPING "y=300 air=1 rolling=1 jumping=1"

static void follow(view *v, ls_buttons held, int frames) {
    while (frames-- > 0) {
        view_step(v, held);
    }
}

TEST(every_character_has_a_picture_for_each_pose_that_it_can_take) {
    static const char *const own[] = {"drop_dash", "fly tired", "glide glide_turn fall slide climb clamber"};
    g_autoptr(ls_art) art = ls_art_load(1, NULL);
    CHECK(art != NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++) {
        g_autofree char *list =
            g_strconcat("stand wait walk run roll skid push balance duck look_up spin_dash "
                        "spring hurt gulp drown die win icon ",
                        own[i], NULL);
        g_auto(GStrv) names = g_strsplit(list, " ", -1);
        for (char **pose = names; *pose != NULL; pose++) {
            g_autofree char *name = g_strconcat(ls_character_at(i)->name, "/", *pose, NULL);
            if (ls_art_find(art, name) == NULL) {
                FAIL("there is no picture %s", name);
            }
        }
    }
}

TEST(a_character_without_pictures_wears_the_dashers_with_its_feet_on_the_ground) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    g_auto(view) dasher = view_open(stage, start_world(stage, "modern", "character=dasher"));
    g_auto(view) flyer = view_open(stage, start_world(stage, "modern", "character=flyer"));
    CHECK_EQUAL(view_frame_of(&dasher, STAND), 0);
    CHECK_EQUAL(view_frame_of(&flyer, STAND), 0);
    CHECK_EQUAL(view_top_of(&flyer, STAND), view_top_of(&dasher, STAND) - 4); // Its camera is 4 lower.
}

TEST(each_air_move_has_its_pose) {
    static const struct {
        const char *character;
        ls_buttons steering;
        int frames;
        ls_pose pose;
    } moves[] = {
        {"dasher", 0, 19, LS_POSE_ROLL},
        {"dasher", 0, 20, LS_POSE_DROP_DASH},
        {"flyer", 0, 1, LS_POSE_FLY},
        {"glider", 0, 33, LS_POSE_GLIDE},
        {"glider", LS_BUTTON_LEFT, 33, LS_POSE_GLIDE_TURN},
        {"glider", 0, 580, LS_POSE_SLIDE},
    };
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        g_auto(view) v =
            view_open(stage, start_world(stage, "modern", JUMPING " character=%s", moves[i].character));
        follow(&v, LS_BUTTON_JUMP | moves[i].steering, moves[i].frames);
        CHECK_EQUAL(v.scene.figure.pose, moves[i].pose);
    }
}

TEST(blows_and_points_leave_particles_that_all_go_away) {
    static const ls_event_kind kinds[] = {
        LS_EVENT_ENEMY_DESTROYED, LS_EVENT_SCORED,    LS_EVENT_SMASHED, LS_EVENT_CRUMBLED,
        LS_EVENT_BOSS_DEFEATED,   LS_EVENT_DEFLECTED, LS_EVENT_BUMPED};
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_auto(view) v = view_open(stage, make_world(stage, "%s", ""));
        ls_emit(&v.world->events, kinds[i], (ls_point){LS_PX(200), LS_PX(550)}, 100);
        ls_scene_follow(&v.scene, v.world);
        follow(&v, 0, kinds[i] == LS_EVENT_BOSS_DEFEATED ? 100 : 10);
        CHECK(v.scene.particles.count > 0);
        CHECK_EQUAL(view_frame_of(&v, STAND), 0); // Those without a sprite can be drawn too.
        follow(&v, 0, 60);
        CHECK_EQUAL(v.scene.particles.count, 0);
    }
}

TEST(a_fire_dash_holds_the_camera_back_for_a_moment) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    g_auto(view) v = view_open(stage, start_world(stage, "s3k", JUMPING " shield=fire"));
    follow(&v, LS_BUTTON_JUMP, 6);
    CHECK_PIXELS(v.scene.camera.centre.x, 96);
    follow(&v, 0, 30);
    CHECK_EQUAL(v.scene.camera.centre.x, ls_world_player(v.world)->x);
}

static view locked_view(const ls_stage *stage, ls_rect lock) {
    view v = view_open(stage, start_world(stage, "modern", "x=1020"));
    v.world->progress.act.locked = true;
    v.world->progress.act.lock = lock;
    return v;
}

TEST(the_camera_eases_into_a_lock_stays_in_it_and_leaves_without_a_jump) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    g_auto(view) v = locked_view(stage, (ls_rect){1000, 300, 1599, 639});
    const ls_camera *camera = &v.scene.camera;
    follow(&v, 0, 10);
    CHECK_PIXELS(camera->centre.x, 1020 + 10 * 4);
    follow(&v, LS_BUTTON_DOWN, 200);
    CHECK_PIXELS(camera->centre.x, 1000 + 212);
    CHECK_PIXELS(camera->centre.y + LS_PX(camera->pan), 640 - 120);
    follow(&v, LS_BUTTON_RIGHT, 300);
    CHECK_PIXELS(camera->centre.x, 1600 - 212);
    v.world->progress.act.locked = false;
    follow(&v, 0, 1);
    CHECK_PIXELS(camera->centre.x, 1600 - 212 + 24);
}

TEST(the_camera_is_centred_on_a_lock_smaller_than_the_view) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    g_auto(view) v = locked_view(stage, (ls_rect){1000, 420, 1299, 619});
    follow(&v, LS_BUTTON_RIGHT, 200);
    CHECK_PIXELS(v.scene.camera.centre.x, 1150);
    CHECK_PIXELS(v.scene.camera.centre.y, 520);
}
