folder: Mystic Apprentice Skills
color: "#33407a"
entries:
  - name: Alchemy
    icon: round-bottom-flask
    description: Brew and transmute substances of magical power.
    type: mystic
    variety: apprentice
    hours: 600
    costsDouble: first
    tags: [schooled]
    requires: [Chemistry]
  - name: Arcane Symbols
    icon: pentacle
    description: Read what is written in magical script.
    type: mystic
    variety: apprentice
    hours: 200
    tags: [symbols, schooled]
  - name: Aura Perception
    icon: aura
    description: See the glow that surrounds living and enchanted things.
    type: mystic
    variety: apprentice
    hours: 300
  - name: Blood Blessing
    icon: bleeding-heart
    description: Pay a hit point for +1 to attack, parry, damage or initiative. A journeyman picks two of them and may pay more points. A master has all four for each point.
    type: mystic
    variety: apprentice
    hours: 180
    costsDouble: first
    bonuses:
      - { stat: attack, value: 1, when: Blood Blessing (1 hit point) }
      - { stat: parry, value: 1, when: Blood Blessing (1 hit point) }
      - { stat: damage, value: 1, when: Blood Blessing (1 hit point) }
      - { stat: initiative, value: 1, when: Blood Blessing (1 hit point) }
  - name: Great Leap
    icon: jump-across
    description: Jump twice as far. A journeyman may dodge by leaping, which adds Jumping to the dodge. A master adds character level to the check and the distance.
    type: mystic
    variety: apprentice
    hours: 400
    requires:
      - { anyOf: [Jumping], level: 4 }
    bonuses:
      - { stat: dodge, value: 1, when: Leaping clear, perLevelOf: Jumping, from: 2 }
  - name: Lunaruen
    icon: moon
    description: Enchant a thing by inscribing a spell upon it.
    type: mystic
    variety: apprentice
    hours: 300
    tags: [symbols]
  - name: Magic Lore -or- Principles of Magic
    icon: spell-book
    description: Know how magic works, as tradition or as theory.
    type: mystic
    variety: apprentice
    hours: 600
    isDoubleDifficulty: true
    tags: [lore, schooled]
    variants: [Magic Lore, Principles of Magic]
  - name: Metaphysics
    icon: cosmic-egg
    description: Reason about what lies behind the world.
    type: mystic
    variety: apprentice
    hours: 400
    tags: [lore, schooled]
  - name: Runes
    icon: rune-stone
    description: Use the Dwarves' script, which records every sound and in which no lie can be written.
    type: mystic
    variety: apprentice
    hours: 800
    tags: [symbols]
  - name: Wayfarer
    icon: wingfoot
    description: Quicken yourself (+2 initiative or +4 Speed) or another (+1 initiative or +3 Speed). A journeyman doubles these. A master gains an interrupt, can flit 3 feet in a blink, and can halve another's Speed.
    type: mystic
    variety: apprentice
    hours: 800
    costsDouble: first
    isDoubleDifficulty: true
    tags: [stance]
    bonuses:
      - { stat: initiative, value: 2, when: Quickened }
    levels:
      2: { bonuses: [{ stat: initiative, value: 2, when: Quickened }] }
      3: { adds: { interrupts: 1 } }
