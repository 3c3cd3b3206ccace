game_sources += files(
  'muster-armati-formula.c',
  'muster-armati-idioms.c',
  'muster-armati-light-division.c',
  'muster-armati-notation.c',
  'muster-armati-row-fields.c',
  'muster-armati-row-notes.c',
  'muster-armati-troops.c',
  'muster-armati.c',
)

subdir('battle')
subdir('sheets')
subdir('text')
