#include "core/muster-text.h"
#include "gui/pack/muster-pack-rows.h"
#include "gui/pack/muster-pack-windows.h"
#include "gui/upgrade/muster-review-window.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-pack.h"

#include <glib/gi18n.h>

typedef struct
{
  MusterReviewWindow *window;
  GtkEditable *title;
  GtkEditable *checked_by;
  GPtrArray *list_rows; /* these two follow the arrays of all */
  GPtrArray *value_rows;

  MusterPack *all; /* that the player could put in */
} Maker;

static void
free_maker (gpointer data)
{
  Maker *self = data;

  g_ptr_array_unref (self->list_rows);
  g_ptr_array_unref (self->value_rows);
  muster_pack_free (self->all);
  g_free (self);
}

static MusterPack *
make_pack (const Maker *self)
{
  MusterPack *pack = muster_pack_new (gtk_editable_get_text (self->title),
                                      gtk_editable_get_text (self->checked_by));

  g_strstrip (pack->title);
  g_strstrip (pack->checked_by);
  for (guint i = 0; i < self->list_rows->len; i++)
    if (muster_review_row_is_ticked (self->list_rows->pdata[i]))
      g_ptr_array_add (pack->lists, muster_list_ref (self->all->lists->pdata[i]));
  for (guint i = 0; i < self->value_rows->len; i++)
    if (muster_review_row_is_ticked (self->value_rows->pdata[i]))
      g_array_append_val (pack->values, g_array_index (self->all->values, MusterPackValue, i));

  return pack;
}

static void
update (gpointer data)
{
  Maker *self = data;
  g_autoptr (MusterPack) pack = make_pack (self);
  g_autofree char *counts = muster_pack_describe_counts (pack->lists, pack->values->len);
  gboolean is_named = *pack->title != '\0' && *pack->checked_by != '\0';
  g_autofree char *status = NULL;

  if (counts == NULL)
    status = g_strdup (_ ("A pack needs at least one list or rule value."));
  else if (!is_named)
    status = g_strdup (_ ("Give the pack a title, and say who checked it."));
  else
    /* Translators: %s is, say, “2 lists and 1 rule value”. */
    status = g_strdup_printf (_ ("The pack holds %s, and is dated today."), counts);
  muster_review_window_set_status (self->window, status, _ ("_Save…"), counts != NULL && is_named);
}

static void
accept (gpointer data)
{
  Maker *self = data;
  g_autoptr (MusterPack) pack = make_pack (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = muster_pack_format (pack, &error);

  if (contents == NULL)
    {
      muster_dialog_tell (GTK_WIDGET (self->window), _ ("Could Not Make the Pack"), error->message);
      return;
    }

  muster_review_window_set_cancel_label (self->window, _ ("_Close"));
  muster_file_chooser_save (GTK_WIDGET (self->window), pack->title, "json", contents);
}

static GtkEditable *
add_entry (Maker *self, GtkListBox *section, const char *title, const char *text)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "text", text, NULL);

  g_signal_connect_swapped (row, "changed", G_CALLBACK (update), self);
  muster_review_section_append (section, row);

  return GTK_EDITABLE (row);
}

static void
add_lists (Maker *self)
{
  GtkListBox *section = muster_review_window_add_section (self->window, _ ("Your Lists"), NULL);
  GtkListBox *scenarios =
      muster_review_window_add_section (self->window, _ ("Your Scenarios"), NULL);

  for (guint i = 0; i < self->all->lists->len; i++)
    {
      const MusterList *list = self->all->lists->pdata[i];
      g_autofree char *proofreading = muster_pack_describe_proofreading (list);
      g_autoptr (GString) detail = g_string_new (_ (list->edition->name));
      MusterReviewRow *row;

      muster_text_join (detail, " · ", proofreading);
      row = muster_review_section_add (list->game->has_scenarios ? scenarios : section, list->name,
                                       detail->str);
      muster_review_row_set_ticked (row, TRUE);
      if (*proofreading != '\0')
        muster_review_row_mark (row, list->checked_by != NULL);
      g_ptr_array_add (self->list_rows, row);
    }

  muster_review_section_offer_all (scenarios);
  if (self->all->lists->len > 0)
    muster_review_section_offer_all (section);
  else
    muster_review_section_add (section, _ ("None yet"),
                               _ ("Paste or type a list, and it can go in."));
}

static void
add_values (Maker *self, MusterPlayer *player)
{
  GtkListBox *section = muster_review_window_add_section (
      self->window, _ ("Rule Values"), _ ("Those that you have confirmed or changed."));
  g_autoptr (GArray) orders = muster_pack_row_orders_new ();

  for (guint i = 0; i < self->all->values->len; i++)
    {
      const MusterPackValue *value = &g_array_index (self->all->values, MusterPackValue, i);
      const MusterRuleCheck *check = muster_player_get_check (player, value->rule);
      g_autofree char *text = muster_rule_format (value->rule, value->value);
      g_autofree char *borrowed =
          /* Translators: a rule's value, and a person. */
          check != NULL ? g_strdup_printf (_ ("%s · From a pack that %s checked"), text, check->by)
                        : NULL;
      MusterPackRowOrder order = { value, section, g_strdup (check != NULL ? borrowed : text) };

      g_array_append_val (orders, order);
    }

  g_ptr_array_extend_and_steal (self->value_rows, muster_pack_rows_add (orders));
  for (guint i = 0; i < self->value_rows->len; i++)
    muster_review_row_set_ticked (self->value_rows->pdata[i], TRUE);

  if (self->all->values->len > 0)
    muster_review_section_offer_all (section);
  else
    muster_review_section_add (
        section, _ ("None yet"),
        _ ("“Check Against My Rulebook” in the main menu goes through them."));
}

void
muster_pack_window_make (GtkWindow *parent, MusterLibrary *library)
{
  static const MusterReviewFuncs funcs = { update, accept, free_maker };
  MusterPlayer *player = muster_library_get_player (library);
  Maker *self = g_new0 (Maker, 1);
  GtkListBox *heading;

  self->all = muster_pack_new ("", "");
  g_ptr_array_extend_and_steal (self->all->lists,
                                muster_own_lists_get_all (muster_library_get_lists (library)));
  muster_pack_add_values (self->all, player);
  self->list_rows = g_ptr_array_new ();
  self->value_rows = g_ptr_array_new ();

  self->window = muster_review_window_new (parent, _ ("Make a Club Pack"), "", &funcs, self);
  muster_review_window_add_widget (
      self->window,
      muster_paragraph_new (_ ("One file gives your lists, scenarios and rule values to the rest "
                               "of the club. They see what it holds before they add it."),
                            NULL));
  heading = muster_review_window_add_section (self->window, NULL, NULL);
  self->title = add_entry (self, heading, _ ("Club or Title"), muster_player_get_club (player));
  self->checked_by = add_entry (self, heading, _ ("Checked By"), muster_player_get_name (player));
  add_lists (self);
  add_values (self, player);
  muster_review_window_present (self->window);
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
}
