#include "core/muster-finding.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

const MusterTerm muster_severities[] = {
  [MUSTER_SEVERITY_NONE] = { "none", NULL },
  [MUSTER_SEVERITY_WARNING] = { "warning", N_ ("Warning") },
  [MUSTER_SEVERITY_MANUAL] = { "manual", N_ ("Check by hand") },
  [MUSTER_SEVERITY_ERROR] = { "error", N_ ("Error") },
  { NULL, NULL },
};

static const MusterSlot *
get_concerned (const MusterFinding *finding, const MusterRoster *roster, guint i)
{
  return muster_list_get_slot (roster->list, g_array_index (finding->concerns->slots, guint, i));
}

static void
word_budget (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  int over = finding->have - finding->limit;

  wording->title = g_strdup_printf (
      ngettext ("%d point over the budget", "%d points over the budget", over), over);
  wording->rule = g_strdup_printf (roster->list->game->has_collections
                                       ? _ ("The deck costs %d, and may cost %d.")
                                       : _ ("The army costs %d, and may cost %d."),
                                   finding->have, finding->limit);
  wording->remedy = g_strdup_printf (
      ngettext ("Drop at least %d point’s worth.", "Drop at least %d points’ worth.", over), over);
}

static void
word_maximum (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  const MusterSlot *slot = get_concerned (finding, roster, 0);
  const MusterEffect *effect = roster->lines[slot->index].limited_by;
  g_autofree char *label = muster_slot_dup_label (slot);

  wording->title = g_strdup_printf (_ ("Too many: %s"), label);
  if (effect != NULL)
    wording->rule = g_strdup (effect->text);
  else if (roster->list->game->has_collections && muster_slot_is_unit (slot))
    wording->rule =
        g_strdup_printf (_ ("You own %d, and the deck has %d."), finding->limit, finding->have);
  else if (finding->limit == 0)
    wording->rule = g_strdup (_ ("The list offers none."));
  else
    wording->rule = g_strdup_printf (_ ("The list allows %d, and the army has %d."), finding->limit,
                                     finding->have);
  wording->remedy = g_strdup_printf (_ ("Drop %d."), finding->have - finding->limit);
}

static void
word_terrain_maximum (const MusterFinding *finding,
                      G_GNUC_UNUSED const MusterRoster *roster,
                      MusterWording *wording)
{
  int over = finding->have - finding->limit;

  wording->title = g_strdup (_ ("Too much terrain"));
  wording->rule = g_strdup_printf (
      ngettext ("The list allows %d bonus piece, and the army has %d.",
                "The list allows %d bonus pieces, and the army has %d.", finding->limit),
      finding->limit, finding->have);
  wording->remedy = g_strdup_printf (ngettext ("Drop %d piece.", "Drop %d pieces.", over), over);
}

static void
word_terrain_unknown (G_GNUC_UNUSED const MusterFinding *finding,
                      G_GNUC_UNUSED const MusterRoster *roster,
                      MusterWording *wording)
{
  wording->title = g_strdup (_ ("Check the terrain"));
  wording->rule = g_strdup (_ ("This copy of the list does not give the limits on that terrain."));
  wording->remedy = g_strdup (_ ("Compare the pieces bought with the published list."));
}

static void
word_missing_unit (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  g_autofree char *label = muster_slot_dup_label (get_concerned (finding, roster, 1));

  wording->title = g_strdup_printf (_ ("%s: no such unit"),
                                    muster_slot_get_name (get_concerned (finding, roster, 0)));
  wording->rule = g_strdup_printf (_ ("It names a row of which the army has none: %s."), label);
  wording->remedy = g_strdup (muster_game_has_points (roster->list->game)
                                  ? _ ("Name another unit, or buy that one.")
                                  : _ ("Name another unit."));
}

static void
word_list_status (G_GNUC_UNUSED const MusterFinding *finding,
                  const MusterRoster *roster,
                  MusterWording *wording)
{
  wording->title = g_strdup (_ (muster_list_statuses[roster->list->status].name));
  wording->rule = g_strdup (_ ("It is not known to be approved for tournaments."));
  wording->remedy =
      g_strdup (roster->list->status == MUSTER_STATUS_UNSTATED
                    ? _ ("If it is from the rulebook, edit the list and make its status “Rulebook "
                         "list”. Otherwise ask the organiser whether the event allows it.")
                    : _ ("Ask the organiser whether the event allows it."));
}

static void
word_list_origin (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  static const char *const titles[] = {
    [MUSTER_ORIGIN_REWORDED] = N_ ("The list’s names or notes differ from the catalogue’s"),
    [MUSTER_ORIGIN_DIFFERS] = N_ ("The list differs from the catalogue’s"),
    [MUSTER_ORIGIN_ELSEWHERE] = N_ ("The list is not in the catalogue"),
  };
  const MusterGame *game = roster->list->game;

  wording->title = g_strdup (muster_game_say (game, "list-differs", _ (titles[finding->have])));
  wording->rule =
      g_strdup (muster_game_say (game, "own-copy", _ ("The army is judged by its own copy.")));
  wording->remedy = g_strdup (
      muster_game_say (game, "compare-list", _ ("Compare its rows with the published list.")));
}

static void
word_friendly (G_GNUC_UNUSED const MusterFinding *finding,
               G_GNUC_UNUSED const MusterRoster *roster,
               MusterWording *wording)
{
  wording->title = g_strdup (_ ("Not built for a tournament"));
  wording->rule =
      g_strdup (_ ("The list is stricter in tournaments, where this verdict would not hold."));
  wording->remedy = g_strdup (_ ("Turn on “For a Tournament” to see why."));
}

static void
word_house_rule (const MusterFinding *finding,
                 G_GNUC_UNUSED const MusterRoster *roster,
                 MusterWording *wording)
{
  g_autofree char *value = muster_rule_format (finding->rule, finding->have);
  g_autofree char *usual = muster_rule_format (finding->rule, finding->limit);

  wording->title = g_strdup_printf (_ ("Changed rule: %s"), _ (finding->rule->title));
  wording->rule = g_strdup_printf (finding->rule->basis >= MUSTER_BASIS_ASSUMED
                                       ? _ ("This army uses “%s”, where Muster assumes “%s”.")
                                       : _ ("This army uses “%s”, where the rules give “%s”."),
                                   value, usual);
  wording->remedy = g_strdup (_ ("Make sure that the event does too."));
}

const MusterFindingKind muster_finding_budget = { "budget", word_budget };
const MusterFindingKind muster_finding_maximum = { "maximum", word_maximum };
const MusterFindingKind muster_finding_terrain_maximum = { "terrain-maximum",
                                                           word_terrain_maximum };
const MusterFindingKind muster_finding_terrain_unknown = { "terrain-unknown",
                                                           word_terrain_unknown };
const MusterFindingKind muster_finding_missing_unit = { "missing-unit", word_missing_unit };
const MusterFindingKind muster_finding_list_status = { "list-status", word_list_status };
const MusterFindingKind muster_finding_list_origin = { "list-origin", word_list_origin };
const MusterFindingKind muster_finding_friendly = { "friendly", word_friendly };
const MusterFindingKind muster_finding_house_rule = { "house-rule", word_house_rule };

const char *
muster_finding_get_rule_id (const MusterFinding *self)
{
  return self->restriction != NULL ? self->restriction->id : self->kind->id;
}

void
muster_finding_word (const MusterFinding *self, const MusterRoster *roster, MusterWording *wording)
{
  *wording = (MusterWording){ 0 };
  self->kind->word (self, roster, wording);
}

char *
muster_finding_dup_message (const MusterFinding *self, const MusterRoster *roster)
{
  g_auto (MusterWording) wording = { 0 };
  g_autofree char *rows = muster_finding_dup_rows (self, roster);
  GString *message = g_string_new (NULL);

  muster_finding_word (self, roster, &wording);
  if (*rows != '\0')
    g_string_printf (message, "%s (%s).", wording.title, rows);
  else
    g_string_printf (message, "%s.", wording.title);
  muster_text_join (message, " ", wording.rule);
  muster_text_join (message, " ", wording.remedy);

  return g_string_free (message, FALSE);
}

char *
muster_finding_dup_rows (const MusterFinding *self, const MusterRoster *roster)
{
  g_autoptr (GString) core = g_string_new (NULL);
  g_autoptr (GString) bonus = g_string_new (NULL);
  const MusterGame *game = roster->list->game;
  const GString *plain = game->has_collections ? bonus : core;
  guint last_row = G_MAXUINT;

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);
      GString *numbers = slot->kind == MUSTER_SLOT_CORE ? core : bonus;

      if (!muster_slot_is_unit (slot) || slot->row == last_row ||
          !muster_group_has (self->concerns, i))
        continue;

      g_string_append_printf (numbers, "%s%u", numbers->len > 0 ? ", " : "", slot->number);
      last_row = slot->row;
    }

  if (plain->len > 0 && (!muster_game_has_points (game) || game->has_collections))
    return g_strdup_printf (strchr (plain->str, ',') != NULL ? _ ("rows %s") : _ ("row %s"),
                            plain->str);
  if (core->len > 0 && bonus->len > 0)
    /* Translators: each %s is one or more numbers of rows. */
    return g_strdup_printf (_ ("core %s; bonus %s"), core->str, bonus->str);
  if (core->len > 0)
    return g_strdup_printf (_ ("core %s"), core->str);
  return bonus->len > 0 ? g_strdup_printf (_ ("bonus %s"), bonus->str) : g_strdup ("");
}

void
muster_wording_clear (MusterWording *wording)
{
  g_clear_pointer (&wording->title, g_free);
  g_clear_pointer (&wording->rule, g_free);
  g_clear_pointer (&wording->remedy, g_free);
}
