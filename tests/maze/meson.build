tests += {
  'editor': {'sources': files('oracle.c', 'test-editor.c')},
  'generators': {'sources': files('oracle.c', 'test-generators.c')},
}
