tests += {'export': {'sources': files('test-export.c'), 'depends': frontier_cli}}
