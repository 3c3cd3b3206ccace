game_sources += files(
  'muster-impetus-listing-deals.c',
  'muster-impetus-listing-options.c',
  'muster-impetus-listing-rows.c',
  'muster-impetus-listing-specials.c',
  'muster-impetus-listing-sums.c',
  'muster-impetus-listing.c',
  'muster-impetus-text-notes.c',
  'muster-impetus-text-pieces.c',
  'muster-impetus-text-roster.c',
  'muster-impetus-text-row.c',
  'muster-impetus-text-writer.c',
  'muster-impetus-text.c',
)
