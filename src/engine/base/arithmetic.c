#include "engine/base/arithmetic.h"

// 256 sin(i pi / 128), cut toward zero.
static const int16_t quarter_sine[65] = {0,   6,   12,  18,  25,  31,  37,  43,  49,  56,  62,  68,  74,
                                         80,  86,  92,  97,  103, 109, 115, 120, 126, 131, 136, 142, 147,
                                         152, 157, 162, 167, 171, 176, 181, 185, 189, 193, 197, 201, 205,
                                         209, 212, 216, 219, 222, 225, 228, 231, 234, 236, 238, 241, 243,
                                         244, 246, 248, 249, 251, 252, 253, 254, 254, 255, 255, 255, 256};

// arctan(i / 256) 128 / pi, rounded to nearest.
static const uint8_t arctangent[257] = {
    0,  0,  0,  0,  1,  1,  1,  1,  1,  1,  2,  2,  2,  2,  2,  2,  3,  3,  3,  3,  3,  3,  3,  4,  4,  4,
    4,  4,  4,  5,  5,  5,  5,  5,  5,  6,  6,  6,  6,  6,  6,  6,  7,  7,  7,  7,  7,  7,  8,  8,  8,  8,
    8,  8,  8,  9,  9,  9,  9,  9,  9,  10, 10, 10, 10, 10, 10, 10, 11, 11, 11, 11, 11, 11, 11, 12, 12, 12,
    12, 12, 12, 12, 13, 13, 13, 13, 13, 13, 13, 14, 14, 14, 14, 14, 14, 14, 15, 15, 15, 15, 15, 15, 15, 16,
    16, 16, 16, 16, 16, 16, 17, 17, 17, 17, 17, 17, 17, 17, 18, 18, 18, 18, 18, 18, 18, 19, 19, 19, 19, 19,
    19, 19, 19, 20, 20, 20, 20, 20, 20, 20, 20, 21, 21, 21, 21, 21, 21, 21, 21, 21, 22, 22, 22, 22, 22, 22,
    22, 22, 23, 23, 23, 23, 23, 23, 23, 23, 23, 24, 24, 24, 24, 24, 24, 24, 24, 24, 25, 25, 25, 25, 25, 25,
    25, 25, 25, 25, 26, 26, 26, 26, 26, 26, 26, 26, 26, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 28, 28, 28,
    28, 28, 28, 28, 28, 28, 28, 28, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 30, 30, 30, 30, 30, 30, 30,
    30, 30, 30, 30, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 32, 32, 32, 32, 32, 32, 32};

// 2^32 tan((i + 1/2) pi / 128): the slopes at which a rounded angle changes.
static const uint32_t slope_steps[32] = {
    52709825U,   158193013U,  263867125U,  369860470U,  476302903U,  583326475U,  691066090U,  799660202U,
    909251552U,  1019987941U, 1132023069U, 1245517435U, 1360639313U, 1477565823U, 1596484109U, 1717592634U,
    1841102627U, 1967239691U, 2096245606U, 2228380366U, 2363924468U, 2503181524U, 2646481221U, 2794182724U,
    2946678568U, 3104399153U, 3267817948U, 3437457531U, 3613896654U, 3797778511U, 3989820493U, 4190825720U};

int32_t ls_sin(int32_t angle) {
    angle &= 255;
    if (angle == 147 || angle == 237) {
        return -117; // The originals' table has this where -115 belongs.
    }
    const int32_t half = angle & 127;
    const int32_t size = quarter_sine[half <= 64 ? half : 128 - half];
    return angle < 128 ? size : -size;
}

static ls_angle into_quadrant(int32_t angle, int32_t x, int32_t y) {
    if (x < 0) {
        angle = 128 - angle;
    }
    return (ls_angle)(y < 0 ? -angle : angle);
}

ls_angle ls_atan(int32_t x, int32_t y) {
    const int64_t run = ls_abs(x);
    const int64_t rise = ls_abs(y);
    if (rise == 0 && run == 0) {
        return 64;
    }
    if (rise == 0 || run == 0) {
        return into_quadrant(rise == 0 ? 0 : 64, x, y);
    }
    return into_quadrant(rise < run ? arctangent[rise * 256 / run] : 64 - arctangent[run * 256 / rise], x, y);
}

ls_angle ls_true_angle(int32_t x, int32_t y) {
    const uint64_t major = (uint64_t)ls_max(ls_abs(x), ls_abs(y));
    const uint64_t minor = (uint64_t)ls_min(ls_abs(x), ls_abs(y));
    int32_t angle = 0;
    while (angle < 32 && minor << 32U > major * slope_steps[angle]) {
        angle++;
    }
    return into_quadrant(ls_abs(y) > ls_abs(x) ? 64 - angle : angle, x, y);
}

int32_t ls_length(int32_t x, int32_t y) {
    const int64_t square = (int64_t)x * x + (int64_t)y * y;
    int64_t root = ls_max(ls_abs(x), ls_abs(y)) + ((int64_t)ls_min(ls_abs(x), ls_abs(y)) + 1) / 2;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return (int32_t)root;
}

/// A polynomial of the fifth degree, exact at each quarter turn and within 1/2500 between.
int32_t ls_fine_sin(int32_t angle) {
    const int32_t turn = angle & 0xFFFF;
    const int64_t x = 0x4000 - ls_abs((turn & 0x7FFF) - 0x4000);
    const int64_t square = x * x >> 14;
    const int64_t sine = x * (102944 - (square * (42048 - (square * 4640 >> 14)) >> 14)) >> 14;
    return (int32_t)(turn < 0x8000 ? sine : -sine);
}

int32_t ls_swell(int32_t time, int32_t period) {
    return (65536 - ls_fine_sin((int32_t)((int64_t)(time % period) * 65536 / period) + 0x4000)) / 2;
}
