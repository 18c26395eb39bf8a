folder: Gnome
color: "#6b5220"
entries:
  - line: craft (1 AP/Pts; while resting; make a non-magical item)
    icon: hammer-nails
    description: >-
      Make an ordinary, non-magical item during a rest, for anyone. If it is worth points, you pay that many
      of your own AP.
  - line: cunning artisan (expertise)
    icon: gears
    description: Worth +5 in an event about fine workmanship or arcane devices.
  - line: small (effect; medium sized objects provide cover)
    icon: bad-gnome
    description: >-
      Anyone or anything bigger than you, even a chair, gives you cover (+2 to defenses) when it stands
      between you and an attacker.
  - line: subterranean (effect; no Crd penalty in darkness)
    icon: cave-entrance
    description: Life underground has taught you to fight with next to no light.
