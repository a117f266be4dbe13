#include "loopsmith/trace.h"
#include "support/scenario.h"

static void describe_object(void *context, const ls_object_state *object) {
    g_string_append_printf(context, " %s#%d(%d %d %d %d)", object->type->name, object->id, object->x,
                           object->y, object->xsp, object->ysp);
}

/// Everything that can be seen of a world from now on, as it runs right and left through deaths and restarts.
static char *future_of(ls_world *world) {
    GString *future = g_string_new("");
    for (int frame = 0; frame < 4000; frame++) {
        char row[LS_TRACE_TEXT_SIZE];
        ls_trace_row(world, row);
        const ls_act *act = ls_world_act(world);
        size_t count;
        const ls_event *events = ls_world_events(world, &count);
        g_string_append_printf(future, "\n%s time %d lives %d", row, act->time, act->lives);
        for (size_t i = 0; i < count; i++) {
            g_string_append_printf(future, " event %d %d", (int)events[i].kind, events[i].value);
        }
        ls_world_visit_objects(world, NULL, describe_object, future);
        ls_world_step(world, frame % 400 < 250 ? LS_BUTTON_RIGHT : LS_BUTTON_LEFT);
    }
    return g_string_free(future, FALSE);
}

TEST(a_copy_of_a_world_has_the_same_future_whatever_it_replaced) {
    g_autoptr(ls_stage) stage = make_stage(
        FLAT_FLOOR ", 'water': 500, 'time_limit': 20, 'objects': [{'type': 'ring', 'x': 150, 'y': 580},"
                   "{'type': 'ring', 'x': 180, 'y': 580}, {'type': 'checkpoint', 'x': 250, 'y': 576},"
                   "{'type': 'bubble_vent', 'x': 40, 'y': 592, 'period': 50},"
                   "{'type': 'spikes', 'x': 400, 'y': 584, 'direction': 'left'}]");
    g_autoptr(ls_world) original = start_world(stage, "s2", "rings=98");
    CHECK_PLAY(original, "R until hurt | ring=0 scattered_ring=32 lives=4 bubble=1..9");
    g_autoptr(ls_world) copy = start_world(stage, "modern", "character=flyer water=900");
    play(copy, "LJ*77");

    ls_world_copy(copy, original);
    ls_world_copy(copy, copy);
    // The original runs first, so any state that the two shared would spoil the copy's future.
    g_autofree char *expected = future_of(original);
    g_autofree char *actual = future_of(copy);
    CHECK_RANGE(ls_world_act(original)->lives, 0, 2);
    CHECK(g_str_equal(actual, expected));
}
