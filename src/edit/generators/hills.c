#include "edit/generators/rules.h"

enum { COUNT, WAVELENGTH, HEIGHT, THICKNESS, DIRECTION };
enum { CREST_HANDLE, COUNT_HANDLE, THICKNESS_HANDLE, HANDLE_COUNT };

/// A cubic with level handles this share of its width long is as steep in the middle as half a cosine wave.
static const double cosine_handle = 1 - 2 / G_PI;

static const ls_property properties[] = {
    [COUNT] = LS_NUMBER_PROPERTY("count", 3, 1, 64, "How many hills."),
    [WAVELENGTH] = LS_NUMBER_PROPERTY("wavelength", 384, 64, 4096, "Pixels from one crest to the next."),
    [HEIGHT] = LS_NUMBER_PROPERTY("height", 56, 4, 2048, "Pixels from the floor to a crest."),
    [THICKNESS] = LS_NUMBER_PROPERTY("thickness", 64, 8, 4096, "Pixels of solid below the floor."),
    [DIRECTION] = LS_DIRECTION_PROPERTY("The way that they run from the origin."),
};

static void hills_build(ls_draft *draft) {
    const double slope_width = draft->values[WAVELENGTH] / 2.0;
    const ls_vector handle = {slope_width * cosine_handle, 0};
    ls_vector from = {0, 0};
    ls_curve *curve = ls_draft_shape(draft);
    ls_curve_move_to(curve, from);
    for (int32_t i = 1; i <= 2 * draft->values[COUNT]; i++) {
        const ls_vector to = {i * slope_width, i % 2 == 1 ? -draft->values[HEIGHT] : 0};
        ls_curve_cubic_to(curve, ls_plus(from, handle), ls_minus(to, handle), to);
        from = to;
    }
    ls_close_below(curve, draft->values[THICKNESS]);
}

static size_t hills_handles(const int32_t *values, ls_generator_handle *handles) {
    const double wavelength = values[WAVELENGTH];
    handles[CREST_HANDLE] = (ls_generator_handle){{wavelength / 2, -values[HEIGHT]}, "Wavelength and height"};
    handles[COUNT_HANDLE] = (ls_generator_handle){{wavelength * values[COUNT], 0}, "Count"};
    handles[THICKNESS_HANDLE] = (ls_generator_handle){{wavelength / 2, values[THICKNESS]}, "Thickness"};
    return HANDLE_COUNT;
}

static void hills_drag(double *values, size_t handle, ls_vector to) {
    if (handle == CREST_HANDLE) {
        values[WAVELENGTH] = 2 * to.x;
        values[HEIGHT] = -to.y;
    } else if (handle == COUNT_HANDLE) {
        values[COUNT] = to.x / values[WAVELENGTH];
    } else {
        values[THICKNESS] = to.y;
    }
}

static const ls_generator_rules rules = {
    .build = hills_build,
    .handles = hills_handles,
    .drag = hills_drag,
    .stretches =
        {[WAVELENGTH] = LS_STRETCH_WIDTH, [HEIGHT] = LS_STRETCH_HEIGHT, [THICKNESS] = LS_STRETCH_HEIGHT},
};

const ls_generator_kind ls_hills_kind = {
    .name = "hills",
    .label = "Hills",
    .doc = "Rolling hills that start and end level.",
    .properties = properties,
    .property_count = G_N_ELEMENTS(properties),
    .rules = &rules,
};
