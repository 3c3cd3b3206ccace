#pragma once

#include "core/muster-list.h"

/* A row as it is written: “3 CP(*) 8 6 4 3 Nobles”, or “2x FL, M:8, VBU:4, I:4, VD:1, Javelin”. */

#define MUSTER_IMPETUS_MAX_WEAPONS 8

/* For patterns: the ids of the troop types. */
#define MUSTER_IMPETUS_TYPE_PATTERN "(?:C[PMLF]|CG[PL]|F[PL]|EL|ART|[TSW])"

typedef struct
{
  const char *weapon;
  const char *bearers; /* “Cretans”, in “short bow B (Cretans)”; or NULL */
} MusterImpetusWeaponText;

typedef struct
{
  MusterProfile profile;  /* with the first of the weapons */
  const char *own_type;   /* an id that the game lacks, and then the profile's type is a likeness */
  gboolean type_is_alien; /* nothing says what the own type is like */
  gboolean has_count;
  gboolean lacks_move;
  gboolean lacks_bonus;
  const char *left_out; /* figures beyond the four, or NULL */
  guint n_weapons;      /* to choose between */
  MusterImpetusWeaponText weapons[MUSTER_IMPETUS_MAX_WEAPONS];
} MusterImpetusRowText;

/* Returns FALSE if @line is no row. Strings go into @strings. */
gboolean
muster_impetus_text_parse_row (const char *line, GStringChunk *strings, MusterImpetusRowText *row);

/* Whether @line begins as a row does, whatever follows. */
gboolean muster_impetus_text_begins_row (const char *line);

/* Returns a new sentence on why @line, which did not parse, is no row. */
char *muster_impetus_text_explain_line (const char *line);

/* Returns a new sentence on a figure that is out of range, or NULL. */
char *muster_impetus_text_check_row (const MusterImpetusRowText *row);

/* The type of that id or English name, in any case; or NULL. */
const MusterType *muster_impetus_text_find_type (const char *word);

/* Reads what follows the figures into the row's name, weapons and special rules. */
void muster_impetus_text_parse_notes (const char *notes,
                                      GStringChunk *strings,
                                      MusterImpetusRowText *row);

/* Appends what muster_impetus_text_parse_notes() reads as the same row. */
void muster_impetus_text_append_notes (GString *line, const MusterImpetusRowText *row);
