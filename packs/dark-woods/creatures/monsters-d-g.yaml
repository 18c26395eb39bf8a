folder: Monsters
color: "#4d2a2e"
entries:
  - name: Death Worm
    icon: leeching-worm
    description: A plated horror that bursts from the ground and swallows herds. It leaves desert behind it, and gathers cults.
    kind: monster
    role: brute
    habitats: [desert, underground]
    size: gargantuan
    speed: slow
    mind: animal
    adjust: { agility: 2, perception: 1, strength: -3, coordination: 1, toughness: -40, power: -12 }
    abilities:
      - "bite (melee vs Str; -½ Pwr; hit: grabbed 1 turn; you: cover 1 turn)"
      - "burrow 1 (1 use/rank; free action; environmental; you: cover, defending and prone 1 turn; move slow)"
      - natural weapons (effect; cannot be disarmed)
      - "swallow 3 (1 use/rank; melee vs Str; -½ Pwr; hit: grabbed permanently)"

  - name: Dragon, Celestial
    icon: sea-dragon
    color: "#1f4560"
    description: A wingless sovereign of sea and sky that flies on the storms it commands. It governs wisely and makes war without pity.
    kind: dragon
    role: controller
    habitats: [mountains, water]
    size: gargantuan
    speed: fast
    mind: genius human
    adjust: { agility: 1, strength: -5, coordination: 2, toughness: -30 }
    abilities:
      - "bite 3 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "cunning tactics 3 (1 use/rank; melee vs Per; target and 2 other targets: rushed 1 turn)"
      - "icy blast 1 (1 use/rank; near area; ranged vs Agi; area becomes difficult terrain; hit: rushed 1 turn)"
      - "lightning bolt 1 (1 use/rank; ranged vs Per; -2 Crd; double Pwr; hit: stunned 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - "ride the wind 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "tail (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"

  - name: Dragon, Infernal
    icon: spiked-dragon-head
    color: "#66261c"
    description: Wings, fire and bottomless greed. It plots as well as it burns, and is vain about both.
    kind: dragon
    role: brute
    habitats: [mountains, ruins, underground]
    size: gargantuan
    speed: fast
    mind: gifted human
    adjust: { agility: -2, perception: -1, strength: -3, coordination: 1, power: 1 }
    abilities:
      - "bite 3 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "command minions 3 (1 use/rank; melee vs Per; target and 2 other targets: rushed 1 turn)"
      - "fire breath 3 (1 use/rank; near area; ranged vs Agi; you: rushed 1 turn)"
      - "leathery wings 3 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - "tail (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"

  - name: Dryad
    icon: woman-elf-face
    color: "#2c4a26"
    description: The faerie of a tree, with limbs as hard as its wood. She snares trespassers and keeps them to guard her grove.
    kind: fey
    role: controller
    habitats: [forest]
    size: medium
    speed: medium
    mind: clever human
    adjust: { agility: 1, coordination: 1, toughness: 2 }
    abilities:
      - natural weapons (effect; cannot be disarmed)
      - "tangling vines 3 (1 use/rank; melee vs Str;-½ Pwr; hit: grabbed permanently)"

  - name: Elemental Assassin
    icon: invisible
    color: "#1f4560"
    description: A hired killer of living wind. There is nothing to see, but plenty to feel.
    kind: elemental
    role: ambusher
    habitats: [ruins, settlement]
    size: medium
    speed: faster
    mind: smart human
    adjust: { agility: -1, perception: 1, toughness: 2, power: 2 }
    abilities:
      - blind fighting (effect; no Crd penalty in darkness)
      - invisibility (effect; +5 to initiative checks)
      - natural weapons (effect; cannot be disarmed)

  - name: Elemental, Djinni
    icon: djinn
    color: "#1f4560"
    description: A lord of the air, often chained to a lamp or ring. The holder may call it up and demand wishes.
    kind: elemental
    role: controller
    habitats: [desert, mountains]
    size: large
    speed: faster
    mind: talented human
    adjust: { agility: -1, strength: 2, toughness: 20, power: 3 }
    abilities:
      - miracle worker (expertise)
      - rematerialize (while evading; melee vs Per; double Pwr)
      - secrets of the universe (expertise)
      - "whirlwind (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"

  - name: Elemental, Earth
    icon: rock-golem
    description: A walking mass of rock and soil that swims through the ground. Smash it and the rubble gathers again.
    kind: elemental
    role: brute
    habitats: [mountains, underground]
    size: huge
    speed: slow
    mind: human
    adjust: { agility: 1, perception: -2, strength: 2, toughness: 4, power: -2 }
    abilities:
      - "burrow 3 (1 use/rank; free action; environmental; you: cover, defending and prone 1 turn; move slow)"
      - "earthquake (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - "reform 12 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"

  - name: Elemental, Efreeti
    icon: ifrit
    color: "#66261c"
    description: A lord of fire that grants wishes when bound to a vessel. It works to corrupt its master or, failing that, to ruin them.
    kind: elemental
    role: artillery
    habitats: [desert, underground]
    size: large
    speed: fast
    mind: talented human
    adjust: { agility: 1, strength: 3, coordination: 1, toughness: 22, power: 5 }
    abilities:
      - all-seeing (expertise)
      - conjure flame 2 (1 use/rank; far area; ranged vs Per; -2 Crd)
      - "flaming swords (2 targets; melee vs Agi; you: exposed 1 turn)"
      - "shooting star 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "throw flames 2 (1 use/rank; ranged vs Agi; double Pwr; you: rushed 1 turn)"

  - name: Elemental, Water
    icon: big-wave
    color: "#1f4560"
    description: A wave with a will, invisible in any pool. Blades slosh through it to little effect.
    kind: elemental
    role: controller
    habitats: [arctic, swamp, water]
    size: large
    speed: medium
    mind: human
    adjust: { agility: 3, perception: -1, strength: 3, coordination: 2, toughness: 28, power: 1 }
    abilities:
      - "crushing surge (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"
      - "engulf 3 (1 use/rank; melee vs Str; -½ Pwr; hit: grabbed permanently)"
      - "gelatinous (action; while grabbed; you: not grabbed)"
      - natural weapons (effect; cannot be disarmed)
      - "water breathing 3 (1 use/rank; free action; environmental; you: defending 1 turn)"

  - name: Flying Carpet
    icon: rolled-cloth
    description: A rug that serves as a carriage or a trap. It has no voice, but mimes eloquently.
    kind: construct
    role: bystander
    habitats: [desert, settlement]
    size: large
    speed: fast
    mind: animal
    adjust: { agility: 2, perception: 1, strength: -4, coordination: -1, toughness: -20, power: -5 }
    abilities:
      - camouflage (effect; +5 to initiative checks)
      - "flight 3 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - passengers 4 (effect; carry 1 medium humanoid per rank or equivalent weight when you move)

  - name: Gargoyle
    icon: gargoyle
    description: A carved sentinel that drops from the roof on whatever threatens holy ground. It can growl, and often talk.
    kind: construct
    role: ambusher
    habitats: [mountains, ruins, settlement]
    size: medium
    speed: medium
    mind: human
    adjust: { agility: 1, perception: 1, strength: 4, coordination: 1, toughness: 16, power: 2 }
    abilities:
      - "bite and claw (melee vs Agi; +5 Crd; you: exposed 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - "pounce 1 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - rooftop perch (effect; environmental; while defending; any attack; +5 Crd)
      - "stone wings 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "vicious 2 (specialty: all melee attacks vs Agi; +1 Crd/rank)"

  - name: Ghoul
    icon: bone-gnawer
    color: "#33213f"
    description: An undead eater of people that takes stragglers alone and caravans in packs. Those who later die of its wounds may rise as ghouls.
    kind: undead
    role: controller
    habitats: [ruins, swamp, underground]
    size: medium
    speed: medium
    mind: human
    adjust: { agility: 3, strength: 1, coordination: 2 }
    isDarkMagic: true
    abilities:
      - natural weapons (effect; cannot be disarmed)
      - "poison claws 1 (1 use/rank; melee vs Agi; -½ Pwr; hit: stunned permanently)"
      - relentless 1 (1 use/rank; while you or target injured; strike, distract or grab attack; +5 Crd)

  - name: Giant
    icon: giant
    description: The heir of fallen empires, brooding in the mountains. Visitors are met with boulders and avalanches.
    kind: giant
    role: brute
    habitats: [arctic, mountains]
    size: huge
    speed: medium
    mind: human
    adjust: { agility: -1, strength: 1, coordination: 1, toughness: 8 }
    abilities:
      - "giant sword (armed; melee vs Agi; +2 Crd; you: rushed 1 turn; reach)"
      - gigantic (effect; use gigantic equipment)
      - hurl boulder 1 (1 use/rank; while evading; ranged vs Per; +5 Crd; double Pwr)

  - name: Gnoll
    icon: hyena-head
    description: A hyena-headed raider that throws its steel first and follows with its teeth.
    kind: humanoid
    role: soldier
    habitats: [desert, plains]
    size: medium
    speed: medium
    mind: human
    adjust: { agility: 2, perception: -1, strength: 2, coordination: 1, toughness: 3, power: 1 }
    abilities:
      - "bite 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "throwing axe 1 (1 use/rank; 2 attacks; melee and ranged vs Agi; you: rushed 1 turn)"
      - throwing knife 1 (1 use/rank; 2 attacks; melee and ranged vs Agi; +2 Crd; -½ Pwr)

  - name: Goblin
    icon: goblin-head
    description: A small, spiteful skulker that fights best when a friend has your attention.
    kind: humanoid
    role: skirmisher
    habitats: [forest, swamp, underground]
    size: small
    speed: medium
    mind: human
    adjust: { agility: 3, perception: 1, strength: 1, coordination: 1, power: 2 }
    abilities:
      - backstab 1 (1 use/rank; melee vs Per; while target distracted; +2 Crd; +½ Pwr)
      - blind fighting (effect; no Crd penalty in darkness)
      - "scimitars (melee vs Agi; target: distracted 1 turn; you: cover 1 turn)"
      - small (effect; medium sized objects provide cover)

  - name: Gorgon
    icon: medusa-head
    color: "#2c4a26"
    description: To meet her eyes is to stiffen, and to look away is to be bitten.
    kind: monster
    role: controller
    habitats: [ruins, underground]
    size: medium
    speed: medium
    mind: clever human
    adjust: { agility: 1, coordination: 2, toughness: 8, power: 2 }
    abilities:
      - "hissing sentries (melee vs Per; reaction to melee attack against you: second attack)"
      - "petrifying gaze 3 (1 use/rank; ranged vs Per; -½ Pwr; hit: grabbed permanently)"
      - "snake hair 3 (1 use/rank; melee vs Agi; +2 Crd; -½ Pwr; hit: stunned permanently)"

  - name: Gryphon
    icon: griffin-symbol
    description: An eagle in front and a lion behind. It nests in ruined towers, often on top of something enchanted.
    kind: monster
    role: skirmisher
    habitats: [mountains, plains]
    size: large
    speed: fast
    mind: clever animal
    adjust: { agility: 1, perception: 4, strength: 2, coordination: 1, toughness: 6, power: 2 }
    abilities:
      - "feathered wings 3 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - large mount 2 (effect; 1 rider/rank; riders have cover if you are healthy)
      - natural weapons (effect; cannot be disarmed)
      - "raptorial beak 3 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - sharp eyesight (expertise)
      - "talon pounce (melee vs Str; hit: grabbed or prone 1 turn; you: prone 1 turn if target grabbed)"
