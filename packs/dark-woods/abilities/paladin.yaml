folder: Paladin
color: "#2a4a7a"
entries:
  - line: cavalier (expertise)
    icon: horse-head
    description: Worth +5 in an event about riding, breaking or training animals.
  - line: "defender (action; target: defending 1 turn; reaction to melee attack vs target: any melee attack)"
    icon: shield-reflect
    description: >-
      Stand guard over someone. When a melee attack is made on them, you may answer with a melee attack of
      your own, basic ones included.
  - line: "desperate charge (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"
    icon: charging-bull
    description: Bowl over every enemy around you.
  - line: infused with virtue (effect; use spells at full Pwr while disarmed)
    icon: angel-wings
    description: >-
      Faith needs no symbol. Your holy gifts and other spells work at full Power while you are disarmed.
  - line: inspiring charge (melee vs Per; target rushed 1 turn)
    icon: rally-the-troops
    description: So bold an onset leaves the target rushed, hit or miss.
  - line: "joust (effect; you: not prone unless injured)"
    icon: mounted-knight
    description: While your Hit Points are at Stamina or above, nothing knocks you down or out of the saddle.
  - line: "lay on hands 1 (1 use/rank; action; while target not healed; target: healed, recover target's Rest Dice HP)"
    icon: healing
    description: The target must be alive and injured or dying, and not yet healed since its last rest.
  - line: "protective aura (action; 1 AP; for 1 minute, allies within 3 meters: defending against dark magic, cover against other attacks)"
    icon: aura
    description: >-
      A minute is normally the whole encounter. The aura moves with you, and protects allies only while they
      are inside it.
  - line: pull rank (expertise)
    icon: rank-3
    description: Worth +5 in an event where your station or your connections carry weight.
  - line: "resurrect (1 use; 1 AP; dead target: recover 1 HP)"
    icon: ankh
    description: Call back someone who has died, with 1 Hit Point.
  - line: sense evil (expertise)
    icon: evil-eyes
    description: Worth +5 in an event about dark magic or its creatures, such as werewolves and the undead.
  - line: signs and wonders (expertise)
    icon: holy-grail
    description: Worth +5 in an event where a show of divine might would help.
  - line: smite (free action; 1 AP; +½ Pwr to your attack)
    icon: hammer-drop
    description: >-
      Raise your attack one step in Power, even after seeing the attack or damage roll. The steps are none,
      half, normal, one and a half, double and triple.
  - line: spiritual leader (expertise)
    icon: pope-crown
    description: Worth +5 in an event where people need rousing or rebuking.
  - line: summon steed (1 use; environmental; summon a horse, unicorn, or pegasus)
    icon: pegasus
    description: >-
      Call it outdoors and it comes within the hour, for 1 AP if it flies, as a non-fighting companion until
      dismissed or replaced. A horse joins one encounter for 15 AP, and the other two for 20. You may
      instead make it a fighting companion at the normal price.
  - line: "turn the unholy 1 (1 use/rank; near area, but only dark magic creatures; ranged vs Per; target: intimidated 1 turn; hit: no damage, but stunned permanently)"
    icon: holy-symbol
    description: >-
      Raise your holy symbol against the undead, werewolves and other works of dark magic. All of them in
      the area are intimidated, and those you hit are stunned for the rest of the fight.
