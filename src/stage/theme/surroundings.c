// A theme's background, times of day and water.
#include "engine/objects/scenery/types.h"
#include "stage/theme/reading.h"

#define LAYER(member) offsetof(ls_backdrop_layer, member)
#define WATER(member) offsetof(ls_water_look, member)

static const ls_value layer_values[] = {
    {"picture", LS_VALUE_PICTURE, .offset = LAYER(picture)},
    {"speed", LS_VALUE_NUMBER, LAYER(speed), .least = 0, .most = 4},
    {"foot_speed", LS_VALUE_NUMBER, LAYER(foot_speed), .least = 0, .most = 4},
    {"top", LS_VALUE_NUMBER, LAYER(top), .least = -4096, .most = 4096},
    {"climb", LS_VALUE_NUMBER, LAYER(climb), .least = -4096, .most = 4096},
    {"x", LS_VALUE_NUMBER, LAYER(x), .least = 0, .most = 1},
    {"drift", LS_VALUE_PAIR, LAYER(drift), .least = -32, .most = 32},
    {"sway", LS_VALUE_NUMBER, LAYER(sway), .least = 0, .most = 256},
    {"count", LS_VALUE_WHOLE, LAYER(count), .least = 0, .most = 200},
    {"frame_time", LS_VALUE_WHOLE, LAYER(frame_time), .least = 1, .most = 600},
    {"where", LS_VALUE_CHOICE, LAYER(where), .choices = ls_side_of_water_names},
    {"times", LS_VALUE_CHOICES, LAYER(times), .choices = ls_time_of_day_names},
    {"fills_down", LS_VALUE_FLAG, .offset = LAYER(fills_down)},
    {"glows", LS_VALUE_FLAG, .offset = LAYER(glows)},
    {"front", LS_VALUE_FLAG, .offset = LAYER(front)},
    {"from_water", LS_VALUE_FLAG, .offset = LAYER(from_water)},
    {0},
};

static const ls_value hour_values[] = {
    {"light", LS_VALUE_SOLID_COLOUR, .offset = offsetof(ls_hour, light)},
    {"haze", LS_VALUE_COLOUR, .offset = offsetof(ls_hour, haze)},
    {"sky", .kind = LS_VALUE_OTHER},
    {0},
};

static const ls_value water_values[] = {
    {"shallows", LS_VALUE_SOLID_COLOUR, .offset = WATER(shallows)},
    {"deeps", LS_VALUE_SOLID_COLOUR, .offset = WATER(deeps)},
    {"dye", LS_VALUE_COLOUR, .offset = WATER(dye)},
    {"light", LS_VALUE_SOLID_COLOUR, .offset = WATER(light)},
    {"haze", LS_VALUE_COLOUR, .offset = WATER(haze)},
    {"foam", LS_VALUE_COLOUR, .offset = WATER(foam)},
    {"soak", LS_VALUE_NUMBER, WATER(soak), .least = 0, .most = 1},
    {"shimmer", LS_VALUE_NUMBER, WATER(shimmer), .least = 0, .most = 8},
    {0},
};

void ls_set_plain_surroundings(ls_look *look) {
    look->hours[LS_DAY] = (ls_hour){{0xFF3E9BE8, 0xFF8FD4F4, 0xFFDDF5F2}, 3, 0xFFFFFFFF, 0};
    look->hours[LS_DAWN] = (ls_hour){{0xFF6C7FD0, 0xFFE9A8C0, 0xFFFFE2B0}, 3, 0xFFF4DCDC, 0x50503C3C};
    look->hours[LS_DUSK] = (ls_hour){{0xFF3A2E78, 0xFFC2548A, 0xFFFFB060}, 3, 0xFFF0B4A0, 0x60502830};
    look->hours[LS_NIGHT] = (ls_hour){{0xFF070B2A, 0xFF16245A, 0xFF35508C}, 3, 0xFF7484C8, 0x700C1430};
    look->water =
        (ls_water_look){0xFF48C4E0, 0xFF1C5CA8, 0xC02490C0, 0xFFDCF4FF, 0x2002141E, 0xE0D4DEE0, 0.5F, 0.1F};
    look->distance = 0x680C0E1C;
    look->shadow = 0x80080610;
}

static bool read_layer(const ls_theme_link *link, ls_field item) {
    ls_look *look = &link->theme->look;
    ls_backdrop_layer fresh = {.speed = 0.2F, .foot_speed = -1, .x = -1, .frame_time = 8, .times = ~0U};
    void *found;
    if (!ls_read_look_name(item, item.place.key, fresh.name) ||
        !ls_edit_named((ls_named_list){look->layers, &look->layer_count, sizeof fresh, LS_MAX_LAYERS}, item,
                       &fresh, &found)) {
        return false;
    }
    ls_backdrop_layer *layer = found;
    return layer == NULL ||
           (ls_read_values(link, &item, layer_values, layer) &&
            (layer->picture[0] != '\0' || LS_REFUSE_FIELD(item, "a new layer needs a \"picture\"")));
}

/// The slower is the further off. Layers of one speed keep their order.
static void sort_layers(ls_look *look) {
    for (size_t i = 1; i < look->layer_count; i++) {
        const ls_backdrop_layer layer = look->layers[i];
        size_t to = i;
        for (; to > 0 && look->layers[to - 1].speed > layer.speed; to--) {
            look->layers[to] = look->layers[to - 1];
        }
        look->layers[to] = layer;
    }
}

static bool read_background(const ls_theme_link *link, ls_field field) {
    ls_look *look = &link->theme->look;
    const json_t *json = field.json;
    // Its "*" stands for all that the extended theme has.
    look->layer_count =
        json_is_null(json) || json_is_null(json_object_get(json, "*")) ? 0 : look->layer_count;
    const bool read = ls_read_each(link, field, read_layer);
    sort_layers(look);
    return read;
}

static bool read_hour(const ls_theme_link *link, ls_field item, ls_hour *hour) {
    const ls_field sky = ls_member(&item, "sky");
    bool read = ls_read_values(link, &item, hour_values, hour);
    if (!read || !ls_is_given(sky)) {
        return read;
    }
    if (json_array_size(sky.json) == 0 || json_array_size(sky.json) > LS_MAX_SKY_COLOURS) {
        ls_report_expected(sky, "a list of one to six colours, from the top down");
        return false;
    }
    hour->sky_count = json_array_size(sky.json);
    for (size_t i = 0; read && i < hour->sky_count; i++) {
        read = ls_read_colour(ls_element(&sky, i), true, &hour->sky[i]);
    }
    return read;
}

static bool read_times(const ls_theme_link *link, ls_field field) {
    bool read = ls_expect_object(field);
    for (size_t i = 0; read && i < LS_TIMES_OF_DAY; i++) {
        const ls_field item = ls_member(&field, ls_time_of_day_names[i]);
        read = !ls_is_given(item) || read_hour(link, item, &link->theme->look.hours[i]);
    }
    if (read) {
        json_decref(ls_unknown_members(&field, ls_time_of_day_names));
    }
    return read;
}

bool ls_read_surroundings(const ls_theme_link *link, const ls_field *root) {
    const ls_field times = ls_member(root, "times");
    const ls_field water = ls_member(root, "water");
    return read_background(link, ls_member(root, "background")) &&
           (!ls_is_given(times) || read_times(link, times)) &&
           (!ls_is_given(water) || ls_read_values(link, &water, water_values, &link->theme->look.water));
}
