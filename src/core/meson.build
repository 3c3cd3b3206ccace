core_deps = [config_dep, dependency('gio-2.0', version: '>= 2.74')]

core_dep = declare_dependency(
  link_with: static_library(
    'muster-core',
    'muster-army-data.c',
    'muster-army.c',
    'muster-breach.c',
    'muster-error.c',
    'muster-finding.c',
    'muster-game.c',
    'muster-list.c',
    'muster-restriction.c',
    'muster-roster.c',
    'muster-rules.c',
    'muster-slot.c',
    'muster-text.c',
    'muster-verdict.c',
    dependencies: core_deps,
  ),
  dependencies: core_deps,
)
