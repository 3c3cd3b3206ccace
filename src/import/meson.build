import_dep = declare_dependency(
  link_with: static_library(
    'muster-import',
    'muster-reading.c',
    'muster-text-decoder.c',
    'muster-text-lines.c',
    dependencies: storage_dep,
  ),
  dependencies: storage_dep,
)
