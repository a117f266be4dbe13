#include "engine/draw/scene.h"

ls_scene ls_scene_start(const ls_world *world) {
    ls_scene scene = {.camera = ls_camera_start(world)};
    ls_figure_follow(&scene.figure, world);
    return scene;
}

static bool names_object(ls_event_kind kind) {
    return kind == LS_EVENT_SPRUNG || kind == LS_EVENT_MONITOR_BROKEN || kind == LS_EVENT_CHECKPOINT ||
           kind == LS_EVENT_FINISHED || (kind >= LS_EVENT_SWITCHED && kind <= LS_EVENT_DEFLECTED);
}

void ls_scene_follow(ls_scene *scene, const ls_world *world) {
    const int64_t frame = ls_world_act(world)->frame;
    if (ls_world_count_events(world, LS_EVENT_RESTARTED)) {
        *scene = ls_scene_start(world);
        scene->restart_frame = frame;
        return;
    }
    ls_camera_follow(&scene->camera, world);
    ls_figure_follow(&scene->figure, world);
    ls_particles_follow(&scene->particles, world);
    size_t count;
    const ls_event *events = ls_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (names_object(events[i].kind)) {
            scene->recent[scene->next_recent] = (ls_object_event){events[i].value, frame};
            scene->next_recent = (scene->next_recent + 1) % LS_RECENT_EVENTS;
        }
    }
}

int32_t ls_scene_since_event(const ls_scene *scene, int32_t id, int64_t frame) {
    int64_t since = INT32_MAX;
    for (size_t i = 0; i < LS_RECENT_EVENTS; i++) {
        const ls_object_event *event = &scene->recent[i];
        if (event->frame != 0 && event->id == id && frame - event->frame < since) {
            since = frame - event->frame;
        }
    }
    return (int32_t)since;
}
