// W14 to W16: breath, drowning, bubbles and vents.
#include "support/scenario.h"

#define POOL FLAT_FLOOR ", 'water': 200"
#define BUBBLE POOL ", 'objects': [{'type': 'bubble', 'x': 400, 'y': 400}]"

/// The value of the last step's event of a kind, or -1.
static int event_value(const ls_world *world, ls_event_kind kind) {
    size_t count;
    const ls_event *events = ls_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == kind) {
            return events[i].value;
        }
    }
    return -1;
}

/// Waits out a full breath, checking every frame's warnings, up to the frame of drowning.
static void check_whole_breath(ls_world *world) {
    for (int frame = 1; frame < 1860; frame++) {
        const int left = 30 - frame / 60;
        const bool ticks = frame % 60 == 0;
        CHECK_PLAY(world, ". | breath=%d state=normal", left);
        CHECK_EQUAL(ls_world_count_events(world, LS_EVENT_BREATH_CHIME),
                    ticks && (left == 25 || left == 20 || left == 15));
        CHECK_EQUAL(event_value(world, LS_EVENT_BREATH_ALARM), ticks && left <= 12 ? left : -1);
        const bool counts = ticks && left <= 12 && left >= 2 && left % 2 == 0;
        CHECK_EQUAL(event_value(world, LS_EVENT_BREATH_COUNTDOWN), counts ? left / 2 - 1 : -1);
    }
    CHECK_PLAY(world, ". | state=drowned drowned=1");
}

TEST(w14_breath_runs_out_1860_frames_after_entering_whatever_the_player_has) {
    g_autoptr(ls_stage) stage = make_stage(POOL);
    g_autoptr(ls_world) world =
        start_world(stage, "modern", "air=1 y=200 ysp=1 rings=9 shield=1 invincible=9999");
    CHECK_PLAY(world, ". | underwater=1 breath=30");
    check_whole_breath(world);
}

TEST(w14_breath_is_full_out_of_the_water) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 570");
    CHECK_RUN(stage, ALL_RULES,
              "breath=3 | .*50 | breath=3 | J until splashed | underwater=0 breath=30 |"
              "J until splashed | underwater=1 | .*59 | breath=30 | . | breath=29");
}

TEST(w15_a_drowned_player_sinks_through_everything_and_is_dead_after_120_frames) {
    g_autoptr(ls_stage) stage = make_stage(POOL);
    // 100 frames of gravity 1/16 move it 4950 / 16 pixels.
    CHECK_RUN(stage, ALL_RULES,
              "breath=0 | R*60 | state=drowned xsp=0 ysp=0 gsp=0 y=580 |"
              "LJ*100 | xsp=0 ysp=6.25 y=889.375 | .*19 | state=drowned | . | state=dead |"
              ". until restarted | lives=2 breath=30 underwater=1");
}

TEST(w16_a_bubble_is_breathed_at_the_mouth_or_in_modern_by_any_touch) {
    static const struct {
        const char *rules;
        ls_rect reach;
    } zones[] = {{CLASSIC_RULES, {384, 400, 416, 416}}, {"modern", {376, 368, 424, 432}}};
    g_autoptr(ls_stage) stage = make_stage(BUBBLE);
    for (size_t i = 0; i < G_N_ELEMENTS(zones); i++) {
        const ls_rect r = zones[i].reach;
        const int xs[] = {r.left - 1, r.left, r.right, r.right + 1};
        const int ys[] = {r.top - 1, r.top, r.bottom, r.bottom + 1};
        for (int n = 0; n < 16; n++) {
            const bool inside = n % 4 % 3 != 0 && n / 4 % 3 != 0;
            CHECK_RUN(stage, zones[i].rules, "air=1 breath=5 x=%d y=%d | . | breath=%d bubble=%d", xs[n % 4],
                      ys[n / 4], inside ? 30 : 5, !inside);
        }
    }
}

TEST(w16_breathing_stops_and_uncurls_the_player_and_needs_water) {
    g_autoptr(ls_stage) stage = make_stage(BUBBLE);
    CHECK_RUN(stage, ALL_RULES,
              "air=1 x=400 y=408 xsp=1 ysp=1 gsp=2 rolling=1 jumping=1 | . |"
              "xsp=0 ysp=0 gsp=0 lock=35 jumping=0 rolling=0 ball=0 y=404");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=400 y=408 water=500 | . | bubble=1 lock=0");
}

TEST(w16_a_placed_bubble_waits) {
    g_autoptr(ls_stage) stage = make_stage(BUBBLE);
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=400");
    CHECK_PLAY(world, ".*1500 | bubble=1");
    g_autoptr(GArray) bubbles = objects_of(world, "bubble");
    CHECK_PIXELS(g_array_index(bubbles, ls_object_state, 0).x, 400);
    CHECK_PIXELS(g_array_index(bubbles, ls_object_state, 0).y, 400);
}

TEST(w16_a_vents_bubble_rises_wobbles_and_bursts_at_the_surface) {
    g_autoptr(ls_stage) stage = make_stage(
        FLAT_FLOOR ", 'water': 450, 'objects': [{'type': 'bubble_vent', 'x': 200, 'y': 592, 'period': 600}]");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=96");
    ls_object_state last = {.y = LS_PX(600)};
    bool went_left = false;
    bool went_right = false;
    for (int frame = 0; frame < 1500 && ls_world_count_events(world, LS_EVENT_BUBBLE_BURST) == 0; frame++) {
        play(world, ".");
        g_autoptr(GArray) bubbles = objects_of(world, "bubble");
        if (bubbles->len != 0) {
            CHECK(g_array_index(bubbles, ls_object_state, 0).y < last.y);
            last = g_array_index(bubbles, ls_object_state, 0);
            CHECK_RANGE(last.x >> 8, 184, 216);
            went_left |= last.x < LS_PX(199);
            went_right |= last.x > LS_PX(201);
        }
    }
    CHECK(went_left && went_right);
    CHECK_RANGE(last.y >> 8, 450, 466);
    CHECK_PLAY(world, ". | bubble=0");
}

TEST(a_vent_gives_a_breath_every_few_seconds_but_only_under_water) {
    g_autoptr(ls_stage) stage = make_stage(POOL ", 'objects': [{'type': 'bubble_vent', 'x': 96, 'y': 592}]");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=96");
    play_until(world, 0, LS_EVENT_BREATHED, 360);
    CHECK_RANGE(play_until(world, 0, LS_EVENT_BREATHED, 360), 120, 360);
    g_autoptr(ls_world) dry = start_world(stage, "modern", "water=900");
    for (int frame = 0; frame < 360; frame++) {
        CHECK_PLAY(dry, ". | bubble=0");
    }
}

TEST(a_bubble_in_the_last_second_resets_breath_alarm_and_countdown) {
    g_autoptr(ls_stage) stage = make_stage(BUBBLE);
    g_autoptr(ls_world) world = start_world(stage, "modern", "breath=13");
    CHECK_PLAY(world, ".*838 | breath=0 state=normal");
    change_player(world, "air=1 x=400 y=408");
    CHECK_PLAY(world, ". | breathed=1 breath=30");
    check_whole_breath(world);
}
