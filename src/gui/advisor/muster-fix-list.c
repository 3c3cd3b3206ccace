#include "gui/advisor/muster-fix-list.h"

#include "advisor/muster-fixes.h"
#include "gui/advisor/muster-fix-button.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterFixList
{
  GtkBox parent_instance;

  GtkWidget *pointer_up;
  /* They are kept, so that a fix that stays does not blink or lose the focus. */
  GtkWidget *buttons[MUSTER_FIXES_A_FINDING];
};

G_DEFINE_FINAL_TYPE (MusterFixList, muster_fix_list, GTK_TYPE_BOX)

static MusterFixButton *
get_button (MusterFixList *self, guint nth)
{
  if (self->buttons[nth] == NULL)
    gtk_box_append (GTK_BOX (self),
                    self->buttons[nth] = g_object_new (MUSTER_TYPE_FIX_BUTTON, NULL));

  return MUSTER_FIX_BUTTON (self->buttons[nth]);
}

static void
muster_fix_list_class_init (MusterFixListClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "fixes");
}

static void
muster_fix_list_init (MusterFixList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->pointer_up = muster_paragraph_new (_ ("Any fix above mends this too."), "detail");
  gtk_box_append (GTK_BOX (self), self->pointer_up);
}

void
muster_fix_list_show (MusterFixList *self,
                      const MusterAdvice *fixes,
                      const MusterVerdict *verdict,
                      const MusterFinding *finding,
                      GPtrArray *offered)
{
  g_autoptr (GPtrArray) chosen = muster_fixes_choose (fixes, verdict, finding);
  guint n_shown = 0;
  gboolean is_mended_above;

  for (guint i = 0, index; i < MIN (chosen->len, MUSTER_FIXES_A_FINDING); i++)
    if (!g_ptr_array_find (offered, chosen->pdata[i], NULL) &&
        g_ptr_array_find (fixes->suggestions, chosen->pdata[i], &index))
      {
        muster_fix_button_show (get_button (self, n_shown++), fixes, index, verdict);
        g_ptr_array_add (offered, chosen->pdata[i]);
      }
  for (guint i = 0; i < MUSTER_FIXES_A_FINDING && self->buttons[i] != NULL; i++)
    gtk_widget_set_visible (self->buttons[i], i < n_shown);

  /* A fix may leave what is only to be checked by hand. */
  is_mended_above = n_shown == 0 && chosen->len > 0 && finding->severity == MUSTER_SEVERITY_ERROR;
  gtk_widget_set_visible (self->pointer_up, is_mended_above);
  gtk_widget_set_visible (GTK_WIDGET (self), n_shown > 0 || is_mended_above);
}
