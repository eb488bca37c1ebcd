app_sources += files('plots.c', 'records.c', 'speed_chart.c', 'speeds.c', 'time_charts.c', 'totals.c')
