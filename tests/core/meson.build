tests += {
  'board': {'sources': files('test-board.c')},
  'budget': {'sources': files('test-budget.c')},
}
