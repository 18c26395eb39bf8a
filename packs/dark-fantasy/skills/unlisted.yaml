# The rulebook names these skills, but never defines them.
folder: Unlisted Skills
color: "#4a4a52"
entries:
  - name: Charm
    icon: rose
    description: Win people over. The rulebook gives it no figures, so agree on them with the GM.
    type: social
    variety: proficiency
    hours: 0
    tags: [unlisted]
  - name: Impress
    icon: sparkles
    description: Make people think highly of you. The rulebook gives it no figures, so agree on them with the GM.
    type: social
    variety: proficiency
    hours: 0
    tags: [unlisted]
  - name: Woodworking
    icon: wood-beam
    description: Carve and shape wood. The rulebook gives it no figures, so agree on them with the GM.
    type: technical
    variety: apprentice
    hours: 0
    tags: [unlisted, craft]
  - name: Demolitions Placement
    icon: dynamite
    description: Set a charge where it does most harm. The rulebook gives it no figures, so agree on them with the GM.
    type: technical
    variety: basic
    hours: 0
    tags: [unlisted]
  - name: Dress Wounds
    icon: arm-bandage
    description: Clean and bandage wounds. The rulebook gives it no figures, so agree on them with the GM.
    type: technical
    variety: basic
    hours: 0
    tags: [unlisted]
  - name: Wrist Lock
    icon: hand-grip
    description: Twist a held foe's wrist. The rulebook gives it no figures, so agree on them with the GM.
    type: martial
    variety: basic
    hours: 0
    tags: [unlisted, lock, unarmed]
  - name: Kick
    icon: boot-kick
    description: Strike with your feet. The rulebook gives it no figures, so agree on them with the GM.
    type: martial
    variety: basic
    hours: 0
    tags: [unlisted, unarmed]
  - name: Second Stance
    icon: black-belt
    description: A fighting stance of your own school. The rulebook gives it no figures, so agree on them with the GM.
    type: martial
    variety: basic
    hours: 0
    tags: [unlisted, stance]
