game_sources += files(
  'muster-acies-phrases.c',
  'muster-acies.c',
)

subdir('battle')
subdir('sheets')
subdir('text')
