game_sources += files(
  'muster-impetus-text-notes.c',
  'muster-impetus-text-row.c',
  'muster-impetus-text.c',
)
