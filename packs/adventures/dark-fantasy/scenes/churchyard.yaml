name: The churchyard
darkness: 0.6
colors: { grass: "#464e42", road: "#6c675a", tree: "#252c25" }
terrains:
  mud: { name: Opened graves, terrain: difficult }
  rubble: { name: Fallen wall, terrain: difficult }
  brush: { name: Nettles, terrain: difficult }
map: |
  TT.T....T.......T..T.TTT
  T..####################T
  ...#..g.g..T..#######.#.
  T..#.......,..#l:::a#.#.
  ...#.g.g.,,,..#:::::#.#T
  ...#......,x..#:o:o>#.#.
  ...#.g.g..l...#:::::#.#.
  ...#..........###&###.#.
  ===+==============....#.
  ...#...........b...g..#.
  T..#.g.g.g..,,..f.....#T
  ...%.......,,,.....g..#.
  ..%%.g.T.g..,x.g.g..T.#.
  ...#..""..............#.
  T..####################T
  TT..T..""..T....T...T.TT
arrival: [[2, 8], [1, 8], [1, 9], [2, 7]]
fights:
  - name: The night shift
    difficulty: easy
    description: The robbers are digging by lantern light, while their captain counts rings at the fire.
    creatures:
      Grave Robber: [[10, 4], [12, 11], [12, 7]]
      Robber Captain: [[17, 10]]
