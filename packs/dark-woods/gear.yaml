label: Gear
kind: item
color: "#5a4a2a"
entries:
  - line: craftsman's tools (expertise)
    icon: toolbox
    description: Saws, awls and files. Worth +5 in an event where something ordinary has to be made.
  - line: explorer's pack (expertise)
    icon: backpack
    description: Worth +5 in an event about finding your way or staying alive far from any road.
  - line: fancy clothes (expertise)
    icon: ample-dress
    description: Worth +5 in an event where it pays to look rich.
  - line: grappling hook (effect; environmental; while defending; any attack; +5 Crd)
    icon: grapple
    description: >-
      Comes with 10 meters of rope. Where there is something to climb, you attack at +5 while defending.
  - line: healer's kit (expertise)
    icon: first-aid-kit
    description: Worth +5 on the check to tend someone's wounds once a fight or a casualty check is over.
  - line: lantern (effect; no darkness in a 20 meter cone for 1 hour)
    icon: old-lantern
    description: >-
      It needs a minute to light. A free action lengthens or shortens the beam, and below 1 meter the flame
      dies.
  - line: miner's tools (expertise)
    icon: mining
    description: Worth +5 in an event about caves, ore or buried treasure.
  - line: "oil flask 1 (1 use/rank; ranged vs Agi; hit: no damage but target flammable and takes 2d6 damage if ignited)"
    icon: round-potion
    description: >-
      Douse a creature, or one square meter of ground. Once that patch is alight, whoever touches it during
      their turn suffers 2d6 damage as the turn ends. A flask will also refill a lantern or a torch.
  - line: "poisoner's kit (1 use/rank; action; food or drink causes a +2 vs Str casualty check, next hit with a weapon: stunned permanently)"
    icon: poison-bottle
    description: >-
      One dose, for a blade or for a meal. On a blade it stuns the next creature hit for the rest of the
      fight; swallowed, it brings a casualty check at +2 against Strength.
  - line: thief's tools (expertise)
    icon: lockpicks
    description: Worth +5 in an event where a lock must open or a trap must not go off.
  - line: torch (effect; no darkness within 10 meters for 1 hour)
    icon: torch
    description: An hour of light. It sets fire to anything flammable that it touches.
