#pragma once

#include "core/muster-verdict.h"

typedef enum
{
  MUSTER_KINSHIP_SAME_LIST,
  MUSTER_KINSHIP_VERSIONS,  /* of one list, whose rows are matched as an upgrade matches them */
  MUSTER_KINSHIP_UNRELATED, /* so units are counted by type, and not by row */
} MusterKinship;

/* In the order in which they are shown. */
typedef enum
{
  MUSTER_TOPIC_VERDICT,
  MUSTER_TOPIC_POINTS,
  MUSTER_TOPIC_RATINGS, /* and the number of units */
  MUSTER_TOPIC_UNITS,   /* all that is not in the next two */
  MUSTER_TOPIC_CORE,
  MUSTER_TOPIC_BONUS,
  MUSTER_TOPIC_TERRAIN,
  MUSTER_TOPIC_OPTIONS,
  MUSTER_TOPIC_RULES, /* only the values that differ */
  MUSTER_N_TOPICS,
} MusterTopic;

typedef enum
{
  MUSTER_CONTRAST_WORDS,
  MUSTER_CONTRAST_FIGURE,
  MUSTER_CONTRAST_PIECES, /* a count of things that the glyph stands for */
  MUSTER_CONTRAST_STANDING,
} MusterContrastKind;

/* What one army has to show. */
typedef struct
{
  char *text;   /* NULL if its list has no such thing */
  char *detail; /* lines that go under the text; may be NULL */
  int amount;   /* the figure, the count or the MusterStanding */
} MusterShowing;

/* One thing, as each army has it. Its words are translated. */
typedef struct
{
  MusterTopic topic;
  MusterContrastKind kind;
  char *title;
  char *detail;        /* what holds for both; may be NULL */
  const char *glyph;   /* may be NULL */
  const char *meaning; /* of a title that is a notation; else NULL */
  MusterShowing sides[MUSTER_N_SIDES];
  gboolean differs;
} MusterContrast;

/* Two armies side by side. Their names, notes and deployments are not compared. */
typedef struct
{
  MusterVerdict *verdicts[MUSTER_N_SIDES];
  MusterKinship kinship;
  GPtrArray *contrasts; /* of MusterContrast, by topic. What neither army has is left out */
  guint n_differences;
} MusterComparison;

/* The armies may be on any lists, even of different games. */
MusterComparison *muster_comparison_new (MusterVerdict *first, MusterVerdict *second);
void muster_comparison_free (MusterComparison *self);

/* A topic's translated heading. */
const char *muster_comparison_name_topic (const MusterComparison *self, MusterTopic topic);

/* How much more the second army has than the first; 0 for what is not counted. */
int muster_contrast_get_change (const MusterContrast *self);

/* Returns a new line, as “HC Skilpors: 2 → 4”, with any details that differ. */
char *muster_contrast_dup_line (const MusterContrast *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterComparison, muster_comparison_free)
