// The manual's page of object types, written from their tables.
#ifndef LS_REFERENCE_H
#define LS_REFERENCE_H

/// Markdown. Free it with g_free().
char *ls_object_reference(void);

#endif
