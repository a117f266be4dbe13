#include <string.h>

#include "convert/svg/syntax/values.h"

static ls_svg_colour of_channels(const double *c) {
    return (ls_svg_colour){c[3], 0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2]};
}

static bool read_hexadecimal(const char *digits, ls_svg_colour *colour) {
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] != '\0' || (length != 3 && length != 4 && length != 6 && length != 8)) {
        return false;
    }
    const size_t width = length > 4 ? 2 : 1;
    double channels[] = {0, 0, 0, 1};
    for (size_t i = 0; i < length; i += width) {
        channels[i / width] =
            (g_ascii_xdigit_value(digits[i]) * 16 + g_ascii_xdigit_value(digits[i + width - 1])) / 255.0;
    }
    *colour = of_channels(channels);
    return true;
}

static bool read_function(const char *at, bool by_hue, ls_svg_colour *colour) {
    double channels[] = {0, 0, 0, 1};
    size_t count = 0;
    for (; count < 4 && ls_svg_take_length(&at, (ls_svg_measure){count < 3 ? 255 : 1, 0}, &channels[count]);
         count++) {
        channels[count] = fmin(fmax(channels[count] / (count < 3 ? 255 : 1), 0), 1);
        at += *at == '/';
    }
    *colour = by_hue ? (ls_svg_colour){channels[3], channels[2]} : of_channels(channels);
    return count >= 3 && *at == ')';
}

bool ls_svg_read_colour(const char *text, ls_svg_colour *colour) {
    if (text == NULL || *text == '\0') {
        return false;
    }
    if (*text == '#') {
        return read_hexadecimal(text + 1, colour);
    }
    const size_t letters = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z);
    const bool by_hue = g_ascii_strncasecmp(text, "hsl", 3) == 0;
    if (text[letters] == '(' && (by_hue || g_ascii_strncasecmp(text, "rgb", 3) == 0)) {
        return read_function(text + letters + 1, by_hue, colour);
    }
    *colour = (ls_svg_colour){!ls_svg_is(text, "transparent") && !ls_svg_is(text, "none"),
                              !ls_svg_is(text, "black")};
    return text[letters] == '\0';
}
