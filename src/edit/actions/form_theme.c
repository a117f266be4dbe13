// The inspector's fields whose choices come from the theme.
#include "edit/actions/dressing.h"
#include "edit/actions/form.h"
#include "engine/objects/scenery/types.h"

enum { SPEED, TOP, CLIMB, DRIFT, HEIGHT, SHOWN };

static const char layer_prefix[] = "layer ";

static const ls_property layer_properties[] = {
    [SPEED] = {LS_WHOLE("speed", 0, 0, 400, "Per cent of the camera's. The slower is the further back.")},
    [TOP] = {LS_WHOLE("top", 0, -4096, 4096, "Pixels from the top of the view, which is 240 high.")},
    [CLIMB] = {LS_WHOLE("climb", 0, -4096, 4096,
                        "Pixels by which it sinks as the view climbs the whole stage.")},
    [DRIFT] = {LS_WHOLE("drift", 0, -1920, 1920, "Pixels a second that it moves to the right by itself.")},
    [HEIGHT] = {LS_WHOLE("height", 0, 1, 4096, "Pixels.")},
    [SHOWN] = {LS_FLAG("keep", 1, "Untick it to remove the layer.")},
};

static gboolean same_name(gconstpointer a, gconstpointer b) {
    return g_ascii_strcasecmp(a, b) == 0;
}

/// The form takes the names. `current` is added to them if it is not among them.
static ls_entry choice_entry(ls_form *form, ls_entry entry, GPtrArray *names, const char *current) {
    guint index;
    if (!g_ptr_array_find_with_equal_func(names, current, same_name, &index)) {
        index = names->len;
        g_ptr_array_add(names, g_strdup(current));
    }
    entry.kind = LS_ENTRY_CHOICE;
    entry.whole = true;
    entry.value = index;
    entry.most = names->len - 1;
    g_ptr_array_add(names, NULL);
    entry.choices = (const char *const *)g_ptr_array_free(names, FALSE);
    g_ptr_array_add(form->lists, (gpointer)entry.choices);
    return entry;
}

static const char *chosen_name(const ls_entry *entry) {
    return entry->choices[(int)entry->value];
}

static void set_theme(ls_editor *e, const ls_entry *entry) {
    ls_set_base_theme(e, chosen_name(entry));
}

static void set_layer(ls_editor *e, const ls_entry *entry) {
    const char *name = entry->section + strlen(layer_prefix);
    g_autofree char *picture = g_strdup(json_string_value(
        json_object_get(json_object_get(ls_own_theme_part(e, "background"), name), "picture")));
    g_autoptr(json_t) whole = json_integer((json_int_t)entry->value);
    if (entry->index == SHOWN) {
        ls_set_theme_part(e, "background", name, NULL, NULL);
        if (json_object_get(ls_own_theme_part(e, "pictures"), picture) != NULL) {
            ls_set_theme_part(e, "pictures", picture, NULL, NULL);
        }
    } else if (entry->index == HEIGHT) {
        ls_set_theme_part(e, "pictures", picture, "height", json_incref(whole));
        if (strchr(picture, '.') != NULL) {
            ls_set_theme_part(e, "pictures", picture, "file", json_string(picture));
        }
    } else if (entry->index == DRIFT) {
        ls_set_theme_part(e, "background", name, "drift",
                          json_pack("[fi]", round(entry->value * 1000 / LS_FRAMES_PER_SECOND) / 1000, 0));
    } else {
        ls_set_theme_part(e, "background", name, entry->key,
                          entry->index == SPEED ? json_real(entry->value / 100) : json_incref(whole));
    }
}

static void add_layer_entries(const ls_theme *theme, const ls_backdrop_layer *layer, ls_form *form) {
    g_autofree char *section = g_strconcat(layer_prefix, layer->name, NULL);
    const double values[] = {[SPEED] = layer->speed * 100,
                             [TOP] = layer->top,
                             [CLIMB] = layer->climb,
                             [DRIFT] = layer->drift[0] * LS_FRAMES_PER_SECOND,
                             [HEIGHT] = ls_theme_picture_named(theme, layer->picture)->size.height,
                             [SHOWN] = 1};
    for (int i = 0; i <= SHOWN; i++) {
        ls_entry entry =
            ls_property_entry(g_intern_string(section), layer_properties, i, (int32_t)lround(values[i]));
        entry.set = set_layer;
        g_array_append_val(form->entries, entry);
    }
}

void ls_add_theme_entries(const ls_editor *e, ls_form *form) {
    g_autofree char **found = ls_theme_names(e->model->folder);
    GPtrArray *names = g_ptr_array_new();
    for (char **name = found; *name != NULL; name++) {
        g_ptr_array_add(names, *name);
    }
    const ls_entry theme = choice_entry(
        form,
        (ls_entry){"look", "theme",
                   "What dresses the stage: a bundled theme, an installed one, or a folder beside the stage.",
                   .set = set_theme},
        names, ls_base_theme(e));
    g_array_append_val(form->entries, theme);
    for (int i = LS_STAGE_TIME_OF_DAY; i <= LS_STAGE_SCATTER; i++) {
        const ls_entry entry = ls_stage_setting_entry(e, "look", i);
        g_array_append_val(form->entries, entry);
    }
    const ls_theme *loaded = ls_model_theme(e->model);
    for (size_t i = 0; i < loaded->look.layer_count; i++) {
        const ls_backdrop_layer *layer = &loaded->look.layers[i];
        if (json_is_string(json_object_get(json_object_get(ls_own_theme_part(e, "background"), layer->name),
                                           "picture"))) {
            add_layer_entries(loaded, layer, form);
        }
    }
}

static void set_material(ls_editor *e, const ls_entry *entry) {
    g_autoptr(GPtrArray) items = ls_selected(e);
    for (guint i = 0; i < items->len; i++) {
        if (ls_is_terrain(items->pdata[i])) {
            ls_set_material(e, items->pdata[i], entry->value == 0 ? NULL : chosen_name(entry));
        }
    }
}

void ls_add_material_entry(const ls_editor *e, const GPtrArray *items, ls_form *form) {
    const ls_item *first = NULL;
    bool mixed = false;
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        if (ls_is_terrain(item)) {
            first = first != NULL ? first : item;
            mixed |= g_strcmp0(ls_material_of(item->extras), ls_material_of(first->extras)) != 0;
        }
    }
    if (first == NULL) {
        return;
    }
    const ls_look *look = &ls_model_theme(e->model)->look;
    GPtrArray *names = g_ptr_array_new();
    g_ptr_array_add(names, g_strdup("(usual)"));
    for (size_t i = 0; i < look->material_count; i++) {
        g_ptr_array_add(names, g_strdup(look->materials[i].name));
    }
    const char *current = ls_material_of(first->extras);
    const ls_entry entry =
        choice_entry(form,
                     (ls_entry){"shape", "material", "Which of the theme's materials it is made of.",
                                .mixed = mixed, .set = set_material},
                     names, current != NULL ? current : names->pdata[0]);
    g_array_append_val(form->entries, entry);
}

static const ls_prop *prop_named(const ls_look *look, const char *picture) {
    for (const ls_material *material = look->materials; material < look->materials + look->material_count;
         material++) {
        for (size_t i = 0; i < material->prop_count; i++) {
            if (g_str_equal(material->props[i].picture, picture)) {
                return &material->props[i];
            }
        }
    }
    return NULL;
}

static void set_prop(ls_editor *e, const ls_entry *entry) {
    ls_item *item = ls_item_copy(ls_only_selected(e));
    const ls_prop *prop = prop_named(&ls_model_theme(e->model)->look, chosen_name(entry));
    if (prop != NULL) {
        item->object.settings.values[LS_PROP_FRAME_TIME] = prop->frame_time;
        item->object.settings.values[LS_PROP_GLOWS] = prop->glows;
    }
    ls_item_set_extra(item, entry->key, json_string(chosen_name(entry)));
    ls_put(e, item);
}

void ls_add_prop_entry(const ls_editor *e, const ls_item *item, ls_form *form) {
    const ls_look *look = &ls_model_theme(e->model)->look;
    GPtrArray *names = g_ptr_array_new();
    for (const ls_material *material = look->materials; material < look->materials + look->material_count;
         material++) {
        for (const ls_prop *prop = material->props; prop < material->props + material->prop_count; prop++) {
            if (prop_named(look, prop->picture) == prop) {
                g_ptr_array_add(names, g_strdup(prop->picture));
            }
        }
    }
    const ls_extra *extra = &ls_prop_type.extras[LS_EXTRA_TEXT];
    const ls_placed object = ls_item_placed(item);
    const ls_entry entry =
        choice_entry(form, (ls_entry){ls_prop_type.name, extra->key, extra->doc, .set = set_prop}, names,
                     ls_extra_text(&object, LS_EXTRA_TEXT));
    g_array_append_val(form->entries, entry);
}
