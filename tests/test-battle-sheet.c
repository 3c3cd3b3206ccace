/* The result slip and the report, as text and as poppler's tools read the PDF back. */

#include "pdf-support.h"
#include "sheet-support.h"

#include "print/muster-battle-sheet.h"
#include "print/muster-pdf-writer.h"
#include "print/muster-text-writer.h"

#define AWKWARD "Goths & <Huns> %s {unit} Łódź Σπάρτη"

static void
give (MusterBattle *battle, const char *line, gboolean force)
{
  g_autoptr (MusterCommand) command = muster_command_parse (line, NULL);
  g_autoptr (GError) error = NULL;
  MusterLogEntry *entry = muster_battle_plan (battle, &(MusterRequest){ command, force }, &error);

  g_assert_no_error (error);
  g_assert_true (muster_battle_append (battle, entry, NULL));
}

/* Side B is a stranger if it has no name. */
static MusterBattle *
new_battle (const char *name, const char *other_name)
{
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (GError) error = NULL;

  header.armies[0] = test_new_army ("armati/lombard-later-712-774", "'b3': 4");
  muster_text_assign (&header.armies[0]->name, name);
  muster_text_assign (&header.armies[0]->player, "A. Player");
  if (other_name != NULL)
    {
      header.armies[1] = test_new_army ("armati/normans-933-1066", "");
      muster_text_assign (&header.armies[1]->name, other_name);
    }

  muster_battle_header_begin (&header, NULL, NULL, &error);
  g_assert_no_error (error);
  header.start->time = 1000000000;

  return muster_battle_new (&header);
}

static MusterBattle *
new_won_battle (const char *name, const char *other_name)
{
  static const char *const lines[] = {
    "set side=b break_point=1", "next-turn roll=no", "note text=Mistaken",
    "note text=Rian",           "strike entry=3",    "correct entry=4 text=Rain",
    "next-turn roll=no",        "clock until=12:34", "hit unit=b1 count=3",
  };
  MusterBattle *battle = new_battle (name, other_name);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    give (battle, lines[i], FALSE);
  give (battle, "next roll=no", TRUE);
  give (battle, "tire unit=a1", TRUE);

  return battle;
}

static char *
to_text (MusterBattle *battle, MusterBattleSheetKind kind)
{
  g_autoptr (MusterSheet) sheet = muster_battle_sheet_new (battle, kind);
  g_autofree char *text = muster_sheet_to_text (sheet);

  return squeeze_blanks (text);
}

static char *
to_pdf_text (MusterBattle *battle, MusterBattleSheetKind kind, MusterPaper paper)
{
  g_autoptr (GBytes) pdf = print_sheet (muster_battle_sheet_new (battle, kind), paper);

  assert_tidy (pdf);

  return read_text (pdf);
}

static void
assert_slip (const char *text)
{
  assert_contains (text, "Lombards v Normans");
  assert_contains (text, "Victory for Lombards");
  assert_contains (text, "September 2001");
  assert_contains (text, "Key units lost 1 of 1");
  assert_contains (text, "Key units lost 0 of 4");
  assert_contains (text, "Result Won Player A. Player List Later Lombard Kingdom");
  assert_contains (text, "Result Lost");
}

static void
assert_report (const char *text)
{
  assert_slip (text);
  assert_contains (text, "Normans, set by hand");
  g_assert_null (strstr (text, "Normans: Normans"));
  assert_contains (text, "Note: Rain (corrected)");
  assert_contains (text, "(rules overruled)");
  g_assert_true (strstr (text, "Turn 1") < strstr (text, "Note: Rain"));
  g_assert_true (strstr (text, "Note: Rain") < strstr (text, "Turn 2"));
  g_assert_null (strstr (text, "Mistaken"));
  g_assert_null (strstr (text, "Rian"));
  g_assert_null (strstr (text, "12:34"));
}

static void
test_report (void)
{
  g_autoptr (MusterBattle) battle = new_won_battle ("Lombards", "Normans");
  g_autofree char *text = to_text (battle, MUSTER_BATTLE_SHEET_REPORT);
  g_autofree char *printed = to_pdf_text (battle, MUSTER_BATTLE_SHEET_REPORT, MUSTER_PAPER_A4);

  assert_report (text);
  assert_contains (text, "Turns: 2");
  assert_report (printed);
}

static void
test_slip (void)
{
  g_autoptr (MusterBattle) battle = new_won_battle ("Lombards", "Normans");
  g_autofree char *printed = to_pdf_text (battle, MUSTER_BATTLE_SHEET_SLIP, MUSTER_PAPER_LETTER);

  assert_slip (printed);
  assert_contains (printed, "SIGNED SIGNED");
  g_assert_null (strstr (printed, "Note:"));
}

static void
test_stranger (void)
{
  g_autoptr (MusterBattle) battle = new_battle ("Lombards", NULL);
  g_autofree char *printed = to_pdf_text (battle, MUSTER_BATTLE_SHEET_REPORT, MUSTER_PAPER_A4);

  assert_contains (printed, "Lombards v Opponent");
  assert_contains (printed, "unfinished");
  g_assert_null (strstr (printed, "Won"));
  g_assert_null (strstr (printed, "-214"));
}

static void
test_hostile_names (void)
{
  g_autofree char *wide = g_strnfill (MUSTER_MAX_NAME_LENGTH, 'W');
  g_autoptr (MusterBattle) battle = new_won_battle (AWKWARD "\n\xef\xbf\xbe", wide);
  g_autofree char *text = to_text (battle, MUSTER_BATTLE_SHEET_REPORT);
  g_autofree char *printed = to_pdf_text (battle, MUSTER_BATTLE_SHEET_REPORT, MUSTER_PAPER_A4);

  assert_contains (text, "Victory for " AWKWARD);
  assert_contains (printed, "Victory for " AWKWARD);
}

static void
test_many_pages (void)
{
  g_autoptr (MusterBattle) battle = new_battle ("Lombards", "Normans");
  g_autofree char *printed = NULL;
  const char *place;

  for (int i = 0; i < 200; i++)
    {
      g_autofree char *line = g_strdup_printf ("note text=#%d#", i);

      give (battle, line, FALSE);
      if (i % 60 == 0)
        give (battle, "next-turn roll=no", FALSE);
    }

  place = printed = to_pdf_text (battle, MUSTER_BATTLE_SHEET_REPORT, MUSTER_PAPER_LETTER);
  assert_contains (printed, "Page 3 of");
  for (int i = 0; i < 200; i++)
    {
      g_autofree char *note = g_strdup_printf ("#%d#", i);

      place = strstr (place, note);
      g_assert_nonnull (place);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/battle-sheet/report", test_report);
  g_test_add_func ("/battle-sheet/slip", test_slip);
  g_test_add_func ("/battle-sheet/stranger", test_stranger);
  g_test_add_func ("/battle-sheet/hostile-names", test_hostile_names);
  g_test_add_func ("/battle-sheet/many-pages", test_many_pages);

  return g_test_run ();
}
