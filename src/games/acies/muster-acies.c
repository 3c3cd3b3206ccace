#include "games/acies/muster-acies.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "games/acies/battle/muster-acies-play.h"
#include "games/acies/muster-acies-phrases.h"
#include "games/acies/sheets/muster-acies-sheets.h"
#include "games/acies/text/muster-acies-text.h"

#include <glib/gi18n.h>

#define KIND(kind) (&(const MusterAciesKind){ MUSTER_ACIES_##kind })

static const MusterTerm editions[] = { { "0-5", N_ ("Acies 0.5.0") }, { NULL } };

static const MusterSheetKind sheets[] = {
  { "deck", N_ ("Deck List"), N_ ("Every card in the deck, with the points and the general"),
    MUSTER_SHEET_CARRIES_ARMY, muster_acies_build_deck_list },
  { "rules", N_ ("Rules in Force"),
    N_ ("One page on the optional rules that are on, with a track for the AP"),
    MUSTER_SHEET_RULES_ONLY, muster_acies_build_rules_summary },
  { NULL },
};

static const MusterType kinds[] = {
  [MUSTER_ACIES_INFANTRY] = { "infantry", N_ ("Infantry"), "foot", KIND (INFANTRY), "inf", "Inf" },
  [MUSTER_ACIES_CAVALRY] = { "cavalry", N_ ("Cavalry"), "heavy-cavalry", KIND (CAVALRY), "cav",
                             "Cav" },
  [MUSTER_ACIES_ARTILLERY] = { "artillery", N_ ("Artillery"), "artillery", KIND (ARTILLERY), "art",
                               "Art" },
  [MUSTER_ACIES_TACTICAL] = { "tactical", N_ ("Tactical"), "card", KIND (TACTICAL), "tac", "Tac" },
  { NULL },
};

/* In the order of the stats. */
static const MusterField fields[] = {
  { "cohesion", .stat = MUSTER_ACIES_COHESION, .max = MUSTER_ACIES_MAX_COHESION, .name = "COH",
    .description = N_ ("Cohesion, as the card gives it") },
  { "scout", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_ACIES_SCOUT, .name = N_ ("Scout") },
  { "encircle", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_ACIES_ENCIRCLE, .name = N_ ("Encircle") },
  { "flank", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_ACIES_FLANK, .name = N_ ("Flank"),
    .description = N_ ("It can take a flank position") },
  { "fire", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_ACIES_FIRE, .name = N_ ("Fire") },
  { NULL },
};

static const MusterExtra extras[] = {
  { MUSTER_ACIES_STARS_SLOT, N_ ("General’s Stars"), "general", .most = MUSTER_ACIES_MAX_STARS },
  { NULL },
};

static const MusterOptionalRule optional_rules[] = {
  { "hidden-units" },
  { "activation-points" },
  { "general-in-chief", MUSTER_ACIES_ACTIVATION_POINTS },
  { "battle-plan", MUSTER_ACIES_ACTIVATION_POINTS },
  { "art-of-warfare", MUSTER_ACIES_ART_OF_WARFARE - 1 },
  { NULL },
};

MusterAciesKind
muster_acies_get_kind (const MusterType *type)
{
  return *(const MusterAciesKind *) type->traits;
}

int
muster_acies_get_stars (const MusterRoster *deck)
{
  return deck->purchases[muster_list_find_slot (deck->list, MUSTER_ACIES_STARS_SLOT)->index];
}

int
muster_acies_count_unit_cards (const MusterRoster *deck)
{
  int count = 0;

  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (deck->list, i)); i++)
    if (muster_acies_get_kind (deck->lines[i].profile.type) != MUSTER_ACIES_TACTICAL)
      count += deck->lines[i].count;

  return count;
}

char *
muster_acies_format_abilities (const MusterProfile *card)
{
  GString *text = g_string_new (NULL);

  for (guint i = MUSTER_ACIES_SCOUT; i < MUSTER_ACIES_N_STATS; i++)
    if (card->stats[i])
      muster_text_join (text, ", ", _ (fields[i].name));

  return g_string_free (text, FALSE);
}

static char *
format_cohesion (const MusterProfile *card)
{
  int cohesion = card->stats[MUSTER_ACIES_COHESION];

  return cohesion > 0 ? g_strdup_printf ("%d", cohesion) : g_strdup ("");
}

static const MusterColumn columns[] = {
  { "cohesion", "COH", N_ ("Cohesion"), .is_notation = TRUE, .is_main = TRUE,
    .format = format_cohesion },
  { "abilities", N_ ("Abilities"), N_ ("Abilities"), .format = muster_acies_format_abilities },
  { NULL },
};

static const char *
get_budget_rule (G_GNUC_UNUSED const MusterList *list)
{
  return "budget";
}

static const char *
get_price_rule (G_GNUC_UNUSED const MusterList *list, G_GNUC_UNUSED const MusterSlot *slot)
{
  return "star-cost";
}

static char *
describe_card (const MusterProfile *card)
{
  return muster_text_is_empty (card->weapon) ? NULL : g_strdup (card->weapon);
}

static void
word_no_budget (G_GNUC_UNUSED const MusterFinding *finding,
                G_GNUC_UNUSED const MusterRoster *deck,
                MusterWording *wording)
{
  wording->title = g_strdup (_ ("No budget is set"));
  wording->rule = g_strdup (_ ("The rules give none, so the players agree on one."));
  wording->remedy = g_strdup (_ ("Set the deck’s budget."));
}

static void
word_idle_stars (G_GNUC_UNUSED const MusterFinding *finding,
                 G_GNUC_UNUSED const MusterRoster *deck,
                 MusterWording *wording)
{
  wording->title = g_strdup (_ ("The stars do nothing"));
  wording->rule = g_strdup (_ ("They give AP only under rule 3, General in chief."));
  wording->remedy = g_strdup (_ ("Switch it on, or drop them."));
}

static void
judge (MusterVerdict *verdict)
{
  static const MusterFindingKind no_budget = { "no-budget", word_no_budget, TRUE };
  static const MusterFindingKind idle_stars = { "idle-stars", word_idle_stars };

  if (!muster_verdict_has_budget (verdict))
    muster_verdict_add_finding (verdict, &no_budget, MUSTER_SEVERITY_MANUAL);
  if (muster_acies_get_stars (&verdict->roster) > 0 &&
      !(muster_optional_rules_in_force (&muster_acies, verdict->rules) &
        MUSTER_ACIES_GENERAL_IN_CHIEF))
    muster_verdict_add_finding (verdict, &idle_stars, MUSTER_SEVERITY_WARNING);
}

const MusterGame muster_acies = {
  .id = "acies",
  .name = "Acies",
  .text_example = "Bows infantry 25 2 scout fire\n"
                  "4x Horse cavalry 60 3 encircle flank\n"
                  "Ruse tactical 10",
  .row_example = "Name infantry 30 4 scout fire: text",
  .has_collections = TRUE,
  .needs_no_army = TRUE,
  .rules_without_army = MUSTER_ACIES_ACTIVATION_POINTS,
  .editions = editions,
  .periods = MUSTER_NONE (MusterTerm),
  .scales = MUSTER_NONE (MusterTerm),
  .fields = fields,
  .ratings = MUSTER_NONE (MusterRating),
  .troop_types = kinds,
  .terrain_types = MUSTER_NONE (MusterType),
  .extras = extras,
  .columns = columns,
  .sheets = sheets,
  .phrases = muster_acies_phrases,
  .optional_rules = optional_rules,
  .play = &muster_acies_play,
  .get_budget_rule = get_budget_rule,
  .get_price_rule = get_price_rule,
  .judge = judge,
  .describe_row = describe_card,
  .format_list = muster_acies_format_list,
  .weigh_line = muster_acies_weigh_line,
  .read_text = muster_acies_read_text,
  .read_row = muster_acies_read_row,
};
