#pragma once

#include "desk/muster-desk.h"

#include <adwaita.h>

/* An entry’s verdict, its findings and the questions that it raises. “line-chosen” is emitted with
 * the line of a finding, from 0. */
#define MUSTER_TYPE_DESK_FINDINGS (muster_desk_findings_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskFindings, muster_desk_findings, MUSTER, DESK_FINDINGS, AdwBin)

/* Call it again after each change to @entry. */
void muster_desk_findings_show (MusterDeskFindings *self, MusterDesk *desk, MusterDeskEntry *entry);
