#include "edit/generators/rules.h"

enum { LENGTH, HEIGHT, STYLE, DIRECTION };
enum { STRAIGHT, CURVED };

static const char *const style_names[] = {[STRAIGHT] = "straight", [CURVED] = "curved", NULL};

static const ls_property properties[] = {
    [LENGTH] = LS_NUMBER_PROPERTY("length", 160, 16, 8192, "Pixels along the floor."),
    [HEIGHT] = LS_NUMBER_PROPERTY("height", 64, 4, 4096, "Pixels from the floor to the tip."),
    [STYLE] = {.key = "style",
               .doc = "A curved one starts level, and ends twice as steep as a straight one.",
               .initial = CURVED,
               .choices = style_names},
    [DIRECTION] = LS_DIRECTION_PROPERTY("The way that it rises."),
};

static ls_vector tip_of(const int32_t *values) {
    return (ls_vector){values[LENGTH], -values[HEIGHT]};
}

static void ramp_build(ls_draft *draft) {
    const ls_vector tip = tip_of(draft->values);
    ls_curve *curve = ls_draft_shape(draft);
    ls_curve_move_to(curve, (ls_vector){0, 0});
    if (draft->values[STYLE] == CURVED) {
        // A parabola, since an arc would overhang in a ramp higher than it is long.
        ls_curve_cubic_to(curve, (ls_vector){tip.x / 3, 0}, (ls_vector){tip.x * 2 / 3, tip.y / 3}, tip);
    } else {
        ls_curve_line_to(curve, tip);
    }
    ls_close_below(curve, LS_FOOTING);
}

static size_t ramp_handles(const int32_t *values, ls_generator_handle *handles) {
    handles[0] = (ls_generator_handle){tip_of(values), "Length and height"};
    return 1;
}

static void ramp_drag(double *values, size_t handle G_GNUC_UNUSED, ls_vector to) {
    values[LENGTH] = to.x;
    values[HEIGHT] = -to.y;
}

static const ls_generator_rules rules = {
    .build = ramp_build,
    .handles = ramp_handles,
    .drag = ramp_drag,
    .stretches = {[LENGTH] = LS_STRETCH_WIDTH, [HEIGHT] = LS_STRETCH_HEIGHT},
};

const ls_generator_kind ls_ramp_kind = {
    .name = "ramp",
    .label = "Ramp",
    .doc = "A slope that ends in a drop, to throw the player onward.",
    .properties = properties,
    .property_count = G_N_ELEMENTS(properties),
    .rules = &rules,
};
