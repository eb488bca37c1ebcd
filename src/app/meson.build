# The core sees no feature, a feature sees the core and no other feature, and the shell sees them all.
core_dep = declare_dependency(
  include_directories: 'core',
  dependencies: [view_dep, link_dep],
  link_with: static_library(
    'app_core',
    files(
      'core/autosave.c',
      'core/blanks.c',
      'core/copies.c',
      'core/core.c',
      'core/display.c',
      'core/document.c',
      'core/exchange.c',
      'core/exercise.c',
      'core/flow.c',
      'core/gas.c',
      'core/language_page.c',
      'core/layout.c',
      'core/lost_keys.c',
      'core/measure.c',
      'core/notice.c',
      'core/number_page.c',
      'core/panel.c',
      'core/picker.c',
      'core/preferences.c',
      'core/scene_autosave.c',
      'core/snapshot.c',
      'core/typing.c',
      'core/words.c',
    ),
    implicit_include_directories: false,
    dependencies: view_dep,
    c_args: strict_args,
  ),
)

features = {
  'author': [
    'ask_tab.c', 'author.c', 'form.c', 'numbers_tab.c', 'pick.c', 'playback_tab.c', 'preview.c', 'preview_card.c',
    'screen.c', 'words_tab.c',
  ],
  'calculator': [
    'answer.c', 'fields.c', 'form.c', 'handles.c', 'kinds.c', 'screen.c', 'sharing.c', 'sheet.c', 'staging.c',
  ],
  'files': [
    'answers.c', 'browser.c', 'copy_list.c', 'export_page.c', 'file_pages.c', 'files.c', 'opening.c',
    'saving.c', 'tables.c',
  ],
  'help': [
    'help.c',
  ],
  'inspector': [
    'force.c', 'list.c', 'page.c',
  ],
  'lab': [
    'autosave.c', 'backups.c', 'columns.c', 'file_details.c', 'file_list.c', 'grouping.c', 'guide.c',
    'headline.c', 'history.c', 'input_json.c', 'jobs.c', 'join_question.c', 'open_files.c', 'preview.c',
    'questions.c', 'receive.c', 'recompute.c', 'replacing.c', 'results.c', 'screen.c', 'set.c', 'set_store.c',
    'sheets.c', 'tab.c', 'typed.c', 'widgets.c', 'windows.c',
  ],
  'lessons': [
    'answering.c', 'card.c', 'course.c', 'departure.c', 'gallery.c', 'lessons.c', 'worked.c',
  ],
  'narration': [
    'narration.c', 'sentences.c',
  ],
  'plots': [
    'gas_readings.c', 'gauges.c', 'ledgers.c', 'meters.c', 'plots.c', 'records.c', 'speed_chart.c', 'time_charts.c', 'totals.c',
  ],
  'results': [
    'columns.c', 'keeping.c', 'output.c', 'page.c', 'runner.c', 'runs.c', 'table.c', 'table_text.c', 'views.c',
  ],
  'sets': [
    'choosing.c', 'key_view.c', 'own_set.c', 'progress.c', 'pupil.c', 'sets.c', 'share.c', 'teacher.c',
  ],
  'sliders': [
    'cards.c', 'lesson_specs.c', 'physics_page.c', 'show_page.c', 'specs.c',
  ],
  'time': [
    'advance.c', 'scrubber.c', 'transport.c', 'undo_steps.c',
  ],
  'tools': [
    'choosing.c', 'gestures.c', 'grabs.c', 'hand.c', 'keys.c', 'kind_tools.c', 'marks.c', 'pairs.c', 'placing.c', 'ruler.c',
    'scene_page.c', 'snap.c', 'strip.c', 'stroke.c', 'table_page.c', 'thing_page.c', 'tool_icons.c',
    'values.c',
    'bats.c', 'look_picker.c', 'piston.c', 'zooming.c',
  ],
}

feature_libraries = []
foreach name, files : features
  sources = []
  foreach file : files
    sources += name / file
  endforeach
  feature_libraries += static_library(
    'app_' + name,
    sources,
    implicit_include_directories: false,
    dependencies: [core_dep, name in ['lab', 'results'] ? jansson_dep : []],
    c_args: strict_args,
  )
endforeach

app_dep = declare_dependency(
  include_directories: ['.', 'shell'],
  dependencies: [core_dep, jansson_dep],
  link_with: static_library(
    'app',
    'shell/app.c',
    'shell/frame.c',
    'shell/header.c',
    'shell/platform_calls.c',
    'shell/scenes.c',
    'shell/status.c',
    link_with: feature_libraries,
    dependencies: core_dep,
    c_args: strict_args,
  ),
)
