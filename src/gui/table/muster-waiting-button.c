#include "config.h"

#include "gui/table/muster-waiting-button.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

struct _MusterWaitingButton
{
  GtkToggleButton parent_instance;

  GtkInscription *newest;
  GtkLabel *count;
  GtkWidget *news;

  GStrv known; /* the words of all that waits, oldest first */
};

G_DEFINE_FINAL_TYPE (MusterWaitingButton, muster_waiting_button, GTK_TYPE_TOGGLE_BUTTON)

static GPtrArray *
list_waiting (const MusterBoard *board)
{
  GPtrArray *texts = g_ptr_array_new ();

  for (guint i = 0; board != NULL && i < board->asked->len; i++)
    g_ptr_array_add (texts, _ (((const MusterRule *) board->asked->pdata[i])->title));
  for (guint i = 0; board != NULL && i < board->notices->len; i++)
    {
      const char *text = ((const MusterOfferRow *) board->notices->pdata[i])->text;

      g_ptr_array_add (texts, (char *) (text != NULL ? text : ""));
    }

  return texts;
}

/* Returns whether any of @texts is new. */
static gboolean
remember (MusterWaitingButton *self, const GPtrArray *texts)
{
  g_autoptr (GPtrArray) arrivals = g_ptr_array_copy ((GPtrArray *) texts, NULL, NULL);
  g_autoptr (GStrvBuilder) known = g_strv_builder_new ();
  guint index;

  for (guint i = 0; self->known != NULL && self->known[i] != NULL; i++)
    if (g_ptr_array_find_with_equal_func (arrivals, self->known[i], g_str_equal, &index))
      g_strv_builder_add (known, g_ptr_array_remove_index (arrivals, index));
  for (guint i = 0; i < arrivals->len; i++)
    g_strv_builder_add (known, arrivals->pdata[i]);

  g_strfreev (self->known);
  self->known = g_strv_builder_end (known);

  return arrivals->len > 0;
}

static void
set_has_news (MusterWaitingButton *self, gboolean has_news)
{
  gtk_widget_set_visible (self->news, has_news);
  muster_widget_set_class (self, "news", has_news);
}

static void
muster_waiting_button_toggled (GtkToggleButton *button)
{
  set_has_news (MUSTER_WAITING_BUTTON (button), FALSE);
}

static void
muster_waiting_button_finalize (GObject *object)
{
  g_strfreev (MUSTER_WAITING_BUTTON (object)->known);

  G_OBJECT_CLASS (muster_waiting_button_parent_class)->finalize (object);
}

static void
muster_waiting_button_class_init (MusterWaitingButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_waiting_button_finalize;
  GTK_TOGGLE_BUTTON_CLASS (klass)->toggled = muster_waiting_button_toggled;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "waiting-button.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterWaitingButton, newest);
  gtk_widget_class_bind_template_child (widget_class, MusterWaitingButton, count);
  gtk_widget_class_bind_template_child (widget_class, MusterWaitingButton, news);
}

static void
muster_waiting_button_init (MusterWaitingButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_waiting_button_show (MusterWaitingButton *self, const MusterBoard *board, gboolean narrow)
{
  g_autoptr (GPtrArray) texts = list_waiting (board);
  g_autoptr (GString) words = g_string_new (NULL);

  if (remember (self, texts) && !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self)))
    set_has_news (self, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), texts->len > 0);
  if (texts->len == 0)
    return;

  gtk_inscription_set_text (self->newest, self->known[texts->len - 1]);
  gtk_widget_set_visible (GTK_WIDGET (self->newest), !narrow);
  muster_label_printf (self->count, "%u", texts->len);

  g_string_printf (words, ngettext ("%u thing is waiting", "%u things are waiting", texts->len),
                   texts->len);
  muster_text_join (words, " · ", self->known[texts->len - 1]);
  muster_widget_explain (self, words->str);
}
