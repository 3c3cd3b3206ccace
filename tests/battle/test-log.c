#include "battle/battle-support.h"
#include "core/battle/muster-log.h"

/* Entries are numbered from 1 in the order given, so a script's third command is entry 3. */

#define TWO_TURNS_ON "; next-turn; next-turn"

static void
test_undo_and_redo_without_limit (MusterBattle *battle)
{
  g_autoptr (MusterState) first = muster_state_copy (muster_battle_get_state (battle));
  g_autoptr (MusterState) last = NULL;

  for (int i = 0; i < 50; i++)
    battle_do (battle, "phase to=melee; melee unit=a1 vs=b1 outcome=tie; next-turn");
  last = muster_state_copy (muster_battle_get_state (battle));

  for (int i = 0; i < 150; i++)
    battle_do (battle, "undo");
  g_assert_true (muster_state_equal (first, muster_battle_get_state (battle)));
  battle_assert_fails (battle, "undo", MUSTER_ERROR_IMPOSSIBLE, "nothing to undo");

  for (int i = 0; i < 150; i++)
    battle_do (battle, "redo");
  g_assert_true (muster_state_equal (last, muster_battle_get_state (battle)));
  battle_assert_fails (battle, "redo", MUSTER_ERROR_IMPOSSIBLE, "nothing to redo");
}

static void
test_an_action_ends_redo (MusterBattle *battle)
{
  battle_do (battle, "hit unit=a1; undo; hit unit=a2");
  battle_assert_fails (battle, "redo", MUSTER_ERROR_IMPOSSIBLE, "nothing to redo");
  battle_assert_fails (battle, "strike entry=1", MUSTER_ERROR_NOT_FOUND, "no entry 1");
  assert_state (battle, "a1.hits=0 a2.hits=1");
}

static void
test_strike_later_entries_stand (MusterBattle *battle)
{
  battle_do (battle, "next; hit unit=a1 count=2" TWO_TURNS_ON "; hit unit=a1 count=2; hit unit=b1");
  assert_state (battle, "a1.broken=yes a.key_lost=1");
  battle_do (battle, "strike entry=2");
  assert_state (battle, "a1.hits=2 a1.broken=no a.key_lost=0 b1.hits=1 battle.turn=3");
  battle_assert_log (battle, "breaks", FALSE);
  battle_do (battle, "restore entry=2");
  assert_state (battle, "a1.broken=yes a.key_lost=1");
  battle_assert_log (battle, "key units lost, 1 of 4", TRUE);
}

static void
test_strike_undone (MusterBattle *battle)
{
  battle_do (battle, "hit unit=a1; next; strike entry=1; undo");
  assert_state (battle, "a1.hits=1 battle.turn=1");
  battle_do (battle, "redo");
  assert_state (battle, "a1.hits=0");
}

static void
test_strike_reopens_a_battle (MusterBattle *battle)
{
  battle_do (battle,
             "next; break unit=a1" TWO_TURNS_ON "; break unit=a2; break unit=a3; break unit=a4");
  assert_state (battle, "battle.winner=b");
  battle_do (battle, "strike entry=2; next");
  assert_state (battle, "battle.winner=none a.key_lost=3 battle.phase=evade");
  battle_do (battle, "restore entry=2");
  assert_state (battle, "battle.winner=b");
}

static void
test_strike_a_melee (MusterBattle *battle)
{
  battle_do (battle,
             "phase to=melee; melee unit=a5 vs=b1 outcome=a" TWO_TURNS_ON "; strike entry=2");
  assert_state (battle, "b1.broken=no b.key_lost=0 a5.fatigue=0 a5-b1.contact=none");
}

static void
test_strike_a_split_alone (MusterBattle *battle)
{
  g_autoptr (GArray) lines = NULL;
  g_autofree char *strike = NULL;

  battle_do (battle, "division units=a8,a9,a10; next; break unit=a9; next-turn");
  lines = muster_log_list_lines (battle);
  for (guint i = 0; i < lines->len && strike == NULL; i++)
    {
      const MusterLogLine *line = &g_array_index (lines, MusterLogLine, i);

      if (g_str_has_prefix (line->text, "A split"))
        strike = g_strdup_printf ("strike entry=%u.%u", line->number, line->part);
    }
  g_assert_nonnull (strike);
  battle_do (battle, strike);
  battle_do (battle, "next-turn");
  assert_state (battle, "a.initiative=5 a9.broken=yes battle.turn=3");
}

static void
test_strike_what_cannot_be (MusterBattle *battle)
{
  battle_do (battle, "next; hit unit=a1");
  battle_assert_fails (battle, "strike entry=1", MUSTER_ERROR_IMPOSSIBLE, "nothing left");
  battle_assert_fails (battle, "restore entry=2", MUSTER_ERROR_IMPOSSIBLE, "not struck out");
  battle_assert_fails (battle, "strike entry=9", MUSTER_ERROR_NOT_FOUND, "no entry 9");
  battle_assert_fails (battle, "strike entry=2.7", MUSTER_ERROR_NOT_FOUND, "no entry 2.7");
  battle_assert_fails (battle, "strike entry=last", MUSTER_ERROR_INVALID, "a number from the log");
  battle_assert_fails (battle, "correct entry=1 roll=no", MUSTER_ERROR_IMPOSSIBLE,
                       "cannot be corrected");
}

static void
test_restore_leaves_this_turn_alone (MusterBattle *battle)
{
  battle_do (battle, "phase to=evade; evade side=a units=a16; strike entry=2" TWO_TURNS_ON
                     "; restore entry=2");
  assert_state (battle, "a16.evaded=no battle.evader=none battle.move_option=none");
}

static void
test_correct_the_wrong_unit (MusterBattle *battle)
{
  battle_do (battle, "next; hit unit=a1 count=3" TWO_TURNS_ON "; hit unit=a1; hit unit=b1");
  battle_do (battle, "correct entry=2 unit=b1");
  assert_state (battle, "a1.hits=1 a.key_lost=0 b1.broken=yes b.key_lost=1 battle.turn=3");
  battle_do (battle, "undo");
  assert_state (battle, "a1.broken=yes b1.hits=1");
}

static void
test_correct_victory_follows (MusterBattle *battle)
{
  battle_do (battle, "set side=a key_lost=3; set side=b key_lost=3; phase to=melee; break unit=a1");
  assert_state (battle, "battle.winner=b");
  battle_do (battle, "correct entry=4 unit=b1");
  assert_state (battle, "battle.winner=a");
  battle_do (battle, "correct entry=4 unit=b8");
  assert_state (battle, "battle.winner=none");
}

static void
test_correct_as_things_stood_then (MusterBattle *battle)
{
  battle_do (battle,
             "phase to=melee; melee unit=a5 vs=b1 dice=1,6" TWO_TURNS_ON "; set unit=a5 fatigue=3");
  battle_do (battle, "correct entry=2 dice=4,3");
  assert_state (battle, "a5.hits=0 b1.broken=yes");
}

static void
test_correct_a_result_given_another_way (MusterBattle *battle)
{
  battle_do (
      battle,
      "phase to=melee; melee unit=b1 front=a1-b1,a2-b1 outcome=a; correct entry=2 outcomes=a,b");
  assert_state (battle, "a1.hits=0 a2.hits=1 b1.hits=1");
  battle_do (battle, "correct entry=2 dice=1,1,6");
  assert_state (battle, "a1.hits=1 a2.hits=1 b1.hits=0");
  battle_do (battle, "correct entry=2 outcome=tie");
  assert_state (battle, "a1.hits=0 a2.hits=0 b1.hits=0");
  battle_assert_fails (battle, "correct entry=2 outcome=", MUSTER_ERROR_INVALID, "does not roll");
}

static void
test_correct_keeps_the_dice (MusterBattle *battle)
{
  battle_do (battle, "next; shoot unit=a14 target=b7 dice=5,3; correct entry=2 target=b1");
  assert_state (battle, "b7.hits=0 b1.hits=1");
}

static void
test_correct_leaves_this_turn_alone (MusterBattle *battle)
{
  battle_do (battle,
             "phase to=melee; melee unit=a5 vs=b1 outcome=a" TWO_TURNS_ON "; phase to=melee");
  battle_do (battle, "correct entry=2 unit=a6; melee unit=a6 vs=b2 outcome=tie");
  assert_state (battle, "a5.fatigue=0 a6.fatigue=2");
}

static void
test_correct_an_old_move (MusterBattle *battle)
{
  battle_do (battle,
             "mark unit=a2 undressed=yes; tire unit=a2; phase to=move-a roll=no; move unit=a1");
  battle_do (battle, "next-turn; phase to=rally; correct entry=4 unit=a2");
  battle_assert_fails (battle, "rest unit=a2 threat=nobody", MUSTER_ERROR_QUESTION, "stood still");
}

static void
test_correct_obeys_the_rules (MusterBattle *battle)
{
  battle_do (battle, "phase to=evade; evade side=a units=a13; next-turn");
  battle_assert_refused (battle, "correct entry=2 units=a12", "only LC, LI and skirmishers");
  battle_assert_fails (battle, "correct entry=2 units=a99", MUSTER_ERROR_NOT_FOUND, "a99");
}

static void
test_by_hand_figures (MusterBattle *battle)
{
  battle_do (battle, "set unit=a1 fv=7; phase to=melee; melee unit=a1 vs=b1 dice=2,3");
  assert_state (battle, "b1.hits=1");
  battle_assert_log (battle, "set by hand: Front FV from 5 to 7", TRUE);
  battle_assert_fails (battle, "set unit=a1 fv=7", MUSTER_ERROR_NO_CHANGE, "nothing");
}

static void
test_by_hand_bp_and_hits_together (MusterBattle *battle)
{
  battle_do (battle, "set unit=a1 hits=5 bp=6");
  assert_state (battle, "a1.hits=5 a1.broken=no");
}

static void
test_by_hand_break_point (MusterBattle *battle)
{
  battle_do (battle, "next; break unit=a1; set side=a break_point=1");
  assert_state (battle, "battle.winner=b");
  battle_do (battle, "set side=a break_point=2");
  assert_state (battle, "battle.winner=none");
}

static void
test_by_hand_key_losses_go_on_counting (MusterBattle *battle)
{
  battle_do (battle, "next; break unit=a1; set side=a key_lost=0; break unit=a2");
  assert_state (battle, "a.key_lost=1");
}

static void
test_ending_and_reopening (MusterBattle *battle)
{
  battle_do (battle, "next; end by=time winner=draw");
  assert_state (battle, "battle.winner=draw");
  battle_assert_refused (battle, "hit unit=a1", "The battle is over");
  battle_do (battle, "reopen; hit unit=a1; end by=concession winner=b");
  assert_state (battle, "battle.winner=b battle.ending=concession");
  battle_do (battle, "undo; end by=agreement winner=a");
  battle_assert_log (battle, "by agreement", TRUE);
}

static void
test_ending_nonsense (MusterBattle *battle)
{
  battle_assert_fails (battle, "reopen", MUSTER_ERROR_IMPOSSIBLE, "not over");
  battle_assert_fails (battle, "end by=concession winner=draw", MUSTER_ERROR_INVALID,
                       "needs a winner");
  battle_do (battle, "set side=a key_lost=4");
  battle_assert_fails (battle, "reopen", MUSTER_ERROR_IMPOSSIBLE, "strike out or correct");
}

static void
test_clock (MusterBattle *battle)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) deadline = NULL;

  battle_do (battle, "clock until=17:30");
  deadline = muster_state_dup_deadline (muster_battle_get_state (battle));
  g_assert_cmpint (g_date_time_get_hour (deadline), ==, 17);
  g_assert_cmpint (g_date_time_get_minute (deadline), ==, 30);
  g_assert_cmpint (g_date_time_difference (deadline, now), >, 0);
  g_assert_cmpint (g_date_time_difference (deadline, now), <=, G_TIME_SPAN_DAY + G_TIME_SPAN_HOUR);
  battle_assert_fails (battle, "clock until=25:00", MUSTER_ERROR_INVALID, "time of day");
  battle_assert_fails (battle, "clock until=soon", MUSTER_ERROR_INVALID, "time of day");
  battle_do (battle, "clock until=off");
  g_assert_null (muster_state_dup_deadline (muster_battle_get_state (battle)));
}

static void
test_bad_commands (MusterBattle *battle)
{
  battle_assert_fails (battle, "dance", MUSTER_ERROR_NOT_FOUND, "dance");
  battle_assert_fails (battle, "hit unit=a19", MUSTER_ERROR_NOT_FOUND, "a19");
  battle_assert_fails (battle, "hit unit=c1", MUSTER_ERROR_INVALID, "unit:");
  battle_assert_fails (battle, "hit", MUSTER_ERROR_INVALID, "needs “unit”");
  battle_assert_fails (battle, "hit unit=a1 colour=red", MUSTER_ERROR_INVALID, "colour");
  battle_assert_fails (battle, "hit unit=a1 count=-1", MUSTER_ERROR_INVALID, "count:");
  battle_assert_fails (battle, "hit unit=a1 count=1000", MUSTER_ERROR_INVALID, "count:");
  battle_assert_fails (battle, "set unit=a1 broken=yes", MUSTER_ERROR_INVALID, "broken");
  battle_assert_fails (battle, "rule id=no-such value=1", MUSTER_ERROR_NOT_FOUND, "no-such");
  g_assert_false (battle_try (battle, "hit unit=a19", TRUE, NULL));
  g_assert_cmpuint (muster_battle_get_n_entries (battle), ==, 0);
}

static void
test_scoreboard_a_turn_at_a_tap (MusterBattle *battle)
{
  g_autoptr (MusterBoard) board = NULL;

  battle_do (battle,
             "set scoreboard=yes; next; tire unit=a1; tire unit=a1; hit unit=b1; rest unit=a1");
  board = battle_new_board (battle, NULL);
  g_assert_cmpuint (board->panel.outcomes->len, ==, 0);
  battle_do (battle, board->next->command);
  assert_state (battle, "battle.turn=2 a1.fatigue=1 b1.hits=1 battle.move_option=none");
}

static void
test_scoreboard_first_to_break_loses (MusterBattle *battle)
{
  battle_do (battle, "set scoreboard=yes; set side=a key_lost=3; set side=b key_lost=3; next; hit "
                     "unit=a1 count=4");
  assert_state (battle, "battle.winner=b");
  battle_assert_refused (battle, "hit unit=b1 count=4", "The battle is over");
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "undo-and-redo-without-limit", test_undo_and_redo_without_limit },
    { "an-action-ends-redo", test_an_action_ends_redo },
    { "strike/later-entries-stand", test_strike_later_entries_stand },
    { "strike/undone", test_strike_undone },
    { "strike/reopens-a-battle", test_strike_reopens_a_battle },
    { "strike/a-melee", test_strike_a_melee },
    { "strike/a-split-alone", test_strike_a_split_alone },
    { "strike/what-cannot-be", test_strike_what_cannot_be },
    { "restore/leaves-this-turn-alone", test_restore_leaves_this_turn_alone },
    { "correct/the-wrong-unit", test_correct_the_wrong_unit },
    { "correct/victory-follows", test_correct_victory_follows },
    { "correct/as-things-stood-then", test_correct_as_things_stood_then },
    { "correct/a-result-given-another-way", test_correct_a_result_given_another_way },
    { "correct/keeps-the-dice", test_correct_keeps_the_dice },
    { "correct/leaves-this-turn-alone", test_correct_leaves_this_turn_alone },
    { "correct/an-old-move", test_correct_an_old_move },
    { "correct/obeys-the-rules", test_correct_obeys_the_rules },
    { "by-hand/figures", test_by_hand_figures },
    { "by-hand/bp-and-hits-together", test_by_hand_bp_and_hits_together },
    { "by-hand/break-point", test_by_hand_break_point },
    { "by-hand/key-losses-go-on-counting", test_by_hand_key_losses_go_on_counting },
    { "ending/and-reopening", test_ending_and_reopening },
    { "ending/nonsense", test_ending_nonsense },
    { "clock", test_clock },
    { "bad-commands", test_bad_commands },
    { "scoreboard/a-turn-at-a-tap", test_scoreboard_a_turn_at_a_tap },
    { "scoreboard/first-to-break-loses", test_scoreboard_first_to_break_loses },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/log", battle_new_test, tests);

  return g_test_run ();
}
