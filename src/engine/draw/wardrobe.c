#include "engine/draw/wardrobe.h"

#include <stdlib.h>
#include <string.h>

#include "engine/draw/trims.h"

static void add(ls_wardrobe *wardrobe, const ls_art *art, const char *name) {
    const ls_sprite *sprite = ls_art_find(art, name);
    if (sprite != NULL) {
        ls_sprite *copy = &wardrobe->sprites[wardrobe->art.sprite_count++];
        *copy = *sprite;
        copy->name = name;
    }
}

static void add_material(ls_wardrobe *wardrobe, const ls_art *art, const ls_material *material) {
    add(wardrobe, art, material->fill);
    for (ls_facet face = 0; face < LS_FACET_COUNT; face++) {
        for (size_t i = 0; i < material->trim_counts[face]; i++) {
            if (ls_has_stamps(&material->trims[face][i], art->scale)) {
                add(wardrobe, art, material->trims[face][i].picture);
            }
        }
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const ls_sprite *)a)->name, ((const ls_sprite *)b)->name);
}

void ls_wardrobe_fill(ls_wardrobe *wardrobe, const ls_art *art, const ls_ground *ground, ls_rect area) {
    wardrobe->art = (ls_art){.scale = art->scale, .sprites = wardrobe->sprites, .look = art->look};
    uint32_t present = 0;
    for (int depth = LS_DEPTH_BEHIND; depth <= LS_DEPTH_FRONT; depth++) {
        uint32_t materials[3];
        ls_find_materials(&(ls_coat){ground, art->look, depth, LS_ANY, LS_ANY}, area, materials);
        present |= materials[0] | materials[1] | materials[2];
    }
    for (size_t i = 0; i < art->look->material_count; i++) {
        if (present >> i & 1U) {
            add_material(wardrobe, art, &art->look->materials[i]);
        }
    }
    qsort(wardrobe->sprites, wardrobe->art.sprite_count, sizeof *wardrobe->sprites, compare_names);
}
