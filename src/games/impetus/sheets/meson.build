game_sources += files(
  'muster-impetus-sheet-blank.c',
  'muster-impetus-sheet-cutouts.c',
  'muster-impetus-sheet-match.c',
  'muster-impetus-sheet-reference.c',
  'muster-impetus-sheet-roster.c',
  'muster-impetus-sheet-table.c',
  'muster-impetus-sheet-units.c',
  'muster-impetus-sheets.c',
)
