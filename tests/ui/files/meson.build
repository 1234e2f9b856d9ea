tests += {
  'chooser': {
    'sources': files('test-chooser.c'),
    'dependencies': driver,
    'depends': compiled_schemas,
    # GTK 4.8's chooser leaks, in unnamed functions that no suppression can single out.
    'env': {'ASAN_OPTIONS': 'detect_leaks=0'},
  },
  'files-window': {
    'sources': files('test-files-window.c'),
    'dependencies': driver,
    'depends': compiled_schemas,
  },
}
