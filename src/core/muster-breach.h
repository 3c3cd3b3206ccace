#pragma once

#include "core/muster-finding.h"

/* The kind of finding for a broken restriction. */
extern const MusterFindingKind muster_finding_breach;

/* Works out which slots @finding concerns, and what is wanted, from its restriction and breach. */
void muster_breach_locate (MusterFinding *finding, const MusterRoster *roster);
