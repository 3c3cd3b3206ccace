/* The file of the player's hidden prompts, notes and own prompts. */

#include "battle/battle-support.h"
#include "games/armati/muster-armati.h"
#include "storage/muster-file.h"
#include "storage/muster-notebook.h"

static char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

/* Returns the notebook's new path. */
static char *
write_notebook (const char *text)
{
  char *path = muster_file_build_data_path ("notebook.json");

  g_assert_true (muster_file_make_parents (path, NULL));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  return path;
}

static MusterNotebook *
load (void)
{
  MusterNotebook *notebook = muster_notebook_new ();
  g_autoptr (GError) error = NULL;

  muster_notebook_load (notebook, &error);
  g_assert_no_error (error);

  return notebook;
}

static gboolean
put_note (MusterNotebook *notebook, const char *id, const char *note, GError **error)
{
  g_autoptr (MusterJotting) jotting = muster_notebook_dup (notebook, &muster_armati, id);

  muster_text_assign (&jotting->note, note);

  return muster_notebook_put (notebook, jotting, error);
}

static void
test_version_1 (void)
{
  g_autofree char *sample =
      read_file (g_test_get_filename (G_TEST_DIST, "data", "notebook-v1.json", NULL));
  g_autofree char *path = write_notebook (sample);
  g_autoptr (MusterNotebook) notebook = load ();
  g_autoptr (MusterBattle) battle = battle_new_test ();
  g_autoptr (GPtrArray) deploy = muster_notebook_list_prompts (
      notebook, muster_battle_get_state (battle), MUSTER_PROMPTS_OF_PHASE);
  g_autoptr (GPtrArray) melee = NULL;
  g_autofree char *rewritten = NULL;

  while (!g_str_equal (battle_get (battle, "battle", "phase"), "melee"))
    g_assert_true (battle_try (battle, "next", TRUE, NULL));
  melee = muster_notebook_list_prompts (notebook, muster_battle_get_state (battle),
                                        MUSTER_PROMPTS_OF_PHASE);

  g_assert_null (battle_find_prompt (deploy, "mine-1"));
  g_assert_true (battle_find_prompt (melee, "mine-1") == melee->pdata[0]);
  g_assert_cmpstr (battle_find_prompt (melee, "mine-1")->line, ==, "Täuschen & <feint> first");
  g_assert_cmpstr (battle_find_prompt (melee, "mine-1")->note, ==, "Twice\nif need be");
  g_assert_cmpstr (battle_find_prompt (melee, "ruling-8")->note, ==,
                   "Check the gap with the umpire.");
  g_assert_true (battle_find_prompt (melee, "flank")->is_hidden);
  g_assert_false (battle_find_prompt (melee, "rout")->is_hidden);

  g_assert_true (put_note (notebook, "rout", "For a moment", NULL));
  g_assert_true (put_note (notebook, "rout", "", NULL));
  rewritten = read_file (path);
  g_assert_cmpstr (rewritten, ==, sample);
}

static void
test_two_programs (void)
{
  g_autoptr (MusterNotebook) one = load ();
  g_autoptr (MusterNotebook) other = load ();
  g_autoptr (MusterNotebook) later = NULL;
  g_autoptr (MusterJotting) rout = NULL;
  g_autoptr (MusterJotting) flank = NULL;

  g_assert_true (put_note (one, "rout", "First", NULL));
  g_assert_true (put_note (other, "flank", "Second", NULL));

  later = load ();
  rout = muster_notebook_dup (later, &muster_armati, "rout");
  flank = muster_notebook_dup (later, &muster_armati, "flank");
  g_assert_cmpstr (rout->note, ==, "First");
  g_assert_cmpstr (flank->note, ==, "Second");
}

#define START "{\"format\": \"muster-notebook\", \"version\": 1, \"prompts\": ["
#define ROUT "{\"game\": \"armati\", \"id\": \"rout\""

static void
test_unreadable (void)
{
  static const char *const faults[][2] = {
    { START ROUT, "Line 1" },
    { "{\"format\": \"muster-notebook\", \"version\": 2}", "newer" },
    { START "{\"game\": \"chess\", \"id\": \"x\"}]}", "“prompts[0]”: Muster has no game “chess”" },
    { START ROUT ", \"phases\": [\"tea\"]}]}", "“prompts[0].phases[0]”" },
    { START ROUT ", \"hidden\": 1}]}", "“prompts[0].hidden”" },
    { START ROUT "}, " ROUT "}]}", "used twice" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = write_notebook (faults[i][0]);
      g_autoptr (MusterNotebook) notebook = muster_notebook_new ();
      g_autoptr (GError) error = NULL;
      g_autofree char *after = NULL;

      g_assert_false (muster_notebook_load (notebook, &error));
      assert_contains (error->message, "notebook.json");
      assert_contains (error->message, faults[i][1]);
      g_assert_false (put_note (notebook, "flank", "Lost", NULL));
      after = read_file (path);
      g_assert_cmpstr (after, ==, faults[i][0]);
    }
}

static void
test_refused_notes (void)
{
  g_autoptr (MusterNotebook) notebook = load ();
  g_autofree char *longest = g_strnfill (MUSTER_MAX_PROMPT_NOTE_LENGTH, 'x');
  g_autofree char *too_long = g_strconcat (longest, "x", NULL);
  g_autoptr (MusterJotting) kept = NULL;

  g_assert_true (put_note (notebook, "rout", longest, NULL));
  g_assert_false (put_note (notebook, "rout", too_long, NULL));
  g_assert_false (put_note (notebook, "rout", "\xff", NULL));

  g_assert_true (muster_notebook_load (notebook, NULL));
  kept = muster_notebook_dup (notebook, &muster_armati, "rout");
  g_assert_cmpstr (kept->note, ==, longest);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/notebook/version-1", test_version_1);
  g_test_add_func ("/notebook/two-programs", test_two_programs);
  g_test_add_func ("/notebook/unreadable", test_unreadable);
  g_test_add_func ("/notebook/refused-notes", test_refused_notes);

  return g_test_run ();
}
