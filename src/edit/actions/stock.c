#include "edit/actions/stock.h"

#include "edit/geometry/placement.h"
#include "engine/objects/behaviour.h"

/// A type that takes a file is offered once for each bundled one.
static void add_type(GArray *all, const ls_object_type *type) {
    if (ls_extra_of(type, LS_EXTRA_FILE) == NULL) {
        g_array_append_vals(all, &(ls_stock){LS_ITEM_OBJECT, .type = type}, !type->only_spawned);
        return;
    }
    const ls_bundle creatures = g_str_equal(type->name, "boss") ? LS_BUNDLED_BOSSES : LS_BUNDLED_ENEMIES;
    g_auto(GStrv) names = ls_bundled_names(type->behaviour->foe != NULL ? creatures : LS_BUNDLED_PROPS);
    for (char **name = names; *name != NULL; name++) {
        g_array_append_vals(all, &(ls_stock){LS_ITEM_OBJECT, .type = type, .file = g_intern_string(*name)},
                            1);
    }
}

GArray *ls_all_stock(void) {
    GArray *all = g_array_new(FALSE, FALSE, sizeof(ls_stock));
    for (size_t i = 0; ls_generator_kind_at(i) != NULL; i++) {
        g_array_append_vals(all, &(ls_stock){LS_ITEM_GENERATOR, .generator = ls_generator_kind_at(i)}, 1);
    }
    g_array_append_vals(all, (ls_stock[]){{.kind = LS_ITEM_STAGE}, {.kind = LS_ITEM_START}}, 2);
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        add_type(all, ls_object_type_at(i));
    }
    return all;
}

ls_item *ls_stock_sample(ls_stock stock, ls_assets *assets) {
    ls_item *item = ls_item_new(LS_ITEM_OBJECT);
    ls_item_set_object(item, ls_placed_new(stock.type, (ls_vector){0, 0}));
    if (stock.file != NULL) {
        ls_item_set_extra(item, stock.type->extras[LS_EXTRA_FILE].key, json_string(stock.file));
    }
    ls_item_bake(item, assets);
    return item;
}

char *ls_stock_label(ls_stock stock) {
    if (stock.type != NULL) {
        return ls_label_of(stock.file != NULL ? stock.file : stock.type->name);
    }
    if (stock.generator != NULL) {
        return g_strdup(stock.generator->label);
    }
    return g_strdup(stock.kind == LS_ITEM_START ? "Start" : "Water");
}

const char *ls_stock_doc(ls_stock stock) {
    if (stock.type != NULL || stock.generator != NULL) {
        return stock.type != NULL ? stock.type->doc : stock.generator->doc;
    }
    return stock.kind == LS_ITEM_START
               ? "Where the player begins."
               : "All below the water line is flooded. Cut a hole in the ground for a pool.";
}

int ls_stock_match(ls_stock stock, const char *search) {
    g_autofree char *label = ls_stock_label(stock);
    if (g_str_match_string(search, label, TRUE) ||
        (stock.type != NULL && g_str_match_string(search, stock.type->name, TRUE))) {
        return 2 + (g_ascii_strcasecmp(search, label) == 0);
    }
    g_autoptr(GString) words = g_string_new(ls_stock_doc(stock));
    for (size_t i = 0; stock.type != NULL && i < stock.type->property_count; i++) {
        for (const char *const *choice = stock.type->properties[i].choices; choice != NULL && *choice != NULL;
             choice++) {
            g_string_append_printf(words, " %s", *choice);
        }
    }
    return g_str_match_string(search, words->str, TRUE);
}

bool ls_find_stock(const char *search, ls_stock *found) {
    g_autoptr(GArray) all = ls_all_stock();
    int best = 0;
    for (guint i = 0; i < all->len; i++) {
        const int match = ls_stock_match(g_array_index(all, ls_stock, i), search);
        if (match > best) {
            best = match;
            *found = g_array_index(all, ls_stock, i);
        }
    }
    return best > 0;
}
