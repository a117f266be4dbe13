#include "engine/base/arithmetic.h"
#include "engine/draw/pixels.h"

ls_grade ls_grade_of(ls_colour light, ls_colour veil) {
    light = light == 0 ? LS_WHITE : light;
    ls_grade grade = {.changes = light != LS_WHITE || veil != 0};
    for (unsigned channel = 0; channel < 4; channel++) {
        const bool is_alpha = channel == 3;
        const uint32_t lit = (light >> 8 * channel & 255U) + 1;
        grade.keep[channel % 2] |= (is_alpha ? lit : lit * (256 - (veil >> 24U)) >> 8U) << channel / 2 * 16;
        grade.add[channel % 2] |= (is_alpha ? 0 : veil >> 8 * channel & 255U) << channel / 2 * 16;
    }
    return grade;
}

ls_grade ls_dye_of(ls_colour light, ls_colour dye) {
    ls_grade grade = ls_grade_of(light, light == 0 ? dye : ls_multiply(dye, light));
    grade.dyes = dye != 0;
    return grade;
}

static uint32_t brightest(ls_colour colour) {
    const int32_t red = (int32_t)(colour >> 16U & 255U);
    const int32_t green = (int32_t)(colour >> 8U & 255U);
    return (uint32_t)ls_max(ls_max(red, green), (int32_t)(colour & 255U));
}

ls_colour ls_graded(ls_colour colour, const ls_grade *grade) {
    const uint32_t weight = grade->dyes ? brightest(colour) : colour >> 24U;
    ls_colour graded = 0;
    for (unsigned channel = 0; channel < 4; channel++) {
        const uint32_t keep = grade->keep[channel % 2] >> channel / 2 * 16 & 0xFFFFU;
        const uint32_t add = grade->add[channel % 2] >> channel / 2 * 16 & 0xFFFFU;
        graded |= (((colour >> 8 * channel & 255U) * keep + weight * add) >> 8U & 255U) << 8 * channel;
    }
    return graded;
}
