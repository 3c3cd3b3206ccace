#include "import/muster-pattern.h"

static const GRegex *
compile (MusterPattern *self)
{
  if (g_once_init_enter (&self->regex))
    {
      g_autoptr (GError) error = NULL;
      GRegex *regex = g_regex_new (
          self->source, G_REGEX_CASELESS | (self->is_hot ? G_REGEX_OPTIMIZE : 0), 0, &error);

      if (regex == NULL)
        g_error ("%s", error->message);
      /* Newer GLib makes the machine code at the first match, without a lock. */
      if (self->is_hot)
        g_regex_match (regex, "", 0, NULL);
      g_once_init_leave (&self->regex, regex);
    }

  return self->regex;
}

gboolean
muster_pattern_find (MusterPattern *self, const char *text, MusterCaptures *match)
{
  g_autoptr (GMatchInfo) info = NULL;

  if (!g_regex_match (compile (self), text, 0, &info))
    return FALSE;

  for (int i = 0; match != NULL && i < MUSTER_MAX_CAPTURES; i++)
    if (i >= g_match_info_get_match_count (info) ||
        !g_match_info_fetch_pos (info, i, &match->start[i], &match->end[i]))
      match->start[i] = match->end[i] = -1;
  if (match != NULL)
    match->text = text;

  return TRUE;
}

gboolean
muster_pattern_blank (MusterPattern *self, char *text)
{
  MusterCaptures match;

  if (!muster_pattern_find (self, text, &match))
    return FALSE;

  muster_captures_blank (&match, text);
  return TRUE;
}

gboolean
muster_captures_has (const MusterCaptures *self, guint group)
{
  return self->end[group] > self->start[group];
}

int
muster_captures_get_int (const MusterCaptures *self, guint group, int absent)
{
  gint64 number;

  if (!muster_captures_has (self, group))
    return absent;

  number = g_ascii_strtoll (self->text + self->start[group], NULL, 10);
  return (int) CLAMP (number, -G_MAXINT, G_MAXINT);
}

char *
muster_captures_dup (const MusterCaptures *self, guint group)
{
  if (!muster_captures_has (self, group))
    return g_strdup ("");

  return g_strndup (self->text + self->start[group],
                    (gsize) (self->end[group] - self->start[group]));
}

const char *
muster_captures_keep (const MusterCaptures *self, guint group, GStringChunk *strings)
{
  if (!muster_captures_has (self, group))
    return "";

  return g_string_chunk_insert_len (strings, self->text + self->start[group],
                                    self->end[group] - self->start[group]);
}

void
muster_captures_blank (const MusterCaptures *self, char *text)
{
  memset (text + self->start[0], ' ', (gsize) (self->end[0] - self->start[0]));
}
