#include "gui/editor/restrictions/muster-proviso-parts.h"

#include "core/muster-figures.h"
#include "gui/editor/restrictions/muster-exchange-row.h"
#include "gui/editor/restrictions/muster-proviso-rows.h"
#include "gui/editor/restrictions/muster-troops-row.h"
#include "storage/proviso/muster-proviso-words.h"

#include <glib/gi18n.h>

/* One entry of a condition's menu. */
typedef struct
{
  const char *option;
  gboolean negated;
} Occasion;

static GtkWidget *
add_number (GtkListBox *card, const char *title, int *value, int min)
{
  GtkWidget *row = muster_figure_row_new (title, value, min);

  gtk_list_box_append (card, row);

  return row;
}

static gboolean
has_points (const MusterProviso *proviso)
{
  return muster_game_has_points (proviso->list->game);
}

/* Where nothing is bought, swapping is what an option is for. */
static gboolean
shows_swaps (const MusterProviso *option)
{
  return !has_points (option) || muster_proviso_has_swap (option);
}

/* A choice between swaps is seldom a matter of dates. */
static gboolean
shows_years (const MusterProviso *option)
{
  for (guint i = 0; i < option->choices->len; i++)
    if (((const MusterProvisoChoice *) option->choices->pdata[i])->first_year != MUSTER_UNKNOWN)
      return TRUE;

  return option->is_new ? !option->needs_swap : !muster_proviso_has_swap (option);
}

static MusterTroopsFlags
get_offer (const MusterProviso *proviso, const MusterProvisoPattern *pattern, guint nth)
{
  if (nth == 0 && pattern->begins_with_terrain)
    return MUSTER_TROOPS_TERRAIN_ONLY;
  return muster_proviso_is_on_divisions (proviso) ? MUSTER_TROOPS_UNITS_ONLY : MUSTER_TROOPS_ANY;
}

static void
add_troops (GtkListBox *card,
            MusterProviso *proviso,
            const MusterProvisoPattern *pattern,
            guint nth)
{
  gboolean may_be_none = nth == 0 && (proviso->kind == MUSTER_PROVISO_NEEDS ||
                                      proviso->kind == MUSTER_PROVISO_BY_HAND);
  GtkWidget *row = muster_troops_row_new (
      _ (pattern->troops[MIN (nth, 1)]),
      may_be_none ? _ ("With nothing ticked, it holds for every army") : NULL,
      muster_proviso_get_troops (proviso, nth), get_offer (proviso, pattern, nth));

  if (proviso->troops->len > 2)
    adw_expander_row_add_action (
        ADW_EXPANDER_ROW (row),
        muster_remove_button_new (_ ("Remove This Alternative"), "form.remove-troops", nth));
  gtk_list_box_append (card, row);
}

static void
add_ratio (GtkListBox *card, MusterProviso *ratio, const MusterProvisoPattern *pattern)
{
  const char *const bounds[] = { _ ("May have at most"), _ ("Needs at least"), NULL };
  const char *const countings[] = {
    [MUSTER_COUNTS_ALL] = _ ("Core and bonus units"),
    [MUSTER_COUNTS_BONUS] = _ ("Only bonus units"),
    [MUSTER_COUNTS_BY_RULE] = _ ("The list does not say, so as on the Rules page"),
    NULL,
  };

  gtk_list_box_append (card, muster_pick_row_new (_ ("The army"), bounds, &ratio->at_least, FALSE));
  add_number (card, _ ("This many"), &ratio->amount, 1);
  add_troops (card, ratio, pattern, 0);
  add_number (card, _ ("For every"), &ratio->per, 1);
  add_troops (card, ratio, pattern, 1);
  if (has_points (ratio))
    gtk_list_box_append (card, muster_pick_row_new (_ ("Counting"), countings, &ratio->counts, 0));
}

static void
add_need (GtkListBox *card, MusterProviso *needs)
{
  GtkWidget *least = add_number (card, _ ("At least"), &needs->amount, 1);
  GtkWidget *all = muster_flag_row_new (_ ("All that the list offers"), NULL, &needs->all);

  g_object_bind_property (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (all)), "active",
                          least, "sensitive", G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_list_box_append (card, all);
}

static void
add_switch (GtkListBox *card, MusterProviso *option)
{
  const MusterRating *ratings = option->list->game->ratings;

  if (shows_swaps (option))
    gtk_list_box_append (card, muster_exchange_row_new (option->exchange, option->id));
  if (!has_points (option))
    return;

  add_number (card, _ ("Cost in points"), &option->amount, 0);
  for (guint i = 0; option->is_new && ratings[i].id != NULL; i++)
    {
      g_autofree char *title =
          /* Translators: %s is a rating, and a number follows. */
          g_strdup_printf (_ ("Raises %s by"), muster_rating_get_label (&ratings[i]));

      gtk_list_box_append (
          card, muster_number_row_new (title, &option->raise[i], 1, 0, MUSTER_MAX_RATING));
    }
}

static void
add_figures (GtkListBox *card, MusterProviso *proviso)
{
  if (proviso->kind == MUSTER_PROVISO_NEEDS)
    add_need (card, proviso);
  else if (proviso->kind == MUSTER_PROVISO_PACKAGE)
    add_number (card, _ ("At least"), &proviso->amount, 1);
  else if (proviso->kind == MUSTER_PROVISO_MINIMUM_SPEND)
    add_number (card, _ ("Points to spend on them"), &proviso->amount, 1);
  else if (proviso->kind == MUSTER_PROVISO_ONE_OF && proviso->is_new)
    adw_action_row_set_subtitle (
        ADW_ACTION_ROW (add_number (card, _ ("Points to spend on the ally"), &proviso->amount, 0)),
        _ ("Adds a minimum spend for each"));
  else if (proviso->kind == MUSTER_PROVISO_SWITCH)
    add_switch (card, proviso);
}

static void
on_default_toggled (GtkCheckButton *radio, MusterProvisoChoice *choice)
{
  choice->is_default = gtk_check_button_get_active (radio);
}

/* Returns the card's radio button. */
static GtkCheckButton *
add_choice (GtkListBox *card, MusterProviso *option, guint nth)
{
  MusterProvisoChoice *choice = option->choices->pdata[nth];
  g_autofree char *title = g_strdup_printf (_ ("Name of choice %u"), nth + 1);
  GtkWidget *name = muster_words_row_new (title, &choice->name);
  GtkWidget *radio = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Default"), "valign",
                                   GTK_ALIGN_CENTER, "active", choice->is_default, NULL);

  g_signal_connect (radio, "toggled", G_CALLBACK (on_default_toggled), choice);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (name), radio);
  if (option->choices->len > 2)
    adw_entry_row_add_suffix (
        ADW_ENTRY_ROW (name),
        muster_remove_button_new (_ ("Remove This Choice"), "form.remove-choice", nth));

  gtk_list_box_append (card, name);
  if (shows_years (option))
    gtk_list_box_append (card, muster_range_row_new (_ ("Years, if any"), &choice->first_year,
                                                     &choice->last_year, TRUE));
  /* The first of a new choice of swaps is to make none. */
  if (shows_swaps (option) && !(option->needs_swap && nth == 0 && *choice->name != '\0' &&
                                muster_exchange_is_empty (choice->exchange)))
    gtk_list_box_append (card, muster_exchange_row_new (choice->exchange, choice->id));
  if (option->is_new && has_points (option))
    gtk_list_box_append (
        card,
        muster_troops_row_new (_ ("Rows that come with this choice"),
                               _ ("Rows that are ticked nowhere are in every army’s list"),
                               choice->troops, MUSTER_TROOPS_UNITS_ONLY | MUSTER_TROOPS_UNNAMED));

  return GTK_CHECK_BUTTON (radio);
}

static void
add_occasion (GArray *occasions, const char *option)
{
  Occasion both[] = { { option, FALSE }, { option, TRUE } };

  g_array_append_vals (occasions, both, option != NULL ? 2 : 1);
}

static GArray *
list_occasions (const MusterList *list)
{
  GArray *occasions = g_array_new (FALSE, FALSE, sizeof (Occasion));

  add_occasion (occasions, MUSTER_TOURNAMENT_SLOT);
  add_occasion (occasions, NULL);
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (slot->kind == MUSTER_SLOT_SWITCH && !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
        add_occasion (occasions, slot->id);
      for (const MusterTerm *choice = slot->choices; choice != NULL && choice->id != NULL; choice++)
        add_occasion (occasions, choice->id);
    }

  return occasions;
}

static char *
name_occasion (const MusterList *list, const Occasion *occasion)
{
  g_autofree char *name = NULL;

  if (occasion->option == NULL)
    return g_strdup (_ ("With a number of some rows"));
  if (g_str_equal (occasion->option, MUSTER_TOURNAMENT_SLOT))
    return g_strdup (occasion->negated ? _ ("Outside tournaments") : _ ("In tournaments"));

  name = muster_proviso_name_option (list, occasion->option);

  return g_strdup_printf (occasion->negated ? _ ("Without “%s”") : _ ("With “%s”"), name);
}

/* The rows after the first are for a count. */
static void
show_count_rows (GtkWidget *first, const MusterProvisoClause *clause)
{
  for (GtkWidget *row = gtk_widget_get_next_sibling (first); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, clause->option == NULL);
}

static void
on_occasion_picked (AdwComboRow *row, G_GNUC_UNUSED GParamSpec *pspec, MusterProvisoClause *clause)
{
  g_autoptr (GArray) occasions = list_occasions (clause->troops->list);
  guint selected = adw_combo_row_get_selected (row);

  if (selected >= occasions->len)
    return;

  clause->option = g_array_index (occasions, Occasion, selected).option;
  clause->negated = g_array_index (occasions, Occasion, selected).negated;
  show_count_rows (GTK_WIDGET (row), clause);
  muster_proviso_row_announce (row);
}

static void
add_clause (GtkListBox *card, MusterProvisoClause *clause, guint nth)
{
  g_autoptr (GArray) occasions = list_occasions (clause->troops->list);
  g_auto (GStrv) names = g_new0 (char *, occasions->len + 1);
  guint selected = 0;
  GtkWidget *row;

  for (guint i = 0; i < occasions->len; i++)
    {
      const Occasion *occasion = &g_array_index (occasions, Occasion, i);

      names[i] = name_occasion (clause->troops->list, occasion);
      if (g_strcmp0 (occasion->option, clause->option) == 0 && occasion->negated == clause->negated)
        selected = i;
    }

  row = muster_pick_row_new_unbound (nth == 0 ? _ ("It applies only") : _ ("And only"),
                                     (const char *const *) names, selected);
  adw_action_row_add_suffix (
      ADW_ACTION_ROW (row),
      muster_remove_button_new (_ ("Remove This Condition"), "form.remove-clause", nth));
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_occasion_picked), clause);
  gtk_list_box_append (card, row);
  gtk_list_box_append (card, muster_troops_row_new (_ ("Counting these rows"), NULL, clause->troops,
                                                    MUSTER_TROOPS_ANY));
  gtk_list_box_append (card, muster_range_row_new (_ ("Least and most"), &clause->at_least,
                                                   &clause->at_most, FALSE));
  show_count_rows (row, clause);
}

void
muster_proviso_fill_rule (GtkBox *box, MusterProviso *proviso, const MusterProvisoPattern *pattern)
{
  GtkListBox *card = muster_proviso_card_add (box);

  if (proviso->kind == MUSTER_PROVISO_RATIO)
    {
      add_ratio (card, proviso, pattern);
      return;
    }

  if (muster_proviso_is_option (proviso))
    gtk_list_box_append (
        card, muster_words_row_new (proviso->needs_swap ? _ ("Name (optional)") : _ ("Name"),
                                    &proviso->text));
  if (proviso->kind == MUSTER_PROVISO_CAP)
    add_number (card, _ ("At most, in all"), &proviso->amount, 0);
  for (guint i = 0; i < proviso->troops->len; i++)
    add_troops (card, proviso, pattern, i);
  add_figures (card, proviso);
}

void
muster_proviso_fill_choices (GtkBox *box, MusterProviso *proviso)
{
  GtkCheckButton *previous = NULL;

  for (guint i = 0; i < proviso->choices->len; i++)
    {
      GtkCheckButton *radio = add_choice (muster_proviso_card_add (box), proviso, i);

      gtk_check_button_set_group (radio, previous);
      previous = radio;
    }
}

void
muster_proviso_fill_condition (GtkBox *box, MusterProviso *proviso)
{
  for (guint i = 0; i < proviso->when->len; i++)
    add_clause (muster_proviso_card_add (box), proviso->when->pdata[i], i);
}
