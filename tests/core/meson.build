tests += {
  'board': {'sources': files('test-board.c')},
  'step-log': {'sources': files('test-step-log.c')},
  'budget': {'sources': files('test-budget.c')},
}
