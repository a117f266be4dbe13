#include "edit/actions/dressing.h"

#include "edit/geometry/placement.h"
#include "edit/tools/tool.h"
#include "engine/draw/scene.h"
#include "engine/objects/scenery/types.h"

enum { LARGEST_DECORATION = 256, LARGEST_FILL = 256, LONGEST_STEM = 40, USUAL_GROUND = 144 };

static const json_t *choice_of(const ls_editor *e) {
    return json_object_get(ls_model_get(e->model, LS_STAGE_ID)->extras, "theme");
}

static void put_choice(ls_editor *e, json_t *choice) {
    ls_item *stage = ls_draft(e, LS_STAGE_ID);
    ls_item_set_extra(stage, "theme", choice);
    ls_put(e, stage);
}

const char *ls_base_theme(const ls_editor *e) {
    const json_t *choice = choice_of(e);
    const char *name =
        json_string_value(json_is_object(choice) ? json_object_get(choice, "extends") : choice);
    return name != NULL ? name : LS_USUAL_THEME;
}

void ls_set_base_theme(ls_editor *e, const char *name) {
    if (!json_is_object(choice_of(e))) {
        put_choice(e, json_string(name));
        return;
    }
    json_t *choice = json_copy((json_t *)choice_of(e));
    json_object_set_new(choice, "extends", json_string(name));
    put_choice(e, choice);
}

const json_t *ls_own_theme_part(const ls_editor *e, const char *part) {
    return json_object_get(choice_of(e), part);
}

static json_t *object_in(json_t *parent, const char *key) {
    if (!json_is_object(json_object_get(parent, key))) {
        json_object_set_new(parent, key, json_object());
    }
    return json_object_get(parent, key);
}

void ls_set_theme_part(ls_editor *e, const char *part, const char *name, const char *key, json_t *value) {
    json_t *choice = json_is_object(choice_of(e)) ? json_deep_copy(choice_of(e))
                                                  : json_pack("{ss}", "extends", ls_base_theme(e));
    json_t *members = object_in(choice, part);
    json_t *holder = key == NULL ? members : object_in(members, name);
    if (value != NULL) {
        json_object_set_new(holder, key == NULL ? name : key, value);
    } else {
        json_object_del(holder, key == NULL ? name : key);
    }
    if (json_object_size(members) == 0) {
        json_object_del(choice, part);
    }
    put_choice(e, choice);
}

void ls_set_material(ls_editor *e, const ls_item *terrain, const char *name) {
    ls_item *item = ls_item_copy(terrain);
    ls_item_set_extra(item, "material", name == NULL ? NULL : json_string(name));
    ls_put(e, item);
}

/// The file's name with no folder or ending, and a number after it if a bundled name would be hidden.
static char *name_for(const char *file, const char *taken, size_t count, size_t stride, const json_t *own) {
    g_autofree char *base = g_path_get_basename(file);
    g_autofree char *stem =
        g_ascii_strdown(base, strrchr(base, '.') == NULL ? -1 : strrchr(base, '.') - base);
    char *name = g_utf8_substring(stem, 0, MIN(g_utf8_strlen(stem, -1), LONGEST_STEM / 2));
    for (size_t i = 0; i < count && json_object_get(own, name) == NULL; i++) {
        if (g_str_equal(taken + i * stride, name)) {
            g_autofree char *plain = name;
            return g_strconcat("my ", plain, NULL);
        }
    }
    return name;
}

static void add_decoration(ls_editor *e, const char *name, ls_picture_facts facts, ls_vector at) {
    ls_item *item = ls_item_new(LS_ITEM_OBJECT);
    ls_placed object =
        ls_placed_new(ls_object_type_named("decoration"), (ls_vector){round(at.x), round(at.y)});
    const double longest = fmax(facts.width / facts.frames, facts.height);
    if (longest > LARGEST_DECORATION) {
        object.settings.values[LS_PICTURE_HEIGHT] =
            (int32_t)fmax(round(facts.height * LARGEST_DECORATION / longest), 1);
    }
    // Behind the terrain, one that is dropped on the ground would not be seen.
    object.settings.values[LS_PICTURE_PROPERTY_COUNT] = LS_DEPTH_MIDDLE;
    ls_item_set_object(item, object);
    ls_item_set_extra(item, "file", json_string(name));
    ls_select_one(e, ls_add(e, item));
}

/// In front of the other layers. A short one is raised from the foot of the view, where the ground would hide
/// it.
static void add_layer(ls_editor *e, const char *file, ls_picture_facts facts) {
    const ls_look *look = &ls_model_theme(e->model)->look;
    double speed = 0;
    for (size_t i = 0; i < look->layer_count; i++) {
        const ls_backdrop_layer *layer = &look->layers[i];
        speed = layer->front || layer->count > 0 || layer->where == LS_BELOW_WATER ? speed : layer->speed;
    }
    g_autofree char *name = name_for(file, look->layers->name, look->layer_count, sizeof *look->layers,
                                     ls_own_theme_part(e, "background"));
    const int height = (int)fmin(round(facts.height), LS_VIEW_HEIGHT);
    ls_set_theme_part(e, "pictures", file, NULL, json_pack("{sssi}", "file", file, "height", height));
    ls_set_theme_part(e, "background", name, NULL,
                      json_pack("{sssfsi}", "picture", file, "speed",
                                fmin(ceil(speed * 100 + 0.5), 400) / 100, "top",
                                MAX(USUAL_GROUND - height, 0)));
    ls_select_one(e, LS_NO_ID);
}

static GPtrArray *terrain_to_fill(const ls_editor *e, ls_vector at) {
    const ls_item *picked = ls_pick(e, at);
    GPtrArray *items = ls_selected(e);
    if (picked != NULL && ls_is_terrain(picked) && !ls_is_selected(e, picked->id)) {
        g_ptr_array_set_size(items, 0);
        g_ptr_array_add(items, ls_item_ref(picked));
    }
    for (guint i = items->len; i > 0; i--) {
        if (!ls_is_terrain(items->pdata[i - 1])) {
            g_ptr_array_remove_index(items, i - 1);
        }
    }
    return items;
}

bool ls_can_fill_at(const ls_editor *e, ls_vector at) {
    g_autoptr(GPtrArray) items = terrain_to_fill(e, at);
    return items->len > 0;
}

/// The new material keeps the trims that the shape had.
static void add_fill(ls_editor *e, const char *file, ls_picture_facts facts, ls_vector at) {
    g_autoptr(GPtrArray) items = terrain_to_fill(e, at);
    const ls_item *first = items->pdata[0];
    const ls_look *look = &ls_model_theme(e->model)->look;
    const int32_t *values = first->settings.values;
    g_autofree char *like =
        g_strdup(look->materials[ls_look_material(look, ls_material_id(ls_material_of(first->extras)),
                                                  (ls_solidity)values[LS_SHAPE_SOLID],
                                                  (ls_depth)values[LS_SHAPE_DEPTH])]
                     .name);
    g_autofree char *name = name_for(file, look->materials->name, look->material_count,
                                     sizeof *look->materials, ls_own_theme_part(e, "materials"));
    if (facts.width / facts.frames > LARGEST_FILL) {
        ls_set_theme_part(e, "pictures", file, NULL,
                          json_pack("{sssi}", "file", file, "width", LARGEST_FILL));
    }
    if (json_object_get(ls_own_theme_part(e, "materials"), name) == NULL) {
        ls_set_theme_part(e, "materials", name, "like", json_string(like));
    }
    ls_set_theme_part(e, "materials", name, "fill", json_string(file));
    for (guint i = 0; i < items->len; i++) {
        ls_set_material(e, items->pdata[i], name);
    }
}

/// Takes the change back if it has left a theme that cannot be read, such as one with too many layers.
static void commit_if_sound(ls_editor *e, const char *label, bool was_sound) {
    ls_error error;
    g_autoptr(ls_theme) theme = ls_theme_read(choice_of(e), e->model->folder,
                                              &(ls_report){.file = "The theme", .error = &error}, NULL);
    if (theme == NULL && was_sound) {
        ls_history_rewind(e->history);
        ls_notify(e, "%s.", error.message);
    }
    ls_commit(e, label, false);
}

void ls_use_file(ls_editor *e, const char *name, ls_file_use use, ls_vector at) {
    static const char *const labels[] = {"Add a picture", "Add a background layer", "Fill with a picture",
                                         "Set the music"};
    ls_picture_facts facts = {0};
    ls_error error;
    if (use != LS_USE_MUSIC && !ls_assets_inspect_picture(e->model->assets, "stage", name, &facts, &error)) {
        ls_notify(e, "%s.", error.message);
        return;
    }
    if (use == LS_USE_FILL && !ls_can_fill_at(e, at)) {
        ls_notify(e, "Select a shape to fill first.");
        return;
    }
    g_autoptr(ls_theme) before =
        ls_theme_read(choice_of(e), e->model->folder, &(ls_report){.file = ""}, NULL);
    ls_begin(e);
    if (use == LS_USE_DECORATION) {
        add_decoration(e, name, facts, at);
    } else if (use == LS_USE_BACKGROUND) {
        add_layer(e, name, facts);
    } else if (use == LS_USE_FILL) {
        add_fill(e, name, facts, at);
    } else {
        ls_set_theme_part(e, "sounds", "music/stage", NULL, json_string(name));
        ls_notify(e, "%s is now the stage's music.", name);
    }
    commit_if_sound(e, labels[use], before != NULL);
}
