folder: Powers of 7th Level
color: "#553273"
entries:
  - name: Whirlwind of Steel
    icon: sword-spin
    description: One turn on your heel, and a cut for everyone in the Cube around you.
    power: { level: 7, range: personal, area: cube, size: 3, damage: 3d6 + POWER, uses: 2 }
  - name: Skull Ringer
    icon: knockout
    description: A blow to the helm that leaves its target Reeling.
    power:
      {
        level: 7,
        range: melee,
        defense: toughness,
        damage: 3d8 + POWER,
        effects: [{ key: reeling, rounds: 1 }],
      }
  - name: Pinning Shot
    icon: nailed-foot
    description: An arrow through the boot. Its target is Immobilized.
    power:
      { level: 7, distance: 14, damage: 2d10 + POWER, effects: [{ key: immobilized, rounds: 1 }], uses: 2 }
  - name: Fireball
    icon: fireball
    description: A wide Cube of flame. Even those who dive clear are scorched.
    power: { level: 7, distance: 12, area: cube, size: 5, damage: 3d6 + POWER, damageType: fire }
    parts: [half on a miss]
  - name: Caustic Spray
    icon: acid-blob
    description: A Beam of acid that leaves its targets Frail, and goes on eating.
    power:
      {
        level: 7,
        distance: 5,
        area: beam,
        size: 5,
        damage: 2d6 + POWER,
        damageType: acid,
        effects: [{ key: frail, rounds: 2 }],
      }
    parts: ["hit: 1d6 acid damage each turn 2 turns"]
  - name: Thunderclap
    icon: sonic-boom
    description: A crack of thunder in the Cube around you, with Knockback. It can be used again once the air has settled.
    power:
      {
        level: 7,
        range: personal,
        area: cube,
        size: 3,
        defense: toughness,
        damage: 1d8 + POWER,
        effects: [{ key: knockback, rounds: 2 }],
        uses: null,
      }
    parts: [recharge 6+]
  - name: Choking Fog
    icon: poison-cloud
    description: A Cube of yellow fog that stays as a Zone, and leaves those whom it hits Fatigued.
    power:
      {
        level: 7,
        distance: 10,
        area: cube,
        size: 3,
        zoneRounds: 3,
        defense: toughnessProtection,
        damage: 1d6 + POWER,
        damageType: poison,
        effects: [{ key: fatigued, rounds: 1 }],
      }
  - name: Waking Nightmare
    icon: screaming
    description: Its target sees what it fears most, and is Terrified for as long as you keep your Focus.
    power:
      { level: 7, distance: 8, defense: resolve, needsFocus: true, effects: [{ key: terrified, rounds: 2 }] }
  - name: Stolen Voice
    icon: silenced
    description: You close your fist on a spellcaster's words. The target is Sealed.
    power: { level: 7, distance: 8, defense: resolve, effects: [{ key: sealed, rounds: 2 }] }
  - name: Searing Rebuke
    icon: holy-symbol
    description: A word of light that leaves its target Dazzled, and burns the undead worst of all.
    power:
      {
        level: 7,
        distance: 8,
        defense: resolve,
        damage: 2d8 + POWER,
        effects: [{ key: dazzled, rounds: 2 }],
        uses: 2,
      }
    parts: ["hit: 2d8 damage if target undead"]
  - name: Healing Rain
    icon: heavy-rain
    color: &aid "#236b3b"
    description: A warm shower that heals every ally in a Cube.
    power: { level: 7, distance: 8, area: cube, size: 3, defense: "", healing: 2d8 + POWER }
  - name: Quicken
    icon: sprint
    color: *aid
    description: One creature is Accelerated for as long as you keep your Focus.
    power: { level: 7, defense: "", needsFocus: true, effects: [{ key: accelerated, rounds: 3 }] }
  - name: Shadow Veil
    icon: hooded-figure
    color: *aid
    description: You step into your own shadow, and are Invisible until you attack or are hurt.
    power:
      {
        level: 7,
        cost: secondary,
        range: personal,
        defense: "",
        effects: [{ key: invisible, rounds: 3 }],
        uses: 2,
      }
