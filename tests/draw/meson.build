foreach name : ['canvas', 'files', 'text']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: [pictures_dep, draw_dep]), suite: 'draw')
endforeach
