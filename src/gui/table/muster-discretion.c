#include "gui/table/muster-discretion.h"

#include "gui/muster-settings.h"

#define MOST_WAVED_AWAY 200

static char *
dup_token (const MusterRule *rule, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  return g_strconcat (rule->id, " ", name, NULL);
}

static void
filter_offers (GPtrArray *offers, gboolean shows_odds, gboolean shows_roll)
{
  for (guint i = offers->len; i-- > 0;)
    {
      MusterOffer *offer = offers->pdata[i];

      if (!shows_odds)
        {
          offer->chance = -1;
          offer->ways = NULL;
        }
      if (!shows_roll && offer->flags & MUSTER_OFFER_ROLLS)
        g_ptr_array_remove_index (offers, i);
    }
}

static void
filter_asked (GPtrArray *asked, const char *path)
{
  g_auto (GStrv) waved = g_settings_get_strv (muster_settings_get (), "waved-away");

  for (guint i = asked->len; i-- > 0;)
    {
      g_autofree char *token = dup_token (asked->pdata[i], path);

      if (g_strv_contains ((const char *const *) waved, token))
        g_ptr_array_remove_index (asked, i);
    }
}

void
muster_discretion_apply (MusterBoard *board, const char *path)
{
  gboolean odds = g_settings_get_boolean (muster_settings_get (), "show-odds");
  gboolean roll = g_settings_get_boolean (muster_settings_get (), "show-roll");
  const GPtrArray *rows[] = { board->panel.rows, board->notices };

  filter_offers (board->panel.outcomes, odds, roll);
  filter_offers (board->panel.tools, odds, roll);
  if (!odds)
    g_ptr_array_set_size (board->panel.tray.odds, 0);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    for (guint j = 0; j < rows[i]->len; j++)
      filter_offers (((MusterOfferRow *) rows[i]->pdata[j])->offers, odds, roll);
  for (guint i = 0; odds && i < board->panel.fighters->len; i++)
    {
      MusterFighter *fighter = board->panel.fighters->pdata[i];

      if (fighter->odds != NULL)
        fighter->caption = muster_board_printf (board, "%s · %s", fighter->odds, fighter->caption);
    }
  filter_asked (board->asked, path);
}

void
muster_discretion_wave_away (const MusterRule *rule, const char *path)
{
  g_auto (GStrv) waved = g_settings_get_strv (muster_settings_get (), "waved-away");
  g_autofree char *token = dup_token (rule, path);
  const char *newest[MOST_WAVED_AWAY + 1] = { token };

  for (guint i = 0; i + 1 < MOST_WAVED_AWAY && waved[i] != NULL; i++)
    newest[i + 1] = waved[i];
  g_settings_set_strv (muster_settings_get (), "waved-away", newest);
}

void
muster_discretion_watch (GCallback callback, gpointer owner)
{
  static const char *const signals[] = { "changed::show-odds", "changed::show-roll",
                                         "changed::waved-away" };

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (muster_settings_get (), signals[i], callback, owner,
                             G_CONNECT_SWAPPED);
}
