/* The real window on a disk that fills up or turns read-only, and then recovers. */

#include "disk.h"
#include "scene.h"

#include <errno.h>

typedef struct
{
  void (*begin) (void);
  void (*end) (void);
  int number;
} Fault;

static void
lock_disk (void)
{
  disk_set_read_only (TRUE);
}

static void
unlock_disk (void)
{
  disk_set_read_only (FALSE);
}

static const Fault full = { disk_fill, disk_make_room, ENOSPC };
static const Fault read_only = { lock_disk, unlock_disk, EROFS };

static void
await_complaint (gpointer root, const Fault *fault, const char *file)
{
  g_autofree char *path = find_file (file);

  await_text (root, g_strerror (fault->number));
  g_assert_nonnull (find_text (root, path));
}

static GtkWidget *
await_refusal (const char *heading, const Fault *fault, const char *file)
{
  GtkWidget *dialog = await_dialog (heading);

  await_complaint (dialog, fault, file);

  return dialog;
}

static void
fail_army (MusterWindow *window, const Fault *fault)
{
  MusterArmy *army = muster_entry_get_army (muster_window_get_entry (window));

  /* Being another's, it will not be signed when the player's name changes. */
  fault->begin ();
  muster_army_sign (army, "Player Two", "");
  muster_army_set_name (army, "mark-2");
  await_complaint (window, fault, "/armies/");
  gtk_window_close (GTK_WINDOW (window));
  answer (await_refusal ("An Army Is Not Saved", fault, "/armies/"), "Keep Open");

  fault->end ();
  wait_until (find_text (window, "Not saved") == NULL);
}

static void
fail_list (MusterWindow *window, const Fault *fault)
{
  MusterEditorWindow *editor = edit_list (window);

  fault->begin ();
  mark_list (editor, "mark-2");
  await_complaint (editor, fault, "/lists/");
  gtk_window_close (GTK_WINDOW (window));
  answer (await_refusal ("The List Is Not Saved", fault, "/lists/"), "Keep Editing");

  fault->end ();
  gtk_window_close (GTK_WINDOW (editor));
}

static void
fail_event (MusterWindow *window, const Fault *fault)
{
  GtkWidget *editor = type_event_name (window, "mark-2");

  fault->begin ();
  click_text (editor, "Save");
  await_complaint (editor, fault, "/events/");

  fault->end ();
  answer (editor, "Save");
}

static void
fail_desk (MusterWindow *window, const Fault *fault)
{
  MusterDeskWindow *desk = open_desk (window);

  fault->begin ();
  mark_desk (desk, "mark-2");
  await_complaint (desk, fault, "/desks/");
  gtk_window_close (GTK_WINDOW (window));
  answer (await_refusal ("Could Not Save the Desk", fault, "/desks/"), "Cancel");

  fault->end ();
  wait_until (find_text (desk, g_strerror (fault->number)) == NULL);
  g_assert_cmpint (read_mark ("desk"), ==, 2);
  gtk_window_close (GTK_WINDOW (desk));
}

/* Quitting is what saves it. */
static void
fail_player (MusterWindow *window, const Fault *fault)
{
  fault->begin ();
  answer (type_player_name (window, "mark-2"), "Done");
  answer (await_refusal ("Could Not Save Your Name", fault, "/player"), "Close");
  gtk_window_close (GTK_WINDOW (window));
  answer (await_refusal ("Some Changes Are Not Saved", fault, "/player"), "Keep Open");
  fault->end ();
}

static void
fail_notebook (MusterWindow *window, const Fault *fault)
{
  GtkWidget *editor = type_note (window, "mark-2");

  fault->begin ();
  click_text (editor, "Save");
  answer (await_refusal ("Could Not Keep the Change", fault, "/notebook"), "Close");

  fault->end ();
  answer (editor, "Save");
}

static void
fail_battle (MusterWindow *window, const Fault *fault)
{
  MusterBattleFile *file = muster_tabletop_get_file (muster_window_get_tabletop (window));
  g_autofree char *phase = g_strdup (get_phase_id (window));
  g_autoptr (GError) error = NULL;

  /* A full disk still has the rest of the file's last block. */
  g_assert_true (muster_battle_file_sync (file, NULL));
  fault->begin ();
  while (sample_try (file, "note text=x", &error))
    continue;
  assert_contains (error->message, g_strerror (fault->number));
  tap_next (window);
  answer (await_refusal ("Not Saved, and So Not Done", fault, "/battles/"), "Close");
  g_assert_cmpstr (get_phase_id (window), ==, phase);

  fault->end ();
  focus_window (window);
  tap_next (window);
  wait_until (!g_str_equal (get_phase_id (window), phase));
}

static void
fail_each (MusterWindow *window, const Fault *fault)
{
  g_autoptr (MusterBattleFile) battle = NULL;
  g_autofree char *path = find_file ("/battles/");

  fail_army (window, fault);
  fail_list (window, fault);
  fail_event (window, fault);
  fail_desk (window, fault);

  battle = muster_battle_library_open (
      muster_library_get_battles (muster_window_get_library (window)), path, NULL);
  muster_window_show_battle (window, battle);
  advance_to (window, "missile");
  fail_notebook (window, fault);
  fail_battle (window, fault);
  fail_player (window, fault);
}

static void
play_full (MusterWindow *window)
{
  fail_each (window, &full);
}

static void
play_read_only (MusterWindow *window)
{
  fail_each (window, &read_only);
}

static void
test_fault (const char *scenario)
{
  if (!disk_mount ())
    return;

  for (const StoreKind *kind = store_kinds; kind->name != NULL; kind++)
    save_elsewhere (kind->name, 1);
  run_app (scenario, NULL);
  for (const StoreKind *kind = store_kinds; kind->name != NULL; kind++)
    g_assert_cmpint (store_read (kind), ==, g_str_equal (kind->name, "battle") ? 1 : 2);
  disk_unmount ();
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "full", play_full },
    { "read-only", play_read_only },
    { NULL },
  };

  disk_init ();
  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/disk/full", "full", (GTestDataFunc) test_fault);
  g_test_add_data_func ("/disk/read-only", "read-only", (GTestDataFunc) test_fault);

  return g_test_run ();
}
