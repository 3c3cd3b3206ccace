/* The opponent's copy, the blank list, and names on every kind of sheet. */

#include "pdf-support.h"
#include "sheet-support.h"

#include <cairo-pdf.h>

#define LOMBARDS "armati/lombard-later-712-774"
#define FULL_WITHOUT_VETERAN "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2, 'GR': 1"
#define SCRIPTS "Σπάρτη Русь Łódź 唐朝"

static guint
find_veteran (const MusterArmyData *army)
{
  return muster_list_find_slot (army->list, "veteran")->index;
}

/* Whole files are compared, and Cairo 1.18 compresses the time at which a PDF was made, so every
 * one is given the same. The linker gives these their names. NOLINTBEGIN */
void __real_cairo_surface_finish (cairo_surface_t *surface);
void __wrap_cairo_surface_finish (cairo_surface_t *surface);

void
__wrap_cairo_surface_finish (cairo_surface_t *surface)
{
  if (cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_PDF)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE,
                                    "2026-03-14T12:00:00Z");
  __real_cairo_surface_finish (surface);
}
/* NOLINTEND */

static MusterArmyData *
add_secrets (const MusterArmyData *army, int pick)
{
  MusterArmyData *copy = muster_army_data_copy (army);
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (MusterPosting));
  MusterPosting posting = { .slot = 0, .begins_group = TRUE, .has_leader = TRUE };

  copy->purchases[find_veteran (copy)] = pick;
  muster_text_assign (&copy->notes, "Feint on the left");
  muster_army_data_set_postings (copy, g_array_append_val (line, posting));

  return copy;
}

/* The veteran is not bought, not named, and in each row in turn, whether it has units or not. */
static void
assert_keeps_secrets (MusterArmyData *army, MusterFormatId format)
{
  g_autoptr (GBytes) plain = try_printout (army, "opponent", format, MUSTER_PAPER_A4);

  for (int pick = MUSTER_PICK_NONE;
       pick < MUSTER_PICK_FIRST_SLOT || muster_slot_is_unit (muster_list_get_slot (
                                            army->list, (guint) (pick - MUSTER_PICK_FIRST_SLOT)));
       pick++)
    {
      g_autoptr (MusterArmyData) secretive = add_secrets (army, pick);
      g_autoptr (GBytes) file = try_printout (secretive, "opponent", format, MUSTER_PAPER_A4);

      g_assert_true (plain == NULL ? file == NULL : g_bytes_equal (plain, file));
    }
}

static void
test_secrets_in_every_format (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, FULL_WITHOUT_VETERAN);
  g_autoptr (MusterArmyData) over = add_secrets (army, MUSTER_PICK_FIRST_SLOT);
  g_autoptr (MusterVerdict) without = muster_verdict_new (army, NULL);
  g_autoptr (MusterVerdict) with = muster_verdict_new (over, NULL);

  /* The veteran's point takes this army over its budget. */
  g_assert_cmpint (without->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpint (with->standing, ==, MUSTER_STANDING_ILLEGAL);

  for (MusterFormatId format = 0; muster_formats[format].id != NULL; format++)
    {
      g_autoptr (GBytes) copy = try_printout (army, "opponent", format, MUSTER_PAPER_A4);
      g_autoptr (GBytes) full = try_printout (army, "tournament", format, MUSTER_PAPER_A4);
      g_autoptr (GBytes) fuller = try_printout (over, "tournament", format, MUSTER_PAPER_A4);

      /* A code is the whole army. And the comparison does see a veteran where there is one. */
      g_assert_true ((copy == NULL) == (format == MUSTER_FORMAT_CODE));
      g_assert_false (g_bytes_equal (full, fuller));
      assert_keeps_secrets (army, format);
    }
}

static void
test_secrets_on_every_list (void)
{
  g_autoptr (GPtrArray) armies = load_legal_armies ();

  for (guint i = 0; i < armies->len; i++)
    {
      MusterArmyData *army = armies->pdata[i];

      army->purchases[find_veteran (army)] = MUSTER_PICK_NONE;
      assert_keeps_secrets (army, MUSTER_FORMAT_HTML);
    }
}

static char *
print_text (MusterArmyData *army, const char *kind, MusterPaper paper)
{
  g_autoptr (GBytes) pdf = try_printout (army, kind, MUSTER_FORMAT_PDF, paper);

  assert_tidy (pdf);

  return read_text (pdf);
}

static void
test_opponent_contents (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, FULL_WITHOUT_VETERAN);
  g_autoptr (MusterArmyData) siena = test_new_army ("armati/sienese-montaperti-1260", "");
  g_autofree char *text = print_text (army, "opponent", MUSTER_PAPER_A4);
  g_autofree char *listed = print_text (siena, "opponent", MUSTER_PAPER_A4);

  assert_contains (text, "3 HC Skilpors (d!) 4[1]0 +1 3 Lances HC8–10 4 FT");
  assert_contains (text, "BP 6 up from 2");
  g_assert_null (strstr (text, "Legal"));
  g_assert_null (strstr (text, "75"));
  assert_contains (listed, "Germans (Veterans) · veteran");
}

static void
test_blank_contents (void)
{
  g_autoptr (MusterArmyData) empty = test_new_army (LOMBARDS, "");
  g_autoptr (MusterArmyData) bought = test_new_army (LOMBARDS, FULL_WITHOUT_VETERAN);
  g_autoptr (MusterArmyData) full = add_secrets (bought, MUSTER_PICK_FIRST_SLOT);
  g_autofree char *text = print_text (full, "blank", MUSTER_PAPER_A4);

  assert_contains (text, "HC Skilpors (d!) 4[1]0 +1 3 Lances 8 9 ");
  assert_contains (text, "SH Steep hill · South Italy 2 1 ");
  assert_contains (text, "Veteran Unit 1 1 ");
  assert_contains (text, "at most 2 pieces");
  assert_contains (text, "BP: 2 + bonus key ÷ 2, rounded down");
  assert_contains (text, "Total, of 75 points");
  g_assert_cmpuint (count_in (text, "ust charge"), ==, 1);

  muster_text_assign (&full->name, "Iron Crown");
  for (MusterFormatId format = 0; muster_formats[format].id != NULL; format++)
    {
      g_autoptr (GBytes) first = try_printout (empty, "blank", format, MUSTER_PAPER_A4);
      g_autoptr (GBytes) second = try_printout (full, "blank", format, MUSTER_PAPER_A4);

      g_assert_true (first == NULL ? second == NULL : g_bytes_equal (first, second));
    }
}

/* Lines may break anywhere, so texts are compared without their spaces. */
static void
assert_prints (const char *text, const char *part)
{
  g_auto (GStrv) text_words = g_strsplit (text, " ", -1);
  g_auto (GStrv) part_words = g_strsplit (part, " ", -1);
  g_autofree char *solid_text = g_strjoinv ("", text_words);
  g_autofree char *solid_part = g_strjoinv ("", part_words);

  assert_contains (solid_text, solid_part);
}

static void
assert_has_whole_list (const char *text, const MusterList *list)
{
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (!g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
        assert_prints (text, muster_slot_get_name (slot));
      if (slot->text != NULL)
        assert_prints (text, slot->text);
      for (const MusterTerm *choice = slot->choices; choice != NULL && choice->id != NULL; choice++)
        assert_prints (text, choice->name);
    }

  for (guint i = 0; i < list->restrictions->len; i++)
    assert_prints (text, ((const MusterRestriction *) list->restrictions->pdata[i])->text);
  for (guint i = 0; i < list->notes->len; i++)
    assert_prints (text, list->notes->pdata[i]);
}

static void
test_every_list (void)
{
  g_autoptr (GPtrArray) armies = load_legal_armies ();

  for (guint i = 0; i < armies->len; i++)
    {
      MusterArmyData *army = armies->pdata[i];
      /* Letter is the shorter paper, and A4 the narrower. */
      g_autofree char *blank =
          print_text (army, "blank", i % 2 ? MUSTER_PAPER_A4 : MUSTER_PAPER_LETTER);
      g_autofree char *copy =
          print_text (army, "opponent", i % 2 ? MUSTER_PAPER_LETTER : MUSTER_PAPER_A4);

      assert_contains (blank, "Page 1 of 1");
      assert_contains (copy, "Page 1 of 1");
      assert_has_whole_list (blank, army->list);
    }
}

static void
test_large_armies (void)
{
  g_autoptr (MusterArmyData) army = new_army_of (LOMBARDS, 60);
  g_autoptr (MusterArmyData) extreme = new_extreme_army ();

  for (MusterPaper paper = MUSTER_PAPER_A4; paper <= MUSTER_PAPER_LETTER; paper++)
    {
      g_autofree char *text = print_text (army, "opponent", paper);

      /* A track's label, name and FV stand together, so none is split between pages. */
      g_assert_cmpuint (count_in (text, " Skilpors 4[1]0 "), ==, 4 + army->purchases[4]);
      assert_contains (text, "60, of which");
      g_free (print_text (extreme, "opponent", paper));
      g_free (print_text (extreme, "blank", paper));
    }
}

static MusterArmyData *
new_named_army (const char *list_name, const char *unit_name)
{
  g_autofree char *json = g_strdup_printf (
      "{'format': 'muster-list', 'version': 1, 'id': 'user/names', 'game': 'armati',"
      " 'edition': '2nd', 'name': '%s', 'status': 'fan',"
      " 'ratings': {'heavy': 3, 'light': 3, 'break_point': 2, 'initiative': 4},"
      " 'core': [{'id': 'c1', 'count': 2, 'type': 'FT', 'name': '%s', 'fv': [5, 1, 1], 'prot': 1}],"
      " 'bonus': []}",
      list_name, unit_name);

  return new_army_on (json);
}

static void
test_names (void)
{
  g_autofree char *name = repeat_text ("Army of " SCRIPTS " ", 300);
  g_autofree char *unit = repeat_text ("Men of " SCRIPTS " ", 300);
  g_autoptr (MusterArmyData) army = new_named_army ("List of " SCRIPTS, unit);

  muster_text_assign (&army->name, name);
  for (const MusterSheetKind *kind = army->list->game->sheets; kind->id != NULL; kind++)
    {
      g_autoptr (GBytes) pdf =
          try_printout (army, kind->id, MUSTER_FORMAT_PDF, MUSTER_PAPER_LETTER);
      g_autofree char *text = read_text (pdf);

      g_test_message ("%s", kind->id);
      assert_tidy (pdf);
      assert_fonts_embedded (pdf);
      assert_prints (text, g_str_equal (kind->id, "blank") ? army->list->name : name);
      if (g_strv_contains ((const char *[]){ "tournament", "cards", "opponent", "blank", NULL },
                           kind->id))
        assert_prints (text, unit);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sheet/opponent/contents", test_opponent_contents);
  g_test_add_func ("/sheet/opponent/secrets-in-every-format", test_secrets_in_every_format);
  g_test_add_func ("/sheet/opponent/secrets-on-every-list", test_secrets_on_every_list);
  g_test_add_func ("/sheet/blank/contents", test_blank_contents);
  g_test_add_func ("/sheet/kinds/every-list", test_every_list);
  g_test_add_func ("/sheet/kinds/large-armies", test_large_armies);
  g_test_add_func ("/sheet/kinds/names", test_names);

  return g_test_run ();
}
