tests += {
  'files-window': {
    'sources': files('test-files-window.c'),
    'dependencies': driver,
    'depends': compiled_schemas,
  },
}
