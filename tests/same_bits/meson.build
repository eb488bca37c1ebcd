# tools/same-bits builds it for each target and compares what it prints.
same_bits = executable('same_bits', 'digest.c', 'main.c', 'worlds.c', dependencies: physics_dep, c_args: strict_args)
