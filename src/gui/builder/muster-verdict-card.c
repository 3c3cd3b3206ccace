#include "config.h"

#include "gui/builder/muster-verdict-card.h"

#include "core/muster-text.h"
#include "gui/advisor/muster-fix-list.h"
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
  GtkBox *findings; /* a label and a MusterFixList for each */
  GtkLabel *footnote;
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
  muster_widget_set_class (label, "breach", finding->severity == MUSTER_SEVERITY_ERROR);
}

/* The labels are kept, so that those of unchanged findings are not laid out again. Their fixes stay
 * until the next are known. */
static void
show_findings (MusterVerdictCard *self, const MusterVerdict *verdict)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->findings));

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (child == NULL)
        gtk_box_append (self->findings, child = muster_paragraph_new (NULL, NULL));
      show_finding (GTK_LABEL (child), finding, &verdict->roster);
      gtk_widget_show (child);
      child = gtk_widget_get_next_sibling (child);
      if (!MUSTER_IS_FIX_LIST (child))
        continue;

      if (verdict->standing != MUSTER_STANDING_ILLEGAL ||
          finding->severity == MUSTER_SEVERITY_WARNING)
        gtk_widget_hide (child);
      child = gtk_widget_get_next_sibling (child);
    }
  for (; child != NULL; child = gtk_widget_get_next_sibling (child))
    gtk_widget_hide (child);
}

static void
show_standing (MusterVerdictCard *self, MusterStanding standing, const char *title)
{
  muster_widget_set_standing (self, standing);
  muster_glyph_icon_set_glyph (self->glyph, muster_standing_get_glyph (standing));
  gtk_label_set_text (self->title, title);
}

static GtkWidget *
get_fix_list (MusterVerdictCard *self, GtkWidget *label)
{
  if (!MUSTER_IS_FIX_LIST (gtk_widget_get_next_sibling (label)))
    gtk_box_insert_child_after (self->findings, g_object_new (MUSTER_TYPE_FIX_LIST, NULL), label);

  return gtk_widget_get_next_sibling (label);
}

static const char *
get_footnote (const MusterAdvice *fixes, gboolean is_searching)
{
  if (fixes == NULL)
    return is_searching ? _ ("Looking for fixes…") : NULL;
  if (fixes->suggestions->len == 0)
    return fixes->is_proven ? _ ("No change of purchases would make it legal.")
                            : _ ("No fix was found in the time, but there may be one.");

  return fixes->is_proven
             ? NULL
             : _ ("These are the best fixes found in the time. There may be smaller ones.");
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
  gtk_widget_class_bind_template_child (widget_class, MusterVerdictCard, footnote);
}

static void
muster_verdict_card_init (MusterVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_verdict_card_show (MusterVerdictCard *self, const MusterVerdict *verdict)
{
  guint n_grave = 0;

  for (guint i = 0; i < verdict->findings->len; i++)
    n_grave += ((MusterFinding *) verdict->findings->pdata[i])->severity > MUSTER_SEVERITY_WARNING;

  show_findings (self, verdict);
  show_standing (self, verdict->standing, muster_verdict_card_get_title (verdict));
  gtk_widget_remove_css_class (GTK_WIDGET (self), "previewing");
  if (verdict->standing != MUSTER_STANDING_ILLEGAL)
    gtk_widget_hide (GTK_WIDGET (self->footnote));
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

void
muster_verdict_card_show_fixes (MusterVerdictCard *self,
                                const MusterVerdict *verdict,
                                const MusterAdvice *fixes,
                                gboolean is_searching)
{
  const char *footnote =
      verdict->standing == MUSTER_STANDING_ILLEGAL ? get_footnote (fixes, is_searching) : NULL;
  g_autoptr (GPtrArray) offered = g_ptr_array_new ();
  guint n_passed = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->findings)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (MUSTER_IS_FIX_LIST (child))
      gtk_widget_hide (child);
    else if (fixes != NULL && n_passed < verdict->findings->len)
      {
        child = get_fix_list (self, child);
        muster_fix_list_show (MUSTER_FIX_LIST (child), fixes, verdict,
                              verdict->findings->pdata[n_passed++], offered);
      }

  muster_label_show (self->footnote, footnote);
}

void
muster_verdict_card_preview (MusterVerdictCard *self, const MusterVerdict *proposed)
{
  gboolean is_legal = proposed->standing == MUSTER_STANDING_LEGAL;

  show_standing (self, proposed->standing,
                 is_legal ? _ ("Would Be Legal") : muster_verdict_card_get_title (proposed));
  gtk_label_set_text (self->count, _ ("preview"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "previewing");
}

gboolean
muster_verdict_card_focus_fix (MusterVerdictCard *self)
{
  return gtk_widget_child_focus (GTK_WIDGET (self->findings), GTK_DIR_TAB_FORWARD);
}

const char *
muster_verdict_card_get_title (const MusterVerdict *verdict)
{
  if (verdict->standing == MUSTER_STANDING_ILLEGAL && !muster_army_data_is_locked (verdict->army))
    return _ ("Not Legal Yet");

  return _ (muster_standings[verdict->standing].name);
}
