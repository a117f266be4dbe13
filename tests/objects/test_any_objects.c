// Every type, with random properties, paths and wires, among random terrain.
#include <string.h>

#include "engine/world/world_internal.h"
#include "stage/document/wires.h"
#include "support/random.h"
#include "support/view.h"

enum { WIDTH = 1400, HEIGHT = 900, SHAPES = 8, FRAMES = 1500, LOOK_AHEAD = 120 };

static void add_shapes(GString *text, GRand *random) {
    g_string_append_printf(text, "'shapes': [{'path': 'M0 700 Q700 %d %d 700 V%d H0 Z'}",
                           random_int(random, 500, 900), WIDTH, HEIGHT);
    for (int i = 0; i < SHAPES; i++) {
        const int size = random_int(random, 10, 140);
        g_string_append_printf(text, ", {'id': 's%d', 'solid': '%s', 'path': 'M%d %d l%d %d q%d %d %d %d Z'}",
                               i, i % 3 == 0 ? "top" : "all", random_int(random, 0, WIDTH),
                               random_int(random, 300, 750), 2 * size, random_int(random, -size, size),
                               random_int(random, -size, size), size, -size, size);
    }
    g_string_append(text, "]");
}

static void add_properties(GString *text, const ls_object_type *type, GRand *random) {
    for (const ls_property *p = type->properties; p != NULL && p < type->properties + type->property_count;
         p++) {
        if (p->kind == LS_PROPERTY_CHOICE) {
            const int count = (int)g_strv_length((char **)p->choices);
            g_string_append_printf(text, ", '%s': '%s'", p->key,
                                   p->choices[random_int(random, 0, count - 1)]);
        } else if (p->kind == LS_PROPERTY_FLAG) {
            g_string_append_printf(text, ", '%s': %d", p->key, random_int(random, 0, 1));
        } else {
            const int values[] = {
                p->least,   p->most,    p->initial,
                p->initial, p->initial, random_int(random, p->least, MIN(p->most, MAX(p->least, 0) + 300))};
            g_string_append_printf(text, ", '%s': %d", p->key,
                                   values[random_int(random, 0, G_N_ELEMENTS(values) - 1)]);
        }
    }
}

static void add_extras(GString *text, const GPtrArray *types, guint index, GRand *random, int *shapes_moved) {
    const ls_object_type *type = types->pdata[index];
    if (ls_extra_of(type, LS_EXTRA_PATH) != NULL && random_int(random, 0, 5) > 0) {
        g_string_append_printf(text, ", '%s': 'M0 0 Q%d %d %d %d l%d %d%s'", type->extras[LS_EXTRA_PATH].key,
                               random_int(random, -200, 200), random_int(random, -200, 200),
                               random_int(random, -200, 200), random_int(random, -200, 200),
                               random_int(random, -99, 99), random_int(random, -99, 99),
                               g_rand_boolean(random) ? "Z" : "");
    }
    if (ls_moves_shapes(type)) {
        g_string_append_printf(text, ", 'shapes': ['s%d']", (*shapes_moved)++);
    } else if (ls_extra_of(type, LS_EXTRA_TARGETS) != NULL) {
        g_string_append(text, ", 'targets': [");
        for (int wires = 0; wires < 3;) {
            const int target = random_int(random, 0, (int)types->len - 1);
            if (((const ls_object_type *)types->pdata[target])->signal_doc != NULL) {
                g_string_append_printf(text, "%s'o%d'", wires++ == 0 ? "" : ", ", target);
            }
        }
        g_string_append(text, "]");
    }
}

static ls_stage *random_stage(GRand *random) {
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    for (size_t i = 0; ls_object_type_at(i / 2) != NULL; i++) {
        // Only one goal, or most runs would end early.
        if (!ls_object_type_at(i / 2)->only_spawned &&
            (i % 2 == 0 || ls_object_type_at(i / 2) != ls_object_type_named("goal"))) {
            g_ptr_array_add(types, (gpointer)ls_object_type_at(i / 2));
        }
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "{'format': 'loopsmith-stage', 'version': 1, 'size': [%d, %d], 'start': [700, 200], "
                    "'super_form': true, "
                    "'water': %d, 'tide': %d, ",
                    WIDTH, HEIGHT, random_int(random, 500, 1200), random_int(random, 0, 200));
    add_shapes(text, random);
    int shapes_moved = 0;
    for (guint i = 0; i < types->len; i++) {
        const ls_object_type *type = types->pdata[i];
        g_string_append_printf(text, "%s{'id': 'o%u', 'type': '%s', 'x': %d, 'y': %d",
                               i == 0 ? ", 'objects': [" : ", ", i, type->name, random_int(random, 0, WIDTH),
                               random_int(random, 400, 750));
        add_properties(text, type, random);
        add_extras(text, types, i, random, &shapes_moved);
        g_string_append_c(text, '}');
    }
    g_autofree char *json = json_text("%s]}", text->str);
    ls_error error;
    ls_stage *stage =
        ls_stage_parse(json, strlen(json), "random", NULL, &error); // A picture may be too large.
    if (stage == NULL) {
        FAIL("%s", error.message);
    }
    return stage;
}

static void describe_object(void *text, const ls_object_state *o) {
    g_string_append_printf(text, " %d:%d,%d,%d,%d", o->id, o->x, o->y, o->xsp, o->ysp);
}

/// All that the public API tells of a world.
static char *describe(const ls_world *world) {
    const ls_player *p = ls_world_player(world);
    const ls_act *act = ls_world_act(world);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d %d %d %d %d %d %d %d %d | %d %d %d %d %d |", p->x, p->y, p->xsp, p->ysp, p->gsp,
                    p->angle, p->state, p->rings, p->shield, act->score, act->lives, act->water, act->clock,
                    act->locked);
    size_t count;
    for (const ls_event *event = ls_world_events(world, &count); count-- > 0; event++) {
        g_string_append_printf(text, " e%d=%d", event->kind, event->value);
    }
    ls_world_visit_objects(world, NULL, describe_object, text);
    return g_string_free(text, FALSE);
}

static ls_world *random_world(const ls_stage *stage, GRand *random) {
    ls_world_def def = ls_default_world_def(stage);
    def.rules = *ls_rules_at((size_t)random_int(random, 0, 3));
    def.character = *ls_character_at((size_t)random_int(random, 0, 2));
    def.lives = 99;
    return ls_world_create(stage, &def, NULL);
}

/// Now and then the player is put somewhere else with rings, so that it meets more than it would reach.
static void step(ls_world *world, ls_buttons held, int frame, guint seed) {
    if (frame % 50 == 0 && ls_world_player(world)->state == LS_PLAYER_NORMAL &&
        !ls_world_player(world)->carried) {
        ls_player player = *ls_world_player(world);
        player.x = LS_PX(20 + ((guint)frame * 7919 + seed * 131) % (WIDTH - 60));
        player.y = LS_PX(250 + ((guint)frame * 104729 + seed) % 300);
        player.air = true;
        player.on_object = false;
        player.rings = 60;
        ls_world_set_player(world, &player);
    }
    ls_world_step(world, held);
}

TEST(a_snapshot_taken_at_any_frame_has_the_same_future) {
    guint64 kinds_seen = 0;
    for (guint seed = 0; seed < seed_count(24); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_stage) stage = random_stage(random);
        g_autoptr(ls_world) world = random_world(stage, random);
        g_autoptr(ls_world) restored = random_world(stage, random);
        masher player = {.random = random};
        for (int frame = 0; frame < FRAMES;) {
            // `restored` holds another past, so that a copy which misses anything is found out.
            for (int stray = random_int(random, 0, 60); stray > 0; stray--) {
                step(restored, mash(&player), stray, seed);
            }
            ls_world_copy(restored, world);
            for (const int end = frame + random_int(random, 1, LOOK_AHEAD); frame < end; frame++) {
                const ls_buttons held = mash(&player);
                step(world, held, frame, seed);
                step(restored, held, frame, seed);
                g_autofree char *expected = describe(world);
                g_autofree char *found = describe(restored);
                assert_string_equal(found, expected);
                for (size_t i = 0; i < world->events.count; i++) {
                    kinds_seen |= G_GUINT64_CONSTANT(1) << world->events.items[i].kind;
                }
            }
        }
    }
    static const ls_event_kind wanted[] = {
        LS_EVENT_SWITCHED, LS_EVENT_DOOR_MOVED,      LS_EVENT_BUMPED,   LS_EVENT_TUBE_ENTERED,
        LS_EVENT_CRUMBLED, LS_EVENT_ENEMY_DESTROYED, LS_EVENT_RESTARTED};
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++) {
        CHECK(kinds_seen >> wanted[i] & 1U);
    }
}

TEST(any_objects_can_be_drawn_at_any_frame) {
    enum { VIEW_WIDTH = 424 };
    g_autoptr(ls_art) art = ls_art_load(1, NULL);
    g_autofree ls_colour *pixels = g_new(ls_colour, (size_t)VIEW_WIDTH * LS_VIEW_HEIGHT);
    for (guint seed = 0; seed < seed_count(8); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(500 + seed);
        g_autoptr(ls_stage) stage = random_stage(random);
        g_autoptr(ls_world) world = random_world(stage, random);
        g_autoptr(ls_renderer) renderer = ls_renderer_create(stage, art, VIEW_WIDTH, LS_VIEW_HEIGHT, NULL);
        ls_scene scene = ls_scene_start(world);
        masher player = {.random = random};
        for (int frame = 0; frame < FRAMES; frame++) {
            step(world, mash(&player), frame, seed);
            ls_scene_follow(&scene, world);
            if (frame % 25 == 0) {
                memset(pixels, 0, sizeof *pixels * VIEW_WIDTH * LS_VIEW_HEIGHT);
                ls_draw_view(renderer, world, &scene, &(ls_view_options){.debug = frame % 2},
                             (ls_image){pixels, VIEW_WIDTH, LS_VIEW_HEIGHT, VIEW_WIDTH});
                CHECK_EQUAL(pixels[random_int(random, 0, VIEW_WIDTH * LS_VIEW_HEIGHT - 1)] >> 24U, 255);
            }
        }
    }
}
