folder: Armour
color: "#6b4a1f"
entries:
  - name: Drakehide Jerkin
    item: darkFantasyArmour
    icon: scale-mail
    description: Light armour that turns half of any fire, and takes 2 off every blow.
    tags: [unlisted]
    kind: light
    armourClass: 2
    base: 7
    adds: { damageReduction: 2, fireResistance: 50 }
    skillPenalty: -1
    weight: 12
    encumbrance: light
    price: 1200
  - name: Moonsilver Mail
    item: darkFantasyArmour
    icon: mail-shirt
    description: Elven rings as light as linen. They turn 20% of hacking damage, and then take 4 off every blow.
    tags: [unlisted]
    kind: light
    armourClass: 3
    base: 8
    adds: { damageReduction: 4, hackingResistance: 20 }
    skillPenalty: -1
    weight: 15
    encumbrance: light
    price: 3000
  - name: Penitent's Plate
    item: darkFantasyArmour
    icon: spiked-armor
    description: Barbed outside and in. It takes 6 off every blow, and hurts whoever comes close enough to deal one.
    tags: [unlisted]
    kind: heavy
    armourClass: 5
    base: 10
    adds: { damageReduction: 6 }
    skillPenalty: -6
    weight: 65
    encumbrance: heavy
    price: 2200
    parts: ["when hit in melee: 1d4 damage"]
  - name: Gorgon Shield
    item: darkFantasyArmour
    icon: medusa-head
    description: The face on its boss opens its eyes when its bearer is hurt.
    tags: [unlisted]
    kind: shield
    armourClass: 3
    block: 4
    skillPenalty: -2
    weight: 9
    encumbrance: light
    price: 1600
    parts: ["when hit in melee: stunned 1 turn unless petrification save 11", 1 use/fight]
