tests += {
  'automatic': {'sources': files('../optimal/distances.c', 'puzzles.c', 'test-automatic.c')},
  'by-rows': {'sources': files('puzzles.c', 'test-by-rows.c')},
}
