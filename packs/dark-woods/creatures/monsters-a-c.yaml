folder: Monsters
color: "#4d2a2e"
entries:
  - name: Animated Armor
    icon: black-knight-helm
    description: A suit of plate with nobody inside, usually mute, moved by a ghost or a wizard. It punches with its gauntlets and can close itself around a wearer.
    kind: construct
    role: soldier
    habitats: [ruins, settlement]
    size: medium
    speed: medium
    mind: human
    adjust: { agility: -2, perception: -2, strength: 2, toughness: 12 }
    abilities:
      - camouflage (effect; +5 to initiative checks)
      - "don (action: merge with an unarmored humanoid you can reach, then split damage equally)"
      - natural weapons (effect; cannot be disarmed)

  - name: Animated Flytrap
    icon: carnivorous-plant
    color: "#2c4a26"
    description: A bog plant that walks after its meals and snaps shut on them. Only a druid is likely to get a word out of it.
    kind: plant
    role: controller
    habitats: [jungle, swamp]
    size: small
    speed: slow
    mind: animal
    adjust: { agility: 2, perception: 1, strength: 2, coordination: 1, toughness: 2, power: 2 }
    abilities:
      - camouflage (effect; +5 to initiative checks)
      - natural weapons (effect; cannot be disarmed)
      - "regenerate 2 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"
      - small (effect; medium sized objects provide cover)
      - "trap 1 (1 use/rank; melee vs Str; -½ Pwr; hit: grabbed permanently)"

  - name: Animated Fungus
    icon: spotted-mushroom
    color: "#2c4a26"
    description: A toadstool that pulls up its stalk and goes looking for flesh to rot. A spell may drive it, or one vast mind under the soil.
    kind: plant
    role: controller
    habitats: [forest, swamp, underground]
    size: small
    speed: slow
    mind: animal
    adjust: { perception: 4, strength: 1, toughness: 4, power: 2 }
    abilities:
      - "absorb (melee vs Str; -½ Pwr; hit: you recover 1d6 HP)"
      - mycelium (effect; +5 to initiative checks)
      - natural weapons (effect; cannot be disarmed)
      - small (effect; medium sized objects provide cover)
      - "spores 1 (1 use/rank; near area; ranged vs Str; -½ Pwr; hit: stunned 1 turn)"

  - name: Animated Object, Large
    icon: mimic-chest
    description: A wardrobe, chest or table that has begun to move. Good for barring a door or sitting on a secret.
    kind: construct
    role: brute
    habitats: [ruins, settlement]
    size: large
    speed: slow
    mind: animal
    adjust: { agility: 1, toughness: -2, power: -1 }
    abilities:
      - camouflage (effect; +5 to initiative checks)
      - "flight 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - natural weapons (effect; cannot be disarmed)

  - name: Animated Object, Small
    icon: magic-broom
    description: A broom, kettle or hammer at work with no hand on it. Look for the enchanter, or the ghost.
    kind: construct
    role: skirmisher
    habitats: [ruins, settlement]
    size: small
    speed: medium
    mind: animal
    adjust: { agility: 2, strength: -2, toughness: -1 }
    abilities:
      - camouflage (effect; +5 to initiative checks)
      - "flight 3 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - small (effect; medium sized objects provide cover)

  - name: Animated Object Swarm
    icon: book-storm
    description: "Books, plates and cutlery in one flying mob: the staff of a wizard's house, or all that stirs in a haunted one."
    kind: construct
    role: skirmisher
    habitats: [ruins, settlement]
    size: medium
    speed: medium
    mind: animal
    adjust: { agility: 3, perception: 1, strength: -4, coordination: 1, toughness: -2, power: -1 }
    abilities:
      - "flight 3 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - small (effect; medium sized objects provide cover)
      - "swarm (action; while grabbed; you: not grabbed)"

  - name: Animated Tree
    icon: evil-tree
    color: "#2c4a26"
    description: A forest's guardian or its curse, on the march. Many can talk, from a face that passes for split bark.
    kind: plant
    role: brute
    habitats: [forest, jungle, swamp]
    size: huge
    speed: slow
    mind: human
    adjust: { strength: 1, toughness: 10, power: -3 }
    abilities:
      - bashing branches 2 (1 use/rank; target each enemy you can reach; melee vs Agi; -2 Crd)
      - camouflage (effect; +5 to initiative checks)
      - natural weapons (effect; cannot be disarmed)
      - "regenerate 8 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"
      - throw boulder 1 (1 use/rank; while evading; ranged vs Per; +2 Crd; double Pwr)

  - name: Animated Weapon
    icon: winged-sword
    description: A blade that fences in midair with no one behind it. Some have opinions, and share them with whoever takes the hilt.
    kind: construct
    role: skirmisher
    habitats: [ruins, settlement]
    size: small
    speed: fast
    mind: animal
    adjust: { perception: 2, strength: 1, coordination: 1, toughness: 1, power: 4 }
    abilities:
      - camouflage (effect; +5 to initiative checks)
      - "flight 3 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - natural weapons (effect; cannot be disarmed)

  - name: Basilisk
    icon: horned-reptile
    color: "#2c4a26"
    description: A six-legged lizard that could gulp a man down but seldom needs to. Every glimpse of its eyes leaves you a little more like stone.
    kind: monster
    role: controller
    habitats: [desert, swamp, underground]
    size: large
    speed: slow
    mind: smart animal
    adjust: { agility: 2, perception: 4, strength: 1, coordination: 2, toughness: 6 }
    abilities:
      - natural weapons (effect; cannot be disarmed)
      - "petrifying gaze 2 (1 use/rank; ranged vs Per; -½ Pwr; hit: grabbed permanently)"
      - "venomous bite 2 (1 use/rank; melee vs Agi; +2 Crd; -½ Pwr; hit: stunned permanently)"

  - name: Centaur
    icon: centaur
    description: Human to the waist and horse below, as likely to offer counsel as to ride you down.
    kind: fey
    role: soldier
    habitats: [forest, plains]
    size: large
    speed: fast
    mind: human
    adjust: { agility: 2, perception: 2, coordination: 1, toughness: -4, power: -1 }
    abilities:
      - "hooves (melee vs Agi; +5 Crd; you: exposed 1 turn)"
      - "lance (melee vs Str; reach; -5 Crd; +½ Pwr; hit: prone)"

  - name: Chimera
    icon: double-dragon
    color: "#66261c"
    description: Lion, goat and dragon in one bad-tempered body. The last party sent after it did not come back.
    kind: monster
    role: brute
    habitats: [desert, mountains]
    size: large
    speed: fast
    mind: clever animal
    adjust: { agility: -1, perception: 3, strength: 3, coordination: 1, toughness: 24, power: 4 }
    abilities:
      - dragon breath 2 (1 use/rank; far area; ranged vs Per; -2 Crd)
      - "dragon wings 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "goat horns 2 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - kick, claw, and bite 2 (1 use/rank; target each enemy you can reach; melee vs Agi; -2 Crd)
      - "lion fangs 2 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - natural weapons (effect; cannot be disarmed)

  - name: Cockatrice
    icon: rooster
    description: A rooster with a serpent's tail and poisoned spurs. Catch its eye too often and you end as a statue.
    kind: monster
    role: controller
    habitats: [plains, ruins, swamp]
    size: small
    speed: medium
    mind: smart animal
    adjust: { agility: 3, perception: 2, strength: -1, coordination: 2, power: 2 }
    abilities:
      - natural weapons (effect; cannot be disarmed)
      - "petrifying gaze 2 (1 use/rank; ranged vs Per; -½ Pwr; hit: grabbed permanently)"
      - small (effect; medium sized objects provide cover)
      - "startled takeoff 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "venomous spurs 2 (1 use/rank; melee vs Agi; +2 Crd; -½ Pwr; hit: stunned permanently)"
