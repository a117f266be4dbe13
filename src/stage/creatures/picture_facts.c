#include "stage/creatures/picture_facts.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

#include "loopsmith/creature.h"

enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12, HEADER_SIZE = 13, MOST_DASHES = 20000 };

static uint32_t number_at(const guint8 *bytes) {
    return (uint32_t)bytes[0] << 24U | (uint32_t)bytes[1] << 16U | (uint32_t)bytes[2] << 8U | bytes[3];
}

static bool read_png(ls_report *report, const guint8 *bytes, size_t size, ls_picture_facts *facts) {
    bool has_pixels = false;
    for (size_t at = SIGNATURE_SIZE; size - at >= CHUNK_FRAME;) {
        const size_t length = number_at(bytes + at);
        const guint8 *type = bytes + at + 4;
        if (length > size - at - CHUNK_FRAME ||
            (g_ascii_isupper(type[0]) && crc32_z(0, type, length + 4) != number_at(type + length + 4))) {
            break;
        }
        if (memcmp(type, "IHDR", 4) == 0 && length == HEADER_SIZE) {
            facts->width = number_at(type + 4);
            facts->height = number_at(type + 8);
        }
        has_pixels |= memcmp(type, "IDAT", 4) == 0;
        if (memcmp(type, "IEND", 4) == 0 && has_pixels) {
            return true;
        }
        at += length + CHUNK_FRAME;
    }
    return LS_REFUSE(report, NULL, "the PNG is damaged or cut short");
}

/// In pixels; 0 if it is a share of something else.
static double svg_length(const char *text) {
    static const struct {
        const char *name;
        double pixels;
    } units[] = {{"", 1},           {"px", 1},         {"in", 96}, {"cm", 96 / 2.54},
                 {"mm", 96 / 25.4}, {"pt", 96 / 72.0}, {"pc", 16}};
    char *unit;
    const double number = g_ascii_strtod(text, &unit);
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        if (strcmp(unit, units[i].name) == 0) {
            return number * units[i].pixels;
        }
    }
    return 0;
}

typedef struct svg_reading {
    ls_picture_facts *facts;
    bool found, links_out;
    double longest; ///< Of the numbers that give shapes their sizes.
} svg_reading;

static void read_any_element(svg_reading *svg, const char *element, const char **names, const char **values) {
    static const char *const sizing[] = {"d",  "points", "width", "height", "r",  "rx",
                                         "ry", "x1",     "y1",    "x2",     "y2", NULL};
    for (; *names != NULL; names++, values++) {
        svg->links_out |= g_str_has_suffix(element, "image") && g_str_has_suffix(*names, "href") &&
                          !g_str_has_prefix(*values + strspn(*values, " \t\r\n"), "data:");
        for (char *at = (char *)*values; g_strv_contains(sizing, *names) && *at != '\0';) {
            char *end = at;
            const bool is_number = g_ascii_isdigit(*at) || *at == '.';
            svg->longest = is_number ? fmax(svg->longest, g_ascii_strtod(at, &end)) : svg->longest;
            at = MAX(end, at + 1);
        }
    }
}

/// Drawing takes memory for each dash, so a hundred bytes can ask for a gigabyte.
static bool has_too_many_dashes(const char *text, double longest) {
    for (const char *at = text; (at = strstr(at, "stroke-dasharray")) != NULL;) {
        char *rest = (char *)at + strlen("stroke-dasharray");
        double period = 0;
        for (rest += strspn(rest, " \t\r\n=:'\"");
             g_ascii_isdigit(*rest) || (*rest == '.' && g_ascii_isdigit(rest[1]));) {
            period += g_ascii_strtod(rest, &rest);
            rest += strspn(rest, "px, \t\r\n");
        }
        if (period > 0 && longest / period > MOST_DASHES) {
            return true;
        }
        at = rest;
    }
    return false;
}

static void read_root(GMarkupParseContext *parser, const char *element, const char **names,
                      const char **values, gpointer context, GError **failure) {
    (void)failure;
    svg_reading *svg = context;
    read_any_element(svg, element, names, values);
    if (g_markup_parse_context_get_element_stack(parser)->next != NULL || !g_str_has_suffix(element, "svg")) {
        return;
    }
    svg->found = true;
    double box[4] = {0};
    for (; *names != NULL; names++, values++) {
        char *rest = (char *)*values;
        if (strcmp(*names, "width") == 0) {
            svg->facts->width = svg_length(rest);
        } else if (strcmp(*names, "height") == 0) {
            svg->facts->height = svg_length(rest);
        } else if (strcmp(*names, "data-frames") == 0) {
            svg->facts->frames = (int32_t)MIN(g_ascii_strtoull(rest, NULL, 10), LS_MAX_PICTURE_FRAMES + 1);
        }
        for (size_t i = 0; strcmp(*names, "data-anchor") == 0 && i < 2; i++) {
            svg->facts->anchor[i] =
                fmin(fmax(g_ascii_strtod(rest + strspn(rest, ", "), &rest), 0), LS_LONGEST_PICTURE_SIDE);
        }
        for (size_t i = 0; strcmp(*names, "viewBox") == 0 && i < G_N_ELEMENTS(box); i++) {
            box[i] = g_ascii_strtod(rest + strspn(rest, ", \t\r\n"), &rest);
        }
    }
    if (svg->facts->width == 0 || svg->facts->height == 0) {
        svg->facts->width = box[2];
        svg->facts->height = box[3];
    }
}

static bool read_svg(ls_report *report, const char *bytes, size_t size, ls_picture_facts *facts) {
    g_autoptr(GString) text = g_string_new_len(bytes, (gssize)size);
    g_string_erase(text, 0, g_str_has_prefix(text->str, "\xEF\xBB\xBF") ? 3 : 0);
    // GLib's parser knows neither a file's own entities nor any encoding but UTF-8; no fact depends on them.
    for (char *at = text->str; at < text->str + text->len; at++) {
        *at = *at == '&' || (guchar)*at > 127 ? '_' : *at;
    }
    svg_reading svg = {.facts = facts};
    const GMarkupParser hooks = {.start_element = read_root};
    g_autoptr(GMarkupParseContext) parser = g_markup_parse_context_new(&hooks, 0, &svg, NULL);
    g_autoptr(GError) failure = NULL;
    const bool parsed = g_markup_parse_context_parse(parser, text->str, (gssize)text->len, &failure) &&
                        g_markup_parse_context_end_parse(parser, &failure);
    if (!svg.found) {
        return LS_REFUSE(report, NULL, "it is neither a PNG nor an SVG");
    }
    if (svg.links_out) {
        return LS_REFUSE(report, NULL,
                         "the SVG links to a picture outside it, which is not read; embed that");
    }
    if (has_too_many_dashes(text->str, svg.longest)) {
        return LS_REFUSE(report, NULL, "the SVG's dashes are too fine; a line may have about %d",
                         MOST_DASHES);
    }
    return parsed || LS_REFUSE(report, NULL, "the SVG is damaged: %s", failure->message);
}

bool ls_read_picture_facts(ls_report *report, GBytes *bytes, ls_picture_facts *facts) {
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    *facts =
        (ls_picture_facts){size >= SIGNATURE_SIZE && memcmp(data, "\x89PNG\r\n\x1A\n", SIGNATURE_SIZE) == 0,
                           .frames = 1, .anchor = {-1, -1}};
    if (!(facts->is_png ? read_png(report, data, size, facts) : read_svg(report, data, size, facts))) {
        return false;
    }
    if (!(facts->width >= 1 && facts->height >= 1)) {
        return LS_REFUSE(report, NULL, "the picture needs a width and a height, or a viewBox");
    }
    if (MAX(facts->width, facts->height) > LS_LONGEST_PICTURE_SIDE ||
        facts->width * facts->height > LS_MOST_PICTURE_PIXELS) {
        return LS_REFUSE(report, NULL,
                         "the picture is %.0f x %.0f pixels; the limit is %d each way, and %d in all",
                         facts->width, facts->height, LS_LONGEST_PICTURE_SIDE, LS_MOST_PICTURE_PIXELS);
    }
    return (facts->frames >= 1 && facts->frames <= LS_MAX_PICTURE_FRAMES) ||
           LS_REFUSE(report, NULL, "data-frames goes from 1 to %d", LS_MAX_PICTURE_FRAMES);
}
