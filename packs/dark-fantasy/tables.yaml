label: Roll Tables
kind: table
color: "#44484f"
entries:
  - name: Human Nationality
    icon: world
    description: Where a Human comes from. It is optional, and the Kingdom is the default.
    rows:
      - { from: 1, to: 20, result: Empire }
      - { from: 21, to: 50, result: Kingdom Citizen }
      - { from: 51, to: 60, result: Gothic }
      - { from: 61, to: 75, result: Confederation }
      - { from: 76, to: 90, result: Human Mixed/Foreign Birth }
      - { from: 91, to: 100, result: Human Special }
  - name: Human Mixed/Foreign Birth
    icon: family-tree
    description: The ancestry of a Human of mixed or foreign birth.
    rows:
      - { from: 1, to: 16, result: Empire Ancestry }
      - { from: 17, to: 32, result: Kingdom Ancestry }
      - { from: 33, to: 48, result: Gothic Ancestry }
      - { from: 49, to: 64, result: Confederation Ancestry }
      - { from: 65, to: 80, result: Human Special }
      - { from: 81, to: 100, result: Roll twice }
  - name: Human Special
    icon: dna1
    description: The rarer bloodlines of Humans.
    rows:
      - { from: 1, to: 14, result: Black }
      - { from: 15, to: 28, result: Demonic Blood }
      - { from: 29, to: 42, result: Efreet Blood }
      - { from: 43, to: 56, result: Fae Blood }
      - { from: 57, to: 70, result: Unusual Non-Human Ancestor }
      - { from: 71, to: 84, result: Wolf Blood }
      - { from: 85, to: 100, result: Roll twice }
  - name: Troll Size
    icon: body-height
    description: Every Troll rolls here once.
    rows:
      - { from: 1, to: 16, result: 2-3 feet }
      - { from: 17, to: 68, result: 7-9 feet }
      - { from: 69, to: 100, result: 9-13 feet }
  - name: Troll Features & Abilities
    icon: troll
    description: Every Troll rolls here four times. Repeats stack.
    rows:
      - { from: 1, to: 4, result: "Big, fuzzy hair" }
      - { from: 5, to: 6, result: Tail }
      - { from: 7, to: 10, result: Big nose }
      - { from: 11, to: 16, result: Somewhat Human-looking }
      - { from: 17, to: 20, result: Odd skin colour }
      - { from: 21, to: 34, result: Thermal vision }
      - { from: 35, to: 40, result: Sun-sensitive eyes }
      - { from: 41, to: 42, result: Sun sensitive skin }
      - { from: 43, to: 50, result: Fangs & large mouth }
      - { from: 51, to: 65, result: Claws }
      - { from: 66, to: 70, result: Hind claws }
      - { from: 71, to: 78, result: Stone-hard skin }
      - { from: 79, to: 89, result: Regrowth }
      - { from: 90, to: 98, result: Regeneration }
      - { from: 99, to: 100, result: Distribute 7 attribute points }
  - name: Troll Sub-type
    icon: mountain-cave
    description: A Troll's kind. It is optional, and two results mean mixed blood.
    rows:
      - { from: 1, to: 5, result: Black Troll }
      - { from: 6, to: 16, result: Cave Troll }
      - { from: 17, to: 30, result: Ice Troll }
      - { from: 31, to: 45, result: Rock Troll }
      - { from: 46, to: 80, result: Mountain Troll }
      - { from: 81, to: 100, result: Roll twice }
