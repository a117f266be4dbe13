// A proof that no run can finish a stage. docs/solver.md says what it rests on.
#ifndef LS_SEALED_H
#define LS_SEALED_H

#include "solver/guide.h"

/// Why it is impossible, or NULL if that cannot be shown.
const char *ls_why_impossible(const ls_stage *stage, const ls_guide *guide);

#endif
