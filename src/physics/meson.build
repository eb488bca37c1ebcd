# Each folder sees only the headers of those that it uses, so the dependencies run one way.
physics_folders = {
  'core': {
    'uses': [],
    'sources': ['arena.c', 'list.c', 'path.c'],
  },
  'world': {
    'uses': ['core'],
    'sources': [
      'arcs.c', 'balls.c', 'bursts.c', 'census.c', 'checks.c', 'drags.c', 'edges.c', 'holds.c', 'joins.c', 'ledger.c',
      'materials.c', 'parallel.c', 'part.c', 'pushes.c', 'rods.c', 'roles.c', 'settings.c', 'springs.c',
      'stored_contacts.c', 'things.c', 'walls.c',
    ],
  },
  'narrowphase': {
    'uses': ['core', 'world'],
    'sources': ['arc_gaps.c', 'separation.c', 'time_of_impact.c'],
  },
  'broadphase': {
    'uses': ['core', 'world'],
    'sources': ['cells.c', 'large_proxies.c', 'neighbours.c', 'query.c', 'spatial_hash.c'],
    'kernels': ['hash_kernels.c'],
  },
  'solver': {
    'uses': ['core'],
    'sources': ['direct.c', 'solver.c'],
  },
  'exact': {
    'uses': ['core', 'world', 'narrowphase', 'broadphase', 'solver'],
    'sources': [
      'applied.c', 'bodies.c', 'brinks.c', 'budget.c', 'commit.c', 'constraints.c', 'event_loop.c', 'event_queue.c',
      'graze.c', 'groups.c', 'hand.c', 'handover.c', 'hash_update.c', 'impact_log.c', 'lasting_contacts.c',
      'launch.c', 'moving_fixtures.c', 'near_pairs.c', 'parallel_query.c', 'predict.c', 'drive_apart.c', 'rounds.c', 'simultaneous.c',
      'spring_forces.c', 'stick.c', 'surface.c', 'thermostat.c',
    ],
    'kernels': ['bounce_kernel.c'],
  },
  'crowd': {
    'uses': ['core', 'world', 'narrowphase', 'broadphase', 'solver', 'exact'],
    'sources': [
      'boundary.c', 'commit.c', 'crowd.c', 'damping.c', 'drift.c', 'islands.c', 'wall_seams.c', 'members.c',
      'pairs.c', 'rest.c', 'sleep.c', 'springs.c', 'substeps.c', 'rigid_links.c',
    ],
    'kernels': ['spring_kernel.c'],
  },
  'gas': {
    'uses': ['core', 'world', 'narrowphase', 'broadphase', 'solver', 'exact'],
    'sources': ['gas.c', 'chatter.c'],
    'kernels': ['binning_kernel.c', 'tile_kernel.c'],
  },
}

# GCC's pairing of x and y sends vectors through memory, which costs more than it saves.
# Nothing reads the floating-point flags, and minding them would keep loops with a choice in them from being vectorised.
physics_args = strict_args + cc.get_supported_arguments('-fno-tree-slp-vectorize', '-fno-trapping-math')

# The kernels are built once more for AVX2, and the program picks one build when it runs.
kernel_builds = {'plain': []}
if host_machine.cpu_family() == 'x86_64' and cc.has_argument('-mavx2')
  kernel_builds += {'avx2': ['-mavx2', '-DAVX2_BUILD']}
  physics_args += '-DHAVE_AVX2_KERNELS'
endif

physics_parts = []
foreach name, folder : physics_folders
  foreach build, args : kernel_builds
    sources = []
    foreach source : folder.get('kernels', []) + (build == 'plain' ? folder['sources'] : [])
      sources += name / source
    endforeach
    if sources.length() > 0
      physics_parts += static_library(
        name + '_' + build,
        sources,
        include_directories: include_directories(name, folder['uses'], 'exported'),
        implicit_include_directories: false,
        dependencies: base_dep.partial_dependency(includes: true),
        c_args: physics_args + args,
      )
    endif
  endforeach
endforeach

physics_include = include_directories('.', 'exported', physics_folders.keys())
physics_library = static_library(
  'physics',
  [
    'burst.c', 'depenetrate.c', 'hand_edits.c', 'free_space.c', 'serialise.c', 'stage.c', 'step.c', 'world.c',
  ],
  include_directories: physics_include,
  link_whole: physics_parts,
  dependencies: base_dep,
  c_args: physics_args,
)
# Beside the public headers, the rest of Carom sees only those in `exported`.
physics_dep = declare_dependency(include_directories: 'exported', dependencies: base_dep, link_with: physics_library)
