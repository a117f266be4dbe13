#include <string.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/pixels.h"

enum { GROUP = LS_PIXEL_GROUP };

ls_grade ls_grade_of(ls_colour light, ls_colour veil) {
    light = light == 0 ? LS_WHITE : light;
    ls_grade grade = {.changes = light != LS_WHITE || veil != 0};
    // By bytes as they lie in memory, so that the processor's byte order does not matter.
    uint8_t lights[4];
    uint8_t veils[4];
    uint8_t is_alpha[4];
    memcpy(lights, &light, 4);
    memcpy(veils, &veil, 4);
    memcpy(is_alpha, &(ls_colour){0xFF000000U}, 4);
    for (size_t i = 0; i < LS_GRADE_BYTES; i++) {
        const uint32_t lit = lights[i % 4] + 1U;
        grade.keep[i] = (uint16_t)(is_alpha[i % 4] ? lit : lit * (256 - (veil >> 24U)) >> 8U);
        grade.add[i] = is_alpha[i % 4] ? 0 : veils[i % 4];
    }
    return grade;
}

ls_grade ls_dye_of(ls_colour light, ls_colour dye) {
    ls_grade grade = ls_grade_of(light, light == 0 ? dye : ls_multiply(dye, light));
    grade.dyes = true;
    return grade;
}

static inline ls_colour brightest(ls_colour colour) {
    const int32_t red = (int32_t)(colour >> 16U & 255U);
    const int32_t green = (int32_t)(colour >> 8U & 255U);
    return (ls_colour)ls_max(ls_max(red, green), (int32_t)(colour & 255U));
}

/// A group of fixed size lets compilers use vectors.
static inline void grade_group(ls_colour *to, const ls_colour *from, const ls_grade *grade) {
    ls_colour weights[GROUP];
    if (grade->dyes) {
        for (size_t i = 0; i < GROUP; i++) {
            weights[i] = brightest(from[i]);
        }
    } else {
        for (size_t i = 0; i < GROUP; i++) {
            weights[i] = from[i] >> 24U;
        }
    }
    for (size_t i = 0; i < GROUP; i++) {
        weights[i] |= weights[i] << 8U;
        weights[i] |= weights[i] << 16U;
    }
    uint8_t bytes[LS_GRADE_BYTES];
    memcpy(bytes, from, sizeof bytes);
    for (size_t i = 0; i < LS_GRADE_BYTES; i++) {
        bytes[i] =
            (uint8_t)((uint16_t)(bytes[i] * grade->keep[i] + ((const uint8_t *)weights)[i] * grade->add[i]) >>
                      8U);
    }
    memcpy(to, bytes, sizeof bytes);
}

ls_colour ls_graded(ls_colour colour, const ls_grade *grade) {
    uint8_t bytes[4];
    memcpy(bytes, &colour, 4);
    const uint32_t weight = grade->dyes ? brightest(colour) : colour >> 24U;
    for (size_t i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)((bytes[i] * (uint32_t)grade->keep[i] + weight * grade->add[i]) >> 8U);
    }
    memcpy(&colour, bytes, 4);
    return colour;
}

void ls_grade_row(ls_colour *to, const ls_colour *from, int32_t count, const ls_grade *grade) {
    int32_t i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        grade_group(to + i, from + i, grade);
    }
    for (; i < count; i++) {
        to[i] = ls_graded(from[i], grade);
    }
}

void ls_blend_graded_row(ls_colour *to, const ls_colour *from, int32_t count, const ls_grade *grade) {
    if (!grade->changes) {
        ls_blend_row(to, from, count);
        return;
    }
    int32_t i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        ls_colour any = 0;
        for (int32_t j = 0; j < GROUP; j++) {
            any |= from[i + j];
        }
        if (any != 0) {
            ls_colour graded[GROUP];
            grade_group(graded, from + i, grade);
            ls_blend_group(to + i, graded);
        }
    }
    for (; i < count; i++) {
        to[i] = ls_over(ls_graded(from[i], grade), to[i]);
    }
}
