/* The files that a walk may open, and the places that it starts from. Left to itself, it would
 * seldom get as far as a battle or a desk. */

#include "walk.h"

#include "gui/desk/muster-desk-window.h"
#include "gui/editor/muster-editor-window.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "storage/muster-list-json.h"

static const char *const texts[] = {
  "text/corpus/entry.txt",    "text/corpus/submission.txt", "text/corpus/impetus.txt",
  "text/corpus/medieval.txt", "text/corpus/web.txt",        "data/cards.csv",
  "data/code-v1.txt",
};

static const char *const files[] = {
  "data/army-v1.json",
  "data/army-impetus-v1.json",
  "data/deck-v1.json",
  "data/scenario-v1.json",
  "data/list-v1.json",
  "data/list-swaps-v1.json",
  "data/pack-v1.json",
  "data/event-v1.json",
  "data/sheet-v1.pdf",
  "data/battle-v1.jsonl",
  "data/battle-impetus-v1.jsonl",
  "data/battle-medieval-v1.jsonl",
  "data/battle-acies-v1.jsonl",
};

static char *
build_sample_path (const char *name)
{
  g_autofree char *base = g_path_get_basename (name);

  return g_build_filename (g_get_home_dir (), "samples", base, NULL);
}

static void
copy_sample (const char *name)
{
  g_autoptr (GBytes) contents =
      muster_file_read (g_test_get_filename (G_TEST_DIST, name, NULL), NULL);
  g_autofree char *path = build_sample_path (name);

  g_assert_true (muster_file_make_parents (path, NULL) && muster_file_write (path, contents, NULL));
}

void
walk_lay_out_samples (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    copy_sample (texts[i]);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    copy_sample (files[i]);
}

char *
walk_pick_sample (GRand *rand)
{
  return build_sample_path (walk_pick (rand, 3) == 0
                                ? texts[walk_pick (rand, G_N_ELEMENTS (texts))]
                                : files[walk_pick (rand, G_N_ELEMENTS (files))]);
}

char *
walk_pick_text (GRand *rand)
{
  g_autofree char *path = build_sample_path (texts[walk_pick (rand, G_N_ELEMENTS (texts))]);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

static void
open_sample (MusterWindow *window, const char *name)
{
  g_autofree char *path = build_sample_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  muster_window_open_file (window, file);
}

/* @name is a sample's, or else the id of a game, whose first list is meant. */
static MusterList *
load_list (const char *name)
{
  g_autofree char *path = build_sample_path (name);
  g_autoptr (GPtrArray) lists = NULL;

  if (muster_games_lookup (name) == NULL)
    return muster_list_file_load (path, NULL);

  lists = muster_catalogue_get_lists (muster_games_lookup (name));
  return muster_list_ref (lists->pdata[0]);
}

static MusterArmyData *
new_army (MusterWindow *window, const char *name)
{
  MusterPlayer *player = muster_library_get_player (muster_window_get_library (window));
  g_autoptr (MusterList) list = load_list (name);

  return muster_army_data_new (list, muster_player_get_rules (player, list->game));
}

static void
build_army (MusterWindow *window, const char *name)
{
  g_autoptr (MusterArmyData) army = new_army (window, name);

  muster_window_show_entry (window, muster_library_add (muster_window_get_library (window), army));
}

static void
advise (MusterWindow *window, const char *name)
{
  build_army (window, name);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "army.complete", NULL));
}

static void
start_battle (MusterWindow *window, const char *name)
{
  MusterLibrary *library = muster_window_get_library (window);
  g_auto (MusterBattleHeader) header = { .armies = { new_army (window, name),
                                                     new_army (window, name) } };
  const MusterGame *game = header.armies[0]->list->game;
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (GError) error = NULL;

  muster_battle_header_begin (
      &header, muster_player_get_rules (muster_library_get_player (library), game), NULL, &error);
  g_assert_no_error (error);
  file = muster_battle_library_create (muster_library_get_battles (library), &header, &error);
  g_assert_no_error (error);
  muster_window_show_battle (window, file);
}

static void
edit_list (MusterWindow *window, const char *name)
{
  g_autoptr (MusterList) list = load_list (name);
  g_autoptr (JsonObject) json = muster_list_to_json (list);
  g_autoptr (MusterList) own = NULL;

  muster_list_json_make_own (json);
  own = muster_list_from_json (json, NULL);
  gtk_window_present (
      muster_editor_window_new (GTK_WINDOW (window), muster_window_get_library (window), own));
}

static MusterEvent *
put_event (MusterWindow *window, const char *name)
{
  g_autofree char *path = build_sample_path (name);
  MusterEvent *event = muster_event_file_load (path, NULL);

  g_assert_true (muster_events_put (muster_library_get_events (muster_window_get_library (window)),
                                    event, NULL));

  return event;
}

static void
show_event (MusterWindow *window, const char *name)
{
  g_autoptr (MusterEvent) event = put_event (window, name);

  muster_window_show_event (window, event->id);
}

static void
open_desk (MusterWindow *window, const char *name)
{
  g_autoptr (MusterEvent) event = put_event (window, name);

  muster_desk_window_show (window, event->id);
}

static const struct
{
  void (*go) (MusterWindow *window, const char *name);
  const char *name;
} starts[] = {
  { build_army, "armati" },
  { open_sample, "battle-v1.jsonl" },
  { edit_list, "list-v1.json" },
  { show_event, "event-v1.json" },
  { open_desk, "event-v1.json" },
  { build_army, "impetus" },
  { open_sample, "battle-impetus-v1.jsonl" },
  { advise, "list-v1.json" },
  { build_army, "medieval" },
  { open_sample, "battle-medieval-v1.jsonl" },
  { open_sample, "deck-v1.json" },
  { open_sample, "battle-acies-v1.jsonl" },
  { open_sample, "submission.txt" },
  { edit_list, "list-swaps-v1.json" },
  { start_battle, "armati" },
  { open_sample, "pack-v1.json" },
  { start_battle, "impetus" },
  { edit_list, "deck-v1.json" },
  { open_sample, "scenario-v1.json" },
  { open_desk, "event-v1.json" },
};

const char *
walk_start_afresh (MusterWindow *window, guint round)
{
  guint index = round % G_N_ELEMENTS (starts);

  starts[index].go (window, starts[index].name);

  return starts[index].name;
}
