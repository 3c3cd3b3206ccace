#include "core/muster-game.h"

#include "core/battle/muster-play.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

static const MusterGame *const *registered;

static void
require (const MusterGame *game, gboolean is_given, const char *member)
{
  if (!is_given)
    g_error ("The game %s has no %s. See docs/adding.md.", game->id, member);
}

#define REQUIRE(member) require (game, game->member != NULL, #member)

static void
check_is_whole (const MusterGame *game)
{
  REQUIRE (name);
  REQUIRE (text_example);
  REQUIRE (row_example);
  REQUIRE (editions);
  REQUIRE (periods);
  REQUIRE (scales);
  REQUIRE (fields);
  REQUIRE (ratings);
  REQUIRE (troop_types);
  REQUIRE (terrain_types);
  REQUIRE (extras);
  REQUIRE (columns);
  REQUIRE (judge);
  REQUIRE (format_list);
  REQUIRE (weigh_line);
  REQUIRE (read_text);
  REQUIRE (sheets);
  REQUIRE (play);
  REQUIRE (play->phases);
  REQUIRE (play->phase_glyphs);
  REQUIRE (play->actions);
  REQUIRE (play->events);
  REQUIRE (play->start);
  REQUIRE (play->settle);
  REQUIRE (play->describe_loss);
  REQUIRE (play->fill_board);
  REQUIRE (play->list_unit_offers);
  REQUIRE (play->facts);
  REQUIRE (play->gather_facts);
}

void
muster_games_register (const MusterGame *const *games)
{
  for (guint i = 0; games[i] != NULL; i++)
    check_is_whole (games[i]);

  registered = games;
}

const MusterGame *const *
muster_games_get_all (void)
{
  g_assert (registered != NULL);

  return registered;
}

const MusterGame *
muster_games_lookup (const char *id)
{
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    if (g_str_equal ((*game)->id, id))
      return *game;

  return NULL;
}

const MusterGame *
muster_games_find_without_army (void)
{
  const MusterGame *const *game = muster_games_get_all ();

  while (*game != NULL && !(*game)->needs_no_army)
    game++;

  return *game;
}

const MusterType *
muster_types_lookup (const MusterType *types, const char *id)
{
  for (const MusterType *type = types; type->id != NULL; type++)
    if (g_str_equal (type->id, id))
      return type;

  return NULL;
}

int
muster_terms_find (const MusterTerm *terms, const char *id)
{
  for (int i = 0; terms[i].id != NULL; i++)
    if (g_str_equal (terms[i].id, id))
      return i;

  return -1;
}

char *
muster_terms_join_ids (const MusterTerm *terms)
{
  GString *ids = g_string_new (NULL);

  for (const MusterTerm *term = terms; term->id != NULL; term++)
    muster_text_join (ids, ", ", term->id);

  return g_string_free (ids, FALSE);
}

const MusterSheetKind *
muster_game_find_sheet (const MusterGame *game, MusterSheetFlags flag)
{
  for (const MusterSheetKind *kind = game->sheets; kind->id != NULL; kind++)
    if (kind->flags & flag)
      return kind;

  return NULL;
}

const char *
muster_game_say (const MusterGame *game, const char *id, const char *usual)
{
  int index = game->phrases != NULL ? muster_terms_find (game->phrases, id) : -1;

  return index >= 0 ? _ (game->phrases[index].name) : usual;
}
