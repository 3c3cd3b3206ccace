project(
  'muster',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.muster.Muster'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wno-cast-function-type',
    '-Wno-missing-field-initializers',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# The floor is Debian 12. Newer API is an error, and what was deprecated since is no warning.
foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2', 'JSON': '1_6'}
  add_project_arguments(
    '-D@0@_VERSION_MIN_REQUIRED=@0@_VERSION_@1@'.format(library, version),
    '-D@0@_VERSION_MAX_ALLOWED=@0@_VERSION_@1@'.format(library, version),
    language: 'c',
  )
endforeach

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('UI_PATH', '/io/github/muster/Muster/ui/')
configure_file(output: 'config.h', configuration: config)

config_dep = declare_dependency(include_directories: include_directories('.', 'src'))

subdir('data')
subdir('docs')
subdir('ui')
subdir('src')
subdir('data/cli')
if get_option('tests')
  subdir('tests')
  subdir('benchmarks')
endif
subdir('po')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
