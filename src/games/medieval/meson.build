game_sources += files(
  'muster-medieval-troops.c',
  'muster-medieval.c',
)

subdir('battle')
subdir('sheets')
subdir('text')
