folder: Monk
color: "#7a4218"
entries:
  - line: "catch missiles (reaction to failed ranged attack against you; ranged vs Per; you: disarmed 1 turn)"
    icon: catch
    description: >-
      When a ranged attack misses you, send it back, turn it aside at someone, or answer with whatever is in
      reach.
  - line: "disarm (melee vs Str; -½ Pwr; hit: disarmed permanently)"
    icon: drop-weapon
    description: The victim stays disarmed until it spends an action to rearm.
  - line: "instant stand (1 use/turn; you: not prone)"
    icon: person
    description: >-
      Spring to your feet at any moment, even when held down. You then cannot do so again until your turn
      has ended.
  - line: martial arts (effect; keep Pwr while disarmed)
    icon: high-kick
    description: Hands and feet are enough. Being disarmed takes your weapon abilities but none of your Power.
  - line: "paralyzing strike (melee vs Agi; hit: stunned 1 turn, stunned permanently if already stunned)"
    icon: high-punch
    description: A jab to a nerve. If the target is stunned already, it stays so for the rest of the fight.
  - line: "sweep the leg (melee vs Str; hit: prone 1 turn)"
    icon: foot-trip
    description: A low kick that puts the target on the ground.
  - line: "touch of death (melee vs Agi; double Pwr; hit: no damage unless target drops to 0 HP; you: exposed 1 turn)"
    icon: skeletal-hand
    description: All or nothing. The damage counts only if it is enough to take the target to 0 Hit Points.
