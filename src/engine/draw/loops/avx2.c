#include "engine/draw/loops/loops.h"

// On Windows, GCC does not align the stack for the wide vectors that it keeps there.
#if defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))

#include <immintrin.h>
#include <math.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#define LANES 8
#include "engine/draw/loops/table.h"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

const ls_loops *ls_avx2_loops(void) {
    static const ls_loops loops = LOOPS;
    return __builtin_cpu_supports("avx2") ? &loops : NULL;
}

#else

const ls_loops *ls_avx2_loops(void) {
    return NULL;
}

#endif
