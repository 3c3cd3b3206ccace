#include "config.h"

#include "gui/battles/muster-report-row.h"

#include "core/muster-text.h"
#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"
#include "print/muster-battle-sheet.h"

#include <glib/gi18n.h>

struct _MusterReportRow
{
  GtkBox parent_instance;

  MusterGlyphIcon *emblem;
  GtkLabel *text;
  MusterGlyphIcon *pencil;

  MusterReportItem *item;
};

G_DEFINE_FINAL_TYPE (MusterReportRow, muster_report_row, GTK_TYPE_BOX)

static void
show_text (MusterReportRow *self, const MusterReportItem *item)
{
  g_autofree char *own_marks = muster_battle_sheet_format_marks (&item->line);
  g_autoptr (GString) marks = g_string_new (own_marks);

  muster_text_join (marks, ", ", item->is_by_hand ? _ ("by hand") : NULL);
  if (marks->len == 0)
    gtk_label_set_text (self->text, item->line.text);
  else
    muster_label_printf_markup (
        self->text, "<span strikethrough='%s'>%s</span>  <small><b>%s</b></small>",
        item->line.is_struck ? "true" : "false", item->line.text, marks->str);
}

static void
muster_report_row_finalize (GObject *object)
{
  g_clear_object (&MUSTER_REPORT_ROW (object)->item);

  G_OBJECT_CLASS (muster_report_row_parent_class)->finalize (object);
}

static void
muster_report_row_class_init (MusterReportRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_report_row_finalize;

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "report-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterReportRow, emblem);
  gtk_widget_class_bind_template_child (widget_class, MusterReportRow, text);
  gtk_widget_class_bind_template_child (widget_class, MusterReportRow, pencil);
}

static void
muster_report_row_init (MusterReportRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_report_row_set_item (MusterReportRow *self, MusterReportItem *item)
{
  const MusterLogLine *line = &item->line;
  gboolean is_line = item->kind == MUSTER_REPORT_LINE;

  g_set_object (&self->item, item);
  show_text (self, item);
  muster_widget_set_class (self, "turn", item->kind == MUSTER_REPORT_TURN);
  muster_widget_set_class (self, "phase", item->kind == MUSTER_REPORT_PHASE);
  muster_widget_set_class (self, "quiet", line->is_minor || line->is_struck);
  muster_widget_set_class (self, "upshot", is_line && line->part == 0);

  gtk_widget_set_visible (GTK_WIDGET (self->emblem), is_line);
  muster_glyph_icon_set_glyph (self->emblem,
                               item->side_name ? muster_side_get_emblem (line->side) : NULL);
  muster_widget_set_side (self->emblem, line->side);
  muster_widget_explain (self->emblem, item->side_name ? item->side_name : _ ("The battle"));
  gtk_widget_set_visible (GTK_WIDGET (self->pencil), line->can_strike || line->can_correct);
}

MusterReportItem *
muster_report_row_get_item (MusterReportRow *self)
{
  return self->item;
}
