ui_sources += files('capture.c', 'examples.c', 'exports.c', 'preferences.c', 'printing.c')
