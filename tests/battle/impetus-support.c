#include "battle/impetus-support.h"

MusterArmyData *
impetus_new_army (void)
{
  return battle_load_army ("impetus-table-list.json");
}

MusterBattle *
impetus_new_battle (void)
{
  g_autoptr (MusterArmyData) army = impetus_new_army ();

  return battle_new (army, army);
}

const char *
impetus_get_dice (MusterBattle *battle, const char *hand)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, hand);
  g_autofree char *text = NULL;
  const MusterFighter *a;
  const MusterFighter *b;

  g_assert_cmpuint (board->panel.fighters->len, ==, 2);
  b = board->panel.fighters->pdata[0];
  a = board->panel.fighters->pdata[1];
  text = g_strdup_printf ("%s v %s", a->total != NULL ? a->total : "-",
                          b->total != NULL ? b->total : "-");

  return g_intern_string (text);
}

static void
add_offers (GPtrArray *all, const GPtrArray *offers)
{
  for (guint i = 0; i < offers->len; i++)
    {
      MusterOffer *offer = offers->pdata[i];

      if (offer->kind == MUSTER_OFFER_MENU)
        add_offers (all, offer->choices);
      else
        g_ptr_array_add (all, offer);
    }
}

void
impetus_list_offers (MusterBoard *board, GPtrArray *offers)
{
  const MusterPanel *panel = &board->panel;

  add_offers (offers, panel->outcomes);
  add_offers (offers, panel->tools);
  for (guint i = 0; i < panel->fighters->len; i++)
    add_offers (offers, ((const MusterFighter *) panel->fighters->pdata[i])->offers);
  for (guint i = 0; i < panel->rows->len; i++)
    add_offers (offers, ((const MusterOfferRow *) panel->rows->pdata[i])->offers);
  for (guint i = 0; i < board->notices->len; i++)
    add_offers (offers, ((const MusterOfferRow *) board->notices->pdata[i])->offers);
}

static gboolean
holds (const char *text, const char *words)
{
  return text != NULL && strstr (text, words) != NULL;
}

gboolean
impetus_board_says (MusterBattle *battle, const char *hand, const char *words)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, hand);
  g_autoptr (GPtrArray) offers = g_ptr_array_new ();
  gboolean says = holds (board->panel.title, words) || holds (board->panel.caption, words);

  impetus_list_offers (board, offers);
  for (guint i = 0; i < offers->len; i++)
    {
      const MusterOffer *offer = offers->pdata[i];

      says |= holds (offer->label, words) || holds (offer->detail, words) ||
              holds (offer->command, words);
    }
  for (guint i = 0; i < board->panel.rows->len; i++)
    says |= holds (((const MusterOfferRow *) board->panel.rows->pdata[i])->text, words);
  for (guint i = 0; i < board->notices->len; i++)
    says |= holds (((const MusterOfferRow *) board->notices->pdata[i])->text, words);

  return says;
}
