# From the least dangerous. `figures` says only how each differs from a blank sheet.
# A weapon's attack and damage are final: Strength and skill are already in them.
label: Creatures (Trivium's examples)
kind: creature
color: "#7a2e2e"
hidden: true
notice: This is Trivium's own example, and is not from the Dark Fantasy Core Set.
entries:
  - name: Plague Rat
    icon: rat
    color: "#5a5142"
    description: A sewer rat as big as a terrier. One is a nuisance, but its bite festers.
    hitPoints: 2
    lifePoints: 2
    figures:
      temperament: coward
      profile: { kind: animal, size: small, role: skirmisher, habitats: [settlement, underground] }
      attributes:
        { knowledge: 1, willpower: 5, agility: 14, stamina: 8, strength: 3, awareness: 14, speed: 13 }
      typed:
        {
          armourClass: 8,
          reflexClass: 8,
          initiative: 3,
          dodge: 2,
          systemShock: 40,
          saves: { poison: 2, disease: 6 },
        }
    items:
      - name: Filthy Bite
        icon: front-teeth
        description: A victim who fails a disease save against 8 has -1 on its rolls until it is cured.
        kind: natural
        attack: 1
        damage: 1d3
        addsStrength: false
        damageType: stabbing
        rider: { bonuses: [{ stat: rolls, value: -1 }], save: disease, target: 8 }
  - name: Highway Robber
    icon: bandit
    color: "#7a2e2e"
    description: A hungry man in old leather, and a match for one new character. He runs once he bleeds.
    hitPoints: 7
    lifePoints: 8
    figures:
      coins: { silver: 4, copper: 6 }
      temperament: coward
      profile: { kind: humanoid, size: medium, role: skirmisher, habitats: [forest, plains] }
      kin: human
      attributes: { willpower: 9, agility: 12, stamina: 11, strength: 12 }
      typed:
        {
          armourClass: 7,
          reflexClass: 6,
          damageReduction: 1,
          initiative: 1,
          dodge: 1,
          parry: 2,
          freeParries: 1,
        }
    items:
      - name: Notched Sword
        icon: broadsword
        description: A short blade that has been badly kept.
        attack: 3
        damage: 1d6 + 1
        addsStrength: false
        damageType: hacking
        encumbrance: light
      - name: Throwing Knife
        icon: thrown-knife
        description: He keeps two in his boots.
        kind: thrown
        equipped: false
        quantity: 2
        attack: 2
        damage: 1d4 + 1
        addsStrength: false
        damageType: stabbing
        rangeIncrement: 10
  - name: Grey Wolf
    icon: wolf-head
    color: "#4a4a52"
    description: It hunts in a pack. One drags the prey down, and the others close in.
    hitPoints: 8
    lifePoints: 7
    figures:
      temperament: beast
      profile: { kind: animal, size: medium, role: skirmisher, habitats: [forest, mountains] }
      attributes: { knowledge: 2, wits: 13, agility: 14, stamina: 13, strength: 11, awareness: 18, speed: 20 }
      typed: { armourClass: 8, reflexClass: 7, initiative: 4, dodge: 3, saves: { cold: 4, disease: 1 } }
    items:
      - name: Dragging Bite
        icon: fangs
        description: Its victim falls unless it makes a crushing save against 8.
        kind: natural
        attack: 4
        damage: 1d6 + 1
        addsStrength: false
        damageType: stabbing
        rider: { state: prone, save: crushing, target: 8 }
  - name: Hobgoblin Archer
    icon: goblin-head
    color: "#4d5c1e"
    description: A drilled raider that shoots from cover, and draws its knife only when cornered.
    hitPoints: 9
    lifePoints: 8
    figures:
      coins: { silver: 7 }
      temperament: artillery
      profile: { kind: humanoid, size: medium, role: artillery, habitats: [forest, mountains] }
      kin: hobgoblin
      attributes: { appearance: 6, wits: 12, agility: 14, stamina: 12, strength: 11, awareness: 13 }
      typed:
        {
          armourClass: 8,
          reflexClass: 7,
          damageReduction: 1,
          initiative: 2,
          dodge: 3,
          parry: 1,
          freeParries: 1,
          saves: { poison: 2 },
        }
    items:
      - name: Horn Bow
        icon: pocket-bow
        description: A short, stiff bow that takes an action to reload.
        kind: launcher
        missile: arrow
        attack: 5
        damage: ""
        addsStrength: false
        damageType: stabbing
        grip: bow
        hand: both
        rangeIncrement: 60
        reloadActions: 1
      - name: Barbed Arrow
        icon: barbed-arrow
        description: Black-fletched, and hard to pull out.
        kind: ammunition
        missile: arrow
        quantity: 12
        damage: 1d6 + 1
        addsStrength: false
        damageType: stabbing
      - name: Long Knife
        icon: bowie-knife
        description: For when the arrows run out.
        equipped: false
        attack: 2
        damage: 1d4 + 1
        addsStrength: false
        damageType: stabbing
  - name: Barrow Skeleton
    icon: skeleton
    color: "#5c5a4a"
    description: The guard of an old grave. It feels no pain and does not bleed. Points slip between its ribs, so bring a club.
    hitPoints: 12
    lifePoints: 4
    figures:
      temperament: mindless
      profile: { kind: undead, size: medium, role: soldier, habitats: [ruins, underground] }
      attributes: { appearance: 2, personality: 1, knowledge: 2, willpower: 25, strength: 12, speed: 8 }
      typed:
        armourClass: 9
        parry: 2
        block: 4
        freeBlocks: 1
        systemShock: 0
        saves: { mental: 10, poison: 10, disease: 10, cold: 5, crushing: -2 }
        resistances: { stabbing: 50, hacking: 20, cold: 100, necromancy: 100 }
    items:
      - name: Bronze Axe
        icon: battered-axe
        description: Green with age, and still sharp.
        attack: 3
        damage: 1d8 + 1
        addsStrength: false
        damageType: hacking
        grip: hafted
      - name: Grave Shield
        item: darkFantasyArmour
        icon: cracked-shield
        description: It is already counted in the skeleton's armour class and block.
        kind: shield
        canBeSacrificed: true
      - name: Fleshless
        item: darkFantasyFeature
        icon: ribcage
        description: It ignores up to 20 shock. Clear any wounds that it takes, for it has no blood to lose.
        adds: { shockIgnored: 20 }
  - name: Crypt Ghoul
    icon: shambling-zombie
    color: "#3d5a45"
    description: A quick and cunning eater of the dead, and a danger to two new characters. Its bite locks the limbs.
    hitPoints: 16
    lifePoints: 10
    figures:
      temperament: skirmisher
      profile: { kind: undead, size: medium, role: controller, habitats: [ruins, underground] }
      kin: ghoul
      attributes:
        { appearance: 4, wits: 14, willpower: 13, agility: 15, stamina: 15, strength: 15, speed: 13 }
      typed:
        armourClass: 9
        reflexClass: 8
        damageReduction: 1
        initiative: 4
        dodge: 4
        systemShock: 90
        saves: { paralysis: 6, poison: 4, disease: 8 }
        resistances: { necromancy: 50 }
    items:
      - name: Digging Claws
        icon: claws
        description: Nails that have opened coffins.
        kind: natural
        attack: 6
        damage: 1d6 + 3
        addsStrength: false
        damageType: hacking
      - name: Numbing Bite
        icon: fangs
        description: Its victim is stunned for a round unless it makes a paralysis save against 11.
        kind: natural
        attack: 4
        damage: 1d4 + 2
        addsStrength: false
        damageType: stabbing
        rider: { state: stunned, rounds: 1, save: paralysis, target: 11 }
  - name: Oathbroken Knight
    icon: black-knight-helm
    color: "#2b2b38"
    description: A veteran in blackened mail, who can hold a bridge against a new party. Flank him, or wear out his parries.
    hitPoints: 26
    lifePoints: 12
    figures:
      coins: { gold: 1, silver: 12 }
      temperament: skirmisher
      profile: { kind: humanoid, size: medium, role: soldier, habitats: [ruins, settlement] }
      kin: human
      attributes: { wits: 13, willpower: 15, agility: 13, stamina: 16, strength: 16 }
      typed:
        armourClass: 12
        reflexClass: 6
        damageReduction: 4
        initiative: 2
        dodge: 2
        parry: 7
        block: 8
        freeParries: 2
        freeBlocks: 1
        systemShock: 90
        saves: { mental: 3, paralysis: 2, poison: 2, crushing: 3 }
        resistances: { hacking: 20 }
    items:
      - name: Knight's Sword
        icon: relic-blade
        description: The arms on its pommel have been filed away.
        attack: 8
        damage: 1d8 + 4
        addsStrength: false
        damageType: hacking
      - name: Defaced Shield
        item: darkFantasyArmour
        icon: slashed-shield
        description: It is already counted in his armour class and block.
        kind: shield
        canBeSacrificed: true
  - name: Eastland Drake
    icon: dragon-head
    color: "#8a3d14"
    description: A wingless fire-breather as long as a barge. It is a fight for a seasoned party, and death to a new one.
    hitPoints: 60
    lifePoints: 24
    space: 3
    figures:
      coins: { gold: 8, silver: 60 }
      temperament: brute
      profile: { kind: dragon, size: huge, role: brute, habitats: [desert, mountains] }
      attributes:
        {
          knowledge: 5,
          wits: 12,
          willpower: 18,
          agility: 9,
          stamina: 25,
          strength: 28,
          awareness: 15,
          speed: 16,
        }
      typed:
        armourClass: 14
        damageReduction: 6
        initiative: 5
        systemShock: 99
        saves: { mental: 4, paralysis: 5, poison: 6, fire: 10, crushing: 8, disease: 5, magic: 3 }
        resistances: { fire: 100, hacking: 20 }
    items:
      - name: Jaws
        icon: sharp-lips
        description: They can close on a pony.
        kind: natural
        attack: 9
        damage: 2d8 + 6
        addsStrength: false
        damageType: stabbing
      - name: Tail
        icon: spiked-tail
        description: Its victim falls unless it makes a crushing save against 14.
        kind: natural
        attack: 7
        damage: 2d6 + 4
        addsStrength: false
        rider: { state: prone, save: crushing, target: 14 }
      - name: Fiery Breath
        icon: dragon-breath
        description: A jet of flame 30 feet long. A fire save against 12 halves it, and whoever fails catches fire.
        kind: natural
        damage: 3d6
        addsStrength: false
        damageType: fire
        area: { shape: line, feet: 30, save: fire, target: 12 }
        rider: { state: burning }
