#include "gui/editor/muster-detail-values.h"

#include "core/muster-era.h"
#include "core/muster-error.h"
#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "storage/proviso/muster-totals.h"

#include <glib/gi18n.h>

/* As in “350–50 BC”, “27 BC to 117 AD”, “AD 1066” or “-27 - 117”. */
#define YEAR_PATTERN "(?:AD ?)?(-?\\d{1,4}) ?(BCE?|AD|CE)?"
#define YEARS_PATTERN "^" YEAR_PATTERN "(?: ?(?:-|–|—|to) ?" YEAR_PATTERN ")?$"

static GArray *
collect (const MusterListValue *values, guint length)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *values), values, length);
}

static char *
get_name (G_GNUC_UNUSED const MusterListValue *self, const MusterList *list)
{
  return g_strdup (list->name);
}

static char *
get_edition (G_GNUC_UNUSED const MusterListValue *self, const MusterList *list)
{
  return g_strdup (list->edition->id);
}

static char *
get_status (G_GNUC_UNUSED const MusterListValue *self, const MusterList *list)
{
  return g_strdup (muster_list_statuses[list->status].id);
}

static gboolean
set_required (const MusterListValue *self,
              G_GNUC_UNUSED const MusterList *list,
              JsonObject *json,
              const char *text,
              GError **error)
{
  if (*text == '\0')
    return muster_fail (error, _ ("This cannot be empty."));

  return muster_value_put_words (json, self->key, text, MUSTER_MAX_NAME_LENGTH, error);
}

static char *
get_years (G_GNUC_UNUSED const MusterListValue *self, const MusterList *list)
{
  return muster_list_format_years (list);
}

/* Returns MUSTER_UNKNOWN if there is no such year. @is_bc is kept if it names no era. */
static int
fetch_year (const GMatchInfo *match, int group, gboolean *is_bc)
{
  g_autofree char *digits = g_match_info_fetch (match, group);
  g_autofree char *era = g_match_info_fetch (match, group + 1);
  int year;

  if (muster_text_is_empty (digits))
    return MUSTER_UNKNOWN;
  if (!muster_text_is_empty (era))
    *is_bc = g_ascii_tolower (*era) == 'b';
  year = (int) g_ascii_strtoll (digits, NULL, 10);

  return *is_bc ? -ABS (year) : year;
}

static gboolean
set_years (const MusterListValue *self,
           G_GNUC_UNUSED const MusterList *list,
           JsonObject *json,
           const char *text,
           GError **error)
{
  g_autoptr (GRegex) pattern = g_regex_new (YEARS_PATTERN, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *english = muster_era_put_in_english (text);
  g_autoptr (GMatchInfo) match = NULL;
  gboolean is_bc = FALSE;
  int first;
  int last;

  json_object_remove_member (json, self->key);
  if (*text == '\0')
    return TRUE;
  if (!g_regex_match (pattern, english, 0, &match))
    return muster_fail (error, _ ("Type the years as 712–774, 350–50 BC or 27 BC–117 AD."));

  last = fetch_year (match, 3, &is_bc);
  first = fetch_year (match, 1, &is_bc);
  if (last == MUSTER_UNKNOWN)
    last = first;
  if (last < first)
    return muster_fail (error, _ ("The last year comes before the first."));

  json_array_add_int_element (muster_json_ensure_array (json, self->key), first);
  json_array_add_int_element (muster_json_ensure_array (json, self->key), last);

  return TRUE;
}

static char *
join (const GPtrArray *texts, const char *separator)
{
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < texts->len; i++)
    muster_text_join (joined, separator, texts->pdata[i]);

  return g_string_free (joined, FALSE);
}

static char *
get_periods (G_GNUC_UNUSED const MusterListValue *self, const MusterList *list)
{
  return join (list->periods, ", ");
}

static char *
get_notes (G_GNUC_UNUSED const MusterListValue *self, const MusterList *list)
{
  return join (list->notes, "\n");
}

static char *
get_gaps (G_GNUC_UNUSED const MusterListValue *self, const MusterList *list)
{
  return join (list->gaps, "\n");
}

/* The catalogue finds a period by its exact name. */
static const char *
spell_period (const MusterGame *game, const char *text)
{
  for (const MusterTerm *period = game->periods; period->id != NULL; period++)
    if (g_ascii_strcasecmp (period->name, text) == 0)
      return period->name;

  return text;
}

static gboolean
set_texts (const MusterListValue *self,
           const MusterList *list,
           JsonObject *json,
           const char *text,
           GError **error)
{
  gboolean are_periods = self->get == get_periods;
  g_auto (GStrv) parts = g_strsplit_set (text, are_periods ? ",;" : "\r\n", -1);
  guint n_texts = 0;

  json_object_remove_member (json, self->key);
  for (char **part = parts; *part != NULL; part++)
    {
      if (*g_strstrip (*part) == '\0')
        continue;
      if (++n_texts > MUSTER_MAX_ITEMS || g_utf8_strlen (*part, -1) > MUSTER_MAX_LIST_TEXT_LENGTH)
        return muster_fail (error,
                            ngettext ("There is room for %d, of up to %d character each.",
                                      "There is room for %d, of up to %d characters each.",
                                      MUSTER_MAX_LIST_TEXT_LENGTH),
                            MUSTER_MAX_ITEMS, MUSTER_MAX_LIST_TEXT_LENGTH);

      json_array_add_string_element (muster_json_ensure_array (json, self->key),
                                     are_periods ? spell_period (list->game, *part) : *part);
    }

  return TRUE;
}

static char *
get_rating (const MusterListValue *self, const MusterList *list)
{
  return muster_value_format_number (list->ratings[self->index]);
}

static gboolean
set_rating (const MusterListValue *self,
            G_GNUC_UNUSED const MusterList *list,
            JsonObject *json,
            const char *text,
            GError **error)
{
  int rating = 0;

  if (!muster_value_parse_number (text, 0, MUSTER_MAX_RATING, &rating, error))
    return FALSE;

  json_object_set_int_member (muster_json_ensure_object (json, "ratings"), self->key, rating);
  return TRUE;
}

static char *
get_claim (const MusterListValue *self, const MusterList *list)
{
  return list->ratings[self->index] > 0 ? get_rating (self, list) : NULL;
}

static gboolean
set_claim (const MusterListValue *self,
           G_GNUC_UNUSED const MusterList *list,
           JsonObject *json,
           const char *text,
           GError **error)
{
  JsonObject *ratings = muster_json_ensure_object (json, "ratings");

  if (!muster_value_put_count (ratings, self->key, text, error))
    return FALSE;

  if (json_object_get_size (ratings) == 0)
    json_object_remove_member (json, "ratings");
  return TRUE;
}

static char *
compare_claim (const MusterListValue *self, MusterList *list)
{
  int claim = list->ratings[self->index];
  int actual = muster_totals_get_rating (list, list->game->ratings[self->index].claims);

  return g_strdup_printf (claim == 0 || claim == actual
                              ? _ ("The rows come to %d")
                              : _ ("The rows come to %d, which is what Muster uses"),
                          actual);
}

static char *
get_source (const MusterListValue *self, const MusterList *list)
{
  const char *const parts[] = { list->source_name, list->source_page, list->source_url };

  return g_strdup (parts[self->index]);
}

static gboolean
set_source (const MusterListValue *self,
            G_GNUC_UNUSED const MusterList *list,
            JsonObject *json,
            const char *text,
            GError **error)
{
  return muster_value_put_words (muster_json_ensure_object (json, "source"), self->key, text,
                                 MUSTER_MAX_LIST_TEXT_LENGTH, error);
}

GArray *
muster_values_collect_heading (const MusterGame *game)
{
  const MusterListValue values[] = {
    { _ ("Name"), .get = get_name, .set = set_required, .key = "name" },
    { _ ("Edition"), .kind = MUSTER_VALUE_CHOICE, .choices = game->editions, .get = get_edition,
      .set = set_required, .key = "edition" },
    { _ ("Years"), .absent = _ ("Undated"), .get = get_years, .set = set_years, .key = "years" },
    { _ ("Periods"), .absent = _ ("Its own first, with commas"), .get = get_periods,
      .set = set_texts, .key = "periods" },
    { _ ("Status"), .kind = MUSTER_VALUE_CHOICE, .choices = muster_list_statuses, .get = get_status,
      .set = set_required, .key = "status" },
  };
  GArray *wanted = collect (NULL, 0);

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    if (game->has_collections ? values[i].get == get_name
                              : values[i].get != get_periods || game->periods[0].id != NULL)
      g_array_append_val (wanted, values[i]);

  return wanted;
}

GArray *
muster_values_collect_ratings (const MusterGame *game)
{
  GArray *values = collect (NULL, 0);

  for (guint i = 0; game->ratings[i].id != NULL; i++)
    {
      const MusterRating *rating = &game->ratings[i];
      MusterListValue value = { muster_rating_get_label (rating),
                                rating->notation != NULL ? _ (rating->name) : NULL,
                                .kind = MUSTER_VALUE_FIGURES,
                                .get = get_rating,
                                .set = set_rating,
                                .key = rating->id,
                                .index = i };

      if (rating->kind == MUSTER_RATING_PRINTED)
        {
          value.absent = _ ("None");
          value.get = get_claim;
          value.set = set_claim;
          value.remark = compare_claim;
        }
      if (muster_rating_can_change (rating))
        g_array_append_val (values, value);
    }

  return values;
}

GArray *
muster_values_collect_source (void)
{
  const MusterListValue values[] = {
    { _ ("Book"), .get = get_source, .set = set_source, .key = "name", .index = 0 },
    { _ ("Page"), .kind = MUSTER_VALUE_FIGURES, .get = get_source, .set = set_source, .key = "page",
      .index = 1 },
    { _ ("Web address"), .get = get_source, .set = set_source, .key = "url", .index = 2 },
  };

  return collect (values, G_N_ELEMENTS (values));
}

GArray *
muster_values_collect_notes (void)
{
  return collect (&(MusterListValue){ _ ("Notes"), .kind = MUSTER_VALUE_LINES, .get = get_notes,
                                      .set = set_texts, .key = "notes" },
                  1);
}

GArray *
muster_values_collect_gaps (void)
{
  return collect (&(MusterListValue){ _ ("Gaps"), .kind = MUSTER_VALUE_LINES, .get = get_gaps,
                                      .set = set_texts, .key = "gaps" },
                  1);
}
