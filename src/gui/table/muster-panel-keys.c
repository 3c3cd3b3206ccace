#include "gui/table/muster-panel-keys.h"

static gboolean
has_active (const GPtrArray *offers)
{
  for (guint i = 0; i < offers->len; i++)
    if (((const MusterOffer *) offers->pdata[i])->flags & MUSTER_OFFER_ACTIVE)
      return TRUE;

  return FALSE;
}

static gboolean
has_dice (const MusterPanel *panel)
{
  for (guint i = 0; i < panel->rows->len; i++)
    if (((const MusterOfferRow *) panel->rows->pdata[i])->is_die)
      return TRUE;

  return FALSE;
}

/* A row of counts starts at 0, so a key goes by its label and not by its place. */
static const MusterOffer *
find_key (const GPtrArray *offers, guint index)
{
  const char label[] = { (char) ('0' + (index + 1) % 10), '\0' };

  for (guint i = 0; i < offers->len; i++)
    {
      const MusterOffer *offer = offers->pdata[i];

      if (offer->kind == MUSTER_OFFER_MENU)
        return find_key (offer->choices, index);
      if (g_strcmp0 (offer->label, label) == 0)
        return offer;
    }

  return NULL;
}

/* Rows without a name are the lines of one keypad. */
static const MusterOffer *
find_on_keypad (const MusterPanel *panel, const char *label, MusterOfferFlags flags)
{
  for (guint i = 0; i < panel->rows->len; i++)
    {
      const MusterOfferRow *row = panel->rows->pdata[i];

      for (guint j = 0; row->is_die && row->text == NULL && j < row->offers->len; j++)
        {
          const MusterOffer *key = row->offers->pdata[j];

          if ((key->flags & flags) == flags &&
              (label == NULL || g_strcmp0 (key->label, label) == 0))
            return key;
        }
    }

  return NULL;
}

/* A digit goes on from the number that is chosen if it can, as 1 and 2 make 12. */
static const MusterOffer *
find_typed_number (const MusterPanel *panel, guint index)
{
  const char digit[] = { (char) ('0' + (index + 1) % 10), '\0' };
  const MusterOffer *chosen = find_on_keypad (panel, NULL, MUSTER_OFFER_ACTIVE);
  g_autofree char *number = g_strconcat (chosen != NULL ? chosen->label : "", digit, NULL);
  const MusterOffer *key = find_on_keypad (panel, number, 0);

  return key != NULL ? key : find_on_keypad (panel, digit, 0);
}

static const MusterOffer *
find_sign_key (const GPtrArray *offers)
{
  for (guint i = 0; i < offers->len; i++)
    if (!g_ascii_isdigit (*((const MusterOffer *) offers->pdata[i])->label))
      return offers->pdata[i];

  return NULL;
}

static gboolean
asks_for_number (const MusterOfferRow *row)
{
  for (guint i = 0; !row->is_die && i < row->offers->len; i++)
    {
      const char *label = ((const MusterOffer *) row->offers->pdata[i])->label;

      if (label != NULL && g_ascii_isdigit (label[0]) && label[1] == '\0')
        return !has_active (row->offers);
    }

  return FALSE;
}

gboolean
muster_panel_is_on_pad (const MusterPanel *panel, const MusterOfferRow *row)
{
  return has_dice (panel) ? row->is_die : row->offers->len > 0 && has_active (panel->tools);
}

const MusterOffer *
muster_panel_find_keyed_offer (const MusterPanel *panel, guint index)
{
  const MusterOffer *number =
      index != MUSTER_PANEL_SIGN_KEY ? find_typed_number (panel, index) : NULL;
  gboolean has_pad = FALSE;

  if (index < panel->tray.keys->len)
    return panel->tray.keys->pdata[index];
  if (number != NULL)
    return number;

  for (guint i = 0; i < panel->rows->len; i++)
    {
      const MusterOfferRow *row = panel->rows->pdata[i];

      if (row->is_die && row->text != NULL && !has_active (row->offers))
        return index == MUSTER_PANEL_SIGN_KEY ? find_sign_key (row->offers)
                                              : find_key (row->offers, index);
      if (asks_for_number (row))
        return index != MUSTER_PANEL_SIGN_KEY ? find_key (row->offers, index) : NULL;
      has_pad |= muster_panel_is_on_pad (panel, row);
    }

  return !has_pad && index < panel->outcomes->len ? panel->outcomes->pdata[index] : NULL;
}

const MusterOffer *
muster_panel_find_default_offer (const MusterPanel *panel)
{
  for (guint i = 0; i < panel->tools->len; i++)
    if (((const MusterOffer *) panel->tools->pdata[i])->flags & MUSTER_OFFER_SUGGESTED)
      return panel->tools->pdata[i];

  return NULL;
}
