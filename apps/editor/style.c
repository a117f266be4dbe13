#include "editor/style.h"

#include <gtk/gtk.h>

static const char css[] =
    ".studio { background: #2a2d34; color: #e6e8ec; font-size: 13px; }"
    ".studio .heading { font-weight: bold; font-size: 13px; margin: 8px 10px 4px; }"
    ".studio .buttons button, .studio .tools button { padding: 4px 5px; min-width: 20px; min-height: 20px; }"
    ".studio button:checked, .studio .chosen { background: #1f6fe0; color: white; border-color: #1a5cba; }"
    ".top { padding: 3px 6px; border-bottom: 1px solid #1a1c21; }"
    ".top menubar { background: none; box-shadow: none; }"
    ".top .buttons { margin-right: 16px; }"
    ".top .buttons button:checked { background: #4a505c; border-color: transparent; }"
    ".top .suggested-action { padding: 2px 8px; min-height: 24px; }"
    ".tools { padding: 4px; border-spacing: 2px; }"
    ".studio .tools button { padding: 7px; }"
    ".palette entry { margin: 6px; min-height: 26px; }"
    ".palette flowboxchild { padding: 0 1px; }"
    ".palette button { padding: 3px 0; font-size: 11px; }"
    ".outline listview { background: none; color: inherit; }"
    ".outline row { padding: 0; }"
    ".outline .entry { padding: 2px 8px 2px 2px; border-spacing: 2px; }"
    ".outline .entry:hover:not(.chosen) { background: #363a43; }"
    ".outline .off { opacity: 0; }"
    ".outline .entry:hover .off { opacity: 0.6; }"
    ".inspector .buttons { margin: 0 8px; border-spacing: 2px; }"
    ".fields { padding: 0 10px 10px; border-spacing: 4px; }"
    ".fields .section { font-weight: bold; margin-top: 8px; padding-top: 8px; border-top: 1px solid #3a3e47; "
    "}"
    ".field entry, .field button { min-height: 24px; min-width: 0; padding: 0 5px; }"
    ".field .linked button { font-size: 12px; padding: 0 2px; }"
    ".fields .section button { font-weight: normal; font-size: 12px; min-height: 20px; min-width: 0; "
    "padding: 0 7px; margin-left: 3px; }"
    ".fields .minor { border: none; padding-top: 0; color: #9fc3ff; }"
    ".studio .wide { margin: 6px 10px 0; min-height: 24px; padding: 0; }"
    ".timeline { background: #2a2d34; border-top: 1px solid #1a1c21; }"
    ".timeline .buttons { margin: 5px 6px 0; }"
    ".studio .timeline .buttons button { padding: 4px 6px; }"
    ".rehearsal { padding: 10px; border-spacing: 10px; }"
    ".problems { border-top: 1px solid #1a1c21; padding-bottom: 4px; }"
    ".problems .verdict { border-spacing: 8px; padding: 0 10px 6px; }"
    ".problems button box { border-spacing: 8px; }"
    ".problems button widget, .studio .trouble { color: #ffc94a; }"
    ".status { padding: 4px 10px; border-top: 1px solid #1a1c21; color: #b4b9c4; font-feature-settings: "
    "'tnum'; }";

void install_style(void) {
    g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", TRUE, NULL);
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(provider, css, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
