#include "edit/ghosts/path.h"

enum {
    LONGEST_REPLAY = 10 * 60 * LS_FRAMES_PER_SECOND,
    SHORTEST_FLIGHT = 4, ///< Frames. A skip over a bump gets no marks.
    FIRST_COUNTDOWN = 5,
};

static bool is_alive(const ls_player *player) {
    return player->state != LS_PLAYER_DEAD && player->state != LS_PLAYER_DROWNED;
}

static void add_point(ls_ghost_path *path, const ls_player *player, ls_buttons held) {
    const bool runs = !player->air && !player->carried;
    const ls_path_point point = {ls_player_place(player),
                                 runs ? abs(player->gsp) / 256.0 : ls_norm(ls_player_velocity(player)), held,
                                 is_alive(player)};
    g_array_append_val(path->points, point);
}

static void note(ls_ghost_path *path, ls_incident_kind kind) {
    g_array_append_vals(path->incidents, &(ls_incident){kind, path->points->len - 1}, 1);
}

static void note_landing(ls_ghost_path *path) {
    const guint count = path->incidents->len;
    const ls_incident *last = count == 0 ? NULL : &g_array_index(path->incidents, ls_incident, count - 1);
    if (last != NULL && last->kind == LS_GHOST_TOOK_OFF &&
        path->points->len - 1 - last->frame < SHORTEST_FLIGHT) {
        g_array_set_size(path->incidents, count - 1);
    } else {
        note(path, LS_GHOST_LANDED);
    }
}

static void note_incidents(ls_ghost_path *path, const ls_player *before, const ls_world *world) {
    const ls_player *now = ls_world_player(world);
    size_t count;
    const ls_event *events = ls_world_events(world, &count);
    bool thrown = false; // These lock the controls, as slipping does.
    bool hurt = false;
    for (size_t i = 0; i < count; i++) {
        const ls_event_kind kind = events[i].kind;
        thrown |= kind == LS_EVENT_SPRUNG || kind == LS_EVENT_BOOSTED || kind == LS_EVENT_BUMPED;
        hurt |= kind == LS_EVENT_HURT;
        if (kind == LS_EVENT_BREATH_COUNTDOWN && events[i].value == FIRST_COUNTDOWN) {
            note(path, LS_GHOST_LOW_ON_AIR);
        }
    }
    if (!is_alive(before)) {
        return;
    }
    if (!is_alive(now)) {
        note(path, now->state == LS_PLAYER_DROWNED ? LS_GHOST_DROWNED : LS_GHOST_DIED);
    } else if (hurt) {
        note(path, LS_GHOST_WAS_HURT);
    } else if (!before->air && before->lock == 0 && now->lock > 0 && !thrown && !now->carried) {
        note(path, LS_GHOST_LOST_GRIP);
    } else if (!before->air && now->air) {
        note(path, LS_GHOST_TOOK_OFF);
    } else if (before->air && !now->air) {
        note_landing(path);
    }
}

static void record_step(ls_ghost_path *path, ls_world *world, ls_buttons held) {
    const ls_player before = *ls_world_player(world);
    ls_world_step(world, held);
    add_point(path, ls_world_player(world), held);
    note_incidents(path, &before, world);
}

static void follow_habit(ls_ghost_path *path, ls_world *world) {
    g_auto(ls_pilot) pilot = ls_pilot_of(path->ghost);
    const ls_player *player = ls_world_player(world);
    for (int32_t left = ls_ghost_value(path->ghost, LS_GHOST_SECONDS) * LS_FRAMES_PER_SECOND;
         left > 0 && is_alive(player) && player->state != LS_PLAYER_FINISHED; left--) {
        record_step(path, world, ls_pilot_buttons(&pilot, player));
    }
    path->jumps_made = g_steal_pointer(&pilot.used);
}

static ls_world_def def_of(const ls_stage *stage, const ls_item *ghost, const ls_last_run *last_run) {
    ls_world_def def = ls_default_world_def(stage);
    const unsigned character = (unsigned)ls_ghost_value(ghost, LS_GHOST_CHARACTER);
    if (ls_ghost_replays(ghost)) {
        def.character = last_run->character;
    } else if (ls_stage_describe(stage).characters >> character & 1U) {
        def.character = *ls_stage_character(stage, character);
    }
    return def;
}

ls_ghost_path *ls_ghost_path_new(const ls_stage *stage, const ls_item *ghost, const ls_last_run *last_run) {
    const bool replays = ls_ghost_replays(ghost);
    const ls_world_def def = def_of(stage, ghost, last_run);
    ls_error error;
    ls_world *first = replays && last_run->buttons->len == 0 ? NULL : ls_world_create(stage, &def, &error);
    if (first == NULL) {
        return NULL;
    }
    ls_ghost_path *path = g_new(ls_ghost_path, 1);
    *path = (ls_ghost_path){ls_item_ref(ghost),
                            def,
                            first,
                            g_array_new(FALSE, FALSE, sizeof(ls_path_point)),
                            g_array_new(FALSE, FALSE, sizeof(ls_incident)),
                            .stage = stage};
    if (!replays) {
        ls_launch_ghost(first, ghost);
    } else if (!last_run->from_start) {
        ls_world_set_player(first, &last_run->start);
    }
    add_point(path, ls_world_player(first), 0);
    g_autoptr(ls_world) world = ls_path_world(path, 0);
    for (guint i = 0; replays && i < MIN(last_run->buttons->len, LONGEST_REPLAY); i++) {
        record_step(path, world, g_array_index(last_run->buttons, ls_buttons, i));
    }
    if (!replays) {
        follow_habit(path, world);
    }
    return path;
}

void ls_ghost_path_free(ls_ghost_path *path) {
    ls_item_unref(path->ghost);
    ls_world_destroy(path->first);
    g_array_unref(path->points);
    g_array_unref(path->incidents);
    g_free(path->jumps_made);
    g_free(path);
}

ls_world *ls_path_world(const ls_ghost_path *path, guint frame) {
    ls_error error;
    ls_world *world = ls_world_create(path->stage, &path->def, &error);
    if (world == NULL) {
        g_error("%s", error.message); // It has been made once, so memory has run out.
    }
    ls_world_copy(world, path->first);
    for (guint i = 1; i <= frame; i++) {
        ls_world_step(world, ls_path_at(path, i)->held);
    }
    return world;
}

GArray *ls_path_stretch(const ls_ghost_path *path, guint from, guint to) {
    GArray *track = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (guint i = from; ls_path_at(path, i)->alive; i = from < to ? i + 1 : i - 1) {
        g_array_append_val(track, ls_path_at(path, i)->at);
        if (i == to) {
            break;
        }
    }
    return track;
}
