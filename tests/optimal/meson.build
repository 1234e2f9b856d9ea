tests += {
  'prover': {'sources': files('../anytime/puzzles.c', 'distances.c', 'test-prover.c')},
  'tables': {'env': isolating_env, 'sources': files('test-tables.c')},
}
