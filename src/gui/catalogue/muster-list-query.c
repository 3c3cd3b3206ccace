#include "gui/catalogue/muster-list-query.h"

#include "core/muster-era.h"
#include "core/muster-text.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

#define MAX_YEAR 9999

static gboolean
holds_words (const MusterListQuery *self, const char *text)
{
  g_autofree char *folded = muster_text_fold (text);

  return self->folded_words == NULL || muster_text_matches (folded, self->folded_words);
}

static gboolean
matches_words (const MusterListQuery *self, const MusterList *list)
{
  g_autoptr (GString) text = g_string_new (list->name);
  g_autofree char *years = muster_list_format_years (list);

  muster_text_join (text, " ", years);
  for (guint i = 0; i < list->periods->len; i++)
    muster_text_join (text, " ", list->periods->pdata[i]);
  for (int side = 0; list->side_slot != NULL && side < MUSTER_N_SIDES; side++)
    muster_text_join (text, " ", list->side_slot->choices[side].name);
  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (list, i)); i++)
    {
      const MusterProfile *profile = &muster_list_get_slot (list, i)->profile;

      muster_text_join (text, " ", profile->name);
      muster_text_join (text, " ", _ (profile->type->name));
    }

  return holds_words (self, text->str);
}

int
muster_list_query_parse_year (const char *text)
{
  g_autofree char *english = muster_era_put_in_english (text);
  char *suffix;
  gint64 year = g_ascii_strtoll (english, &suffix, 10);
  gboolean has_digits = suffix != english;

  suffix += strspn (suffix, " ");
  if (!has_digits || year < -MAX_YEAR || year > MAX_YEAR)
    return MUSTER_UNKNOWN;

  return (int) (g_ascii_tolower (*suffix) == 'b' ? -ABS (year) : year);
}

gboolean
muster_list_query_matches (const MusterListQuery *self, const MusterList *list)
{
  if (self->game != NULL && list->game != self->game)
    return FALSE;
  if (self->edition != NULL && list->edition != self->edition)
    return FALSE;
  if (self->tournament_only && !muster_list_is_for_tournaments (list))
    return FALSE;
  if (self->period != NULL &&
      !g_ptr_array_find_with_equal_func (list->periods, self->period, g_str_equal, NULL))
    return FALSE;
  if (self->year != MUSTER_UNKNOWN && list->years.known &&
      !muster_years_contain (&list->years, self->year))
    return FALSE;

  return matches_words (self, list);
}

const MusterGame *
muster_list_query_find_elsewhere (const MusterListQuery *self)
{
  if (muster_text_is_empty (self->folded_words))
    return NULL;

  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (*game);

      for (guint i = 0; *game != self->game && i < lists->len; i++)
        if (matches_words (self, lists->pdata[i]))
          return *game;
    }

  return NULL;
}

int
muster_list_query_rank (const MusterListQuery *self, const MusterList *list)
{
  return 2 * muster_years_contain (&list->years, self->year) + holds_words (self, list->name);
}
