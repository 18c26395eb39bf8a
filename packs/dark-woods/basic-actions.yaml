label: Basic Actions
kind: item
color: "#3f4a56"
entries:
  - line: strike (melee vs Agi)
    icon: punch
    description: A plain blow with a fist, a boot or whatever is to hand.
  - line: "distract (melee vs Per; target: distracted 1 turn, +2 to hit you)"
    icon: distraction
    description: Hit or miss, the target turns on you. It gains +2 against you and suffers -2 against everyone else.
  - line: "grab (melee vs Str; -½ Pwr; hit: grabbed 1 turn)"
    icon: grab
    description: Seize the target for half damage. The hold slips unless you grab again on your following turn.
  - line: "evade (action; you: defending, evading 1 turn)"
    icon: dodging
    description: Give the turn over to staying unhurt, and set up an escape or an ambush.
  - line: "escape (action; while evading, not grabbed; you: leave encounter)"
    icon: exit-door
    description: Slip away for good. On a map, the GM decides whether you are near enough to an exit.
  - line: "borrow (1 use; action; unresisting target: disarmed 1 turn; you: use target's equipment action)"
    icon: hand
    description: >-
      Use something that an ally, a fallen creature or a foe you disarmed was carrying.
      Target its owner first, then whoever it is used on.
  - line: "release (action; while target grabbed permanently; Crd vs DC 10; success: not grabbed)"
    icon: breaking-chain
    description: Work someone loose from a net, vines or shackles. You may try it on yourself.
  - line: "coup de grace (melee vs Str; while target dying; hit: dead)"
    icon: backstab
    description: Make sure that a fallen enemy stays down.
  - line: "rearm (action; while disarmed permanently; you: not disarmed)"
    icon: sword-brandish
    description: Pick up the weapons that were knocked from your hands.
