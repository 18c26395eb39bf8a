name: The sick grove
darkness: 0.2
colors: { grass: "#4d5a37", tree: "#2c3a22", leaves: "#d8cf86", water: "#26313a" }
flags: { darkWoodsEnvironment: [spacious, scalable] }
terrains:
  brush: { name: Brambles, terrain: difficult }
  water: { name: Black pool, terrain: difficult }
  mud: { name: Mud, terrain: difficult }
map: |
  TTTTTT.TTTT~~TTTT==TTTTT
  TTT.""..T..~~..T.==..TTT
  TT."""....,~~,...=..m.TT
  T...T..m..,~~,..==.....T
  T........,~~~~,.=..T..""
  ..m...o..~~~~~~,..o..""T
  T.......,~~..~~,.......T
  T..T....,~~.T~~..m.....T
  .....o...~~..~~,..o..T..
  T.""....,~~~.~~.......mT
  T""".....,,.=,~~,......T
  ..".....o..==.o~~,.""...
  =====....===..m.~~,"""TT
  T...======...T..,~~..TTT
  TT.m....."".....,~~.TTTT
  TTTT.TT.""".TTT.T~~TTTTT
arrival: [[6, 13], [5, 13], [4, 12], [3, 12]]
bystanders: { Dryad of the Pool: [12, 8] }
fights:
  - name: The grove wakes
    difficulty: easy
    description: It happens only if the heroes fail to calm the dryad. Drag it onto the map beside the pool.
    creatures: { Blight Cap: 5, Rotting Heap: 1 }
