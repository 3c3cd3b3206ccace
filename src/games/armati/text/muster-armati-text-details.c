#include "games/armati/text/muster-armati-text-details.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-row-fields.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"
#include "import/muster-pattern.h"
#include "storage/muster-list-json.h"

#define MAX_VARIANTS 32

static MusterPattern type_line = { "^type\\s+([a-z0-9-]{1,80}):\\s*(.+?)[\\s,]+like\\s+(\\S+)$" };
static MusterPattern row_line = { "^(?:(core)|bonus)\\s+row\\s+(\\d{1,3}):\\s*(.+)$" };
static MusterPattern variant_line = { "^variant\\s+of\\s+(?:(core)|bonus)\\s+row\\s+(\\d{1,3})[\\s,"
                                      "]+(.+?)(?:\\s+\\((\\d{1,3})\\s+max\\))?:"
                                      "\\s+([^:]*\\[.*)$" };

/* “foot_fv” is written “foot FV”. */
static char *
spell (const MusterField *field)
{
  GString *words = g_string_new (field->id);

  g_string_replace (words, "_", " ", 0);
  g_string_replace (words, "bp", "BP", 0);
  g_string_replace (words, "fv", "FV", 0);
  g_string_replace (words, "prot", "PROT", 0);

  return g_string_free (words, FALSE);
}

static void
append_field (GString *text, const MusterField *field, const int *stats)
{
  g_autofree char *words = spell (field);

  if (stats[0] == 0 && (field->length == 0 || (stats[1] == 0 && stats[2] == 0)))
    return;

  muster_text_join (text, "; ", words);
  if (field->kind == MUSTER_FIELD_CHOICE)
    g_string_append_printf (text, " %s", field->choices[*stats - 1].id);
  else if (field->length > 0)
    g_string_append_printf (text, " %d [%d] %d", stats[0], stats[1], stats[2]);
  else if (field->kind == MUSTER_FIELD_NUMBER)
    g_string_append_printf (text, field->min < 0 ? " %+d" : " %d", *stats);
}

static gboolean
read_value (const MusterField *field, const char *text, int *stats)
{
  static MusterPattern numbers = { "^([+-]?\\d+)(?:\\s*\\[(\\d+)\\]\\s*(\\d+))?$" };
  MusterCaptures match;

  if (field->kind == MUSTER_FIELD_FLAG)
    return *stats = *text == '\0';

  for (int i = 0; field->kind == MUSTER_FIELD_CHOICE && field->choices[i].id != NULL; i++)
    if (g_ascii_strcasecmp (field->choices[i].id, text) == 0)
      *stats = i + 1;
  if (field->kind == MUSTER_FIELD_CHOICE)
    return *stats > 0;

  if (!muster_pattern_find (&numbers, text, &match) ||
      muster_captures_has (&match, 2) != (field->length > 0))
    return FALSE;
  for (guint i = 0; i < MAX (field->length, 1); i++)
    if ((stats[i] = muster_captures_get_int (&match, i + 1, 0)) < field->min ||
        stats[i] > field->max)
      return FALSE;

  return TRUE;
}

static gboolean
read_field (const char *text, MusterPatch *patch)
{
  for (const MusterField *field = muster_armati_fields; field->id != NULL; field++)
    {
      g_autofree char *words = spell (field);
      const char *value;

      if (field->section == NULL || g_ascii_strncasecmp (text, words, strlen (words)) != 0)
        continue;

      value = text + strlen (words);
      patch->parts |= muster_field_get_parts (field);
      return read_value (field, value + strspn (value, " "), &patch->values.stats[field->stat]);
    }

  return FALSE;
}

static JsonObject *
find_row (JsonObject *json, const MusterCaptures *match)
{
  JsonArray *rows =
      json_object_get_array_member (json, muster_captures_has (match, 1) ? "core" : "bonus");
  guint number = (guint) muster_captures_get_int (match, 2, 0);

  return number >= 1 && number <= json_array_get_length (rows)
             ? json_array_get_object_element (rows, number - 1)
             : NULL;
}

static gboolean
read_fields (JsonObject *row, const MusterCaptures *match)
{
  g_auto (GStrv) each = g_strsplit_set (match->text + match->start[3], ";\t", -1);
  MusterPatch patch = { 0 };

  for (guint i = 0; each[i] != NULL; i++)
    if (*g_strstrip (each[i]) != '\0' && !read_field (each[i], &patch))
      return FALSE;

  muster_list_json_set_row (row, &muster_armati, &patch);
  return TRUE;
}

static gboolean
read_variant (JsonObject *json, JsonObject *row, const MusterCaptures *match, const RowStyle *style)
{
  g_autofree char *line = g_strconcat ("1 ", match->text + match->start[5], NULL);
  g_autofree char *text = muster_text_lines_to_prose (style->lines, match->text + match->start[3],
                                                      match->end[3] - match->start[3]);
  guint n_before = muster_json_count_items (row, "variants");
  g_autofree char *id = g_strdup_printf ("v%u", n_before + 1);
  MusterPatch patch = { .parts = MUSTER_PATCH_TYPE | MUSTER_PATCH_NAME | MUSTER_PATCH_WEAPON };
  MusterType invented;
  JsonObject *variant;
  RowText written;

  if (n_before == MAX_VARIANTS || !muster_armati_text_parse_row (style, line, &written) ||
      (written.profile.type == NULL &&
       muster_json_find_item (json, "types", written.invented_type, NULL) == NULL))
    return FALSE;

  invented = (MusterType){ written.invented_type };
  patch.values = written.profile;
  patch.values.type = written.profile.type != NULL ? written.profile.type : &invented;
  patch.values.count = muster_captures_get_int (match, 4, 0);
  patch.parts |= (muster_captures_has (match, 4) ? MUSTER_PATCH_COUNT : 0) |
                 (written.profile.cost != MUSTER_UNKNOWN ? MUSTER_PATCH_COST : 0);
  for (const MusterField *field = muster_armati_fields; field->section == NULL; field++)
    patch.parts |= muster_field_get_parts (field);

  variant = muster_json_add_item (row, "variants", id);
  json_object_set_string_member (variant, "text", text);
  muster_list_json_set_patch (variant, &muster_armati, &patch);

  return TRUE;
}

static void
append_fields (GString *text, const MusterSlot *slot)
{
  g_autoptr (GString) fields = g_string_new (NULL);

  for (const MusterField *field = muster_armati_fields; field->id != NULL; field++)
    if (field->section != NULL)
      append_field (fields, field, &slot->profile.stats[field->stat]);

  if (fields->len > 0)
    g_string_append_printf (text, "%s row %u: %s\n",
                            slot->kind == MUSTER_SLOT_CORE ? "Core" : "Bonus", slot->number,
                            fields->str);
}

/* It has no tab to make it look like a row. */
static void
append_variant (GString *text, const MusterSlot *slot)
{
  gboolean is_bonus = slot->kind == MUSTER_SLOT_BONUS;

  g_string_append_printf (text, "Variant of %s row %u, %s", is_bonus ? "bonus" : "core",
                          slot->number, slot->text);
  if (slot->profile.count != MUSTER_UNKNOWN)
    g_string_append_printf (text, " (%d Max)", slot->profile.count);
  g_string_append (text, ": ");
  muster_armati_text_append_profile (text, &slot->profile, ' ', is_bonus || slot->profile.cost > 0);
}

gboolean
muster_armati_details_are_in (const char *line)
{
  return muster_pattern_find (&type_line, line, NULL) ||
         muster_pattern_find (&row_line, line, NULL) ||
         muster_pattern_find (&variant_line, line, NULL);
}

void
muster_armati_details_read_type (JsonObject *json, const char *line, const RowStyle *style)
{
  g_autofree char *written = NULL;
  g_autofree char *id = NULL;
  g_autofree char *name = NULL;
  const MusterType *like;
  JsonObject *type;
  MusterCaptures match;

  if (!muster_pattern_find (&type_line, line, &match))
    return;

  written = muster_captures_dup (&match, 1);
  id = g_ascii_strup (written, -1);
  like = muster_armati_text_find_type (line + match.start[3], -1);
  if (like == NULL || muster_armati_text_find_type (id, -1) != NULL ||
      muster_json_find_item (json, "types", id, NULL) != NULL)
    return;

  name = muster_text_lines_to_prose (style->lines, line + match.start[2],
                                     match.end[2] - match.start[2]);
  type = muster_json_add_item (json, "types", id);
  json_object_set_string_member (type, "name", name);
  json_object_set_string_member (type, "like", like->id);
}

gboolean
muster_armati_details_read (JsonObject *json, const char *line, const RowStyle *style)
{
  MusterCaptures match;

  if (muster_pattern_find (&type_line, line, &match))
    return muster_armati_text_find_type (line + match.start[1], match.end[1] - match.start[1]) ==
               NULL &&
           muster_armati_text_find_type (line + match.start[3], -1) != NULL;
  if (muster_pattern_find (&row_line, line, &match))
    return find_row (json, &match) != NULL && read_fields (find_row (json, &match), &match);

  return muster_pattern_find (&variant_line, line, &match) && find_row (json, &match) != NULL &&
         read_variant (json, find_row (json, &match), &match, style);
}

void
muster_armati_details_append (GString *text, const MusterList *list)
{
  for (guint i = 0; i < list->types->len; i++)
    {
      const MusterType *type = list->types->pdata[i];

      g_string_append_printf (text, "Type %s: %s, like %s\n", type->id, type->name,
                              muster_armati_get_base_type (type)->id);
    }

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (muster_slot_is_variant (slot))
        append_variant (text, slot);
      else if (muster_slot_is_unit (slot))
        append_fields (text, slot);
    }
}
