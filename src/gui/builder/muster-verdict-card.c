#include "config.h"

#include "gui/builder/muster-verdict-card.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterVerdictCard
{
  GtkBox parent_instance;

  MusterGlyphIcon *glyph;
  GtkLabel *title;
  GtkLabel *count;
  GtkLabel *all_clear;
  GtkBox *findings;
};

G_DEFINE_FINAL_TYPE (MusterVerdictCard, muster_verdict_card, GTK_TYPE_BOX)

/* The card is narrow, and would often leave a sentence's last number alone on a line. */
static void
bind_last_numbers (GString *text)
{
  for (gssize i = (gssize) text->len - 1; i >= 0; i--)
    {
      gsize digits = strspn (text->str + i + 1, G_CSET_DIGITS);

      if (text->str[i] == ' ' && digits > 0 && text->str[i + 1 + digits] == '.')
        g_string_insert (g_string_erase (text, i, 1), i, "\u00A0");
    }
}

static void
show_finding (GtkLabel *label, const MusterFinding *finding, const MusterRoster *roster)
{
  g_auto (MusterWording) wording = { 0 };
  g_autoptr (GString) body = g_string_new (NULL);
  gboolean is_warning = finding->severity == MUSTER_SEVERITY_WARNING;

  muster_finding_word (finding, roster, &wording);
  muster_text_join (body, " ", wording.rule);
  muster_text_join (body, is_warning ? " " : "\n", wording.remedy);
  bind_last_numbers (body);
  muster_label_printf_markup (label, "<b>%s</b>\n%s", wording.title, body->str);
  muster_widget_set_class (label, "quiet", is_warning);
}

static void
muster_verdict_card_class_init (MusterVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterVerdictCard, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterVerdictCard, title);
  gtk_widget_class_bind_template_child (widget_class, MusterVerdictCard, count);
  gtk_widget_class_bind_template_child (widget_class, MusterVerdictCard, all_clear);
  gtk_widget_class_bind_template_child (widget_class, MusterVerdictCard, findings);
}

static void
muster_verdict_card_init (MusterVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_verdict_card_show (MusterVerdictCard *self, const MusterVerdict *verdict)
{
  GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (self->findings));
  guint n_grave = 0;

  /* The labels are kept, so that those of unchanged findings are not laid out again. */
  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (label == NULL)
        gtk_box_append (self->findings, label = muster_paragraph_new (NULL, NULL));
      show_finding (GTK_LABEL (label), finding, &verdict->roster);
      gtk_widget_show (label);
      label = gtk_widget_get_next_sibling (label);
      n_grave += finding->severity > MUSTER_SEVERITY_WARNING;
    }
  for (; label != NULL; label = gtk_widget_get_next_sibling (label))
    gtk_widget_hide (label);

  muster_widget_set_standing (self, verdict->standing);
  muster_glyph_icon_set_glyph (self->glyph, muster_standing_get_glyph (verdict->standing));
  gtk_label_set_text (self->title, muster_verdict_card_get_title (verdict));
  muster_label_printf (self->count, ngettext ("%u finding", "%u findings", n_grave), n_grave);
  gtk_widget_set_visible (GTK_WIDGET (self->count), n_grave > 0);
  gtk_label_set_text (
      self->all_clear,
      muster_game_has_points (verdict->roster.list->game)
          ? muster_game_say (verdict->roster.list->game, "all-clear",
                             _ ("Points, maxima and the list’s limits are all met."))
          : _ ("The army is as its list allows."));
  gtk_widget_set_visible (GTK_WIDGET (self->all_clear), n_grave == 0);
}

const char *
muster_verdict_card_get_title (const MusterVerdict *verdict)
{
  if (verdict->standing == MUSTER_STANDING_ILLEGAL && !muster_army_data_is_locked (verdict->army))
    return _ ("Not Legal Yet");

  return _ (muster_standings[verdict->standing].name);
}
