report_uses = [theory_dep, lab_dep, ui_dep]
report_dep = declare_dependency(
  include_directories: '.',
  dependencies: report_uses,
  link_with: static_library(
    'report',
    'account.c', 'algebra.c', 'exam_laws.c', 'exam_working.c', 'force_chart.c', 'formula.c', 'polynomial.c', 'problem_words.c', 'sketch.c',
    'sketch_diagram.c', 'sketch_layout.c', 'symbols.c', 'verdict.c', 'working_lines.c',
    'lab_charts.c', 'lab_csv.c', 'momentum_diagram.c', 'results.c', 'run_charts.c', 'trend.c',
    'working.c', 'working_axes.c', 'working_impulse.c', 'working_totals.c', 'working_page.c',
    dependencies: report_uses,
    c_args: strict_args,
  ),
)
