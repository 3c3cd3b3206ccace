#include "gui/editor/muster-proof-lines.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "gui/editor/rows/muster-row-values.h"
#include "storage/proviso/muster-proviso-doubts.h"
#include "storage/proviso/muster-proviso-words.h"
#include "storage/proviso/muster-totals.h"

#include <glib/gi18n.h>

static void
clear_line (gpointer data)
{
  MusterProofLine *line = data;

  g_free (line->heading);
  g_free (line->words);
  g_free (line->figures);
}

static void
add_text (GArray *lines, const char *heading, const char *text, const char *page)
{
  MusterProofLine line = { g_strdup (heading), g_markup_escape_text (text, -1), .page = page };

  g_array_append_val (lines, line);
}

static char *
format_with_more (const char *text, const char *more)
{
  return g_markup_printf_escaped ("%s%s<small>%s</small>", text, *more != '\0' ? "\n" : "", more);
}

static void
add_ratings (GArray *lines, MusterList *list)
{
  const MusterRating *ratings = list->game->ratings;
  g_autofree char *totals = muster_totals_describe (list);
  g_autoptr (GString) text = g_string_new (NULL);
  MusterProofLine line = { .page = "details" };

  for (guint i = 0; ratings[i].id != NULL; i++)
    {
      g_autofree char *rating =
          g_strdup_printf (ratings[i].notation != NULL ? "%s:%d" : "%s: %d",
                           muster_rating_get_label (&ratings[i]), list->ratings[i]);

      if (ratings[i].kind == MUSTER_RATING_LISTED ||
          (ratings[i].kind == MUSTER_RATING_PRINTED && list->ratings[i] > 0))
        muster_text_join (text, "   ", rating);
    }

  line.words =
      text->len > 0 ? format_with_more (text->str, totals) : g_markup_escape_text (totals, -1);
  g_array_append_val (lines, line);
}

static char *
format_words (const MusterList *list, const MusterSlot *slot)
{
  const MusterProfile *profile = &slot->profile;
  g_autofree char *rest = muster_row_describe_rest (list->game, profile);
  g_autofree char *arrival = muster_row_describe_arrival (list, slot);
  g_autofree char *count = muster_value_format_number (profile->count);
  g_autoptr (GString) lead = g_string_new (muster_slot_is_variant (slot) ? "↳" : "");
  g_autoptr (GString) name = g_string_new (profile->name);
  g_autoptr (GString) more = g_string_new (slot->text);

  muster_text_join (lead, " ", count);
  muster_text_join (lead, " ", profile->type->id);
  if (list->game->get_name_mark != NULL)
    muster_text_join (name, " ", list->game->get_name_mark (profile));
  muster_text_join (more, " · ", arrival);
  muster_text_join (more, " · ", rest);

  return g_markup_printf_escaped ("<b>%s</b>  %s%s<small>%s</small>", lead->str, name->str,
                                  more->len > 0 ? "\n" : "", more->str);
}

static char *
format_figures (const MusterList *list, const MusterSlot *slot)
{
  GString *figures = g_string_new (NULL);

  for (const MusterColumn *column = list->game->columns; column->id != NULL; column++)
    {
      g_autofree char *text = column->format (&slot->profile);
      g_autofree char *cell = g_markup_printf_escaped (column->is_main ? "<b>%s</b>\t" : "%s\t",
                                                       text != NULL ? text : "");

      g_string_append (figures, cell);
    }

  g_string_truncate (figures, figures->len - 1);
  if (slot->kind == MUSTER_SLOT_BONUS || slot->profile.cost > 0)
    g_string_append_printf (figures, " <b>(%d)</b>", slot->profile.cost);

  return g_string_free (figures, FALSE);
}

static char *
name_heading (const MusterGame *game, const MusterSlot *slot, const MusterSlot *previous)
{
  gboolean is_first = previous == NULL || previous->kind != slot->kind;
  GString *heading;

  if (!is_first && g_strcmp0 (slot->under, previous->under) == 0)
    return NULL;

  heading = g_string_new (muster_row_name_section (game, slot->kind));
  muster_text_join (heading, " · ", slot->under);

  return g_string_free (heading, FALSE);
}

static void
add_rows (GArray *lines, const MusterList *list)
{
  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (list, i)); i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      MusterProofLine line = {
        name_heading (list->game, slot, i > 0 ? muster_list_get_slot (list, i - 1) : NULL),
        format_words (list, slot),
        format_figures (list, slot),
        "rows",
        g_intern_string (slot->id),
      };

      g_array_append_val (lines, line);
    }
}

static char *
format_pieces (const MusterList *list)
{
  GString *pieces = g_string_new (NULL);

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      g_autofree char *count = NULL;

      if (slot->kind != MUSTER_SLOT_TERRAIN || slot->profile.count == 0)
        continue;

      count = muster_value_format_number (slot->profile.count);
      muster_text_join (pieces, "; ", count != NULL ? count : "?");
      muster_text_join (pieces, " ", slot->id);
      if (slot->text != NULL)
        g_string_append_printf (pieces, " (%s)", slot->text);
    }

  return g_string_free (pieces->len > 0 ? pieces : g_string_append (pieces, C_ ("terrain", "None")),
                        FALSE);
}

static void
add_terrain (GArray *lines, const MusterList *list)
{
  g_autofree char *pieces = format_pieces (list);
  g_autofree char *core =
      g_strdup_printf (_ ("Core terrain: %s"), list->core_terrain != NULL ? list->core_terrain->id
                                                                          : C_ ("terrain", "None"));
  g_autofree char *bonus =
      list->max_terrain == MUSTER_UNKNOWN
          ? g_strdup_printf (_ ("Bonus terrain (maximum not known): %s"), pieces)
          : g_strdup_printf (_ ("Bonus terrain (%d at most): %s"), list->max_terrain, pieces);

  add_text (lines, _ ("Terrain"), core, "details");
  add_text (lines, NULL, bonus, "details");
}

/* The book's words can stand over the wrong rule, so what Muster checks is proofread too. */
static char *
format_proviso (const MusterProviso *proviso)
{
  g_autofree char *text = muster_proviso_dup_text (proviso);
  g_autofree char *meaning = muster_totals_explain (proviso);
  g_autofree char *doubts = muster_proviso_find_doubts (proviso);
  g_autoptr (GString) more = g_string_new (NULL);

  if (muster_proviso_has_swap (proviso))
    g_string_append (more, meaning);
  else if (!g_str_equal (meaning, text))
    g_string_printf (more, _ ("Muster takes it to mean: %s"), meaning);
  muster_text_join (more, " ", doubts);

  return format_with_more (text, more->str);
}

static void
add_notes (GArray *lines, MusterList *list)
{
  g_autoptr (GPtrArray) provisos = muster_provisos_read (list);
  guint first = lines->len;

  for (guint i = 0; i < provisos->len; i++)
    {
      MusterProofLine line = { .words = format_proviso (provisos->pdata[i]),
                               .page = "restrictions" };

      g_array_append_val (lines, line);
    }
  for (guint i = 0; i < list->notes->len; i++)
    add_text (lines, NULL, list->notes->pdata[i], "details");

  if (lines->len > first)
    g_array_index (lines, MusterProofLine, first).heading =
        g_strdup (list->swaps->len > 0 ? _ ("Options and Notes") : _ ("Notes"));
}

GArray *
muster_proof_lines_collect (MusterList *list)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MusterProofLine));

  g_array_set_clear_func (lines, clear_line);
  add_ratings (lines, list);
  add_rows (lines, list);
  if (list->game->terrain_types[0].id != NULL)
    add_terrain (lines, list);
  add_notes (lines, list);

  return lines;
}
