tests += {'maze-painter': {'sources': files('test-maze-painter.c')}}
