folder: Rings, Charms and Wands
color: "#33407a"
entries:
  - name: Ring of Warding
    icon: ring
    description: Plain iron, worn smooth. It adds 1 to reflex armour class and to every save.
    tags: [unlisted]
    adds: { reflex: 1, saves: 1 }
    price: 1500
  - name: Toadstone Ring
    icon: skull-ring
    description: The stone sweats when poison is near, and none can harm its wearer.
    tags: [unlisted]
    price: 900
    parts: [immune to poison]
  - name: Troll-Knuckle Ring
    icon: power-ring
    description: It lends a little of its first owner's healing, and all of his dread of fire.
    tags: [unlisted]
    price: 2000
    parts: ["start of turn: heal 1", 10 uses/day, weak to fire]
  - name: Hanged Man's Coin
    icon: two-coins
    description: Its last owner had no more use for luck. It gives one more free retest each day.
    tags: [unlisted]
    adds: { freeRetests: 1 }
    price: 600
  - name: Martyr's Locket
    icon: gem-pendant
    description: A curl of hair behind glass. It answers the first wound of the day.
    tags: [unlisted]
    price: 800
    parts: ["when hit: heal 1d6", 1 use/day]
  - name: Girdle of the Ox
    icon: belt-armor
    description: It adds 3 to Strength, and takes 1 from Grace.
    tags: [unlisted]
    adds: { strength: 3, grace: -1 }
    price: 1800
  - name: Corpse-Candle Lantern
    icon: old-lantern
    description: Its pale flame needs no oil, and no wind puts it out. Stow it to close the shutter.
    tags: [unlisted]
    price: 250
    parts: [light 30 ft]
  - name: Bell of Last Rites
    icon: ringing-bell
    description: The living hear a small, flat note. The dead nearby hear something else.
    tags: [unlisted]
    price: 1100
    parts: ["use: 2d6 damage if target undead unless magic save 13", burst 20 ft, 1 use/day]
  - name: Wand of Hoarfrost
    icon: crystal-wand
    description: An icicle bound in wire. It melts with its last charge.
    tags: [unlisted]
    price: 700
    parts: ["use: 2d6 cold damage unless cold save 12", range 60 ft, 7 uses/day, used up]
  - name: Gallows-Wood Wand
    icon: orb-wand
    description: An unseen noose drags its target closer. Its charges come back overnight.
    tags: [unlisted]
    price: 1300
    parts:
      [
        "use: 1d4 damage unless crushing save 13",
        "use: pull 15 ft unless crushing save 13",
        range 40 ft,
        3 uses/day,
      ]
