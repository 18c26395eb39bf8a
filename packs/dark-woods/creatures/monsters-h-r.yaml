folder: Monsters
color: "#4d2a2e"
entries:
  - name: Half Dragon
    icon: dragon-head
    color: "#66261c"
    description: A scaled warrior that breathes fire. It may be an outsized kobold, or a human changed by a curse or by ambition.
    kind: dragon
    role: soldier
    habitats: [mountains, ruins]
    size: medium
    speed: medium
    mind: smart human
    adjust: { agility: 1, perception: -1, strength: 4, coordination: 2, toughness: 14, power: 3 }
    abilities:
      - "bite 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "flail (melee vs Per; target and 2 other targets or near area: distracted 1 turn)"
      - "fire breath 1 (1 use/rank; near area; ranged vs Agi; you: rushed 1 turn)"
      - "shield (melee vs Agi; -½ Pwr; you: defending 1 turn)"

  - name: Hippogryph
    icon: eagle-head
    description: A cross of gryphon and horse that only sorcery could have bred. It takes a great paladin to break one to the saddle.
    kind: monster
    role: skirmisher
    habitats: [mountains, plains]
    size: large
    speed: faster
    mind: smart animal
    adjust: { agility: -2, perception: 4, coordination: -2, toughness: -2 }
    abilities:
      - "feathered wings 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - mount 2 (effect; 1 rider/rank; riders have cover if you are healthy)
      - natural weapons (effect; cannot be disarmed)
      - "raptorial beak 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - sharp eyesight (expertise)

  - name: Hobgoblin
    icon: orc-head
    description: A goblin grown to a soldier's size, and drilled like one.
    kind: humanoid
    role: soldier
    habitats: [forest, mountains, underground]
    size: medium
    speed: medium
    mind: human
    adjust: { agility: 1, strength: 3, coordination: 2, toughness: 6, power: 1 }
    abilities:
      - blind fighting (effect; no Crd penalty in darkness)
      - "cleave (2 targets; melee vs Agi; you: exposed 1 turn)"
      - "rampage 1 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "throw weapons (range = Crd; ranged vs Agi; +5 Crd; you: exposed 1 turn)"

  - name: Hydra
    icon: hydra
    color: "#2c4a26"
    description: A many-headed dragon that answers each beheading with two new mouths. Its poison slowly ruins the air and water of its haunts.
    kind: monster
    role: brute
    habitats: [swamp, water]
    size: huge
    speed: medium
    mind: smart animal
    adjust: { agility: -1, perception: 7, coordination: 3, toughness: 16, power: -1 }
    abilities:
      - "hold breath 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "many eyes (melee vs Per; reaction to melee attack against you: second attack)"
      - many mouths 3 (1 use/rank; target each enemy you can reach; melee vs Agi; -2 Crd)
      - natural weapons (effect; cannot be disarmed)
      - "regrow heads 10 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"
      - two heads replace one 3 (1 use/rank; while you or target injured; strike, distract or grab attack; +5 Crd)

  - name: Khalkotaur
    icon: charging-bull
    color: "#66261c"
    description: A bull of bronze, built as a war engine or an executioner. Its smoke hardens flesh, and its victims are left as stone.
    kind: construct
    role: brute
    habitats: [plains, ruins]
    size: large
    speed: medium
    mind: animal
    adjust: { perception: 1, strength: 5, coordination: 1, toughness: 30, power: 3 }
    abilities:
      - "breath 2 (1 use/rank; near area; ranged vs Str; -½ Pwr; hit: stunned 1 turn)"
      - "gore (melee vs Str; hit: grabbed or prone 1 turn; you: prone 1 turn if target grabbed)"
      - natural weapons (effect; cannot be disarmed)
      - "trample (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"

  - name: Kobold
    icon: lizardman
    description: A knee-high relative of dragons that never comes alone.
    kind: humanoid
    role: skirmisher
    habitats: [mountains, underground]
    size: small
    speed: medium
    mind: human
    adjust: { agility: 2, coordination: 1, toughness: -2, power: 1 }
    abilities:
      - javelin 1 (1 use/rank; ranged vs Agi; -2 Crd; +½ Pwr)
      - pack tactics 1 (1 use/rank; melee vs Per; while target distracted; +2 Crd; +½ Pwr)
      - small (effect; medium sized objects provide cover)

  - name: Manananggal
    icon: evil-bat
    color: "#33213f"
    description: The top half of a corpse on bat's wings, trailing tendrils that drink.
    kind: undead
    role: skirmisher
    habitats: [jungle, settlement]
    size: medium
    speed: fast
    mind: human
    adjust: { perception: 2, coordination: 1, toughness: -1, power: 1 }
    isDarkMagic: true
    abilities:
      - "blood feeding 2 (1 use/rank; melee vs Str; hit: rushed 1 turn, you recover 1d6 HP)"
      - "leathery wings 2 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - wall crawling (effect; environmental; while defending; any attack; +5 Crd)
      - natural weapons (effect; cannot be disarmed)

  - name: Manticore
    icon: greek-sphinx
    color: "#66261c"
    description: A man-eating lion with a human face and a scorpion's tail that throws barbs. It can imitate speech, but has no mercy to appeal to.
    kind: monster
    role: artillery
    habitats: [desert, mountains]
    size: large
    speed: fast
    mind: human
    adjust: { agility: -1, perception: 1, strength: 2, coordination: 1, toughness: 10, power: 2 }
    abilities:
      - "pounce (melee vs Str; hit: grabbed or prone 1 turn; you: prone 1 turn if target grabbed)"
      - "bite 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "leathery wings 2 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "sting 3 (1 use/rank; ranged vs Agi; -½ Pwr; hit: stunned permanently)"
      - natural weapons (effect; cannot be disarmed)

  - name: Minotaur
    icon: minotaur
    description: A bull-headed brute in an endless rage, shut in a maze and fed on prisoners.
    kind: monster
    role: brute
    habitats: [ruins, underground]
    size: large
    speed: medium
    mind: human
    adjust: { agility: 1, strength: 3, coordination: 2, toughness: 10, power: 2 }
    abilities:
      - "goring horns 3 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "grappling arms (melee vs Str; hit: grabbed or prone 1 turn; you: prone 1 turn if target grabbed)"
      - maze ambush (while evading; melee vs Per; double Pwr)

  - name: Mummy
    icon: mummy-head
    color: "#33213f"
    description: A long-dead monarch out to punish tomb robbers. After them it will want its kingdom back, with skeletons for an army.
    kind: undead
    role: brute
    habitats: [desert, ruins]
    size: medium
    speed: slow
    mind: talented human
    adjust: { agility: 2, perception: -1, strength: 7, coordination: 3, toughness: 32, power: 4 }
    isDarkMagic: true
    abilities:
      - relentless 3 (1 use/rank; while you or target injured; strike, distract or grab attack; +5 Crd)
      - patient stalker (while evading; melee vs Per; double Pwr)
      - "locusts 3 (1 use/rank; far area; ranged vs Str; -½ Pwr; hit: stunned 1 turn)"

  - name: Naga
    icon: cobra
    color: "#2c4a26"
    description: A swordsman from the waist up and a great serpent below. Its cult keeps temples far into the jungle.
    kind: monster
    role: soldier
    habitats: [jungle, swamp, water]
    size: large
    speed: medium
    mind: smart human
    adjust: { agility: 3, strength: 1, coordination: 2, toughness: -2, power: -1 }
    abilities:
      - "constrict 3 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "greatsword (melee vs Agi; -2 Crd; double Pwr; you: rushed 1 turn)"
      - slither (effect; while prone; +1 defense vs melee attacks)
      - "undulate 1 (1 use/rank; free action; environmental; you: defending 1 turn)"

  - name: Nixie
    icon: mermaid
    color: "#1f4560"
    description: A pond faerie that borrows the look of a person or a beast to coax you into the water.
    kind: fey
    role: artillery
    habitats: [swamp, water]
    size: medium
    speed: medium
    mind: smart human
    adjust: { agility: 3, perception: 1, strength: -2, coordination: 2, toughness: -4 }
    abilities:
      - javelin 1 (1 use/rank; ranged vs Agi; -2 Crd; +½ Pwr)
      - mimicry (effect; +5 to initiative checks)
      - "water breathing 3 (1 use/rank; free action; environmental; you: defending 1 turn)"

  - name: Ogre
    icon: ogre
    description: Twice a man's height and always hungry.
    kind: giant
    role: brute
    habitats: [forest, mountains, swamp]
    size: large
    speed: medium
    mind: human
    adjust: { agility: -1, perception: -2, strength: 1, toughness: 8, power: 1 }
    abilities:
      - "cleaver 3 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "grab and bite 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "hurl net 1 (1 use/rank; near area; ranged vs Str; -2 Crd; hit: no damage, but grabbed permanently)"
      - javelin 1 (1 use/rank; ranged vs Agi; -2 Crd; +½ Pwr)

  - name: Pegasus
    icon: pegasus
    color: "#1f4560"
    description: A winged horse from far mountain valleys. It bears only a rider who deserves it.
    kind: monster
    role: skirmisher
    habitats: [mountains, plains]
    size: large
    speed: faster
    mind: clever animal
    adjust: { agility: 1, perception: 2, coordination: -2, toughness: -4, power: -1 }
    abilities:
      - "feathered wings 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "flying kick (melee vs Per; -2 Crd; target: distracted 1 turn; you: cover 1 turn)"
      - mount 1 (effect; 1 rider/rank; riders have cover if you are healthy)
      - natural weapons (effect; cannot be disarmed)

  - name: Pixie
    icon: fairy
    description: A winged prankster that hides behind illusions. Gifts buy its goodwill, for exactly as long as they keep coming.
    kind: fey
    role: controller
    habitats: [forest]
    size: tiny
    speed: fast
    mind: smart human
    adjust: { agility: 2, perception: 1, toughness: 1, power: 1 }
    abilities:
      - "daze 1 (1 use/rank; ranged vs Per; -½ Pwr; hit: stunned permanently)"
      - disguise (effect; +5 to initiative checks)
      - read emotions (expertise)
      - tiny (effect; cover behind small objects; use tiny equipment)
      - "wings 3 (1 use/rank; free action; environmental; you: defending 1 turn)"

  - name: Pixie Swarm
    icon: fairy-wings
    description: A glittering cloud of pixies, each with a trick of its own to try on you.
    kind: fey
    role: controller
    habitats: [forest, swamp]
    size: small
    speed: fast
    mind: smart human
    adjust: { agility: 2, perception: 2, strength: -2, coordination: 1, toughness: 3, power: 2 }
    abilities:
      - "daze 3 (1 use/rank; ranged vs Per; -½ Pwr; hit: stunned permanently)"
      - disguise (effect; +5 to initiative checks)
      - read emotions (expertise)
      - "swarm (action; while grabbed; you: not grabbed)"
      - "wings 3 (1 use/rank; free action; environmental; you: defending 1 turn)"

  - name: Reaper
    icon: grim-reaper
    color: "#303338"
    description: Purgatory's collector, sent for those who have outstayed their span. It hunts vampires and alchemists alike.
    kind: undead
    role: brute
    habitats: [ruins, settlement]
    size: medium
    speed: fast
    mind: talented human
    adjust: { perception: 1, strength: 5, coordination: 2, toughness: 28, power: 6 }
    abilities:
      - "bane blade 3 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "chilling wail 2 (1 use/rank; targets all enemies; ranged vs Per; no damage; hit: intimidated 1 turn)"
      - "hover 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "reap 3 (1 use/rank; melee vs Str; hit: rushed 1 turn, you recover 1d6 HP)"

  - name: Roc
    icon: condor-emblem
    description: A raptor big enough to carry off an elephant. It prefers cattle to people, unless they go near the nest.
    kind: monster
    role: brute
    habitats: [desert, mountains]
    size: gargantuan
    speed: fast
    mind: smart animal
    adjust: { agility: -1, perception: 6, strength: -2, coordination: -1, toughness: -50, power: -9 }
    abilities:
      - "downdraft (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"
      - "hooked beak 3 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - "soar 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "talons 2 (1 use/rank; melee vs Str; -½ Pwr; hit: grabbed permanently)"
