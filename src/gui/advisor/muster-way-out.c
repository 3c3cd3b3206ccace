#include "gui/advisor/muster-way-out.h"

#include "gui/advisor/muster-errand.h"
#include "gui/advisor/muster-fix-list.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

#define SPACING 6

struct _MusterWayOut
{
  GtkBox parent_instance;

  GtkLabel *heading;
  MusterFixList *list;

  MusterArmy *army;
  MusterVerdict *asked;
  MusterAdvice *fixes;
  GCancellable *errand;
};

G_DEFINE_FINAL_TYPE (MusterWayOut, muster_way_out, GTK_TYPE_BOX)

static void
on_found (gpointer data, gpointer answer)
{
  MusterWayOut *self = data;
  g_autoptr (GPtrArray) offered = g_ptr_array_new ();

  self->fixes = answer;
  if (self->fixes->suggestions->len == 0)
    return;

  gtk_label_set_text (self->heading, self->fixes->is_proven
                                         ? _ ("Fix it first, with one of the smallest changes:")
                                         : _ ("Fix it first, with the best found in the time:"));
  gtk_widget_show (GTK_WIDGET (self));
  muster_fix_list_show (self->list, self->fixes, self->asked, self->asked->findings->pdata[0],
                        offered);
}

static void
apply (MusterWayOut *self, GVariant *parameter)
{
  guint index = g_variant_get_uint32 (parameter);

  if (self->fixes != NULL && index < self->fixes->suggestions->len)
    muster_errand_apply_fix (self->army, self->fixes->suggestions->pdata[index], self->asked);
}

static void
muster_way_out_dispose (GObject *object)
{
  muster_way_out_close (MUSTER_WAY_OUT (object));

  G_OBJECT_CLASS (muster_way_out_parent_class)->dispose (object);
}

static void
muster_way_out_class_init (MusterWayOutClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_way_out_dispose;
}

static void
muster_way_out_init (MusterWayOut *self)
{
  static const MusterAction actions[] = {
    { "apply", G_CALLBACK (apply), "u" },
    { NULL },
  };

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, "visible", FALSE,
                NULL);
  muster_actions_insert (self, "advice", actions);
  self->heading = GTK_LABEL (muster_paragraph_new (NULL, "heading"));
  self->list = g_object_new (MUSTER_TYPE_FIX_LIST, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->heading));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
}

void
muster_way_out_seek (MusterWayOut *self, MusterArmy *army)
{
  muster_way_out_close (self);
  self->army = g_object_ref (army);
  self->asked = muster_verdict_ref (muster_army_get_verdict (army));
  self->errand = muster_errand_seek_fixes (self->asked, on_found, self);
}

void
muster_way_out_close (MusterWayOut *self)
{
  muster_errand_cancel (&self->errand);
  g_clear_pointer (&self->fixes, muster_advice_free);
  g_clear_pointer (&self->asked, muster_verdict_unref);
  g_clear_object (&self->army);
  gtk_widget_hide (GTK_WIDGET (self));
}
