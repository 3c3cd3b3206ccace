/* Two battles that differ only in a secret must look the same, word for word. */

#include "battle/acies-support.h"
#include "core/battle/muster-log.h"

static void
assert_alike (MusterBattle *one,
              MusterBattle *other,
              const char *const *steps,
              const char *const *hands)
{
  for (; *steps != NULL; steps++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GError) other_error = NULL;

      g_test_message ("%s", *steps);
      battle_try (one, *steps, FALSE, &error);
      battle_try (other, *steps, FALSE, &other_error);
      g_assert_cmpstr (error != NULL ? error->message : "", ==,
                       other_error != NULL ? other_error->message : "");
      for (const char *const *hand = hands; *hand != NULL; hand++)
        {
          g_autofree char *seen = acies_dup_everything (one, *hand);
          g_autofree char *other_seen = acies_dup_everything (other, *hand);

          g_assert_cmpstr (seen, ==, other_seen);
        }
    }
}

static void
assert_shows (MusterBattle *battle, const char *hand, const char *words)
{
  g_autofree char *seen = acies_dup_everything (battle, hand);

  assert_contains (seen, words);
}

static void
test_bid (void)
{
  static const char *const hands[] = {
    "", "bid side=a", "bid side=b", "peek side=a", "peek side=b open=yes", NULL
  };
  static const char *const steps[] = { "note text=x",
                                       "strike entry=1",
                                       "correct entry=1 ap=2",
                                       "bid side=b ap=99",
                                       "next roll=no",
                                       "move side=a",
                                       "set side=a spent=9",
                                       "undo",
                                       "undo",
                                       "undo",
                                       "redo",
                                       NULL };
  static const char *const after_undo[] = { "undo", "undo", "redo", NULL };
  g_autoptr (MusterBattle) low = acies_new_battle ("4", FALSE);
  g_autoptr (MusterBattle) high = acies_new_battle ("4", FALSE);

  battle_do (low, "bid side=a ap=3");
  battle_do (high, "bid side=a ap=7");
  assert_alike (low, high, steps, hands);
  assert_shows (high, "peek side=a open=yes", "bid is 7 AP");

  /* The second bid ties with one and beats the other, and is then undone. */
  battle_do (low, "bid side=b ap=3");
  battle_do (high, "bid side=b ap=3");
  assert_shows (high, "", "Rome 7 AP, Carthage 3 AP");
  assert_alike (low, high, after_undo, hands);
}

static void
assert_cards_alike (gboolean has_decks, const char *play, const char *other_play)
{
  static const char *const hands[] = { "",
                                       "unit unit=a1",
                                       "choose side=a to=left",
                                       "peek side=a",
                                       "peek side=b open=yes",
                                       "attack unit=b1 target=a1",
                                       NULL };
  static const char *const steps[] = {
    "scout unit=a1",
    "flank unit=a1",
    "rally unit=a1",
    "set unit=a1 hits=5",
    "set unit=a1 cohesion=3",
    "correct entry=1 to=right",
    "move unit=a1 to=centre",
    "pass",
    "play to=left name=Hastati",
    "move unit=a1",
    "strike entry=1",
    "undo",
    "remove unit=a1",
    "undo",
    "pass",
    "move unit=a1 to=hand",
    "exhausted side=a",
    NULL,
  };
  static const char *const after_undo[] = { "undo", "undo", NULL };
  g_autoptr (MusterBattle) one = acies_new_battle ("1,2", has_decks);
  g_autoptr (MusterBattle) other = acies_new_battle ("1,2", has_decks);

  battle_do (one, play);
  battle_do (other, other_play);
  assert_shows (other, "peek side=a open=yes", "A1 · Numidians · Cavalry · Cohesion 7");
  battle_do (one, "turn-up unit=a1");
  battle_do (other, "turn-up unit=a1");
  assert_shows (other, "", "Numidians A1");
  assert_alike (one, other, after_undo, hands);
  battle_do (one, "redo");
  battle_do (other, "redo");
  assert_alike (one, other, steps, hands);
}

static void
test_named_card (void)
{
  assert_cards_alike (FALSE, "play side=a to=left name=Hastati cohesion=3",
                      "play side=a to=left name=Numidians kind=cavalry cohesion=7");
}

static void
test_deck_card (void)
{
  assert_cards_alike (TRUE, "play side=a to=left card=1", "play side=a to=left card=2");
}

static void
test_choosing_from_the_deck (void)
{
  g_autoptr (MusterBattle) battle = acies_new_battle ("1,2", TRUE);

  assert_shows (battle, "choose side=a to=left open=yes", "Tactical cards are not tracked");
  battle_do (battle, "play side=a to=left; turn-up unit=a1");
  assert_shows (battle, "choose unit=a1", "your deck, which is still a secret");
}

static void
test_struck_turning (void)
{
  g_autoptr (MusterBattle) battle = acies_new_battle ("1", FALSE);
  g_autofree char *seen = NULL;

  battle_do (battle, "play side=a to=left name=Hastati; turn-up unit=a1; set unit=a1 name=Triarii; "
                     "strike entry=2");
  seen = acies_dup_everything (battle, "");
  g_assert_null (strstr (seen, "Hastati"));
  g_assert_null (strstr (seen, "Triarii"));

  /* The form for a correction would show what was typed. */
  battle_assert_fails (battle, "correct entry=3 hits=1", MUSTER_ERROR_IMPOSSIBLE,
                       "cannot be corrected");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/acies/secrets/bid", test_bid);
  g_test_add_func ("/acies/secrets/named-card", test_named_card);
  g_test_add_func ("/acies/secrets/deck-card", test_deck_card);
  g_test_add_func ("/acies/secrets/choosing-from-the-deck", test_choosing_from_the_deck);
  g_test_add_func ("/acies/secrets/struck-turning", test_struck_turning);

  return g_test_run ();
}
