name: The wrecked sledge
darkness: 0
colors: { grass: "#cfdae2", road: "#a9a49a", tree: "#27463c", leaves: "#ffffff", rock: "#7b8089" }
terrains:
  snow: { name: Snowdrift, terrain: snowy }
  ice: { name: Frozen tarn, terrain: icy, target: 10 }
  rubble: { name: Scree, terrain: rocky, target: 10 }
map: |
  ^^^^^^^^^^^^^^^^^^^^^^^^
  ^^^^**^^^^^^***^^^^^^^^^
  ^^T***..T^^*****.T.^^^^^
  ^..**.....%%***.....%%^^
  T......T...%......T...==
  ...........bp......=====
  ....**...============...
  ..========...bf===...**T
  =====......-----....****
  ==....T..----------..**.
  ...**...-----------....T
  T.****...--------..%%...
  ..***..T...----...%%.T.^
  ^T....**........T...^^^^
  ^^^..****..T..^^^^^^^^^^
  ^^^^^^^^^^^^^^^^^^^^^^^^
arrival: [[5, 7], [4, 8], [2, 8], [3, 7]]
bystanders: { The Beacon Keeper: [12, 4] }
fights:
  - name: Wreckers on the road
    difficulty: easy
    description: The goblins are picking over the sledge, while their wolves circle the keeper.
    creatures:
      Goblin Wrecker: [[12, 7], [15, 6]]
      Pass Wolf: [[10, 5], [14, 4]]
