/* Draws every kind of sheet, and prints each text that had to end in an ellipsis, for
 * test-sheets.py. A PDF's text would not tell, since it holds the words in full. */

#include "games/muster-registry.h"
#include "share/muster-printout.h"
#include "storage/muster-army-file.h"
#include "support.h"

#include <pango/pangocairo.h>

/* The linker gives these their names. NOLINTBEGIN */
void __real_pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout);
void __wrap_pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout);

void
__wrap_pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout)
{
  if (pango_layout_is_ellipsized (layout))
    g_print ("%s\n", pango_layout_get_text (layout));
  __real_pango_cairo_show_layout (cr, layout);
}
/* NOLINTEND */

static void
draw_sheets (MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();

  g_ptr_array_add (armies, verdict);
  for (const MusterSheetKind *kind = army->list->game->sheets; kind->id != NULL; kind++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) pdf = muster_printout_write (
          &(MusterPrintout){ armies, .kind = kind, .paper = MUSTER_PAPER_A4 }, &error);

      g_assert_no_error (error);
      g_assert_nonnull (pdf);
    }
}

/* Each argument is an army's file, or the id of a list or a scenario. */
int
main (int argc, char **argv)
{
  muster_init ();
  for (int i = 1; i < argc; i++)
    {
      g_autoptr (MusterArmyData) army = g_str_has_suffix (argv[i], ".json")
                                            ? muster_army_file_load (argv[i], NULL)
                                            : test_new_army (argv[i], "");

      g_assert_nonnull (army);
      draw_sheets (army);
    }

  return 0;
}
