#include "editor/actions.h"

#include "edit/actions/commands.h"
#include "edit/tools/tool.h"
#include "editor/clipboard.h"
#include "editor/creature_window.h"
#include "editor/files.h"
#include "editor/icons.h"

static void play(studio *s) {
    player_start(s, false);
}

static void play_here(studio *s) {
    player_start(s, true);
}

static void focus_on(studio *s, const char *name) {
    GtkWidget *widget = g_object_get_data(G_OBJECT(s->window), name);
    if (widget != NULL) {
        gtk_widget_grab_focus(widget);
    }
}

static void search(studio *s) {
    focus_on(s, "search");
}

static void rename_selection(studio *s) {
    focus_on(s, "name");
}

static void close_window(studio *s) {
    gtk_window_close(s->window);
}

static void quit(studio *s) {
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(s->workshop->application));
    for (const GList *each = windows; each != NULL; each = each->next) {
        gtk_window_close(each->data);
    }
}

typedef struct job {
    action_info info;
    void (*run)(studio *s); ///< NULL for one state of an option.
    ls_need need;
    bool while_playing;
} job;

// clang-format off
static const job jobs[] = {
    {{"new", "New", "<Control>n"}, new_stage, LS_NEEDS_NOTHING, false},
    {{"open", "Open…", "<Control>o"}, choose_and_open, LS_NEEDS_NOTHING, false},
    {{"save", "Save", "<Control>s"}, save, LS_NEEDS_NOTHING, true},
    {{"save-as", "Save as…", "<Control><Shift>s"}, save_as, LS_NEEDS_NOTHING, false},
    {{"pack", "Pack…", "<Control><Shift>p"}, pack_stage, LS_NEEDS_NOTHING, false},
    {{"share", "Share as a web page…", "<Control><Alt>e"}, share_as_page, LS_NEEDS_NOTHING, false},
    {{"import", "Import…", "<Control><Shift>i"}, choose_and_import, LS_NEEDS_NOTHING, false},
    {{"export-svg", "SVG…", "<Control><Shift>e"}, export_svg, LS_NEEDS_NOTHING, false},
    {{"export-tiled", "Tiled map…", ""}, export_tiled, LS_NEEDS_NOTHING, false},
    {{"export-tiles", "Stage of tiles…", ""}, export_tiles, LS_NEEDS_NOTHING, false},
    {{"export-classic", "Files for a classic game…", ""}, export_classic, LS_NEEDS_NOTHING, false},
    {{"add-file", "Add a picture or music…", "<Control>i"}, choose_own_file, LS_NEEDS_NOTHING, false},
    {{"close", "Close", "<Control>w"}, close_window, LS_NEEDS_NOTHING, true},
    {{"quit", "Quit", "<Control>q"}, quit, LS_NEEDS_NOTHING, true},
    {{"cut", "Cut", "<Control>x"}, cut_to_clipboard, LS_NEEDS_SELECTION, false},
    {{"copy", "Copy", "<Control>c"}, copy_to_clipboard, LS_NEEDS_SELECTION, false},
    {{"paste", "Paste", "<Control>v"}, paste, LS_NEEDS_NOTHING, false},
    {{"paste-in-place", "Paste in place", "<Control><Shift>v <Control><Alt>v"}, paste_in_place, LS_NEEDS_NOTHING, false},
    {{"search", "Search the palette", "slash <Control>f <Control>k"}, search, LS_NEEDS_NOTHING, false},
    {{"play", "Play from the start", "F5 <Control>Return"}, play, LS_NEEDS_NOTHING, true},
    {{"play-here", "Play from the pointer", "F6 <Shift>F5"}, play_here, LS_NEEDS_NOTHING, false},
    {{"edit-run", "Edit at this frame, or go on", "F7"}, player_edit_or_go_on, LS_NEEDS_NOTHING, true},
    {{"watch-solution", "Watch the solution", "F8"}, watch_solution, LS_NEEDS_NOTHING, false},
    {{"rename", "Rename", "F2"}, rename_selection, LS_NEEDS_SELECTION, false},
    {{"edit-enemy", "Edit this kind of enemy…", "<Shift>e"}, edit_creature, LS_NEEDS_CREATURE, false},
    {{"keys", "Keys", "F1"}, show_keys, LS_NEEDS_NOTHING, true},
    {.info = {"reach", "Where the player can reach", "<Shift>r"}},
    {.info = {"as-tiles", "As classic tiles", "0"}},
    {.info = {"background", "Background", "b"}},
    {.info = {"snap-to-grid", "Snap to the grid", "numbersign <Control>apostrophe"}},
    {.info = {"snap-to-nodes", "Snap to nodes and outlines", "<Control>u"}},
    {.info = {"snap-to-angles", "Snap to 15° angles", "<Control><Shift>u"}},
    {.info = {"layers::both", "Both layers", "1"}},
    {.info = {"layers::a", "Layer a alone", "2"}},
    {.info = {"layers::b", "Layer b alone", "3"}},
    {.info = {"edges", "Baked edges and angles", "4"}},
    {.info = {"edge-grid", "Edge grid", "5"}},
    {.info = {"character::dasher", "Play as the dasher", "7"}},
    {.info = {"character::flyer", "Play as the flyer", "8"}},
    {.info = {"character::glider", "Play as the glider", "9"}},
    {.info = {"last-run", "Path of the last run", "6"}},
};
// clang-format on

static const job *job_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        if (g_str_equal(jobs[i].info.name, name)) {
            return &jobs[i];
        }
    }
    return NULL;
}

static const ls_tool *tool_named(const char *name) {
    size_t i = 0;
    while (ls_tool_at(i) != NULL && !g_str_equal(ls_tool_at(i)->name, name)) {
        i++;
    }
    return ls_tool_at(i);
}

action_info action_named(const char *name) {
    const ls_command *command = ls_command_named(name);
    if (g_str_has_prefix(name, "tool::")) {
        const ls_tool *tool = tool_named(name + strlen("tool::"));
        return (action_info){name, tool->label, tool->keys};
    }
    return command != NULL ? (action_info){name, command->label, command->keys} : job_named(name)->info;
}

char *action_key(action_info action) {
    return action.keys[0] == '\0' ? NULL : g_strndup(action.keys, strcspn(action.keys, " "));
}

char *key_label(const char *key) {
    guint keyval = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(key, &keyval, &modifiers);
    return gtk_accelerator_get_label(keyval, modifiers);
}

const action_info *window_action_at(size_t index) {
    return index < G_N_ELEMENTS(jobs) ? &jobs[index].info : NULL;
}

GtkWidget *action_button_new(const char *name, bool toggles) {
    const action_info action = action_named(name);
    g_autofree char *key = action_key(action);
    g_autofree char *key_name = key_label(key);
    g_autofree char *tip = g_strdup_printf("%s (%s)", action.label, key_name);
    g_autofree char *detailed = g_strconcat("studio.", name, NULL);
    GtkWidget *button =
        g_object_new(toggles ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child", icon_new(name),
                     "tooltip-text", tip, "can-focus", FALSE, "has-frame", FALSE, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), detailed);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, action.label, -1);
    return button;
}

static char *option_name(int option) {
    return g_strdelimit(g_strdup(ls_option_properties[option].key), "_", '-');
}

static void set_option(ls_editor *e, const char *name, GVariant *choice) {
    for (int i = 0; i < LS_OPTION_COUNT; i++) {
        g_autofree char *own_name = option_name(i);
        if (g_str_equal(name, own_name)) {
            e->options[i] = choice == NULL ? !e->options[i]
                                           : ls_find_name(g_variant_get_string(choice, NULL),
                                                          ls_option_properties[i].choices);
        }
    }
}

static void on_activate(GAction *action, GVariant *parameter, studio *s) {
    const char *name = g_action_get_name(action);
    studio_focus_canvas(s);
    g_clear_pointer(&s->editor->notice, g_free);
    if (ls_command_named(name) != NULL) {
        ls_run_command(s->editor, ls_command_named(name));
    } else if (g_str_equal(name, "tool")) {
        ls_use_tool(s->editor, tool_named(g_variant_get_string(parameter, NULL)));
    } else if (g_str_equal(name, "open-recent")) {
        open_file(s, g_variant_get_bytestring(parameter));
    } else if (job_named(name) != NULL && job_named(name)->run != NULL) {
        g_autoptr(GtkWindow) kept G_GNUC_UNUSED = g_object_ref(s->window); // The job may close it.
        job_named(name)->run(s);
        studio_changed(s);
        return;
    } else {
        set_option(s->editor, name, parameter);
    }
    studio_changed(s);
}

static void add_action(studio *s, const char *name, const GVariantType *parameter, GVariant *state) {
    g_autoptr(GSimpleAction) action = state == NULL ? g_simple_action_new(name, parameter)
                                                    : g_simple_action_new_stateful(name, parameter, state);
    g_signal_connect(action, "activate", G_CALLBACK(on_activate), s);
    g_action_map_add_action(G_ACTION_MAP(s->actions), G_ACTION(action));
}

static GVariant *option_state(const studio *s, int option) {
    const ls_property *property = &ls_option_properties[option];
    const int32_t value = s->editor->options[option];
    return property->choices != NULL ? g_variant_new_string(property->choices[value])
                                     : g_variant_new_boolean(value);
}

static void update(studio *s, const char *name, bool enabled, GVariant *state) {
    GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(s->actions), name));
    g_simple_action_set_enabled(action, enabled);
    if (state != NULL) {
        g_simple_action_set_state(action, state);
    }
}

static void update_all(void *part, unsigned changes G_GNUC_UNUSED) {
    studio *s = part;
    const unsigned met =
        ls_needs_met(s->editor) | (s->editor->gesture.tool != NULL ? 1U << LS_NEEDS_UNDO : 0);
    for (size_t i = 0; ls_command_at(i) != NULL; i++) {
        update(s, ls_command_at(i)->name, !s->playing && (met >> ls_command_at(i)->need & 1U), NULL);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(jobs) && jobs[i].run != NULL; i++) {
        update(s, jobs[i].info.name, (!s->playing || jobs[i].while_playing) && (met >> jobs[i].need & 1U),
               NULL);
    }
    for (int i = 0; i < LS_VIEW_OPTION_COUNT; i++) {
        g_autofree char *name = option_name(i);
        update(s, name, !s->playing, option_state(s, i));
    }
    update(s, "tool", !s->playing, g_variant_new_string(s->editor->tool->name));
}

/// The key is used up even if its action is not offered, or an arrow would move the focus off the canvas.
static gboolean on_shortcut(GtkWidget *window, GVariant *detailed, gpointer data) {
    g_autoptr(GtkWidget) kept G_GNUC_UNUSED = g_object_ref(window);
    studio *s = data;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(g_variant_get_string(detailed, NULL), &name, &target, NULL);
    update_all(s, 0); // Keys can come faster than refreshes.
    g_action_group_activate_action(G_ACTION_GROUP(s->actions), name, target);
    return TRUE;
}

/// A text field has first call on keys; but a split pane must not, or it would take F6.
static void add_keys(studio *s, GtkShortcutController *controllers[2], const char *name) {
    g_auto(GStrv) keys = g_strsplit(action_named(name).keys, " ", -1);
    for (char **key = keys; *key != NULL; key++) {
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*key),
                                                 gtk_callback_action_new(on_shortcut, s, NULL));
        gtk_shortcut_set_arguments(shortcut, g_variant_new_string(name));
        gtk_shortcut_controller_add_shortcut(controllers[**key == 'F'], shortcut);
    }
}

static GtkShortcutController *add_controller(studio *s, GtkPropagationPhase phase) {
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, phase);
    gtk_widget_add_controller(GTK_WIDGET(s->window), controller);
    return GTK_SHORTCUT_CONTROLLER(controller);
}

void install_actions(studio *s) {
    GtkShortcutController *controllers[] = {add_controller(s, GTK_PHASE_BUBBLE),
                                            add_controller(s, GTK_PHASE_CAPTURE)};
    for (size_t i = 0; ls_command_at(i) != NULL; i++) {
        add_action(s, ls_command_at(i)->name, NULL, NULL);
        add_keys(s, controllers, ls_command_at(i)->name);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        if (jobs[i].run != NULL) {
            add_action(s, jobs[i].info.name, NULL, NULL);
        }
        add_keys(s, controllers, jobs[i].info.name);
    }
    for (size_t i = 0; ls_tool_at(i) != NULL; i++) {
        g_autofree char *name = g_strconcat("tool::", ls_tool_at(i)->name, NULL);
        add_keys(s, controllers, name);
    }
    for (int i = 0; i < LS_VIEW_OPTION_COUNT; i++) {
        g_autofree char *name = option_name(i);
        add_action(s, name, ls_option_properties[i].choices != NULL ? G_VARIANT_TYPE_STRING : NULL,
                   option_state(s, i));
    }
    add_action(s, "tool", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    add_action(s, "open-recent", G_VARIANT_TYPE_BYTESTRING, NULL);
    gtk_widget_insert_action_group(GTK_WIDGET(s->window), "studio", G_ACTION_GROUP(s->actions));
    studio_watch(s, CHANGED_STATE | CHANGED_SELECTION | CHANGED_SETTINGS | CHANGED_MODE, update_all, s);
}
