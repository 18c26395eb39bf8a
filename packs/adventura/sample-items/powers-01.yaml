# Each `power` says only how it differs from a blank one: 1st level, a Primary, range 6, against Dodge, and one use.
folder: Powers of 1st Level
color: "#553273"
entries:
  - name: Rending Cut
    icon: bloody-sword
    description: A slash that leaves its target Bleeding until it has First Aid.
    power:
      range: melee
      defense: toughness
      damage: 1d8 + POWER
      effects: [{ key: bleeding, rounds: null }]
  - name: Reckless Smash
    icon: hammer-drop
    description: All your weight goes into one blow. A target that is hit is Unbalanced, and hit or miss you are Emboldened but Marked.
    power:
      range: melee
      defense: toughness
      damage: 2d8 + POWER
      effects:
        - { key: unbalanced, rounds: 2 }
        - { key: emboldened, rounds: 2, on: user }
        - { key: marked, rounds: 1, on: user }
  - name: Piercing Shot
    icon: supersonic-arrow
    description: An arrow for the one gap in a ward. With Defeat Defense, it passes Protected and all Damage Mitigation.
    power: { distance: 12, damage: 1d10 + POWER, keywords: [defeatDefense], uses: 2 }
  - name: Ember Burst
    icon: fire-ray
    description: A spark that blooms into a Cube of fire. Each creature inside defends for itself, and the Damage is rolled once.
    power: { distance: 8, area: cube, size: 3, damage: 2d6 + POWER, damageType: fire }
  - name: Frost Breath
    icon: icicles-aura
    description: A Beam of cold that armor does nothing to stop. Those whom it hits are Slowed.
    power:
      distance: 4
      area: beam
      size: 4
      defense: toughnessProtection
      damage: 1d6 + POWER
      damageType: cold
      effects: [{ key: slowed, rounds: 2 }]
  - name: Lightning Lance
    icon: lightning-arc
    description: A Line of lightning. With Mitigate Mitigation, no Resistance, Absorption or Reflection lessens it.
    power:
      distance: 8
      area: line
      size: 8
      secondSize: 6
      damage: 1d6 + POWER
      damageType: lightning
      keywords: [mitigateMitigation]
  - name: Wall of Thorns
    icon: thorny-vine
    description: A Slab of briars that stays as a Zone. Once a Round, with no Attack Roll, it tears whoever enters it or starts a turn there.
    power: { area: slab, size: 5, secondSize: 2, zoneRounds: 3, defense: "", damage: 2 + POWER }
  - name: Hidden Snare
    icon: wolf-trap
    description: A Trap laid within reach. The enemy that springs it is attacked before it acts, and Immobilized by a hit.
    power:
      range: melee
      area: trap
      size: 1
      damage: 1d4 + POWER
      effects: [{ key: immobilized, rounds: 1 }]
  - name: Dread Whisper
    icon: terror
    description: A voice that only its target hears. The target is Nervous and Inaccurate, but both end early if you lose Focus.
    power:
      defense: resolve
      needsFocus: true
      effects:
        - { key: nervous, rounds: 3 }
        - { key: inaccurate, rounds: 1, baseModifier: 6 }
  - name: Mending Touch
    icon: healing
    color: &aid "#236b3b"
    description: Heals you, or one creature in reach, with no Attack Roll.
    power: { range: melee, defense: "", healing: 1d8 + POWER, uses: 2 }
  - name: Gift of the Spring
    icon: holy-water
    color: *aid
    description: Granted Healing. Its first use after a Full Rest heals 4, and each of the other six heals 2. You can spend several at once.
    power: { cost: secondary, range: personal, defense: "", healing: "4", isGranted: true, uses: 7 }
  - name: Battle Hymn
    icon: lyre
    color: *aid
    description: The allies that you target in a Cube around you are Confident. They also gain an unnamed +1 to Damage, which adds to any Boon.
    power:
      cost: secondary
      range: personal
      area: cube
      size: 5
      defense: ""
      effects: [{ key: confident, rounds: 2 }]
      grants: [{ stat: damage, value: 1 }]
      grantRounds: 2
  - name: Venom Dart
    icon: dart
    description: A thorn flicked from the fingers. It barely stings, and leaves its target Poisoned.
    power:
      {
        damage: 1d4,
        damageType: poison,
        defense: toughness,
        effects: [{ key: poisoned, rounds: 2 }],
        uses: 2,
      }
  - name: Taunting Shout
    icon: shouting
    description: An insult that cannot be let pass. Its target is Enraged.
    power: { cost: secondary, defense: resolve, effects: [{ key: enraged, rounds: 2 }], uses: 2 }
  - name: Leg Sweep
    icon: foot-trip
    description: A low kick that leaves its target Prone.
    power: { range: melee, damage: 1d6 + POWER, effects: [{ key: prone, rounds: null }], uses: 2 }
  - name: Grave Touch
    icon: skeletal-hand
    description: A cold hand draws the warmth out of its target, and some of it into you.
    power:
      {
        range: melee,
        defense: toughnessProtection,
        damage: 1d6 + POWER,
        damageType: necromancy,
        healing: 1d4,
      }
  - name: Hunter's Mark
    icon: targeted
    description: You show your allies just where to strike. The target is Marked.
    power: { cost: secondary, distance: 12, effects: [{ key: marked, rounds: 1 }] }
  - name: Barkskin
    icon: oak
    color: *aid
    description: You, or one creature in reach, grow a rind of bark and are Sturdy.
    power: { cost: secondary, range: melee, defense: "", effects: [{ key: sturdy, rounds: 3 }] }
