game_sources += files(
  'muster-acies-sheet-deck.c',
  'muster-acies-sheet-rules.c',
)
