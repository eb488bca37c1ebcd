app_sources += files(
  'charts.c',
  'guide.c',
  'jobs.c',
  'preview.c',
  'results.c',
  'runs_csv.c',
  'screen.c',
  'sources.c',
  'spares.c',
  'typed.c',
  'windows.c',
)
app_deps += lab_dep
