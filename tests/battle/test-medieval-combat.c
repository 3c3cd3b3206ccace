/* One throw, from types and circumstances. */

#include "games/medieval/battle/muster-medieval-combat.h"
#include "games/medieval/muster-medieval.h"
#include "storage/muster-catalogue.h"
#include "support.h"

#define TYPE(troops) (&muster_medieval_troop_types[MUSTER_MEDIEVAL_##troops])
#define BASE MUSTER_MEDIEVAL_BASE
#define CRUSADES MUSTER_MEDIEVAL_CRUSADES
#define MOST_ENUMERATED 5

static MusterMedievalThrow
work_out (const MusterMedievalCombat *combat)
{
  static MusterRuleValues *rules;

  if (rules == NULL)
    rules = muster_rule_values_new (muster_catalogue_get_rules (&muster_medieval));

  return muster_medieval_work_out (combat, rules);
}

static int
count_hits_of_swords (MusterMedievalSet set, const MusterType *attacker, const MusterType *defender)
{
  MusterMedievalThrow throw = work_out (&(MusterMedievalCombat){ set, { attacker }, { defender } });

  return muster_medieval_score (&throw,
                                (int[MUSTER_MEDIEVAL_N_FACES]){ [MUSTER_MEDIEVAL_SWORDS] = 3 })
      .hits;
}

/* Of three swords. The defenders are cavalry and the attackers too, but for the auxilia, who are
 * the only lights that hit on swords in both sets. */
static void
test_armour (void)
{
  const MusterType *attackers[] = { TYPE (AUXILIA), TYPE (MEDIUM_CAVALRY), TYPE (HEAVY_CAVALRY),
                                    TYPE (KNIGHT_CAVALRY), TYPE (SUPER_HEAVY_CAVALRY) };
  const MusterType *defenders[] = { TYPE (LIGHT_CAVALRY), TYPE (MEDIUM_CAVALRY),
                                    TYPE (HEAVY_CAVALRY), TYPE (KNIGHT_CAVALRY),
                                    TYPE (SUPER_HEAVY_CAVALRY) };
  static const char *const hits[2][G_N_ELEMENTS (attackers)] = {
    [BASE] = { "21111", "33222", "33322", "33332", "33333" },
    [CRUSADES] = { "32222", "33222", "33322", "33332", "33333" },
  };

  for (MusterMedievalSet set = BASE; set <= CRUSADES; set++)
    for (guint i = 0; i < G_N_ELEMENTS (attackers); i++)
      for (guint j = 0; j < G_N_ELEMENTS (defenders); j++)
        g_assert_cmpint (count_hits_of_swords (set, attackers[i], defenders[j]), ==,
                         hits[set][i][j] - '0');
}

static void
test_stature (void)
{
  g_assert_cmpint (count_hits_of_swords (BASE, TYPE (HEAVY_INFANTRY), TYPE (LIGHT_CAVALRY)), ==, 2);
  g_assert_cmpint (count_hits_of_swords (BASE, TYPE (MEDIUM_INFANTRY), TYPE (HEAVY_CAVALRY)), ==,
                   1);
  g_assert_cmpint (count_hits_of_swords (BASE, TYPE (MEDIUM_INFANTRY), TYPE (HEAVY_INFANTRY)), ==,
                   2);
  g_assert_cmpint (count_hits_of_swords (BASE, TYPE (HEAVY_CAVALRY), TYPE (HEAVY_INFANTRY)), ==, 3);

  for (const MusterType *type = muster_medieval_troop_types; type->id != NULL; type++)
    g_assert_cmpint (count_hits_of_swords (CRUSADES, TYPE (HEAVY_INFANTRY), type), ==,
                     muster_medieval_get_traits (type)->armour > MUSTER_MEDIEVAL_ARMOUR_HEAVY ? 2
                                                                                              : 3);
}

static void
test_light_cavalry (void)
{
  g_assert_cmpint (count_hits_of_swords (CRUSADES, TYPE (LIGHT_CAVALRY), TYPE (AUXILIA)), ==, 3);
  g_assert_cmpint (count_hits_of_swords (CRUSADES, TYPE (TURCOPOLE), TYPE (AUXILIA)), ==, 3);
  g_assert_cmpint (count_hits_of_swords (CRUSADES, TYPE (TURCOPOLE), TYPE (CROSSBOW)), ==, 2);
  g_assert_cmpint (count_hits_of_swords (CRUSADES, TYPE (LIGHT_BOW_CAVALRY), TYPE (AUXILIA)), ==,
                   0);
  g_assert_cmpint (count_hits_of_swords (BASE, TYPE (LIGHT_CAVALRY), TYPE (AUXILIA)), ==, 0);
}

static void
test_terrain (void)
{
  static const struct
  {
    const char *from;
    const char *into;
    int foot; /* of 4 dice */
    int mounted;
    int fire;
  } cases[] = {
    { "open", "open", 4, 4, 2 },          { "open", "forest", 2, 2, 1 },
    { "forest", "open", 2, 2, 2 },        { "open", "broken-ground", 2, 2, 2 },
    { "broken-ground", "open", 2, 2, 2 }, { "open", "own-camp", 2, 2, 2 },
    { "open", "enemy-camp", 2, 2, 2 },    { "own-camp", "open", 3, 3, 2 },
    { "enemy-camp", "open", 2, 2, 2 },    { "open", "hill", 2, 2, 2 },
    { "hill", "open", 3, 2, 2 },          { "hill", "hill", 3, 2, 2 },
    { "open", "ford", 2, 2, 2 },          { "bridge", "open", 2, 2, 1 },
    { "marsh", "open", 2, 2, 1 },         { "own-camp", "forest", 2, 2, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int more = 0; more <= 1; more++)
      {
        MusterMedievalCombat combat = {
          CRUSADES,
          { TYPE (HEAVY_INFANTRY), muster_terms_find (muster_medieval_terrains, cases[i].from) },
          { TYPE (AUXILIA), muster_terms_find (muster_medieval_terrains, cases[i].into) },
          .has_action = more,
          .card_dice = 2 * more,
        };

        g_assert_cmpint (work_out (&combat).dice, ==, cases[i].foot + 3 * more);
        combat.striker.type = TYPE (HEAVY_BOW_CAVALRY);
        g_assert_cmpint (work_out (&combat).dice, ==, cases[i].mounted + 3 * more);
        combat.mode = MUSTER_MEDIEVAL_FIRE;
        g_assert_cmpint (work_out (&combat).dice, ==, cases[i].fire + 3 * more);
      }
}

static void
assert_faces (const MusterMedievalCombat *combat, int hits, int flags)
{
  MusterMedievalThrow throw = work_out (combat);
  MusterMedievalScore score = muster_medieval_score (&throw, (int[]){ 1, 2, 4, 8, 16, 32 });

  g_assert_cmpint (score.hits, ==, hits);
  g_assert_cmpint (score.flags, ==, flags);
}

static void
test_faces (void)
{
  MusterMedievalCombat combat = { CRUSADES,
                                  { TYPE (MEDIUM_BOW_CAVALRY) },
                                  { TYPE (LIGHT_CAVALRY) } };

  assert_faces (&combat, 1 + 8, 16);
  combat.striker.leader = MUSTER_MEDIEVAL_LEADER_ADJACENT;
  assert_faces (&combat, 1 + 8 + 32, 16);
  combat.striker.leader = MUSTER_MEDIEVAL_LEADER_ATTACHED;
  assert_faces (&combat, 1 + 8 + 32, 16);
  combat.is_evaded = TRUE;
  assert_faces (&combat, 1, 0);

  combat.is_evaded = FALSE;
  combat.mode = MUSTER_MEDIEVAL_FIRE;
  combat.target.type = TYPE (FOOT_KNIGHT);
  assert_faces (&combat, 4, 16);
  combat.has_moved = TRUE;
  g_assert_cmpint (work_out (&combat).dice, ==, 1);
  combat.mode = MUSTER_MEDIEVAL_PARTHIAN_SHOT;
  assert_faces (&combat, 4, 0);
}

static void
test_unknown (void)
{
  MusterMedievalThrow throw = work_out (&(MusterMedievalCombat){
      CRUSADES, { TYPE (AUXILIA_BOW) }, { TYPE (AUXILIA) }, .card_dice = 1 });

  g_assert_cmpint (throw.dice, ==, MUSTER_UNKNOWN);
  g_assert_true (throw.are_swords_unknown);
  g_assert_cmpstr (throw.unknown->id, ==, "unit-auxilia-bow-dice");
}

static void
assert_odds (const MusterMedievalThrow *throw, int n_dice)
{
  g_autofree double *chances = muster_medieval_dup_chances (throw, n_dice);
  int ways[MOST_ENUMERATED + 1] = { 0 };
  int n_throws = 1;

  for (int die = 0; die < n_dice; die++)
    n_throws *= MUSTER_MEDIEVAL_N_FACES;
  for (int each = 0; each < n_throws; each++)
    {
      int faces[MUSTER_MEDIEVAL_N_FACES] = { 0 };

      for (int die = 0, rest = each; die < n_dice; die++, rest /= MUSTER_MEDIEVAL_N_FACES)
        faces[rest % MUSTER_MEDIEVAL_N_FACES]++;
      ways[muster_medieval_score (throw, faces).hits]++;
    }

  for (int hits = 0; hits <= n_dice; hits++)
    g_assert_cmpfloat_with_epsilon (chances[hits], (double) ways[hits] / n_throws, 1e-12);
}

static void
test_odds (void)
{
  for (int variant = 0; variant < 4; variant++)
    for (const MusterType *attacker = muster_medieval_troop_types; attacker->id != NULL; attacker++)
      for (const MusterType *defender = muster_medieval_troop_types; defender->id != NULL;
           defender++)
        {
          MusterMedievalThrow throw = work_out (&(MusterMedievalCombat){
              variant % 2, { attacker, .leader = variant / 2 }, { defender } });

          for (int n_dice = 0; n_dice <= (attacker == TYPE (AUXILIA) ? MOST_ENUMERATED : 3);
               n_dice++)
            assert_odds (&throw, n_dice);
        }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/medieval-combat/armour", test_armour);
  g_test_add_func ("/medieval-combat/stature", test_stature);
  g_test_add_func ("/medieval-combat/light-cavalry", test_light_cavalry);
  g_test_add_func ("/medieval-combat/terrain", test_terrain);
  g_test_add_func ("/medieval-combat/faces", test_faces);
  g_test_add_func ("/medieval-combat/unknown", test_unknown);
  g_test_add_func ("/medieval-combat/odds", test_odds);

  return g_test_run ();
}
