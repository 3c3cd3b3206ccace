#include "games/common/muster-play-board.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

#define MAX_SHORT_NAME 14

const char *
muster_board_get_label (const MusterBoard *board, MusterSubject unit)
{
  return muster_state_get_text (board->state, unit, MUSTER_UNIT_LABEL);
}

const char *
muster_board_word_unit (MusterBoard *board, MusterSubject unit)
{
  const char *name = muster_state_get_text (board->state, unit, MUSTER_UNIT_NAME);
  g_autofree char *start = g_strstrip (g_strndup (name, strcspn (name, "/,(")));
  char *space;

  if (muster_state_has_namesake (board->state, unit))
    return muster_board_printf (board, "%s %s",
                                muster_state_get_name (board->state, muster_side_of (unit)),
                                muster_board_get_label (board, unit));

  while (g_utf8_strlen (start, -1) > MAX_SHORT_NAME && (space = strrchr (start, ' ')) != NULL)
    *space = '\0';

  return muster_board_printf (board, "%s%s%s", start, *start != '\0' ? " " : "",
                              muster_board_get_label (board, unit));
}

const char *
muster_board_word_among (MusterBoard *board, MusterSubject unit, const MusterUnits *units)
{
  for (guint i = 0; i < units->len; i++)
    if (units->at[i] != unit && g_str_equal (muster_board_get_label (board, units->at[i]),
                                             muster_board_get_label (board, unit)))
      return muster_board_word_unit (board, unit);

  return muster_board_get_label (board, unit);
}

MusterOffer *
muster_offer_toggle (MusterOffer *offer, gboolean is_active)
{
  offer->flags |= MUSTER_OFFER_TOGGLE | (is_active ? MUSTER_OFFER_ACTIVE : 0);

  return offer;
}

MusterOfferFlags
muster_board_get_mark (const MusterBoard *board, const char *rule_id)
{
  const MusterRuleValues *rules = board->state->rules;
  const MusterRule *rule = muster_rule_book_lookup (muster_rule_values_get_book (rules), rule_id);

  return muster_rule_values_is_unconfirmed (rules, rule) ? MUSTER_OFFER_ASSUMED : 0;
}

MusterOffer *
muster_board_offer_to_put_down (MusterBoard *board, GPtrArray *offers, const char *label)
{
  return muster_board_offer (board, offers, MUSTER_OFFER_HOLD, label, "%s", "");
}

void
muster_board_add_dismissal (MusterBoard *board, GPtrArray *offers)
{
  MusterOffer *offer = muster_board_offer_to_put_down (board, offers, _ ("Put Down"));

  offer->glyph = "close";
  offer->flags = MUSTER_OFFER_ICONIC;
}

MusterOfferRow *
muster_board_add_notice (MusterBoard *board,
                         MusterSubject subject,
                         const char *glyph,
                         const char *text)
{
  MusterOfferRow *notice = muster_board_add_row (board, board->notices, text);

  notice->side = subject != MUSTER_NOBODY ? muster_side_of (subject) : MUSTER_NOBODY;
  notice->glyph = glyph;

  return notice;
}

void
muster_board_fill_result (MusterBoard *board,
                          const char *glyph,
                          const char *(*word_score) (MusterBoard *board, MusterSubject side))
{
  const int *battle = board->state->fields[MUSTER_THE_BATTLE];

  board->panel.title = muster_board_take (board, muster_state_dup_status (board->state));
  board->panel.caption = muster_board_printf (board, _ ("In turn %d"), battle[MUSTER_BATTLE_TURN]);
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      MusterOfferRow *row =
          muster_board_add_row (board, board->panel.rows, word_score (board, side));

      row->side = side;
      row->glyph = glyph;
    }

  if (battle[MUSTER_BATTLE_ENDING] != MUSTER_ENDING_NONE)
    muster_board_offer (board, muster_board_add_row (board, board->panel.rows, NULL)->offers,
                        MUSTER_OFFER_DO, _ ("Reopen the Battle"), "reopen");
}

const char *
muster_board_word_figure (MusterBoard *board, int figure, gboolean is_signed)
{
  return muster_board_take (board, muster_format_figure (figure, is_signed));
}

const char *
muster_board_word_chance (MusterBoard *board, double chance)
{
  double percent = 100 * chance;

  return percent > 0 && percent < 1 ? _ ("< 1%")
                                    : muster_board_printf (board, _ ("%.0f%%"), percent);
}

const char *
muster_board_word_about (MusterBoard *board, const char *words, MusterSubject unit)
{
  GString *text = g_string_new (words);

  g_string_replace (text, "{name}", muster_board_word_unit (board, unit), 1);

  return muster_board_take (board, g_string_free (text, FALSE));
}

void
muster_board_let_choose (MusterBoard *board, MusterTile *tile, gboolean is_chosen)
{
  tile->is_selected = is_chosen;
  if (is_chosen)
    tile->tap = muster_board_offer_to_put_down (board, NULL, _ ("Put Down"));
  else if (!tile->is_lost)
    tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Choose"),
                                    HAND_UNIT " unit=%s", ID (tile->unit));
}

gboolean
muster_board_holds (const MusterBoard *board, const char *action)
{
  return board->hand != NULL && g_str_equal (board->hand->name, action);
}

gboolean
muster_board_hand_says (const MusterBoard *board, const char *key)
{
  return board->hand != NULL && g_strcmp0 (muster_command_get (board->hand, key), "yes") == 0;
}

int
muster_board_get_held_number (
    const MusterBoard *board, const char *key, int min, int max, int absent)
{
  const char *text = muster_command_get (board->hand, key);
  gint64 number;

  return text != NULL && g_ascii_string_to_signed (text, 10, min, max, &number, NULL) ? (int) number
                                                                                      : absent;
}

MusterSubject
muster_board_get_held_standing (const MusterBoard *board, const char *action, const char *key)
{
  MusterSubject unit = muster_board_get_held (board, action, key);

  return unit != MUSTER_NOBODY && unit < MUSTER_SIDE_A &&
                 muster_state_is_standing (board->state, unit)
             ? unit
             : MUSTER_NOBODY;
}

const char *
muster_board_rewrite_hand (MusterBoard *board, const char *action, const char *key, ...)
{
  g_autoptr (MusterCommand) hand = muster_command_copy (board->hand);
  va_list args;

  if (action != NULL)
    {
      g_free (hand->name);
      hand->name = g_strdup (action);
    }

  va_start (args, key);
  for (; key != NULL; key = va_arg (args, const char *))
    muster_command_set (hand, key, va_arg (args, const char *));
  va_end (args);

  return muster_board_take (board, muster_command_to_line (hand));
}

void
muster_board_keep_hand (MusterBoard *board, MusterOffer *offer)
{
  if (offer != NULL && board->hand != NULL)
    offer->then = muster_board_take (board, muster_command_to_line (board->hand));
}

MusterOffer *
muster_board_offer_by_hand (MusterBoard *board, GPtrArray *offers, MusterSubject subject)
{
  return muster_board_offer (board, offers, MUSTER_OFFER_ASK, _ ("Set by Hand…"), "set %s=%s",
                             subject < MUSTER_SIDE_A ? "unit" : "side", ID (subject));
}

void
muster_board_ask_for_figure (MusterBoard *board, MusterSubject side, const char *text)
{
  MusterOfferRow *notice = muster_board_add_notice (board, side, "assumed", text);

  muster_board_offer_by_hand (board, notice->offers, side)->label = _ ("Enter…");
}

MusterOffer *
muster_board_begin_side_menu (MusterBoard *board, GPtrArray *offers)
{
  MusterOffer *menu = muster_board_add_menu (board, offers, _ ("More for This Side"));

  menu->glyph = "edit";
  menu->flags = MUSTER_OFFER_ICONIC;

  return menu;
}

void
muster_board_end_side_menu (MusterBoard *board, MusterOffer *menu, MusterSubject side)
{
  if (board->sides[muster_side_index (side)].groups->len > 0)
    muster_board_offer (board, menu->choices, MUSTER_OFFER_HOLD, _ ("Rearrange the Tiles"),
                        HAND_ARRANGE " side=%s", ID (side));
  muster_board_offer_by_hand (board, menu->choices, side);
}

const char *
muster_board_name_list (const MusterBoard *board, MusterSubject side)
{
  const MusterVerdict *army = board->state->armies[muster_side_index (side)];
  const char *name = army != NULL ? army->army->list->name : NULL;

  return g_strcmp0 (name, muster_state_get_name (board->state, side)) != 0 ? name : NULL;
}

void
muster_board_tag_opponents (MusterBoard *board, MusterTile *tile, const MusterUnits *opponents)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  for (guint i = 0; i < opponents->len; i++)
    muster_text_join (labels, ", ", muster_board_get_label (board, opponents->at[i]));
  if (opponents->len > 0)
    muster_board_add_tag (
        board, tile, "engaged",
        /* Translators: the enemies that a unit is fighting; “v” is short for “versus”. */
        muster_board_printf (board, _ ("v %s"), labels->str));
}

void
muster_board_describe_tile (MusterBoard *board, MusterTile *tile, GString *words)
{
  for (guint i = 0; i < tile->tags->len; i++)
    muster_text_join (words, " · ", ((const MusterTag *) tile->tags->pdata[i])->label);
  tile->description = muster_board_take (board, g_string_free (words, FALSE));
}
