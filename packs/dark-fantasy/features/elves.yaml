folder: Elves
entries:
  - name: "Elven skills: Craft"
    icon: sewing-needle
    description: Pick three from the craft list. Each starts at III, or as journeyman.
    tags: [elfSkills]
    grants:
      - {
          of: [Calligraphy, Drawing, Engraving, Silversmith, Painting, Sewing, Weaving, Woodworking],
          count: "3",
          level: 3,
        }
  - name: "Elven skills: Magical"
    icon: fairy-wand
    description: Pick three from the magical list. Each starts at III, or as journeyman.
    tags: [elfSkills]
    grants:
      - {
          of:
            [
              Aura Perception,
              Detect Gates,
              Disappear,
              Distinguished Expertise,
              Lunaruen,
              Magic Lore,
              Non-Detection,
              Runes,
            ],
          count: "3",
          level: 3,
        }
  - name: "Elven skills: Martial"
    icon: bow-arrow
    description: Pick three from the martial list. Each starts at III, or as journeyman.
    tags: [elfSkills]
    grants:
      - {
          of:
            [
              Ambidexterity,
              Blindfighting,
              Bowyer,
              Fletcher,
              Fencing,
              Melee Weapon (Medium),
              Ranged Weapon (Bow),
              Shoot from the Hip,
            ],
          count: "3",
          level: 3,
        }
  - name: "Elven skills: Musical"
    icon: harp
    description: Pick three from the musical list. Each starts at III, or as journeyman.
    tags: [elfSkills]
    grants:
      - {
          of:
            [
              Craft Musical Instrument,
              Dancing,
              Epics,
              Play Brass Instruments,
              Play Percussion Instruments,
              Play Stringed Instruments,
              Play Woodwind Instruments,
              Poetry,
              Singing,
              Songs,
              Vocal Impressions,
            ],
          count: "3",
          level: 3,
        }
  - name: "Elven skills: Social"
    icon: wine-glass
    description: Pick three from the social list. Each starts at III, or as journeyman.
    tags: [elfSkills]
    grants:
      - {
          of: [Charm, Cooking, Detect Lies, Etiquette, Impress, Intimidation, Speak, Storytelling],
          count: "3",
          level: 3,
        }
  - name: "Elven skills: Wild"
    icon: oak-leaf
    description: Pick three from the wild list. Each starts at III, or as journeyman.
    tags: [elfSkills]
    grants:
      - {
          of: [Animal Training, Herbalism, Hiding, Hunting, Meteorology, Sneaking, Tracking, Zoology],
          count: "3",
          level: 3,
        }
