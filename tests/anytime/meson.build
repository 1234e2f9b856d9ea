tests += {
  'by-rows': {'sources': files('puzzles.c', 'test-by-rows.c')},
}
