folder: Gear
color: "#6b4a1f"
entries:
  - name: Ring of Aim
    icon: ring
    description: +1 to Attack Rolls while it is worn.
    gear: [{ stat: attack, value: 1 }]
  - name: Oak Shield
    icon: round-shield
    description: +1 Protection, and so +1 Toughness, while it is carried. Its bulk costs 1 Stealth.
    gear: [{ stat: protection, value: 1 }, { stat: stealth, value: -1 }]
  - name: Scout's Boots
    icon: leather-boot
    description: +1 square of speed, +1 Initiative and +2 Stealth while they are worn.
    gear: [{ stat: speed, value: 1 }, { stat: initiative, value: 1 }, { stat: stealth, value: 2 }]
