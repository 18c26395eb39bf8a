# `figures` says only how each differs from a blank sheet. An item is a name from sample-items, or is written out.
label: Heroes (Trivium's examples)
kind: hero
color: "#27496d"
notice: This is Trivium's own example, and is not from Adventura's rulebook.
entries:
  - name: Brenna Holt
    icon: swordwoman
    color: "#27496d"
    description: A caravan guard who stands in front. She parries, takes hits for her friends, and pays back what she suffers through Retaliation.
    health: 24
    figures:
      coins: 15
      className: Guard
      level: 3
      attributes: { strength: 3, dexterity: 0, constitution: 2, wisdom: 0, primary: 3 }
      constitutionScore: 14
      accuracy: 7
      power: 4
      dodge: 2
      toughness: 5
      resolve: 2
      protection: 2
      protectionPenalty: 1
      retaliationScore: 4
      capacity: 90
      skills:
        endurance: { total: 4, rank: 2 }
        intimidate: { total: 2, rank: 2 }
        lift: { total: 4, rank: 1 }
        wrestle: { total: 5, rank: 2 }
    items: [Longsword, Oak Shield, Reckless Smash, Parry]
  - name: Tamsin Reed
    icon: archer
    color: "#2f6045"
    description: A marsh scout who is first to act. She shoots from behind a snare, and slips away from the blow that would have felled her.
    health: 19
    figures:
      coins: 15
      className: Scout
      level: 3
      attributes: { strength: 0, dexterity: 3, constitution: 1, wisdom: 2, primary: 3 }
      constitutionScore: 12
      accuracy: 7
      power: 4
      dodge: 5
      toughness: 2
      resolve: 3
      protection: 1
      capacity: 50
      terrainAbilities: { floraFamiliarity: true }
      skills:
        acrobatics: { total: 5, rank: 2 }
        perception: { total: 4, rank: 2 }
        stealth: { total: 5, rank: 2 }
        survival: { total: 4, rank: 2 }
    items: [Shortbow, Throwing Knives, Scout's Boots, Piercing Shot, Hidden Snare, Vanishing Step]
  - name: Oswin Vale
    icon: wizard-face
    color: "#553273"
    description: A scholar of storms with little armor. His Powers are at their best when enemies bunch together.
    health: 16
    figures:
      coins: 15
      className: Mage
      level: 3
      attributes: { strength: 0, dexterity: 2, constitution: 0, wisdom: 2, primary: 4 }
      constitutionScore: 10
      accuracy: 5
      power: 6
      dodge: 3
      toughness: 1
      resolve: 5
      capacity: 40
      skills:
        arcaneLore: { total: 6, rank: 2 }
        intuition: { total: 4, rank: 2 }
        investigation: { total: 5, rank: 1 }
        tactics: { total: 4, rank: 1 }
    items: [Throwing Knives, Ring of Aim, Ember Burst, Lightning Lance, Wall of Thorns, Mirror Ward]
  - name: Isaura Penn
    icon: woman-elf-face
    color: "#8a4416"
    description: A wandering singer and healer. She opens with her hymn, and keeps the others on their feet.
    health: 20
    figures:
      coins: 15
      className: Cantor
      level: 3
      attributes: { strength: 2, dexterity: 0, constitution: 1, wisdom: 3, primary: 3 }
      constitutionScore: 12
      accuracy: 6
      power: 5
      dodge: 2
      toughness: 4
      resolve: 5
      protection: 2
      capacity: 60
      skills:
        divineLore: { total: 5, rank: 2 }
        heal: { total: 6, rank: 3 }
        intuition: { total: 4, rank: 1 }
        persuasion: { total: 5, rank: 2 }
    items: [Quarterstaff, Mending Touch, Gift of the Spring, Battle Hymn, Dread Whisper]
