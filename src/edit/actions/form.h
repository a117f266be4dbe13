// The inspector's fields for what is selected, made from the property tables.
#ifndef LS_FORM_H
#define LS_FORM_H

#include "edit/session/editor.h"

typedef enum ls_entry_kind { LS_ENTRY_NUMBER, LS_ENTRY_CHOICE, LS_ENTRY_FLAG, LS_ENTRY_TEXT } ls_entry_kind;

typedef struct ls_entry {
    const char *section; ///< With the key, it names the entry. Both are static.
    const char *key, *doc;
    ls_entry_kind kind;
    double value, least, most;
    bool whole;
    bool mixed;                 ///< The selected things differ in it.
    const char *const *choices; ///< Ends with NULL.
    const char *text;           ///< Borrowed from the model; may be NULL.

    void (*set)(ls_editor *e, const struct ls_entry *entry); ///< Gets a copy with the new value or text.
    const ls_property *table;
    int index;
} ls_entry;

typedef struct ls_form {
    GArray *entries; ///< Of ls_entry, a section at a time.
    const char **rules;
    GPtrArray *lists; ///< The other lists of choices that it owns; may be NULL.
} ls_form;

/// The tool's options, and then the selection's properties, or the stage's if nothing is selected.
ls_form ls_form_of(const ls_editor *e);
void ls_form_clear(ls_form *form);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_form, ls_form_clear)

/// NULL if there is none.
const ls_entry *ls_form_find(const ls_form *form, const char *section, const char *key);

/// Sets an entry, as one step; a number is held to its range. `repeats` is as for the history.
/// @return false if the form has no such entry.
bool ls_form_set(ls_editor *e, const char *section, const char *key, double value, const char *text,
                 bool repeats);

/// Reads a number or a sum such as `600 - 2 * (16 + 4)`, with a point or a comma for decimals.
bool ls_parse_sum(const char *text, double *value);

// For the sections' own files.

ls_entry ls_property_entry(const char *section, const ls_property *table, int index, int32_t value);
void ls_add_stage_entries(const ls_editor *e, ls_form *form);
ls_entry ls_stage_setting_entry(const ls_editor *e, const char *section, int index);
void ls_add_theme_entries(const ls_editor *e, ls_form *form);
void ls_add_material_entry(const ls_editor *e, const GPtrArray *items, ls_form *form);
void ls_add_prop_entry(const ls_editor *e, const ls_item *item, ls_form *form);
void ls_add_geometry_entries(const ls_editor *e, ls_form *form);

#endif
