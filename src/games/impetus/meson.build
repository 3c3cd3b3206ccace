game_sources += files(
  'muster-impetus-idioms.c',
  'muster-impetus-judge.c',
  'muster-impetus-troops.c',
  'muster-impetus.c',
)

subdir('battle')
subdir('sheets')
subdir('text')
