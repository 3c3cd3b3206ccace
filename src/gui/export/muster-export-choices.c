#include "config.h"

#include "gui/export/muster-export-choices.h"

#include "gui/export/muster-army-checklist.h"
#include "gui/export/muster-export-words.h"
#include "gui/export/muster-export.h"
#include "gui/export/muster-format-bar.h"
#include "gui/export/muster-opponent-rows.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"

#include <glib/gi18n.h>

#define SHEET_KEY "export-sheet"
#define FORMAT_KEY "export-format"
#define SCALE_KEY "export-scale"
#define ARMIES_KEY "export-armies"

struct _MusterExportChoices
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *kinds;
  MusterFormatBar *formats;
  MusterOpponentRows *opponent_rows;
  GtkWidget *options;
  AdwComboRow *paper;
  AdwComboRow *scale;
  AdwActionRow *more_row;
  MusterArmyChecklist *more;

  MusterLibrary *library; /* these two are NULL for an army that is in no library */
  MusterEntry *entry;
  MusterArmy *army;
  MusterArmy *opponent;
  GPtrArray *batch; /* of MusterVerdict, in place of the army; or NULL */
  const char *title;
  GPtrArray *offered; /* the kind of each row */
  const MusterSheetKind *kind;
  gboolean is_ready;
};

G_DEFINE_FINAL_TYPE (MusterExportChoices, muster_export_choices, ADW_TYPE_BIN)

static guint changed_signal;

static MusterVerdict *
get_verdict (MusterExportChoices *self)
{
  return self->batch != NULL ? self->batch->pdata[0] : muster_army_get_verdict (self->army);
}

static const MusterGame *
get_game (MusterExportChoices *self)
{
  return get_verdict (self)->army->list->game;
}

static void
remember (const char *key, const char *id)
{
  g_autofree char *last = g_settings_get_string (muster_settings_get (), key);

  if (!g_str_equal (last, id))
    g_settings_set_string (muster_settings_get (), key, id);
}

static gboolean
is_remembered (const char *key, const char *id)
{
  g_autofree char *last = g_settings_get_string (muster_settings_get (), key);

  return g_str_equal (last, id);
}

/* Returns a new printout of the player's own army alone, or of the batch. */
static MusterPrintout *
new_printout (MusterExportChoices *self)
{
  MusterPrintout *printout =
      muster_export_new_printout (get_verdict (self), muster_format_bar_get (self->formats));

  for (guint i = 1; self->batch != NULL && i < self->batch->len; i++)
    muster_export_add_army (printout, self->batch->pdata[i]);
  printout->title = self->title;
  printout->kind = self->kind;
  if (self->kind->flags & MUSTER_SHEET_SHOWS_DISTANCES)
    printout->scale = adw_combo_row_get_selected (self->scale);

  return printout;
}

static void
show_options (MusterExportChoices *self)
{
  gboolean is_pdf = muster_format_bar_get (self->formats) == MUSTER_FORMAT_PDF;
  gboolean has_scale = (self->kind->flags & MUSTER_SHEET_SHOWS_DISTANCES) != 0;
  gboolean has_opponent = self->library != NULL && self->kind->flags & MUSTER_SHEET_TAKES_OPPONENT;
  g_autoptr (GPtrArray) more = muster_army_checklist_list_ticked (self->more);
  g_autofree char *names = muster_export_list_names (more);

  if (has_opponent)
    muster_opponent_rows_open (self->opponent_rows, self->library, self->entry);
  gtk_widget_set_visible (GTK_WIDGET (self->opponent_rows), has_opponent);
  gtk_widget_set_visible (self->options, is_pdf || has_scale);
  gtk_widget_set_visible (GTK_WIDGET (self->paper), is_pdf);
  gtk_widget_set_visible (GTK_WIDGET (self->scale), has_scale);
  gtk_widget_set_visible (GTK_WIDGET (self->more_row),
                          is_pdf && !muster_army_checklist_is_empty (self->more));
  adw_action_row_set_subtitle (self->more_row, names);
}

static void
on_changed (MusterExportChoices *self)
{
  if (!self->is_ready)
    return;

  if (self->library != NULL)
    {
      remember (SHEET_KEY, self->kind->id);
      remember (FORMAT_KEY, muster_formats[muster_format_bar_get (self->formats)].id);
    }
  if (self->kind->flags & MUSTER_SHEET_SHOWS_DISTANCES)
    remember (SCALE_KEY, get_game (self)->scales[adw_combo_row_get_selected (self->scale)].id);
  muster_export_set_paper ((MusterPaper) adw_combo_row_get_selected (self->paper));
  show_options (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
set_kind (MusterExportChoices *self, const MusterSheetKind *kind)
{
  g_autoptr (MusterPrintout) printout = NULL;

  self->kind = kind;
  printout = new_printout (self);
  muster_format_bar_suit (self->formats, printout);
}

static void
on_kind_selected (MusterExportChoices *self, GtkListBoxRow *row)
{
  if (!self->is_ready || row == NULL)
    return;

  set_kind (self, self->offered->pdata[gtk_list_box_row_get_index (row)]);
  on_changed (self);
}

/* They are remembered after the army that they go with, so that another army's PDF never takes
 * them along unasked. */
static void
on_more_changed (MusterExportChoices *self)
{
  g_autoptr (GPtrArray) more = muster_army_checklist_list_ticked (self->more);
  g_autofree const char **paths = g_new0 (const char *, more->len + 2);

  paths[0] = muster_entry_get_path (self->entry);
  for (guint i = 0; i < more->len; i++)
    paths[i + 1] = muster_entry_get_path (more->pdata[i]);
  g_settings_set (muster_settings_get (), ARMIES_KEY, "^aay", paths);
  on_changed (self);
}

static void
fill_more (MusterExportChoices *self)
{
  g_auto (GStrv) paths = NULL;

  g_settings_get (muster_settings_get (), ARMIES_KEY, "^aay", &paths);
  muster_army_checklist_fill (self->more, self->library, self->entry,
                              g_strcmp0 (paths[0], muster_entry_get_path (self->entry)) == 0
                                  ? (const char *const *) paths
                                  : (const char *const[]){ NULL });
  if (muster_army_checklist_is_all_for (self->more, get_game (self)))
    adw_preferences_row_set_title (
        ADW_PREFERENCES_ROW (self->more_row),
        muster_game_say (get_game (self), "more-armies", _ ("_More Armies")));
}

static void
fill_terms (AdwComboRow *row, const MusterTerm *terms, int selected)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const MusterTerm *term = terms; term != NULL && term->id != NULL; term++)
    gtk_string_list_append (names, _ (term->name));
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (row, (guint) MAX (selected, 0));
}

static GtkListBoxRow *
add_kind (MusterExportChoices *self, const MusterSheetKind *kind)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", _ (kind->name), "subtitle", _ (kind->description), NULL);
  g_ptr_array_add (self->offered, (gpointer) kind);
  gtk_list_box_append (self->kinds, row);

  return GTK_LIST_BOX_ROW (row);
}

static void
begin (MusterExportChoices *self, const MusterSheetKind *kind)
{
  const MusterTerm *scales = get_game (self)->scales;
  g_autofree char *scale = g_settings_get_string (muster_settings_get (), SCALE_KEY);

  fill_terms (self->paper, muster_papers, (int) muster_export_get_paper ());
  fill_terms (self->scale, scales, scales != NULL ? muster_terms_find (scales, scale) : 0);
  set_kind (self, kind);
  show_options (self);
  self->is_ready = TRUE;
}

/* Tab leaves the sheets at once. In going through them it would choose the last. */
static gboolean
muster_export_choices_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MusterExportChoices *self = MUSTER_EXPORT_CHOICES (widget);
  gboolean is_in_kinds = gtk_widget_get_focus_child (GTK_WIDGET (self->kinds)) != NULL;

  if (is_in_kinds && direction == GTK_DIR_TAB_FORWARD)
    return gtk_widget_child_focus (GTK_WIDGET (self->formats), direction);
  if (is_in_kinds && direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;

  return GTK_WIDGET_CLASS (muster_export_choices_parent_class)->focus (widget, direction);
}

static void
muster_export_choices_dispose (GObject *object)
{
  MusterExportChoices *self = MUSTER_EXPORT_CHOICES (object);

  self->is_ready = FALSE;
  g_clear_object (&self->library);
  g_clear_object (&self->entry);
  g_clear_object (&self->army);
  g_clear_object (&self->opponent);
  g_clear_pointer (&self->batch, g_ptr_array_unref);
  g_clear_pointer (&self->offered, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_export_choices_parent_class)->dispose (object);
}

static void
muster_export_choices_class_init (MusterExportChoicesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_export_choices_dispose;
  widget_class->focus = muster_export_choices_move_focus;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_EXPORT_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_ARMY_CHECKLIST);
  g_type_ensure (MUSTER_TYPE_FORMAT_BAR);
  g_type_ensure (MUSTER_TYPE_OPPONENT_ROWS);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "export-choices.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterExportChoices, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterExportChoices, kinds);
  gtk_widget_class_bind_template_child (widget_class, MusterExportChoices, formats);
  gtk_widget_class_bind_template_child (widget_class, MusterExportChoices, opponent_rows);
  gtk_widget_class_bind_template_child (widget_class, MusterExportChoices, options);
  gtk_widget_class_bind_template_child (widget_class, MusterExportChoices, paper);
  gtk_widget_class_bind_template_child (widget_class, MusterExportChoices, scale);
  gtk_widget_class_bind_template_child (widget_class, MusterExportChoices, more_row);
  gtk_widget_class_bind_template_child (widget_class, MusterExportChoices, more);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_more_changed);
}

static void
muster_export_choices_init (MusterExportChoices *self)
{
  self->offered = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_labels_allow_short_text (self->more_row);
  muster_scroller_follow_focus (self->scroller);
}

void
muster_export_choices_offer_all (MusterExportChoices *self,
                                 MusterLibrary *library,
                                 MusterEntry *entry)
{
  const MusterSheetKind *kinds = muster_entry_get_data (entry)->list->game->sheets;
  int last = 0;

  self->library = g_object_ref (library);
  self->entry = g_object_ref (entry);
  self->army = g_object_ref (muster_entry_get_army (entry));

  for (int i = 0; kinds[i].id != NULL; i++)
    {
      add_kind (self, &kinds[i]);
      if (is_remembered (SHEET_KEY, kinds[i].id))
        last = i;
    }
  gtk_list_box_select_row (self->kinds, gtk_list_box_get_row_at_index (self->kinds, last));
  for (guint i = 0; muster_formats[i].id != NULL; i++)
    if (is_remembered (FORMAT_KEY, muster_formats[i].id))
      muster_format_bar_set (self->formats, i);
  fill_more (self);
  begin (self, &kinds[last]);
}

void
muster_export_choices_offer_like (MusterExportChoices *self,
                                  const MusterSheetKind *kind,
                                  MusterArmy *army,
                                  MusterArmy *opponent)
{
  self->army = g_object_ref (army);
  g_set_object (&self->opponent, opponent);
  gtk_list_box_select_row (self->kinds, add_kind (self, kind));
  for (const MusterSheetKind *other = get_game (self)->sheets; other->id != NULL; other++)
    if (other != kind &&
        other->flags & kind->flags & (MUSTER_SHEET_LIST_ONLY | MUSTER_SHEET_TAKES_OPPONENT))
      add_kind (self, other);
  begin (self, kind);
}

void
muster_export_choices_offer_batch (MusterExportChoices *self,
                                   const char *title,
                                   GPtrArray *verdicts)
{
  const MusterSheetKind *kinds;

  self->batch = g_ptr_array_ref (verdicts);
  self->title = g_intern_string (title);
  kinds = get_game (self)->sheets;
  gtk_list_box_select_row (self->kinds, add_kind (self, kinds));
  for (const MusterSheetKind *other = kinds + 1; other->id != NULL; other++)
    if (!(other->flags & (MUSTER_SHEET_LIST_ONLY | MUSTER_SHEET_RULES_ONLY)))
      add_kind (self, other);
  begin (self, kinds);
}

void
muster_export_choices_set_format (MusterExportChoices *self, MusterFormatId format)
{
  muster_format_bar_set (self->formats, format);
  on_changed (self);
}

MusterPrintout *
muster_export_choices_new_printout (MusterExportChoices *self)
{
  MusterPrintout *printout = new_printout (self);
  g_autoptr (GPtrArray) more = muster_army_checklist_list_ticked (self->more);
  MusterVerdict *opponent = self->opponent != NULL
                                ? muster_army_get_verdict (self->opponent)
                                : muster_opponent_rows_get_verdict (self->opponent_rows);

  if (opponent != NULL && self->kind->flags & MUSTER_SHEET_TAKES_OPPONENT)
    muster_export_set_opponent (printout, opponent);
  for (guint i = 0; printout->format == MUSTER_FORMAT_PDF && i < more->len; i++)
    muster_export_add_army (printout,
                            muster_army_get_verdict (muster_entry_get_army (more->pdata[i])));

  return printout;
}

void
muster_export_choices_focus (MusterExportChoices *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->kinds)));
}
