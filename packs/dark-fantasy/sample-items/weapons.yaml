folder: Weapons
color: "#4a4a52"
entries:
  - name: Pyre Sword
    item: darkFantasyWeapon
    icon: rune-sword
    description: A longsword forged in a funeral fire, which it has never forgotten.
    tags: [unlisted]
    proficiencies: [Melee Weapon (Medium)]
    damage: 1d8
    damageType: hacking
    encumbrance: medium
    price: 2000
    parts: ["hit: 1d4 fire damage", "critical: burning 2 turns", light 15 ft]
  - name: Dwarven Masterblade
    item: darkFantasyWeapon
    icon: shining-sword
    description: There is no magic in it, only forty years of one smith's skill.
    tags: [unlisted]
    proficiencies: [Melee Weapon (Medium)]
    initiative: 1
    attack: 1
    parry: 1
    damage: 1d8 + 1
    damageType: hacking
    encumbrance: medium
    price: 800
  - name: Sexton's Mace
    item: darkFantasyWeapon
    icon: flanged-mace
    description: Its head is cast from a graveyard bell. The walking dead fear the sound.
    tags: [unlisted]
    proficiencies: [Melee Weapon (Short), Melee Weapon (Mass-weapon)]
    parry: -1
    damage: 1d6 + 1
    grip: hafted
    encumbrance: light
    price: 900
    parts: ["hit: 2d6 damage if target undead"]
  - name: Widow's Needle
    item: darkFantasyWeapon
    icon: stiletto
    description: A grooved dagger that makes its own venom. To own one is a hanging matter.
    tags: [unlisted]
    kind: thrown
    proficiencies: [Melee Weapon (Hand), Ranged Weapon (Knife/Axe)]
    initiative: 3
    parry: -2
    damage: 1d4
    damageType: stabbing
    rangeIncrement: 10
    price: 700
    parts: ["hit: 1d4 poison damage each turn 3 turns unless poison save 12"]
  - name: Barrow Axe
    item: darkFantasyWeapon
    icon: battered-axe
    description: Taken from a dead king, it feeds its bearer on what it cuts, and marks them for the grave.
    tags: [unlisted]
    proficiencies: [Melee Weapon (Medium), Melee Weapon (Mass-weapon)]
    initiative: -2
    parry: -1
    damage: 2d6
    damageType: hacking
    grip: hafted
    hand: both
    encumbrance: heavy
    price: 1800
    parts: ["hit: 1d4 necromancy damage, heal 1", weak to necromancy]
  - name: Troll Maul
    item: darkFantasyWeapon
    icon: warhammer
    description: A boulder on a sapling. What it hits tends to end up somewhere else.
    tags: [unlisted]
    proficiencies: [Melee Weapon (Mass-weapon)]
    initiative: -3
    parry: -2
    damage: 2d6
    grip: hafted
    hand: both
    encumbrance: heavy
    price: 300
    parts: ["hit: push 5 ft unless crushing save 12", "critical: prone until removed"]
  - name: Winter Pike
    item: darkFantasyWeapon
    icon: ice-spear
    description: Its point is a shard of ice that no summer has softened.
    tags: [unlisted]
    proficiencies: [Melee Weapon (Polearms)]
    initiative: -1
    damage: 1d8
    damageType: stabbing
    grip: pole
    hand: both
    encumbrance: medium
    price: 1500
    parts: ["hit: 2 cold damage", "hit: slowed 1 turn unless cold save 11"]
  - name: Elven Heartwood Bow
    item: darkFantasyWeapon
    icon: bow-arrow
    description: Grown to shape over a century. It deals its arrow's damage, and is drawn again in the same breath.
    tags: [unlisted]
    kind: launcher
    proficiencies: [Ranged Weapon (Bow)]
    missile: arrow
    attack: 1
    damage: ""
    damageType: stabbing
    grip: bow
    hand: both
    rangeIncrement: 90
    encumbrance: light
    price: 2400
  - name: Thunder Arrow
    item: darkFantasyWeapon
    icon: charged-arrow
    description: Fletched with a feather from a tree that lightning split. Any bow can shoot it.
    tags: [unlisted]
    kind: ammunition
    missile: arrow
    attack: 1
    damage: 1d6
    damageType: stabbing
    quantity: 3
    price: 50
    parts: ["hit: 1d6 lightning damage", "hit: stunned 1 turn unless paralysis save 10"]
