/* A Medieval scenario as text. */

#include "games/medieval/muster-medieval.h"
#include "storage/muster-catalogue.h"
#include "text-support.h"

#define SIDES "Ford\nSet: base\nSide: Huns\nCommand 5, tokens 3, banners 6, begins\nSide: Goths\n"

static void
test_round_trip (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (&muster_medieval);

  g_assert_cmpuint (lists->len, >, 0);
  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];
      g_autofree char *text = muster_medieval.format_list (list);
      g_autoptr (MusterReading) reading = text_read (text);
      g_autofree char *again = text_format (reading);

      g_assert_cmpstr (again, ==, text);
      g_assert_cmpuint (reading->doubts->len, ==, 0);
      g_assert_cmpmem (text_get_list (reading)->side_ratings, sizeof list->side_ratings,
                       list->side_ratings, sizeof list->side_ratings);
    }
}

static void
test_loose (void)
{
  g_autoptr (MusterReading) reading =
      text_read ("> THE FORD 1150\r\n> Victory: 6 banners\r\n> Raiders\r\n> 5 cards, 3 tokens\r\n"
                 "> 4x light bow cavalry, 1 turcopole\r\n> Garrison: command: 4; tokens: 2\r\n"
                 "> Crossbowmen x3\r\n> Begins: Garrison\r\n");
  g_autofree char *text = text_format (reading);

  g_assert_cmpstr (text, ==,
                   "The Ford, 1150 AD\nSet: Medieval: Crusades\n\n"
                   "Side: Raiders\nCommand 5, tokens 3, banners to win 6\n"
                   "4 Light bow cavalry\n1 Turcopoles\n\n"
                   "Side: Garrison\nCommand 4, tokens 2, banners to win 6, begins\n3 Crossbows\n");
}

static void
test_remark_after_figures (void)
{
  g_autoptr (MusterReading) reading =
      text_read (SIDES "Command 4, tokens 2, banners 6 (see the map)\n2 auxilia\n");
  g_autofree char *text = text_format (reading);

  assert_contains (text, "Side: Goths\nCommand 4, tokens 2, banners to win 6\n2 Auxilia\n");
  g_assert_nonnull (text_find_doubt (reading, "rating"));
}

static void
test_faults (void)
{
  static const char *const lines[] = { "3 dragons", "3 crossbows", "Side: Franks", "Command 100",
                                       "1000 auxilia" };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = g_strconcat (SIDES, lines[i], NULL);
      g_autoptr (MusterReading) reading = text_read (text);

      g_assert_nonnull (muster_reading_find_fatal (reading));
      g_assert_cmpuint (muster_reading_find_fatal (reading)->line, ==, 5);
      g_assert_nonnull (text_find_doubt (reading, "rating"));
    }
}

static void
test_sheet_without_code (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_reading_new ("Ford\n====\nMedieval: Crusades · Set-up\nBanners: 7\n\n"
                                     "Huns\n----\nCommand  5\n",
                                     NULL, &error));
  g_assert_true (g_str_has_prefix (error->message, "A set-up sheet opens only"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/text/medieval/round-trip", test_round_trip);
  g_test_add_func ("/text/medieval/loose", test_loose);
  g_test_add_func ("/text/medieval/remark-after-figures", test_remark_after_figures);
  g_test_add_func ("/text/medieval/faults", test_faults);
  g_test_add_func ("/text/medieval/sheet-without-code", test_sheet_without_code);

  return g_test_run ();
}
