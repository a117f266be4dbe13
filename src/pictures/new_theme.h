// The files with which a theme of one's own starts.
#ifndef LS_NEW_THEME_H
#define LS_NEW_THEME_H

#include "stage/pack/zip_file.h"

typedef struct ls_new_theme_def {
    const char *parent, *name; ///< Of its folder.
    const char *extends;
    const char *const *copies; ///< Pictures, or folders of them such as a character's; ending with NULL.
} ls_new_theme_def;

/// NAME/theme.json, the copies and NAME.stage.json, to be written in the parent. NULL after an error.
ls_entries *ls_new_theme_files(const ls_new_theme_def *def, ls_report *report);

#endif
