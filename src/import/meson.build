import_dep = declare_dependency(
  link_with: static_library(
    'muster-import',
    'muster-claim-compare.c',
    'muster-claim-likeness.c',
    'muster-claim-place.c',
    'muster-claim-rank.c',
    'muster-claim.c',
    'muster-columns.c',
    'muster-heading.c',
    'muster-pattern.c',
    'muster-reader.c',
    'muster-reading.c',
    'muster-text-decoder.c',
    'muster-text-lines.c',
    dependencies: storage_dep,
  ),
  dependencies: storage_dep,
)
