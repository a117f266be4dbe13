// The lists of objects and of rings.
#include "convert/classic/reading.h"
#include "convert/common/stage_json.h"

enum { LARGEST_LIST = 65536, ID_COUNT = 256, CAPSULE_HEIGHT = 64, MOST_IDS_SHOWN = 12 };

typedef struct entry {
    ls_point at;
    unsigned subtype;
    bool flip_x, flip_y;
} entry;

typedef struct reading {
    const ls_game *game;
    const ls_classic_terrain *terrain;
    json_t *stage;
    ls_point reach;
    ls_point last_goal;
    size_t last_goal_index;
    int skipped[ID_COUNT];
} reading;

/// Takes `keys`, which may be NULL.
static bool add(reading *r, ls_classic_kind kind, ls_point at, json_t *keys) {
    json_object_update_new(ls_append_object(r->stage, ls_classic_types[kind], (ls_vector){at.x, at.y}), keys);
    return true;
}

static void note_reach(reading *r, ls_point at) {
    r->reach = (ls_point){MAX(r->reach.x, at.x), MAX(r->reach.y, at.y)};
}

static void add_rings(reading *r, ls_point at, unsigned count, ls_point step) {
    for (unsigned i = 0; i < count; i++, at = (ls_point){at.x + step.x, at.y + step.y}) {
        note_reach(r, at);
        add(r, LS_CLASSIC_RING, at, NULL);
    }
}

static bool add_ring(reading *r, entry e) {
    const bool is_line = r->game->id == LS_GAME_S1;
    add_rings(r, e.at, is_line ? MIN((e.subtype & 7U) + 1, r->game->most_rings_in_line) : 1,
              is_line ? r->game->ring_steps[e.subtype >> 4U] : (ls_point){0, 0});
    return true;
}

static bool add_monitor(reading *r, entry e) {
    const char *item = e.subtype < G_N_ELEMENTS(r->game->monitors) ? r->game->monitors[e.subtype] : NULL;
    return item != NULL && add(r, LS_CLASSIC_MONITOR, e.at, json_pack("{ss}", "item", item));
}

static bool add_spring(reading *r, entry e) {
    const unsigned way = e.subtype >> 4U & 7U;
    return way < r->game->spring_count &&
           add(r, LS_CLASSIC_SPRING, e.at,
               json_pack("{ss ss}", "power", e.subtype & LS_YELLOW_SPRING ? "yellow" : "red", "direction",
                         ls_spring_directions[way][e.flip_x]));
}

static bool has_wall_on(const reading *r, ls_point at, int side) {
    return ls_is_wall_at(r->terrain, at.x + side * LS_SPIKES_SIZE / 2, at.y) ||
           ls_is_wall_at(r->terrain, at.x + side * LS_SPIKES_SIZE * 3 / 4, at.y);
}

/// The games' sideways spikes hurt on both sides and ours on one, so a wall at their back outranks the flip.
static const char *way_of_spikes(const reading *r, entry e, bool sideways) {
    if (!sideways) {
        return e.flip_y ? "down" : "up";
    }
    const bool wall_on_right = has_wall_on(r, e.at, 1);
    return (wall_on_right != has_wall_on(r, e.at, -1) ? wall_on_right : !e.flip_x) ? "left" : "right";
}

static bool add_spikes(reading *r, entry e) {
    const unsigned number = e.subtype >> 4U;
    if (number >= G_N_ELEMENTS(r->game->spikes) || r->game->spikes[number].length == 0) {
        return false;
    }
    const ls_spike_shape shape = r->game->spikes[number];
    const bool retracts = (e.subtype & 15U) == (shape.sideways ? LS_SPIKES_SLIDE_ACROSS : LS_SPIKES_SLIDE_UP);
    return add(r, LS_CLASSIC_SPIKES, e.at,
               json_pack("{ss si so*}", "direction", way_of_spikes(r, e, shape.sideways), "count",
                         ls_spike_count(shape), "retracts", retracts ? json_true() : NULL));
}

static const char *layer_after(entry e, unsigned bit) {
    if (e.flip_x) {
        return "keep";
    }
    return e.subtype & bit ? "b" : "a";
}

static bool add_switcher(reading *r, entry e) {
    return add(r, LS_CLASSIC_SWITCHER, e.at,
               json_pack("{ss si ss ss ss ss sb}", "orientation",
                         e.subtype & LS_SWITCHER_LEVEL ? "level" : "upright", "length",
                         LS_SHORTEST_SWITCHER << (e.subtype & LS_SWITCHER_REACH), "forward",
                         layer_after(e, LS_SWITCHER_FORWARD_B), "backward",
                         layer_after(e, LS_SWITCHER_BACKWARD_B), "forward_depth",
                         e.subtype & LS_SWITCHER_FORWARD_FRONT ? "front" : "behind", "backward_depth",
                         e.subtype & LS_SWITCHER_BACKWARD_FRONT ? "front" : "behind", "ground_only",
                         (e.subtype & LS_SWITCHER_GROUND_ONLY) != 0));
}

/// A capsule's button may be an object of its own. The two make one goal, at the lower.
static bool add_capsule(reading *r, entry e) {
    json_t *objects = json_object_get(r->stage, "objects");
    if (r->last_goal.x == e.at.x && ABS(r->last_goal.y - e.at.y) <= CAPSULE_HEIGHT) {
        json_object_set_new(json_array_get(objects, r->last_goal_index), "y",
                            json_integer(MAX(e.at.y, r->last_goal.y)));
        return true;
    }
    r->last_goal = e.at;
    r->last_goal_index = json_array_size(objects);
    return add(r, LS_CLASSIC_CAPSULE, e.at, NULL);
}

static bool add_object(reading *r, int id, entry e) {
    static bool (*const adders[LS_CLASSIC_KIND_COUNT])(reading *, entry) = {
        [LS_CLASSIC_RING] = add_ring,         [LS_CLASSIC_MONITOR] = add_monitor,
        [LS_CLASSIC_SPRING] = add_spring,     [LS_CLASSIC_SPIKES] = add_spikes,
        [LS_CLASSIC_SWITCHER] = add_switcher, [LS_CLASSIC_CAPSULE] = add_capsule,
    };
    for (ls_classic_kind kind = 0; kind < LS_CLASSIC_KIND_COUNT; kind++) {
        if (r->game->ids[kind] == id) {
            return adders[kind] != NULL ? adders[kind](r, e) : add(r, kind, e.at, NULL);
        }
    }
    return false;
}

static bool read_objects(const ls_project *project, const char *key, reading *r) {
    g_auto(ls_project_file) file = {0};
    if (ls_project_value(project, key) == NULL) {
        return true;
    }
    if (!ls_project_read(project, key, (ls_file_form){0, LARGEST_LIST, false}, &file)) {
        return false;
    }
    for (size_t at = 0; at < file.size; at += LS_OBJECT_BYTES) {
        if (at + 2 <= file.size && ls_word_at(file.bytes, at) == LS_END_OF_LIST) {
            break;
        }
        if (at + LS_OBJECT_BYTES > file.size) {
            return LS_REFUSE(&file.report, NULL, "it is cut short, in the object at byte %zu", at);
        }
        const unsigned word = ls_word_at(file.bytes, at + 2);
        const int id = file.bytes[at + 4] & (r->game->id == LS_GAME_S1 ? 0x7F : 0xFF);
        const entry e = {{(int)ls_word_at(file.bytes, at), (int)(word & LS_OBJECT_Y)},
                         file.bytes[at + 5],
                         word & r->game->flip_x,
                         word & r->game->flip_y};
        note_reach(r, e.at);
        r->skipped[id] += !add_object(r, id, e);
    }
    return true;
}

static bool read_rings(const ls_project *project, reading *r) {
    g_auto(ls_project_file) file = {0};
    if (r->game->id == LS_GAME_S1 || ls_project_value(project, "rings") == NULL) {
        return true;
    }
    if (!ls_project_read(project, "rings", (ls_file_form){2, LARGEST_LIST, false}, &file)) {
        return false;
    }
    const bool in_groups = r->game->id == LS_GAME_S2;
    for (size_t at = 0; at + 2 <= file.size; at += 4) {
        const unsigned x = ls_word_at(file.bytes, at);
        if (x >= (in_groups ? 0x8000 : LS_END_OF_LIST)) {
            return true;
        }
        const unsigned y = at + 4 <= file.size ? ls_word_at(file.bytes, at + 2) : 0;
        if (in_groups) {
            add_rings(r, (ls_point){(int)x, (int)(y & LS_OBJECT_Y)}, (y >> 12U & 7U) + 1,
                      r->game->ring_steps[y >> 15U]);
        } else if (at > 0 || x != 0 || y != 0) {
            add_rings(r, (ls_point){(int)x, (int)y}, 1, (ls_point){0, 0});
        }
    }
    return LS_REFUSE(&file.report, NULL, "it is cut short: the list of rings has no end");
}

static void warn_of_skipped(ls_report *report, int *skipped) {
    g_autoptr(GString) ids = g_string_new(NULL);
    int total = 0;
    for (int shown = 0;; shown++) {
        int commonest = 0;
        for (int id = 1; id < ID_COUNT; id++) {
            commonest = skipped[id] > skipped[commonest] ? id : commonest;
        }
        if (skipped[commonest] == 0) {
            break;
        }
        if (shown < MOST_IDS_SHOWN) {
            g_string_append_printf(ids, "%s%d of id %02X", shown == 0 ? "" : ", ", skipped[commonest],
                                   (unsigned)commonest);
        }
        g_string_append(ids, shown == MOST_IDS_SHOWN ? " and others" : "");
        total += skipped[commonest];
        skipped[commonest] = 0;
    }
    if (total > 0) {
        ls_report_warning(report, NULL, "%d object%s skipped, with no match here: %s", total,
                          total == 1 ? "" : "s", ids->str);
    }
}

bool ls_read_classic_objects(const ls_project *project, const ls_classic_terrain *terrain, json_t *stage,
                             ls_point *reach) {
    reading r = {
        .game = project->game, .terrain = terrain, .stage = stage, .reach = *reach, .last_goal = {-1, -1}};
    if (!read_objects(project, "objects", &r) || !read_rings(project, &r)) {
        return false;
    }
    r.game = ls_game_facts(LS_GAME_S2);
    if (!read_objects(project, LS_SWITCHERS_KEY, &r)) {
        return false;
    }
    warn_of_skipped(project->report, r.skipped);
    *reach = r.reach;
    return true;
}
