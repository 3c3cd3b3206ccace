#pragma once

#include <glib.h>

#define MUSTER_MAX_CAPTURES 8

/* A static regular expression that ignores case, and is compiled when first used. */
typedef struct
{
  const char *source;
  /* It is tried on every line of a text, and so is worth compiling to machine code. That code has
   * a small stack and does not check its text, so it is only for patterns that repeat no group
   * without bound, on short lines of UTF-8. */
  gboolean is_hot;
  GRegex *regex;
} MusterPattern;

/* Where a pattern and its groups matched. It borrows the text. */
typedef struct
{
  const char *text;
  int start[MUSTER_MAX_CAPTURES];
  int end[MUSTER_MAX_CAPTURES];
} MusterCaptures;

/* @match may be NULL. */
gboolean muster_pattern_find (MusterPattern *self, const char *text, MusterCaptures *match);

/* Finds the pattern in @text, and writes spaces over it. Returns whether it was there. */
gboolean muster_pattern_blank (MusterPattern *self, char *text);

/* Whether @group took part in the match, and is not empty. */
gboolean muster_captures_has (const MusterCaptures *self, guint group);

/* The number that @group begins with, or @absent. */
int muster_captures_get_int (const MusterCaptures *self, guint group, int absent);

/* Returns a new string, which is empty if @group took no part. */
char *muster_captures_dup (const MusterCaptures *self, guint group);

/* The same, kept in @strings. */
const char *muster_captures_keep (const MusterCaptures *self, guint group, GStringChunk *strings);

/* Writes spaces over the match in @text, which must be the text that was matched. */
void muster_captures_blank (const MusterCaptures *self, char *text);
