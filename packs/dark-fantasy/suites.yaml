label: Skill Suites
kind: suite
color: "#3d5a45"
entries:
  - name: Artist
    icon: easel
    description: Six skills of pen, brush and graver, for 4 skill points.
    cost: 4
    hours: 1300
    gives: [Calligraphy, Cartography, Drawing, Engraving, Forgery, Painting]
  - name: Clerical
    icon: quill-ink
    description: A clerk's three skills, for 2 skill points.
    cost: 2
    hours: 1800
    gives: [Administration, Literacy, Mathematics]
  - name: Courier
    icon: envelope
    description: Five skills that get a message to the right door, for 3 skill points.
    cost: 3
    hours: 1000
    gives: [Eavesdropping, Heraldry, "Horsemanship: Basic", Land Navigation, Packing]
  - name: Holistic Healing
    icon: healing
    description: The first level of the proficiency, which brings Diagnosis, Dress Wounds and Herbalism, for 2 skill points.
    cost: 2
    hours: 500
    gives: ["#skill Holistic Healing"]
  - name: Master Scribe
    icon: scroll-quill
    description: The Clerical suite's skills and nine more of books and scripts, for 6 skill points.
    cost: 6
    hours: 3000
    gives:
      [
        Administration,
        Literacy,
        Mathematics,
        Arcane Symbols,
        The Art of the Deal,
        Bookbinding,
        Calligraphy,
        Drawing,
        Forgery,
        Lunaruen,
        Runes,
        Speed Reading,
      ]
  - name: Political Science
    icon: capitol
    description: Nine skills of statecraft and a history of your choice, for 7 skill points.
    cost: 7
    hours: 1800
    gives:
      [
        Administration,
        Boasting,
        Con-artistry,
        Conversational Dominance,
        Diplomacy,
        Etiquette,
        Heraldry,
        Operations,
        Public Speaking,
      ]
    grants:
      - { of: ["#history"] }
