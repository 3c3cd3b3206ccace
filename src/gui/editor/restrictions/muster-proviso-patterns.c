#include "gui/editor/restrictions/muster-proviso-patterns.h"

#include <glib/gi18n.h>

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
prepare_terrain (MusterProviso *proviso)
{
  return proviso->list->game->terrain_types[0].id != NULL;
}

static gboolean
prepare_veterans (MusterProviso *proviso)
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
prepare_division (MusterProviso *proviso)
{
  const MusterRating *ratings = proviso->list->game->ratings;

  set_name (proviso, _ ("Extra heavy division"));
  for (guint i = 0; ratings[i].id != NULL; i++)
    if (g_str_equal (ratings[i].id, "heavy"))
      {
        proviso->raise[i] = 1;
        return TRUE;
      }

  return FALSE;
}

/* Begins with the list's first choice, since dates are the usual reason for a change. */
static void
add_likely_clause (MusterProviso *proviso)
{
  MusterProvisoClause *clause = muster_proviso_add_clause (proviso);

  for (guint i = proviso->list->slots->len; i-- > 0;)
    if (muster_list_get_slot (proviso->list, i)->choices != NULL)
      clause->option = muster_list_get_slot (proviso->list, i)->choices[0].id;
}

static gboolean
prepare_ratings (MusterProviso *proviso)
{
  add_likely_clause (proviso);
  for (guint i = 0; proviso->list->game->ratings[i].id != NULL; i++)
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
prepare_key (MusterProviso *proviso)
{
  muster_proviso_add_clause (proviso)->option = NULL;
  for (const MusterField *field = proviso->list->game->fields; field->id != NULL; field++)
    if (g_str_equal (field->id, "key"))
      {
        proviso->parts = muster_field_get_parts (field);
        proviso->values.stats[field->stat] = TRUE;
      }

  return proviso->parts != 0;
}

// clang-format off
const MusterProvisoPattern muster_proviso_patterns[] = {
  { N_ ("How Many"), N_ ("Shared Limit"), N_ ("No more than 6 bowmen in all"),
    MUSTER_PROVISO_CAP, { N_ ("Of these rows") } },
  { NULL, N_ ("Ratio"), N_ ("At least 2 squires for each knight"),
    MUSTER_PROVISO_RATIO, { N_ ("Of these rows"), N_ ("Of these others") } },
  { NULL, N_ ("Minimum Package"), N_ ("If any Huns are bought, then at least 3"),
    MUSTER_PROVISO_PACKAGE, { N_ ("With any of these rows") }, prepare_package },
  { NULL, N_ ("All or None"), N_ ("Buy all the allied foot, or none of it"),
    MUSTER_PROVISO_ALL_OR_NONE, { N_ ("All or none of these rows") } },
  { NULL, N_ ("Minimum Spend"), N_ ("If any allies are bought, then 25 points of them"),
    MUSTER_PROVISO_MINIMUM_SPEND, { N_ ("With any of these rows") } },

  { N_ ("What Goes with What"), N_ ("Needs Other Troops"), N_ ("The cataphracts need one, some or all of the horse archers"),
    MUSTER_PROVISO_NEEDS, { N_ ("With any of these rows"), N_ ("The army needs these") } },
  { NULL, N_ ("Not Together"), N_ ("Either Berbers or Arabs, but not both"),
    MUSTER_PROVISO_EXCLUDES, { N_ ("Either these rows"), N_ ("Or these") } },
  { NULL, N_ ("Exactly One Ally"), N_ ("One of two allies must be taken, for at least 25 points"),
    MUSTER_PROVISO_ONE_OF, { N_ ("Either this ally"), N_ ("Or this ally") } },
  { NULL, N_ ("Terrain That Needs Troops"), N_ ("Woods only with the hill tribes"),
    MUSTER_PROVISO_NEEDS, { N_ ("With any of this terrain"), N_ ("The army needs these") }, prepare_terrain, 1 },
  { NULL, N_ ("Veterans That Bar Another"), N_ ("With the guard, no other unit may be made a veteran"),
    MUSTER_PROVISO_EXCLUDES, { N_ ("With any of these rows"), N_ ("The army may not have") }, prepare_veterans },

  { N_ ("Options"), N_ ("Dates"), N_ ("Up to 795, or from 796 without the allies"),
    MUSTER_PROVISO_CHOICE, { NULL }, prepare_dates },
  { NULL, N_ ("Alternative Cores"), N_ ("The core has either 2 FT or 2 LHI"),
    MUSTER_PROVISO_CHOICE, { NULL }, prepare_cores },
  { NULL, N_ ("Choice"), N_ ("A Sui army or a T’ang army"),
    MUSTER_PROVISO_CHOICE, { NULL } },
  { NULL, N_ ("Extra Heavy Division"), N_ ("One more heavy division may be bought for 4 points"),
    MUSTER_PROVISO_SWITCH, { NULL }, prepare_division },
  { NULL, N_ ("Option"), N_ ("Something to take or leave, free or for points"),
    MUSTER_PROVISO_SWITCH, { NULL } },

  { N_ ("Changes"), N_ ("Ratings That Change"), N_ ("Before 715 the army controls 2 heavy divisions"),
    MUSTER_PROVISO_EFFECT, { NULL }, prepare_ratings },
  { NULL, N_ ("Rows That Come and Go"), N_ ("No Frisians after 840, and only one Breton"),
    MUSTER_PROVISO_EFFECT, { NULL }, prepare_absence },
  { NULL, N_ ("Key by Numbers"), N_ ("With 3 or more Numeri, all of them are key units"),
    MUSTER_PROVISO_EFFECT, { NULL }, prepare_key },
  { NULL, N_ ("Change"), N_ ("Another profile, cost or core terrain, under a condition"),
    MUSTER_PROVISO_EFFECT, { NULL } },

  { N_ ("Divisions"), N_ ("Kept Apart"), N_ ("Allies and Aztecs never share a division"),
    MUSTER_PROVISO_APART, { N_ ("These rows"), N_ ("Never with these") } },
  { NULL, N_ ("By Themselves"), N_ ("The longbows share a division with no others"),
    MUSTER_PROVISO_ALONE, { N_ ("These rows") } },
  { NULL, N_ ("Kept Together"), N_ ("All the eagle knights go in one division"),
    MUSTER_PROVISO_TOGETHER, { N_ ("These rows") } },
  { NULL, N_ ("Attached"), N_ ("Each escort is in an elephant’s division"),
    MUSTER_PROVISO_ATTACHED, { N_ ("Each unit of these rows"), N_ ("Is in a division with these") } },

  { N_ ("Anything Else"), N_ ("Check by Hand"), N_ ("Garrisons only against Franks, which Muster cannot check"),
    MUSTER_PROVISO_BY_HAND, { N_ ("Only with any of these rows") } },
  { NULL },
};
// clang-format on

const MusterProvisoPattern *
muster_proviso_pattern_for_kind (MusterProvisoKind kind)
{
  const MusterProvisoPattern *plainest = NULL;

  for (const MusterProvisoPattern *pattern = muster_proviso_patterns; pattern->title != NULL;
       pattern++)
    if (pattern->kind == kind && (plainest == NULL || pattern->prepare == NULL))
      plainest = pattern;

  return plainest;
}

MusterProviso *
muster_proviso_pattern_begin (const MusterProvisoPattern *self, MusterList *list)
{
  g_autoptr (MusterProviso) proviso = muster_proviso_new (list, self->kind);

  return self->prepare == NULL || self->prepare (proviso) ? g_steal_pointer (&proviso) : NULL;
}
