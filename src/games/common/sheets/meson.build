game_sources += files(
  'muster-sheet-cutouts.c',
  'muster-sheet-findings.c',
  'muster-sheet-heading.c',
  'muster-sheet-match.c',
  'muster-sheet-notes.c',
  'muster-sheet-reference.c',
  'muster-sheet-state.c',
  'muster-sheet-units.c',
)
