#include "core/battle/muster-param.h"

#include "core/battle/muster-play.h"
#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define UNKNOWN_TEXT "?"
#define NONE_TEXT "none"

static const char *const yes_words[] = { "yes", "true", "on", "1", NULL };
static const char *const no_words[] = { "no", "false", "off", "0", NULL };

static gboolean
parse_number (const MusterParam *self, const char *text, int *value, GError **error)
{
  gint64 number = MUSTER_UNKNOWN;
  gboolean is_unknown = self->flags & MUSTER_PARAM_UNKNOWABLE && g_str_equal (text, UNKNOWN_TEXT);

  if (!is_unknown && !g_ascii_string_to_signed (text, 10, self->min, self->max, &number, NULL))
    return muster_fail (error, _ ("this should be a whole number from %d to %d"), self->min,
                        self->max);

  *value = (int) number;
  return TRUE;
}

static gboolean
parse_term (const MusterTerm *terms, const char *text, int *value, GError **error)
{
  g_autofree char *ids = NULL;

  *value = muster_terms_find (terms, text);
  if (*value >= 0)
    return TRUE;

  ids = muster_terms_join_ids (terms);
  return muster_fail (error, _ ("this should be one of: %s"), ids);
}

static gboolean
parse_type (const MusterGame *game, const char *text, int *value, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (int i = 0; game->troop_types[i].id != NULL; i++)
    {
      *value = i + 1;
      if (g_ascii_strcasecmp (game->troop_types[i].id, text) == 0)
        return TRUE;
      muster_text_join (ids, ", ", game->troop_types[i].id);
    }

  return muster_fail (error, _ ("this should be one of: %s"), ids->str);
}

static gboolean
parse_text (const MusterParam *self, const char *text, int *value, GError **error)
{
  g_autofree char *line = muster_text_to_line (text);

  if (g_utf8_strlen (line, -1) > self->max)
    return muster_fail (error,
                        ngettext ("this is longer than %d character",
                                  "this is longer than %d characters", self->max),
                        self->max);

  *value = *g_strstrip (line) != '\0' ? (int) g_quark_from_string (line) : 0;
  return TRUE;
}

static gboolean
parse_subject (MusterSubjectKind kind, const char *text, int *value, GError **error)
{
  MusterSubject subject = muster_subject_parse (text);

  *value = subject + 1;
  if (subject != MUSTER_NOBODY && muster_subject_get_kind (subject) == kind)
    return TRUE;
  if (kind == MUSTER_SUBJECT_SIDE)
    return muster_fail (error, _ ("this should be one of: %s"), "a, b");
  return muster_fail (error, _ ("“%s” is not the id of a unit, such as a1 or b12"), text);
}

static gboolean
parse_units (const char *text, int *value, GError **error)
{
  g_auto (GStrv) ids = g_strsplit_set (text, ", ", -1);
  g_autofree char *joined = NULL;
  MusterUnits units = { 0 };

  for (guint i = 0; ids[i] != NULL; i++)
    {
      if (*ids[i] == '\0')
        continue;
      if (!parse_subject (MUSTER_SUBJECT_UNIT, ids[i], value, error))
        return FALSE;
      if (muster_units_find (&units, *value - 1) >= 0)
        return muster_fail (error, _ ("“%s” is given twice"), ids[i]);
      muster_units_add (&units, *value - 1);
    }

  joined = muster_units_to_ids (&units);
  *value = units.len > 0 ? (int) g_quark_from_string (joined) : 0;
  return TRUE;
}

const MusterParam *
muster_params_lookup (const MusterParam *params, const char *id)
{
  for (const MusterParam *param = params; param != NULL && param->id != NULL; param++)
    if (g_str_equal (param->id, id))
      return param;

  return NULL;
}

char *
muster_params_join_ids (const MusterParam *params)
{
  GString *ids = g_string_new (NULL);

  for (const MusterParam *param = params; param != NULL && param->id != NULL; param++)
    muster_text_join (ids, ", ", param->id);

  return g_string_free (ids, FALSE);
}

gboolean
muster_param_parse (
    const MusterParam *self, const MusterGame *game, const char *text, int *value, GError **error)
{
  gboolean is_none = g_str_equal (text, NONE_TEXT);

  *value = 0;
  switch (self->kind)
    {
    case MUSTER_PARAM_NUMBER:
      return parse_number (self, text, value, error);
    case MUSTER_PARAM_FLAG:
      *value = g_strv_contains (yes_words, text);
      return *value || g_strv_contains (no_words, text) ||
             muster_fail (error, _ ("this should be one of: %s"), "yes, no");
    case MUSTER_PARAM_CHOICE:
      return parse_term (self->choices, text, value, error);
    case MUSTER_PARAM_PHASE:
      return parse_term (game->play->phases, text, value, error);
    case MUSTER_PARAM_TYPE:
      return is_none || parse_type (game, text, value, error);
    case MUSTER_PARAM_TEXT:
      return parse_text (self, text, value, error);
    case MUSTER_PARAM_SIDE:
      return is_none || parse_subject (MUSTER_SUBJECT_SIDE, text, value, error);
    case MUSTER_PARAM_UNIT:
      return is_none || parse_subject (MUSTER_SUBJECT_UNIT, text, value, error);
    case MUSTER_PARAM_UNITS:
      return parse_units (text, value, error);
    }

  g_return_val_if_reached (FALSE);
}

char *
muster_param_format (const MusterParam *self, const MusterGame *game, int value)
{
  switch (self->kind)
    {
    case MUSTER_PARAM_NUMBER:
      return value == MUSTER_UNKNOWN ? g_strdup (UNKNOWN_TEXT) : g_strdup_printf ("%d", value);
    case MUSTER_PARAM_FLAG:
      return g_strdup (value ? yes_words[0] : no_words[0]);
    case MUSTER_PARAM_CHOICE:
      return g_strdup (self->choices[value].id);
    case MUSTER_PARAM_PHASE:
      return g_strdup (game->play->phases[value].id);
    case MUSTER_PARAM_TYPE:
      return g_strdup (value > 0 ? game->troop_types[value - 1].id : NONE_TEXT);
    case MUSTER_PARAM_SIDE:
    case MUSTER_PARAM_UNIT:
      return g_strdup (value > 0 ? muster_subject_get_id (value - 1) : NONE_TEXT);
    case MUSTER_PARAM_TEXT:
    case MUSTER_PARAM_UNITS:
      return g_strdup (value != 0 ? g_quark_to_string ((GQuark) value) : "");
    }

  g_return_val_if_reached (NULL);
}

MusterUnits
muster_param_to_units (int value)
{
  g_auto (GStrv) ids = g_strsplit (value != 0 ? g_quark_to_string ((GQuark) value) : "", ",", -1);
  MusterUnits units = { 0 };

  for (guint i = 0; ids[i] != NULL; i++)
    muster_units_add (&units, muster_subject_parse (ids[i]));

  return units;
}
