#include "engine/draw/look.h"

const char *ls_usual_material(ls_solidity solidity, ls_depth depth) {
    if (solidity == LS_SOLID_TOP) {
        return "ledge";
    }
    // Scenery in front passes for ground, so that it can hide a secret.
    return solidity == LS_SOLID_NONE && depth != LS_DEPTH_FRONT ? "backing" : "ground";
}

static size_t find_material(const ls_look *look, uint32_t id) {
    size_t i = 0;
    while (i < look->material_count && look->materials[i].id != id) {
        i++;
    }
    return i;
}

size_t ls_look_material(const ls_look *look, uint32_t id, ls_solidity solidity, ls_depth depth) {
    size_t index = find_material(look, id);
    if (index == look->material_count) {
        index = find_material(look, ls_material_id(ls_usual_material(solidity, depth)));
    }
    return index == look->material_count ? 0 : index;
}

static uint32_t stir(uint32_t bits) {
    bits = (bits ^ bits >> 16U) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15U) * 0x846CA68BU;
    return bits ^ bits >> 16U;
}

uint32_t ls_luck(uint32_t seed, int32_t a, int32_t b) {
    return stir(stir(stir(seed + 0x9E3779B9U) + (uint32_t)a) + (uint32_t)b);
}
