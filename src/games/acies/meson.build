game_sources += files(
  'muster-acies.c',
)

subdir('battle')
