// Objects, as marks of their true size. Each is a group whose origin is the object's centre.
#include <string.h>

#include "convert/svg/out/writing.h"
#include "engine/objects/behaviour.h"

enum { USUAL_REACH = 16 };

typedef struct picture {
    const char *type;
    const char *drawing; ///< Facing up. It is filled with the colour, and outlined.
    const char *colour;
} picture;

/// A type with no drawing is a box with its name; one with no colour either is unseen in play.
static const picture pictures[] = {
    {"ring", "<path d=\"M-8 0a8 8 0 0 0 16 0a8 8 0 0 0-16 0zm3.5 0a4.5 4.5 0 0 1 9 0a4.5 4.5 0 0 1-9 0z\"/>",
     "#f7c325"},
    {"spring", "<path d=\"M-16-8h32v6h-10l4 4h-20l4-4h-10zM-14 4h28v4h-28z\"/>", "#f7c325"},
    {"monitor", "<path d=\"M-14-16h28v32h-28z\"/><path d=\"M-10-12h20v18h-20z\" fill=\"#bfe9ff\"/>",
     "#8794a3"},
    {"checkpoint", "<path d=\"M-2-12h4v36h-4z\"/><circle cy=\"-17\" r=\"7\"/>", "#3b82e0"},
    {"goal",
     "<path d=\"M-2-24h4v48h-4z\"/><path d=\"M2-24h26v20h-26z\" fill=\"#fff\"/><path "
     "d=\"M2-24h13v20h13v-10h-26z\"/>",
     "#2b2f3a"},
    {"bumper", "<circle r=\"16\"/><circle r=\"8\" fill=\"#fff\"/>", "#e0489a"},
    {"bubble", "<circle r=\"14\"/>", "#bfe9ff"},
    {"enemy",
     "<path d=\"M-14 12v-10a14 14 0 0 1 28 0v10z\"/><path d=\"M-9-3l7 3v4h-7zM9-3l-7 3v4h7z\" "
     "fill=\"#fff\"/>",
     "#d9412e"},
    {"boss",
     "<path d=\"M-28 24v-48l14 14l14-14l14 14l14-14v48z\"/><path d=\"M-18 0l14 6v6h-14zM18 0l-14 6v6h14z\" "
     "fill=\"#fff\"/>",
     "#8e2fb0"},
    {"prop", "<path d=\"M0-14l10 18h-8v8h-4v-8h-8z\"/>", "#62a85a"},
    {"spikes", NULL, "#c5ccd6"},
    {"platform", NULL, "#d9a45b"},
    {"bridge", NULL, "#b07a3c"},
    {"collapsing", NULL, "#d9a45b"},
    {"breakable", NULL, "#c98f6b"},
    {"pushable", NULL, "#c98f6b"},
    {"conveyor", NULL, "#8794a3"},
    {"door", NULL, "#8794a3"},
    {"booster", NULL, "#ff9d3b"},
    {"fan", NULL, "#9fd8e8"},
    {"switch", NULL, "#ff9d3b"},
    {"sign", NULL, "#f2e3bd"},
    {"hazard", NULL, "#ff7a59"},
    {"tube", NULL, "#9fd8e8"},
    {"bubble_vent", NULL, "#9fd8e8"},
};

static picture picture_of(const ls_object_type *type) {
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++) {
        if (g_str_equal(pictures[i].type, type->name)) {
            return pictures[i];
        }
    }
    return (picture){0};
}

static const char *choice_of(const ls_placed *object, const char *key) {
    for (size_t i = 0; i < object->type->property_count; i++) {
        const ls_property *property = &object->type->properties[i];
        if (property->choices != NULL && g_str_equal(property->key, key)) {
            return property->choices[object->settings.values[i]];
        }
    }
    return "";
}

/// Clockwise from up.
static int degrees_of(const ls_placed *object) {
    static const char *const ways[] = {"up",        "up_right", "right",   "down_right", "down",
                                       "down_left", "left",     "up_left", NULL};
    return 45 * MAX(ls_find_name(choice_of(object, "direction"), ways), 0);
}

/// From its centre. The size of one that has a file or a path is not known until it is baked.
static ls_rect box_of(const ls_placed *object) {
    const ls_object_behaviour *behaviour = object->type->behaviour;
    const ls_rect usual = {-USUAL_REACH, -USUAL_REACH, USUAL_REACH, USUAL_REACH};
    if (ls_extra_of(object->type, LS_EXTRA_FILE) != NULL) {
        return usual;
    }
    ls_object_def def = ls_default_object_def(object->type);
    memcpy(def.values, object->settings.values, sizeof def.values);
    const ls_object self = ls_object_of(&def, 0);
    const ls_rect box = (behaviour->body != NULL ? behaviour->body : behaviour->reach)(&self);
    return box.right - box.left > 2 || box.bottom - box.top > 2 ? box : usual;
}

static void write_spikes(GString *out, const ls_placed *object) {
    const ls_rect box = box_of(object);
    const int teeth = MAX(box.right - box.left, box.bottom - box.top) / 8;
    g_string_append_printf(out, "<path transform=\"rotate(%d)\" d=\"M%d 16", degrees_of(object), -4 * teeth);
    for (int i = 0; i < teeth; i++) {
        g_string_append(out, "l4-32l4 32");
    }
    g_string_append(out, "z\"/>");
}

static void write_box(GString *out, const ls_placed *object, bool seen) {
    const ls_rect box = box_of(object);
    g_string_append_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"%s/>", box.left, box.top,
                           MAX(box.right - box.left, 1), MAX(box.bottom - box.top, 1),
                           seen ? "" : " fill-opacity=\"0.08\" stroke-dasharray=\"4 3\"");
    const char *text = ls_extra_text(object, LS_EXTRA_TEXT);
    g_string_append(out, "<text y=\"3\" stroke=\"none\" fill=\"#2b2f3a\">");
    ls_svg_write_text(out, text != NULL && *text != '\0' ? text : object->type->name);
    g_string_append(out, "</text>");
}

static bool follows_route(const ls_placed *object) {
    const ls_extra *extra = ls_extra_of(object->type, LS_EXTRA_PATH);
    return ls_extra_text(object, LS_EXTRA_PATH) != NULL &&
           (extra->only_if == NULL || json_object_get(object->extras, extra->key) != NULL ||
            g_str_equal(choice_of(object, "motion"), "path"));
}

void ls_svg_write_object(GString *out, const ls_placed *object, const json_t *json, guint order) {
    const picture look = picture_of(object->type);
    const char *colour = g_str_equal(choice_of(object, "power"), "red") ? "#d9412e" : look.colour;
    g_string_append(out, "    <g");
    ls_svg_put_place(out, object->centre);
    g_string_append_printf(out, " fill=\"%s\" stroke=\"%s\" loopsmith:order=\"%u\"",
                           colour != NULL ? colour : "#7a4fd6", colour != NULL ? "#2b2f3a" : "#7a4fd6",
                           order);
    ls_svg_put_label(out, json, object->type->name);
    ls_svg_put_json(out, "loopsmith:object", json);
    g_string_append_c(out, '>');
    if (g_str_equal(object->type->name, "spring")) {
        g_string_append_printf(out, "<g transform=\"rotate(%d)\">%s</g>", degrees_of(object), look.drawing);
    } else if (g_str_equal(object->type->name, "spikes")) {
        write_spikes(out, object);
    } else if (look.drawing != NULL) {
        g_string_append(out, look.drawing);
    } else {
        write_box(out, object, colour != NULL);
    }
    if (follows_route(object)) {
        g_string_append(out, "<path loopsmith:route=\"true\" inkscape:label=\"path\" fill=\"none\" "
                             "stroke=\"#7a4fd6\" stroke-width=\"2\" stroke-dasharray=\"6 4\"");
        ls_svg_put_path(out, ls_extra_text(object, LS_EXTRA_PATH));
        g_string_append(out, "/>");
    }
    g_string_append(out, "</g>\n");
}

void ls_svg_write_start(GString *out, ls_vector at) {
    g_string_append(out, "    <g id=\"start\" inkscape:label=\"start\" loopsmith:start=\"true\"");
    ls_svg_put_place(out, at);
    g_string_append(
        out,
        "><rect x=\"-10\" y=\"-20\" width=\"20\" height=\"40\" rx=\"9\" fill=\"#1fae6b\" stroke=\"#2b2f3a\"/>"
        "<path d=\"M-4-7l10 7l-10 7z\" fill=\"#fff\"/></g>\n");
}
