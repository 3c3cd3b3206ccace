#include "storage/proviso/muster-proviso-words.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

typedef struct
{
  const MusterProviso *proviso;
  gboolean spells_out;
  GString *text;
  GPtrArray *strings; /* that live until the text is done */
} Composer;

static void say (Composer *composer, const char *format, ...) G_GNUC_PRINTF (2, 3);

static const char *
keep (Composer *composer, char *string)
{
  g_ptr_array_add (composer->strings, string);

  return string;
}

static void
say (Composer *composer, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  muster_text_join (composer->text, " ", keep (composer, g_strdup_vprintf (format, arguments)));
  va_end (arguments);
}

static const char *
name (Composer *composer, const MusterTroops *troops, int count)
{
  return keep (composer, composer->spells_out ? muster_troops_describe (troops)
                                              : muster_troops_dup_name (troops, count));
}

/* The nth troops, after the number @count; 0 for the plural. */
static const char *
name_nth (Composer *composer, guint nth, int count)
{
  return name (composer, muster_proviso_get_troops (composer->proviso, nth), count);
}

/* The nth troops, where each of them is meant, and not any. */
static const char *
name_each (Composer *composer, guint nth)
{
  const MusterTroops *troops = muster_proviso_get_troops (composer->proviso, nth);

  return composer->spells_out || *troops->name == '\0'
             ? keep (composer, muster_troops_describe_all (troops))
             : troops->name;
}

static const char *
name_all (Composer *composer)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < composer->proviso->troops->len; i++)
    muster_text_join (names, "; ", name_nth (composer, i, 0));

  return keep (composer, g_string_free (names, FALSE));
}

static gboolean
has_points (const Composer *composer)
{
  return muster_game_has_points (composer->proviso->list->game);
}

static guint
count_first (const Composer *composer)
{
  return muster_troops_count (muster_proviso_get_troops (composer->proviso, 0));
}

static void
say_cap (Composer *composer, int max)
{
  if (max == 0)
    /* Translators: in this file %s names troops, as in “LC Huns”. */
    say (composer, _ ("The army may have no %s."), name_nth (composer, 0, 0));
  else
    say (composer,
         count_first (composer) > 1 ? _ ("The army may have at most %d %s in all.")
                                    : _ ("The army may have at most %d %s."),
         max, name_nth (composer, 0, max));
}

static void
say_ratio (Composer *composer, const MusterProviso *ratio)
{
  say (composer,
       ratio->at_least ? _ ("The army needs at least %d %s for every %d %s.")
                       : _ ("The army may have at most %d %s for every %d %s."),
       ratio->amount, name_nth (composer, 0, ratio->amount), ratio->per,
       name_nth (composer, 1, ratio->per));
  if (ratio->counts != MUSTER_COUNTS_BY_RULE && has_points (composer))
    say (composer, "%s",
         ratio->counts == MUSTER_COUNTS_BONUS ? _ ("Only bonus units count.")
                                              : _ ("Core units count too."));
}

static void
say_needs (Composer *composer, const MusterProviso *needs)
{
  const char *wanting = name_nth (composer, 0, 0);
  const char *needed = needs->all ? name_each (composer, 1) : name_nth (composer, 1, needs->amount);

  if (count_first (composer) == 0 && needs->all)
    say (composer,
         has_points (composer) ? _ ("The army must buy all the %s on offer.")
                               : _ ("The army must take all the %s on offer."),
         needed);
  else if (count_first (composer) == 0)
    say (composer, _ ("The army needs at least %d %s."), needs->amount, needed);
  else if (needs->all)
    say (composer,
         has_points (composer) ? _ ("An army with any %s must buy all the %s on offer.")
                               : _ ("An army with any %s must take all the %s on offer."),
         wanting, needed);
  else
    say (composer, _ ("An army with any %s needs at least %d %s."), wanting, needs->amount, needed);
}

static const char *
format_field (Composer *composer, const MusterField *field, const int *stats)
{
  GString *numbers;

  if (field->kind == MUSTER_FIELD_FLAG)
    return *stats ? _ ("Yes") : _ ("No");
  if (field->kind == MUSTER_FIELD_CHOICE)
    return *stats > 0 ? _ (field->choices[*stats - 1].name) : "…";

  numbers = g_string_new (NULL);
  for (guint i = 0; i < MAX (field->length, 1); i++)
    g_string_append_printf (numbers, i > 0 ? "/%d" : "%d", stats[i]);

  return keep (composer, g_string_free (numbers, FALSE));
}

static void
add_change (GString *changes, const char *what, const char *value)
{
  /* Translators: a part of a profile and its new value, as in “Weapon: Lance”. */
  g_autofree char *change = g_strdup_printf (_ ("%s: %s"), what, value);

  muster_text_join (changes, "; ", change);
}

static void
say_patch (Composer *composer, const MusterPatch *patch)
{
  const MusterProfile *values = &patch->values;
  g_autoptr (GString) changes = g_string_new (NULL);
  const char *troops = name_each (composer, 0);

  if ((patch->parts & MUSTER_PATCH_COUNT) && values->count == 0)
    say (composer, _ ("The list has no %s."), troops);
  else if (patch->parts & MUSTER_PATCH_COUNT)
    say (composer,
         ngettext ("Each row of %s has %d unit.", "Each row of %s has %d units.", values->count),
         troops, values->count);
  if (patch->parts & MUSTER_PATCH_COST)
    say (composer,
         ngettext ("Each unit of %s costs %d point.", "Each unit of %s costs %d points.",
                   values->cost),
         troops, values->cost);

  if (patch->parts & MUSTER_PATCH_TYPE)
    add_change (changes, _ ("Type"), values->type->id);
  if (patch->parts & MUSTER_PATCH_NAME)
    add_change (changes, _ ("Name"), values->name);
  for (const MusterField *field = composer->proviso->list->game->fields; field->id != NULL; field++)
    if (patch->parts & muster_field_get_parts (field))
      add_change (changes, _ (field->name),
                  format_field (composer, field, &values->stats[field->stat]));
  if (patch->parts & MUSTER_PATCH_WEAPON)
    add_change (changes, _ ("Weapon"), values->weapon);
  if (changes->len > 0)
    say (composer, _ ("The profile of %s changes (%s)."), troops, changes->str);
}

static void
say_changes (Composer *composer, const MusterProviso *effect)
{
  const MusterRating *ratings = effect->list->game->ratings;
  MusterPatch patch = muster_proviso_get_patch (effect);

  if (patch.parts != 0)
    say_patch (composer, &patch);
  for (guint i = 0; ratings[i].id != NULL; i++)
    {
      if (effect->ratings[i] != MUSTER_UNKNOWN)
        /* Translators: %s is a rating, such as BP. */
        say (composer, _ ("The army’s %s is %d."), muster_rating_get_label (&ratings[i]),
             effect->ratings[i]);
      if (effect->raise[i] > 0)
        say (composer, _ ("The army’s %s rises by %d."), muster_rating_get_label (&ratings[i]),
             effect->raise[i]);
    }
  if (effect->core_terrain != NULL)
    say (composer, _ ("The core terrain is: %s."), _ (effect->core_terrain->name));
}

static void
say_switch (Composer *composer, const MusterProviso *option)
{
  if (option->amount > 0)
    say (composer,
         ngettext ("The army may take this for %d point.", "The army may take this for %d points.",
                   option->amount),
         option->amount);
  else if (has_points (composer))
    say (composer, "%s", _ ("The army may take this at no cost."));
  else if (!muster_proviso_has_swap (option) && !option->needs_swap)
    say (composer, "%s", _ ("The army may take this or leave it. It swaps no units."));

  say (composer, "%s", keep (composer, muster_exchange_describe (option->exchange)));
  say_changes (composer, option);
}

static void
say_choices (Composer *composer, const GPtrArray *choices)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < choices->len; i++)
    {
      const char *choice = keep (composer, muster_proviso_name_choice (choices->pdata[i]));

      muster_text_join (names, "; ", *choice != '\0' ? choice : _ ("[choice]"));
    }
  say (composer, _ ("The army takes one of these: %s."), names->str);
}

static void
say_rule (Composer *composer, const MusterProviso *self)
{
  const char *first = self->troops->len > 0 ? name_nth (composer, 0, 0) : "";

  switch (self->kind)
    {
    case MUSTER_PROVISO_CAP:
      say_cap (composer, self->amount);
      break;
    case MUSTER_PROVISO_RATIO:
      say_ratio (composer, self);
      break;
    case MUSTER_PROVISO_NEEDS:
      say_needs (composer, self);
      break;
    case MUSTER_PROVISO_EXCLUDES:
      say (composer, _ ("The army may take from only one of these: %s."), name_all (composer));
      break;
    case MUSTER_PROVISO_ONE_OF:
      say (composer, _ ("The army must take from exactly one of these: %s."), name_all (composer));
      break;
    case MUSTER_PROVISO_ALL_OR_NONE:
      say (composer,
           has_points (composer) ? _ ("An army with any %s must buy all of them.")
                                 : _ ("An army with any %s must take all of them."),
           first);
      break;
    case MUSTER_PROVISO_MINIMUM_SPEND:
      say (composer,
           ngettext ("An army with any %s must spend at least %d point on them.",
                     "An army with any %s must spend at least %d points on them.", self->amount),
           first, self->amount);
      break;
    case MUSTER_PROVISO_BY_HAND:
      if (count_first (composer) == 0)
        say (composer, "%s", _ ("Every army is marked “check by hand”."));
      else
        say (composer, _ ("An army with any %s is marked “check by hand”."), first);
      break;
    case MUSTER_PROVISO_PACKAGE:
      say (composer, _ ("An army with any %s needs at least %d of them."), first, self->amount);
      break;
    case MUSTER_PROVISO_EFFECT:
      say_changes (composer, self);
      break;
    case MUSTER_PROVISO_SWITCH:
      say_switch (composer, self);
      break;
    case MUSTER_PROVISO_CHOICE:
      say_choices (composer, self->choices);
      break;
    case MUSTER_PROVISO_APART:
      say (composer, _ ("These never share a division with each other: %s."), name_all (composer));
      break;
    case MUSTER_PROVISO_ALONE:
      say (composer, _ ("No other troops may share a division with %s."), first);
      break;
    case MUSTER_PROVISO_TOGETHER:
      say (composer, _ ("All units of %s go in one division."), name_each (composer, 0));
      break;
    case MUSTER_PROVISO_ATTACHED:
      say (composer, _ ("Each unit of %s must share a division with %s."), first,
           name_nth (composer, 1, 0));
      break;
    }
}

static char *
word_clause (Composer *composer, const MusterProvisoClause *clause)
{
  int least = clause->at_least;
  int most = clause->at_most;

  if (g_strcmp0 (clause->option, MUSTER_TOURNAMENT_SLOT) == 0)
    return g_strdup (clause->negated ? _ ("This applies only outside tournaments.")
                                     : _ ("This applies only in tournaments."));
  if (clause->option != NULL)
    return g_strdup_printf (
        clause->negated ? _ ("This applies only without “%s”.")
                        : _ ("This applies only with “%s”."),
        keep (composer, muster_proviso_name_option (composer->proviso->list, clause->option)));
  if (most == 0)
    return g_strdup_printf (_ ("This applies only with no %s."),
                            name (composer, clause->troops, 0));
  if (most == MUSTER_UNKNOWN)
    return g_strdup_printf (_ ("This applies only with at least %d %s."), MAX (least, 0),
                            name (composer, clause->troops, least));
  if (least <= 0)
    return g_strdup_printf (_ ("This applies only with at most %d %s."), most,
                            name (composer, clause->troops, most));
  if (least == most)
    return g_strdup_printf (_ ("This applies only with exactly %d %s."), most,
                            name (composer, clause->troops, most));
  return g_strdup_printf (_ ("This applies only with %d to %d %s."), least, most,
                          name (composer, clause->troops, most));
}

static char *
compose (const MusterProviso *self, gboolean spells_out)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  Composer composer = { self, spells_out, g_string_new (NULL), strings };

  if (muster_proviso_lacks_figure (self))
    return g_string_free (composer.text, FALSE);

  say_rule (&composer, self);
  for (guint i = 0; i < self->when->len; i++)
    say (&composer, "%s", keep (&composer, word_clause (&composer, self->when->pdata[i])));

  return g_string_free (composer.text, FALSE);
}

static char *
name_after_swaps (const MusterProviso *option)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < muster_proviso_count_exchanges (option); i++)
    {
      g_autofree char *name = muster_exchange_dup_name (muster_proviso_get_exchange (option, i));

      if (*name != '\0' && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names, g_steal_pointer (&name));
    }
  g_ptr_array_add (names, NULL);

  /* Translators: it joins the names of an option's choices. */
  return g_strjoinv (_ (" or "), (char **) names->pdata);
}

char *
muster_proviso_compose (const MusterProviso *self)
{
  return compose (self, FALSE);
}

char *
muster_proviso_explain (const MusterProviso *self)
{
  return compose (self, TRUE);
}

char *
muster_proviso_dup_text (const MusterProviso *self)
{
  if (*self->text != '\0')
    return g_strdup (self->text);
  return muster_proviso_has_swap (self) ? name_after_swaps (self) : compose (self, FALSE);
}

char *
muster_proviso_name_option (const MusterList *list, const char *id)
{
  int value;
  const MusterSlot *slot = muster_list_find_option (list, id, &value);

  if (slot->kind != MUSTER_SLOT_CHOICE)
    return g_strdup (muster_slot_get_name (slot));
  return g_strdup_printf (_ ("%s: %s"), slot->profile.name, slot->choices[value].name);
}

char *
muster_proviso_name_choice (const MusterProvisoChoice *choice)
{
  MusterYears years = { TRUE, choice->first_year, choice->last_year };

  if (*choice->name == '\0' && choice->first_year == MUSTER_UNKNOWN)
    return muster_exchange_dup_name (choice->exchange);
  if (*choice->name != '\0' || choice->first_year == MUSTER_UNKNOWN ||
      choice->last_year == MUSTER_UNKNOWN)
    return g_strdup (choice->name);
  return muster_years_format (&years);
}
