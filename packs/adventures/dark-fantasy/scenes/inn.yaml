name: The Three Spades
darkness: 0.3
colors: { grass: "#565a48", road: "#77705e", tree: "#33372c" }
terrains:
  mud: { name: Mud, terrain: difficult }
  rubble: { name: Spilled sacks, terrain: difficult }
map: |
  TT..T......""....T.TT
  T.################..T
  ..#h_h#b_f_#b:::x#.w.
  ..#___#____+::::b#...
  ..##+####+##:b::%#.T.
  ..#________#######...
  T.#_t__t__l#..""..,,.
  ..#f_______+==...,,,.
  ..#_t___t_b#.==..p,..
  ..####+#####..==....T
  ...l..=........==....
  =====================
  =====================
  T..""..T....T..""..TT
arrival: [[6, 7], [7, 7], [5, 8], [6, 8]]
bystanders: { The Innkeeper: [9, 5], The Carter: [3, 6] }
fights:
  - name: Rats in the storeroom
    difficulty: easy
    hidden: true
    description: They boil out of the carter's sacks when one is moved.
    creatures:
      Grave Rat: [[13, 2], [14, 2], [15, 2], [15, 3], [14, 4], [15, 4]]
