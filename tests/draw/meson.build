foreach name : ['canvas', 'files', 'scripts', 'text']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: [pictures_dep, draw_dep]), suite: 'draw')
endforeach
