game_sources += files(
)
