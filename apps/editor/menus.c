#include "editor/actions.h"
#include "stage/game/stage_list.h"

/// Names of actions, with a bar between sections.
static const struct {
    const char *title, *items;
} menus[] = {
    {"File", "new open recent | save save-as pack share | import export | add-file | close quit"},
    {"Edit",
     "undo redo | cut copy paste paste-in-place duplicate delete rename | select-all deselect | search"},
    {"Arrange",
     "group ungroup | to-front forward backward to-back | flip-across flip-down turn-left turn-right | "
     "align | lock unlock-all hide show-all"},
    {"Shape",
     "cut-out release-cut | unite intersect exclude | expand trace | make-move draw-path remove-wires | "
     "add-nodes delete-nodes smooth-nodes "
     "corner-nodes"},
    {"View",
     "zoom-in zoom-out actual-size whole-stage zoom-selection | layers::both layers::a layers::b | "
     "edges edge-grid last-run background as-tiles reach | snap-to-grid snap-to-nodes snap-to-angles"},
    {"Play", "play play-here edit-run watch-solution | character::dasher character::flyer character::glider "
             "own-characters | ghost-each ghost-last-run"},
    {"Help", "keys"},
};
static const char align_items[] =
    "align-left align-centre align-right | align-top align-middle align-bottom | spread-across spread-down";
static const char export_items[] = "export-svg export-tiled | export-tiles export-classic";
static const char context_items[] = "play-here | cut copy paste duplicate delete | cut-out release-cut unite "
                                    "expand make-move draw-path edit-enemy ghost-each | "
                                    "group ungroup to-front lock";

static void append_action(GMenu *section, const char *name, bool only_if_offered) {
    const action_info action = action_named(name);
    g_autofree char *detailed = g_strconcat("studio.", name, NULL);
    g_autofree char *key = action_key(action);
    g_autoptr(GMenuItem) item = g_menu_item_new(action.label, detailed);
    g_menu_item_set_attribute(item, "accel", key == NULL ? NULL : "s", key);
    if (only_if_offered) {
        g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
    }
    g_menu_append_item(section, item);
}

static GMenuModel *menu_of(const char *items, GMenu *recent, GMenu *characters);

static void append_submenu(GMenu *section, const char *title, const char *items) {
    g_autoptr(GMenuModel) menu = menu_of(items, NULL, NULL);
    g_menu_append_submenu(section, title, menu);
}

static GMenuModel *menu_of(const char *items, GMenu *recent, GMenu *characters) {
    GMenu *menu = g_menu_new();
    g_auto(GStrv) sections = g_strsplit(items, " | ", -1);
    for (char **names = sections; *names != NULL; names++) {
        g_autoptr(GMenu) section = g_menu_new();
        g_auto(GStrv) each = g_strsplit(*names, " ", -1);
        for (char **name = each; *name != NULL; name++) {
            if (g_str_equal(*name, "recent")) {
                g_menu_append_submenu(section, "Open recent", G_MENU_MODEL(recent));
            } else if (g_str_equal(*name, "own-characters")) {
                g_menu_append_section(section, NULL, G_MENU_MODEL(characters));
            } else if (g_str_equal(*name, "align")) {
                append_submenu(section, "Align", align_items);
            } else if (g_str_equal(*name, "export")) {
                append_submenu(section, "Export", export_items);
            } else {
                append_action(section, *name, items == context_items);
            }
        }
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *context_menu_new(void) {
    return menu_of(context_items, NULL, NULL);
}

typedef struct recent_menu {
    const studio *studio;
    GMenu *menu;
    char *listed_for; ///< The window's file when the list was made.
} recent_menu;

static void append_file(GMenu *menu, const char *text, const char *path) {
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, "studio.open-recent", g_variant_new_bytestring(path));
    g_menu_append_item(menu, item);
}

static void list_rest_of_pack(GMenu *menu, const ls_store *store) {
    g_autoptr(GMenu) section = g_menu_new();
    for (int i = 0; i < LS_MOST_LISTED_STAGES && store->pack->stages[i] != NULL; i++) {
        const char *entry = store->pack->stages[i];
        g_autofree char *path = g_build_filename(store->path, entry, NULL);
        if (!g_str_equal(entry, ls_pack_entry(store->pack))) {
            append_file(section, entry, path);
        }
    }
    if (g_menu_model_get_n_items(G_MENU_MODEL(section)) != 0) {
        g_menu_append_section(menu, "In this pack", G_MENU_MODEL(section));
    }
}

static void list_recent(recent_menu *r) {
    g_auto(GStrv) paths = ls_recent_files(r->studio->workshop->state_folder);
    g_menu_remove_all(r->menu);
    for (char **path = paths; *path != NULL; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autofree char *folder = g_path_get_dirname(*path);
        g_autofree char *folder_name = g_filename_display_basename(folder);
        g_autofree char *label = g_strdup_printf("%s, in %s", name, folder_name);
        append_file(r->menu, label, *path);
    }
    if (r->studio->store.pack != NULL) {
        list_rest_of_pack(r->menu, &r->studio->store);
    }
    if (*paths == NULL) {
        g_menu_append(r->menu, "None yet", "studio.nothing");
    }
}

static void follow_file(void *part, unsigned changes) {
    recent_menu *r = part;
    if ((changes & CHANGED_EDITOR) || g_strcmp0(r->listed_for, r->studio->store.path) != 0) {
        g_free(r->listed_for);
        r->listed_for = g_strdup(r->studio->store.path);
        list_recent(r);
    }
}

static void clear_recent(gpointer part) {
    g_object_unref(((recent_menu *)part)->menu);
    g_free(((recent_menu *)part)->listed_for);
}

typedef struct character_menu {
    const studio *studio;
    GMenu *menu;
} character_menu;

static void list_own_characters(void *part, unsigned changes G_GNUC_UNUSED) {
    const character_menu *c = part;
    g_auto(GStrv) names = ls_model_character_names(c->studio->editor->model);
    g_menu_remove_all(c->menu);
    for (size_t i = LS_BUNDLED_CHARACTERS; names[i] != NULL; i++) {
        g_autoptr(GString) label = g_string_new(names[i]);
        g_string_replace(g_string_prepend(label, "Play as "), "_", "__", 0);
        g_autofree char *action =
            g_strconcat("studio.character::", ls_option_properties[LS_OPTION_CHARACTER].choices[i], NULL);
        g_menu_append(c->menu, label->str, action);
    }
}

static void clear_characters(gpointer part) {
    g_object_unref(((character_menu *)part)->menu);
}

GtkWidget *menu_bar_new(studio *s) {
    character_menu *characters = studio_new_part(s, sizeof *characters, clear_characters);
    *characters = (character_menu){s, g_menu_new()};
    studio_watch(s, CHANGED_BAKE, list_own_characters, characters);
    recent_menu *recent = studio_new_part(s, sizeof *recent, clear_recent);
    *recent = (recent_menu){s, g_menu_new(), NULL};
    studio_watch(s, CHANGED_ANYTHING, follow_file, recent);
    g_autoptr(GMenu) bar = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(menus); i++) {
        g_autoptr(GMenuModel) menu = menu_of(menus[i].items, recent->menu, characters->menu);
        g_menu_append_submenu(bar, menus[i].title, menu);
    }
    return gtk_popover_menu_bar_new_from_model(G_MENU_MODEL(bar));
}
