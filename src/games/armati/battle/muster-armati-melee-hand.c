#include "games/armati/battle/muster-armati-melee-hand.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

typedef struct
{
  GString *front;
  GString *flank;
} Contacts;

static void
add_contact (Contacts *contacts, MusterSubject pair, Contact contact)
{
  MusterSubject first =
      muster_pair_get_unit (pair, contact == CONTACT_B_FLANKS ? MUSTER_SIDE_B : MUSTER_SIDE_A);
  g_autofree char *ids = g_strdup_printf (
      "%s-%s", ID (first), ID (muster_pair_get_unit (pair, muster_enemy_of (first))));

  muster_text_join (contact == CONTACT_FRONT ? contacts->front : contacts->flank, ",", ids);
}

/* @changed is a pair whose contact becomes @contact, or a unit whose new contacts are dropped. */
static const char *
word (MusterBoard *board,
      const Fight *fight,
      MusterSubject unit,
      MusterSubject enemy,
      MusterSubject changed,
      Contact contact)
{
  g_autoptr (GString) front = g_string_new (NULL);
  g_autoptr (GString) flank = g_string_new (NULL);
  g_autoptr (MusterCommand) command = muster_command_new ("melee");
  Contacts contacts = { front, flank };

  for (guint i = 0; i < fight->n_contacts; i++)
    {
      MusterSubject pair = fight->contacts[i];
      int now = muster_state_get_pair (fight->state, pair, PAIR_CONTACT);

      if (now != muster_state_get_pair (board->state, pair, PAIR_CONTACT) && pair != changed &&
          muster_pair_get_unit (pair, MUSTER_SIDE_A) != changed &&
          muster_pair_get_unit (pair, MUSTER_SIDE_B) != changed)
        add_contact (&contacts, pair, now);
    }
  if (changed >= MUSTER_FIRST_PAIR)
    add_contact (&contacts, changed, contact);

  muster_command_set (command, "unit", ID (unit));
  muster_command_set (command, "vs", enemy != MUSTER_NOBODY ? ID (enemy) : NULL);
  /* A lone new contact goes without saying, and so a correction can name another opponent. */
  if (enemy == MUSTER_NOBODY || !g_str_equal (front->str, ID (muster_pair_of (unit, enemy))) ||
      muster_state_get_pair (board->state, muster_pair_of (unit, enemy), PAIR_CONTACT))
    muster_command_set (command, "front", front->len > 0 ? front->str : NULL);
  muster_command_set (command, "newcomer",
                      board->hand != NULL ? muster_command_get (board->hand, "newcomer") : NULL);
  muster_command_set (command, "flank", flank->len > 0 ? flank->str : NULL);

  return muster_board_take (board, muster_command_to_line (command));
}

const char *
muster_armati_word_fight (MusterBoard *board,
                          const Fight *fight,
                          MusterSubject unit,
                          MusterSubject enemy)
{
  return word (board, fight, unit, enemy, MUSTER_NOBODY, CONTACT_NONE);
}

const char *
muster_armati_word_fight_with (MusterBoard *board,
                               const Fight *fight,
                               MusterSubject unit,
                               MusterSubject enemy,
                               Contact contact)
{
  return word (board, fight, unit, enemy, muster_pair_of (unit, enemy), contact);
}

/* A tap on a unit of the fight takes it out again, unless it was engaged before. */
static const char *
word_tap_within (MusterBoard *board, const Fight *fight, MusterSubject tapped, MusterSubject latest)
{
  MusterUnits opponents = muster_state_list_opponents (fight->state, tapped);

  if (opponents.len == 0 || (tapped == latest && muster_armati_is_engaged (board->state, tapped)))
    return "";
  if (muster_armati_is_engaged (board->state, tapped))
    return word (board, fight, tapped, opponents.at[0], MUSTER_NOBODY, CONTACT_NONE);

  return word (board, fight, opponents.at[0], MUSTER_NOBODY, tapped, CONTACT_NONE);
}

/* A tap on another unit sets it against the enemy chosen last; or else it begins another fight. */
static const char *
word_tap_outside (MusterBoard *board,
                  const Fight *fight,
                  MusterSubject tapped,
                  MusterSubject latest)
{
  MusterSubject partner = muster_side_of (latest) != muster_side_of (tapped)
                              ? latest
                              : muster_board_get_held (board, "melee", "vs");
  gboolean is_elsewhere =
      fight->n_contacts > 0 && muster_state_list_opponents (board->state, tapped).len > 0;

  if (partner == MUSTER_NOBODY || muster_units_find (&fight->units, partner) < 0 ||
      muster_side_of (partner) == muster_side_of (tapped) || is_elsewhere)
    return muster_board_printf (board, "melee unit=%s", ID (tapped));

  return muster_armati_word_fight_with (board, fight, tapped, partner, CONTACT_FRONT);
}

void
muster_armati_set_melee_taps (MusterBoard *board, const Fight *fight)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);
  MusterSubject latest = muster_board_get_held (board, "melee", "unit");

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);
      MusterSubject unit = tile->unit;
      gboolean has_fought = board->state->fields[unit][UNIT_FOUGHT];
      const char *hand;

      if (tile->is_lost)
        continue;

      if (fight == NULL)
        hand = muster_board_printf (board, "melee unit=%s", ID (unit));
      else if (muster_units_find (&fight->units, unit) >= 0)
        hand = word_tap_within (board, fight, unit, latest);
      else
        hand = word_tap_outside (board, fight, unit, latest);

      tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Choose"), "%s", hand);
      tile->is_spent = has_fought;
      tile->is_due = !has_fought && muster_armati_is_engaged (board->state, unit);
    }
}
