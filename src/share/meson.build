share_deps = [import_dep, print_dep]

share_dep = declare_dependency(
  link_with: static_library(
    'muster-share',
    'muster-army-code.c',
    'muster-code.c',
    'muster-delivery.c',
    'muster-parcel.c',
    'muster-pdf-armies.c',
    'muster-printout.c',
    'muster-seal.c',
    'muster-wire.c',
    dependencies: share_deps,
  ),
  dependencies: share_deps,
)
