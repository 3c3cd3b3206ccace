game_sources += files(
  'muster-medieval-text-lines.c',
  'muster-medieval-text-scenario.c',
  'muster-medieval-text-writer.c',
  'muster-medieval-text.c',
)
