folder: People
color: "#2f3a56"
entries:
  - name: Child
    icon: baby-face
    description: Someone to protect or rescue, who often saw more than the grown-ups did.
    kind: humanoid
    role: bystander
    habitats: [settlement]
    size: small
    speed: medium
    mind: human
    adjust: { perception: -2, strength: -2, toughness: -1, power: 1 }
    abilities: []

  - name: Youth
    icon: walk
    description: An apprentice, page or farmhand with more nerve than practice.
    kind: humanoid
    role: bystander
    habitats: [settlement]
    size: medium
    speed: medium
    mind: human
    adjust: { agility: 1, perception: -1, strength: -2, toughness: -4 }
    abilities: []

  - name: Adult
    icon: person
    description: An ordinary, capable person of any trade. With a leader, enough of them make a militia or a mob.
    kind: humanoid
    role: bystander
    habitats: [settlement]
    size: medium
    speed: medium
    mind: smart human
    adjust: { agility: 2, strength: 2, coordination: 3, toughness: 2, power: 1 }
    abilities: []

  - name: Bandit
    icon: hooded-assassin
    description: A roadside robber who opens with arrows from hiding and closes with a shortsword.
    kind: humanoid
    role: skirmisher
    habitats: [forest, plains, settlement]
    size: medium
    speed: medium
    mind: smart human
    adjust: { agility: 3, strength: 1, coordination: 2, toughness: 3, power: 1 }
    abilities:
      - "bow 3 (1 use/rank; ranged vs Per; +½ Pwr; you: rushed 1 turn)"
      - shortsword (melee vs Agi; +2 Crd)
      - stealth (effect)

  - name: Diplomat
    icon: scroll-quill
    description: A well-dressed envoy whose dagger is for show. The tongue is the weapon.
    kind: humanoid
    role: bystander
    habitats: [settlement]
    size: medium
    speed: medium
    mind: talented human
    adjust: { strength: -2, coordination: 1, toughness: -2 }
    abilities:
      - navigation (expertise)
      - politics (expertise)
      - proud (persona; not humble)

  - name: Hunter
    icon: bowman
    description: A woodsman who can follow any trail, and waits as long as one good shot takes.
    kind: humanoid
    role: artillery
    habitats: [arctic, forest, plains]
    size: medium
    speed: medium
    mind: clever human
    adjust: { agility: 3, perception: 1, strength: 1, coordination: 2, toughness: 1, power: 1 }
    abilities:
      - crossbow 5 (1 use/rank; while evading; ranged vs Per; +5 Crd; double Pwr)
      - navigation (expertise)
      - stealth (effect)
      - tracking (expertise)

  - name: Mage
    icon: wizard-face
    description: A scholar of destructive magic, terrible at a distance and frail up close.
    kind: humanoid
    role: artillery
    habitats: [ruins, settlement]
    size: medium
    speed: medium
    mind: gifted human
    adjust: { perception: -1, strength: -2, coordination: 2, toughness: -2, power: 3 }
    abilities:
      - counterspell 3 (1 use/rank; reaction to attack or spellcasting; spell interrupted or target defending 1 turn)
      - detect magic (expertise)
      - diligent (persona; not slothful)
      - "eldritch bolt (ranged vs Str; hit: prone 1 turn and pushed 1 meter + 1 meter per 10 full points of damage)"
      - fireball 3 (1 use/rank; far area; ranged vs Agi)
      - "lightning bolt 3 (1 use/rank; ranged vs Per; -2 Crd; double Pwr; hit: stunned 1 turn)"
      - scrying (expertise)

  - name: Peasant
    icon: farmer
    description: One of the farming folk who feed everyone else. Handy at most things, apart from fighting.
    kind: humanoid
    role: bystander
    habitats: [plains, settlement]
    size: medium
    speed: medium
    mind: human
    abilities:
      - animal handling (expertise)
      - brute force (expertise)
      - cooking (expertise)
      - farming (expertise)
      - repair (expertise)

  - name: Sage
    icon: monk-face
    description: A learned and holy elder who heals the hurt and drives back the undead.
    kind: humanoid
    role: support
    habitats: [settlement]
    size: medium
    speed: medium
    mind: gifted human
    adjust: { agility: -2, strength: -2, coordination: 1, toughness: -3 }
    abilities:
      - historian (expertise)
      - "lay on hands 3 (1 use/rank; action; while target not healed; target: healed, recover target's Rest Dice HP)"
      - musician (expertise)
      - sense evil (expertise)
      - spiritual leader (expertise)
      - "turn the unholy 3 (1 use/rank; near area, but only dark magic creatures; ranged vs Per; target: intimidated 1 turn; hit: no damage, but stunned permanently)"

  - name: Warrior
    icon: swordman
    description: A trained soldier with sword and shield. The Toughness includes armor.
    kind: humanoid
    role: soldier
    habitats: [plains, settlement]
    size: medium
    speed: medium
    mind: smart human
    adjust: { agility: 2, perception: -1, strength: 3, coordination: 3, toughness: 14, power: 2 }
    abilities:
      - "charge 3 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - courageous (persona; not cowardly)
      - "intimidate 3 (1 use/rank; targets all enemies; ranged vs Per; no damage; hit: intimidated 1 turn)"
      - longsword (melee vs Agi; +½ Pwr)
      - "shield (melee vs Agi; -½ Pwr; you: defending 1 turn)"
