// Which layers are solid.
#include <string.h>

#include "convert/tiled/make/build.h"

enum { LONGEST_LIST = 600, LONGEST_STEP = 256 };

static ls_tiled_plan *plan_at(const ls_tiled_builder *b, int index) {
    return &g_array_index(b->plans, ls_tiled_plan, index);
}

static char *path_of(const ls_tiled_builder *b, const ls_tiled_plan *plan) {
    g_autofree char *cut = g_strndup(plan->layer->label.name, LONGEST_STEP);
    g_autofree char *name = g_utf8_make_valid(cut, -1);
    g_autofree char *group = plan->layer->parent < 0 ? NULL : path_of(b, plan_at(b, plan->layer->parent));
    return group == NULL || strlen(group) > LONGEST_LIST ? g_steal_pointer(&name)
                                                         : g_strconcat(group, "/", name, NULL);
}

char *ls_tiled_quote_layer(const ls_tiled_builder *b, const ls_tiled_plan *plan) {
    g_autofree char *path = path_of(b, plan);
    return ls_quote(path);
}

static bool could_be_solid(const ls_tiled_plan *plan) {
    const ls_tiled_layer *layer = plan->layer;
    for (guint i = 0; layer->objects != NULL && i < layer->objects->len; i++) {
        const ls_tiled_form form = g_array_index(layer->objects, ls_tiled_object, i).form;
        if (form != LS_TILED_POINT && form != LS_TILED_TEXT) {
            return true;
        }
    }
    return layer->cells != NULL && layer->cells->len > 0;
}

static bool is_left_out(const ls_tiled_plan *plan) {
    return could_be_solid(plan) && !plan->gave && plan->mark.thing.kind != LS_MEANS_IGNORED;
}

static bool is_no_group(const ls_tiled_plan *plan) {
    return plan->layer->cells != NULL || plan->layer->objects != NULL;
}

static GPtrArray *list_layers(const ls_tiled_builder *b, bool (*test)(const ls_tiled_plan *)) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < (int)b->plans->len; i++) {
        if (test(plan_at(b, i))) {
            g_ptr_array_add(names, path_of(b, plan_at(b, i)));
        }
    }
    return names;
}

static char *join(const GPtrArray *names) {
    GString *out = g_string_new(names->len == 0 ? "none" : "");
    guint count = 0;
    for (; count < names->len && out->len < LONGEST_LIST; count++) {
        g_autofree char *quoted = ls_quote(names->pdata[count]);
        g_string_append_printf(out, "%s%s", count == 0 ? "" : ", ", quoted);
    }
    if (count < names->len) {
        g_string_append_printf(out, " and %u more", names->len - count);
    }
    return g_string_free(out, FALSE);
}

static void ask(ls_tiled_builder *b, const char *why, bool (*test)(const ls_tiled_plan *)) {
    ls_import_job_clear(b->job);
    b->job->question = LS_ASKS_SOLID_LAYERS;
    b->job->choices = list_layers(b, test);
    g_autofree char *names = join(b->job->choices);
    LS_TILED_GIVE_UP(b, "%s; name each solid one with --solid-layer NAME. The layers are %s", why, names);
}

static char *spelling(const char *name, bool is_loose) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return is_loose ? g_utf8_casefold(g_strstrip(valid), -1) : g_steal_pointer(&valid);
}

static bool choose(ls_tiled_builder *b, const char *name, bool is_loose) {
    g_autofree char *wanted = spelling(name, is_loose);
    bool found = false;
    for (int i = 0; i < (int)b->plans->len; i++) {
        g_autofree char *path = path_of(b, plan_at(b, i));
        g_autofree char *whole = spelling(path, is_loose);
        g_autofree char *own = spelling(plan_at(b, i)->layer->label.name, is_loose);
        if (g_str_equal(wanted, whole) || g_str_equal(wanted, own)) {
            plan_at(b, i)->role = LS_TILED_CHOSEN;
            found = true;
        }
    }
    return found;
}

/// A layer's own word wins, except that `walls` in a group of backgrounds are background too.
static void take_group_mark(ls_tiled_mark *mark, const ls_tiled_mark *group) {
    json_object_update_missing(mark->keys, group->keys);
    if (mark->thing.kind == LS_MEANS_NOTHING &&
        (mark->firmness == LS_TILED_UNSAID || group->thing.kind == LS_MEANS_IGNORED)) {
        mark->thing = (ls_meaning){group->thing.kind, json_incref(group->thing.keys), .plural = false};
    }
    if (mark->firmness == LS_TILED_UNSAID ||
        (mark->firmness == LS_TILED_HINTED && mark->terrain && group->firmness != LS_TILED_UNSAID)) {
        mark->firmness = group->firmness;
        mark->terrain = group->terrain;
    }
}

static bool has_choice(const ls_tiled_builder *b) {
    return b->job->solid_layers != NULL && b->job->solid_layers[0] != NULL;
}

static ls_tiled_role role_of(const ls_tiled_builder *b, const ls_tiled_plan *plan) {
    const ls_tiled_mark *mark = &plan->mark;
    // Makers hide a layer of collision to see their art, and an old `ground` to be rid of it.
    const bool is_stated = mark->firmness == LS_TILED_STATED && mark->terrain && !has_choice(b);
    if (mark->thing.kind == LS_MEANS_IGNORED || (!plan->layer->visible && !is_stated)) {
        return LS_TILED_HIDDEN;
    }
    if (is_stated) {
        return LS_TILED_SOLID;
    }
    if (has_choice(b) || plan->layer->has_parallax || ls_tiled_denies_terrain(mark) ||
        mark->thing.kind != LS_MEANS_NOTHING) {
        return LS_TILED_HOLLOW;
    }
    return mark->terrain ? LS_TILED_SOLID : LS_TILED_OPEN;
}

static void settle(const ls_tiled_builder *b, ls_tiled_plan *plan) {
    const ls_tiled_plan *group = plan->layer->parent < 0 ? NULL : plan_at(b, plan->layer->parent);
    if (group != NULL) {
        take_group_mark(&plan->mark, &group->mark);
    }
    if (plan->role != LS_TILED_CHOSEN && (group == NULL || group->role != LS_TILED_CHOSEN)) {
        plan->role = role_of(b, plan);
    } else {
        plan->role = LS_TILED_CHOSEN;
        if (g_strcmp0(json_string_value(json_object_get(plan->mark.keys, "solid")), "none") == 0) {
            json_object_del(plan->mark.keys, "solid");
        }
    }
    if (plan->role >= LS_TILED_SOLID) {
        ls_meaning_clear(&plan->mark.thing);
        plan->mark.thing.kind = LS_MEANS_NOTHING;
    }
}

void ls_tiled_plan_layers(ls_tiled_builder *b) {
    for (guint i = 0; i < b->map->layers->len; i++) {
        const ls_tiled_layer *layer = ls_tiled_layer_at(b->map, i);
        const ls_tiled_plan plan = {layer,
                                    .mark = ls_tiled_mark_of(b->glossary, &layer->label, LS_TILED_OF_LAYER)};
        g_array_append_val(b->plans, plan);
    }
    for (const char *const *name = b->job->solid_layers; name != NULL && *name != NULL && !b->failed;
         name++) {
        if (!choose(b, *name, false) && !choose(b, *name, true)) {
            g_autofree char *quoted = ls_quote(*name);
            g_autofree char *why = g_strdup_printf("there is no layer %s of tiles or objects", quoted);
            ask(b, why, is_no_group);
        }
    }
    for (int i = 0; i < (int)b->plans->len; i++) {
        settle(b, plan_at(b, i));
    }
}

void ls_tiled_review_layers(ls_tiled_builder *b) {
    if (b->failed || has_choice(b)) {
        return;
    }
    bool has_terrain = b->classic_tiles != NULL;
    for (guint i = 0; i < b->shapes->len; i++) {
        const json_t *solid = json_object_get(g_array_index(b->shapes, ls_tiled_shape, i).keys, "solid");
        has_terrain |= g_strcmp0(json_string_value(solid), "none") != 0;
    }
    bool has_doubt = false;
    for (int i = 0; i < (int)b->plans->len; i++) {
        const ls_tiled_plan *plan = plan_at(b, i);
        has_doubt |= could_be_solid(plan) && (!plan->gave || plan->passed_over);
    }
    g_autoptr(GPtrArray) left_out = list_layers(b, is_left_out);
    if (!has_terrain && has_doubt && !b->is_ours) {
        ask(b, "nothing says which layers are solid", could_be_solid);
    } else if (left_out->len > 0) {
        g_autofree char *names = join(left_out);
        ls_report_warning(b->job->report, NULL,
                          "nothing comes of these layers: %s. --solid-layer chooses the solid ones", names);
    }
}
