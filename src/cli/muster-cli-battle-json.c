#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-output.h"
#include "core/battle/muster-board.h"
#include "core/battle/muster-prompt.h"
#include "storage/muster-json-tree.h"
#include "storage/muster-json-writer.h"

static const char *const kind_ids[] = {
  [MUSTER_PARAM_NUMBER] = "number", [MUSTER_PARAM_FLAG] = "flag", [MUSTER_PARAM_CHOICE] = "choice",
  [MUSTER_PARAM_PHASE] = "phase",   [MUSTER_PARAM_TYPE] = "type", [MUSTER_PARAM_TEXT] = "text",
  [MUSTER_PARAM_SIDE] = "side",     [MUSTER_PARAM_UNIT] = "unit", [MUSTER_PARAM_UNITS] = "units",
};

/* Adds an object that has @text, which may be NULL, under @key. */
static JsonObject *
add_object (JsonArray *array, const char *key, const char *text)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, key, text);
  json_array_add_object_element (array, object);

  return object;
}

static void
add_units (JsonArray *ids, int value)
{
  MusterUnits units = muster_param_to_units (value);

  for (guint i = 0; i < units.len; i++)
    json_array_add_string_element (ids, muster_subject_get_id (units.at[i]));
}

static gboolean
is_none (const MusterParam *field, int value, const char *spelling)
{
  if (field->kind == MUSTER_PARAM_NUMBER)
    return value == MUSTER_UNKNOWN;

  return field->kind == MUSTER_PARAM_TEXT ? value == 0 : g_str_equal (spelling, "none");
}

static void
set_field (JsonObject *object, const MusterGame *game, const MusterParam *field, int value)
{
  g_autofree char *spelling = muster_param_format (field, game, value);

  if (is_none (field, value, spelling))
    json_object_set_null_member (object, field->id);
  else if (field->kind == MUSTER_PARAM_NUMBER)
    json_object_set_int_member (object, field->id, value);
  else if (field->kind == MUSTER_PARAM_FLAG)
    json_object_set_boolean_member (object, field->id, value != 0);
  else if (field->kind == MUSTER_PARAM_UNITS)
    add_units (muster_json_ensure_array (object, field->id), value);
  else
    json_object_set_string_member (object, field->id, spelling);
}

static void
set_fields (JsonObject *object, const MusterState *state, MusterSubject subject)
{
  MusterSubjectKind kind = muster_subject_get_kind (subject);
  const MusterParam *field;

  for (guint i = 0; (field = muster_fields_get (state->game, kind, i)) != NULL; i++)
    if (field->flags & MUSTER_PARAM_UNLISTED)
      continue;
    else if (muster_state_hides (state, subject, field))
      json_object_set_null_member (object, field->id);
    else
      set_field (object, state->game, field,
                 kind == MUSTER_SUBJECT_PAIR ? muster_state_get_pair (state, subject, i)
                                             : muster_state_get (state, subject, i));
}

static JsonObject *
add_subject (JsonArray *array, const MusterState *state, MusterSubject subject)
{
  JsonObject *object = add_object (array, "id", muster_subject_get_id (subject));

  set_fields (object, state, subject);

  return object;
}

static void
add_side (JsonArray *sides, const MusterState *state, MusterSubject side)
{
  JsonArray *array = muster_json_ensure_array (add_subject (sides, state, side), "units");
  MusterUnits units = muster_state_list_units (state, side);

  for (guint i = 0; i < units.len; i++)
    add_subject (array, state, units.at[i]);
}

static void
add_contact (JsonArray *contacts, const MusterState *state, MusterSubject unit, MusterSubject enemy)
{
  MusterSubject pair = muster_pair_of (unit, enemy);
  gboolean is_set = FALSE;
  JsonArray *ids;

  for (guint i = 0; i < state->game->play->n_fields[MUSTER_SUBJECT_PAIR]; i++)
    is_set |= muster_state_get_pair (state, pair, i) != 0;
  if (!is_set)
    return;

  ids = muster_json_ensure_array (add_subject (contacts, state, pair), "units");
  json_array_add_string_element (ids, muster_subject_get_id (unit));
  json_array_add_string_element (ids, muster_subject_get_id (enemy));
}

static void
add_contacts (JsonArray *contacts, const MusterState *state)
{
  MusterUnits units = muster_state_list_units (state, MUSTER_SIDE_A);
  MusterUnits enemies = muster_state_list_units (state, MUSTER_SIDE_B);

  for (guint i = 0; i < units.len; i++)
    for (guint j = 0; j < enemies.len; j++)
      add_contact (contacts, state, units.at[i], enemies.at[j]);
}

static void
add_key (JsonArray *keys, const MusterParam *param)
{
  JsonObject *key = add_object (keys, "id", param->id);
  JsonArray *choices;

  json_object_set_string_member (key, "kind", kind_ids[param->kind]);
  json_object_set_boolean_member (key, "required", (param->flags & MUSTER_PARAM_REQUIRED) != 0);
  if (param->kind == MUSTER_PARAM_NUMBER)
    {
      json_object_set_int_member (key, "min", param->min);
      json_object_set_int_member (key, "max", param->max);
    }
  if (param->choices == NULL)
    return;

  choices = muster_json_ensure_array (key, "choices");
  for (const MusterTerm *choice = param->choices; choice->id != NULL; choice++)
    json_array_add_string_element (choices, choice->id);
}

static void
add_actions (JsonArray *actions, MusterBattle *battle)
{
  g_autoptr (GArray) forms = muster_cli_list_forms (battle);

  for (guint i = 0; i < forms->len; i++)
    {
      const MusterCliForm *form = &g_array_index (forms, MusterCliForm, i);
      JsonObject *action = add_object (actions, "id", form->action->id);
      JsonArray *keys;

      json_object_set_string_member (action, "name", form->action->name);
      keys = muster_json_ensure_array (action, "keys");
      for (guint j = 0; j < form->params->len; j++)
        add_key (keys, &g_array_index (form->params, MusterParam, j));
    }
}

static void
add_notice (JsonArray *notices, const MusterOfferRow *row)
{
  JsonObject *notice = add_object (notices, "text", row->text);
  JsonArray *offers;

  json_object_set_boolean_member (notice, "fault", row->is_fault);
  offers = muster_json_ensure_array (notice, "offers");
  for (guint i = 0; i < row->offers->len; i++)
    {
      const MusterOffer *offer = row->offers->pdata[i];

      if (offer->kind == MUSTER_OFFER_DO)
        json_object_set_string_member (add_object (offers, "label", offer->label), "command",
                                       offer->command);
    }
}

static void
add_prompt (JsonArray *prompts, const MusterPrompt *prompt)
{
  JsonObject *object = add_object (prompts, "id", prompt->id);

  json_object_set_string_member (object, "text", prompt->line);
  json_object_set_string_member (object, "more", prompt->more);
  json_object_set_string_member (object, "source", prompt->source);
  json_object_set_string_member (object, "note", prompt->note);
}

void
muster_cli_print_battle_json (MusterBattle *battle, const GPtrArray *prompts)
{
  const MusterState *state = muster_battle_get_state (battle);
  g_autoptr (MusterBoard) board = muster_board_new (state, NULL);
  g_autoptr (GPtrArray) notices = muster_cli_list_notices (board);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *array;

  json_object_set_string_member (object, "game", state->game->id);
  json_object_set_int_member (object, "entries", muster_battle_get_n_entries (battle));
  set_fields (object, state, MUSTER_THE_BATTLE);

  array = muster_json_ensure_array (object, "sides");
  add_side (array, state, MUSTER_SIDE_A);
  add_side (array, state, MUSTER_SIDE_B);
  add_contacts (muster_json_ensure_array (object, "contacts"), state);

  array = muster_json_ensure_array (object, "notices");
  for (guint i = 0; i < notices->len; i++)
    add_notice (array, notices->pdata[i]);
  array = muster_json_ensure_array (object, "prompts");
  for (guint i = 0; i < prompts->len; i++)
    add_prompt (array, prompts->pdata[i]);
  add_actions (muster_json_ensure_array (object, "actions"), battle);

  muster_cli_print_object (object);
}
