tests += {
  'prover': {'sources': files('../anytime/puzzles.c', 'distances.c', 'test-prover.c')},
  'tables': {'sources': files('test-tables.c')},
}
