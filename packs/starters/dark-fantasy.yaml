name: The opened barrow
colors: { grass: "#565a48", road: "#77705e", tree: "#33372c" }
terrains: { mud: difficult, rubble: difficult }
map: |
  T..,,....T........
  ..,,,,.....######.
  ...,,...%..#::::#.
  T..........#:#::#.
  ......#....#::::#.
  ..........%##:###.
  ======.......=%...
  .....=========....
  .T.....#....#...T.
  ....%.......,,....
  T..%%..#...,,,,..T
  TT.......T..,,..TT
heroes:
  pack: ready-made-characters
  tokens:
    - { name: Aldric Stone, column: 9, row: 7 }
    - { name: Berrin Coldhammer, column: 8, row: 6 }
    - { name: Wren Ashby, column: 5, row: 7 }
    - { name: Hrolf Greyhand, column: 7, row: 7 }
opponents:
  pack: sample-creatures
  tokens:
    - { name: Barrow Skeleton, column: 10, row: 7 }
    - { name: Barrow Skeleton, column: 13, row: 6 }
    - { name: Plague Rat, column: 11, row: 9 }
    - { name: Crypt Ghoul, column: 14, row: 3 }
firstAttack: Longsword
