datadir = get_option('datadir')

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# Beside the program, for running it uninstalled.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'fr_data')

translated_data = []
foreach name, how : {'.desktop': ['desktop', 'applications'], '.metainfo.xml': ['xml', 'metainfo']}
  translated_data += i18n.merge_file(
    input: app_id + name + '.in',
    output: app_id + name,
    type: how[0],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / how[1],
  )
endforeach

install_data(app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data(app_id + '.png', install_dir: datadir / 'icons' / 'hicolor' / '48x48' / 'apps')
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data(
  'frontier-cli.bash',
  rename: 'frontier-cli',
  install_dir: datadir / 'bash-completion' / 'completions',
)
install_man('frontier.1', 'frontier-cli.1')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
