app_sources += files('handles.c', 'inputs.c', 'problem.c', 'screen.c', 'sharing.c', 'staging.c')
