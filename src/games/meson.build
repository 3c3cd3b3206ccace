games_deps = [desk_dep]
game_sources = files('muster-registry.c')

subdir('acies')
subdir('armati')
subdir('common')
subdir('impetus')
subdir('medieval')

games_dep = declare_dependency(
  link_with: static_library('muster-games', game_sources, game_resources, dependencies: games_deps),
  dependencies: games_deps,
)
