/* Opens the window's main views, and looks at each for test-window.py. */

#include "gui/desk/muster-desk-row.h"
#include "gui/desk/muster-desk-window-private.h"
#include "gui/editor/muster-editor-window.h"
#include "gui/editor/restrictions/muster-proviso-window.h"
#include "gui/editor/rows/muster-row-form.h"
#include "gui/rules/muster-grid-window.h"
#include "gui/table/muster-table-page.h"
#include "look.h"
#include "storage/muster-army-file.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "table-support.h"

#define SEED 1066
#define STEPS_AT_A_TABLE 32
#define TAPS_IN_A_PHASE 3

static GtkWindow *
find_dialog (MusterWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    if (each->data != window && gtk_widget_get_mapped (each->data))
      return each->data;

  return NULL;
}

static GtkWindow *
await_dialog (MusterWindow *window)
{
  wait_until (find_dialog (window) != NULL);

  return find_dialog (window);
}

static void
activate (gpointer widget, const char *action)
{
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
}

static void
look_at_pages (GtkWindow *dialog, const char *view)
{
  GtkWidget *stack = find_widget (dialog, ADW_TYPE_VIEW_STACK, 0);
  g_autoptr (GtkSelectionModel) pages =
      stack != NULL ? adw_view_stack_get_pages (ADW_VIEW_STACK (stack)) : NULL;

  look_at (dialog, view);
  for (guint i = 0; pages != NULL && i < g_list_model_get_n_items (G_LIST_MODEL (pages)); i++)
    {
      g_autofree char *name = g_strdup_printf ("%s-%u", view, i);

      if (gtk_selection_model_is_selected (pages, i))
        continue;
      gtk_selection_model_select_item (pages, i, TRUE);
      look_at (dialog, name);
    }
}

/* Looks at the dialog that is about to open, and closes it. */
static void
leaf_through (MusterWindow *window, const char *view)
{
  GtkWindow *dialog = await_dialog (window);

  look_at_pages (dialog, view);
  gtk_window_destroy (dialog);
}

/* @actions have spaces between them, and each opens a dialog. */
static void
visit (MusterWindow *window, const char *place, const char *actions)
{
  g_auto (GStrv) names = g_strsplit (actions, " ", -1);
  GtkWidget *table;

  look_at (window, place);
  table = find_widget (window, MUSTER_TYPE_TABLE_PAGE, 0);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *view = g_strconcat (place, "-", names[i], NULL);

      activate (table != NULL ? table : GTK_WIDGET (window), names[i]);
      leaf_through (window, view);
    }
}

/* A battle is played on in its file, so the sample itself will not do. */
static GFile *
copy_sample (const char *name)
{
  g_autofree char *source = g_build_filename (g_getenv ("G_TEST_SRCDIR"), name, NULL);
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *path = build_home_path (base);
  g_autoptr (GBytes) contents = muster_file_read (source, NULL);

  g_assert_true (muster_file_write (path, contents, NULL));

  return g_file_new_for_path (path);
}

static void
open_sample (MusterWindow *window, const char *name)
{
  g_autoptr (GFile) file = copy_sample (name);

  muster_window_open_file (window, file);
}

static void
walk_armies (MusterWindow *window)
{
  g_autoptr (MusterArmyData) side = test_new_army ("medieval/hab-1119", "");

  visit (window, "welcome",
         "win.new-army win.play-scenario win.edit-player win.make-pack win.new-event "
         "win.show-deleted win.show-shortcuts");
  activate (window, "win.open-example");
  wait_until (muster_window_get_entry (window) != NULL);
  visit (window, "armati",
         "win.show-rules win.check-rulebook army.preview army.compare army.complete "
         "army.start-battle army.edit-list-copy");
  open_sample (window, "data/army-impetus-v1.json");
  visit (window, "impetus", "army.preview");
  open_sample (window, "data/deck-v1.json");
  visit (window, "acies", "army.preview army.start-battle");
  muster_window_show_entry (window, muster_library_add (muster_window_get_library (window), side));
  visit (window, "medieval", "army.preview army.start-battle");
  open_sample (window, "text/corpus/web.txt");
  leaf_through (window, "paste");
}

static MusterList *
load_list (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("G_TEST_SRCDIR"), "data", name, NULL);

  return muster_list_file_load (path, NULL);
}

static void
present (MusterWindow *window, GtkWindow *dialog, const char *view)
{
  gtk_window_present (dialog);
  leaf_through (window, view);
}

/* The forms of a row, a variant, and one restriction of each kind. */
static void
walk_forms (MusterWindow *window, const char *sample, const char *variant_id)
{
  g_autoptr (MusterList) list = load_list (sample);
  g_autoptr (MusterListDraft) draft = muster_list_draft_new (list);
  g_autoptr (GPtrArray) provisos = muster_provisos_read (list);
  const MusterSlot *variant = muster_list_find_slot (list, variant_id);
  g_autofree char *row_view = g_strconcat (list->game->id, "-row", NULL);
  g_autofree char *variant_view = g_strconcat (list->game->id, "-variant", NULL);
  g_autofree char *kinds_view = g_strconcat (list->game->id, "-kinds", NULL);
  guint seen = 0;

  present (
      window,
      muster_row_form_new (GTK_WINDOW (window), draft, muster_list_get_slot (list, variant->row)),
      row_view);
  present (window, muster_row_form_new (GTK_WINDOW (window), draft, variant), variant_view);
  present (window, muster_proviso_window_new_to_add (GTK_WIDGET (window), draft, NULL), kinds_view);
  while (provisos->len > 0)
    {
      g_autoptr (MusterProviso) proviso = g_ptr_array_steal_index (provisos, 0);
      g_autofree char *view = g_strdup_printf ("%s-form-%02d", list->game->id, proviso->kind);

      if (seen & 1U << proviso->kind)
        continue;

      seen |= 1U << proviso->kind;
      present (window,
               muster_proviso_window_new_to_edit (GTK_WIDGET (window), draft,
                                                  g_steal_pointer (&proviso)),
               view);
    }
}

static void
walk_lists (MusterWindow *window)
{
  MusterLibrary *library = muster_window_get_library (window);
  g_autoptr (MusterList) amendable = load_list ("amendable-list.json");
  g_autoptr (MusterArmyData) army = muster_army_data_new (
      amendable, muster_player_get_rules (muster_library_get_player (library), amendable->game));

  walk_forms (window, "list-v1.json", "b2/slings");
  walk_forms (window, "list-swaps-v1.json", "c3/sling");

  /* The editor amends the list, and so leaves the army behind. */
  muster_window_show_entry (window, muster_library_add (library, army));
  present (window, muster_editor_window_new (GTK_WINDOW (window), library, amendable), "amended");
  visit (window, "outdated", "army.upgrade");

  open_sample (window, "data/pack-games-v1.json");
  leaf_through (window, "pack");
  muster_grid_window_show (GTK_WIDGET (window), library, muster_games_lookup ("impetus"), NULL,
                           NULL);
  leaf_through (window, "impetus-grid");
  muster_grid_window_show (GTK_WIDGET (window), library, muster_games_lookup ("medieval"), NULL,
                           NULL);
  leaf_through (window, "medieval-grid");
}

static void
walk_event (MusterWindow *window)
{
  g_autoptr (GFile) army = copy_sample ("data/army-v1.json");
  g_autoptr (GFile) text = copy_sample ("text/corpus/entry.txt");
  g_autoptr (GFile) file = copy_sample ("data/event-v1.json");
  g_autoptr (MusterEvent) event = muster_event_file_load (g_file_peek_path (file), NULL);
  MusterDeskWindow *desk;

  g_assert_true (muster_events_put (muster_library_get_events (muster_window_get_library (window)),
                                    event, NULL));
  muster_window_show_event (window, event->id);
  look_at (window, "event");
  muster_desk_window_show (window, event->id);
  desk = MUSTER_DESK_WINDOW (await_dialog (window));
  look_at (desk, "desk-empty");
  gdk_clipboard_set (gtk_widget_get_clipboard (GTK_WIDGET (desk)), GDK_TYPE_FILE_LIST,
                     &(GSList){ army, &(GSList){ text } });
  activate (desk, "desk.paste");
  wait_until (g_list_model_get_n_items (G_LIST_MODEL (desk->desk)) == 2 &&
              !muster_desk_is_busy (desk->desk));
  look_at (desk, "desk");
  focus_window (desk);
  click (find_widget (desk, MUSTER_TYPE_DESK_ROW, 0));
  look_at (desk, "desk-entry");
  gtk_window_destroy (GTK_WINDOW (desk));
}

/* Muster's own dice are left out, so that each walk is the same. */
static void
gather (GPtrArray *taps, MusterOffer *offer)
{
  if (offer != NULL && offer->obstacle == NULL && !(offer->flags & MUSTER_OFFER_ROLLS) &&
      (offer->kind == MUSTER_OFFER_DO || offer->kind == MUSTER_OFFER_HOLD))
    g_ptr_array_add (taps, offer);
}

static void
gather_all (GPtrArray *taps, const GPtrArray *offers)
{
  for (guint i = 0; offers != NULL && i < offers->len; i++)
    gather (taps, offers->pdata[i]);
}

/* An outcome or a unit, or NULL if neither can be tapped. */
static MusterOffer *
pick_tap (const MusterBoard *board, GRand *rand)
{
  g_autoptr (GPtrArray) taps = g_ptr_array_new ();
  gboolean has_outcome;

  if (board->hand != NULL || g_rand_boolean (rand))
    gather_all (taps, board->panel.outcomes);
  gather_all (taps, board->panel.tray.keys);
  has_outcome = taps->len > 0;
  for (guint side = 0; side < MUSTER_N_SIDES && !has_outcome; side++)
    {
      const MusterBoardSide *own = &board->sides[side];

      gather_all (taps, own->picks);
      for (guint i = 0; i < own->groups->len; i++)
        {
          const MusterTileGroup *group = own->groups->pdata[i];

          for (guint j = 0; j < group->tiles->len; j++)
            gather (taps, ((MusterTile *) group->tiles->pdata[j])->tap);
        }
    }

  return taps->len > 0 ? taps->pdata[g_rand_int (rand) % taps->len] : NULL;
}

static void
force_next_phase (MusterTabletop *tabletop)
{
  g_autoptr (MusterCommand) command = muster_command_parse ("next roll=no", NULL);
  g_autoptr (GError) error = NULL;

  muster_battle_file_do (muster_tabletop_get_file (tabletop),
                         &(MusterRequest){ command, .force = TRUE }, &error);
  g_assert_no_error (error);
  muster_tabletop_hold (tabletop, NULL);
}

static void
play_on (MusterWindow *window, const char *game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autofree char *place = g_strconcat ("table-", game, NULL);

  visit (window, place, "table.report table.end");
  for (guint step = 1; step <= STEPS_AT_A_TABLE && get_board (window)->next != NULL; step++)
    {
      g_autofree char *view = g_strdup_printf ("%s-%02u", place, step);
      MusterOffer *tap = pick_tap (get_board (window), rand);

      if (tap == NULL || step % (TAPS_IN_A_PHASE + 1) == 0)
        force_next_phase (muster_window_get_tabletop (window));
      else
        muster_tabletop_take (muster_window_get_tabletop (window), GTK_WIDGET (window), tap);
      settle (window);
      if (find_dialog (window) != NULL)
        leaf_through (window, view);
      else
        look_at (window, view);
    }
}

static void
walk_tables (MusterWindow *window)
{
  static const char *const games[] = { "impetus", "medieval", "acies" };

  start_battle (window);
  play_on (window, "armati");
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *sample = g_strdup_printf ("data/battle-%s-v1.jsonl", games[i]);

      open_sample (window, sample);
      g_assert_cmpstr (get_state (window)->game->id, ==, games[i]);
      play_on (window, games[i]);
    }
}

static void
walk (MusterWindow *window)
{
  /* As in GNOME. */
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":close", NULL);
  walk_armies (window);
  walk_lists (window);
  walk_event (window);
  walk_tables (window);
}

static void
test_walk (void)
{
  run_app ("walk", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = { { "walk", walk }, { NULL } };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/languages/walk", test_walk);

  return g_test_run ();
}
