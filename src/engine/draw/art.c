#include "engine/draw/art.h"

#include <stdlib.h>
#include <string.h>

static int compare_name(const void *name, const void *sprite) {
    return strcmp(name, ((const ls_sprite *)sprite)->name);
}

static ls_sprite *find_in(ls_sprite *sprites, size_t count, const char *name) {
    return count == 0 ? NULL : bsearch(name, sprites, count, sizeof *sprites, compare_name);
}

const ls_sprite *ls_art_find(const ls_art *art, const char *name) {
    ls_sprite *sprite = find_in(art->themed, art->themed_count, name);
    sprite = sprite != NULL ? sprite : find_in(art->sprites, art->sprite_count, name);
    if (sprite == NULL && art->find_other != NULL) {
        return art->find_other(art->context, name);
    }
    if (sprite == NULL || art->prepare == NULL) {
        return sprite;
    }
    art->prepare(art->context, sprite);
    return sprite->sheet.pixels != NULL ? sprite : NULL;
}

/// Not below any count of sprites, unless it is among them.
static size_t place_in(const ls_sprite *sprites, const ls_sprite *sprite) {
    return ((uintptr_t)sprite - (uintptr_t)sprites) / sizeof *sprite;
}

size_t ls_art_index(const ls_art *art, const ls_sprite *sprite) {
    const size_t themed = place_in(art->themed, sprite);
    const size_t other = place_in(art->sprites, sprite);
    if (themed < art->themed_count) {
        return themed;
    }
    return art->themed_count + (other < art->sprite_count ? other : art->sprite_count);
}
