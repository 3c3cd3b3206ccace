#include "config.h"

#include "gui/battles/muster-slip.h"

#include "core/muster-text.h"
#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-tooltip.h"
#include "gui/widgets/muster-wrap-bin.h"
#include "print/muster-battle-sheet.h"

#include <glib/gi18n.h>

struct _MusterSlip
{
  GtkBox parent_instance;

  GtkLabel *status;
  GtkLabel *caption;
  GtkBox *sides;
};

G_DEFINE_FINAL_TYPE (MusterSlip, muster_slip, GTK_TYPE_BOX)

static GtkWidget *
new_line (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, css_class);
  muster_widget_update_tooltip (label, text);

  return label;
}

/* Takes a second line before it is cut short. */
static GtkWidget *
new_words (const char *text, const char *css_class)
{
  GtkWidget *label = new_line (text, css_class);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, "width-chars",
                3, NULL);

  return label;
}

static GtkWidget *
new_pair (GtkWidget *start, GtkWidget *end)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), start);
  gtk_box_append (GTK_BOX (box), end);

  return box;
}

static GtkWidget *
new_score (const MusterFact *fact)
{
  GtkWidget *value = gtk_label_new (fact->value.text);

  gtk_widget_add_css_class (value, "figure");

  return new_pair (new_words (fact->label.text, "detail"), value);
}

static GtkWidget *
new_side (const MusterSection *section, MusterSubject side)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *title = new_pair (muster_glyph_icon_new (muster_side_get_emblem (side)),
                               new_words (section->title ? section->title : "", "heading"));
  g_autoptr (GString) particulars = g_string_new (NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), side == MUSTER_SIDE_A ? "a" : "b");
  muster_widget_set_side (title, side);
  /* The scores stay abreast when only one name wraps. */
  gtk_widget_set_vexpand (title, TRUE);
  gtk_box_append (box, title);
  for (guint i = 0; i < section->items->len; i++)
    {
      const MusterFact *fact = &g_array_index (section->items, MusterFact, i);

      if (fact->is_boxed)
        gtk_box_append (box, new_score (fact));
      else
        muster_text_join (particulars, " · ", fact->value.text);
    }
  gtk_box_insert_child_after (box, new_line (particulars->str, "detail"), title);

  return muster_wrap_bin_new (GTK_WIDGET (box));
}

static void
muster_slip_class_init (MusterSlipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "slip.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSlip, status);
  gtk_widget_class_bind_template_child (widget_class, MusterSlip, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterSlip, sides);
}

static void
muster_slip_init (MusterSlip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_slip_show (MusterSlip *self, MusterBattle *battle)
{
  const MusterState *state = muster_battle_get_state (battle);
  int turns = muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN);
  g_autoptr (MusterSheet) sheet = muster_battle_sheet_new (battle, MUSTER_BATTLE_SHEET_SLIP);
  const GArray *sides = g_array_index (sheet->blocks, MusterBlock, 0).facts;
  g_autofree char *date = muster_battle_sheet_format_date (battle);

  gtk_label_set_text (self->status, sheet->heading.subtitle.strong);
  if (muster_state_is_over (state))
    /* Translators: the date of a battle, and its length. */
    muster_label_printf (self->caption, ngettext ("%s · %d turn", "%s · %d turns", turns), date,
                         turns);
  else
    muster_label_printf (self->caption, _ ("%s · unfinished"), date);

  muster_box_clear (self->sides);
  for (guint i = 0; i < sides->len; i++)
    gtk_box_append (self->sides,
                    new_side (&g_array_index (sides, MusterSection, i), MUSTER_SIDE_A + (int) i));
}
