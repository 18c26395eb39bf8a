label: States
kind: state
color: "#7a2e2e"
entries:
  - name: cover
    icon: stone-wall
    color: "#2f6045"
    description: +2 to every defense. Several kinds of cover count once.
  - name: darkness
    icon: night-sky
    color: "#2c2f4a"
    description: -2 Coordination, unless the creature can fight without light.
  - name: dead
    icon: death-skull
    color: "#1d1d1d"
    description: Takes no more turns, and is beyond ordinary healing.
  - name: defending
    icon: checked-shield
    color: "#2f6045"
    description: +5 to every defense.
  - name: disarmed
    icon: drop-weapon
    description: No weapons, spells or gear, and other attacks fall one step in Power.
  - name: distracted
    icon: distraction
    description: -2 to attack anyone but the one who caused it.
  - name: dying
    icon: half-dead
    description: At 0 Hit Points. A character makes a dying check as each turn begins; a creature stays down.
  - name: evading
    icon: dodging
    color: "#2f6045"
    description: Ready to escape, or to use an attack that needs setting up.
  - name: exposed
    icon: broken-shield
    description: -5 to every defense.
  - name: grabbed
    icon: grab
    description: -5 Coordination. A permanent grab holds until it is released.
  - name: healed
    icon: bandage-roll
    color: "#2f6045"
    description: Has been tended since the last rest, and cannot be tended again.
  - name: healthy
    icon: heart-plus
    color: "#2f6045"
    description: Hit Points are at Stamina or above. Applying it raises them that far.
  - name: immobilized
    icon: nailed-foot
    description: Moves only when dragged or carried.
  - name: injured
    icon: bleeding-wound
    description: Hit Points are below Stamina, for -5 Coordination. Applying it lowers them that far.
  - name: intimidated
    icon: terror
    description: -5 Coordination.
  - name: prone
    icon: falling
    description: -2 to defenses against melee attacks, and +2 against ranged ones.
  - name: rushed
    icon: sprint
    description: -2 to every defense.
  - name: stunned
    icon: knocked-out-stars
    description: -5 to every defense. It does not cost a turn.
  - name: weightless
    icon: feather
    color: "#2c2f4a"
    description: -2 Coordination.
