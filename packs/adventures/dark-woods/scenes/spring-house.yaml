name: The spring house
darkness: 0.6
colors: { grass: "#3a342b", water: "#1d262e" }
terrains:
  water: { name: Black water, terrain: difficult }
  mud: { name: Mud, terrain: difficult }
  rubble: { name: Rubble, terrain: difficult }
map: |
  ^^^^^^^^^^^^^^^^^^^^^^^^
  ^^^^^^^^^^^^^###########
  ^^^m;;^^^^^^^#x::lsl::x#
  ^^;;;;;^^^^^^#:::::::::#
  ^;;;%;;#######:o:::::o:#
  ^;;;;;;#l:::x#::::w::::#
  ;;;;;;;#:::::#:::~~~:::#
  ;;;;;;;+:::::+:o:~~~:o:#
  ;;;;;;;#::::%#:::~~~:::#
  ~~~,;;;#a::%%#l:::::%%l#
  ^~~~,;m###&#############
  ^^~~,;;^#:::#^^^^^^^^^^^
  ^^^~~;;^#b:c#^^^^^^^^^^^
  ^^^^~m^^#####^^^^^^^^^^^
arrival: [[4, 7], [3, 6], [2, 7], [3, 8]]
fights:
  - name: The keeper and her wardens
    difficulty: fair
    hidden: true
    description: The wardens climb out of their niches as soon as anyone steps past the first pillars.
    creatures:
      Spring Warden: [[14, 2], [22, 2], [16, 9]]
      The Keeper: [[18, 3]]
