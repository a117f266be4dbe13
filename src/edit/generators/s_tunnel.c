// The middle of the tube is a straight mouth, two equal arcs that bend opposite ways, and another mouth. The
// shorter it is for its drop, the farther the arcs turn, until at half a turn each it doubles back like the
// letter.
#include "edit/generators/rules.h"
#include "engine/objects/behaviour.h"

enum {
    TIGHTEST_BEND = 8, ///< The least radius of a wall's outer face.
    RECESS = 3,        ///< Of the back wall at each mouth, or its turf would show past the roof.
};
enum { LENGTH, DROP, DIAMETER, THICKNESS, DIRECTION };
enum { END_HANDLE, DIAMETER_HANDLE, THICKNESS_HANDLE, HANDLE_COUNT };

static const ls_property properties[] = {
    [LENGTH] = LS_NUMBER_PROPERTY("length", 384, 96, 8192,
                                  "Pixels along from mouth to mouth; more if the bends need the room."),
    [DROP] = LS_NUMBER_PROPERTY("drop", 128, -4096, 4096,
                                "Pixels by which the far mouth is lower; negative to go up."),
    [DIAMETER] = LS_NUMBER_PROPERTY("diameter", 64, 48, 256, "Pixels from floor to roof."),
    [THICKNESS] = LS_NUMBER_PROPERTY("thickness", 24, 8, 256, "Pixels through each wall."),
    [DIRECTION] = LS_DIRECTION_PROPERTY("The way that it runs from the origin."),
};

typedef struct course {
    ls_vector start, end; ///< The middles of the mouths.
    double mouth;         ///< The length of each straight.
    double radius, sweep; ///< Of each arc; negative if the tunnel climbs, and 0 if it is level.
} course;

static course course_of(const int32_t *values) {
    const double half = values[DIAMETER] / 2.0;
    const double drop = values[DROP];
    const double mouth = values[DIAMETER];
    const double least_radius = half + values[THICKNESS] + TIGHTEST_BEND;
    const double least_span = ceil(sqrt(fmax(4 * fabs(drop) * least_radius - drop * drop, 0)));
    const double span = fmax(values[LENGTH] - 2 * mouth, least_span);
    return (course){
        .start = {0, -half},
        .end = {span + 2 * mouth, drop - half},
        .mouth = mouth,
        .radius = drop == 0 ? 0 : (span * span + drop * drop) / (4 * drop),
        .sweep = 2 * ls_degrees_of((ls_vector){span, drop}),
    };
}

/// Goes on from one mouth to the other, `below` the middle. `way` is 1 from the start, or -1 from the end:
/// the course is the same after half a turn.
static void trace(ls_curve *curve, const course *c, double way, double below) {
    const ls_vector from = way > 0 ? c->start : c->end;
    const ls_vector to = way > 0 ? c->end : c->start;
    if (c->radius != 0) {
        const ls_vector to_centre = {way * c->mouth, way * c->radius};
        ls_curve_line_to(curve, (ls_vector){from.x + to_centre.x, from.y + below});
        ls_curve_arc_round(curve, ls_plus(from, to_centre), c->sweep);
        ls_curve_arc_round(curve, ls_minus(to, to_centre), -c->sweep);
    }
    ls_curve_line_to(curve, (ls_vector){to.x, to.y + below});
}

/// Adds the strip between two distances below the middle.
static void add_strip(ls_curve *curve, const course *c, double upper, double lower) {
    ls_curve_move_to(curve, (ls_vector){c->start.x, c->start.y + upper});
    trace(curve, c, 1, upper);
    ls_curve_line_to(curve, (ls_vector){c->end.x, c->end.y + lower});
    trace(curve, c, -1, lower);
    ls_curve_close(curve);
}

/// Halfway along a mouth, where at any tilt it meets both walls. `inward` is 1 at the start, or -1.
static void add_zone(ls_draft *draft, ls_vector mouth, double inward) {
    const double half = draft->values[DIAMETER] / 2.0;
    const ls_vector at = ls_apply(draft->tilt, (ls_vector){mouth.x + inward * half, mouth.y});
    const double reach = half / draft->tilt.x.x;
    ls_draft_line(draft, &ls_roll_zone_type, at.x, at.y - reach, at.y + reach, inward > 0 ? "roll" : "free",
                  inward > 0 ? "free" : "roll");
}

static void tunnel_build(ls_draft *draft) {
    const course c = course_of(draft->values);
    const double inside = draft->values[DIAMETER] / 2.0;
    const double outside = inside + draft->values[THICKNESS];
    ls_curve *walls = ls_draft_shape(draft);
    add_strip(walls, &c, -outside, -inside);
    add_strip(walls, &c, inside, outside);

    // These two end inside the walls, so that neither leaves a sliver on the track.
    const double mid_wall = (inside + outside) / 2;
    course back_wall = c;
    back_wall.start.x += RECESS;
    back_wall.end.x -= RECESS;
    back_wall.mouth -= RECESS;
    add_strip(ls_draft_shape(draft), &back_wall, -mid_wall, mid_wall);
    ls_draft_fix(draft, LS_SHAPE_SOLID, LS_SOLID_NONE);
    ls_draft_fix(draft, LS_SHAPE_DEPTH, LS_DEPTH_BEHIND);
    draft->made.bore = ls_curve_new();
    add_strip(draft->made.bore, &c, -mid_wall, mid_wall);

    add_zone(draft, c.start, 1);
    add_zone(draft, c.end, -1);
}

static size_t tunnel_handles(const int32_t *values, ls_generator_handle *handles) {
    handles[END_HANDLE] = (ls_generator_handle){{course_of(values).end.x, values[DROP]}, "Length and drop"};
    handles[DIAMETER_HANDLE] = (ls_generator_handle){{0, -values[DIAMETER]}, "Diameter"};
    handles[THICKNESS_HANDLE] = (ls_generator_handle){{0, values[THICKNESS]}, "Thickness"};
    return HANDLE_COUNT;
}

static void tunnel_drag(double *values, size_t handle, ls_vector to) {
    if (handle == END_HANDLE) {
        values[LENGTH] = to.x;
        values[DROP] = to.y;
    } else if (handle == DIAMETER_HANDLE) {
        values[DIAMETER] = -to.y;
    } else {
        values[THICKNESS] = to.y;
    }
}

static const ls_generator_rules rules = {
    .build = tunnel_build,
    .handles = tunnel_handles,
    .drag = tunnel_drag,
    .stretches = {[LENGTH] = LS_STRETCH_WIDTH,
                  [DROP] = LS_STRETCH_HEIGHT,
                  [DIAMETER] = LS_STRETCH_BOTH,
                  [THICKNESS] = LS_STRETCH_BOTH},
};

const ls_generator_kind ls_s_tunnel_kind = {
    .name = "s_tunnel",
    .label = "S-tunnel",
    .doc = "A winding tube, through the ground or the air, in which the player must roll.",
    .properties = properties,
    .property_count = G_N_ELEMENTS(properties),
    .rules = &rules,
};
