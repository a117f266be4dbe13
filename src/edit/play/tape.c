#include "edit/play/tape.h"

#include "engine/world/snapshot.h"
#include "engine/world/world_internal.h"

enum { FIRST_SPACING = 256 /* frames */, MOST_REEL_BYTES = 4 << 20 };

typedef struct still {
    ls_scene scene;
    char snapshot[];
} still;

typedef struct ls_reel {
    ls_baked *baked;
    ls_world *world, *home;
    int32_t first;
    int32_t spacing;
    GPtrArray *stills; ///< Of GBytes: at `first`, and at every `spacing` frames from there.
} ls_reel;

ls_world *ls_world_clone(const ls_world *world) {
    const ls_world_def def = ls_default_world_def(world->stage);
    ls_error error;
    ls_world *clone = ls_world_create(world->stage, &def, &error);
    if (clone == NULL) {
        g_error("%s", error.message); // Only memory can be lacking, which GLib treats so everywhere.
    }
    ls_world_copy(clone, world);
    return clone;
}

static void free_reel(gpointer data) {
    ls_reel *reel = data;
    ls_world_destroy(reel->world);
    ls_world_destroy(reel->home);
    g_ptr_array_unref(reel->stills);
    ls_baked_unref(reel->baked);
    g_free(reel);
}

ls_tape *ls_tape_new(void) {
    ls_tape *tape = g_new0(ls_tape, 1);
    tape->moments = g_array_new(FALSE, FALSE, sizeof(ls_moment));
    tape->reels = g_ptr_array_new_with_free_func(free_reel);
    return tape;
}

void ls_tape_free(ls_tape *tape) {
    g_array_unref(tape->moments);
    g_ptr_array_unref(tape->reels);
    g_free(tape);
}

static ls_reel *reel_at(const ls_tape *tape, guint index) {
    return tape->reels->pdata[index];
}

int32_t ls_tape_start(const ls_tape *tape) {
    return reel_at(tape, 0)->first;
}

static size_t reel_size(const ls_reel *reel) {
    size_t size = 0;
    for (guint i = 0; i < reel->stills->len; i++) {
        size += g_bytes_get_size(reel->stills->pdata[i]);
    }
    return size;
}

size_t ls_tape_size(const ls_tape *tape) {
    size_t size = tape->moments->len * sizeof(ls_moment);
    for (guint i = 0; i < tape->reels->len; i++) {
        size += reel_size(reel_at(tape, i));
    }
    return size;
}

static void keep_still(const ls_tape *tape) {
    ls_reel *reel = tape->reel;
    const size_t size = sizeof(still) + ls_snapshot_size(reel->world);
    still *kept = g_malloc(size);
    kept->scene = tape->scene;
    ls_take_snapshot(reel->world, kept->snapshot);
    g_ptr_array_add(reel->stills, g_bytes_new_take(kept, size));
    if (reel_size(reel) > MOST_REEL_BYTES) {
        for (guint i = 1; i < reel->stills->len; i++) {
            g_ptr_array_remove_index(reel->stills, i); // Every other one, as the rest move down.
        }
        reel->spacing *= 2;
    }
}

static void mount(ls_tape *tape, ls_reel *reel) {
    tape->reel = reel;
    tape->baked = reel->baked;
    tape->world = reel->world;
}

/// Returns whether a new life began.
static bool advance(ls_tape *tape, ls_buttons held) {
    const ls_reel *reel = tape->reel;
    ls_world_step(reel->world, held);
    ls_scene_follow(&tape->scene, reel->world);
    tape->frame++;
    const bool restarted = ls_world_count_events(reel->world, LS_EVENT_RESTARTED) > 0;
    if (restarted && reel->home != NULL) {
        ls_world_copy(reel->world, reel->home);
        tape->scene = ls_scene_start(reel->world);
    }
    return restarted;
}

void ls_tape_wind(ls_tape *tape, int32_t frame) {
    frame = CLAMP(frame, ls_tape_start(tape), ls_tape_end(tape));
    guint index = tape->reels->len - 1;
    while (reel_at(tape, index)->first > frame) {
        index--;
    }
    ls_reel *reel = reel_at(tape, index);
    if (reel != tape->reel || frame < tape->frame || frame - tape->frame > reel->spacing) {
        const int32_t number = (frame - reel->first) / reel->spacing;
        const still *kept = g_bytes_get_data(reel->stills->pdata[number], NULL);
        mount(tape, reel);
        ls_restore_snapshot(reel->world, kept->snapshot);
        tape->scene = kept->scene;
        tape->frame = reel->first + number * reel->spacing;
    }
    while (tape->frame < frame) {
        advance(tape, ls_tape_moment(tape, tape->frame)->held);
    }
}

void ls_tape_cut(ls_tape *tape) {
    guint index;
    if (g_ptr_array_find(tape->reels, tape->reel, &index)) {
        g_ptr_array_set_size(tape->reels, (gint)index + 1);
        g_ptr_array_set_size(tape->reel->stills, (tape->frame - tape->reel->first) / tape->reel->spacing + 1);
    }
    g_array_set_size(tape->moments, (guint)tape->frame);
}

void ls_tape_splice(ls_tape *tape, const ls_baked *baked, const ls_world *world, const ls_scene *scene,
                    const ls_world *home) {
    ls_tape_cut(tape);
    ls_reel *reel = g_new(ls_reel, 1);
    *reel = (ls_reel){ls_baked_ref(baked),
                      ls_world_clone(world),
                      home == NULL ? NULL : ls_world_clone(home),
                      tape->frame,
                      FIRST_SPACING,
                      g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    if (tape->reel != NULL && tape->reel->first == tape->frame) {
        g_ptr_array_remove(tape->reels, tape->reel);
    } else if (tape->reels->len == LS_MOST_REELS) {
        g_ptr_array_remove_index(tape->reels, 0);
    }
    g_ptr_array_add(tape->reels, reel);
    mount(tape, reel);
    tape->scene = *scene;
    keep_still(tape);
}

void ls_tape_record(ls_tape *tape, ls_buttons held) {
    const bool follows_edit = tape->frame > 0 && tape->frame == tape->reel->first;
    const bool restarted = advance(tape, held);
    ls_moment moment = ls_moment_of(tape->world, held);
    moment.restarted = restarted;
    moment.happening = follows_edit ? LS_STAGE_EDITED : moment.happening;
    g_array_append_val(tape->moments, moment);
    if ((tape->frame - tape->reel->first) % tape->reel->spacing == 0) {
        keep_still(tape);
    }
}
