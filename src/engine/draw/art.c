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
