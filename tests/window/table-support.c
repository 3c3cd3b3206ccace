#include "table-support.h"

#include "gui/table/muster-offer-button.h"
#include "gui/table/muster-phase-rail.h"
#include "gui/table/muster-side-view.h"
#include "gui/table/muster-table-controls.h"

static guint n_taps;

static MusterArmyData *
add_army (MusterWindow *window,
          const char *file,
          const char *list_id,
          const char *name,
          const char *purchases)
{
  g_autofree char *path = build_army_path (file);
  MusterEntry *entry;

  save_army (path, list_id, name, purchases);
  entry = muster_library_open (muster_window_get_library (window), path, NULL);

  return muster_army_data_ref (muster_entry_get_data (entry));
}

static void
tap (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  click (widget);
  n_taps++;
}

static void
tap_unit (MusterWindow *window, const char *id, gboolean pips)
{
  MusterSubject unit = muster_subject_parse (id);
  GtkWidget *view =
      find_widget (window, MUSTER_TYPE_SIDE_VIEW, muster_side_of (unit) == MUSTER_SIDE_A ? 1 : 0);
  graphene_rect_t bounds;

  settle (window);
  g_assert_true (muster_side_view_locate (MUSTER_SIDE_VIEW (view), unit, pips, &bounds));
  click_area (view, &bounds);
  n_taps++;
}

MusterTabletop *
start_battle (MusterWindow *window)
{
  return start_battle_as (window, "Lombards");
}

MusterTabletop *
start_battle_as (MusterWindow *window, const char *name)
{
  MusterLibrary *library = muster_window_get_library (window);
  g_auto (MusterBattleHeader) header = {
    .armies = { add_army (window, "lombards.json", LOMBARDS, name,
                          "'b1': 1, 'b2': 2, 'b3': 4, 'b4': 1, 'b5': 3"),
                add_army (window, "normans.json", NORMANS, "Normans",
                          "'b1': 2, 'b2': 1, 'b3': 2, 'b6': 1, 'b7': 1, 'b8': 4") },
    .sources = { g_strdup ("lombards.json"), g_strdup ("normans.json") },
  };
  const MusterRuleValues *rules =
      muster_player_get_rules (muster_library_get_player (library), header.armies[0]->list->game);
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (GError) error = NULL;

  muster_battle_header_begin (&header, rules, NULL, &error);
  g_assert_no_error (error);
  file = muster_battle_library_create (muster_library_get_battles (library), &header, &error);
  g_assert_no_error (error);
  muster_window_show_battle (window, file);
  settle (window);

  return muster_window_get_tabletop (window);
}

void
give_command (MusterWindow *window, const char *line)
{
  g_autoptr (MusterCommand) command = muster_command_parse (line, NULL);
  g_autoptr (GError) error = NULL;

  muster_battle_file_do (muster_tabletop_get_file (muster_window_get_tabletop (window)),
                         &(MusterRequest){ command }, &error);
  g_assert_no_error (error);
}

void
advance_to (MusterWindow *window, const char *phase_id)
{
  while (!g_str_equal (get_phase_id (window), phase_id))
    give_command (window, "next roll=no");
  settle (window);
}

const MusterState *
get_state (MusterWindow *window)
{
  return muster_tabletop_get_state (muster_window_get_tabletop (window));
}

MusterBoard *
get_board (MusterWindow *window)
{
  return muster_tabletop_get_board (muster_window_get_tabletop (window));
}

const char *
get_phase_id (MusterWindow *window)
{
  const MusterState *state = get_state (window);

  return state->game->play->phases[muster_state_get_phase (state)].id;
}

void
tap_tile (MusterWindow *window, const char *unit)
{
  tap_unit (window, unit, FALSE);
}

void
tap_pips (MusterWindow *window, const char *unit)
{
  tap_unit (window, unit, TRUE);
}

void
tap_next (MusterWindow *window)
{
  tap (gtk_widget_get_last_child (find_widget (window, MUSTER_TYPE_TABLE_CONTROLS, 0)));
}

void
tap_phase (MusterWindow *window, const char *name)
{
  tap (find_text (find_widget (window, MUSTER_TYPE_PHASE_RAIL, 0), name));
}

void
tap_offer (MusterWindow *window, const char *label)
{
  tap (find_offer (window, label));
}

void
tap_offered (MusterWindow *window, const MusterOffer *offer)
{
  GtkWidget *button;

  for (guint i = 0; (button = find_widget (window, MUSTER_TYPE_OFFER_BUTTON, i)) != NULL; i++)
    if (muster_offer_button_get_offer (MUSTER_OFFER_BUTTON (button)) == offer)
      break;
  tap (button);
}

void
tap_outcome (MusterWindow *window, guint index)
{
  const GPtrArray *outcomes = get_board (window)->panel.outcomes;

  g_assert_cmpuint (index, <, outcomes->len);
  tap_offered (window, outcomes->pdata[index]);
}

GtkWidget *
find_offer (MusterWindow *window, const char *label)
{
  GtkWidget *button;

  for (guint i = 0; (button = find_widget (window, MUSTER_TYPE_OFFER_BUTTON, i)) != NULL; i++)
    if (strstr (muster_offer_button_get_offer (MUSTER_OFFER_BUTTON (button))->label, label) != NULL)
      break;

  return button;
}

guint
take_taps (void)
{
  guint taken = n_taps;

  n_taps = 0;

  return taken;
}

int
get_figure (MusterWindow *window, const char *subject_id, const char *field_id)
{
  MusterSubject subject = muster_subject_parse (subject_id);
  int field =
      muster_fields_find (get_state (window)->game, muster_subject_get_kind (subject), field_id);

  g_assert_cmpint (field, >=, 0);

  return muster_state_get (get_state (window), subject, (guint) field);
}
