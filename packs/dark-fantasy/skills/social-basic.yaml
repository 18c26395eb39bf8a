folder: Social Basic Skills
color: "#6b3a63"
entries:
  - name: Boasting
    icon: rooster
    description: Make the most of your deeds in the telling.
    type: social
    variety: basic
    hours: 200
  - name: Culture (group type)
    icon: village
    description: Know the customs of one people well enough to fit in.
    type: social
    variety: basic
    hours: 800
    costsDouble: first
    tags: [culture]
    variants:
      [
        Culture (Kingdom),
        Culture (Empire),
        Culture (Confederation),
        Culture (Elder Kingdoms),
        Culture (Gothic),
        Culture (Dwarven),
        Culture (Elven),
        Culture (Troll),
      ]
  - name: Dialects
    icon: conversation
    description: Follow and place regional ways of speaking.
    type: social
    variety: basic
    hours: 120
  - name: Etiquette
    icon: wine-glass
    description: Behave as polite company expects.
    type: social
    variety: basic
    hours: 200
  - name: Grooming
    icon: comb
    description: Look clean and well turned out.
    type: social
    variety: basic
    hours: 180
  - name: Lip Reading
    icon: lips
    description: Follow speech that you can see but not hear.
    type: social
    variety: basic
    hours: 200
  - name: Storytelling
    icon: campfire
    description: Hold listeners with a tale.
    type: social
    variety: basic
    hours: 100
