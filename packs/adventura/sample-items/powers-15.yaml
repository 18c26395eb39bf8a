folder: Powers of 15th Level
color: "#553273"
entries:
  - name: Armor Breaker
    icon: broken-shield
    description: A stroke that splits plate like kindling, and leaves its target Vulnerable.
    power:
      {
        level: 15,
        range: melee,
        defense: toughnessProtection,
        damage: 4d10 + POWER + CL,
        effects: [{ key: vulnerable, rounds: 2 }],
      }
  - name: Finishing Thrust
    icon: backstab
    description: A thrust that goes deepest into a target that is already Bleeding.
    power: { level: 15, range: melee, damage: 4d8 + POWER + CL, keywords: [defeatDefense], uses: 2 }
    parts: ["hit: 3d8 damage if target bleeding"]
  - name: Sky Full of Arrows
    icon: arrow-cluster
    description: You empty a quiver into a wide Cube. Those whom it hits are Bleeding.
    power:
      {
        level: 15,
        cost: fullRound,
        distance: 20,
        area: cube,
        size: 5,
        damage: 4d8 + POWER + CL,
        effects: [{ key: bleeding, rounds: null }],
      }
  - name: Earthsplitter
    icon: earth-crack
    description: You strike the ground, and a Line of it heaves. Those whom it hits fall Prone.
    power:
      {
        level: 15,
        distance: 10,
        area: line,
        size: 10,
        secondSize: 7,
        defense: toughness,
        damage: 4d8 + POWER + CL,
        effects: [{ key: prone, rounds: null }],
      }
  - name: Heart of Winter
    icon: frozen-orb
    description: A Beam of killing cold that leaves its targets Staggered.
    power:
      {
        level: 15,
        distance: 8,
        area: beam,
        size: 8,
        defense: toughnessProtection,
        damage: 4d6 + POWER + CL,
        damageType: cold,
        effects: [{ key: staggered, rounds: 1 }],
      }
    parts: [half on a miss]
  - name: Curtain of Flame
    icon: fire-wave
    description: A Slab of fire that stays as a Zone. Once a Round, with no Attack Roll, it burns whoever enters it or starts a turn there.
    power:
      {
        level: 15,
        distance: 12,
        area: slab,
        size: 9,
        secondSize: 3,
        zoneRounds: 3,
        defense: "",
        damage: 3d6 + POWER,
        damageType: fire,
      }
  - name: Storm Sigil
    icon: rune-stone
    description: A Trap drawn within reach. The enemy that springs it is struck by lightning, and Stunned by a hit.
    power:
      {
        level: 15,
        range: melee,
        area: trap,
        size: 2,
        damage: 4d8 + POWER + CL,
        damageType: lightning,
        effects: [{ key: stunned, rounds: 1 }],
      }
  - name: Wither
    icon: dead-wood
    description: Years pass over its target in a moment, and leave it Exhausted.
    power:
      {
        level: 15,
        distance: 10,
        defense: toughnessProtection,
        damage: 4d8 + POWER + CL,
        damageType: necromancy,
        effects: [{ key: exhausted, rounds: 2 }],
      }
  - name: Puppet Strings
    icon: puppet
    description: Its target is Dominated for as long as you keep your Focus.
    power:
      { level: 15, distance: 8, defense: resolve, needsFocus: true, effects: [{ key: dominated, rounds: 2 }] }
  - name: Sunfall
    icon: sunbeams
    description: A shaft of noon light that leaves its target Blinded. It is Unblockable, so only Ultra-Negation can stop a hit.
    power:
      level: 15
      cost: fullRound
      distance: 15
      defense: toughness
      damage: 6d8 + POWER + CL
      damageType: fire
      keywords: [unblockable]
      effects: [{ key: blinded, rounds: 2 }]
  - name: Guardian's Aegis
    icon: magic-shield
    color: &aid "#236b3b"
    description: One creature is Protected, and its wounds begin to close.
    power:
      {
        level: 15,
        cost: secondary,
        distance: 8,
        defense: "",
        effects: [{ key: protected, rounds: 1 }, { key: rejuvenated, rounds: 1 }],
      }
  - name: Banner of the Unbroken
    icon: flying-flag
    color: *aid
    description: The allies in a wide Cube around you are Brave, and gain an unnamed +3 to Damage.
    power:
      {
        level: 15,
        range: personal,
        area: cube,
        size: 7,
        defense: "",
        effects: [{ key: brave, rounds: 3 }],
        grants: [{ stat: damage, value: 3 }],
        grantRounds: 3,
      }
  - name: Ghost Walk
    icon: ghost
    color: *aid
    description: You Phase Out, where nothing can touch you and you can touch nothing.
    power:
      { level: 15, cost: secondary, range: personal, defense: "", effects: [{ key: phaseOut, rounds: 1 }] }
