folder: Powers of 21st Level
color: "#553273"
entries:
  - name: Mountain Cleaver
    icon: sword-in-stone
    description: The one stroke that a life of training was for. It is Unblockable, and hit or miss you are Fatigued.
    power:
      {
        level: 21,
        cost: fullRound,
        range: melee,
        defense: toughness,
        damage: 10d10 + POWER + CL,
        keywords: [unblockable],
        effects: [{ key: fatigued, rounds: 3, on: user }],
      }
  - name: Horizon Shot
    icon: bullseye
    description: An arrow for a foe that you can barely see. With Defeat Defense, no ward turns it.
    power: { level: 21, distance: 60, attackBonus: 3, damage: 7d10 + POWER + CL, keywords: [defeatDefense] }
    parts: ["critical: stunned 2 turns"]
  - name: Falling Star
    icon: meteor-impact
    description: A stone from the sky fills a vast Cube with fire. Those whom it hits fall Prone.
    power:
      {
        level: 21,
        cost: fullRound,
        distance: 30,
        area: cube,
        size: 9,
        damage: 8d8 + POWER + CL,
        damageType: fire,
        effects: [{ key: prone, rounds: null }],
      }
    parts: [half on a miss]
  - name: Eye of the Tempest
    icon: lightning-storm
    description: A Cube of storm that stays as a Zone, and leaves those whom it hits Disoriented.
    power:
      {
        level: 21,
        distance: 20,
        area: cube,
        size: 7,
        zoneRounds: 3,
        damage: 4d8 + POWER + CL,
        damageType: lightning,
        effects: [{ key: disoriented, rounds: 1 }],
      }
  - name: Stopped Clock
    icon: time-trap
    description: Time lets go of one creature. It is Paralyzed for as long as you keep your Focus.
    power:
      {
        level: 21,
        distance: 12,
        defense: resolve,
        needsFocus: true,
        effects: [{ key: paralyzed, rounds: 2 }],
      }
  - name: Red Madness
    icon: brain-freeze
    description: Everyone whom it hits in a Cube is Murderous, and turns on whoever is nearest.
    power:
      {
        level: 21,
        distance: 12,
        area: cube,
        size: 5,
        defense: resolve,
        effects: [{ key: murderous, rounds: 1 }],
      }
  - name: Reaper's Due
    icon: reaper-scythe
    description: You take the years that its target had left. It is Drained, and you are healed.
    power:
      {
        level: 21,
        distance: 8,
        defense: toughnessProtection,
        damage: 6d10 + POWER + CL,
        damageType: necromancy,
        healing: 3d10 + CL,
        effects: [{ key: drained, rounds: 2 }],
      }
  - name: Basilisk's Kiss
    icon: snake-bite
    description: A touch that leaves its target Ultra-Poisoned. Even a graze is enough to leave it Poisoned.
    power:
      {
        level: 21,
        range: melee,
        defense: toughnessProtection,
        damage: 4d8 + POWER,
        damageType: poison,
        effects: [{ key: ultraPoisoned, rounds: 3 }],
      }
    parts: ["miss: poisoned 2 turns"]
  - name: Second Dawn
    icon: sunrise
    color: &aid "#236b3b"
    description: Morning breaks over a vast Cube around you. Every ally in it is healed and Energized.
    power:
      {
        level: 21,
        cost: fullRound,
        range: personal,
        area: cube,
        size: 9,
        defense: "",
        healing: 6d8 + POWER + CL,
        effects: [{ key: energized, rounds: 2 }],
      }
  - name: Living Legend
    icon: laurel-crown
    color: *aid
    description: For a little while you are all that the songs say, and are Unstoppable and Charged.
    power:
      {
        level: 21,
        cost: secondary,
        range: personal,
        defense: "",
        effects: [{ key: unstoppable, rounds: 2 }, { key: charged, rounds: 2 }],
      }
