// A folder for a test's files, with a name that is not ASCII.
#ifndef TEST_SCRATCH_H
#define TEST_SCRATCH_H

#include "support/play.h"

typedef struct scratch {
    char *folder;
    char *out, *err; ///< Of the last command.
} scratch;

scratch scratch_new(void);

/// Removes the folder and its files.
void scratch_clear(scratch *s);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(scratch, scratch_clear)

/// Free it with g_free().
char *scratch_path(const scratch *s, const char *name);

/// Writes text with " for each '.
void scratch_write(const scratch *s, const char *name, const char *quoted);

/// Runs `loopsmith ARGUMENTS` in the folder with no display, and returns its exit status.
int scratch_run(scratch *s, const char *arguments);

#endif
