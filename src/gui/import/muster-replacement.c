#include "gui/import/muster-replacement.h"

#include "gui/upgrade/muster-review-window.h"
#include "gui/widgets/muster-transient.h"
#include "storage/upgrade/muster-list-diff.h"
#include "storage/upgrade/muster-list-merge.h"

#include <glib/gi18n.h>

typedef struct
{
  MusterReviewWindow *window;
  MusterList *list;
  MusterRepasteFunc done;
} Replacement;

static void
free_replacement (gpointer data)
{
  muster_list_unref (((Replacement *) data)->list);
  g_free (data);
}

static void
finish (Replacement *self, MusterList *list)
{
  GtkWindow *window = GTK_WINDOW (self->window);
  GtkWindow *parent = gtk_window_get_transient_for (window);
  g_autoptr (MusterList) chosen = muster_list_ref (list);
  MusterRepasteFunc done = self->done;

  muster_window_dismiss (window);
  done (parent, chosen);
}

static void
replace (gpointer data)
{
  finish (data, ((Replacement *) data)->list);
}

static void
keep_both (Replacement *self)
{
  g_autoptr (MusterList) copy = muster_list_copy_as_own (self->list, NULL);

  finish (self, copy);
}

static void
update (gpointer data)
{
  muster_review_window_set_status (
      ((Replacement *) data)->window,
      _ ("Armies on this list keep their copy until you upgrade them."), _ ("_Replace"), TRUE);
}

void
muster_replacement_ask (GtkWindow *parent,
                        MusterList *earlier,
                        MusterList *list,
                        MusterRepasteFunc done)
{
  static const MusterReviewFuncs funcs = { update, replace, free_replacement };
  g_autoptr (GPtrArray) differences = muster_list_diff_copies (earlier, list);
  Replacement *self = g_new (Replacement, 1);

  self->list = muster_list_ref (list);
  self->done = done;
  self->window = muster_review_window_new (parent, _ ("Replace List"), earlier->name, &funcs, self);
  muster_review_section_add_differences (
      muster_review_window_add_section (self->window, C_ ("between versions", "Changes"),
                                        _ ("You have another version of this list.")),
      differences);
  muster_review_window_offer (self->window, _ ("_Keep Both"), G_CALLBACK (keep_both));
  muster_review_window_present (self->window);
}
