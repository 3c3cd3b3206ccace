#include "config.h"

#include "gui/editor/restrictions/muster-proviso-row.h"

#include "advisor/muster-list-check.h"
#include "core/muster-text.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "storage/proviso/muster-proviso-doubts.h"
#include "storage/proviso/muster-proviso-words.h"
#include "storage/proviso/muster-totals.h"

#include <glib/gi18n.h>

struct _MusterProvisoRow
{
  GtkListBoxRow parent_instance;

  MusterGlyphIcon *glyph;
  GtkLabel *text;
  GtkLabel *meaning;
  GtkLabel *warning;
  GtkLabel *fault;
  GtkWidget *convert;
  GtkWidget *more;
  GtkWidget *delete;

  guint number;
};

G_DEFINE_FINAL_TYPE (MusterProvisoRow, muster_proviso_row, GTK_TYPE_LIST_BOX_ROW)

/* A row's action is passed on with its number. */
static void
forward (GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  g_autofree char *name = g_strconcat ("restrictions", strchr (action, '.'), NULL);

  gtk_widget_activate_action (widget, name, "u", MUSTER_PROVISO_ROW (widget)->number);
}

static char *
describe_note (const MusterProviso *note)
{
  g_autoptr (MusterTroops) marked = muster_troops_new (note->list, NULL);
  g_autofree char *rows = NULL;

  muster_proviso_tick_marked (note, marked);
  if (muster_troops_count (marked) == 0)
    return g_strdup ("");

  rows = muster_troops_describe_all (marked);

  return g_strdup_printf (_ ("Its mark is on %s."), rows);
}

static void
show_meaning (MusterProvisoRow *self, const MusterProviso *proviso)
{
  g_autofree char *meaning = muster_proviso_is_open_note (proviso)
                                 ? describe_note (proviso)
                                 : muster_totals_explain (proviso);
  g_autofree char *doubts = muster_proviso_find_doubts (proviso);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!g_str_equal (meaning, gtk_label_get_text (self->text)))
    g_string_append (text, meaning);
  if (proviso->unsure)
    muster_text_join (text, " ", _ ("It is unsure, so breaking it gives “check by hand”."));
  muster_label_show (self->meaning, text->str);
  muster_label_show (self->warning, doubts);
}

/* Returns whether it has any. */
static gboolean
show_faults (MusterProvisoRow *self, const MusterProviso *proviso, const GPtrArray *contradictions)
{
  g_autoptr (GString) faults = g_string_new (NULL);

  for (guint i = 0; muster_proviso_is_restriction (proviso) && i < contradictions->len; i++)
    {
      const MusterContradiction *contradiction = contradictions->pdata[i];
      g_autoptr (GString) others = g_string_new (NULL);
      gboolean is_at_fault = FALSE;

      for (guint j = 0; j < contradiction->restrictions->len; j++)
        {
          const MusterRestriction *restriction = contradiction->restrictions->pdata[j];
          g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), restriction->text);

          if (g_str_equal (restriction->id, proviso->id))
            is_at_fault = TRUE;
          else
            muster_text_join (others, " ", quoted);
        }

      if (is_at_fault)
        muster_text_join (faults, "\n", contradiction->summary);
      if (is_at_fault && others->len > 0)
        g_string_append_printf (g_string_append_c (faults, ' '), _ ("This contradicts: %s"),
                                others->str);
    }

  muster_label_show (self->fault, faults->str);

  return faults->len > 0;
}

static const char *
get_glyph (const MusterProviso *proviso)
{
  if (proviso->kind == MUSTER_PROVISO_BY_HAND || proviso->unsure)
    return "by-hand";
  if (muster_proviso_is_restriction (proviso))
    return "check";
  if (muster_proviso_is_option (proviso))
    return "option";
  return proviso->kind == MUSTER_PROVISO_EFFECT ? "right" : "division";
}

static void
muster_proviso_row_class_init (MusterProvisoRowClass *klass)
{
  static const char *const actions[] = { "row.edit", "row.convert", "row.limit", "row.keep",
                                         "row.delete" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, forward);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "row.delete", NULL);

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "proviso-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoRow, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoRow, text);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoRow, meaning);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoRow, warning);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoRow, fault);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoRow, convert);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoRow, more);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoRow, delete);
}

static void
muster_proviso_row_init (MusterProvisoRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_proviso_row_new (const MusterProviso *proviso, guint number, const GPtrArray *contradictions)
{
  MusterProvisoRow *self = g_object_new (MUSTER_TYPE_PROVISO_ROW, NULL);
  g_autofree char *text = muster_proviso_dup_text (proviso);
  gboolean is_by_hand = proviso->kind == MUSTER_PROVISO_BY_HAND;
  gboolean is_open = muster_proviso_is_open_note (proviso);
  gboolean is_at_fault = show_faults (self, proviso, contradictions);

  self->number = number;
  gtk_label_set_text (self->text, text);
  show_meaning (self, proviso);

  muster_glyph_icon_set_glyph (self->glyph, is_at_fault ? "warning" : get_glyph (proviso));
  if (is_at_fault || is_by_hand || proviso->unsure)
    muster_widget_set_standing (self->glyph,
                                is_at_fault ? MUSTER_STANDING_ILLEGAL : MUSTER_STANDING_BY_HAND);
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->glyph), "dim-label");

  gtk_widget_set_visible (self->convert, is_open);
  gtk_widget_set_visible (self->more, is_by_hand);
  gtk_widget_set_visible (self->delete, !is_by_hand);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), is_open ? "row.convert" : "row.edit");

  return GTK_WIDGET (self);
}
