# The attributes of the Orc, Paladin, Rogue and Wizard are model-written estimates.
label: Templates
kind: template
color: "#3f4a56"
entries:
  - name: Bard
    icon: lyre
    color: "#7a3558"
    description: >-
      A silver-tongued performer whose songs mend friends and unnerve foes. The songs need an instrument, so
      they are lost while disarmed.
    attributes: { agility: 11, perception: 12, strength: 9, coordination: 2, toughness: 20, power: 2d6 }
    starting: [fighting words 1, musician, soothing music]
    equipment: [rapier, throwing knife 1]
    optional:
      - brawling
      - deception
      - footwork 1
      - persuasion
      - prestidigitation
      - storyteller
      - striker 1
      - thrower 1
      - vocalist
  - name: Druid
    icon: oak-leaf
    color: "#3d5a24"
    description: >-
      A keeper of old wisdom who turns the wild against its enemies. The spells need herbs and totems, so
      they are lost while disarmed.
    attributes: { agility: 10, perception: 13, strength: 10, coordination: 0, toughness: 20, power: 2d6 }
    starting: [herbalism, speak with animals and plants, thorns 1, vine 1]
    equipment: [sling 3, staff]
    optional:
      - cure poison
      - one with nature
      - shillelagh 1
      - stealth
      - trapper 1
      - wild transformation
      - wisdom of the ancients
  - name: Elf
    icon: woman-elf-face
    color: "#1f5a50"
    description: Long-lived and sharp of sense, an elf is closer kin to dryads and satyrs than to humankind.
    attributes: { agility: 13, perception: 12, strength: 10, coordination: 2, toughness: 18, power: 2d6+1 }
    starting: [ancient, keen senses, fey resistance]
    equipment: [bow 5, shortsword]
    optional: [ambush, climb, hunter 1, stealth, striker 1, tracking, trapper 1, woodcraft]
  - name: Gnome
    icon: bad-gnome
    color: "#6b5220"
    description: >-
      One of a small, inventive people who went underground to escape the dragons, and who have a gift for
      elemental magic.
    attributes: { agility: 12, perception: 13, strength: 9, coordination: 2, toughness: 16, power: 2d6 }
    starting: [small, craft, cunning artisan]
    equipment: [crossbow 3, lantern]
    optional: [artificer, footwork 1, stealth, subterranean]
  - name: Monk
    icon: monk-face
    color: "#7a4218"
    description: A disciplined fighter who is as dangerous with empty hands as with a staff.
    attributes: { agility: 13, perception: 12, strength: 11, coordination: 2, toughness: 20, power: 2d6+1 }
    starting: [martial arts, disarm]
    equipment: [healer's kit, staff]
    optional:
      - acrobatics
      - catch missiles
      - footwork 1
      - grappler 1
      - instant stand
      - paralyzing strike
      - sweep the leg
      - stealth
      - striker 1
      - touch of death
      - vows of discipline
  - name: Orc
    icon: orc-head
    color: "#5e2a22"
    description: >-
      Big and strong, from a line that dragons bred for war with the blood of trolls. The attributes are a
      model-written estimate.
    size: medium
    speed: medium
    mind: human
    adjust: { perception: -1, strength: 3, coordination: 1, toughness: 2, power: 1 }
    starting: [rage 1]
    equipment: [halberd, throwing axe 1, javelin 1]
    optional:
      - grappler 1
      - hunter 1
      - intimidate 1
      - keen hearing
      - light sensitivity
      - multiple heads
      - natural weapons
      - nightvision
      - regeneration 1
      - stealth
      - striker 1
      - thrower 1
      - track by scent
      - trapper 1
  - name: Paladin
    icon: templar-shield
    color: "#2a4a7a"
    description: >-
      A sworn warrior who heals the hurt and drives off the undead, werewolves and other works of dark
      magic. The holy gifts need a symbol, so they are lost while disarmed. The attributes are a
      model-written estimate.
    size: medium
    speed: medium
    mind: human
    adjust: { perception: 1, strength: 2, coordination: 1, toughness: 2 }
    starting: [lay on hands 1, turn the unholy 1]
    equipment: [longsword, shield]
    optional:
      - cavalier
      - cure poison
      - defender
      - desperate charge
      - infused with virtue
      - grappler 1
      - inspiring charge
      - joust
      - protective aura
      - pull rank
      - resurrect
      - sense evil
      - signs and wonders
      - smite
      - spiritual leader
      - striker 1
      - summon steed
      - vows of discipline
  - name: Rogue
    icon: hood
    color: "#33333d"
    description: >-
      A quick, quiet opportunist who prefers an enemy that is looking the other way. The attributes are a
      model-written estimate.
    size: medium
    speed: medium
    mind: smart human
    adjust: { agility: 4, strength: -1, coordination: 3, toughness: -2 }
    starting: [stealth, flanking]
    equipment: [scimitar, throwing knife 1]
    optional:
      - acrobatics
      - backstab
      - escape artist
      - footwork 1
      - grappler 1
      - impostor
      - intimidate 1
      - outlaw
      - poison
      - sneaky attacks
      - striker 1
      - thievery
      - thrower 1
      - traps
  - name: Wizard
    icon: pointy-hat
    color: "#3d2f75"
    description: >-
      A scholar of arcane spells, alchemy and artifice. The spells need components, so they are lost while
      disarmed. The attributes are a model-written estimate.
    size: medium
    speed: medium
    mind: clever human
    adjust: { agility: -1, strength: -2, toughness: -4, power: 2 }
    starting: [counterspell 1, detect magic, eldritch bolt]
    equipment: [staff, fancy clothes]
    optional:
      - alchemist 1
      - animate object
      - artificer
      - conjurer 1
      - death curse 1
      - enchanter 1
      - evoker 1
      - fireball 1
      - fly 1
      - icy blast 1
      - innate power
      - lightning bolt 1
      - reanimate 1
      - scrying
      - sleep 1
      - summon familiar
      - telekinesis 1
      - thaumaturgy
