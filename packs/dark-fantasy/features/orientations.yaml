folder: Orientations
entries:
  - name: Mental
    icon: brain
    description: +2 Knowledge and Willpower, and +1 Wits, Awareness and Common Sense.
    tags: [orientation]
    adds: { knowledge: 2, wits: 1, willpower: 2, awareness: 1, commonSense: 1 }
  - name: Physical
    icon: biceps
    description: +2 Strength and Stamina, and +1 Appearance, Agility and Speed.
    tags: [orientation]
    adds: { appearance: 1, strength: 2, agility: 1, stamina: 2, speed: 1 }
  - name: Social
    icon: conversation
    description: +2 Appearance and Personality, and +1 Grace, Wits and Awareness.
    tags: [orientation]
    adds: { appearance: 2, personality: 2, grace: 1, wits: 1, awareness: 1 }
  - name: Well-rounded
    icon: yin-yang
    description: Pick two categories. Every attribute in them rises by 1.
    tags: [orientation]
    grants:
      - { of: ["#category"], count: "2" }
  - name: Social attributes
    icon: drama-masks
    description: +1 Appearance, Personality and Grace.
    tags: [category]
    adds: { appearance: 1, personality: 1, grace: 1 }
  - name: Mental attributes
    icon: open-book
    description: +1 Knowledge, Wits and Willpower.
    tags: [category]
    adds: { knowledge: 1, wits: 1, willpower: 1 }
  - name: Physical attributes
    icon: muscle-up
    description: +1 Agility, Stamina and Strength.
    tags: [category]
    adds: { agility: 1, stamina: 1, strength: 1 }
  - name: Miscellaneous attributes
    icon: compass
    description: +1 Awareness, Speed and Common Sense.
    tags: [category]
    adds: { awareness: 1, speed: 1, commonSense: 1 }
