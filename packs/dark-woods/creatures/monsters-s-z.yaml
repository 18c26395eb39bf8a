folder: Monsters
color: "#4d2a2e"
entries:
  - name: Satyr
    icon: pan-flute
    description: A goat-legged, horned reveler, always ready for a song, a prank or a brawl.
    kind: fey
    role: skirmisher
    habitats: [forest]
    size: medium
    speed: fast
    mind: human
    adjust: { agility: -1, perception: 1, strength: 1, coordination: 1, toughness: 1 }
    abilities:
      - "goring horns 3 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "scimitar (melee vs Agi; target: distracted 1 turn; you: cover 1 turn)"

  - name: Shambler
    icon: shambling-mound
    color: "#2c4a26"
    description: A heap of rotting greenery from a swamp or a cursed wood. It means to have you inside it.
    kind: plant
    role: brute
    habitats: [jungle, swamp]
    size: large
    speed: slow
    mind: animal
    adjust: { agility: 1, perception: 2, strength: 3, coordination: 1, toughness: 18 }
    abilities:
      - "constrict (melee vs Str; hit: grabbed 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - "swallow 3 (1 use/rank; melee vs Str; -½ Pwr; hit: grabbed permanently)"

  - name: Skeleton
    icon: skeleton
    color: "#33213f"
    description: Old bones with no wish to lie down, and a knack for getting up again.
    kind: undead
    role: soldier
    habitats: [desert, ruins, underground]
    size: medium
    speed: medium
    mind: human
    adjust: { perception: -2 }
    isDarkMagic: true
    abilities:
      - ambush (effect; while evading; any damaging attack; +½ Pwr)
      - "reassemble 3 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"
      - "submerge 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "throwing axe 1 (1 use/rank; 2 attacks; melee and ranged vs Agi; you: rushed 1 turn)"

  - name: Slime, Dripping Ooze
    icon: dripping-goo
    color: "#2c4a26"
    description: Green ropes of goo that hang from a branch or a cave roof until something warm walks underneath.
    kind: ooze
    role: controller
    habitats: [swamp, underground]
    size: medium
    speed: slow
    mind: animal
    adjust: { agility: -1, perception: 1, strength: 2, toughness: 6 }
    abilities:
      - "absorb (melee vs Str; -½ Pwr; hit: you recover 1d6 HP)"
      - blind fighting (effect; no Crd penalty in darkness)
      - climb (effect; environmental; while defending; any attack; +5 Crd)
      - "grappler 2 (specialty: all melee attacks vs Str; +1 Crd/rank)"
      - natural weapons (effect; cannot be disarmed)
      - "slime (effect; while prone: not slow, +1 defense vs melee attacks)"
      - "trap (target each enemy you can reach; melee vs Str; hit: no damage but grabbed 1 turn)"

  - name: Slime, Slippery Oil
    icon: transparent-slime
    color: "#1f4560"
    description: A living puddle that smells of rust and eats through steel and bone. Alchemists pay well for it, with reason.
    kind: ooze
    role: ambusher
    habitats: [ruins, underground]
    size: small
    speed: medium
    mind: animal
    adjust: { strength: 3, toughness: 2, power: 2 }
    abilities:
      - blind fighting (effect; no Crd penalty in darkness)
      - "digest (melee vs Str; -½ Pwr; hit: disarmed permanently)"
      - "grappler 2 (specialty: all melee attacks vs Str; +1 Crd/rank)"
      - natural weapons (effect; cannot be disarmed)
      - "regenerate 2 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"
      - "slime (effect; while prone: not slow, +1 defense vs melee attacks)"
      - small (effect; medium sized objects provide cover)
      - stealth (effect; +5 bonus to initiative checks)
      - "trip (melee vs Str; hit: prone 1 turn)"

  - name: Slime, Sticky Tar
    icon: slime
    color: "#303338"
    description: A black mass from the deep caves that crawls over floor and ceiling alike. Cut in two, it hunts as two.
    kind: ooze
    role: controller
    habitats: [swamp, underground]
    size: large
    speed: slow
    mind: animal
    adjust: { agility: -2, strength: 1, toughness: 12, power: -1 }
    abilities:
      - blind fighting (effect; no Crd penalty in darkness)
      - climb (effect; environmental; while defending; any attack; +5 Crd)
      - "cling (melee vs Str; -½ Pwr; hit: disarmed permanently)"
      - "grappler 2 (specialty: all melee attacks vs Str; +1 Crd/rank)"
      - natural weapons (effect; cannot be disarmed)
      - "slime (effect; while prone: not slow, +1 defense vs melee attacks)"
      - split (1 use; action; while injured; become two creatures with half HP, rounded down)

  - name: Spectre
    icon: spectre
    color: "#33213f"
    description: A ghost with a grudge, whose cold hand draws out nerve and life together.
    kind: undead
    role: controller
    habitats: [ruins, swamp]
    size: medium
    speed: fast
    mind: smart human
    adjust: { perception: 2, strength: -1, coordination: 1, toughness: 4, power: 2 }
    isDarkMagic: true
    abilities:
      - "chilling wail 1 (1 use/rank; targets all enemies; ranged vs Per; no damage; hit: intimidated 1 turn)"
      - "hover 2 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - natural weapons (effect; cannot be disarmed)
      - "possess 3 (1 use/rank; melee vs Per; -½ Pwr; hit: grabbed permanently)"
      - "touch 3 (1 use/rank; melee vs Str; hit: rushed 1 turn, you recover 1d6 HP)"

  - name: Troll
    icon: troll
    description: A roadside brute whose wounds close as you watch. Bring fire.
    kind: giant
    role: brute
    habitats: [arctic, mountains, swamp]
    size: large
    speed: medium
    mind: human
    adjust: { perception: -2, coordination: 1, toughness: 2 }
    abilities:
      - natural weapons (effect; cannot be disarmed)
      - "regenerates 5 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"

  - name: Unicorn
    icon: unicorn
    color: "#1f4560"
    description: A shy, one-horned steed that reads what you intend. Only the pure of heart get near it.
    kind: fey
    role: support
    habitats: [forest]
    size: large
    speed: faster
    mind: clever human
    adjust: { perception: 2, coordination: -2, toughness: -2 }
    abilities:
      - "hard to capture (action; while grabbed; you: not grabbed)"
      - "healing horn 2 (1 use/rank; action; while target not healed; target: healed, recover target's Rest Dice HP)"
      - "impaling horn 2 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - natural weapons (effect; cannot be disarmed)
      - sense emotions (expertise)

  - name: Vampire
    icon: vampire-dracula
    color: "#33213f"
    description: Fresh blood keeps it strong, quick and passably alive. It settles among its prey and rules them by intrigue or by fear.
    kind: undead
    role: skirmisher
    habitats: [ruins, settlement]
    size: medium
    speed: fast
    mind: clever human
    adjust: { agility: 1, strength: 6, coordination: 1, toughness: 16, power: 3 }
    isDarkMagic: true
    abilities:
      - "drink blood 3 (1 use/rank; melee vs Str; hit: rushed 1 turn, you recover 1d6 HP)"
      - "parasitic growth 4 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"

  - name: Vampire Mage
    icon: vampire-cape
    color: "#33213f"
    description: An old vampire that has spent its centuries on sorcery. It bends minds, and leaves as bats or rats when pressed.
    kind: undead
    role: controller
    habitats: [ruins, settlement]
    size: medium
    speed: fast
    mind: genius human
    adjust: { agility: 1, perception: -1, strength: 5, coordination: 2, toughness: 30, power: 6 }
    isDarkMagic: true
    forms: [Bat Swarm, Rat Swarm]
    abilities:
      - "change into a swarm of bats or rats 1 (action; you: change form; rank must be half the AP of a fighting companion)"
      - "hypnotic gaze (1 use/rank; targets all enemies; ranged vs Per; no damage; hit: intimidated 1 turn)"
      - "regrow parts 8 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"

  - name: Werewolf
    icon: werewolf
    color: "#33213f"
    description: A neighbor by day and a ravenous beast by night. Whoever survives its bite will turn, helplessly, at the full moon.
    kind: monster
    role: brute
    habitats: [forest, settlement]
    size: medium
    speed: fast
    mind: human
    adjust: { agility: -1, perception: 1, strength: 3, coordination: 1, toughness: 6, power: 2 }
    isDarkMagic: true
    forms: [Adult, Wolf]
    abilities:
      - "bite 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "human and wolf forms 20 (action; you: change form; rank must be half the AP of a fighting companion)"
      - natural weapons (effect; cannot be disarmed)
      - "shifting hybrid form 4 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"

  - name: Zombie
    icon: shambling-zombie
    color: "#33213f"
    description: A corpse that is stronger than it was in life and far harder to stop. It obeys a necromancer, or a grievance.
    kind: undead
    role: brute
    habitats: [ruins, settlement, swamp]
    size: medium
    speed: slow
    mind: animal
    adjust: { strength: 3, toughness: 8 }
    isDarkMagic: true
    abilities:
      - natural weapons (effect; cannot be disarmed)
      - "reanimate 4 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"
