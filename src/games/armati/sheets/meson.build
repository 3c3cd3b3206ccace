game_sources += files(
  'muster-armati-sheet-blank.c',
  'muster-armati-sheet-cutouts.c',
  'muster-armati-sheet-match.c',
  'muster-armati-sheet-notes.c',
  'muster-armati-sheet-reference-troops.c',
  'muster-armati-sheet-reference.c',
  'muster-armati-sheet-table.c',
  'muster-armati-sheet-tournament.c',
  'muster-armati-sheet-units.c',
  'muster-armati-sheets.c',
)
