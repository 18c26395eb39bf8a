folder: Potions and Flasks
color: "#236b3b"
entries:
  - name: Healing Draught
    icon: health-potion
    description: Bitter, brown and worth every coin. Drink it, or give it to someone beside you.
    tags: [unlisted]
    price: 60
    parts: ["target: heal 2d4", used up]
  - name: Troll-Blood Salve
    icon: covered-jar
    description: It stinks, it itches, and the flesh knits as you watch.
    tags: [unlisted]
    price: 150
    parts: ["target: heal 1d4 each turn 4 turns", used up]
  - name: Berserker's Mead
    icon: beer-horn
    description: Brewed with the wrong mushrooms, on purpose.
    tags: [unlisted]
    price: 45
    parts: ["you: +3 to damage 3 turns, -2 to parry 3 turns", used up]
  - name: Quicksilver Tonic
    icon: standing-potion
    description: The hands grow quick, and the gut pays for it.
    tags: [unlisted]
    price: 80
    parts:
      ["you: +4 to initiative for the fight, +2 to dodge for the fight", "you: 1d4 poison damage", used up]
  - name: Alchemist's Fire
    icon: fire-bottle
    description: A flask of jelly that takes light in the open air.
    tags: [unlisted]
    price: 40
    parts:
      [
        "use: 1d6 fire damage unless fire save 11",
        "use: burning 1 turn unless fire save 11",
        range 30 ft,
        burst 5 ft,
        used up,
      ]
  - name: Black Powder Bomb
    icon: unlit-bomb
    description: An iron ball with a short fuse. Throw it farther than it bursts.
    tags: [unlisted]
    price: 120
    parts:
      [
        "use: 3d6 smashing damage unless crushing save 12",
        "use: prone until removed unless crushing save 12",
        range 30 ft,
        burst 10 ft,
        used up,
      ]
  - name: Grave-Water Vial
    icon: holy-water
    description: Blessed at a burial, it sends the restless dead back to theirs.
    tags: [unlisted]
    price: 25
    parts: ["use: 2d6 damage", only against undead, range 20 ft, used up]
