#include <string.h>

#include "convert/svg/syntax/style.h"
#include "convert/svg/syntax/values.h"

typedef enum grammar { ANYTHING, PAINT, NUMBER, SIZE, KEYWORD } grammar;

static const struct {
    const char *name;
    grammar grammar;
    const char *keywords[4];
} properties[LS_CSS_COUNT] = {
    [LS_CSS_FILL] = {"fill", .grammar = PAINT},
    [LS_CSS_FILL_OPACITY] = {"fill-opacity", .grammar = NUMBER},
    [LS_CSS_FILL_RULE] = {"fill-rule", KEYWORD, {"nonzero", "evenodd"}},
    [LS_CSS_STROKE] = {"stroke", .grammar = PAINT},
    [LS_CSS_STROKE_OPACITY] = {"stroke-opacity", .grammar = NUMBER},
    [LS_CSS_STROKE_WIDTH] = {"stroke-width", .grammar = SIZE},
    [LS_CSS_CAP] = {"stroke-linecap", KEYWORD, {"butt", "round", "square"}},
    [LS_CSS_JOIN] = {"stroke-linejoin", KEYWORD, {"miter", "round", "bevel"}},
    [LS_CSS_MITER_LIMIT] = {"stroke-miterlimit", .grammar = SIZE},
    [LS_CSS_DASHES] = {.name = "stroke-dasharray"},
    [LS_CSS_DASH_OFFSET] = {"stroke-dashoffset", .grammar = NUMBER},
    [LS_CSS_CLIP_RULE] = {"clip-rule", KEYWORD, {"nonzero", "evenodd"}},
    [LS_CSS_COLOR] = {"color", .grammar = PAINT},
    [LS_CSS_VISIBILITY] = {"visibility", KEYWORD, {"visible", "hidden", "collapse"}},
    [LS_CSS_MARKER_START] = {.name = "marker-start"},
    [LS_CSS_MARKER_MID] = {.name = "marker-mid"},
    [LS_CSS_MARKER_END] = {.name = "marker-end"},
    [LS_CSS_FONT_SIZE] = {"font-size", .grammar = SIZE},
    [LS_CSS_DISPLAY] = {.name = "display"},
    [LS_CSS_OPACITY] = {"opacity", .grammar = NUMBER},
    [LS_CSS_OVERFLOW] = {.name = "overflow"},
    [LS_CSS_TRANSFORM] = {.name = "transform"},
    [LS_CSS_CLIP_PATH] = {.name = "clip-path"},
    [LS_CSS_MASK] = {.name = "mask"},
    [LS_CSS_MASK_TYPE] = {.name = "mask-type"},
    [LS_CSS_FILTER] = {.name = "filter"},
    [LS_CSS_STOP_COLOR] = {"stop-color", .grammar = PAINT},
    [LS_CSS_STOP_OPACITY] = {"stop-opacity", .grammar = NUMBER},
};

static bool is_valid(ls_svg_property property, const char *value) {
    const ls_svg_measure any = {1, 1};
    switch (properties[property].grammar) {
    case PAINT:
        return g_ascii_strncasecmp(value, "url(", 4) == 0 || g_str_has_prefix(value, "context-") ||
               ls_svg_read_colour(value, &(ls_svg_colour){0});
    case NUMBER:
        return !isnan(ls_svg_length(value, any, NAN));
    case SIZE:
        return ls_svg_length(value, any, -1) >= 0;
    case KEYWORD:
        return ls_find_name(value, properties[property].keywords) >= 0;
    default:
        return *value != '\0';
    }
}

void ls_svg_declare(GArray *block, GStringChunk *strings, const char *name, const char *value) {
    ls_svg_property property = 0;
    while (property < LS_CSS_COUNT && !ls_svg_is(name, properties[property].name)) {
        property++;
    }
    if (property == LS_CSS_COUNT) {
        return;
    }
    g_autofree char *text = g_strdup(value);
    char *mark = strrchr(text, '!');
    const bool important = mark != NULL && ls_svg_is(g_strstrip(mark + 1), "important");
    if (important) {
        *mark = '\0';
    }
    if (ls_svg_is(g_strstrip(text), "inherit") || is_valid(property, text)) {
        const ls_svg_declaration declaration = {property, g_string_chunk_insert_const(strings, text),
                                                important};
        g_array_append_val(block, declaration);
    }
}

char *ls_svg_plain_css(const char *text) {
    GString *plain = g_string_new(NULL);
    while (*text != '\0') {
        if (text[0] != '/' || text[1] != '*') {
            g_string_append_c(plain, *text++);
            continue;
        }
        for (text += 2; *text != '\0' && (text[0] != '*' || text[1] != '/'); text++) {
        }
        text += *text == '\0' ? 0 : 2;
    }
    return g_string_free(plain, FALSE);
}

char *ls_svg_css_find(char *at, const char *stops) {
    char quote = '\0';
    for (size_t depth = 0; *at != '\0' && (quote != '\0' || depth > 0 || strchr(stops, *at) == NULL); at++) {
        if (quote != '\0') {
            quote = *at == quote ? '\0' : quote;
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (strchr("([{", *at) != NULL) {
            depth++;
        } else if (strchr(")]}", *at) != NULL && depth > 0) {
            depth--;
        }
    }
    return at;
}

void ls_svg_declare_all(GArray *block, GStringChunk *strings, const char *text) {
    g_autofree char *plain = ls_svg_plain_css(text);
    for (char *next = plain; *next != '\0';) {
        char *name = next;
        char *end = ls_svg_css_find(name, ";");
        next = end + (*end != '\0');
        *end = '\0';
        char *colon = strchr(name, ':');
        if (colon == NULL) {
            continue;
        }
        *colon = '\0';
        ls_svg_declare(block, strings, g_strstrip(name), colon + 1);
        for (int i = LS_CSS_MARKER_START; i <= LS_CSS_MARKER_END && ls_svg_is(name, "marker"); i++) {
            ls_svg_declare(block, strings, properties[i].name, colon + 1);
        }
    }
}
