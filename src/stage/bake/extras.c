#include "stage/bake/extras.h"

#include "stage/path/flatten.h"

ls_baked_extras *ls_baked_extras_ref(const ls_baked_extras *baked) {
    return g_atomic_rc_box_acquire((ls_baked_extras *)baked);
}

static void clear_extras(gpointer data) {
    ls_baked_extras *baked = data;
    g_free((gpointer)baked->extras.path);
    g_free((gpointer)baked->extras.text);
    ls_asset_unref(baked->extras.creature);
    ls_asset_unref(baked->extras.picture);
    g_array_unref(baked->targets);
    g_clear_pointer(&baked->outlines, g_array_unref);
}

void ls_baked_extras_unref(gpointer baked) {
    if (baked != NULL) {
        g_atomic_rc_box_release_full(baked, clear_extras);
    }
}

static bool bake_path(const char *data, ls_extras *extras) {
    ls_error error;
    g_autoptr(GArray) segments = ls_parse_path(data, &error);
    g_autoptr(GArray) points =
        segments == NULL ? NULL : ls_flatten_line(segments, LS_MAX_PATH_REACH, LS_MAX_WAYPOINTS);
    if (points == NULL) {
        return false;
    }
    ls_waypoint *path = g_new0(ls_waypoint, points->len);
    for (guint i = 0; i < points->len; i++) {
        const ls_vector at = g_array_index(points, ls_vector, i);
        path[i].at = (ls_point){ls_to_fixed(at.x), ls_to_fixed(at.y)};
    }
    extras->path = path;
    extras->path_count = points->len;
    return ls_measure_path(path, points->len);
}

/// The game's font has only ASCII.
static char *plain_text(const char *text) {
    GString *plain = g_string_new(NULL);
    g_autofree char *ascii = g_str_to_ascii(text, "C");
    for (const char *at = ascii; *at != '\0' && plain->len < LS_MAX_TEXT; at++) {
        g_string_append_len(plain, *at == '\t' ? " " : at, *at != '\r');
    }
    return g_string_free(plain, FALSE);
}

/// A decoration names a picture, and its table begins as a picture's does. Any other type names a creature.
static bool bake_file(const ls_placed *object, ls_assets *assets, ls_extras *extras, ls_report *report,
                      const ls_place *place) {
    const char *name = ls_extra_text(object, LS_EXTRA_FILE);
    if (name == NULL) {
        return true;
    }
    const ls_place *own = LS_AT_KEY(place, object->type->extras[LS_EXTRA_FILE].key);
    if (object->type == ls_object_type_named("decoration")) {
        extras->picture = ls_assets_picture(assets, name, object->settings.values, report, own);
        return true;
    }
    extras->creature = ls_assets_creature(assets, name, report, own);
    return extras->creature != NULL;
}

ls_baked_extras *ls_bake_extras(const ls_placed *object, ls_assets *assets, ls_report *report,
                                const ls_place *place) {
    g_autoptr(ls_baked_extras) baked = g_atomic_rc_box_new0(ls_baked_extras);
    baked->targets = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    const char *text = ls_extra_text(object, LS_EXTRA_TEXT);
    const char *path = ls_extra_text(object, LS_EXTRA_PATH);
    baked->extras.text = text == NULL ? NULL : plain_text(text);
    if (path != NULL && !bake_path(path, &baked->extras)) {
        ls_report_error(report, LS_AT_KEY(place, object->type->extras[LS_EXTRA_PATH].key),
                        "an object's path may have %d edges, within %d pixels of its centre each way",
                        LS_MAX_WAYPOINTS - 1, LS_MAX_PATH_REACH);
        return NULL;
    }
    return bake_file(object, assets, &baked->extras, report, place) ? g_steal_pointer(&baked) : NULL;
}
