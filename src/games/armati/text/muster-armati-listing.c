#include "games/armati/text/muster-armati-listing.h"

#include "import/muster-pattern.h"

static void
clear_note (gpointer data)
{
  g_string_free (((ListingNote *) data)->text, TRUE);
}

void
muster_armati_listing_init (Listing *self, MusterReading *reading, const RowStyle *style)
{
  *self = (Listing){
    .reading = reading,
    .style = style,
    .index = reading->parts->len,
    .rows = g_array_new (FALSE, FALSE, sizeof (ListingRow)),
    .notes = g_array_new (FALSE, FALSE, sizeof (ListingNote)),
    .extras = g_ptr_array_new (),
    .details = g_ptr_array_new (),
  };
  g_array_set_clear_func (self->notes, clear_note);
  muster_armati_header_init (&self->header);
  muster_armati_footer_init (&self->footer);
}

void
muster_armati_listing_clear (Listing *self)
{
  muster_armati_header_clear (&self->header);
  muster_armati_footer_clear (&self->footer);
  g_array_unref (self->rows);
  g_array_unref (self->notes);
  g_ptr_array_unref (self->extras);
  g_ptr_array_unref (self->details);
  g_clear_pointer (&self->json, json_object_unref);
}

int
muster_armati_listing_get_answer (const Listing *self, const char *id, int absent)
{
  return muster_reading_get_answer (self->reading, self->index, id, absent);
}

void
muster_armati_listing_add_note (Listing *self, const char *mark, const char *text, guint line)
{
  ListingNote note = { mark, g_string_new (text), line };

  g_array_append_val (self->notes, note);
}

gboolean
muster_armati_marks_hold (const char *marks, const char *mark)
{
  gsize length = strlen (mark);

  for (const char *each = marks; each != NULL && *each != '\0'; each = strchr (each, ' ') + 1)
    if (strncmp (each, mark, length) == 0 && each[length] == ' ')
      return TRUE;

  return FALSE;
}

const char *
muster_armati_listing_get_row_id (const Listing *self, guint row)
{
  return muster_reader_get_row_id (self->reading, &self->part, row);
}

JsonArray *
muster_armati_listing_add_group (Listing *self, const char *id, const char *name)
{
  JsonObject *group = muster_json_add_item (self->json, "groups", id);

  json_object_set_string_member (group, "name", name);

  return muster_json_ensure_array (group, "members");
}

JsonObject *
muster_armati_listing_add_restriction (Listing *self,
                                       const char *id,
                                       const char *kind,
                                       const char *text)
{
  JsonObject *restriction = muster_json_add_item (self->json, "restrictions", id);

  json_object_set_string_member (restriction, "kind", kind);
  json_object_set_string_member (restriction, "text", text);

  return restriction;
}

JsonObject *
muster_armati_listing_add_choice (Listing *self,
                                  const MusterTerm *option,
                                  const MusterTerm *choice,
                                  const char *effect_text)
{
  JsonObject *json = muster_json_find_item (self->json, "options", option->id, NULL);
  JsonObject *effect;

  if (json == NULL)
    json = muster_json_add_item (self->json, "options", option->id);
  json_object_set_string_member (json, "name", option->name);
  json_object_set_string_member (muster_json_add_item (json, "choices", choice->id), "name",
                                 choice->name);
  if (effect_text == NULL)
    return NULL;

  effect = muster_json_add_item (self->json, "effects", choice->id);
  muster_reader_add_condition (effect, choice->id, TRUE);
  json_object_set_string_member (effect, "text", effect_text);

  return effect;
}

gboolean
muster_armati_text_is_or (const char *heading)
{
  static MusterPattern word = { "^\\W*or\\b" };

  return heading != NULL && muster_pattern_find (&word, heading, NULL);
}
