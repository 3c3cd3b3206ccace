advisor_dep = declare_dependency(
  link_with: static_library(
    'muster-advisor',
    'muster-advice.c',
    'muster-best-search.c',
    'muster-completions.c',
    'muster-conflict.c',
    'muster-fixes.c',
    'muster-goal.c',
    'muster-inquiry.c',
    'muster-knapsack.c',
    'muster-list-outline.c',
    'muster-prospects.c',
    'muster-ranges.c',
    'muster-repair-search.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
