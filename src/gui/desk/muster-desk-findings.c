#include "config.h"

#include "gui/desk/muster-desk-findings.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "gui/battles/muster-choice-search.h"
#include "gui/builder/muster-unit-tiles.h"
#include "gui/catalogue/muster-list-page.h"
#include "gui/desk/muster-desk-book.h"
#include "gui/desk/muster-desk-pile.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define MAX_REMARKS_SHOWN 100

/* The choices that come before the lists. */
enum
{
  CHOICE_MATCHED,
  CHOICE_NONE,
  FIRST_LIST
};

struct _MusterDeskFindings
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *rival;
  GtkLabel *rival_text;
  GtkWidget *compare;
  GtkWidget *card;
  MusterGlyphIcon *glyph;
  GtkLabel *title;
  GtkLabel *list_name;
  GtkLabel *figures;
  GtkLabel *advice;
  GtkWidget *withdraw;
  GtkWidget *reinstate;
  GtkListBox *candidates;
  GtkListBox *remarks;
  MusterDeskBook *book;
  MusterUnitTiles *tiles;
  GtkWidget *list_row;
  AdwBin *list_choice;

  MusterDeskEntry *entry;
  MusterCheck *check; /* whose rows are on show */
  GPtrArray *lists;   /* that are on offer */
};

G_DEFINE_FINAL_TYPE (MusterDeskFindings, muster_desk_findings, ADW_TYPE_BIN)

static guint line_chosen_signal;

static char *
describe_figures (const MusterVerdict *verdict)
{
  g_autofree char *size = muster_verdict_dup_size (verdict, FALSE);
  g_autoptr (GString) ratings = g_string_new (NULL);
  const MusterGame *game = verdict->roster.list->game;

  for (guint i = muster_game_is_sized_by_rating (game); game->ratings[i].id != NULL; i++)
    if (muster_roster_has_figure (&verdict->roster, i))
      {
        g_autofree char *figure = muster_roster_dup_figure (&verdict->roster, i);

        muster_text_join (ratings, " · ", figure);
      }

  return g_strjoin ("\n", size, ratings->len > 0 ? ratings->str : NULL, NULL);
}

static const char *
find_next_step (guint pile, const MusterCheck *check)
{
  switch (pile)
    {
    case MUSTER_OUTCOME_BY_HAND:
      return _ ("Look these points up, and accept the entry if it meets them.");
    case MUSTER_OUTCOME_NOT_CHECKED:
      return check->book_rows->len > 0 ? _ ("These figures come from the entry’s own rows.") : NULL;
    case MUSTER_OUTCOME_WHICH_LIST:
      return _ ("Choose the list that it is on.");
    case MUSTER_OUTCOME_TO_TYPE:
      return _ ("Paste or type its rows. They are checked as you go.");
    case MUSTER_PILE_REPLACED:
      return _ ("A later entry has taken its place. It is left out of the PDF and the CSV file.");
    default:
      return NULL;
    }
}

static char *
advise (MusterDeskEntry *entry, guint pile)
{
  const char *reason = muster_desk_entry_get_reason (entry);

  if (pile == MUSTER_PILE_ACCEPTED)
    return g_strdup_printf (_ ("Your reason: %s"), reason);
  if (!muster_text_is_empty (reason) && muster_pile_is_to_do (entry))
    return g_strdup_printf (_ ("It has changed since you accepted it. Your reason was: %s"),
                            reason);

  return g_strdup (find_next_step (pile, muster_desk_entry_get_check (entry)));
}

static void
show_card (MusterDeskFindings *self)
{
  guint pile = muster_pile_of_alone (self->entry);
  const MusterVerdict *verdict = muster_check_get_figures (self->check);
  g_autofree char *figures = verdict != NULL ? describe_figures (verdict) : NULL;
  g_autofree char *advice = advise (self->entry, pile);

  muster_pile_style (pile, self->card);
  muster_glyph_icon_set_glyph (self->glyph, muster_pile_get_glyph (pile));
  gtk_label_set_text (self->title, muster_pile_get_name (pile));
  muster_label_show (self->list_name, verdict != NULL ? verdict->army->list->name : NULL);
  muster_label_show (self->figures, figures);
  muster_label_show (self->advice, advice);
  gtk_widget_set_visible (self->withdraw, pile == MUSTER_PILE_ACCEPTED);
  gtk_widget_set_visible (self->reinstate, pile == MUSTER_PILE_REPLACED);
}

static void
show_rival (MusterDeskFindings *self)
{
  MusterDeskEntry *rival = muster_desk_entry_get_rival (self->entry);

  gtk_widget_set_visible (self->rival, rival != NULL);
  if (rival != NULL)
    /* Translators: a player’s name, and a date. */
    muster_label_printf (self->rival_text, _ ("%s sent another on %s. Does this one replace it?"),
                         muster_desk_entry_get_title (rival),
                         muster_desk_entry_get_received (rival));
}

static void
clear (GtkListBox *box)
{
  muster_list_box_clear (box);
  gtk_widget_hide (GTK_WIDGET (box));
}

/* @detail may be NULL. Returns the row’s glyph. */
static GtkWidget *
add_row (GtkListBox *box, const char *glyph, const char *text, const char *detail)
{
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkBox *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", content, "activatable", detail != NULL, NULL);
  GtkWidget *icon = muster_glyph_icon_new (glyph);

  gtk_widget_set_valign (icon, GTK_ALIGN_START);
  gtk_box_append (content, icon);
  gtk_box_append (content, GTK_WIDGET (texts));
  gtk_box_append (texts, muster_paragraph_new (text, NULL));
  if (!muster_text_is_empty (detail))
    gtk_box_append (texts, muster_paragraph_new (detail, "detail"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_list_box_append (box, row);
  gtk_widget_show (GTK_WIDGET (box));

  return icon;
}

static void
show_candidates (MusterDeskFindings *self)
{
  const GPtrArray *lists = self->check->candidates;

  clear (self->candidates);
  if (lists->len == 0)
    return;

  for (guint i = 0; i < lists->len; i++)
    {
      g_autofree char *caption = muster_list_page_describe (lists->pdata[i], FALSE);

      add_row (self->candidates, "right", ((MusterList *) lists->pdata[i])->name, caption);
    }
  if (self->check->outcome == MUSTER_OUTCOME_WHICH_LIST)
    add_row (self->candidates, "right", _ ("None of These"), _ ("Tick its rows against the book"));
}

/* Some only say why the entry has no verdict, which is no fault of the player's. */
static gboolean
is_breach (const MusterRemark *remark)
{
  return !g_str_equal (remark->id, "no-list") && !g_str_equal (remark->id, "unreadable");
}

static void
show_remarks (MusterDeskFindings *self)
{
  const GPtrArray *remarks = self->check->remarks;

  clear (self->remarks);
  for (guint i = 0; i < MIN (remarks->len, MAX_REMARKS_SHOWN); i++)
    {
      const MusterRemark *remark = remarks->pdata[i];
      g_autofree char *place =
          remark->line > 0 ? g_strdup_printf (_ ("Line %u"), remark->line) : NULL;
      GtkWidget *icon = add_row (self->remarks, NULL, remark->message, place);
      const char *glyph =
          is_breach (remark) ? muster_widget_set_severity (icon, remark->severity) : NULL;

      muster_glyph_icon_set_glyph (MUSTER_GLYPH_ICON (icon), glyph != NULL ? glyph : "note");
      muster_widget_set_class (icon, "open", glyph == NULL);
    }

  if (remarks->len > MAX_REMARKS_SHOWN)
    {
      guint n_more = remarks->len - MAX_REMARKS_SHOWN;
      g_autofree char *more =
          g_strdup_printf (ngettext ("And %u more", "And %u more", n_more), n_more);

      add_row (self->remarks, "more", more, NULL);
    }
}

static void
on_list_chosen (MusterDeskFindings *self, G_GNUC_UNUSED GParamSpec *pspec, GObject *choice)
{
  guint index;

  g_object_get (choice, "selected", &index, NULL);
  if (index >= FIRST_LIST)
    muster_desk_entry_choose_list (self->entry,
                                   ((MusterList *) self->lists->pdata[index - FIRST_LIST])->id);
  else
    muster_desk_entry_choose_list (self->entry, index == CHOICE_NONE ? MUSTER_NO_LIST : NULL);
}

static void
offer_lists (MusterDeskFindings *self, const GPtrArray *lists)
{
  g_autoptr (GtkStringList) names = NULL;
  GtkWidget *choice;

  if (self->lists != NULL && self->lists->len == lists->len &&
      memcmp (self->lists->pdata, lists->pdata, lists->len * sizeof (gpointer)) == 0)
    return;

  g_clear_pointer (&self->lists, g_ptr_array_unref);
  self->lists = g_ptr_array_new_full (lists->len + 1, (GDestroyNotify) muster_list_unref);
  names = gtk_string_list_new (
      (const char *[]){ _ ("As Muster Matches It"), _ ("None of These"), NULL });
  for (guint i = 0; i < lists->len; i++)
    {
      g_ptr_array_add (self->lists, muster_list_ref (lists->pdata[i]));
      gtk_string_list_append (names, ((MusterList *) lists->pdata[i])->name);
    }

  choice = muster_choice_search_new (_ ("List"), names, CHOICE_MATCHED);
  g_signal_connect_swapped (choice, "notify::selected", G_CALLBACK (on_list_chosen), self);
  adw_bin_set_child (self->list_choice, choice);
}

static void
show_list_choice (MusterDeskFindings *self)
{
  const char *id = muster_desk_entry_get_chosen_list (self->entry);
  GtkWidget *choice = adw_bin_get_child (self->list_choice);
  guint index = id == NULL ? CHOICE_MATCHED : CHOICE_NONE;

  for (guint i = 0; i < self->lists->len; i++)
    if (g_strcmp0 (((MusterList *) self->lists->pdata[i])->id, id) == 0)
      index = FIRST_LIST + i;

  g_signal_handlers_block_by_func (choice, on_list_chosen, self);
  g_object_set (choice, "selected", index, NULL);
  g_signal_handlers_unblock_by_func (choice, on_list_chosen, self);
  gtk_widget_set_visible (self->list_row,
                          id != NULL || self->check->outcome < MUSTER_OUTCOME_TO_TYPE);
}

static void
on_candidate_activated (MusterDeskFindings *self, GtkListBoxRow *row)
{
  g_autoptr (MusterCheck) check = muster_check_ref (self->check);
  guint index = gtk_list_box_row_get_index (row);

  muster_desk_entry_choose_list (self->entry,
                                 index < check->candidates->len
                                     ? ((MusterList *) check->candidates->pdata[index])->id
                                     : MUSTER_NO_LIST);
  if (!gtk_widget_grab_focus (GTK_WIDGET (self)))
    gtk_widget_child_focus (self->list_row, GTK_DIR_TAB_FORWARD);
}

static void
on_remark_activated (MusterDeskFindings *self, GtkListBoxRow *row)
{
  const MusterRemark *remark = self->check->remarks->pdata[gtk_list_box_row_get_index (row)];

  g_signal_emit (self, line_chosen_signal, 0, remark->line - 1);
}

static gboolean
muster_desk_findings_grab_focus (GtkWidget *widget)
{
  MusterDeskFindings *self = MUSTER_DESK_FINDINGS (widget);
  gpointer parts[] = { self->compare, gtk_list_box_get_row_at_index (self->candidates, 0),
                       self->book, gtk_list_box_get_row_at_index (self->remarks, 0) };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL && gtk_widget_is_visible (parts[i]))
      return gtk_widget_grab_focus (parts[i]);

  return FALSE;
}

static void
muster_desk_findings_finalize (GObject *object)
{
  MusterDeskFindings *self = MUSTER_DESK_FINDINGS (object);

  g_clear_object (&self->entry);
  g_clear_pointer (&self->check, muster_check_unref);
  g_clear_pointer (&self->lists, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_desk_findings_parent_class)->finalize (object);
}

static void
muster_desk_findings_class_init (MusterDeskFindingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_desk_findings_finalize;
  muster_widget_class_set_first_focus (widget_class, muster_desk_findings_grab_focus);

  line_chosen_signal = g_signal_new ("line-chosen", MUSTER_TYPE_DESK_FINDINGS, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (MUSTER_TYPE_DESK_BOOK);
  g_type_ensure (MUSTER_TYPE_UNIT_TILES);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "desk-findings.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, rival);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, rival_text);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, compare);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, card);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, title);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, list_name);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, figures);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, advice);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, withdraw);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, reinstate);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, candidates);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, remarks);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, book);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, tiles);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, list_row);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskFindings, list_choice);
  gtk_widget_class_bind_template_callback (widget_class, on_candidate_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_remark_activated);
}

static void
muster_desk_findings_init (MusterDeskFindings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

void
muster_desk_findings_show (MusterDeskFindings *self, MusterDesk *desk, MusterDeskEntry *entry)
{
  MusterCheck *check = muster_desk_entry_get_check (entry);

  if (g_set_object (&self->entry, entry))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  if (check != self->check)
    {
      g_clear_pointer (&self->check, muster_check_unref);
      self->check = muster_check_ref (check);
      show_candidates (self);
      show_remarks (self);
      gtk_widget_set_visible (GTK_WIDGET (self->tiles), check->verdict != NULL);
      if (check->verdict != NULL)
        muster_unit_tiles_show (self->tiles, check->verdict);
    }

  show_rival (self);
  show_card (self);
  muster_desk_book_show (self->book, entry);
  offer_lists (self, muster_desk_get_lists (desk));
  show_list_choice (self);
}
