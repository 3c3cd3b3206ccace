#include "core/muster-event.h"
#include "core/muster-figures.h"
#include "storage/compare/muster-comparison-private.h"

#include <glib/gi18n.h>

static void
free_contrast (gpointer data)
{
  MusterContrast *contrast = data;

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      g_free (contrast->sides[side].text);
      g_free (contrast->sides[side].detail);
    }
  g_free (contrast->title);
  g_free (contrast->detail);
  g_free (contrast);
}

static MusterList *
get_list (const MusterComparison *self, int side)
{
  return self->verdicts[side]->army->list;
}

/* A player's copy of a list has an id of its own. Two built-in lists are two, however alike. */
static MusterKinship
find_kinship (MusterList *first, MusterList *second)
{
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();

  if (first->game != second->game)
    return MUSTER_KINSHIP_UNRELATED;
  if (g_str_equal (first->id, second->id))
    return g_str_equal (first->hash, second->hash) ? MUSTER_KINSHIP_SAME_LIST
                                                   : MUSTER_KINSHIP_VERSIONS;
  if (!muster_list_is_own (first) && !muster_list_is_own (second))
    return MUSTER_KINSHIP_UNRELATED;

  g_ptr_array_add (candidates, first);
  return muster_list_find_earlier (candidates, second) != NULL ? MUSTER_KINSHIP_VERSIONS
                                                               : MUSTER_KINSHIP_UNRELATED;
}

static void
add_standing (MusterComparison *self)
{
  MusterContrast *contrast =
      muster_comparison_add (self, MUSTER_TOPIC_VERDICT, MUSTER_CONTRAST_STANDING, _ ("Verdict"));

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      const MusterVerdict *verdict = self->verdicts[side];
      MusterShowing *showing = &contrast->sides[side];

      showing->amount = (int) verdict->standing;
      showing->text = g_strdup (_ (muster_standings[verdict->standing].name));
      for (guint i = 0; i < verdict->findings->len; i++)
        {
          const MusterFinding *finding = verdict->findings->pdata[i];
          g_auto (MusterWording) wording = { 0 };

          if (finding->severity < MUSTER_SEVERITY_MANUAL)
            continue;

          muster_finding_word (finding, &verdict->roster, &wording);
          muster_showing_add_detail (showing, g_strdup (wording.title));
        }
    }
}

static void
add_lists (MusterComparison *self)
{
  MusterContrast *contrast;

  if (self->kinship == MUSTER_KINSHIP_SAME_LIST)
    return;

  contrast = muster_comparison_add (self, MUSTER_TOPIC_VERDICT, MUSTER_CONTRAST_WORDS, _ ("List"));
  contrast->differs = TRUE;
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      const MusterList *list = get_list (self, side);

      contrast->sides[side].text = g_strdup (list->name);
      muster_showing_add_detail (&contrast->sides[side],
                                 self->kinship == MUSTER_KINSHIP_VERSIONS
                                     ? g_strdup_printf (_ ("Version %s"), list->version)
                                     : muster_list_format_years (list));
    }
}

static void
add_events (MusterComparison *self)
{
  const MusterEvent *events[] = { self->verdicts[0]->army->event, self->verdicts[1]->army->event };
  MusterContrast *contrast;

  if (events[0] == NULL && events[1] == NULL)
    return;

  contrast = muster_comparison_add (self, MUSTER_TOPIC_VERDICT, MUSTER_CONTRAST_WORDS, _ ("Event"));
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      const MusterEvent *event = events[side];
      const MusterEvent *other = events[!side];

      contrast->sides[side].text =
          g_strdup (event != NULL ? event->name : C_ ("tournament", "None"));
      if (event != NULL && other != NULL && event->revision != other->revision)
        contrast->sides[side].detail = g_strdup_printf (_ ("Revision %d"), event->revision);
    }
}

/* A figure is MUSTER_UNKNOWN for an army that has none. Returns NULL if neither has. */
static MusterContrast *
add_figures (MusterComparison *self, MusterTopic topic, const char *title, const int *figures)
{
  MusterContrast *contrast;

  if (figures[0] == MUSTER_UNKNOWN && figures[1] == MUSTER_UNKNOWN)
    return NULL;

  contrast = muster_comparison_add (self, topic, MUSTER_CONTRAST_FIGURE, title);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    if (figures[side] != MUSTER_UNKNOWN)
      muster_showing_set_amount (&contrast->sides[side], figures[side]);

  return contrast;
}

static char *
describe_spending (const MusterRoster *roster)
{
  const char *names[MUSTER_N_SPENDINGS] = {
    [MUSTER_SPENT_ON_UNITS] = muster_game_say (roster->list->game, "rows", _ ("Units")),
    [MUSTER_SPENT_ON_TERRAIN] = _ ("Terrain"),
    [MUSTER_SPENT_ON_EXTRAS] = muster_game_say (roster->list->game, "extras", _ ("Extras")),
  };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MUSTER_N_SPENDINGS; i++)
    if (roster->spent_on[i] != 0)
      g_string_append_printf (text, "%s%s\u00a0%d", text->len > 0 ? " · " : "", names[i],
                              roster->spent_on[i]);

  return g_string_free (text, FALSE);
}

static void
add_points (MusterComparison *self)
{
  int spent[MUSTER_N_SIDES];
  int budgets[MUSTER_N_SIDES];
  MusterContrast *contrast;

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      const MusterVerdict *verdict = self->verdicts[side];
      gboolean has_points = muster_game_has_points (get_list (self, side)->game);

      spent[side] = has_points ? verdict->roster.spent : MUSTER_UNKNOWN;
      budgets[side] = has_points && muster_verdict_has_budget (verdict) ? verdict->army->budget
                                                                        : MUSTER_UNKNOWN;
    }

  contrast = add_figures (self, MUSTER_TOPIC_POINTS, _ ("Points"), spent);
  for (int side = 0; contrast != NULL && side < MUSTER_N_SIDES; side++)
    muster_showing_add_detail (&contrast->sides[side],
                               describe_spending (muster_comparison_get_roster (self, side)));
  add_figures (self, MUSTER_TOPIC_POINTS, _ ("Budget"), budgets);
}

static void
add_ratings (MusterComparison *self, const MusterGame *game)
{
  for (guint i = 0; game->ratings[i].id != NULL; i++)
    {
      const MusterRating *rating = &game->ratings[i];
      int figures[MUSTER_N_SIDES];
      MusterContrast *contrast;

      for (int side = 0; side < MUSTER_N_SIDES; side++)
        {
          const MusterRoster *roster = muster_comparison_get_roster (self, side);

          figures[side] = roster->list->game == game && muster_roster_has_figure (roster, i)
                              ? roster->ratings[i]
                              : MUSTER_UNKNOWN;
        }

      contrast =
          add_figures (self, MUSTER_TOPIC_RATINGS, muster_rating_get_label (rating), figures);
      if (contrast != NULL && rating->notation != NULL)
        contrast->meaning = _ (rating->name);
    }
}

/* Those that bear on buying, and those that either army has set for itself. */
static void
add_rules (MusterComparison *self)
{
  const MusterRuleBook *book = muster_rule_values_get_book (self->verdicts[0]->rules);

  for (guint i = 0; i < book->n_rules; i++)
    {
      const MusterRule *rule = &book->rules[i];
      gboolean matters = FALSE;
      int values[MUSTER_N_SIDES];
      MusterContrast *contrast;

      for (int side = 0; side < MUSTER_N_SIDES; side++)
        {
          const MusterVerdict *verdict = self->verdicts[side];

          values[side] = muster_rule_values_get (verdict->rules, rule);
          matters |= rule->buying ||
                     muster_rule_values_get_state (verdict->army->rules, rule) != MUSTER_RULE_UNSET;
        }
      if (!matters || values[0] == values[1])
        continue;

      contrast =
          muster_comparison_add (self, MUSTER_TOPIC_RULES, MUSTER_CONTRAST_WORDS, _ (rule->title));
      for (int side = 0; side < MUSTER_N_SIDES; side++)
        contrast->sides[side].text = muster_rule_format (rule, values[side]);
    }
}

static int
compare_topics (gconstpointer a, gconstpointer b)
{
  return (int) (*(MusterContrast *const *) a)->topic - (int) (*(MusterContrast *const *) b)->topic;
}

static void
count_differences (MusterComparison *self)
{
  for (guint i = 0; i < self->contrasts->len; i++)
    {
      MusterContrast *contrast = self->contrasts->pdata[i];
      const MusterShowing *sides = contrast->sides;

      contrast->differs |= g_strcmp0 (sides[0].text, sides[1].text) != 0 ||
                           g_strcmp0 (sides[0].detail, sides[1].detail) != 0;
      self->n_differences += contrast->differs;
    }
}

MusterContrast *
muster_comparison_add (MusterComparison *self,
                       MusterTopic topic,
                       MusterContrastKind kind,
                       const char *title)
{
  MusterContrast *contrast = g_new (MusterContrast, 1);

  *contrast = (MusterContrast){ topic, kind, g_strdup (title) };
  g_ptr_array_add (self->contrasts, contrast);

  return contrast;
}

MusterComparison *
muster_comparison_new (MusterVerdict *first, MusterVerdict *second)
{
  MusterComparison *self = g_new0 (MusterComparison, 1);
  const MusterGame *game = first->army->list->game;
  g_autoptr (MusterMatch) match = NULL;

  self->verdicts[0] = muster_verdict_ref (first);
  self->verdicts[1] = muster_verdict_ref (second);
  self->kinship = find_kinship (get_list (self, 0), get_list (self, 1));
  self->contrasts = g_ptr_array_new_with_free_func (free_contrast);
  if (self->kinship != MUSTER_KINSHIP_UNRELATED)
    match = muster_match_new (get_list (self, 0), get_list (self, 1), MUSTER_MATCH_BY_ID);

  add_standing (self);
  add_lists (self);
  add_events (self);
  add_points (self);
  add_ratings (self, game);
  if (get_list (self, 1)->game != game)
    add_ratings (self, get_list (self, 1)->game);
  else
    add_rules (self);
  muster_comparison_add_units (self, match);
  muster_comparison_add_terrain (self);
  muster_comparison_add_options (self, match);

  g_ptr_array_sort (self->contrasts, compare_topics);
  count_differences (self);

  return self;
}

void
muster_comparison_free (MusterComparison *self)
{
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    muster_verdict_unref (self->verdicts[side]);
  g_ptr_array_unref (self->contrasts);
  g_free (self);
}

const char *
muster_comparison_name_topic (const MusterComparison *self, MusterTopic topic)
{
  static const char *const names[MUSTER_N_TOPICS] = {
    [MUSTER_TOPIC_VERDICT] = N_ ("Verdict"),   [MUSTER_TOPIC_POINTS] = N_ ("Points"),
    [MUSTER_TOPIC_RATINGS] = N_ ("Ratings"),   [MUSTER_TOPIC_UNITS] = N_ ("Units"),
    [MUSTER_TOPIC_CORE] = N_ ("Core"),         [MUSTER_TOPIC_BONUS] = N_ ("Bonus"),
    [MUSTER_TOPIC_TERRAIN] = N_ ("Terrain"),   [MUSTER_TOPIC_OPTIONS] = N_ ("Extras and Options"),
    [MUSTER_TOPIC_RULES] = N_ ("Rule Values"),
  };

  return topic == MUSTER_TOPIC_UNITS
             ? muster_game_say (get_list (self, 0)->game, "rows", _ (names[topic]))
             : _ (names[topic]);
}
