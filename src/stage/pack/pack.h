// A zip of a stage and its files, unpacked to a temporary folder so that all else reads it as it would any
// stage. docs/packs.md describes it. `coast.zip/two.stage.json` names one stage in it, in messages too.
#ifndef LS_PACK_H
#define LS_PACK_H

#include "stage/io/temporary_folder.h"

typedef struct ls_pack {
    char *file;     ///< The zip.
    char *checksum; ///< SHA-1 of the zip, as it was read.
    ls_temporary_folder folder;
    char *path;    ///< In that folder: the stage or list of stages that was asked for, or else the main one.
    char **stages; ///< The entry of each stage that it has.
} ls_pack;

typedef enum ls_pack_want { LS_WANT_STAGE, LS_WANT_STAGE_OR_LIST } ls_pack_want;

/// Whether a name ends in ".zip".
bool ls_is_zip_name(const char *path);

/// Whether `path` is a zip, or something in one.
bool ls_is_pack(const char *path);

/// Opens the report's file; NULL after an error. Where a stage is wanted, a list stands for its first.
ls_pack *ls_pack_open(ls_report *report, ls_pack_want want);

/// The same with the bytes that the report's file has, or is to have. `entry` may be NULL.
ls_pack *ls_pack_unpack(ls_report *report, GBytes *zip, const char *entry, ls_pack_want want);

/// The folder is removed with the last reference. Any thread may hold one. Unref accepts NULL.
ls_pack *ls_pack_ref(ls_pack *pack);
void ls_pack_unref(ls_pack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_pack, ls_pack_unref)

/// The name of `pack->path` within the zip.
const char *ls_pack_entry(const ls_pack *pack);

#endif
