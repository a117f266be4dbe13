#include "edit/model/ghost_item.h"

#include "edit/session/options.h"

static const double arrow_at_rest = 28; // Pixels.
static const double arrow_per_speed = 10;
static const double level_degrees = 4; // An aim this near to level is level.

static const char *const habit_names[] = {[LS_HABIT_HOLD_RIGHT] = "hold_right",
                                          [LS_HABIT_HOLD_LEFT] = "hold_left",
                                          [LS_HABIT_LET_GO] = "let_go",
                                          [LS_HABIT_ROLL] = "roll",
                                          [LS_HABIT_SPIN_DASH] = "spin_dash",
                                          [LS_HABIT_LAST_RUN] = "last_run",
                                          NULL};
static const char *const layer_names[] = {"a", "b", NULL};

#define IF_MOVING "habit=hold_right|hold_left|let_go|roll"
#define IF_OWN_RUN IF_MOVING "|spin_dash"

const ls_property ls_ghost_properties[LS_GHOST_PROPERTY_COUNT] = {
    [LS_GHOST_HABIT] = {"habit", "What it does with the buttons.", .choices = habit_names},
    [LS_GHOST_CHARACTER] = {"character", "Who it is, if the stage allows.", .choices = ls_character_choices,
                            .only_if = IF_OWN_RUN},
    [LS_GHOST_SPEED] = {"speed", "Pixels a frame at the start; 6 is a full run.", LS_PROPERTY_INTEGER, 0, 0,
                        16, .only_if = IF_MOVING},
    [LS_GHOST_DIRECTION] = {"direction", "Degrees clockwise from rightward.", LS_PROPERTY_INTEGER, 0, -180,
                            180, .only_if = IF_OWN_RUN},
    [LS_GHOST_LAYER] = {"layer", "The collision layer that it starts on.", .choices = layer_names,
                        .only_if = IF_OWN_RUN},
    [LS_GHOST_SECONDS] = {"seconds", "How long it runs for.", LS_PROPERTY_INTEGER, 30, 1, 120,
                          .only_if = IF_OWN_RUN},
};

ls_item *ls_ghost_new(ls_vector at) {
    ls_placed placed = {.centre = at};
    for (size_t i = 0; i < LS_GHOST_PROPERTY_COUNT; i++) {
        placed.settings.values[i] = ls_ghost_properties[i].initial;
    }
    ls_item *ghost = ls_item_new(LS_ITEM_GHOST);
    ls_item_set_object(ghost, placed);
    return ghost;
}

char *ls_ghost_label(const ls_item *ghost) {
    const char *who = ls_character_choices[ls_ghost_value(ghost, LS_GHOST_CHARACTER)];
    return g_strconcat("Ghost: ", ls_ghost_replays(ghost) ? "last run" : who, NULL);
}

ls_vector ls_ghost_handle(const ls_item *ghost) {
    const bool from_rest = ls_ghost_value(ghost, LS_GHOST_HABIT) == LS_HABIT_SPIN_DASH;
    const double speed = from_rest ? 0 : ls_ghost_value(ghost, LS_GHOST_SPEED);
    return ls_plus(ghost->object.centre, ls_times(ls_heading(ls_ghost_value(ghost, LS_GHOST_DIRECTION)),
                                                  arrow_at_rest + arrow_per_speed * speed));
}

static void turn_to(ls_item *ghost, double degrees) {
    int32_t *values = ghost->object.settings.values;
    const bool faced_left = ls_ghost_faces_left(ghost);
    values[LS_GHOST_DIRECTION] = (int32_t)round(remainder(degrees, 360));
    if (values[LS_GHOST_HABIT] <= LS_HABIT_HOLD_LEFT && faced_left != ls_ghost_faces_left(ghost)) {
        values[LS_GHOST_HABIT] = faced_left ? LS_HABIT_HOLD_RIGHT : LS_HABIT_HOLD_LEFT;
    }
}

void ls_ghost_aim(ls_item *ghost, ls_vector to) {
    const ls_vector way = ls_minus(to, ghost->object.centre);
    const double degrees = ls_degrees_of(way);
    const double speed = round((ls_norm(way) - arrow_at_rest) / arrow_per_speed);
    turn_to(ghost, fabs(remainder(degrees, 180)) > level_degrees ? degrees : way.x < 0 ? 180 : 0);
    ghost->object.settings.values[LS_GHOST_SPEED] =
        (int32_t)CLAMP(speed, 0, ls_ghost_properties[LS_GHOST_SPEED].most);
}

void ls_ghost_transform(ls_item *ghost, ls_matrix m) {
    const ls_vector at = ls_apply(m, ghost->object.centre);
    const ls_vector way = ls_minus(ls_apply(m, ls_ghost_handle(ghost)), at);
    if (m.x.x != 1 || m.y.y != 1) {
        turn_to(ghost, ls_degrees_of(way));
    }
    ls_item_set_object(ghost,
                       (ls_placed){.centre = {round(at.x), round(at.y)}, .settings = ghost->object.settings});
}

guint ls_jump_count(const ls_item *ghost) {
    return (guint)json_array_size(json_object_get(ghost->extras, "jumps"));
}

ls_jump_point ls_jump_at(const ls_item *ghost, guint index) {
    const json_t *jump = json_array_get(json_object_get(ghost->extras, "jumps"), index);
    return (ls_jump_point){
        {json_number_value(json_array_get(jump, 0)), json_number_value(json_array_get(jump, 1))},
        (int32_t)json_number_value(json_array_get(jump, 2))};
}

void ls_set_jump(ls_item *ghost, guint index, const ls_jump_point *jump) {
    g_autoptr(json_t) jumps = json_array();
    json_array_extend(jumps, json_object_get(ghost->extras, "jumps"));
    json_array_remove(jumps, index);
    if (jump != NULL) {
        const double x = CLAMP(jump->at.x, LS_LEAST_COORDINATE, LS_MOST_COORDINATE);
        const double y = CLAMP(jump->at.y, LS_LEAST_COORDINATE, LS_MOST_COORDINATE);
        json_array_insert_new(jumps, MIN(index, json_array_size(jumps)),
                              json_pack("[iii]", (int)round(x), (int)round(y), jump->hold));
    }
    ls_item_set_extra(ghost, "jumps", json_array_size(jumps) == 0 ? NULL : json_incref(jumps));
}
