folder: Demonic Blood
entries:
  - name: "Demonic gift: Social"
    icon: devil-mask
    description: +3 Appearance, Personality and Grace.
    tags: [demonicGift]
    adds: { appearance: 3, personality: 3, grace: 3 }
    excludes: ["Demonic flaw: Social"]
  - name: "Demonic flaw: Social"
    icon: broken-skull
    description: "-3 Appearance, Personality and Grace."
    tags: [demonicFlaw]
    adds: { appearance: -3, personality: -3, grace: -3 }
    excludes: ["Demonic gift: Social"]
  - name: "Demonic gift: Mental"
    icon: devil-mask
    description: +3 Knowledge, Wits and Willpower.
    tags: [demonicGift]
    adds: { knowledge: 3, wits: 3, willpower: 3 }
    excludes: ["Demonic flaw: Mental"]
  - name: "Demonic flaw: Mental"
    icon: broken-skull
    description: "-3 Knowledge, Wits and Willpower."
    tags: [demonicFlaw]
    adds: { knowledge: -3, wits: -3, willpower: -3 }
    excludes: ["Demonic gift: Mental"]
  - name: "Demonic gift: Physical"
    icon: devil-mask
    description: +3 Agility, Stamina and Strength.
    tags: [demonicGift]
    adds: { agility: 3, stamina: 3, strength: 3 }
    excludes: ["Demonic flaw: Physical"]
  - name: "Demonic flaw: Physical"
    icon: broken-skull
    description: "-3 Agility, Stamina and Strength."
    tags: [demonicFlaw]
    adds: { agility: -3, stamina: -3, strength: -3 }
    excludes: ["Demonic gift: Physical"]
  - name: "Demonic gift: Miscellaneous"
    icon: devil-mask
    description: +3 Awareness, Speed and Common Sense.
    tags: [demonicGift]
    adds: { awareness: 3, speed: 3, commonSense: 3 }
    excludes: ["Demonic flaw: Miscellaneous"]
  - name: "Demonic flaw: Miscellaneous"
    icon: broken-skull
    description: "-3 Awareness, Speed and Common Sense."
    tags: [demonicFlaw]
    adds: { awareness: -3, speed: -3, commonSense: -3 }
    excludes: ["Demonic gift: Miscellaneous"]
