folder: Magic Arms and Armor
color: "#7a3b1d"
entries:
  - name: Cinder Brand
    icon: flaming-trident
    description: A spear of Volcanic Alloy that never quite cools. It lights the way as well as it burns.
    weapon: { damage: 1d8 + STR, material: volcanicAlloy }
    parts: ["hit: 1d4 fire damage", light 3]
  - name: Rimefang Axe
    icon: ice-cube
    description: Frost creeps out from every cut. Its wielder no longer feels the winter.
    weapon: { damage: 1d10 + STR, material: glastEl }
    parts: ["hit: 2 cold damage", "critical: immobilized 1 turn", resists cold]
  - name: Adder's Tooth
    icon: sacrificial-dagger
    description: A hollow dagger that weeps venom. A hardy target shrugs it off.
    weapon: { damage: 1d4 + DEX, attackBonus: 1, material: steel }
    parts: ["hit: poisoned 2 turns unless toughness save 13"]
  - name: Dawnbreaker Mace
    icon: flanged-mace
    description: A temple mace of Divinium, made to put the dead back down.
    weapon: { damage: 1d8 + STR, material: divinium }
    parts: ["hit: 2d6 damage if target undead", light 2]
  - name: Stormstring Bow
    icon: lightning-bow
    description: Its string hums before a storm, and each arrow lands with a crack.
    weapon: { range: ranged, distance: 14, damage: 1d8 + DEX, material: wood }
    parts: ["hit: 1d4 lightning damage", "critical: stunned 1 turn"]
  - name: Thirsting Saber
    icon: dripping-blade
    description: What it takes from a foe it gives to its wielder, whom it leaves open to the grave's touch.
    weapon: { damage: 1d8 + DEX, material: kistuKane }
    parts: ["hit: heal 2", weak to necromancy]
  - name: Tidecaller Harpoon
    icon: harpoon-chain
    description: The chain reels itself in, with whatever the barb has caught.
    weapon:
      { range: ranged, distance: 5, damage: 1d8 + STR, material: steel, effects: [{ key: pull, rounds: 3 }] }
  - name: Giant's Knell
    icon: warhammer
    description: A hammer so heavy that even a near miss shakes the bones.
    weapon: { damage: 2d6 + STR, attackBonus: -1, material: spillan }
    parts: [half on a miss, "critical: prone until removed"]
  - name: Wardpiercer
    icon: stiletto
    description: A needle of Arcanium. With Mitigate Mitigation, nothing lessens its Damage.
    weapon: { damage: 1d6 + DEX, attackBonus: 2, material: arcanium, keywords: [mitigateMitigation] }
  - name: Bramble Mail
    icon: spiked-armor
    description: Living briars, woven into a coat. +2 Protection and −1 Stealth while it is worn.
    gear: [{ stat: protection, value: 2 }, { stat: stealth, value: -1 }]
    parts: ["when hit in melee: 1d4 damage"]
  - name: Drakescale Coat
    icon: scale-mail
    description: Red scales that remember the fire. +2 Protection while it is worn.
    gear: [{ stat: protection, value: 2 }]
    parts: [resists fire]
  - name: Bastion Plate
    icon: chest-armor
    description: Armor for holding a gate. +3 Protection and +1 Resistance, but −1 square of speed and −2 Dodge.
    gear:
      - { stat: protection, value: 3 }
      - { stat: resistance, value: 1 }
      - { stat: speed, value: -1 }
      - { stat: dodge, value: -2 }
    parts: [immune to unbalanced]
  - name: Sunburst Shield
    icon: shield-echoes
    description: A polished boss that flashes in an attacker's eyes. +1 Protection while it is carried.
    gear: [{ stat: protection, value: 1 }]
    parts: ["when hit in melee: dazzled 1 turn", recharge 5+]
