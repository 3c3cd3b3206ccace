#pragma once

#include "games/armati/text/muster-armati-text-row.h"

/* The lines under the rows that give the terrain and the printed totals. Both begin with “Core:”
 * and “Bonus:”, and may share a line. */

#define N_TERRAIN_TYPES 4
#define MAX_PRINTED_CORES 4

/* “2 GR”, or a choice such as “1 W or RG”. */
typedef struct
{
  Section section;
  guint line;
  guint n_types;
  const MusterType *types[N_TERRAIN_TYPES];
  int counts[N_TERRAIN_TYPES]; /* or MUSTER_UNKNOWN */
  int points;                  /* in an entry; or MUSTER_UNKNOWN */
  const char *region;          /* or NULL */
} TerrainText;

typedef struct
{
  GArray *terrain; /* of TerrainText */
  GString *marks;
  Section section; /* that the last label began */
  int max_terrain; /* or MUSTER_UNKNOWN, as are the totals */
  gboolean has_no_core;
  gboolean has_no_bonus;
  gboolean is_cut_off;
  guint cut_line;

  guint totals_line;
  guint n_core_totals;
  int core_totals[MAX_PRINTED_CORES];
  int bonus_total;
  int total;
} Footer;

typedef enum
{
  FOOTER_NOT,
  FOOTER_TERRAIN,
  FOOTER_TERRAIN_AND_MORE, /* that was not understood */
  FOOTER_TOTALS,
} FooterKind;

FooterKind muster_armati_footer_classify (const char *text);

void muster_armati_footer_init (Footer *self);
void muster_armati_footer_read (Footer *self, const RowStyle *style, const char *text, guint line);
void muster_armati_footer_clear (Footer *self);

/* Whether it gives maxima, as a list does and an entry does not. */
gboolean muster_armati_footer_has_limits (const Footer *self);

/* Returns the terrain from index @first on as a new string, such as “2 GR; 1 W or 1 RG”. */
char *muster_armati_footer_format_terrain (const Footer *self, Section section, guint first);
