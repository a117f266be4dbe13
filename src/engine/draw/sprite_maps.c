#include "engine/draw/sprite_maps.h"

#include <stdlib.h>

struct ls_sprite_maps {
    const ls_art *art;
    size_t count;
    ls_opacity_map maps[]; ///< By ls_art_index().
};

ls_sprite_maps *ls_sprite_maps_create(const ls_art *art) {
    // Art that finds other sprites is the editor's, which also draws its own afresh.
    const size_t count = art->find_other != NULL ? 0 : art->themed_count + art->sprite_count;
    ls_sprite_maps *maps = calloc(1, sizeof *maps + count * sizeof *maps->maps);
    if (maps != NULL) {
        maps->art = art;
        maps->count = count;
        for (size_t i = 0; i < count; i++) {
            ls_sprite_map(maps,
                          i < art->themed_count ? &art->themed[i] : &art->sprites[i - art->themed_count]);
        }
    }
    return maps;
}

void ls_sprite_maps_destroy(ls_sprite_maps *maps) {
    for (size_t i = 0; maps != NULL && i < maps->count; i++) {
        free((void *)maps->maps[i].words);
    }
    free(maps);
}

ls_opacity_map ls_sprite_map(ls_sprite_maps *maps, const ls_sprite *sprite) {
    const size_t index = maps == NULL ? 0 : ls_art_index(maps->art, sprite);
    if (maps == NULL || index >= maps->count) {
        return (ls_opacity_map){0};
    }
    ls_opacity_map *map = &maps->maps[index];
    if (map->words == NULL && sprite->sheet.pixels != NULL) {
        ls_opacity *words = malloc(ls_opacity_size(&sprite->sheet) * sizeof *words);
        *map = words == NULL ? *map : ls_map_opacity(&sprite->sheet, words);
    }
    return *map;
}
