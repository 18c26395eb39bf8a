entries:
  - name: Accustomed to Cold
    icon: snowflake-1
    description: Hard winters give you 5% resistance to cold.
    adds: { coldResistance: 5 }
  - name: Accustomed to Heat
    icon: sun
    description: Hot summers give you 5% resistance to fire and heat.
    adds: { fireResistance: 5 }
  - name: Ambassadorial Service
    icon: scroll-unfurled
    description: A posting abroad taught you a culture, and perhaps a language.
    grants:
      - { of: ["#culture"] }
      - { of: [Speak], isOptional: true }
  - name: Aristocracy
    icon: gem-necklace
    description: A good family gives you one more skill and 2D20 silver.
    adds: { skillPoints: 1 }
    grants:
      - { kind: coins, count: 2d20 }
  - name: Befriended--Monstrous
    icon: monster-grasp
    description: A beast or a mindless monster is your Buddy.
    grants:
      - { kind: contacts, of: [buddy] }
  - name: Befriended--Person
    icon: shaking-hands
    description: You have one more Buddy.
    grants:
      - { kind: contacts, of: [buddy] }
  - name: Berserker
    icon: enrage
    description: >-
      You can go berserk in 2 rounds, and calm down in 4. The rage adds your level to attack, damage,
      Strength checks and saves, and shuts out pain, fear, shock, fatigue and Common Sense. Afterwards you
      take 1D6 fatigue, and all that you put off.
    adds: { berserker: 1 }
  - name: Best Friend
    icon: three-friends
    description: You have one more Companion.
    grants:
      - { kind: contacts, of: [companion] }
  - name: Bilingual
    icon: talk
    description: You grew up with two native languages.
  - name: Black
    icon: person
    description: This heritage adds 1 to every attribute.
    adds:
      {
        appearance: 1,
        personality: 1,
        grace: 1,
        knowledge: 1,
        wits: 1,
        willpower: 1,
        agility: 1,
        stamina: 1,
        strength: 1,
        awareness: 1,
        speed: 1,
        commonSense: 1,
      }
  - name: Black Troll
    icon: night-sky
    description: You see by night and never lose your way, but the sun hurts your skin or your eyes.
    tags: [speciesOnly]
    requires: ["#species Troll"]
    grants:
      - { of: [Sun sensitive skin, Sun-sensitive eyes] }
  - name: Blessing
    icon: prayer
    description: Some good thing was granted to you. Agree on it with the GM.
  - name: Blooded
    icon: bloody-sword
    description: You have been in a real fight, and take no first-combat penalties.
    adds: { blooded: 1 }
    replaces: [Never Seen Combat]
  - name: Blood Feud
    icon: crossed-swords
    description: Your kin and another family are sworn enemies.
  - name: Cave Troll
    icon: cave-entrance
    description: >-
      +2 Strength, +1 Stamina, +1D8 hit points and the Tough trait, but -1 to each mental attribute and -2
      Common Sense.
    tags: [speciesOnly]
    requires: ["#species Troll"]
    adds: { strength: 2, stamina: 1, knowledge: -1, wits: -1, willpower: -1, commonSense: -2 }
    bonuses:
      - { stat: hitPoints, dice: 1d8 }
    gives: [Tough]
  - name: Child Prodigy
    icon: baby-face
    description: >-
      +3 to each mental attribute, +1 Awareness and the Prodigy trait. It costs 1 of each social
      attribute, 3 Strength, 2 Stamina and 3 Common Sense.
    adds:
      {
        knowledge: 3,
        wits: 3,
        willpower: 3,
        awareness: 1,
        appearance: -1,
        personality: -1,
        grace: -1,
        strength: -3,
        stamina: -2,
        commonSense: -3,
      }
    gives: ["#trait Prodigy"]
  - name: Comedy & Tragedy
    icon: drama-masks
    description: Your past holds one stroke of luck and one of woe. Agree on them with the GM.
  - name: Confederation
    icon: viking-helmet
    description: Your home is the Confederation.
    replaces: [Kingdom Citizen]
  - name: Confederation Ancestry
    icon: viking-longhouse
    description: Your forebears came from the Confederation.
  - name: Debt
    icon: pay-money
    description: You owe ten times 10D12 silver.
    grants:
      - { kind: debt, count: 10d12, level: 10 }
  - name: Demonic Blood
    icon: daemon-skull
    description: One category of attributes rises by 3 and another falls by 3. Take two supernatural traits.
    grants:
      - { of: ["#demonicGift"] }
      - { of: ["#demonicFlaw"] }
      - { of: ["#trait #supernatural"], count: "2" }
  - name: Disciplined Study Habits
    icon: book-pile
    description: Steady study gives you +2 Knowledge.
    adds: { knowledge: 2 }
  - name: Educated
    icon: graduate-cap
    description: Schooling gives you 1D6 more skills.
    bonuses:
      - { stat: skillPoints, dice: 1d6 }
  - name: Efreet Blood
    icon: djinn
    description: A fiery ancestor gives you 10% resistance to fire and heat.
    adds: { fireResistance: 10 }
  - name: Empire
    icon: eagle-emblem
    description: Your home is the Empire.
    replaces: [Kingdom Citizen]
  - name: Empire Ancestry
    icon: ancient-columns
    description: Your forebears came from the Empire.
  - name: Experienced
    icon: medal
    description: Your skills may start above III or journeyman.
    adds: { experienced: 1 }
