#include "core/muster-game.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

static const MusterGame *const *registered;

void
muster_games_register (const MusterGame *const *games)
{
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
