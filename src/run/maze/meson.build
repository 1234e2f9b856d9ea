core_sources += files('cell-report.c', 'document.c', 'hand.c', 'replanner.c', 'scout.c')
