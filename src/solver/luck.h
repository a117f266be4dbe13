// Hashes and random numbers that are the same on every machine.
#ifndef LS_SOLVER_LUCK_H
#define LS_SOLVER_LUCK_H

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t ls_stir(uint64_t hash, int64_t value) {
    hash = (hash ^ (uint64_t)value) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 29U) * 0xBF58476D1CE4E5B9U;
    return hash ^ hash >> 32U;
}

/// From `least` to `most`, both included.
static inline int32_t ls_roll(uint64_t *state, int32_t least, int32_t most) {
    *state += 0x9E3779B97F4A7C15U;
    return least + (int32_t)((ls_stir(*state, 0) & UINT32_MAX) * (uint64_t)(most - least + 1) >> 32U);
}

static inline bool ls_chance(uint64_t *state, int32_t per_cent) {
    return ls_roll(state, 0, 99) < per_cent;
}

#endif
