// Shared by the files that read a theme.
#ifndef LS_THEME_READING_H
#define LS_THEME_READING_H

#include "stage/theme/theme.h"

typedef enum ls_theme_home { LS_BESIDE_STAGE, LS_INSTALLED, LS_BUNDLED, LS_NOWHERE } ls_theme_home;

/// One of a chain of themes, while it is laid over those that it extends.
typedef struct ls_theme_link {
    ls_theme *theme;
    const char *folder; ///< Its files are in it; NULL for an unsaved stage's.
    const char *label;  ///< The folder as messages name it; "" for the stage's.
    ls_theme_home home;
    ls_report *report;
} ls_theme_link;

// places.c

/// The folder of the theme called `name`, looked for from `*home` on, which is set to where it was found.
/// Each place that is tried is added to `watched`. NULL after an error.
char *ls_find_theme(const char *name, const char *stage_folder, ls_theme_home *home, GPtrArray *watched,
                    ls_report *report, const ls_place *place);

// theme_files.c

void ls_free_theme_picture(gpointer picture);
void ls_free_theme_sound(gpointer sound);
void ls_free_theme_file(gpointer file);

/// `file` is from the link's folder, and `path` is NULL if it cannot be had.
void ls_note_theme_file(const ls_theme_link *link, const char *file, const char *path);

/// Takes in each picture and sound in the link's folder, under its own name.
bool ls_scan_theme(const ls_theme_link *link);

bool ls_read_theme_pictures(const ls_theme_link *link, ls_field field);
bool ls_read_theme_sounds(const ls_theme_link *link, ls_field field);

/// Reads a picture's name, or a file's, which then names it. One that is missing gets a placeholder.
bool ls_read_picture_name(const ls_theme_link *link, ls_field field, ls_look_name name);

// values.c

typedef enum ls_value_kind {
    LS_VALUE_NUMBER,
    LS_VALUE_WHOLE,
    LS_VALUE_PAIR,
    LS_VALUE_FLAG,
    LS_VALUE_COLOUR,
    LS_VALUE_SOLID_COLOUR,
    LS_VALUE_PICTURE,
    LS_VALUE_CHOICE,
    LS_VALUE_CHOICES, ///< A list of them, as bits.
    LS_VALUE_OTHER,   ///< Is known, and left to the caller.
} ls_value_kind;

typedef struct ls_value {
    const char *key; ///< NULL ends a table.
    ls_value_kind kind;
    size_t offset;
    double least, most;
    const char *const *choices;
} ls_value;

/// Sets those members of `target` that the object gives, and warns of keys that are not in the table.
bool ls_read_values(const ls_theme_link *link, const ls_field *object, const ls_value *table, void *target);

/// "#rgb", "#rrggbb", or unless `solid`, "#rrggbbaa".
bool ls_read_colour(ls_field field, bool solid, ls_colour *colour);

/// Copies a key or a text in lower case, if it fits.
bool ls_read_look_name(ls_field field, const char *text, ls_look_name name);

/// Calls `read_item` for each member of an object that may be left out.
bool ls_read_each(const ls_theme_link *link, ls_field field,
                  bool (*read_item)(const ls_theme_link *, ls_field));

/// Of items that each start with an ls_look_name.
typedef struct ls_named_list {
    void *items;
    size_t *count;
    size_t size, limit;
} ls_named_list;

/// Finds the item with the name of `fresh`, or adds that. If `field` is null, removes it and gives NULL.
bool ls_edit_named(ls_named_list list, ls_field field, const void *fresh, void **item);

extern const char *const ls_side_of_water_names[];

// materials.c and surroundings.c

bool ls_read_materials(const ls_theme_link *link, ls_field field);
bool ls_read_surroundings(const ls_theme_link *link, const ls_field *root);
ls_material ls_plain_material(const char *name);
void ls_set_plain_surroundings(ls_look *look);

// picture_size.c

/// Gives each picture its role and its size, and the look the sizes that it needs.
void ls_size_pictures(const ls_theme_link *link);

#endif
