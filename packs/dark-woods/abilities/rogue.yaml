folder: Rogue
color: "#33333d"
entries:
  - line: backstab (while evading; melee vs Per; double Pwr)
    icon: backstab
    description: Spend a turn evading, then strike where they are not looking.
  - line: "escape artist (action; while grabbed; you: not grabbed)"
    icon: breaking-chain
    description: Slip out of any hold, with no roll.
  - line: flanking (melee vs Per; while target distracted; +½ Pwr)
    icon: encirclement
    description: While the target's attention is held, go for its unguarded side.
  - line: impostor (expertise)
    icon: spy
    description: Worth +5 in an event about forging papers, wearing a disguise or passing as someone else.
  - line: outlaw (expertise)
    icon: bandit
    description: Worth +5 in an event among criminals or on the back streets.
  - line: poison (expertise)
    icon: poison
    description: Worth +5 in an event where a poison is brewed, slipped to someone or sniffed out.
  - line: sneaky attacks (effect; while evading; any damaging attack; +½ Pwr)
    icon: cloak-dagger
    description: >-
      Attacks made while you are evading rise one step in Power: half becomes normal, then one and a half,
      double and triple. An attack that does no damage can rise to half, if you wish.
  - line: thievery (expertise)
    icon: robber-hand
    description: Worth +5 in an event about housebreaking or lifting purses.
  - line: traps (expertise)
    icon: mantrap
    description: Worth +5 in an event where a trap is set or made safe.
