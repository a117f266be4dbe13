// The characters that a stage allows, by name, since which there are depends on its theme.
#ifndef LS_CHARACTER_LIST_H
#define LS_CHARACTER_LIST_H

#include "loopsmith/stage.h"
#include "stage/io/json_read.h"

/// `{0}` allows all.
typedef struct ls_character_list {
    char names[LS_MAX_CHARACTERS][LS_CHARACTER_NAME_SIZE]; ///< In lower case, each once.
    size_t count;
} ls_character_list;

bool ls_character_list_has(const ls_character_list *list, const char *name);

/// In any order.
bool ls_same_character_list(const ls_character_list *a, const ls_character_list *b);

/// False if there is no room for it.
bool ls_character_list_add(ls_character_list *list, const char *name);

/// A field that is not given leaves the list empty.
bool ls_read_character_list(ls_field field, ls_character_list *list);

/// An array with the bundled ones first. The caller owns it.
json_t *ls_character_list_to_json(const ls_character_list *list);

/// Sets `def->characters` from the bundled ones and `def->own_characters`; false after naming one that is
/// neither.
bool ls_allow_characters(const ls_character_list *list, ls_stage_def *def, ls_report *report);

#endif
