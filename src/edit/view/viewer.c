#include "edit/view/viewer.h"

#include "edit/geometry/placement.h"
#include "edit/play/trial.h"

static const double least_object_zoom = 1.0 / 24; // A ring is then under a pixel wide.
static const double sprite_margin = 1024;         // A chain or a stream of air can reach far from its object.

void ls_viewer_clear(ls_viewer *viewer) {
    g_clear_pointer(&viewer->lens, ls_lens_free);
    g_clear_pointer(&viewer->terrain, ls_live_terrain_unref);
}

static void add_objects(GArray *defs, const ls_placed *objects, guint count) {
    for (guint i = 0; i < count; i++) {
        const ls_object_def def = ls_placed_def(&objects[i]);
        g_array_append_val(defs, def);
    }
}

GArray *ls_object_defs_near(const ls_editor *e, ls_bounds area) {
    GArray *defs = g_array_new(FALSE, FALSE, sizeof(ls_object_def));
    g_autoptr(GPtrArray) items = ls_model_find(e->model, area);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        if (!item->hidden && item->kind == LS_ITEM_OBJECT) {
            add_objects(defs, &item->object, 1);
        } else if (!item->hidden && item->parts != NULL) {
            add_objects(defs, (const void *)item->parts->data, item->parts->len);
        }
    }
    return defs;
}

/// Closer than art is drawn: a smaller picture, with each pixel repeated.
static bool draw_magnified(ls_lens *lens, ls_shot shot, ls_image image, gint64 deadline) {
    const double share = LS_MOST_LENS_SCALE / shot.scale;
    const ls_vector corner = {(shot.left + 0.5) * share, (shot.top + 0.5) * share};
    shot.scale = LS_MOST_LENS_SCALE;
    shot.left = (int32_t)floor(corner.x);
    shot.top = (int32_t)floor(corner.y);
    const int32_t width = (int32_t)(image.width * share) + 2;
    const int32_t height = (int32_t)(image.height * share) + 2;
    g_autofree ls_colour *pixels = g_new(ls_colour, (size_t)width * (size_t)height);
    const ls_image small = {pixels, width, height, width};
    const bool complete = ls_lens_draw(lens, &shot, small, deadline);
    for (int32_t y = 0; y < image.height; y++) {
        const ls_colour *from = ls_image_row(&small, (int32_t)(corner.y - shot.top + y * share));
        ls_colour *to = ls_image_row(&image, y);
        for (int32_t x = 0; x < image.width; x++) {
            to[x] = from[(int32_t)(corner.x - shot.left + x * share)];
        }
    }
    return complete;
}

bool ls_viewer_draw(ls_viewer *viewer, ls_editor *e, const ls_viewport *view, int density, ls_image image,
                    gint64 deadline) {
    ls_editor_preview(e);
    ls_live_terrain *terrain = viewer->instead != NULL ? viewer->instead : e->terrain;
    ls_art_files_set_theme(viewer->files, ls_model_theme(e->model));
    if (viewer->terrain != terrain) {
        ls_viewer_clear(viewer);
        viewer->terrain = ls_live_terrain_ref(terrain);
        viewer->lens = ls_lens_new(terrain->preview, viewer->files);
    }
    const bool has_objects = !viewer->terrain_only && view->zoom >= least_object_zoom;
    g_autoptr(GArray) objects =
        has_objects ? ls_object_defs_near(e, ls_bounds_grow(ls_viewport_area(view), sprite_margin))
                    : g_array_new(FALSE, FALSE, sizeof(ls_object_def));
    add_objects(objects, (const void *)e->pending->data, has_objects ? e->pending->len : 0);
    const ls_stage_settings *stage = ls_model_stage(e->model);
    const ls_vector start = ls_model_get(e->model, LS_START_ID)->object.centre;
    const ls_paused_player paused = e->paused == NULL ? (ls_paused_player){0} : ls_trial_player(e->paused);
    const ls_shot shot = {
        .scale = view->zoom * density,
        .left = (int32_t)view->offset.x * density,
        .top = (int32_t)view->offset.y * density,
        .layers = (unsigned)e->options[LS_OPTION_LAYERS],
        .water = ls_water_line(stage),
        .start = viewer->terrain_only ? NULL : &(ls_point){ls_to_fixed(start.x), ls_to_fixed(start.y)},
        .objects = (const void *)objects->data,
        .object_count = objects->len,
        .time = (ls_time_of_day)stage->settings.values[LS_STAGE_TIME_OF_DAY],
        .scatter = viewer->terrain_only ? 0 : stage->settings.values[LS_STAGE_SCATTER],
        .background = !viewer->terrain_only && e->options[LS_OPTION_SHOW_BACKGROUND],
        .paused = e->paused == NULL || viewer->terrain_only ? NULL : &paused,
    };
    return shot.scale > LS_MOST_LENS_SCALE ? draw_magnified(viewer->lens, shot, image, deadline)
                                           : ls_lens_draw(viewer->lens, &shot, image, deadline);
}
