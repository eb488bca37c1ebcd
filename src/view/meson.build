view_uses = [sandbox_dep, experiment_dep, report_dep, ui_dep]
view_dep = declare_dependency(
  include_directories: '.',
  dependencies: view_uses,
  link_with: static_library(
    'view',
    'apparatus.c', 'arrows.c', 'balls.c', 'centre.c', 'draw.c', 'figure.c', 'flashes.c', 'impact_overlay.c',
    'inspected.c', 'key.c', 'labels.c', 'materials.c', 'moving_frame.c', 'obstacles.c', 'offscreen.c',
    'path.c', 'peaks.c', 'picture.c', 'props.c', 'recorder.c', 'ruler.c', 'skids.c', 'speeds.c', 'track.c', 'trails.c',
    'unknowns.c', 'update.c', 'vehicles.c', 'viewport.c', 'zoom.c',
    dependencies: view_uses,
    c_args: strict_args,
  ),
)
