#include "engine/draw/soft_mask.h"

#include "engine/draw/pixels.h"

ls_soft_mask ls_soft_mask_of(const float *distances, float none, float all) {
    ls_soft_mask mask;
    for (int32_t i = 0; i < LS_NODES * LS_NODES; i++) {
        const float t = (float)ls_clamp_real((distances[i] - none) / (all - none), 0, 1);
        mask.nodes[i / LS_NODES][i % LS_NODES] = (uint8_t)(t * t * (3 - 2 * t) * 255 + 0.5F);
    }
    return mask;
}

ls_soft_span ls_soft_range(const ls_soft_mask *mask, ls_rect pixels) {
    int32_t least = 255;
    int32_t most = 0;
    for (int32_t row = pixels.top / LS_NODE_SPACING; row <= pixels.bottom / LS_NODE_SPACING + 1; row++) {
        for (int32_t column = pixels.left / LS_NODE_SPACING; column <= pixels.right / LS_NODE_SPACING + 1;
             column++) {
            least = ls_min(least, mask->nodes[row][column]);
            most = ls_max(most, mask->nodes[row][column]);
        }
    }
    return (ls_soft_span){(uint8_t)least, (uint8_t)most};
}
