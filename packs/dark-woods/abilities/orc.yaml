folder: Orc
color: "#5e2a22"
entries:
  - line: keen hearing (expertise)
    icon: human-ear
    description: Worth +5 in an event where a faint noise or tremor matters.
  - line: light sensitivity (effect; -2 defense bonus in bright light; +2 defense bonus in darkness)
    icon: sunbeams
    description: Your defenses are 2 higher in darkness, and 2 lower in daylight or anything as bright.
  - line: "multiple heads (effect; +1 Focus, +2 initiative checks; you: not distracted)"
    icon: double-face-mask
    description: One head or another is always watching, so being distracted does nothing to you.
  - line: natural weapons (effect; keep Pwr while disarmed)
    icon: claws
    description: You have tusks and claws. Being disarmed takes your weapon abilities but none of your Power.
  - line: nightvision (effect; no Crd penalty in darkness)
    icon: night-vision
    description: The dark hides little from you.
  - line: rage 1 (1 use/rank; while you or target injured; strike, distract or grab attack; +5 Crd)
    icon: enrage
    description: When you or your target is injured, make an ordinary strike, distract or grab at +5.
  - line: "regeneration 1 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"
    icon: regeneration
    description: >-
      Subtract from the roll all acid, cold and fire damage taken since your last rest. It works at 0 Hit
      Points, and can save you just after a failed dying check. Its rank is limited to your Toughness
      divided by 6.
  - line: track by scent (expertise)
    icon: nose-side
    description: Worth +5 in an event where a smell must be noticed or known.
