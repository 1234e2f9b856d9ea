tests += {'locale': {'sources': files('test-locale.c'), 'depends': [frontier_cli, translations]}}
