#pragma once

#include "core/muster-roster.h"

typedef enum
{
  MUSTER_SEVERITY_NONE,
  MUSTER_SEVERITY_WARNING,
  MUSTER_SEVERITY_MANUAL,
  MUSTER_SEVERITY_ERROR,
} MusterSeverity;

extern const MusterTerm muster_severities[];

typedef struct MusterFinding MusterFinding;

/* A finding in the player's language. */
typedef struct
{
  char *title;  /* what is wrong, without a full stop */
  char *rule;   /* the rule, in sentences; may be NULL */
  char *remedy; /* may be NULL */
} MusterWording;

typedef struct
{
  const char *id;
  void (*word) (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording);
  gboolean is_beyond_purchases; /* no change to the purchases can mend it */
} MusterFindingKind;

/* A kind with its arguments, of which each kind uses those that it needs. */
struct MusterFinding
{
  const MusterFindingKind *kind;
  MusterSeverity severity;
  const MusterRestriction *restriction;
  const MusterInequality *breach;
  const MusterRule *rule;
  const MusterEvent *event;
  int have;
  int limit;
  MusterGroup *concerns; /* the slots to mark */
  guint wanted_slot;     /* buying n_wanted more of it would mend the finding */
  int n_wanted;
};

extern const MusterFindingKind muster_finding_budget;
extern const MusterFindingKind muster_finding_maximum;
extern const MusterFindingKind muster_finding_terrain_maximum;
extern const MusterFindingKind muster_finding_terrain_unknown;
extern const MusterFindingKind muster_finding_missing_unit;
extern const MusterFindingKind muster_finding_list_status;
extern const MusterFindingKind muster_finding_list_origin;
extern const MusterFindingKind muster_finding_friendly;
extern const MusterFindingKind muster_finding_house_rule;
extern const MusterFindingKind muster_finding_amendment;

/* The id of the list's restriction, or else of the kind. */
const char *muster_finding_get_rule_id (const MusterFinding *self);

/* Fills @wording, which the caller clears. */
void
muster_finding_word (const MusterFinding *self, const MusterRoster *roster, MusterWording *wording);

/* Returns the whole wording as one new paragraph. */
char *muster_finding_dup_message (const MusterFinding *self, const MusterRoster *roster);

/* Returns the rows concerned as a new string, “core 1, bonus 2”, empty if there are none. */
char *muster_finding_dup_rows (const MusterFinding *self, const MusterRoster *roster);

void muster_wording_clear (MusterWording *wording);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterWording, muster_wording_clear)
