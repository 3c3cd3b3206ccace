#include "config.h"

#include "gui/compare/muster-compare-view.h"

#include "gui/compare/muster-contrast-row.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-width-bin.h"

struct _MusterCompareView
{
  AdwBin parent_instance;

  MusterWidthBin *width_bin;
  GtkWidget *headings;
  GtkLabel *first_heading;
  GtkLabel *second_heading;
  GtkWidget *heading_gap;
  GtkScrolledWindow *scroller;
  GtkBox *topics;
  GtkWidget *alike;

  MusterComparison *comparison;
  gboolean differences_only;
  gboolean hides_verdicts;
};

enum
{
  PROP_DIFFERENCES_ONLY = 1,
};

G_DEFINE_FINAL_TYPE (MusterCompareView, muster_compare_view, ADW_TYPE_BIN)

/* The topics before the units are one summary, whose lines name themselves. */
static MusterTopic
get_section (const MusterContrast *contrast)
{
  return contrast->topic < MUSTER_TOPIC_UNITS ? MUSTER_TOPIC_VERDICT : contrast->topic;
}

static GtkBox *
add_table (MusterCompareView *self, MusterTopic topic)
{
  const char *name = muster_comparison_name_topic (self->comparison, topic);
  GtkWidget *table = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  if (topic != MUSTER_TOPIC_VERDICT)
    {
      GtkWidget *heading = muster_paragraph_new (name, "heading");

      gtk_widget_add_css_class (heading, "section-title");
      gtk_box_append (self->topics, heading);
    }
  gtk_widget_add_css_class (table, "table");
  gtk_accessible_update_property (GTK_ACCESSIBLE (table), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (self->topics, table);

  return GTK_BOX (table);
}

static void
rebuild (MusterCompareView *self)
{
  gboolean is_narrow = muster_width_bin_get_narrow (self->width_bin);
  GtkBox *tables[MUSTER_N_TOPICS] = { NULL };
  gboolean is_empty;

  gtk_widget_set_visible (self->heading_gap, !is_narrow);
  if (self->comparison == NULL)
    return;

  muster_box_clear (self->topics);
  for (guint i = 0; i < self->comparison->contrasts->len; i++)
    {
      const MusterContrast *contrast = self->comparison->contrasts->pdata[i];
      MusterTopic section = get_section (contrast);

      if ((self->differences_only && !contrast->differs) ||
          (self->hides_verdicts && contrast->kind == MUSTER_CONTRAST_STANDING))
        continue;

      if (tables[section] == NULL)
        tables[section] = add_table (self, section);
      gtk_box_append (tables[section], muster_contrast_row_new (contrast, is_narrow));
    }

  is_empty = gtk_widget_get_first_child (GTK_WIDGET (self->topics)) == NULL;
  gtk_widget_set_visible (self->alike, is_empty);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), !is_empty);
}

static void
muster_compare_view_get_property (GObject *object,
                                  G_GNUC_UNUSED guint id,
                                  GValue *value,
                                  G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_boolean (value, MUSTER_COMPARE_VIEW (object)->differences_only);
}

static void
muster_compare_view_set_property (GObject *object,
                                  G_GNUC_UNUSED guint id,
                                  const GValue *value,
                                  G_GNUC_UNUSED GParamSpec *pspec)
{
  MusterCompareView *self = MUSTER_COMPARE_VIEW (object);

  self->differences_only = g_value_get_boolean (value);
  rebuild (self);
}

static void
muster_compare_view_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_COMPARE_VIEW (object)->comparison, muster_comparison_free);

  G_OBJECT_CLASS (muster_compare_view_parent_class)->finalize (object);
}

static void
muster_compare_view_class_init (MusterCompareViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = muster_compare_view_finalize;
  object_class->get_property = muster_compare_view_get_property;
  object_class->set_property = muster_compare_view_set_property;
  g_object_class_install_property (
      object_class, PROP_DIFFERENCES_ONLY,
      g_param_spec_boolean ("differences-only", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MUSTER_TYPE_WIDTH_BIN);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "compare-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCompareView, width_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareView, headings);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareView, first_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareView, second_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareView, heading_gap);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareView, topics);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareView, alike);
  gtk_widget_class_bind_template_callback (widget_class, rebuild);
}

static void
muster_compare_view_init (MusterCompareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

void
muster_compare_view_show (MusterCompareView *self, MusterVerdict *first, MusterVerdict *second)
{
  g_autoptr (MusterComparison) previous = NULL;

  if (self->comparison != NULL && self->comparison->verdicts[0] == first &&
      self->comparison->verdicts[1] == second)
    return;

  previous = self->comparison;
  self->comparison = muster_comparison_new (first, second);
  rebuild (self);
}

void
muster_compare_view_set_headings (MusterCompareView *self, const char *first, const char *second)
{
  gtk_label_set_text (self->first_heading, first);
  gtk_label_set_text (self->second_heading, second);
  gtk_widget_set_visible (self->headings, TRUE);
}

void
muster_compare_view_hide_verdicts (MusterCompareView *self)
{
  self->hides_verdicts = TRUE;
}

const MusterComparison *
muster_compare_view_get_comparison (MusterCompareView *self)
{
  return self->comparison;
}
