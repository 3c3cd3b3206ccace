#include "gui/import/muster-gloss.h"

#include "core/muster-text.h"
#include "gui/import/muster-gloss-private.h"

#include <glib/gi18n.h>

static const struct
{
  const char *style;
  const char *caption;
} roles[] = {
  [MUSTER_ITEM_IGNORED] = { "ignored", N_ ("Left out") },
  [MUSTER_ITEM_HEADER] = { "header", N_ ("Header") },
  [MUSTER_ITEM_SECTION] = { "ignored", N_ ("Section") },
  [MUSTER_ITEM_HEADING] = { "header", N_ ("Heading") },
  [MUSTER_ITEM_TERRAIN] = { NULL, N_ ("Terrain") },
  [MUSTER_ITEM_TOTALS] = { NULL, N_ ("Totals") },
  [MUSTER_ITEM_EXTRA] = { NULL, N_ ("Extra") },
  [MUSTER_ITEM_NOTE] = { "note", N_ ("Check by hand") },
  [MUSTER_ITEM_UNREAD] = { "unread", N_ ("Not read") },
  [MUSTER_ITEM_OPTION] = { NULL, N_ ("Option") },
  [MUSTER_ITEM_REMARK] = { NULL, N_ ("Note") },
  [MUSTER_ITEM_SIDE] = { "header", N_ ("Side") },
  [MUSTER_ITEM_FORCES] = { NULL, N_ ("Forces") },
};

static const MusterItem *
get_item (const Glossator *self, guint index)
{
  return &g_array_index (self->reading->items, MusterItem, index);
}

/* The row that the item at @index is or introduces, or NULL. */
static const MusterItem *
find_row_led_by (const Glossator *self, guint index)
{
  MusterItemRole role = get_item (self, index)->role;

  if (role != MUSTER_ITEM_SECTION && role != MUSTER_ITEM_HEADING)
    return role == MUSTER_ITEM_ROW ? get_item (self, index) : NULL;

  do
    index++;
  while (index < self->reading->items->len &&
         (get_item (self, index)->role == MUSTER_ITEM_IGNORED ||
          get_item (self, index)->role == MUSTER_ITEM_HEADING));

  return index < self->reading->items->len && get_item (self, index)->role == MUSTER_ITEM_ROW
             ? get_item (self, index)
             : NULL;
}

static void
add_section (Glossator *self, const MusterItem *item, gboolean is_core)
{
  const MusterPart *part = self->outcome->part;
  gboolean is_guess = !is_core && part->core_is_guess;
  MusterGloss gloss = {
    MUSTER_GLOSS_SECTION,
    item->part,
    item->first_line,
    item->first_line,
    item->role == MUSTER_ITEM_SECTION,
    is_core    ? NULL
    : is_guess ? "guessed-divider"
               : "divider",
    .caption = part->kind == MUSTER_PART_FORCE ? _ ("Fixed Force")
               : is_core                       ? _ ("Core")
               : is_guess                      ? _ ("Bonus, at a Guess")
                                               : _ ("Bonus"),
  };

  if (!muster_game_has_points (self->reading->game))
    gloss.caption = _ ("Units");
  gloss.caption = muster_game_say (self->reading->game, "rows", gloss.caption);
  g_array_append_val (self->glosses->all, gloss);
  if (!is_core)
    muster_glossator_place_core_guess (self);
}

/* Returns whether a title now stands for the item at @index. */
static gboolean
add_section_if_due (Glossator *self, guint index)
{
  const MusterItem *row =
      self->has_core_title && self->has_bonus_title ? NULL : find_row_led_by (self, index);
  gboolean is_core = row != NULL && row->row < self->outcome->part->n_core_rows;
  gboolean *has_title = is_core ? &self->has_core_title : &self->has_bonus_title;

  if (row == NULL || row->part != self->part || *has_title || self->reading->game->has_scenarios)
    return FALSE;

  *has_title = TRUE;
  add_section (self, get_item (self, index), is_core);

  return get_item (self, index)->role == MUSTER_ITEM_SECTION;
}

static void
describe_row (Glossator *self, const MusterItem *item, MusterGloss *gloss)
{
  const MusterPart *part = self->outcome->part;
  const MusterSlot *amended = muster_list_find_slot (self->outcome->list, item->slot->id);

  gloss->kind = MUSTER_GLOSS_UNIT;
  gloss->slot = amended != NULL ? amended : item->slot;
  gloss->style = item->row < part->n_core_rows ? "core" : NULL;
  if (muster_game_has_points (self->reading->game) && !self->reading->game->has_collections &&
      part->kind != MUSTER_PART_FORCE &&
      (item->row + 1 != part->n_core_rows || part->core_is_guess))
    set_offer (gloss, _ ("End the Core After This Row"),
               (MusterAnswer){ item->part, MUSTER_ANSWER_CORE_ROWS, (int) item->row + 1 });
}

static gboolean
ends_header (const Glossator *self, guint index)
{
  return index + 1 == self->reading->items->len ||
         get_item (self, index + 1)->role != MUSTER_ITEM_HEADER;
}

/* The years and the period may have come from any line of the header. */
static const char *
add_dates (Glossator *self, const char *header)
{
  const MusterList *list = self->outcome->list;
  g_autofree char *years = muster_list_format_years (list);
  GString *text = g_string_new (header);

  if (strstr (header, years) == NULL)
    muster_text_join (text, " · ", years);
  for (guint i = 0; i < list->periods->len; i++)
    if (strstr (header, list->periods->pdata[i]) == NULL)
      muster_text_join (text, " · ", list->periods->pdata[i]);
  self->has_dates = TRUE;

  return keep (self, g_string_free (text, FALSE));
}

/* What was read of a row that its columns do not show. */
static void
add_particulars (Glossator *self, const MusterGloss *row)
{
  const MusterList *list = self->outcome->list;
  MusterGloss gloss = { MUSTER_GLOSS_MEANING, row->part,          row->first_line,
                        row->last_line,       .style = "ignored", .caption = "" };
  GString *text = g_string_new (NULL);

  for (const MusterField *field = list->game->fields; field->id != NULL; field++)
    if (field->section != NULL && field->kind == MUSTER_FIELD_FLAG &&
        row->slot->profile.stats[field->stat])
      muster_text_join (text, " · ", _ (field->name));
  for (guint i = 1; i <= row->slot->n_variants; i++)
    muster_text_join (text, " · ", muster_list_get_slot (list, row->slot->index + i)->text);

  gloss.text = keep (self, g_string_free (text, FALSE));
  if (*gloss.text != '\0')
    g_array_append_val (self->glosses->all, gloss);
}

static void
add_item (Glossator *self, guint index)
{
  const MusterItem *item = get_item (self, index);
  MusterGloss gloss = { MUSTER_GLOSS_MEANING, item->part, item->first_line, item->last_line, TRUE };

  if (item->role == MUSTER_ITEM_ROW && item->slot != NULL)
    describe_row (self, item, &gloss);
  else
    {
      MusterItemRole role = item->role != MUSTER_ITEM_ROW ? item->role : MUSTER_ITEM_UNREAD;

      gloss.style = roles[role].style;
      gloss.caption = _ (roles[role].caption);
      gloss.text = !muster_text_is_empty (item->meaning)
                       ? item->meaning
                       : keep (self, muster_text_lines_to_prose (
                                         &self->reading->text,
                                         self->reading->text.lines->pdata[item->first_line], -1));
      if (role == MUSTER_ITEM_HEADER && !self->has_dates && ends_header (self, index))
        gloss.text = add_dates (self, gloss.text);
    }

  gloss.begins_part = index > 0 && get_item (self, index - 1)->part != item->part;
  g_array_append_val (self->glosses->all, gloss);
  if (gloss.slot != NULL && !muster_game_has_points (self->reading->game))
    add_particulars (self, &gloss);
}

static void
add_items (Glossator *self)
{
  for (guint i = 0; i < self->reading->items->len; i++)
    {
      const MusterItem *item = get_item (self, i);

      if (self->outcome == NULL || item->part != self->part)
        {
          self->part = item->part;
          self->outcome = muster_import_get_outcome (self->import, item->part);
          self->has_dates = self->has_core_title = self->has_bonus_title = FALSE;
        }

      muster_glossator_place_doubts_above (self, item->first_line);
      if (!add_section_if_due (self, i))
        add_item (self, i);
    }
  muster_glossator_place_doubts_above (self, G_MAXUINT);
}

MusterGlosses *
muster_glosses_new (MusterImport *import)
{
  g_autoptr (GArray) doubts = g_array_new (FALSE, FALSE, sizeof (MusterGloss));
  MusterGlosses *self = g_new0 (MusterGlosses, 1);
  Glossator glossator = { self, import, muster_import_get_reading (import), doubts };

  self->all = g_array_new (FALSE, FALSE, sizeof (MusterGloss));
  self->strings = g_string_chunk_new (1024);
  if (glossator.reading == NULL)
    return self;

  self->game = glossator.reading->game;
  muster_glossator_collect_doubts (&glossator);
  add_items (&glossator);

  return self;
}

void
muster_glosses_free (MusterGlosses *self)
{
  g_array_unref (self->all);
  g_string_chunk_free (self->strings);
  g_free (self);
}

guint
muster_glosses_find_line (const MusterGlosses *self, guint line)
{
  guint nearest = 0;

  for (guint i = 0; i < self->all->len; i++)
    if (muster_glosses_get (self, i)->is_numbered &&
        muster_glosses_get (self, i)->first_line <= line)
      nearest = i;

  return nearest;
}

guint
muster_glosses_count (const MusterGlosses *self, MusterDoubtLevel level)
{
  guint count = 0;

  for (guint i = 0; i < self->all->len; i++)
    count += muster_glosses_get (self, i)->kind == MUSTER_GLOSS_DOUBT &&
             muster_glosses_get (self, i)->level == level;

  return count;
}

const MusterGloss *
muster_glosses_find_fatal (const MusterGlosses *self)
{
  for (guint i = 0; i < self->all->len; i++)
    if (muster_glosses_get (self, i)->level == MUSTER_DOUBT_FATAL)
      return muster_glosses_get (self, i);

  return NULL;
}
