label: Personas
kind: item
color: "#6b2f4f"
entries:
  - line: chaotic (persona; not lawful)
    icon: twirl-center
    description: You follow your whims, and rules are for other people. Worth +2 in an event where that helps.
  - line: chaste (persona; not lustful)
    icon: lotus-flower
    description: Charm and seduction slide right off you. Worth +2 in an event where that helps.
  - line: courageous (persona; not cowardly)
    icon: lion
    description: You do not back down, whatever it costs. Worth +2 in an event where that helps.
  - line: cowardly (persona; not courageous)
    icon: chicken
    description: You smell danger early and always know the way out. Worth +2 in an event where that helps.
  - line: diligent (persona; not slothful)
    icon: ant
    description: No job gets less than your best. Worth +2 in an event where that helps.
  - line: envious (persona; not kind)
    icon: eye-target
    description: You notice all that others have, and you want it. Worth +2 in an event where that helps.
  - line: gluttonous (persona; not temperate)
    icon: hot-meal
    description: >-
      You are at home wherever there is too much of everything. Worth +2 in an event where that helps.
  - line: humble (persona; not proud)
    icon: kneeling
    description: You claim little credit and readily admit a mistake. Worth +2 in an event where that helps.
  - line: kind (persona; not envious)
    icon: heart-wings
    description: You bring out the best in other people. Worth +2 in an event where that helps.
  - line: lawful (persona; not chaotic)
    icon: scales
    description: You keep your word and trust in order. Worth +2 in an event where that helps.
  - line: lustful (persona; not chaste)
    icon: lips
    description: You are quick to flirt and easy to tempt. Worth +2 in an event where that helps.
  - line: proud (persona; not humble)
    icon: crown
    description: Mere proof will not change your mind. Worth +2 in an event where that helps.
  - line: slothful (persona; not diligent)
    icon: sloth
    description: >-
      You can be relied on to find the way that takes least work. Worth +2 in an event where that helps.
  - line: temperate (persona; not gluttonous)
    icon: water-drop
    description: You know when you have had enough. Worth +2 in an event where that helps.
