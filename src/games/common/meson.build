game_sources += files(
  'muster-contacts.c',
  'muster-grounds.c',
  'muster-play-board.c',
  'muster-play-dice.c',
  'muster-play-moves.c',
  'muster-ranks.c',
)

subdir('sheets')
