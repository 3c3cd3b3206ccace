#include "core/battle/muster-board.h"

#include "core/battle/muster-dice.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define STRING_CHUNK_SIZE 4096

static GPtrArray *
new_array (MusterBoard *self)
{
  GPtrArray *array = g_ptr_array_new ();

  g_ptr_array_add (self->arrays, array);

  return array;
}

static gpointer
add_block (MusterBoard *self, GPtrArray *array, gsize size)
{
  gpointer block = g_malloc0 (size);

  g_ptr_array_add (self->blocks, block);
  if (array != NULL)
    g_ptr_array_add (array, block);

  return block;
}

static void
init_side (MusterBoard *self, MusterSubject side)
{
  self->sides[muster_side_index (side)] = (MusterBoardSide){
    .side = side,
    .name = muster_state_get_name (self->state, side),
    .groups = new_array (self),
    .scores = new_array (self),
    .offers = new_array (self),
    .picks = new_array (self),
  };
}

MusterBoard *
muster_board_new (const MusterState *state, const char *hand)
{
  MusterBoard *self = g_new0 (MusterBoard, 1);

  self->state = state;
  self->hand = !muster_text_is_empty (hand) ? muster_command_parse (hand, NULL) : NULL;
  self->strings = g_string_chunk_new (STRING_CHUNK_SIZE);
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  self->arrays = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  init_side (self, MUSTER_SIDE_A);
  init_side (self, MUSTER_SIDE_B);
  self->panel.fighters = new_array (self);
  self->panel.outcomes = new_array (self);
  self->panel.tools = new_array (self);
  self->panel.rows = new_array (self);
  self->panel.news = new_array (self);
  self->panel.tray.entered = new_array (self);
  self->panel.tray.keys = new_array (self);
  self->panel.tray.odds = new_array (self);
  self->sectors = new_array (self);
  self->notices = new_array (self);
  self->asked = new_array (self);
  self->assumed = new_array (self);

  state->game->play->fill_board (self);

  return self;
}

void
muster_board_free (MusterBoard *self)
{
  g_clear_pointer (&self->hand, muster_command_free);
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->arrays);
  g_free (self);
}

GPtrArray *
muster_board_list_unit_offers (MusterBoard *self, MusterSubject unit)
{
  GPtrArray *offers = new_array (self);

  self->state->game->play->list_unit_offers (self, unit, offers);

  return offers;
}

MusterTile *
muster_board_find_tile (const MusterBoard *self, MusterSubject unit)
{
  const GPtrArray *groups = self->sides[muster_side_index (unit)].groups;

  for (guint i = 0; i < groups->len; i++)
    {
      const GPtrArray *tiles = ((const MusterTileGroup *) groups->pdata[i])->tiles;

      for (guint j = 0; j < tiles->len; j++)
        if (((const MusterTile *) tiles->pdata[j])->unit == unit)
          return tiles->pdata[j];
    }

  return NULL;
}

const char *
muster_board_printf (MusterBoard *self, const char *format, ...)
{
  va_list args;
  const char *text;

  va_start (args, format);
  text = muster_board_take (self, g_strdup_vprintf (format, args));
  va_end (args);

  return text;
}

const char *
muster_board_take (MusterBoard *self, char *text)
{
  const char *kept = text != NULL ? g_string_chunk_insert (self->strings, text) : NULL;

  g_free (text);

  return kept;
}

MusterOffer *
muster_board_offer (MusterBoard *self,
                    GPtrArray *offers,
                    MusterOfferKind kind,
                    const char *label,
                    const char *format,
                    ...)
{
  MusterOffer *offer = add_block (self, offers, sizeof *offer);
  va_list args;

  *offer = (MusterOffer){ kind, .label = label, .side = MUSTER_NOBODY, .chance = -1 };
  va_start (args, format);
  offer->command = muster_board_take (self, g_strdup_vprintf (format, args));
  va_end (args);

  return offer;
}

MusterOffer *
muster_board_add_menu (MusterBoard *self, GPtrArray *offers, const char *label)
{
  MusterOffer *menu = muster_board_offer (self, offers, MUSTER_OFFER_MENU, label, "%s", "");

  menu->choices = new_array (self);

  return menu;
}

MusterOfferRow *
muster_board_add_row (MusterBoard *self, GPtrArray *rows, const char *text)
{
  MusterOfferRow *row = add_block (self, rows, sizeof *row);

  *row = (MusterOfferRow){ text, .side = MUSTER_NOBODY, .offers = new_array (self),
                           .faces = new_array (self) };

  return row;
}

MusterTileGroup *
muster_board_add_group (MusterBoard *self, MusterSubject side, const char *title)
{
  MusterTileGroup *group =
      add_block (self, self->sides[muster_side_index (side)].groups, sizeof *group);

  *group = (MusterTileGroup){ title, .tiles = new_array (self) };

  return group;
}

MusterScore *
muster_board_add_score (MusterBoard *self, MusterSubject side, const char *label)
{
  MusterScore *score =
      add_block (self, self->sides[muster_side_index (side)].scores, sizeof *score);

  score->label = score->short_label = label;

  return score;
}

MusterFighter *
muster_board_add_fighter (MusterBoard *self, MusterSubject subject)
{
  MusterFighter *fighter = add_block (self, self->panel.fighters, sizeof *fighter);

  fighter->subject = subject;
  fighter->title = muster_state_get_name (self->state, subject);
  if (subject < MUSTER_SIDE_A)
    fighter->glyph = muster_state_get_type (self->state, subject)->glyph;
  fighter->offers = new_array (self);

  return fighter;
}

MusterTag *
muster_board_add_tag (MusterBoard *self, MusterTile *tile, const char *glyph, const char *label)
{
  MusterTag *tag = add_block (self, tile->tags, sizeof *tag);

  *tag = (MusterTag){ glyph, label };

  return tag;
}

MusterTile *
muster_board_add_tile (MusterBoard *self, MusterTileGroup *group, MusterSubject unit)
{
  const MusterType *type = muster_state_get_type (self->state, unit);
  const char *name = muster_state_get_text (self->state, unit, MUSTER_UNIT_NAME);
  MusterTile *tile = add_block (self, group->tiles, sizeof *tile);

  tile->unit = unit;
  tile->label = muster_state_get_text (self->state, unit, MUSTER_UNIT_LABEL);
  tile->name = *name != '\0' ? name : _ (type->name);
  tile->glyph = type->glyph;
  tile->hits = muster_state_get (self->state, unit, MUSTER_UNIT_HITS);
  tile->is_lost = !muster_state_is_standing (self->state, unit);
  tile->tags = new_array (self);
  if (!tile->is_lost)
    tile->hit = muster_board_offer (self, NULL, MUSTER_OFFER_DO, _ ("Take a Hit"), "hit unit=%s",
                                    muster_subject_get_id (unit));

  return tile;
}

void
muster_board_set_ways (MusterBoard *self, MusterOffer *offer, int ways)
{
  offer->chance = (double) ways / MUSTER_2D6_WAYS;
  /* Translators: a chance, as in “6 in 36”. */
  offer->ways = muster_board_printf (self, _ ("%d in %d"), ways, MUSTER_2D6_WAYS);
}

int
muster_board_consult (MusterBoard *self, const char *rule_id)
{
  const MusterRuleValues *rules = self->state->rules;
  const MusterRule *rule = muster_rule_book_lookup (muster_rule_values_get_book (rules), rule_id);
  int value = muster_rule_values_get (rules, rule);
  GPtrArray *noted = value == MUSTER_UNKNOWN ? self->asked : self->assumed;

  if (muster_rule_values_is_unconfirmed (rules, rule) && !g_ptr_array_find (noted, rule, NULL))
    g_ptr_array_add (noted, (gpointer) rule);

  return value;
}

MusterSubject
muster_board_get_held (const MusterBoard *self, const char *action, const char *key)
{
  gboolean is_held = self->hand != NULL && g_str_equal (self->hand->name, action);
  const char *id = is_held ? muster_command_get (self->hand, key) : NULL;
  MusterSubject subject = id != NULL ? muster_subject_parse (id) : MUSTER_NOBODY;

  if (subject == MUSTER_NOBODY || subject > MUSTER_SIDE_B)
    return MUSTER_NOBODY;

  return subject >= MUSTER_SIDE_A || muster_state_has_unit (self->state, subject) ? subject
                                                                                  : MUSTER_NOBODY;
}

const char *
muster_board_amend_hand (MusterBoard *self, const char *key, const char *value)
{
  g_autoptr (MusterCommand) hand = muster_command_copy (self->hand);

  muster_command_set (hand, key, value);

  return muster_board_take (self, muster_command_to_line (hand));
}
