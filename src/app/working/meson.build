app_deps += theory_dep
app_sources += files(
  'account.c',
  'bodies_diagram.c',
  'momentum_diagram.c',
  'results.c',
  'working.c',
  'working_page.c',
)
