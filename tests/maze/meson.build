tests += {
  'generators': {'sources': files('oracle.c', 'test-generators.c')},
}
