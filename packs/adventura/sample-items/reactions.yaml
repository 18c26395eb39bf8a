folder: Reaction Powers
color: "#27496d"
entries:
  - name: Parry
    icon: sword-clash
    description: Block Attack. Press its button on the card of a hit on you, and win an opposed POWER check to make that hit a miss.
    power:
      { isReaction: true, cost: secondary, range: personal, defense: "", keywords: [blockAttack], uses: 2 }
  - name: Vanishing Step
    icon: teleport
    description: Negate Attack. Press its button on the card of a hit on you, and that hit is a miss, with no roll.
    power: { isReaction: true, cost: primary, range: personal, defense: "", keywords: [negateAttack] }
  - name: Mirror Ward
    icon: mirror-mirror
    description: Reflect Attack. Press its button on the card of a hit on you, and win an opposed POWER check to turn that hit on the attacker.
    power: { isReaction: true, cost: secondary, range: personal, defense: "", keywords: [reflectAttack] }
  - name: Final Word
    icon: halt
    description: Ultra-Negation. Press its button on the card of a hit on you, and that hit is a miss, even if it is Unblockable.
    power:
      {
        level: 21,
        isReaction: true,
        cost: nonaction,
        range: personal,
        defense: "",
        keywords: [ultraNegation],
      }
