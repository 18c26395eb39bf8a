folder: Magic Gear
color: "#1f5c63"
entries:
  - name: Ring of Slow Mending
    icon: power-ring
    description: A band of green gold that closes small wounds as a fight goes on.
    gear: []
    parts: ["start of turn: heal 2", 5 uses/day]
  - name: Ring of the Steady Mind
    icon: diamond-ring
    description: A cold, clear stone. +1 Resolve and +2 Focus while it is worn.
    gear: [{ stat: resolve, value: 1 }, { stat: focus, value: 2 }]
    parts: [immune to nervous, resists terrified]
  - name: Serpent Signet
    icon: skull-signet
    description: Court tasters pass these down from parent to child.
    gear: []
    parts: [immune to poison]
  - name: Cloak of Mist
    icon: cape
    description: +2 Stealth while it is worn. At the first blow of a fight, its wearer fades from sight.
    gear: [{ stat: stealth, value: 2 }]
    parts: ["when hit: you invisible 1 turn", 1 use/fight]
  - name: Hareskin Boots
    icon: boots
    description: +2 Jump while they are worn. Click the heels, and run.
    gear: [{ stat: jump, value: 2 }]
    parts: ["you: swift 2 turns", 1 use/fight]
  - name: Ogre-Hide Gauntlets
    icon: gauntlet
    description: +1 Damage, +2 Wrestle and +3 Lift while they are worn, but −2 Legerdemain.
    gear:
      - { stat: damage, value: 1 }
      - { stat: wrestle, value: 2 }
      - { stat: lift, value: 3 }
      - { stat: legerdemain, value: -2 }
  - name: Adept's Circlet
    icon: tiara
    description: A thin band of Menta-Metal. +1 POWER while it is worn.
    gear: [{ stat: power, value: 1 }]
  - name: Wisp Lantern
    icon: old-lantern
    description: A marsh light in a glass cage, which needs no oil. Unequip it to close the shutter.
    gear: []
    parts: [light 6]
  - name: Horn of the Gale
    icon: hunting-horn
    description: One blast throws back everyone near its bearer, friend or foe.
    gear: []
    parts: ["use: push 3 unless toughness save 15", burst 2, 1 use/day]
  - name: Wand of Sparks
    icon: crystal-wand
    description: An amber rod that spits lightning. It crumbles with its last charge.
    gear: []
    parts: ["use: 2d6 lightning damage unless dodge save 13", range 8, 7 uses/day, used up]
  - name: Wand of Binding
    icon: lunar-wand
    description: A twist of ivy that roots its target to the spot. Its charges grow back overnight.
    gear: []
    parts: ["use: immobilized 1 turn unless toughness save 14", range 6, 3 uses/day]
  - name: Staff of the Firestorm
    icon: wizard-staff
    description: A charred staff for a hero of 7th level or so. Mind where your friends stand.
    gear: []
    parts: ["use: 4d6 fire damage unless dodge save 16", range 10, burst 2, 2 uses/day]
