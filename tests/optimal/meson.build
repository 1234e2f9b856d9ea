tests += {
  'optimal': {'sources': files('distances.c', 'test-optimal.c') + files('../anytime/puzzles.c')},
}
