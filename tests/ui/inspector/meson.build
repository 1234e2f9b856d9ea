tests += {
  'inspector': {
    'sources': files('test-inspector.c'),
    'dependencies': [driver, solving],
    'depends': compiled_schemas,
  },
}
