folder: Potions and Flasks
color: "#236b3b"
entries:
  - name: Healing Potion
    icon: health-potion
    description: Drink it, or give it to a creature beside you.
    gear: []
    parts: ["target: heal 2d4 + 2", used up]
  - name: Greater Healing Potion
    icon: heart-bottle
    description: Enough to put a veteran back on their feet. Drink it, or give it to a creature beside you.
    gear: []
    parts: ["target: heal 4d8 + 8", used up]
  - name: Ironbark Tonic
    icon: round-potion
    description: It tastes of sawdust, and turns the skin as hard as oak.
    gear: []
    parts: ["you: sturdy 4 turns", used up]
  - name: Quicksilver Draught
    icon: standing-potion
    description: For a few breaths, the rest of the world seems to wade through honey.
    gear: []
    parts: ["you: accelerated 2 turns", used up]
  - name: Lionheart Cordial
    icon: brandy-bottle
    description: A mouthful of courage, for the last stand.
    gear: []
    parts: ["you: brave 3 turns", used up]
  - name: Fire Flask
    icon: fire-bottle
    description: Sticky oil that catches as the glass breaks.
    gear: []
    parts:
      - "use: 1d6 fire damage unless dodge save 13"
      - "use: 1d4 fire damage each turn 2 turns unless dodge save 13"
      - range 5
      - burst 1
      - used up
  - name: Acid Vial
    icon: acid-tube
    description: It eats through armor first.
    gear: []
    parts:
      - "use: 2d4 acid damage unless dodge save 13"
      - "use: frail 2 turns unless dodge save 13"
      - range 4
      - used up
  - name: Flash Powder
    icon: powder-bag
    description: A twist of paper that goes off with a white glare.
    gear: []
    parts: ["use: blinded 1 turn unless resolve save 12", range 4, burst 1, used up]
