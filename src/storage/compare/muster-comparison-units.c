#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "storage/compare/muster-comparison-private.h"

#include <glib/gi18n.h>

static int
count (const MusterComparison *self, const MusterSlotPair *pair, int side)
{
  const MusterSlot *slot = pair->slots[side];

  return slot != NULL ? muster_comparison_get_roster (self, side)->lines[slot->index].count : 0;
}

static char *
name_row (const MusterRoster *roster, const MusterSlot *slot)
{
  g_autofree char *name = muster_roster_dup_name (roster, slot->index);

  return muster_slot_is_variant (slot) ? g_strdup_printf ("%s, %s", name, slot->text)
                                       : g_steal_pointer (&name);
}

/* A card's name says enough, and its kind is a word and not a notation. */
char *
muster_comparison_title_row (const MusterRoster *roster, const MusterSlot *slot)
{
  g_autofree char *name = name_row (roster, slot);

  if (roster->list->game->has_collections)
    return g_steal_pointer (&name);

  return g_strjoin (" ", muster_type_get_tag (roster->lines[slot->index].profile.type), name, NULL);
}

static char *
describe_figures (const MusterRoster *roster, const MusterSlot *slot)
{
  const MusterLine *line = &roster->lines[slot->index];
  GString *text = g_string_new (NULL);
  g_autoptr (GString) price = g_string_new (NULL);

  for (const MusterColumn *column = roster->list->game->columns; column->id != NULL; column++)
    {
      g_autofree char *cell = column->format (&line->profile);

      if (column->is_notation && *cell != '\0')
        g_string_append_printf (text, "%s%s\u00a0%s", text->len > 0 ? " · " : "", column->title,
                                cell);
      else
        muster_text_join (text, " · ", cell);
    }

  g_string_printf (price, ngettext ("%d point", "%d points", line->price), line->price);
  g_string_replace (price, " ", "\u00a0", 0);
  if (line->price != 0)
    muster_text_join (text, " · ", price->str);

  return g_string_free (text, FALSE);
}

static char *
describe_rest (const MusterRoster *roster, const MusterSlot *slot)
{
  const MusterGame *game = roster->list->game;

  return game->describe_row != NULL ? game->describe_row (&roster->lines[slot->index].profile)
                                    : NULL;
}

/* Returns whether they were. */
static gboolean
tell_if_unlike (const MusterComparison *self,
                MusterContrast *contrast,
                const MusterSlotPair *pair,
                char *(*describe) (const MusterRoster *roster, const MusterSlot *slot))
{
  g_autofree char *first = describe (muster_comparison_get_roster (self, 0), pair->slots[0]);
  g_autofree char *second = describe (muster_comparison_get_roster (self, 1), pair->slots[1]);

  if (g_strcmp0 (first, second) == 0)
    return FALSE;

  muster_showing_add_detail (&contrast->sides[0], g_steal_pointer (&first));
  muster_showing_add_detail (&contrast->sides[1], g_steal_pointer (&second));
  return TRUE;
}

static MusterTopic
choose_topic (const MusterGame *game, const MusterSlot *slot)
{
  if (!muster_game_has_points (game) || game->has_collections)
    return MUSTER_TOPIC_UNITS;

  return slot->kind == MUSTER_SLOT_CORE ? MUSTER_TOPIC_CORE : MUSTER_TOPIC_BONUS;
}

static void
add_row (MusterComparison *self, const MusterSlotPair *pair)
{
  int owner = count (self, pair, 1) > 0;
  const MusterRoster *roster = muster_comparison_get_roster (self, owner);
  const MusterSlot *slot = pair->slots[owner];
  g_autofree char *title = muster_comparison_title_row (roster, slot);
  MusterContrast *contrast = muster_comparison_add (self, choose_topic (roster->list->game, slot),
                                                    MUSTER_CONTRAST_PIECES, title);
  gboolean has_one_profile = TRUE;

  contrast->glyph = roster->lines[slot->index].profile.type->glyph;
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    if (pair->slots[side] != NULL)
      muster_showing_set_amount (&contrast->sides[side], count (self, pair, side));

  if (count (self, pair, !owner) > 0)
    {
      tell_if_unlike (self, contrast, pair, muster_comparison_title_row);
      has_one_profile = !tell_if_unlike (self, contrast, pair, describe_figures);
      tell_if_unlike (self, contrast, pair, describe_rest);
    }
  if (has_one_profile)
    contrast->detail = describe_figures (roster, slot);
}

static void
add_rows (MusterComparison *self, const MusterMatch *match)
{
  g_autoptr (GArray) pairs = muster_comparison_pair_slots (self, match);

  for (guint i = 0; i < pairs->len; i++)
    {
      const MusterSlotPair *pair = &g_array_index (pairs, MusterSlotPair, i);

      if (muster_slot_is_unit (pair->slots[pair->slots[0] == NULL]) &&
          count (self, pair, 0) + count (self, pair, 1) > 0)
        add_row (self, pair);
    }
}

static char *
name_with_main_figure (const MusterRoster *roster, guint slot)
{
  g_autofree char *name = name_row (roster, muster_list_get_slot (roster->list, slot));
  GString *text = g_string_new (name);

  for (const MusterColumn *column = roster->list->game->columns; column->id != NULL; column++)
    {
      g_autofree char *cell =
          column->is_main ? column->format (&roster->lines[slot].profile) : NULL;

      if (!muster_text_is_empty (cell))
        g_string_append_printf (text, " · %s\u00a0%s", column->title, cell);
    }

  return g_string_free (text, FALSE);
}

/* Rows that read alike, as a core row and its bonus row do, are counted together. */
static void
show_type (MusterShowing *showing, const MusterRoster *roster, const MusterType *type)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree int *counts = g_new0 (int, roster->list->slots->len);
  int total = 0;

  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (roster->list, i)); i++)
    {
      g_autofree char *name = NULL;
      guint place = names->len;

      if (roster->lines[i].count == 0 || !g_str_equal (roster->lines[i].profile.type->id, type->id))
        continue;

      name = name_with_main_figure (roster, i);
      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, &place))
        g_ptr_array_add (names, g_steal_pointer (&name));
      counts[place] += roster->lines[i].count;
      total += roster->lines[i].count;
    }

  muster_showing_set_amount (showing, total);
  for (guint i = 0; i < names->len; i++)
    muster_showing_add_detail (
        showing, g_strdup_printf ("%d × %s", counts[i], (const char *) names->pdata[i]));
}

static void
add_types (MusterComparison *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (int owner = 0; owner < MUSTER_N_SIDES; owner++)
    {
      const MusterRoster *roster = muster_comparison_get_roster (self, owner);

      for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (roster->list, i)); i++)
        {
          const MusterType *type = roster->lines[i].profile.type;
          MusterContrast *contrast;

          if (roster->lines[i].count == 0 || !g_hash_table_add (seen, (gpointer) type->id))
            continue;

          contrast = muster_comparison_add (self, MUSTER_TOPIC_UNITS, MUSTER_CONTRAST_PIECES,
                                            _ (type->name));
          contrast->glyph = type->glyph;
          for (int side = 0; side < MUSTER_N_SIDES; side++)
            show_type (&contrast->sides[side], muster_comparison_get_roster (self, side), type);
        }
    }
}

void
muster_comparison_add_units (MusterComparison *self, const MusterMatch *match)
{
  MusterContrast *total =
      muster_comparison_add (self, MUSTER_TOPIC_RATINGS, MUSTER_CONTRAST_FIGURE,
                             muster_comparison_name_topic (self, MUSTER_TOPIC_UNITS));

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    muster_showing_set_amount (
        &total->sides[side], muster_roster_count_units (muster_comparison_get_roster (self, side)));

  if (match != NULL)
    add_rows (self, match);
  else
    add_types (self);
}
