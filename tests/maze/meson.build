tests += {
  'editor': {'sources': files('oracle.c', 'test-editor.c')},
  'agents': {'sources': files('test-agents.c'), 'dependencies': solving},
  'generators': {'sources': files('oracle.c', 'test-generators.c')},
}
