name: The mill
darkness: 0
colors: { grass: "#526a3b", water: "#26313a" }
flags: { darkWoodsEnvironment: [spacious, scalable] }
terrains:
  brush: { name: Undergrowth, terrain: difficult }
  water: { name: Stream, terrain: difficult }
  mud: { name: Mud, terrain: difficult }
map: |
  TTT.T..""..~~...T..TT.TT
  TT....""...~~..........T
  T...T......~~.#########.
  ..........~~..#b__p#h_#.
  .T..""....~~..#____&__#.
  ....""....~~~~#_t__#_c#.
  ===.......~~..#l___####.
  .=====...,~~,.#______b#.
  ....=====____=+_____bb#T
  .......==____=#########.
  T........,~~.==..b......
  ..""......~~..=..f..p..T
  .""".T...~~...==........
  T.""....~~~....==..""...
  TT......~~..T...==."""TT
  TTT.T...~~.TT....=..TTTT
arrival: [[5, 8], [4, 7], [3, 7], [2, 6]]
bystanders: { The Miller: [21, 3] }
fights:
  - name: Goblins at the mill
    difficulty: easy
    description: The bottlers and their wolf hold the bridge, and their boss comes out at the first shout.
    creatures:
      Goblin Bottler: [[12, 8], [12, 11], [13, 6]]
      Yard Wolf: [[16, 11]]
      Hobgoblin Boss: [[15, 8]]
