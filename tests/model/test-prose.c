/* The figures in a note, held against a restriction's form. */

#include "samples.h"

#include "storage/proviso/muster-prose.h"

#define BLANK MUSTER_UNKNOWN

static MusterProviso *
new_proviso (MusterProvisoKind kind)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  return muster_proviso_new (lists->pdata[0], kind);
}

static void
test_fills_in_what_is_sure (void)
{
  static const struct
  {
    const char *note;
    MusterProvisoKind kind;
    int amount;
  } cases[] = {
    { "At most 3 units across these two lines.", MUSTER_PROVISO_CAP, 3 },
    { "LI + SI bought <= 6.", MUSTER_PROVISO_CAP, 6 },
    { "After 900 AD up to 2 may be HC 5[1]0 +2.", MUSTER_PROVISO_CAP, 2 },
    { "Max 4 X-bows.", MUSTER_PROVISO_CAP, 4 },
    { "At least 3 of them.", MUSTER_PROVISO_CAP, BLANK },
    { "Two of the 3 rows.", MUSTER_PROVISO_CAP, BLANK },
    { "At most 2 foot and 3 horse.", MUSTER_PROVISO_CAP, BLANK },
    { "At most 30 points of them.", MUSTER_PROVISO_CAP, BLANK },
    { "At most 1.5 of them.", MUSTER_PROVISO_CAP, BLANK },
    { "A few only.", MUSTER_PROVISO_CAP, BLANK },
    { "If any, then at least 3.", MUSTER_PROVISO_PACKAGE, 3 },
    { "Woods need hillmen.", MUSTER_PROVISO_NEEDS, 1 },
    { "Woods need two hillmen.", MUSTER_PROVISO_NEEDS, BLANK },
    { "Allies take 20 points or more.", MUSTER_PROVISO_MINIMUM_SPEND, 20 },
    { "One ally.", MUSTER_PROVISO_ONE_OF, 0 },
    { "One ally for 20 points, and a division for 5 points.", MUSTER_PROVISO_ONE_OF, BLANK },
    { "A division costs 5 pts.", MUSTER_PROVISO_SWITCH, 5 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterProviso) proviso = new_proviso (cases[i].kind);
      g_autoptr (MusterProse) prose = muster_prose_new (proviso->list->game, cases[i].note);

      g_test_message ("%s", cases[i].note);
      muster_prose_fill_in (prose, proviso);
      g_assert_cmpint (proviso->amount, ==, cases[i].amount);
      g_assert_false (muster_prose_disagrees (prose, proviso));
    }
}

static void
test_ratios (void)
{
  static const struct
  {
    const char *note;
    gboolean at_least;
    int amount;
    int per;
  } cases[] = {
    { "FV 3 foot <= 2.5 x the FV 4 foot.", FALSE, 5, 2 },
    { "Squires >= 3 x knights.", TRUE, 3, 1 },
    { "2 squires for each knight.", FALSE, BLANK, BLANK },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterProviso) ratio = new_proviso (MUSTER_PROVISO_RATIO);
      g_autoptr (MusterProse) prose = muster_prose_new (ratio->list->game, cases[i].note);

      muster_prose_fill_in (prose, ratio);
      g_assert_cmpint (ratio->at_least, ==, cases[i].at_least);
      g_assert_cmpint (ratio->amount, ==, cases[i].amount);
      g_assert_cmpint (ratio->per, ==, cases[i].per);

      ratio->amount = 7;
      ratio->per = 1;
      g_assert_true (muster_prose_disagrees (prose, ratio));
    }
}

static void
test_parts_are_struck_off (void)
{
  g_autoptr (MusterProviso) need = new_proviso (MUSTER_PROVISO_NEEDS);
  g_autoptr (MusterProse) prose = muster_prose_new (need->list->game, "They need 1 HC and 1 FT.");
  g_autoptr (MusterProse) two =
      muster_prose_new (need->list->game, "They need 1 HC. Keep them apart.");
  g_autofree char *unused = NULL;

  g_assert_false (muster_prose_is_covered_by (prose, need));
  muster_prose_use (prose, need);
  unused = muster_prose_list_unused (prose);
  g_assert_cmpstr (unused, ==, "1");
  g_assert_true (muster_prose_is_covered_by (prose, need));
  g_assert_false (muster_prose_is_covered_by (two, need));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/prose/fills-in-what-is-sure", test_fills_in_what_is_sure);
  g_test_add_func ("/prose/ratios", test_ratios);
  g_test_add_func ("/prose/parts-are-struck-off", test_parts_are_struck_off);

  return g_test_run ();
}
