#include "advisor/muster-list-check.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-source.h"
#include "core/muster-error.h"
#include "core/muster-scenario.h"
#include "core/muster-text.h"
#include "storage/muster-amendments.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"

#define MAX_SUGGESTIONS 3

static void
fail_to_find (const MusterPart *entry, const GPtrArray *ranked, GError **error)
{
  g_autoptr (GString) nearest = g_string_new (NULL);

  if (ranked->len == 0)
    {
      g_set_error (
          error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
          _ ("There is no list for the entry “%s”. Import its list, or name it with --list."),
          entry->list->name);
      return;
    }

  for (guint i = 0; i < MIN (ranked->len, MAX_SUGGESTIONS); i++)
    {
      const MusterList *list = ranked->pdata[i];

      muster_text_join (nearest, "; ", list->name);
      g_string_append_printf (nearest, " (%s)", list->id);
    }
  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
               _ ("It is not certain which list the entry “%s” is on. Import its list, or name it "
                  "with --list. The nearest: %s."),
               entry->list->name, nearest->str);
}

MusterList *
muster_cli_find_entry_list (const MusterPart *entry, GError **error)
{
  g_autoptr (GPtrArray) own = muster_own_lists_get_all (muster_cli_get_own_lists ());
  g_autoptr (GPtrArray) candidates = muster_catalogue_get_lists (entry->list->game);
  g_autoptr (GPtrArray) ranked = NULL;
  gboolean is_sure;

  g_ptr_array_extend (candidates, own, NULL, NULL);
  ranked = muster_claim_rank_lists (entry, candidates, &is_sure);
  if (is_sure)
    return muster_list_ref (ranked->pdata[0]);

  fail_to_find (entry, ranked, error);
  return NULL;
}

gboolean
muster_cli_part_stands_alone (const MusterPart *part)
{
  g_autoptr (GPtrArray) own = NULL;
  g_autoptr (GPtrArray) lists = NULL;

  if (muster_game_has_points (part->list->game))
    return FALSE;

  own = muster_own_lists_get_all (muster_cli_get_own_lists ());
  lists = muster_catalogue_get_lists (part->list->game);
  g_ptr_array_extend (lists, own, NULL, NULL);
  for (guint i = 0; i < lists->len; i++)
    if (muster_claim_names_list (part, lists->pdata[i]))
      return FALSE;

  return TRUE;
}

static MusterList *
load_named_list (const MusterCliSource *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (MusterList) list = muster_cli_load_list (self->options->list, &cause);

  if (list == NULL)
    muster_fail (error, "--list: %s", cause->message);
  else if (list->game != self->reading->game)
    muster_fail (error, _ ("--list: The list is for %s, and the entry for %s"), list->game->name,
                 self->reading->game->name);
  else
    return g_steal_pointer (&list);

  return NULL;
}

MusterArmyData *
muster_cli_source_get_arrival (const MusterCliSource *self, guint index, GError **error)
{
  const MusterArrival *arrival = muster_delivery_get_arrival (self->delivery, index);

  if (self->reading != NULL)
    muster_fail (error, _ ("The text has an army’s code, and rows that are not that army’s. "
                           "Put each army in a file of its own."));
  else if (arrival->army == NULL)
    muster_fail (error, "%s", arrival->lack);
  else
    return muster_army_data_ref (arrival->army);

  return NULL;
}

void
muster_cli_source_tell_part (const MusterCliSource *self)
{
  if (self->end_part - self->first_part > 1)
    muster_cli_warn (_ ("%s: The text holds several armies, and this is the first, “%s”. Choose "
                        "another with --part."),
                     self->name,
                     self->army != NULL ? self->army->name
                                        : muster_reading_get_part (self->reading, 0)->list->name);
}

MusterList *
muster_cli_source_amend (const MusterCliSource *self, MusterList *list)
{
  g_autoptr (GPtrArray) changes = NULL;
  const MusterAmendment *amendment = muster_amendments_find (list, &changes);

  if (amendment == NULL)
    return muster_list_ref (list);

  if (self->options->no_amend)
    {
      muster_cli_warn (_ ("%s: Not applied: %s"), self->name, _ (amendment->title));
      return muster_list_ref (list);
    }

  muster_cli_warn (_ ("%s: Applied: %s"), self->name, _ (amendment->title));
  for (guint i = 0; i < changes->len; i++)
    muster_cli_warn ("%s: %s", self->name, (const char *) changes->pdata[i]);

  return muster_amendments_apply (list);
}

MusterList *
muster_cli_source_get_list (const MusterCliSource *self, guint part, GError **error)
{
  const MusterPart *found = muster_reading_get_part (self->reading, part);

  if (found->kind != MUSTER_PART_ENTRY)
    return muster_cli_source_amend (self, found->list);

  return self->options->list != NULL ? load_named_list (self, error)
                                     : muster_cli_find_entry_list (found, error);
}

void
muster_cli_source_prefix_error (const MusterCliSource *self, guint part, GError **error)
{
  g_prefix_error (error, "%s:%u: ", self->name,
                  muster_reading_get_part (self->reading, part)->first_line + 1);
}

MusterArmyData *
muster_cli_new_side (MusterList *scenario, int side)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (scenario->game));

  return muster_scenario_new_army (scenario, side, rules);
}

gboolean
muster_cli_source_check_army (const MusterCliSource *self, guint part, GError **error)
{
  const MusterPart *found = muster_reading_get_part (self->reading, part);

  return found->kind != MUSTER_PART_LIST ||
         muster_fail (error, _ ("“%s” is a list, not an army. Make an army on it with “%s new”."),
                      found->list->name, MUSTER_CLI_NAME);
}

static MusterArmyData *
make_army (const MusterCliSource *self,
           guint part,
           MusterList *list,
           MusterPlayer *player,
           MusterSeverity *gravest)
{
  g_autoptr (GPtrArray) mismatches = NULL;
  MusterArmyData *army = muster_claim_make_army (
      self->reading, part, list, muster_player_get_rules (player, list->game), &mismatches);

  for (guint i = 0; i < mismatches->len; i++)
    {
      const MusterMismatch *mismatch = mismatches->pdata[i];

      muster_cli_tell (self->name, mismatch->line, mismatch->message);
    }
  *gravest = muster_mismatches_get_severity (mismatches);

  return army;
}

MusterArmyData *
muster_cli_source_make_army (const MusterCliSource *self,
                             guint part,
                             MusterList *list,
                             MusterPlayer *player)
{
  MusterSeverity gravest;
  MusterArmyData *army = make_army (self, part, list, player, &gravest);

  if (gravest == MUSTER_SEVERITY_ERROR)
    muster_cli_warn (_ ("%s: The text is illegal as it stands. The army that is written lacks what "
                        "the list has no place for, so its verdict is not the text’s."),
                     self->name);

  return army;
}

static MusterArmyData *
load_part (const MusterCliSource *self, guint part, GError **error)
{
  MusterList *own = muster_reading_get_part (self->reading, part)->list;
  g_autoptr (MusterPlayer) player = NULL;
  g_autoptr (MusterList) list = NULL;
  g_autoptr (MusterArmyData) army = NULL;
  MusterSeverity gravest;

  if (muster_list_is_scenario (own))
    return muster_cli_new_side (own, 0);

  if (muster_cli_source_check_army (self, part, error))
    list = muster_cli_source_get_list (self, part, error);
  if (list == NULL)
    {
      muster_cli_source_prefix_error (self, part, error);
      return NULL;
    }

  player = muster_cli_load_player ();
  army = make_army (self, part, list, player, &gravest);
  if (gravest < MUSTER_SEVERITY_ERROR)
    return g_steal_pointer (&army);

  muster_fail (error, _ ("%s: Some of the army would be left out. “%s new” writes the rest."),
               self->name, MUSTER_CLI_NAME);
  return NULL;
}

guint
muster_cli_source_count_armies (const MusterCliSource *self)
{
  guint n_arrivals = muster_cli_source_count_arrivals (self);

  return n_arrivals > 0 ? n_arrivals : MAX (self->end_part, 1);
}

MusterArmyData *
muster_cli_source_load_army (const MusterCliSource *self, guint index, GError **error)
{
  MusterArmyData *army;

  if (self->army != NULL)
    return muster_army_data_ref (self->army);
  if (muster_cli_source_count_arrivals (self) == 0)
    return load_part (self, index, error);

  army = muster_cli_source_get_arrival (self, index, error);
  if (army == NULL)
    muster_file_prefix_error (error, self->name);

  return army;
}

MusterArmyData *
muster_cli_load_army (const char *name, guint part, GError **error)
{
  g_auto (MusterCliSource) source = { 0 };
  MusterArmyData *army;
  guint n_armies;

  if (!muster_cli_source_read (&source, name, MUSTER_CLI_WANT_ARMY, NULL, error))
    return NULL;

  n_armies = muster_cli_source_count_armies (&source);
  part = part < n_armies ? part : 0;
  if (n_armies > 1 && muster_cli_source_count_arrivals (&source) == 0)
    muster_cli_warn (_ ("%s: The text holds several armies, and this is “%s”."), name,
                     muster_reading_get_part (source.reading, part)->list->name);

  army = muster_cli_source_load_army (&source, part, error);
  if (army != NULL && muster_cli_source_count_arrivals (&source) > 1)
    muster_cli_warn (_ ("%s: The file holds several armies, and this is “%s”."), name, army->name);

  return army;
}

void
muster_cli_tell_faults (const char *name, MusterList *list, MusterPlayer *player)
{
  g_autoptr (GPtrArray) contradictions =
      muster_list_find_contradictions (list, muster_player_get_rules (player, list->game));

  for (guint i = 0; i < list->gaps->len; i++)
    muster_cli_warn ("%s: %s", name, (const char *) list->gaps->pdata[i]);
  for (guint i = 0; i < contradictions->len; i++)
    muster_cli_warn ("%s: %s", name,
                     ((const MusterContradiction *) contradictions->pdata[i])->message);
}

MusterList *
muster_cli_load_list (const char *name, GError **error)
{
  g_auto (MusterCliSource) source = { 0 };
  MusterList *list;

  if (!muster_cli_source_find (&source, name, NULL, error))
    return NULL;
  if (source.list != NULL)
    return muster_list_ref (source.list);

  list = muster_cli_source_get_list (&source, 0, error);
  if (list == NULL)
    muster_cli_source_prefix_error (&source, 0, error);

  return list;
}
