#include "gui/table/line/muster-line-drop.h"
#include "support.h"

#include <graphene.h>

#define SEED 3
#define N_ROUNDS 400
#define TOUCH_TARGET 44

static void
fill_evenly (MusterLineLayout *layout, guint count, guint group_size)
{
  *layout = (MusterLineLayout){ .n_items = count, .faces_up = TRUE, .text_zoom = 1 };
  for (guint i = 0; i < count; i++)
    layout->items[i] = (MusterLineItem){ (int) i, i / group_size };
}

static void
fill_randomly (MusterLineLayout *layout, GRand *dice)
{
  fill_evenly (layout, g_rand_int_range (dice, 1, MUSTER_MAX_UNITS + 1),
               g_rand_int_range (dice, 1, 30));
  layout->faces_up = g_rand_boolean (dice);
  layout->is_arranged = g_rand_boolean (dice);
  layout->is_paged = g_rand_boolean (dice);
  layout->first = g_rand_int_range (dice, 0, MUSTER_MAX_UNITS);
  layout->text_zoom = g_rand_boolean (dice) ? 1 : 1.5F;

  for (guint i = 1; i < layout->n_items; i++)
    {
      MusterLineItem *item = &layout->items[i];

      item->is_slim = g_rand_int_range (dice, 0, 6) == 0;
      item->is_apart = g_rand_int_range (dice, 0, 9) == 0;
      item->is_behind = g_rand_int_range (dice, 0, 7) == 0 && item->group == item[-1].group;
    }
}

/* Returns the number of rows. */
static int
arrange (MusterLineLayout *layout, int width, int spare_height)
{
  int least;
  int natural;

  muster_line_layout_measure (layout, width, &least, &natural);
  muster_line_layout_arrange (layout, width, natural + spare_height);

  return layout->places[layout->n_items - 1].row + 1;
}

static void
assert_sound (const MusterLineLayout *layout, int width, int height)
{
  guint n_shown = 0;

  for (guint i = 0; i < layout->n_items; i++)
    {
      const GdkRectangle *box = &layout->places[i].box;

      if (layout->places[i].row < 0)
        continue;

      n_shown++;
      g_assert_cmpint (box->width, >=, TOUCH_TARGET);
      g_assert_cmpint (box->height, >=, 2 * TOUCH_TARGET);
      g_assert_true (box->x >= 0 && box->x + box->width <= width);
      g_assert_true (box->y >= 0 && box->y + box->height <= height);
      for (guint j = 0; j < i; j++)
        g_assert_false (layout->places[j].row >= 0 &&
                        gdk_rectangle_intersect (box, &layout->places[j].box, NULL));
    }

  g_assert_cmpuint (n_shown, >=, layout->is_paged ? 1 : layout->n_items);
}

static void
test_any_army_fits (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (SEED);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      MusterLineLayout layout;
      int width = g_rand_int_range (dice, 340, 2600);
      int height;
      int natural;

      fill_randomly (&layout, dice);
      muster_line_layout_measure (&layout, width, &height, &natural);
      height += g_rand_boolean (dice) ? g_rand_int_range (dice, 0, 600) : 0;
      muster_line_layout_arrange (&layout, width, height);
      assert_sound (&layout, width, height);
    }
}

static void
test_units_keep_rows (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (SEED);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      MusterLineLayout battered;
      MusterLineLayout fresh;
      int width = g_rand_int_range (dice, 720, 2600);

      fill_randomly (&battered, dice);
      battered.is_paged = FALSE;
      fresh = battered;
      fresh.is_arranged = TRUE;
      for (guint i = 0; i < fresh.n_items; i++)
        fresh.items[i].is_slim = fresh.items[i].is_apart = FALSE;

      arrange (&fresh, width, 0);
      arrange (&battered, width, g_rand_int_range (dice, 0, 300));
      for (guint i = 0; i < fresh.n_items; i++)
        g_assert_cmpint (battered.places[i].row, ==, fresh.places[i].row);
    }
}

static void
test_wraps_and_grows (void)
{
  MusterLineLayout layout;
  int usual_width;

  fill_evenly (&layout, 18, 3);
  g_assert_cmpint (arrange (&layout, 1280, 0), ==, 1);
  usual_width = layout.places[0].box.width;
  g_assert_cmpint (arrange (&layout, 1920, 100), ==, 1);
  g_assert_cmpfloat (layout.zoom, >, 1);
  g_assert_cmpint (layout.places[0].box.width, >, usual_width);

  fill_evenly (&layout, 30, 5);
  g_assert_cmpint (arrange (&layout, 1280, 0), ==, 2);
  g_assert_cmpuint (layout.n_runs, ==, 6);
}

static void
test_second_rank (void)
{
  MusterLineLayout layout;

  fill_evenly (&layout, 2, 2);
  layout.items[1].is_behind = TRUE;
  arrange (&layout, 1280, 0);
  g_assert_cmpint (layout.places[1].box.y, >, layout.places[0].box.y);

  layout.faces_up = FALSE;
  arrange (&layout, 1280, 0);
  g_assert_cmpint (layout.places[1].box.y, <, layout.places[0].box.y);
}

/* @at is in parts of the tile of @target. */
static void
assert_drop (const MusterLineLayout *layout,
             guint item,
             gboolean whole_group,
             guint target,
             graphene_point_t at,
             const char *expected)
{
  const GdkRectangle *box = &layout->places[target].box;
  MusterLineDrop drop =
      muster_line_drop_find (layout, item, whole_group, box->x + (int) (at.x * (float) box->width),
                             box->y + (int) (at.y * (float) box->height));
  g_autofree char *found =
      drop.kind != MUSTER_DROP_NOWHERE
          ? g_strdup_printf ("%s %u", muster_line_drop_get_to (&drop), drop.other)
          : NULL;

  g_assert_cmpstr (found, ==, expected);
}

static void
test_drops (void)
{
  MusterLineLayout layout;

  fill_evenly (&layout, 7, 3);
  layout.is_arranged = TRUE;
  arrange (&layout, 1280, 0);

  assert_drop (&layout, 0, FALSE, 4, GRAPHENE_POINT_INIT (0.2F, 0.3F), "before 4");
  assert_drop (&layout, 0, FALSE, 4, GRAPHENE_POINT_INIT (0.8F, 0.3F), "after 4");
  assert_drop (&layout, 0, FALSE, 4, GRAPHENE_POINT_INIT (0.5F, 0.9F), "behind 4");
  assert_drop (&layout, 0, FALSE, 5, GRAPHENE_POINT_INIT (1.1F, 0.5F), "alone-after 5");
  assert_drop (&layout, 0, FALSE, 0, GRAPHENE_POINT_INIT (-0.5F, 0.5F), "alone-before 1");
  assert_drop (&layout, 0, TRUE, 3, GRAPHENE_POINT_INIT (0.5F, 0.5F), "alone-before 3");

  assert_drop (&layout, 0, FALSE, 0, GRAPHENE_POINT_INIT (0.5F, 0.5F), NULL);
  assert_drop (&layout, 0, TRUE, 2, GRAPHENE_POINT_INIT (0.5F, 0.5F), NULL);
  assert_drop (&layout, 6, FALSE, 6, GRAPHENE_POINT_INIT (1.5F, 0.5F), NULL);
  assert_drop (&layout, 0, FALSE, 4, GRAPHENE_POINT_INIT (0.5F, -2), NULL);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/line-layout/any-army-fits", test_any_army_fits);
  g_test_add_func ("/line-layout/units-keep-rows", test_units_keep_rows);
  g_test_add_func ("/line-layout/wraps-and-grows", test_wraps_and_grows);
  g_test_add_func ("/line-layout/second-rank", test_second_rank);
  g_test_add_func ("/line-layout/drops", test_drops);

  return g_test_run ();
}
