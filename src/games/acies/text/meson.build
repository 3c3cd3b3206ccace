game_sources += files(
  'muster-acies-text-card.c',
  'muster-acies-text-cells.c',
  'muster-acies-text-writer.c',
  'muster-acies-text.c',
)
