label: Potions (Trivium's examples)
kind: item
color: "#7a2e2e"
entries:
  - line: "healing potion (action; target: heal 2d6; used up)"
    category: magic
    icon: health-potion
    description: >-
      Drink it, or target someone to give it to them. This is Trivium's own example, and is not from The Dark Woods.
  - line: "greater healing potion 2 (action; target: heal 4d6; used up)"
    category: magic
    icon: heart-bottle
    description: >-
      Enough to put a warrior back on their feet. This is Trivium's own example, and is not from The Dark Woods.
