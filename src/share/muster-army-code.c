#include "share/muster-army-code.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "share/muster-code.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-json-writer.h"

#include <glib/gi18n.h>

/* A rule's value is counted from its least, with this bit below it. */
#define CONFIRMED 1U

/* Returns a new array of the rules that bear on the verdict of an army on @list. */
static GPtrArray *
collect_rules (const MusterList *list)
{
  const MusterRuleBook *book = muster_catalogue_get_rules (list->game);
  GPtrArray *rules = g_ptr_array_new ();

  for (MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (rule->buying && muster_rule_is_for_edition (rule, list->edition->id))
      g_ptr_array_add (rules, rule);

  return rules;
}

static void
keep_rules (MusterArmyData *army, const GPtrArray *rules, const MusterRuleValues *values)
{
  int budget = army->budget;

  for (guint i = 0; i < rules->len; i++)
    muster_army_data_set_rule (
        army, rules->pdata[i], muster_rule_values_get (values, rules->pdata[i]),
        MAX (muster_rule_values_get_state (values, rules->pdata[i]), MUSTER_RULE_KEPT));
  army->budget = budget;
}

/* A code counts slots and rules by their places, and leaves defaults out. This sums them up by
 * name, so that a Muster in which they have moved or changed knows that it cannot read the code. */
static guint32
digest_meaning (const MusterArmyData *army, const GPtrArray *rules)
{
  g_autoptr (GString) text = g_string_new (army->list->hash);

  for (guint i = 0; i < army->list->slots->len; i++)
    if (army->purchases[i] != 0)
      g_string_append_printf (text, " %s=%d", muster_list_get_slot (army->list, i)->id,
                              army->purchases[i]);

  for (guint i = 0; i < rules->len; i++)
    {
      const MusterRule *rule = rules->pdata[i];
      int value = muster_rule_values_get (army->rules, rule);

      if (value != MUSTER_UNKNOWN && rule->choices != NULL)
        g_string_append_printf (text, " %s=%s", rule->id, rule->choices[value].id);
      else if (value != MUSTER_UNKNOWN)
        g_string_append_printf (text, " %s=%d", rule->id, value);
    }

  return muster_wire_digest (text->str, text->len);
}

static void
write_purchases (const MusterArmyData *army, GByteArray *body)
{
  for (guint i = 0; i < army->list->slots->len; i++)
    if (army->purchases[i] != muster_list_get_slot (army->list, i)->initial)
      {
        muster_wire_put_number (body, i + 1);
        muster_wire_put_number (body, (guint32) army->purchases[i]);
      }
  muster_wire_put_number (body, 0);
}

static void
write_rules (const MusterArmyData *army, const GPtrArray *rules, GByteArray *body)
{
  for (guint i = 0; i < rules->len; i++)
    {
      const MusterRule *rule = rules->pdata[i];
      int value = muster_rule_values_get (army->rules, rule);
      gboolean is_confirmed =
          muster_rule_values_get_state (army->rules, rule) == MUSTER_RULE_CONFIRMED;

      if (value == rule->value && !is_confirmed)
        continue;

      muster_wire_put_number (body, i + 1);
      muster_wire_put_number (body,
                              (guint32) (value - rule->min) << 1 | (is_confirmed ? CONFIRMED : 0));
    }
  muster_wire_put_number (body, 0);
}

static gboolean
can_hold (const MusterList *list, const MusterSlot *slot, guint value)
{
  guint n_choices = 0;

  switch (slot->kind)
    {
    case MUSTER_SLOT_SWITCH:
      return value <= 1;
    case MUSTER_SLOT_CHOICE:
      while (slot->choices[n_choices].id != NULL)
        n_choices++;
      return value < n_choices;
    case MUSTER_SLOT_UNIT_PICK:
      return value < MUSTER_PICK_FIRST_SLOT ||
             (value - MUSTER_PICK_FIRST_SLOT < list->slots->len &&
              muster_slot_is_unit (muster_list_get_slot (list, value - MUSTER_PICK_FIRST_SLOT)));
    case MUSTER_SLOT_CORE:
    case MUSTER_SLOT_BONUS:
    case MUSTER_SLOT_TERRAIN:
    case MUSTER_SLOT_AMOUNT:
      break;
    }

  return !muster_slot_is_fixed (slot) && value <= MUSTER_MAX_COUNT;
}

static void
read_budget (MusterArmyData *army, MusterWire *body)
{
  int budget = (int) muster_wire_get_number (body, MUSTER_MAX_BUDGET);

  army->budget = muster_game_has_points (army->list->game) ? budget : 0;
}

static void
read_purchases (MusterArmyData *army, MusterWire *body)
{
  guint place;

  while ((place = muster_wire_get_number (body, army->list->slots->len)) > 0)
    {
      guint value = muster_wire_get_number (body, G_MAXINT);

      if (can_hold (army->list, muster_list_get_slot (army->list, place - 1), value))
        army->purchases[place - 1] = (int) value;
      else
        body->has_failed = TRUE;
    }
}

static void
read_rules (MusterArmyData *army, const GPtrArray *rules, MusterWire *body)
{
  g_autoptr (MusterRuleValues) values = muster_rule_values_copy (army->rules);
  guint place;

  while ((place = muster_wire_get_number (body, rules->len)) > 0)
    {
      const MusterRule *rule = rules->pdata[place - 1];
      guint number =
          muster_wire_get_number (body, (guint32) (rule->max - rule->min) << 1 | CONFIRMED);

      muster_rule_values_set (values, rule, rule->min + (int) (number >> 1),
                              number & CONFIRMED ? MUSTER_RULE_CONFIRMED : MUSTER_RULE_KEPT);
    }

  keep_rules (army, rules, values);
}

/* A text that is not there leaves the field as it is. */
static void
read_name (char **field, MusterWire *body)
{
  g_autofree char *text = body->left > 0 ? muster_wire_get_text (body) : NULL;

  if (text != NULL && muster_json_check_name (text, NULL))
    muster_text_assign (field, text);
  else if (text != NULL)
    body->has_failed = TRUE;
}

static void
read_names (MusterArmyData *army, MusterWire *body)
{
  read_name (&army->name, body);
  read_name (&army->player, body);
  read_name (&army->club, body);
}

static MusterList *
find_list (const char *label, GError **error)
{
  g_autofree char *id = g_strdup (label);
  char *slash = strchr (id, '-');
  char *version = strrchr (id, '-');
  MusterList *list;

  if (slash == version)
    {
      muster_code_refuse (error);
      return NULL;
    }

  *slash = '/';
  *version++ = '\0';
  list = muster_catalogue_lookup (id);
  if (list != NULL && g_str_equal (list->version, version))
    return list;

  if (list == NULL)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                 _ ("The army is on the list “%s”, which this Muster does not have. Ask for the "
                    "PDF or the army’s file, which hold the list."),
                 id);
  else
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                 _ ("The army is on version %s of the list “%s”, and this Muster has version %s. "
                    "Ask for the PDF or the army’s file, which hold the list."),
                 version, list->name, list->version);

  return NULL;
}

MusterArmyData *
muster_army_new_as_sent (const MusterVerdict *verdict)
{
  MusterArmyData *army = muster_army_data_copy (verdict->army);
  g_autoptr (GPtrArray) rules = collect_rules (army->list);

  keep_rules (army, rules, verdict->rules);
  muster_text_assign (&army->notes, NULL);
  muster_army_data_set_postings (army, NULL);

  return army;
}

gboolean
muster_army_code_check (const MusterArmyData *army, GError **error)
{
  const MusterList *built_in = muster_catalogue_lookup (army->list->id);

  if (built_in != NULL && g_str_equal (built_in->whole_hash, army->list->whole_hash))
    return muster_json_check_name (army->name, error);

  g_set_error_literal (
      error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
      built_in == NULL ? _ ("A code is only for an army on a built-in list. Send the PDF or the "
                            "text, which hold the list.")
                       : _ ("This army’s list differs from the built-in one, so it has no code. "
                            "Send the PDF or the text, which hold the list."));
  return FALSE;
}

char *
muster_army_code_write (const MusterArmyData *army, gboolean names_player, GByteArray *body)
{
  g_autoptr (GPtrArray) rules = collect_rules (army->list);

  muster_wire_put_number (body, (guint32) army->budget);
  write_purchases (army, body);
  write_rules (army, rules, body);
  muster_wire_put_number (body, digest_meaning (army, rules));
  if (names_player || !g_str_equal (army->name, army->list->name))
    muster_wire_put_text (body, army->name);
  if (names_player)
    {
      muster_wire_put_text (body, army->player);
      muster_wire_put_text (body, army->club);
    }

  return g_strdelimit (g_strconcat (army->list->id, "-", army->list->version, NULL), "/", '-');
}

MusterArmyData *
muster_army_code_read (const char *label, MusterWire *body, GError **error)
{
  MusterList *list = find_list (label, error);
  g_autoptr (MusterArmyData) army = NULL;
  g_autoptr (GPtrArray) rules = NULL;
  guint32 digest;

  if (list == NULL)
    return NULL;

  army = muster_army_data_new_blank (list, muster_catalogue_get_rules (list->game));
  rules = collect_rules (list);
  read_budget (army, body);
  read_purchases (army, body);
  read_rules (army, rules, body);
  digest = muster_wire_get_number (body, G_MAXUINT32);
  read_names (army, body);
  if (!body->has_failed && body->left == 0 && digest == digest_meaning (army, rules))
    return g_steal_pointer (&army);

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                       _ ("The code was made by a Muster whose rule values differ from this "
                          "one’s. Ask for the PDF or the army’s file, which hold them."));
  return NULL;
}

MusterArmyData *
muster_army_code_salvage (const char *label, MusterWire *body)
{
  MusterList *list = find_list (label, NULL);
  g_autoptr (MusterArmyData) army = NULL;

  if (list == NULL)
    return NULL;

  army = muster_army_data_new_blank (list, muster_catalogue_get_rules (list->game));
  read_budget (army, body);
  read_purchases (army, body);
  while (muster_wire_get_number (body, G_MAXUINT32) > 0) /* a rule's place, and then its value */
    muster_wire_get_number (body, G_MAXUINT32);
  muster_wire_get_number (body, G_MAXUINT32); /* the digest */
  read_names (army, body);

  return !body->has_failed && body->left == 0 ? g_steal_pointer (&army) : NULL;
}

char *
muster_army_code_encode (const MusterArmyData *army, GError **error)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();
  g_autofree char *label = NULL;

  if (!muster_army_code_check (army, error))
    return NULL;

  muster_wire_put_number (body, 0); /* it seals no text */
  label = muster_army_code_write (army, FALSE, body);

  return muster_code_spell (label, body);
}
