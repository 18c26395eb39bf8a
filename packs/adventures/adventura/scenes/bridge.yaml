name: The ogre's bridge
darkness: 0.2
colors:
  { grass: "#cfdae2", road: "#a9a49a", tree: "#27463c", leaves: "#ffffff", rock: "#7b8089", water: "#2d5873" }
terrains:
  snow: { name: Snowdrift, terrain: snowy }
  ice: { name: Ice bridge, terrain: icy, target: 13 }
  rubble: { name: Scree, terrain: rocky, target: 10 }
map: |
  ^^^^^^^^^^~~~^^^^^^^^^^^
  ^^^^^T..%%~~~%%..^^^^^^^
  ^^T.....%.---.%....T.^^^
  ^...**....---....######^
  T..****..%~~~%...#h_b_#^
  ....**....~~~....+___c#^
  ..........~~~..f.######^
  =========_____==x.......
  =========_____==========
  ...T......~~~...========
  .........%~~~%..........
  .**....T..~~~...**..T..^
  ****......~~~~.****...^^
  ^**..T..%%%~~~%.**..^^^^
  ^^^....^^^^~~~^^..^^^^^^
  ^^^^^^^^^^^~~~^^^^^^^^^^
arrival: [[4, 7], [4, 8], [2, 7], [3, 8]]
fights:
  - name: The toll
    difficulty: easy
    description: It happens only if the heroes can neither talk their way past the ogre nor slip round him.
    creatures:
      Toll Ogre: [[13, 7]]
      Ogre's Hound: [[16, 6], [15, 9]]
