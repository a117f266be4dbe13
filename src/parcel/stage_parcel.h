#ifndef LS_STAGE_PARCEL_H
#define LS_STAGE_PARCEL_H

#include "loopsmith/stage.h"
#include "parcel/parcel.h"

/// All that ls_stage_create() takes, less the names of pictures' files, which are private to their owner.
void ls_pass_stage(ls_parcel *p, ls_stage_def *def);

#endif
