# `figures` says only how each differs from a blank sheet. An item is a name from sample-items, or is written out.
# Any four of them are a fair fight for the four sample heroes.
label: Creatures (Trivium's examples)
kind: creature
color: "#7a2e2e"
hidden: true
notice: This is Trivium's own example, and is not from Adventura's rulebook.
entries:
  - name: Road Bandit
    icon: bandit
    color: "#7a2e2e"
    description: A deserter with a good sword. He feints, cuts, and parries when he is pressed.
    health: 20
    figures:
      coins: 8
      temperament: skirmisher
      profile: { kind: humanoid, size: medium, role: soldier, habitats: [forest, plains] }
      className: Outlaw
      level: 3
      attributes: { strength: 2, dexterity: 2, constitution: 1, wisdom: 0, primary: 2 }
      constitutionScore: 12
      accuracy: 8
      power: 5
      dodge: 4
      toughness: 4
      resolve: 1
      protection: 1
      skills:
        bluff: { total: 4, rank: 2 }
        intimidate: { total: 3, rank: 2 }
        stealth: { total: 3, rank: 1 }
    items: [Longsword, Throwing Knives, Rending Cut, Parry]
  - name: Goblin Trapper
    icon: goblin-head
    color: "#4d5c1e"
    description: Small and hard to hit. It lays a snare, and shoots at whoever comes for it.
    health: 17
    figures:
      coins: 4
      temperament: coward
      profile: { kind: humanoid, size: small, role: artillery, habitats: [forest, swamp] }
      className: Skirmisher
      level: 3
      attributes: { strength: -1, dexterity: 3, constitution: 0, wisdom: 2, primary: 3 }
      constitutionScore: 10
      accuracy: 9
      power: 6
      dodge: 6
      toughness: 1
      resolve: 1
      sizeRating: 5
      speeds: { land: 5 }
      vision: { lowLight: true }
      skills:
        acrobatics: { total: 5, rank: 2 }
        legerdemain: { total: 5, rank: 2 }
        stealth: { total: 6, rank: 3 }
    items: [Shortbow, Hidden Snare, Piercing Shot]
  - name: Frost Wolf
    icon: wolf-head
    color: "#35607a"
    description: A white hunter of the passes. Its breath slows a party, and then it runs down the last in line.
    health: 20
    figures:
      temperament: beast
      profile: { kind: monster, size: medium, role: skirmisher, habitats: [arctic, mountains] }
      className: Beast
      level: 3
      attributes: { strength: 3, dexterity: 2, constitution: 1, wisdom: 1, primary: 3 }
      constitutionScore: 12
      accuracy: 8
      power: 5
      dodge: 4
      toughness: 3
      resolve: 2
      speeds: { land: 9 }
      vision: { lowLight: true }
      terrainAbilities: { frostWalk: true }
      skills:
        perception: { total: 5, rank: 2 }
        stealth: { total: 4, rank: 2 }
        survival: { total: 4, rank: 2 }
    items:
      - name: Bite
        icon: fangs
        description: Jaws made for holding prey.
        weapon: { damage: 1d8 + STR, material: "" }
      - Frost Breath
  - name: Hill Ogre
    icon: ogre
    color: "#6b3f24"
    description: Huge, slow and easy to frighten. Wounds only anger it, so Retaliation adds to its next blow.
    health: 24
    figures:
      coins: 25
      temperament: brute
      profile: { kind: giant, size: large, role: brute, habitats: [mountains] }
      className: Brute
      level: 3
      attributes: { strength: 4, dexterity: -1, constitution: 1, wisdom: -1, primary: 4 }
      constitutionScore: 12
      accuracy: 6
      power: 4
      dodge: 0
      toughness: 4
      resolve: 0
      retaliationScore: 4
      knockbackResistance: 1
      sizeRating: 11
      space: 2
      reach: 2
      skills:
        intimidate: { total: 4, rank: 2 }
        lift: { total: 7, rank: 3 }
        wrestle: { total: 6, rank: 2 }
    items: [Stone Maul]
  - name: Barrow Skeleton
    icon: skeleton
    color: "#3d3d46"
    description: An old soldier of a forgotten king. It has no Morale to break, and its Resistance turns light blows.
    health: 17
    figures:
      temperament: mindless
      profile: { kind: undead, size: medium, role: soldier, habitats: [ruins, underground] }
      className: Undead
      level: 3
      attributes: { strength: 2, dexterity: 1, constitution: 0, wisdom: 0, primary: 2 }
      constitutionScore: 10
      accuracy: 8
      power: 4
      dodge: 3
      toughness: 4
      resolve: 4
      protection: 2
      morale: null
      resistance: 2
      speeds: { land: 5 }
      vision: { lowLight: true }
      skills:
        perception: { total: 2, rank: 1 }
        tactics: { total: 2, rank: 2 }
    items: [Longsword, Oak Shield, Rending Cut]
  - name: Bog Ooze
    icon: slime
    color: "#2f6045"
    description: A mindless, hungry pool. Through Absorption it feeds on part of each blow, so a few heavy hits do more than many light ones.
    health: 20
    figures:
      temperament: mindless
      profile: { kind: ooze, size: large, role: controller, habitats: [swamp] }
      className: Ooze
      level: 3
      attributes: { strength: 2, dexterity: -2, constitution: 0, wisdom: -2, primary: 2 }
      constitutionScore: 10
      accuracy: 7
      power: 4
      dodge: -1
      toughness: 3
      resolve: 5
      morale: null
      absorption: 1
      sizeRating: 10
      space: 2
      speeds: { land: 3, swim: 4, climb: 3 }
      vision: { normal: false, sonic: true }
      skills:
        stealth: { total: 4, rank: 2 }
        swim: { total: 6, rank: 3 }
        wrestle: { total: 5, rank: 3 }
    items:
      - name: Caustic Lash
        icon: acid-blob
        description: A dripping limb that leaves its target Poisoned.
        weapon: { damage: 1d4 + STR, material: "", effects: [{ key: poisoned, rounds: 1 }] }
  - name: Glass Gargoyle
    icon: gargoyle
    color: "#27496d"
    description: A winged guardian, all edges. Through Reflection, part of each blow goes back to whoever dealt it.
    health: 17
    figures:
      temperament: skirmisher
      profile: { kind: construct, size: medium, role: skirmisher, habitats: [ruins] }
      className: Construct
      level: 3
      attributes: { strength: 3, dexterity: 1, constitution: 0, wisdom: 0, primary: 3 }
      constitutionScore: 10
      accuracy: 7
      power: 5
      dodge: 2
      toughness: 4
      resolve: 3
      protection: 2
      morale: null
      reflection: 2
      sizeRating: 8
      speeds: { land: 4, fly: 7 }
      skills:
        fly: { total: 4, rank: 2 }
        perception: { total: 4, rank: 2 }
        stealth: { total: 3, rank: 2 }
    items: [Claws]
  - name: Ash Cultist
    icon: warlock-hood
    color: "#553273"
    description: A zealot who hides behind stronger allies. She burns a crowd, and then whispers to its best fighter.
    health: 17
    figures:
      coins: 10
      temperament: artillery
      profile: { kind: humanoid, size: medium, role: artillery, habitats: [ruins, settlement] }
      className: Mage
      level: 3
      attributes: { strength: 0, dexterity: 1, constitution: 0, wisdom: 2, primary: 4 }
      constitutionScore: 10
      accuracy: 7
      power: 6
      dodge: 3
      toughness: 1
      resolve: 5
      skills:
        arcaneLore: { total: 5, rank: 2 }
        bluff: { total: 4, rank: 2 }
        intuition: { total: 4, rank: 2 }
    items: [Throwing Knives, Ember Burst, Dread Whisper, Mirror Ward]
