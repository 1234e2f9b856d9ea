project(
  'frontier',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'buildtype=release', 'warning_level=2'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.frontiersearch.Frontier'

# As system headers, so that the strict warnings below judge only our own code.
gio = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
json = dependency('json-glib-1.0', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
cgif = dependency('cgif', include_type: 'system')
xxhash = dependency('libxxhash', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
libm = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('FR_APP_ID', app_id)
config.set_quoted('FR_VERSION', meson.project_version())
config.set_quoted('FR_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="frontier"',
  '-DG_LOG_DOMAIN="Frontier"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: 'c',
)

strict_args = cc.get_supported_arguments(
  '-Wconversion',
  '-Wsign-conversion',
  '-Wdouble-promotion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wstrict-prototypes',
  '-Wshadow',
  '-Wvla',
  '-Wwrite-strings',
)

includes = include_directories('.', 'src')

subdir('data')
subdir('src')

frontier = executable('frontier', ui_main, c_args: strict_args, dependencies: [ui, core], install: true)
frontier_cli = executable(
  'frontier-cli',
  cli_sources,
  c_args: strict_args,
  dependencies: [core, cli_dependencies],
  install: true,
)

subdir('po')
if get_option('tests')
  subdir('tests')
endif
