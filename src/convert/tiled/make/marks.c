#include "convert/tiled/make/marks.h"

#include <string.h>

#include "stage/document/document.h"

enum { LONGEST_NAME = 120, LONGEST_PHRASE = 3 };

typedef enum word_kind { SOLID, ONE_WAY, GROUND, BACKDROP, HOLLOW, DENIAL, FILLER, OTHER } word_kind;

/// The first two are also the names of properties.
static const char *const *const vocabulary[] = {
    [SOLID] = (const char *const[]){"solid", "collision", "collide", "collider", "collidable", "collideable",
                                    "colliding", "blocked", "blocking", "impassable", NULL},
    [ONE_WAY] =
        (const char *const[]){"oneway", "onewayplatform", "onewaycollision", "jumpthrough", "jumpthru",
                              "semisolid", "unisolid", "passthrough", "dropthrough", "toponly", NULL},
    [GROUND] = (const char *const[]){"ground", "terrain", "wall", "floor", "ceiling", "platform", "ledge",
                                     "slope", "ramp", "block", "obstacle", "physics", NULL},
    [BACKDROP] = (const char *const[]){"background", "bg", "back", "backdrop", "behind", "parallax", "deco",
                                       "decor", "decoration", "detail", "prop", "overlay", "shadow", NULL},
    [HOLLOW] = (const char *const[]){"ladder", "trigger", "sensor", "zone", "killzone", "lava", "camera",
                                     "path", "route", NULL},
    [DENIAL] = (const char *const[]){"no", "non", "not", "nonsolid", "nocollision", "nocollide", NULL},
    [FILLER] = (const char *const[]){"tile", "object", "shape", "box", "static", "left", "right", NULL},
};

typedef struct entry {
    bool has[OTHER + 1];
    ls_meaning meaning;
    const ls_object_type *type; ///< The one with just this name.
} entry;

static word_kind kind_of(const char *word) {
    g_autofree char *singular = g_strndup(word, strlen(word) - (g_str_has_suffix(word, "s") ? 1 : 0));
    word_kind kind = 0;
    while (kind < OTHER && !g_strv_contains(vocabulary[kind], word) &&
           !g_strv_contains(vocabulary[kind], singular)) {
        kind++;
    }
    return kind;
}

static char **words_of(const char *name) {
    g_autoptr(GString) spaced = g_string_new(NULL);
    for (const char *at = name; *at != '\0'; at++) {
        const bool is_letter = g_ascii_isalpha(*at) || (guchar)*at >= 0x80;
        const bool starts = at == name || !(g_ascii_isalpha(at[-1]) || (guchar)at[-1] >= 0x80) ||
                            (g_ascii_isupper(*at) && g_ascii_islower(at[-1]));
        if (is_letter) {
            g_string_append_c(g_string_append(spaced, starts && spaced->len > 0 ? " " : ""),
                              g_ascii_tolower(*at));
        }
    }
    return g_strsplit(spaced->str, " ", -1);
}

/// Words that are known together, such as `one way`, count as one.
static void note_words(const char *name, entry *e) {
    g_auto(GStrv) words = words_of(name);
    for (size_t i = 0, length; words[i] != NULL; i += length) {
        g_autoptr(GString) phrase = g_string_new(NULL);
        word_kind best = OTHER;
        length = 1;
        for (size_t n = 0; n < LONGEST_PHRASE && words[i + n] != NULL; n++) {
            const word_kind kind = kind_of(g_string_append(phrase, words[i + n])->str);
            best = kind != OTHER ? kind : best;
            length = kind != OTHER ? n + 1 : length;
        }
        e->has[best] = true;
    }
}

static const ls_object_type *type_named(const char *name) {
    g_autofree char *plain = ls_tiled_plain_key(name);
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        g_autofree char *ours = ls_tiled_plain_key(ls_object_type_at(i)->name);
        if (g_str_equal(plain, ours) && !ls_object_type_at(i)->only_spawned) {
            return ls_object_type_at(i);
        }
    }
    return NULL;
}

static void free_entry(gpointer item) {
    ls_meaning_clear(&((entry *)item)->meaning);
    g_free(item);
}

ls_tiled_glossary *ls_tiled_glossary_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
}

static const entry *look_up(ls_tiled_glossary *glossary, const char *name) {
    g_autofree char *key =
        g_strdup(name == NULL || strnlen(name, LONGEST_NAME + 1) > LONGEST_NAME ? "" : name);
    entry *e = g_hash_table_lookup(glossary, key);
    if (e == NULL) {
        e = g_new(entry, 1);
        *e = (entry){.meaning = ls_meaning_of(key), .type = type_named(key)};
        note_words(key, e);
        g_hash_table_insert(glossary, g_steal_pointer(&key), e);
    }
    return e;
}

static void say(ls_tiled_mark *mark, ls_tiled_firmness firmness, bool terrain) {
    if (firmness > mark->firmness) {
        mark->firmness = firmness;
        mark->terrain = terrain;
    }
}

static void take_terrain_words(const entry *e, ls_tiled_owner owner, ls_tiled_mark *mark) {
    const bool *has = e->has;
    const bool understood = e->meaning.kind == LS_MEANS_TERRAIN;
    const bool counts = owner == LS_TILED_OF_LAYER || understood || !has[OTHER];
    if (understood) {
        json_object_update(mark->keys, e->meaning.keys);
    }
    // `ground top` is where the grass grows.
    g_autoptr(json_t) top = json_string("top");
    if (has[ONE_WAY]) {
        json_object_set(mark->keys, "solid", top);
    } else if (understood && owner == LS_TILED_OF_TILE && has[GROUND] &&
               json_equal(top, json_object_get(mark->keys, "solid"))) {
        json_object_del(mark->keys, "solid");
    }
    if (has[ONE_WAY] || (has[SOLID] && (has[DENIAL] || (counts && !has[HOLLOW])))) {
        say(mark, LS_TILED_STATED, !(has[SOLID] && has[DENIAL]));
    }
    if (json_object_get(mark->keys, "solid") != NULL || json_object_get(mark->keys, "layers") != NULL) {
        say(mark, LS_TILED_HINTED, true);
    }
    const bool is_hollow =
        has[HOLLOW] || (has[DENIAL] && !has[OTHER]) || (has[BACKDROP] && owner == LS_TILED_OF_LAYER);
    if (is_hollow || (has[GROUND] && counts)) {
        say(mark, LS_TILED_HINTED, !is_hollow);
    }
}

/// The first name that says what a thing is decides it.
static void take_name(const entry *e, ls_tiled_owner owner, bool is_class, ls_tiled_mark *mark) {
    const bool is_open = mark->thing.kind == LS_MEANS_NOTHING && !mark->terrain;
    if (is_open && is_class && owner == LS_TILED_OF_OBJECT && e->type != NULL) {
        mark->thing =
            (ls_meaning){LS_MEANS_OBJECT, json_pack("{ss}", "type", e->type->name), .plural = false};
    } else if (is_open && e->meaning.kind != LS_MEANS_NOTHING && e->meaning.kind != LS_MEANS_TERRAIN &&
               !(e->has[SOLID] && owner == LS_TILED_OF_LAYER)) {
        mark->thing = (ls_meaning){e->meaning.kind, json_incref(e->meaning.keys), .plural = false};
    }
    // A name such as `start` on what its class makes terrain is only a name.
    if (is_class || owner != LS_TILED_OF_OBJECT || !mark->terrain || e->has[ONE_WAY]) {
        take_terrain_words(e, owner, mark);
    }
}

static void take_choice(const json_t *value, const ls_property *property, ls_tiled_mark *mark) {
    const int index = json_is_string(value) ? ls_find_name(json_string_value(value), property->choices) : -1;
    if (index >= 0) {
        json_object_set_new(mark->keys, property->key, json_string(property->choices[index]));
    }
}

static void take_solidity(ls_tiled_glossary *glossary, const char *key, const json_t *value,
                          ls_tiled_mark *mark) {
    const bool has_verb = g_str_has_prefix(key, "is") || g_str_has_prefix(key, "has");
    const word_kind kind =
        g_str_equal(key, "platform") ? ONE_WAY : kind_of(key + (has_verb ? strcspn(key, "s") + 1 : 0));
    const double number = ls_tiled_number_in(value);
    const char *text = isnan(number) ? json_string_value(value) : NULL;
    const bool is_set =
        text != NULL ? *text != '\0' && g_ascii_strcasecmp(text, "none") != 0 : fabs(number) > 0;
    if (is_set &&
        (kind == ONE_WAY || (kind == SOLID && text != NULL &&
                             (look_up(glossary, text)->has[ONE_WAY] ||
                              ls_find_name(text, (const char *[]){"top", "platform", NULL}) >= 0)))) {
        json_object_set_new(mark->keys, "solid", json_string("top"));
    }
    if (is_set && (kind <= ONE_WAY || g_str_equal(key, "slope"))) {
        mark->firmness = LS_TILED_STATED;
        mark->terrain = true;
    } else if (kind == SOLID && (number == 0 || (text != NULL && *text != '\0'))) {
        say(mark, LS_TILED_STATED, false);
    }
}

static void take_properties(ls_tiled_glossary *glossary, const ls_tiled_label *label, ls_tiled_mark *mark) {
    ls_tiled_mark own = {.keys = mark->keys};
    const char *key;
    json_t *value;
    json_object_foreach(label->properties, key, value) {
        take_solidity(glossary, key, value, &own);
    }
    for (size_t i = 0; i < LS_SHAPE_PROPERTY_COUNT; i++) {
        take_choice(ls_tiled_property(label, ls_shape_properties[i].key), &ls_shape_properties[i], mark);
    }
    value = ls_tiled_property(label, "material");
    if (json_is_string(value)) {
        json_object_set(mark->keys, "material", value);
    }
    if (own.firmness != LS_TILED_UNSAID) {
        mark->firmness = own.firmness;
        // Our own `solid` of `none` is scenery, which is drawn.
        mark->terrain =
            own.terrain || g_strcmp0(json_string_value(ls_tiled_property(label, "solid")), "none") == 0;
    }
}

ls_tiled_mark ls_tiled_mark_of(ls_tiled_glossary *glossary, const ls_tiled_label *label,
                               ls_tiled_owner owner) {
    ls_tiled_mark mark = {.keys = json_object()};
    take_name(look_up(glossary, label->class_name), owner, true, &mark);
    for (const char *const *key = (const char *const[]){"class", "type", "tag", NULL}; *key != NULL; key++) {
        const char *text = json_string_value(json_object_get(label->properties, *key));
        if (text != NULL) {
            take_name(look_up(glossary, text), owner, true, &mark);
        }
    }
    take_name(look_up(glossary, label->name), owner, false, &mark);
    take_properties(glossary, label, &mark);
    return mark;
}

void ls_tiled_mark_clear(ls_tiled_mark *mark) {
    g_clear_pointer(&mark->keys, json_decref);
    ls_meaning_clear(&mark->thing);
}
