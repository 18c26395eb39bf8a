folder: Martial Apprentice Skills
color: "#7a2e2e"
entries:
  - name: Blindfighting
    icon: blindfold
    description: Fight foes that you cannot see.
    type: martial
    variety: apprentice
    hours: 300
  - name: Body Check
    icon: charging-bull
    description: Slam into a foe for 1d4 + Strength. A journeyman knocks it down and lands on top. A master may stay standing, drive it along at up to Speed, or knock it back 1d4 + character level feet.
    type: martial
    variety: apprentice
    hours: 100
    tags: [unarmed]
    gives: ["#technique Body Check"]
    levels:
      2: { gives: ["#technique Body Check Knockdown"] }
  - name: Disarm
    icon: drop-weapon
    description: "+4 to disarm. A journeyman picks which way the weapon falls. A master picks the very spot, at a distance of up to character level."
    type: martial
    variety: apprentice
    hours: 120
    adds: { disarm: 4 }
  - name: Dragon Punch
    icon: fire-punch
    description: A punch against reflex armour class that topples and drives back its victim. A journeyman doubles the push and always deals at least 1. A master strikes from as far off as character level.
    type: martial
    variety: apprentice
    hours: 300
    costsDouble: first
    isDoubleDifficulty: true
    requires: ["#unarmed"]
    gives: ["#technique Dragon Punch"]
  - name: Lightning Strike
    icon: lightning-arc
    description: Trade damage for speed, at -2 damage for each +1 initiative. A journeyman gains an interrupt. A master may take all actions together, or one more interrupt that ends the skill's use for that battle.
    type: martial
    variety: apprentice
    hours: 300
    tags: [stance]
    requires: ["#unarmed"]
    bonuses:
      - { stat: initiative, value: 1, when: Lightning Strike }
      - { stat: damage, value: -2, when: Lightning Strike }
    levels:
      2: { adds: { interrupts: 1 } }
  - name: Operations
    icon: battle-gear
    description: Plan and supply a campaign.
    type: martial
    variety: apprentice
    hours: 200
  - name: Pin
    icon: push
    description: "Hold a foe down with your whole body: +2 to holds for each rank. A journeyman has a limb to spare, and a master needs only one."
    type: martial
    variety: apprentice
    hours: 200
    tags: [unarmed]
    adds: { grappler: 1 }
    bonuses:
      - { stat: holds, value: 2, every: 1 }
  - name: Sure-Grip
    icon: gauntlet
    description: Hold in one hand what is meant for two. A journeyman manages what truly needs two, and a master things of absurd size.
    type: martial
    variety: apprentice
    hours: 400
  - name: Timing
    icon: metronome
    description: Find the rhythm of a fight. An apprentice takes -2 initiative for +2 attack, which counts in even rounds only. A journeyman takes -1 initiative for +1 parry and +2 attack in every round. A master has those with +2 initiative.
    type: martial
    variety: apprentice
    hours: 300
    costsDouble: first
    tags: [stance]
    bonuses:
      - { stat: initiative, value: -2, when: Timing }
      - { stat: attack, value: 2, when: Timing }
    levels:
      2:
        bonuses:
          - { stat: initiative, value: 1, when: Timing }
          - { stat: parry, value: 1, when: Timing }
      3: { bonuses: [{ stat: initiative, value: 3, when: Timing }] }
