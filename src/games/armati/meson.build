game_sources += files(
  'muster-armati-formula.c',
  'muster-armati-idioms.c',
  'muster-armati-light-division.c',
  'muster-armati-notation.c',
  'muster-armati-row-fields.c',
  'muster-armati-row-notes.c',
  'muster-armati-sheet-blank.c',
  'muster-armati-sheet-cutouts.c',
  'muster-armati-sheet-findings.c',
  'muster-armati-sheet-kinds.c',
  'muster-armati-sheet-match.c',
  'muster-armati-sheet-notes.c',
  'muster-armati-sheet-reference-troops.c',
  'muster-armati-sheet-reference.c',
  'muster-armati-sheet-state.c',
  'muster-armati-sheet-table.c',
  'muster-armati-sheet-units.c',
  'muster-armati-sheet.c',
  'muster-armati-troops.c',
  'muster-armati.c',
)

subdir('battle')
subdir('text')
