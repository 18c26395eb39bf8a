folder: Shared
color: "#3f4a56"
entries:
  - line: acrobatics (effect; environmental; while defending; any attack; +5 Crd)
    icon: acrobatic
    description: >-
      You tumble down on foes from above. Where there is something to climb, you attack at +5 while
      defending, as you are after evading.
  - line: artificer (1 AP/Pts; while resting; make a magic item)
    icon: gear-hammer
    description: >-
      Build a magic item during a rest, at 1 AP per point of its value. The AP are yours to pay, whoever
      gets the item.
  - line: "cure poison (action; target: not stunned)"
    icon: health-potion
    description: Draw out venom, and with it the stunned state.
  - line: "footwork 1 (specialty: all melee attacks vs Per; +1 Crd/rank)"
    icon: footsteps
    description: You are never quite where the enemy expects. Rank 2 at most.
  - line: "grappler 1 (specialty: all melee attacks vs Str; +1 Crd/rank)"
    icon: muscle-up
    description: You know your holds and throws. Rank 2 at most.
  - line: "hunter 1 (specialty: all ranged attacks vs Per; +1 Crd/rank)"
    icon: archery-target
    description: You have a steady hand with bow, crossbow, sling and dart. Rank 2 at most.
  - line: "intimidate 1 (1 use/rank; targets all enemies; ranged vs Per; no damage; hit: intimidated 1 turn)"
    icon: screaming
    description: >-
      A threat that does no damage but costs those it hits 5 Coordination. It may drive healthy foes to
      evade and injured ones to flee.
  - line: stealth (effect)
    icon: hidden
    description: You tend to see them before they see you, for +5 on initiative.
  - line: "striker 1 (specialty: all melee attacks vs Agi; +1 Crd/rank)"
    icon: sword-slice
    description: You are at your best toe to toe. Rank 2 at most.
  - line: "thrower 1 (specialty: all ranged attacks vs Agi; +1 Crd/rank)"
    icon: flying-dagger
    description: Knives, axes and javelins go where you send them. Rank 2 at most.
  - line: "trapper 1 (specialty: all ranged attacks vs Str; +1 Crd/rank)"
    icon: wolf-trap
    description: You are practiced with net and bolas. Rank 2 at most.
  - line: vows of discipline (expertise)
    icon: meditation
    description: Worth +5 in an event that tests you with pain, fear, weariness or temptation.
