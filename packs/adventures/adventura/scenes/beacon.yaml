name: The beacon
darkness: 0.5
colors: { grass: "#aebccb", road: "#8f8c88", tree: "#203a35", leaves: "#ffffff", rock: "#626873" }
terrains:
  snow: { name: Snowdrift, terrain: snowy }
  ice: { name: Ice, terrain: icy, target: 10 }
  rubble: { name: Fallen stones, terrain: rocky, target: 10 }
map: |
  ^^^^^^^^^^^^^^^^^^^^^^^^
  ^^^^^^**..^^^^^^^^^^^^^^
  ^^^T****...############^
  ^^..**..%%.#h_h#l:::::#^
  ^......%%..#___#:o::o:#^
  T....T.....#b__+::pp::#^
  ...........##+##::pp::#^
  ..**......l#:::#:o::o:#^
  ....=======+:::+:::::l#^
  =====..---.#:f:####&###^
  ==....-----#b:::#b:::c#^
  ..T....---.%%::%#######^
  ^...**.....######.**..^^
  ^^.****..T.......****^^^
  ^^^^**...^^^^T..^^^^^^^^
  ^^^^^^^^^^^^^^^^^^^^^^^^
arrival: [[4, 8], [3, 9], [1, 9], [2, 9]]
fights:
  - name: The false guides
    difficulty: fair
    description: The guides wait round the fire in the yard. The preacher joins them from the beacon's platform.
    creatures:
      False Guide: [[12, 7], [14, 9], [14, 10]]
      The Ash Preacher: [[16, 8]]
