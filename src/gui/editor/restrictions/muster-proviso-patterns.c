#include "gui/editor/restrictions/muster-proviso-patterns.h"

#include <glib/gi18n.h>

static const MusterIdiom *
find_idiom (const MusterGame *game, const char *id)
{
  static const MusterIdiom none = { NULL };

  for (const MusterIdiom *idiom = game->idioms; idiom != NULL && idiom->id != NULL; idiom++)
    if (g_str_equal (idiom->id, id))
      return idiom;

  return &none;
}

static void
set_name (MusterProviso *option, const char *name)
{
  g_free (option->text);
  option->text = g_strdup (name);
}

static gboolean
prepare_package (MusterProviso *proviso)
{
  proviso->amount = 2;
  return TRUE;
}

static gboolean
prepare_swap (MusterProviso *proviso)
{
  proviso->needs_swap = TRUE;
  return TRUE;
}

static gboolean
prepare_either_swap (MusterProviso *proviso)
{
  MusterProvisoChoice *neither = proviso->choices->pdata[0];

  g_free (neither->name);
  neither->name = g_strdup (_ ("As listed"));
  muster_proviso_add_choice (proviso);

  return prepare_swap (proviso);
}

static gboolean
prepare_terrain (MusterProviso *proviso)
{
  return proviso->list->game->terrain_types[0].id != NULL;
}

static gboolean
prepare_barred_pick (MusterProviso *proviso)
{
  MusterTroops *barred = muster_proviso_get_troops (proviso, 1);

  for (guint i = 0; i < proviso->list->slots->len; i++)
    barred->ticked[i] = muster_list_get_slot (proviso->list, i)->kind == MUSTER_SLOT_UNIT_PICK;

  return muster_troops_count (barred) > 0;
}

static gboolean
prepare_cores (MusterProviso *proviso)
{
  set_name (proviso, _ ("Core"));
  return TRUE;
}

static gboolean
prepare_dates (MusterProviso *proviso)
{
  set_name (proviso, _ ("Date"));
  return TRUE;
}

static gboolean
prepare_raise (MusterProviso *proviso)
{
  const MusterRating *ratings = proviso->list->game->ratings;
  const MusterIdiom *idiom = find_idiom (proviso->list->game, "raise-rating");

  set_name (proviso, _ (idiom->option_name));
  proviso->amount = MUSTER_UNKNOWN; /* so that it is never free by oversight */
  for (guint i = 0; ratings[i].id != NULL; i++)
    if (g_str_equal (ratings[i].id, idiom->subject))
      {
        proviso->raise[i] = 1;
        return TRUE;
      }

  return FALSE;
}

/* Begins with the list's first swap, or else its first choice: dates are a usual reason for a
 * change. */
static void
add_likely_clause (MusterProviso *proviso)
{
  MusterProvisoClause *clause = muster_proviso_add_clause (proviso);

  for (guint i = proviso->list->slots->len; i-- > 0;)
    if (muster_list_get_slot (proviso->list, i)->choices != NULL)
      clause->option = muster_list_get_slot (proviso->list, i)->choices[0].id;
  if (proviso->list->swaps->len > 0)
    clause->option = muster_exchange_get_option_id (
        proviso->list, &g_array_index (proviso->list->swaps, MusterSwap, 0));
}

static gboolean
prepare_ratings (MusterProviso *proviso)
{
  add_likely_clause (proviso);
  for (guint i = 0; proviso->list->game->ratings[i].id != NULL; i++)
    if (muster_rating_can_change (&proviso->list->game->ratings[i]))
      proviso->ratings[i] = proviso->list->ratings[i];

  return TRUE;
}

static gboolean
prepare_absence (MusterProviso *proviso)
{
  add_likely_clause (proviso);
  proviso->parts = MUSTER_PATCH_COUNT;

  return TRUE;
}

static gboolean
prepare_flag (MusterProviso *proviso)
{
  const MusterIdiom *idiom = find_idiom (proviso->list->game, "flag-by-numbers");

  muster_proviso_add_clause (proviso)->option = NULL;
  for (const MusterField *field = proviso->list->game->fields; field->id != NULL; field++)
    if (g_str_equal (field->id, idiom->subject))
      {
        proviso->parts = muster_field_get_parts (field);
        proviso->values.stats[field->stat] = TRUE;
      }

  return proviso->parts != 0;
}

// clang-format off
const MusterProvisoPattern muster_proviso_patterns[] = {
  { "swap", N_ ("Swaps"), N_ ("Swap"),
    MUSTER_PROVISO_SWITCH, { NULL }, prepare_swap },
  { "either-swap", NULL, N_ ("One of Several Swaps"),
    MUSTER_PROVISO_CHOICE, { NULL }, prepare_either_swap },

  { "cap", N_ ("How Many"), N_ ("Shared Limit"),
    MUSTER_PROVISO_CAP, { N_ ("Of these rows") } },
  { "ratio", NULL, N_ ("Ratio"),
    MUSTER_PROVISO_RATIO, { N_ ("Of these rows"), N_ ("Of these others") } },
  { "package", NULL, N_ ("Minimum Package"),
    MUSTER_PROVISO_PACKAGE, { N_ ("With any of these rows") }, prepare_package },
  { "all-or-none", NULL, N_ ("All or None"),
    MUSTER_PROVISO_ALL_OR_NONE, { N_ ("All or none of these rows") } },
  { "minimum-spend", NULL, N_ ("Minimum Spend"),
    MUSTER_PROVISO_MINIMUM_SPEND, { N_ ("With any of these rows") } },

  { "needs", N_ ("What Goes with What"), N_ ("Needs Other Troops"),
    MUSTER_PROVISO_NEEDS, { N_ ("With any of these rows"), N_ ("The army needs these") } },
  { "excludes", NULL, N_ ("Not Together"),
    MUSTER_PROVISO_EXCLUDES, { N_ ("Either these rows"), N_ ("Or these") } },
  { "one-of", NULL, N_ ("Exactly One Ally"),
    MUSTER_PROVISO_ONE_OF, { N_ ("Either this ally"), N_ ("Or this ally") } },
  { "terrain-needs", NULL, N_ ("Terrain That Needs Troops"),
    MUSTER_PROVISO_NEEDS, { N_ ("With any of this terrain"), N_ ("The army needs these") }, prepare_terrain, TRUE },
  { "bars-pick", NULL, NULL,
    MUSTER_PROVISO_EXCLUDES, { N_ ("With any of these rows"), N_ ("The army may not have") }, prepare_barred_pick },

  { "dates", N_ ("Options"), N_ ("Dates"),
    MUSTER_PROVISO_CHOICE, { NULL }, prepare_dates },
  { "cores", NULL, N_ ("Alternative Cores"),
    MUSTER_PROVISO_CHOICE, { NULL }, prepare_cores },
  { "choice", NULL, N_ ("Choice"),
    MUSTER_PROVISO_CHOICE, { NULL } },
  { "raise-rating", NULL, NULL,
    MUSTER_PROVISO_SWITCH, { NULL }, prepare_raise },
  { "switch", NULL, N_ ("Option"),
    MUSTER_PROVISO_SWITCH, { NULL } },

  { "ratings", N_ ("Changes"), N_ ("Ratings That Change"),
    MUSTER_PROVISO_EFFECT, { NULL }, prepare_ratings },
  { "absence", NULL, N_ ("Rows That Come and Go"),
    MUSTER_PROVISO_EFFECT, { NULL }, prepare_absence },
  { "flag-by-numbers", NULL, NULL,
    MUSTER_PROVISO_EFFECT, { NULL }, prepare_flag },
  { "change", NULL, N_ ("Change"),
    MUSTER_PROVISO_EFFECT, { NULL } },

  { "apart", N_ ("Divisions"), N_ ("Kept Apart"),
    MUSTER_PROVISO_APART, { N_ ("These rows"), N_ ("Never with these") } },
  { "alone", NULL, N_ ("By Themselves"),
    MUSTER_PROVISO_ALONE, { N_ ("These rows") } },
  { "together", NULL, N_ ("Kept Together"),
    MUSTER_PROVISO_TOGETHER, { N_ ("These rows") } },
  { "attached", NULL, N_ ("Attached"),
    MUSTER_PROVISO_ATTACHED, { N_ ("Each unit of these rows"), N_ ("Is in a division with these") } },

  { "by-hand", N_ ("Anything Else"), N_ ("Check by Hand"),
    MUSTER_PROVISO_BY_HAND, { N_ ("Only with any of these rows") } },
  { NULL },
};
// clang-format on

const MusterProvisoPattern *
muster_proviso_pattern_for_kind (MusterProvisoKind kind)
{
  const MusterProvisoPattern *plainest = NULL;

  for (const MusterProvisoPattern *pattern = muster_proviso_patterns; pattern->id != NULL;
       pattern++)
    if (pattern->kind == kind && (plainest == NULL || pattern->prepare == NULL))
      plainest = pattern;

  return plainest;
}

const char *
muster_proviso_pattern_get_title (const MusterProvisoPattern *self, const MusterGame *game)
{
  const char *own = find_idiom (game, self->id)->title;
  const char *title = own != NULL ? own : self->title;

  return title != NULL ? _ (title) : NULL;
}

const char *
muster_proviso_pattern_get_example (const MusterProvisoPattern *self, const MusterGame *game)
{
  const char *example = find_idiom (game, self->id)->example;

  return example != NULL ? _ (example) : "";
}

void
muster_proviso_patterns_describe_variants (const MusterGame *game,
                                           const char **title,
                                           const char **example)
{
  const MusterIdiom *idiom = find_idiom (game, "variant");

  *title = idiom->id != NULL ? _ (idiom->title) : _ ("Upgrade, Swap or Substitute");
  *example = idiom->id != NULL
                 ? _ (idiom->example)
                 : _ ("Some units may have another profile: add a variant in the row’s own form");
}

MusterProviso *
muster_proviso_pattern_begin (const MusterProvisoPattern *self, MusterList *list)
{
  g_autoptr (MusterProviso) proviso = muster_proviso_new (list, self->kind);

  if (find_idiom (list->game, self->id)->id == NULL)
    return NULL;

  return self->prepare == NULL || self->prepare (proviso) ? g_steal_pointer (&proviso) : NULL;
}

/* A mark on just two core rows makes each of them one of the cores. */
static void
share_out_cores (MusterProviso *option, const MusterProviso *note)
{
  g_autoptr (MusterTroops) marked = muster_troops_new (option->list, NULL);
  guint rows[2];
  guint n_rows = 0;

  muster_proviso_tick_marked (note, marked);
  for (guint i = 0; i < option->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (option->list, i);

      if (!marked->ticked[i] || muster_slot_is_variant (slot))
        continue;
      if (slot->kind != MUSTER_SLOT_CORE || n_rows == G_N_ELEMENTS (rows))
        return;
      rows[n_rows++] = i;
    }

  for (guint i = 0; n_rows == G_N_ELEMENTS (rows) && i < n_rows; i++)
    {
      const MusterSlot *row = muster_list_get_slot (option->list, rows[i]);
      MusterProvisoChoice *choice = option->choices->pdata[i];

      g_free (choice->name);
      choice->name = muster_slot_dup_label (row);
      for (guint j = 0; j <= row->n_variants; j++)
        choice->troops->ticked[row->index + j] = TRUE;
    }
}

void
muster_proviso_pattern_tick_marked (const MusterProvisoPattern *self,
                                    MusterProviso *proviso,
                                    const MusterProviso *note)
{
  /* A mark does not tell the two sides of a ratio apart. */
  if (proviso->troops->len > 0 && proviso->kind != MUSTER_PROVISO_RATIO)
    muster_proviso_tick_marked (
        note, muster_proviso_get_troops (proviso, self->begins_with_terrain ? 1 : 0));
  for (guint i = 0; i < proviso->when->len; i++)
    muster_proviso_tick_marked (note, ((MusterProvisoClause *) proviso->when->pdata[i])->troops);
  if (self->prepare == prepare_cores)
    share_out_cores (proviso, note);
}
