#include "convert/common/labels.h"

#include <string.h>

#include "stage/creatures/bundled.h"

enum { LONGEST_LABEL = 120 };

typedef struct word_rule {
    const char *words; ///< Each between spaces.
    ls_meaning_kind kind;
    const char *key, *value;
} word_rule;

static const word_rule rules[] = {
    {" start spawn player ", .kind = LS_MEANS_START},
    {" water waterline ", .kind = LS_MEANS_WATER},
    {" ignore ignored guide guides notes reference ", .kind = LS_MEANS_IGNORED},
    {" solid solids terrain ground collision collisions wall walls floor ", .kind = LS_MEANS_TERRAIN},
    {" loop loops ", .kind = LS_MEANS_TERRAIN},
    {" top oneway jumpthrough semisolid ", LS_MEANS_TERRAIN, "solid", "top"},
    {" scenery ", LS_MEANS_TERRAIN, "solid", "none"},
    {" layera ", LS_MEANS_TERRAIN, "layers", "a"},
    {" layerb ", LS_MEANS_TERRAIN, "layers", "b"},
    {" behind ", LS_MEANS_TERRAIN, "depth", "behind"},
    {" front ", LS_MEANS_TERRAIN, "depth", "front"},
    {" rock ", LS_MEANS_TERRAIN, "material", "rock"},
    {" brick ", LS_MEANS_TERRAIN, "material", "brick"},
    {" ring coin ", LS_MEANS_OBJECT, "type", "ring"},
    {" goal finish exit signpost ", LS_MEANS_OBJECT, "type", "goal"},
    {" spike ", LS_MEANS_OBJECT, "type", "spikes"},
    {" enemies ", LS_MEANS_OBJECT, "type", "enemy"},
};

static const char fillers[] = " copy layer group point position pos marker line level post only ";
static const char terrain_nouns[] = " platform platforms ledge ledges shape shapes ";
static const char joined_pairs[] =
    " oneway jumpthrough semisolid layera layerb checkpoint layerswitch rollzone bubblevent ";

/// Their names are common for pieces of a drawing, or they are of no use without wires or a path.
static const char unlabelled_types[] =
    " platform switch door trigger counter timer sign mover tube bridge decoration "
    "prop clearing current arena ";

static bool is_among(const char *word, const char *list) {
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return strstr(list, spaced) != NULL;
}

/// In lower case, with no numbers. Illustrator writes `_x5F_` for an underscore.
static GPtrArray *words_of(const char *label) {
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (const char *at = label; *at != '\0';) {
        size_t length = 0;
        while ((g_ascii_isalpha(at[length]) || (guchar)at[length] >= 0x80) &&
               (length == 0 || !g_ascii_isupper(at[length]) || g_ascii_isupper(at[length - 1]))) {
            length++;
        }
        if (length == 0) {
            at +=
                g_str_has_prefix(at, "_x") && strspn(at + 2, "0123456789ABCDEF") == 2 && at[4] == '_' ? 5 : 1;
            continue;
        }
        char *word = g_ascii_strdown(at, (gssize)length);
        g_autofree char *pair =
            words->len == 0 ? NULL : g_strconcat(words->pdata[words->len - 1], word, NULL);
        if (pair != NULL && is_among(pair, joined_pairs)) {
            g_ptr_array_remove_index(words, words->len - 1);
            g_free(word);
            word = g_steal_pointer(&pair);
        }
        g_ptr_array_add(words, word);
        at += length;
    }
    return words;
}

static const word_rule *rule_for(const char *word) {
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        if (is_among(word, rules[i].words)) {
            return &rules[i];
        }
    }
    return NULL;
}

static const ls_object_type *type_called(const char *word) {
    const word_rule *rule = rule_for(word);
    if (rule != NULL) {
        return rule->kind == LS_MEANS_OBJECT ? ls_object_type_named(rule->value) : NULL;
    }
    for (size_t i = 0; !is_among(word, unlabelled_types) && ls_object_type_at(i) != NULL; i++) {
        g_autoptr(GString) name = g_string_new(ls_object_type_at(i)->name);
        g_string_replace(name, "_", "", 0);
        if (!ls_object_type_at(i)->only_spawned && g_str_equal(name->str, word)) {
            return ls_object_type_at(i);
        }
    }
    return NULL;
}

/// A creature's word is always understood, since one that we do not have can be the usual one.
static bool take_object_word(const ls_object_type *type, const char *word, json_t *keys) {
    for (size_t i = 0; i < type->property_count; i++) {
        const ls_property *property = &type->properties[i];
        if (property->choices != NULL && json_object_get(keys, property->key) == NULL &&
            ls_find_name(word, property->choices) >= 0) {
            json_object_set_new(keys, property->key, json_string(word));
            return true;
        }
    }
    if (!is_among(type->name, " enemy boss ")) {
        return is_among(word, fillers);
    }
    g_autofree char *path = ls_bundled_creature_path(word, &(ls_report){.file = ""});
    if (path != NULL) {
        json_object_set_new(keys, type->extras[LS_EXTRA_FILE].key, json_string(word));
    }
    return true;
}

static ls_meaning object_meaning(const GPtrArray *words, guint naming) {
    const char *word = words->pdata[naming];
    g_autofree char *singular = g_strndup(word, strlen(word) - (g_str_has_suffix(word, "s") ? 1 : 0));
    const ls_object_type *type = type_called(word) != NULL ? type_called(word) : type_called(singular);
    if (type == NULL) {
        return (ls_meaning){0};
    }
    g_autoptr(json_t) keys = json_pack("{ss}", "type", type->name);
    for (guint i = 0; i < words->len; i++) {
        if (i != naming && !take_object_word(type, words->pdata[i], keys)) {
            return (ls_meaning){0};
        }
    }
    return (ls_meaning){LS_MEANS_OBJECT, g_steal_pointer(&keys),
                        .plural = !g_str_equal(word, singular) && !g_str_equal(word, "boss")};
}

static ls_meaning other_meaning(const GPtrArray *words) {
    g_autoptr(json_t) keys = json_object();
    ls_meaning_kind kind = LS_MEANS_NOTHING;
    bool has_noun = false;
    bool loop = false;
    for (guint i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        const word_rule *rule = rule_for(word);
        has_noun |= is_among(word, terrain_nouns);
        if (is_among(word, fillers) || is_among(word, terrain_nouns)) {
            continue;
        }
        if (rule == NULL || rule->kind == LS_MEANS_OBJECT ||
            (kind != LS_MEANS_NOTHING && rule->kind != kind)) {
            return (ls_meaning){0};
        }
        kind = rule->kind;
        loop |= g_str_has_prefix(word, "loop");
        if (rule->key != NULL) {
            json_object_set_new(keys, rule->key, json_string(rule->value));
        }
    }
    if (kind == LS_MEANS_TERRAIN) {
        return (ls_meaning){kind, g_steal_pointer(&keys), true, loop};
    }
    return (ls_meaning){.kind = has_noun ? LS_MEANS_NOTHING : kind};
}

ls_meaning ls_meaning_of(const char *label) {
    if (label == NULL || strlen(label) > LONGEST_LABEL) {
        return (ls_meaning){0};
    }
    g_autoptr(GPtrArray) words = words_of(label);
    for (guint i = 0; i < words->len; i++) {
        const ls_meaning meaning = object_meaning(words, i);
        if (meaning.kind != LS_MEANS_NOTHING) {
            return meaning;
        }
    }
    return other_meaning(words);
}

void ls_meaning_clear(ls_meaning *meaning) {
    g_clear_pointer(&meaning->keys, json_decref);
}
