// Art whose scale can change at no cost: a sprite is drawn from its file only when it is used, and when time
// is short, is stretched from the last scale that it was drawn at.
#ifndef LS_LAZY_ART_H
#define LS_LAZY_ART_H

#include "pictures/art_files.h"

typedef struct ls_lazy_art {
    ls_art art; ///< Set its scale at will.
    /// Once it has passed, sprites are stretched; but not before one has been drawn, if `owes_one`.
    gint64 deadline;
    bool owes_one;
    bool stretched; ///< Set when a stretched sprite is used.
    ls_art_files *files;
    struct ls_kept_sprite *kept;
    GHashTable *own;   ///< The same for the pictures that `files` has learnt, by sprite.
    size_t own_pixels; ///< Drawn since that was last emptied.
    ls_theme *theme;
    GHashTable *themed; ///< And for the pictures that only the theme has.
} ls_lazy_art;

/// Borrows `files`. Starts with no deadline.
ls_lazy_art *ls_lazy_art_new(ls_art_files *files, double scale);

/// Takes up the theme that its files now have. Returns whether that is another.
bool ls_lazy_art_follow_theme(ls_lazy_art *lazy);

void ls_lazy_art_free(ls_lazy_art *lazy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_lazy_art, ls_lazy_art_free)

#endif
