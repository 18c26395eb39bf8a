folder: Humans
entries:
  - name: Self-focus
    icon: meditation
    description: "The mind works on the body: spread 1D6 points over attributes, or 1D8 over saves."
    tags: [focus]
    grants:
      - { of: ["Self-focus: attributes", "Self-focus: saves"] }
  - name: "Self-focus: attributes"
    icon: upgrade
    description: Spread 1D6 points over your attributes.
    grants:
      - {
          kind: points,
          of:
            [
              appearance,
              personality,
              grace,
              knowledge,
              wits,
              willpower,
              agility,
              stamina,
              strength,
              awareness,
              speed,
              commonSense,
            ],
          count: 1d6,
        }
  - name: "Self-focus: saves"
    icon: magic-shield
    description: Spread 1D8 points over your saves.
    grants:
      - {
          kind: points,
          of:
            [
              mentalSave,
              paralysisSave,
              shapeshiftSave,
              petrificationSave,
              poisonSave,
              fireSave,
              coldSave,
              crushingSave,
              diseaseSave,
              magicSave,
            ],
          count: 1d8,
        }
  - name: Skill focus
    icon: skills
    description: Gain 1D4 proficiency levels, or make one apprentice skill journeyman.
    tags: [focus]
    grants:
      - { of: ["Skill focus: proficiencies", "Skill focus: journeyman"] }
  - name: "Skill focus: proficiencies"
    icon: progression
    description: Add 1D4 levels to your proficiencies.
    grants:
      - { kind: raise, of: ["#proficiency"], count: 1d4 }
  - name: "Skill focus: journeyman"
    icon: diploma
    description: One apprentice skill becomes journeyman.
    grants:
      - { kind: raise, of: ["#apprentice"] }
  - name: Sensitive
    icon: third-eye
    description: Take one psionic trait.
    tags: [focus]
    grants:
      - { of: ["#trait #psionic"] }
  - name: Power reserve
    icon: energy-shield
    description: +1 Willpower and +2 hit points.
    tags: [focus]
    adds: { willpower: 1, hitPoints: 2 }
  - name: "Power reserve: I.P.B.S."
    icon: energise
    description: The reserve takes the form of the I.P.B.S. trait, twice over.
    tags: [focus]
    gives: ["#trait I.P.B.S.", "#trait I.P.B.S."]
  - name: Unusual Non-Human Ancestor
    icon: family-tree
    description: Something odd in the family line gives you one strange trait.
    grants:
      - { of: ["#trait #strange"] }
