/* Who hits whom: a row for each type that throws, and a column for each that it may strike. Every
 * cell is a plain close combat, worked out as the resolver does it. */

#include "games/medieval/sheets/muster-medieval-sheet-private.h"

#include "core/muster-text.h"
#include "games/medieval/battle/muster-medieval-combat.h"

#include <glib/gi18n.h>

/* With more types than this to strike, those that fare alike share a column. */
#define MOST_TARGETS 8

enum
{
  PICTURE,
  NAME,
  DICE,
  FIRST_TARGET,
};

typedef struct
{
  MusterMedievalPage *page;
  GArray *legend;
  GPtrArray *strikers; /* of MusterType */
  GPtrArray *targets;  /* for each column, an array of its types */
} Matrix;

static MusterMedievalThrow
work_out (const Matrix *self, const MusterType *striker, const MusterType *target)
{
  return muster_medieval_work_out (
      &(MusterMedievalCombat){ self->page->set, { striker }, { target } }, self->page->rules);
}

static gboolean
fare_alike (const Matrix *self, const MusterType *first, const MusterType *second)
{
  if (muster_medieval_get_traits (first)->armour != muster_medieval_get_traits (second)->armour)
    return FALSE;

  for (guint i = 0; i < self->strikers->len; i++)
    {
      MusterMedievalThrow a = work_out (self, self->strikers->pdata[i], first);
      MusterMedievalThrow b = work_out (self, self->strikers->pdata[i], second);

      if (memcmp (a.hits, b.hits, sizeof a.hits) != 0 || a.armour_ignores != b.armour_ignores ||
          a.stature_ignores != b.stature_ignores)
        return FALSE;
    }

  return TRUE;
}

static const MusterType *
get_target (const Matrix *self, guint index)
{
  return ((const GPtrArray *) self->targets->pdata[index])->pdata[0];
}

static int
compare_armour (gconstpointer a, gconstpointer b)
{
  return (int) muster_medieval_get_traits (*(const MusterType *const *) a)->armour -
         (int) muster_medieval_get_traits (*(const MusterType *const *) b)->armour;
}

/* Returns a new array, from the lightest armour, so that the swords ignored form a staircase. */
static GPtrArray *
list_types (const MusterMedievalPage *page, guint side)
{
  GPtrArray *types = g_ptr_array_new ();

  for (MusterMedievalTroops troops = 0; troops < MUSTER_MEDIEVAL_N_TROOPS; troops++)
    if (muster_medieval_page_may_field (page, side, troops))
      g_ptr_array_add (types, (gpointer) &muster_medieval_troop_types[troops]);
  g_ptr_array_sort (types, compare_armour);

  return types;
}

static void
group_targets (Matrix *self, const GPtrArray *types)
{
  for (guint i = 0; i < types->len; i++)
    {
      guint group = types->len > MOST_TARGETS ? 0 : self->targets->len;

      while (group < self->targets->len &&
             !fare_alike (self, get_target (self, group), types->pdata[i]))
        group++;
      if (group == self->targets->len)
        g_ptr_array_add (self->targets, g_ptr_array_new ());
      g_ptr_array_add (self->targets->pdata[group], types->pdata[i]);
    }
}

static const char *
name_group (const GPtrArray *types)
{
  static const struct
  {
    const char *mixed;
    const char *mounted;
    const char *on_foot;
  } names[] = {
    [MUSTER_MEDIEVAL_ARMOUR_LIGHT] = { N_ ("Light armour"), N_ ("Light armour, mounted"),
                                       N_ ("Light armour, on foot") },
    [MUSTER_MEDIEVAL_ARMOUR_MEDIUM] = { N_ ("Medium armour"), N_ ("Medium armour, mounted"),
                                        N_ ("Medium armour, on foot") },
    [MUSTER_MEDIEVAL_ARMOUR_HEAVY] = { N_ ("Heavy armour"), N_ ("Heavy armour, mounted"),
                                       N_ ("Heavy armour, on foot") },
    [MUSTER_MEDIEVAL_ARMOUR_KNIGHT] = { N_ ("Heavy knight armour"),
                                        N_ ("Heavy knight armour, mounted"),
                                        N_ ("Heavy knight armour, on foot") },
    [MUSTER_MEDIEVAL_ARMOUR_SUPER_HEAVY] = { N_ ("Super heavy armour"),
                                             N_ ("Super heavy armour, mounted"),
                                             N_ ("Super heavy armour, on foot") },
  };
  const MusterMedievalTraits *first = muster_medieval_get_traits (types->pdata[0]);

  for (guint i = 1; i < types->len; i++)
    if (muster_medieval_get_traits (types->pdata[i])->is_mounted != first->is_mounted)
      return _ (names[first->armour].mixed);

  return _ (first->is_mounted ? names[first->armour].mounted : names[first->armour].on_foot);
}

/* Both sides' tables may need the same words. */
static void
explain (GArray *legend, MusterPhrase phrase)
{
  for (guint i = 0; i < legend->len; i++)
    if (g_str_equal (g_array_index (legend, MusterPhrase, i).text, phrase.text))
      return;

  muster_phrases_add (legend, phrase);
}

static MusterTableColumn
make_column (MusterSheet *sheet, const GPtrArray *types, GArray *legend)
{
  const MusterType *first = types->pdata[0];
  MusterTableColumn column = { _ (first->name), MUSTER_COLUMN_MATRIX, .glyph = first->glyph };
  g_autoptr (GString) names = g_string_new (NULL);

  if (types->len == 1)
    return column;

  column.title = name_group (types);
  column.glyph = muster_medieval_face_glyphs[muster_medieval_get_traits (first)->colour];
  for (guint i = 0; i < types->len; i++)
    muster_text_join (names, ", ", _ (((const MusterType *) types->pdata[i])->name));
  explain (legend,
           (MusterPhrase){ muster_sheet_printf (sheet, _ ("%s: %s"), column.title, names->str),
                           column.title });

  return column;
}

/* The dice have a column of their own, with their own mark. */
static const char *
mark_faces (MusterMedievalPage *page, const MusterMedievalThrow *throw, const MusterType *striker)
{
  const MusterRule *dice = muster_medieval_find_cell (page->rules, striker, "dice");
  const char *mark = "";

  for (guint i = 0; i < throw->grounds.len && *mark == '\0'; i++)
    if (throw->grounds.at[i] != dice)
      mark = muster_medieval_page_mark (page, throw->grounds.at[i]);

  return mark;
}

static MusterPhrase
make_cell (const Matrix *self, const MusterType *striker, const MusterType *target)
{
  MusterMedievalPage *page = self->page;
  MusterMedievalThrow throw = work_out (self, striker, target);
  int ignored = throw.armour_ignores + throw.stature_ignores;
  g_autoptr (GString) faces = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (throw.are_swords_unknown ? "__" : NULL);
  MusterPhrase cell = { NULL };

  for (MusterMedievalFace face = 0; face < MUSTER_MEDIEVAL_N_FACES; face++)
    if (throw.hits[face])
      {
        *(cell.glyph == NULL ? &cell.glyph : &cell.next_glyph) = muster_medieval_face_glyphs[face];
        muster_text_join (faces, " + ", _ (muster_medieval_faces[face].name));
      }

  page->has_unknown |= throw.are_swords_unknown;
  if (throw.are_swords_unknown)
    explain (self->legend,
             (MusterPhrase){ _ (
                 "__: draw in swords, if your reference card says that the row hits on them.") });
  if (ignored > 0)
    {
      /* Translators: the swords that are ignored; “s” stands for stature, as the legend says. */
      cell.strong = muster_sheet_printf (page->sheet,
                                         throw.stature_ignores > 0 ? _ ("−%ds") : "−%d", ignored);
      muster_text_join (text, " ", cell.strong);
    }
  g_string_append (text, mark_faces (page, &throw, striker));
  cell.text = muster_sheet_keep (page->sheet, text->str);
  cell.alt = muster_sheet_keep (page->sheet, faces->str);

  return cell;
}

static MusterTableRow
make_row (const Matrix *self, const MusterType *striker)
{
  MusterTableRow row = { {
      [PICTURE] = { .glyph = striker->glyph },
      [NAME] = { _ (striker->name) },
      [DICE] = muster_medieval_page_write_value (
          self->page, muster_medieval_get_traits (striker)->troops, "dice"),
  } };

  row.cells[DICE].strong = row.cells[DICE].text;
  for (guint i = 0; i < self->targets->len; i++)
    row.cells[FIRST_TARGET + i] = make_cell (self, striker, get_target (self, i));

  return row;
}

void
muster_medieval_page_add_matrix (MusterMedievalPage *self, guint side, GArray *legend)
{
  guint enemy = side == 0 ? 1 : 0;
  g_autoptr (GPtrArray) strikers = list_types (self, side % MUSTER_N_SIDES);
  g_autoptr (GPtrArray) enemies = list_types (self, enemy);
  g_autoptr (GPtrArray) targets =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  Matrix matrix = { self, legend, strikers, targets };
  MusterSection section =
      muster_sheet_new_section (self->sheet, _ ("Any unit against any"), sizeof (MusterTableRow));
  MusterTableColumn columns[MUSTER_TABLE_MAX_COLUMNS] = {
    [PICTURE] = { NULL, MUSTER_COLUMN_PICTURE },
    [NAME] = { NULL, MUSTER_COLUMN_PROSE, .name = _ ("Name") },
    [DICE] = { _ ("Dice"), MUSTER_COLUMN_CENTRED },
  };

  group_targets (&matrix, enemies);
  g_return_if_fail (FIRST_TARGET + targets->len <= MUSTER_TABLE_MAX_COLUMNS);

  if (side < MUSTER_N_SIDES)
    /* Translators: the side that throws the dice, and its enemy. */
    section.title = muster_sheet_printf (self->sheet, _ ("%s against %s"), self->forces[side].name,
                                         self->forces[enemy].name);
  for (guint i = 0; i < targets->len; i++)
    columns[FIRST_TARGET + i] = make_column (self->sheet, targets->pdata[i], legend);
  for (guint i = 0; i < strikers->len; i++)
    {
      MusterTableRow row = make_row (&matrix, strikers->pdata[i]);

      g_array_append_val (section.items, row);
    }

  muster_sheet_add_table (self->sheet, columns, FIRST_TARGET + targets->len, &section, 1);
}
