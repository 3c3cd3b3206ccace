#include "core/muster-text.h"
#include "gui/import/muster-gloss-private.h"

#include <glib/gi18n.h>

#define CORE_GUESS "core-guess"

static const struct
{
  const char *style;
  const char *glyph;
} levels[] = {
  [MUSTER_DOUBT_REMARK] = { "put-right", "check" },
  [MUSTER_DOUBT_GUESS] = { "guess", "assumed" },
  [MUSTER_DOUBT_WARNING] = { "suspect", "warning" },
  [MUSTER_DOUBT_FATAL] = { "fatal", "close" },
};

static MusterGloss *
add_doubt (GArray *to, guint part, guint line, MusterDoubtLevel level, const char *text)
{
  MusterGloss gloss = {
    MUSTER_GLOSS_DOUBT,           part,         line,           line, .style = levels[level].style,
    .glyph = levels[level].glyph, .text = text, .level = level,
  };

  g_array_append_val (to, gloss);

  return &g_array_index (to, MusterGloss, to->len - 1);
}

static guint
find_part (const MusterReading *reading, guint line)
{
  guint part = reading->parts->len - 1;

  while (part > 0 && muster_reading_get_part (reading, part)->first_line > line)
    part--;

  return part;
}

static void
add_readers_doubt (Glossator *self, const MusterDoubt *doubt)
{
  set_offer (add_doubt (self->doubts, find_part (self->reading, doubt->line), doubt->line,
                        doubt->level, doubt->message),
             doubt->offer, doubt->answer);
}

static void
add_amendment (Glossator *self, guint part, const MusterPartOutcome *outcome)
{
  GString *changes = g_string_new (NULL);
  MusterGloss *gloss;

  for (guint i = 0; i < outcome->changes->len; i++)
    muster_text_join (changes, "\n", outcome->changes->pdata[i]);

  gloss = add_doubt (self->doubts, part, outcome->part->first_line, MUSTER_DOUBT_GUESS,
                     keep (self, g_string_free (changes, FALSE)));
  gloss->glyph = "edit";
  gloss->caption = keep (self, g_strdup_printf (_ ("Apply the official amendment “%s”"),
                                                _ (outcome->amendment->title)));
  gloss->deed = MUSTER_DEED_TOGGLE_AMENDMENT;
  gloss->is_on = !muster_import_get_choices (self->import, part)->declines_amendment;
}

static void
add_lack_of_list (Glossator *self, guint part, const MusterPartOutcome *outcome)
{
  guint line = outcome->part->first_line;
  MusterGloss *gloss =
      add_doubt (self->doubts, part, line, MUSTER_DOUBT_FATAL,
                 _ ("This is a finished army, and Muster has not found its list."));

  gloss->deed = MUSTER_DEED_PASTE_LIST;
  gloss->offer = _ ("Paste the List First…");
  if (outcome->nearest != NULL)
    {
      gloss = add_doubt (self->doubts, part, line, MUSTER_DOUBT_GUESS,
                         keep (self, g_strdup_printf (_ ("The list that it is most like is “%s”."),
                                                      outcome->nearest->name)));
      gloss->deed = MUSTER_DEED_CLAIM_NEAREST;
      gloss->offer = _ ("Use That List");
    }

  set_offer (add_doubt (self->doubts, part, line, MUSTER_DOUBT_GUESS,
                        _ ("Without its list the army can be played, but not checked.")),
             _ ("Keep as a Fixed Force"),
             (MusterAnswer){ part, MUSTER_ANSWER_KIND, MUSTER_PART_FORCE });
}

/* The gravest of the reader's doubts are mismatches too. */
static gboolean
is_told (const Glossator *self, const MusterMismatch *mismatch)
{
  for (guint i = 0; i < self->reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (self->reading->doubts, MusterDoubt, i);

      if (doubt->line == mismatch->line && g_str_equal (doubt->message, mismatch->message))
        return TRUE;
    }

  return FALSE;
}

static void
add_outcomes_doubts (Glossator *self, guint part)
{
  const MusterPartOutcome *outcome = muster_import_get_outcome (self->import, part);

  if (outcome->problem != NULL)
    add_doubt (self->doubts, part, outcome->part->first_line, MUSTER_DOUBT_FATAL, outcome->problem);
  if (outcome->amendment != NULL)
    add_amendment (self, part, outcome);
  if (outcome->part->kind == MUSTER_PART_ENTRY && outcome->claimed == NULL)
    add_lack_of_list (self, part, outcome);

  for (guint i = 0; outcome->mismatches != NULL && i < outcome->mismatches->len; i++)
    {
      const MusterMismatch *mismatch = outcome->mismatches->pdata[i];

      if (!is_told (self, mismatch))
        add_doubt (self->doubts, part, mismatch->line, MUSTER_DOUBT_WARNING, mismatch->message);
    }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) ((const MusterGloss *) a)->first_line - (int) ((const MusterGloss *) b)->first_line;
}

/* A guess at the end of a core goes under the title of the bonus, if there is one. */
static gboolean
is_about_divider (const MusterReading *reading, const MusterDoubt *doubt)
{
  const MusterPart *part = muster_reading_get_part (reading, find_part (reading, doubt->line));

  return g_str_equal (doubt->id, CORE_GUESS) && part->n_core_rows < part->n_rows;
}

void
muster_glossator_collect_doubts (Glossator *self)
{
  for (guint i = 0; i < self->reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (self->reading->doubts, MusterDoubt, i);

      if (!is_about_divider (self->reading, doubt))
        add_readers_doubt (self, doubt);
    }
  for (guint i = 0; i < self->reading->parts->len; i++)
    add_outcomes_doubts (self, i);

  g_array_sort (self->doubts, compare_lines);
}

void
muster_glossator_place_doubts_above (Glossator *self, guint line)
{
  for (; self->n_doubts_placed < self->doubts->len; self->n_doubts_placed++)
    {
      const MusterGloss *doubt = &g_array_index (self->doubts, MusterGloss, self->n_doubts_placed);

      if (doubt->first_line >= line)
        break;
      g_array_append_vals (self->glosses->all, doubt, 1);
    }
}

static void
add_core_guess (Glossator *self, const MusterDoubt *doubt)
{
  const char *text =
      keep (self, g_strjoin (" ", doubt->message,
                             _ ("To end it after another row, press that row’s button."), NULL));

  set_offer (add_doubt (self->glosses->all, self->part, doubt->line, doubt->level, text),
             _ ("That’s Right"),
             (MusterAnswer){ self->part, MUSTER_ANSWER_CORE_ROWS,
                             (int) self->outcome->part->n_core_rows });
}

void
muster_glossator_place_core_guess (Glossator *self)
{
  for (guint i = 0; i < self->reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (self->reading->doubts, MusterDoubt, i);

      if (is_about_divider (self->reading, doubt) &&
          find_part (self->reading, doubt->line) == self->part)
        add_core_guess (self, doubt);
    }
}

const char *
muster_doubt_level_get_glyph (MusterDoubtLevel level)
{
  return levels[level].glyph;
}
