#include "core/muster-text.h"
#include "storage/compare/muster-comparison-private.h"

#include <glib/gi18n.h>

static char *
dup_side (const MusterShowing *side, gboolean with_detail)
{
  g_auto (GStrv) lines = NULL;
  g_autofree char *detail = NULL;

  if (side->text == NULL)
    return g_strdup (C_ ("value", "none"));
  if (!with_detail || side->detail == NULL)
    return g_strdup (side->text);

  lines = g_strsplit (side->detail, "\n", -1);
  detail = g_strjoinv ("; ", lines);
  return g_strdup_printf ("%s (%s)", side->text, detail);
}

void
muster_showing_set_amount (MusterShowing *self, int amount)
{
  g_free (self->text);
  self->text = g_strdup_printf ("%d", amount);
  self->amount = amount;
}

void
muster_showing_add_detail (MusterShowing *self, char *line)
{
  g_autofree char *taken = line;
  g_autofree char *earlier = NULL;

  if (muster_text_is_empty (taken))
    return;

  earlier = self->detail;
  self->detail = earlier != NULL ? g_strjoin ("\n", earlier, taken, NULL) : g_strdup (taken);
}

int
muster_contrast_get_change (const MusterContrast *self)
{
  gboolean have_both = self->sides[0].text != NULL && self->sides[1].text != NULL;

  if (self->kind == MUSTER_CONTRAST_PIECES || (self->kind == MUSTER_CONTRAST_FIGURE && have_both))
    return self->sides[1].amount - self->sides[0].amount;

  return 0;
}

char *
muster_contrast_dup_line (const MusterContrast *self)
{
  gboolean with_detail = g_strcmp0 (self->sides[0].detail, self->sides[1].detail) != 0;
  g_autofree char *first = dup_side (&self->sides[0], with_detail);
  g_autofree char *second = dup_side (&self->sides[1], with_detail);

  if (!self->differs)
    /* Translators: something that two armies have alike, and its value. */
    return g_strdup_printf (_ ("%s: %s in both"), self->title, second);

  return g_strdup_printf (_ ("%s: %s → %s"), self->title, first, second);
}
