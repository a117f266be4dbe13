#ifndef LS_SCHEMA_H
#define LS_SCHEMA_H

/// The JSON Schema of a stage file, from the same tables that read one. Free it with g_free().
char *ls_stage_schema(void);

#endif
