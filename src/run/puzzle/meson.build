core_sources += files('coach.c', 'document.c', 'game.c', 'typist.c')
